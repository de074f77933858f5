//! What a sudoku is written in.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::english::quoted;
use crate::input::{is_blank, limits, serde_as_text};
use crate::{Error, Result};

/// Parsed from `digits`, `letters`, `shapes`, or the symbols themselves, with or without commas or spaces between.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Symbols {
    #[default]
    Digits,
    Letters,
    Shapes,
    /// For the digits from 1 up.
    Own(Vec<String>),
}

serde_as_text!(Symbols);

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        limits::check_chars("list of symbols", text, limits::TEXT_CHARS)?;
        let named = [Self::Digits, Self::Letters, Self::Shapes];
        if let Some(named) = named.into_iter().find(|own| own.to_string().eq_ignore_ascii_case(text.trim())) {
            return Ok(named);
        }
        let composed = String::from_iter(text.nfc());
        let words = composed.split(|c| is_blank(c) || c == ',');
        let symbols = Vec::from_iter(words.flat_map(|word| word.graphemes(true)).map(String::from));
        let fault = match (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at])) {
            Some(at) => format!("has {} twice", quoted(&symbols[at])),
            None if symbols.is_empty() => "has none".into(),
            None => return Ok(Self::Own(symbols)),
        };
        Err(Error::input(format!("the list of symbols {} {fault}", quoted(text))).with_hint(
            "choose digits, letters or shapes, or give a different character for each digit, like WORDPLAYS",
        ))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digits => f.write_str("digits"),
            Self::Letters => f.write_str("letters"),
            Self::Shapes => f.write_str("shapes"),
            Self::Own(symbols) => f.write_str(&symbols.join(" ")),
        }
    }
}
