//! The colours of games, each with the name that a caller announces.

use std::fmt;
use std::str::FromStr;

use crate::english::{capitalised, listed, quoted};
use crate::input::{limits, serde_as_text};
use crate::paper::page::Colour;
use crate::{Error, Result};

/// Ten that stay apart on paper, with the least alike first, and then black.
const NAMED: [(&str, [u8; 3]); 11] = [
    ("red", [0xd6, 0x1f, 0x26]),
    ("blue", [0x1a, 0x56, 0xc4]),
    ("green", [0x1e, 0x9e, 0x2e]),
    ("yellow", [0xf0, 0xcc, 0x00]),
    ("purple", [0x7d, 0x2f, 0xb8]),
    ("orange", [0xf5, 0x7c, 0x00]),
    ("turquoise", [0x00, 0xb8, 0xc4]),
    ("pink", [0xf5, 0x6e, 0xc0]),
    ("brown", [0x74, 0x45, 0x1c]),
    ("grey", [0x78, 0x78, 0x78]),
    ("black", [0x00, 0x00, 0x00]),
];

/// Parsed from `red`, from `#0a7` (which takes the nearest name), or from `Mint=#0a7`.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedColour {
    pub name: String,
    pub colour: Colour,
}

serde_as_text!(NamedColour);

impl FromStr for NamedColour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, value) = text.rsplit_once('=').unwrap_or(("", text));
        let (name, value) = (name.trim(), value.trim().to_lowercase().replace("gray", "grey"));
        limits::check_chars("colour's name", name, 24)?;
        let colour = match NAMED.iter().find(|(own, _)| *own == value) {
            Some(&(_, parts)) => Colour(parts),
            None => Colour::from_hex(&value).ok_or_else(|| {
                let names = listed(NAMED.iter().map(|(name, _)| name), "or");
                Error::input(format!("{} is not a colour", quoted(text)))
                    .with_hint(format!("choose {names}; or write it like #0a7, or Mint=#0a7"))
            })?,
        };
        let distance = |parts: [u8; 3]| -> u32 {
            parts.into_iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let nearest = NAMED.iter().min_by_key(|(_, parts)| distance(*parts)).unwrap_or(&NAMED[0]);
        Ok(Self { name: if name.is_empty() { capitalised(nearest.0) } else { name.into() }, colour })
    }
}

/// Name and value both, so that a run record does not depend on the table above.
impl fmt::Display for NamedColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.colour)
    }
}

serde_as_text!(Colour);

/// As a [`NamedColour`] is written.
impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<NamedColour>()?.colour)
    }
}
