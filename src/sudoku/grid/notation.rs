//! A grid as text. Fingerprints cover it, so it never changes.

use std::fmt;
use std::str::FromStr;

use super::symbol;
use crate::input::serialize_as_text;
use crate::sudoku::{Grid, RulesText, Size};
use crate::{Error, Result};

impl Grid {
    /// The value of a character that stands for a cell of up to 9x9, with 0 for a blank.
    pub(crate) fn cell_value(symbol: char) -> Option<u8> {
        match symbol {
            '.' | '_' | 'x' | 'X' => Some(0),
            _ => symbol.to_digit(10).map(|digit| digit as u8),
        }
    }

    /// The same in a larger grid, which has letters too.
    pub(crate) fn large_cell_value(symbol: char) -> Option<u8> {
        Self::cell_value(symbol).or(symbol.to_digit(17).map(|digit| digit as u8))
    }

    /// Of the classic variant.
    pub(crate) fn from_cells(text: &str) -> Result<Self> {
        let is_large = text.len() >= Size::Twelve.cells() && symbols_of(text).count() >= Size::Twelve.cells();
        let value = if is_large { Self::large_cell_value } else { Self::cell_value };
        let cells = symbols_of(text)
            .map(|c| value(c).ok_or_else(|| Error::input(format!("'{c}' is not a sudoku cell"))));
        let digits = cells.collect::<Result<Vec<u8>>>()?;
        if is_large && text.contains('0') && text.contains(['.', '_', 'x', 'X']) {
            return Err(Error::input("the grid has 0 as a digit; write its digits as 1 to 9 and A to G"));
        }
        Self::from_digits(&digits)
    }

    /// The cells alone.
    pub(crate) fn unbroken(&self) -> String {
        self.digits().iter().map(|&digit| symbol(digit.into())).collect()
    }

    /// The cells with `/` between rows, which keeps a spreadsheet from taking them for a number.
    pub(crate) fn slashed(&self) -> String {
        slashed(self.size(), |cell| symbol(self.cells[cell].into()))
    }
}

pub(super) fn slashed(size: Size, symbol: impl Fn(usize) -> char) -> String {
    let mut text = String::with_capacity(size.cells() + size.side());
    for first in (0..size.cells()).step_by(size.side()) {
        text.extend((first..first + size.side()).map(&symbol).chain(['/']));
    }
    text.pop();
    text
}

pub(super) fn symbols_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && c != '/')
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match RulesText::take_from(text) {
            Some((rules, cells)) => Self::from_cells(&cells)?.ruled_by(&rules),
            None => Self::from_cells(text),
        }
    }
}

serialize_as_text!(Grid);

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.unbroken())?;
        self.rules_text().map_or(Ok(()), |rules| write!(f, " {rules}"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Grid({}{})",
            self.slashed(),
            self.rules_text().map(|rules| format!(" {rules}")).unwrap_or_default()
        )
    }
}
