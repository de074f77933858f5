//! What every reader of users' input shares: text, tables, settings, limits and word values.

mod decode;
mod keyword;
pub mod limits;
mod settings;
pub mod table;

use unicode_normalization::UnicodeNormalization;

pub use decode::{decoded, not_utf8, read_bytes, read_exact_text, read_text};
pub use keyword::Keyword;
pub use settings::{
    BAD_VALUE, Few, Within, from_text, read_exact_settings, read_setting, read_settings, with_values_of,
    without_nulls,
};
pub(crate) use settings::{serde_as_text, serialize_as_text};

/// Any of the dashes that word processors put in place of a hyphen.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// White space, or one of the invisible marks that come along when text is pasted.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}') || is_direction_mark(c)
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{061c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `c` as 0 to 9 if it is a digit of Arabic, Persian, an Indian script or Thai, or a full-width one.
pub fn western_digit(c: char) -> char {
    const ZEROS: [u32; 13] =
        [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xff10];
    let value = ZEROS.iter().find_map(|zero| u32::from(c).checked_sub(*zero).filter(|&value| value < 10));
    value.and_then(|value| char::from_digit(value, 10)).unwrap_or(c)
}

/// `c` as a plain letter if it is a bold or italic one of an equation editor, which no font has.
pub fn upright(c: char) -> char {
    let is_slanted = matches!(c, '\u{210e}' | '\u{1d400}'..='\u{1d49b}' | '\u{1d6a8}'..='\u{1d755}');
    is_slanted.then(|| c.nfkc().next()).flatten().unwrap_or(c)
}

/// The values of hex digits as people copy them: in any case, in groups, and with O for 0 and I or L for 1.
pub fn hex_digits(text: &str) -> Option<Vec<u8>> {
    let value = |symbol: char| match symbol.to_ascii_lowercase() {
        'o' => Some(0),
        'i' | 'l' => Some(1),
        other => other.to_digit(16).map(|digit| digit as u8),
    };
    text.chars().filter(|&c| !is_blank(c) && !is_dash(c)).map(value).collect()
}

/// A whole number in digits alone. `str::parse` would also take a plus sign.
pub fn whole_number(text: &str) -> Option<u32> {
    let append = |number: u32, byte: u8| number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
    text.bytes().try_fold(0, append).filter(|_| !text.is_empty())
}

/// The same as a table may have it: in the digits of any script, and with the ".00" or thousands that a spreadsheet adds.
pub fn figure(text: &str) -> Option<u32> {
    whole_number(text).or_else(|| {
        let text = String::from_iter(text.chars().map(western_digit));
        let whole = text
            .rsplit_once(['.', ','])
            .filter(|parts| ["0", "00"].contains(&parts.1))
            .map_or(&*text, |parts| parts.0);
        let is_a_mark = |c: char| matches!(c, '.' | ',' | '\'') || is_blank(c);
        let is_in_threes = whole.split(is_a_mark).skip(1).all(|group| group.len() == 3);
        whole_number(&whole.replace(is_a_mark, "")).filter(|_| is_in_threes && !whole.starts_with(is_a_mark))
    })
}

/// As it is seen: with single spaces, no invisible ones, and accents composed.
pub fn tidy(text: &str) -> String {
    let seen = text.replace(|c: char| is_blank(c) && !c.is_whitespace(), "");
    let spaced = Vec::from_iter(seen.split_whitespace()).join(" ");
    if spaced.is_ascii() { spaced } else { spaced.nfc().collect() }
}

/// The same for each line of `text` that is not empty.
pub fn tidy_lines(text: &str) -> String {
    Vec::from_iter(lines_of(text).map(tidy).filter(|line| !line.is_empty())).join("\n")
}

/// Excel for Mac may end a line with `\r` alone.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
