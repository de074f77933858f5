//! What is left of the seed on a torn ticket.

use super::PrintedSeed;
use super::printed::{LONG_SYMBOLS, SYMBOLS, starts_long, value_of};
use crate::input::{is_blank, is_dash};

/// Stretches of a seed, in their order. `None` is a symbol that cannot be read.
pub struct SeedFragment(Vec<Vec<Option<u8>>>);

impl SeedFragment {
    /// How many symbols the seed that starts with `text` has, if it has lost none.
    pub fn whole_length(text: &str) -> usize {
        if starts_long(text) { LONG_SYMBOLS } else { SYMBOLS }
    }

    /// `?` stands for one symbol, and `*` or `...` for any number. `None` if `text` cannot be part of a seed.
    pub fn parse(text: &str) -> Option<Self> {
        let symbol = |symbol: char| if symbol == '?' { Some(None) } else { value_of(symbol).map(Some) };
        let stretch = |text: &str| {
            text.chars().filter(|&c| !is_blank(c) && !is_dash(c)).map(symbol).collect::<Option<Vec<_>>>()
        };
        let mut stretches = text.split(['*', '.', '…']).map(stretch).collect::<Option<Vec<_>>>()?;
        stretches.retain(|stretch| !stretch.is_empty());
        Some(Self(stretches))
    }

    /// How many symbols could be read.
    pub fn known(&self) -> usize {
        self.0.iter().flatten().flatten().count()
    }

    pub fn is_part_of(&self, seed: PrintedSeed) -> bool {
        let symbols: Vec<u8> = seed.printed().iter().filter_map(|&symbol| value_of(symbol.into())).collect();
        let after = |from: usize, stretch: &Vec<Option<u8>>| {
            let fits = |window: &[u8]| {
                window.iter().zip(stretch).all(|(own, read)| read.is_none_or(|read| read == *own))
            };
            Some(from + symbols[from..].windows(stretch.len()).position(fits)? + stretch.len())
        };
        self.0.iter().try_fold(0, after).is_some()
    }
}
