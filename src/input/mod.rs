//! What every reader of users' input shares: encodings, line ends, limits and word values.

mod decode;
pub mod limits;
mod settings;
mod word;

pub use decode::{decoded, read_bytes, read_text};
pub use settings::{Within, from_text, read_settings, read_settings_over};
pub(crate) use settings::{serde_as_text, serialize_as_text};
pub use word::Word;

/// Any of the dashes that word processors put in place of a hyphen.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// White space, or one of the invisible marks that come along when text is pasted.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// A whole number in digits alone. `str::parse` would also take a plus sign.
pub fn whole_number(text: &str) -> Option<u32> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
