//! Values that users choose by typing one of a few words.

use strum::VariantArray;

use crate::english::{listed, quoted};
use crate::{Error, Result};

pub trait Keyword: Copy + Into<&'static str> + VariantArray {
    /// What messages call such a value.
    const NOUN: &'static str;
    /// A public type cannot reorder its variants, and so may list them here as users should see them.
    const ALL: &'static [Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.into()
    }

    /// Reads a word in any letter case.
    fn from_word(text: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| {
            let words = listed(Self::ALL.iter().map(|value| value.word()), "or");
            Error::input(format!("{} is not a {}", quoted(text), Self::NOUN))
                .with_hint(format!("choose {words}"))
        })
    }
}
