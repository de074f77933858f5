//! Finds a word of a deck from the way that it was typed.

use std::collections::HashMap;

use super::tokens::DELIMITERS;
use crate::bingo::{Deck, as_called};
use crate::english::{joined, quoted};
use crate::input::tidy;
use crate::{Error, Result};

#[derive(Default)]
pub struct NameIndex {
    exact: HashMap<String, u8>,
    loose: HashMap<String, Vec<u8>>,
    /// Into which delimiters part any one word.
    pub most_parts: usize,
}

impl NameIndex {
    pub fn new(deck: &Deck) -> Self {
        let mut index = Self::default();
        for (number, item) in (1..).zip(&deck.items) {
            index.most_parts = index.most_parts.max(item.name.split(DELIMITERS).count());
            index.exact.insert(item.name.clone(), number);
            index.loose.entry(loosely(&item.name)).or_default().push(number);
        }
        index.loose.remove("");
        index
    }

    /// The number of the word that `text` is.
    pub fn find(&self, text: &str) -> Result<Option<u8>> {
        match (self.exact.get(&tidy(text)), self.loose.get(&loosely(text)).map(Vec::as_slice)) {
            (Some(&number), _) | (None, Some(&[number])) => Ok(Some(number)),
            (None, None) => Ok(None),
            (None, Some(several)) => Err(Error::input(format!(
                "{} could be number {}",
                quoted(text.trim()),
                joined(several, " or ")
            ))
            .with_hint("write it just as the card has it")),
        }
    }

    pub fn count(&self) -> usize {
        self.exact.len()
    }

    pub fn has_symbol(&self, is_it: impl Fn(char) -> bool) -> bool {
        self.exact.keys().any(|name| name.contains(&is_it))
    }

    /// Whether a space in `text` may be inside a word of the deck, as in "ice cream" or "snow man".
    pub fn joins_some_of(&self, text: &str) -> bool {
        let text = loosely(text);
        let (padded, parts) = (format!(" {text} "), Vec::from_iter(text.split(' ')));
        self.loose.keys().any(|name| name.contains(' ') && padded.contains(&format!(" {name} ")))
            || parts.windows(2).any(|pair| {
                pair.concat().contains(char::is_alphabetic) && self.loose.contains_key(&pair.concat())
            })
    }
}

/// As it may be typed in a hurry: in any case, and with any kind of quote, dash or space.
fn loosely(text: &str) -> String {
    let text = as_called(&text.to_lowercase()).replace('_', "-").replace("\"\"", "\"");
    // A hyphen at either end may be a minus.
    let text = text.trim_matches(['"', ' ']);
    let is_inner = |at: usize| {
        text[..at].ends_with(char::is_alphabetic) && text[at + 1..].starts_with(char::is_alphabetic)
    };
    text.char_indices().map(|(at, c)| if c == '-' && is_inner(at) { ' ' } else { c }).collect()
}
