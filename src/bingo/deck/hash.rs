//! The hash that ties the numbers of a seed list to a deck. `docs/seeds.md` defines it.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Deck;
use crate::english::quoted;
use crate::input::serde_as_text;
use crate::{Error, Result};

/// Bytes and not one number, which would make every sheet in memory take more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeckHash([u8; 16]);

impl Deck {
    /// Clues, headings and captions do not count. A picture's name does, as it may be called by that.
    pub fn hash(&self) -> DeckHash {
        let mut hash = Sha256::new_with_prefix(b"gridpress items 1\n");
        for column in &self.columns {
            hash.update(format!("{} ", column.count));
        }
        hash.update("\n");
        for item in &self.items {
            let file = item.sha256.as_ref().map(|sha256| format!("\t{sha256}")).unwrap_or_default();
            hash.update(format!("{}{file}\n", item.name));
        }
        let digest = hash.finalize();
        DeckHash(std::array::from_fn(|at| digest[at]))
    }
}

serde_as_text!(DeckHash);

impl fmt::Display for DeckHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl FromStr for DeckHash {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match u128::from_str_radix(text, 16) {
            Ok(number) if text.len() == 32 && !text.starts_with('+') => Ok(Self(number.to_be_bytes())),
            _ => Err(Error::input(format!("items is {}, not 32 hex digits", quoted(text)))),
        }
    }
}
