//! A grid of digits and blanks, of any size.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::input::{Word, serialize_as_text};
use crate::{Error, Result};

/// The size of a sudoku.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Size {
    /// 4x4, with boxes of 2 by 2.
    Four,
    /// 6x6, with boxes 2 high and 3 wide.
    Six,
    /// 9x9, with boxes of 3 by 3.
    #[default]
    Nine,
}

impl Size {
    /// The cells in a row, which is also the highest digit.
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The rows in a box.
    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine => 3,
        }
    }

    /// The columns in a box.
    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
        }
    }

    pub(crate) const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The row, column and box of a cell, each counted from 0.
    pub(super) const fn units_of(self, cell: usize) -> [usize; 3] {
        let (row, column) = (cell / self.side(), cell % self.side());
        [row, column, row / self.box_height() * self.box_height() + column / self.box_width()]
    }
}

impl Word for Size {
    const NOUN: &'static str = "sudoku size";
    const ALL: &'static [Self] = &[Self::Four, Self::Six, Self::Nine];

    fn word(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Six => "6",
            Self::Nine => "9",
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

/// A puzzle or a solution.
///
/// As text it is its cells row by row, with `.` for a blank. Parsing also takes `0`, `_` and `x`
/// for a blank, and skips white space and `/`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// 0 is a blank. Cells past the size's last stay 0.
    pub(super) cells: [u8; 81],
}

/// Two equal givens in one row, column or box.
#[derive(Debug, PartialEq)]
pub(crate) struct Clash {
    digit: u8,
    /// The row and column of each, counted from 1.
    cells: [[usize; 2]; 2],
}

impl Grid {
    pub(super) fn blank(size: Size) -> Self {
        Self { size, cells: [0; 81] }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit at a row and column counted from 0; `None` for a blank or outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        let side = self.size.side();
        (row < side && column < side).then(|| self.cells[row * side + column]).filter(|&d| d != 0)
    }

    /// How many cells hold a digit.
    pub fn givens(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// The value of a character that stands for a cell, with 0 for a blank.
    pub(crate) fn cell_value(symbol: char) -> Option<u8> {
        match symbol {
            '.' | '_' | 'x' | 'X' => Some(0),
            _ => symbol.to_digit(10).map(|digit| digit as u8),
        }
    }

    pub(crate) fn from_digits(digits: &[u8]) -> Result<Self> {
        let size = Size::ALL.iter().find(|size| size.cells() == digits.len()).ok_or_else(|| {
            Error::input(format!("a puzzle has {} cells, not 81 (or 36 or 16)", digits.len()))
        })?;
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > size.side()) {
            let [row, column, _] = size.units_of(cell).map(|unit| unit + 1);
            return Err(Error::input(format!(
                "a {size} puzzle has {} at row {row} column {column}",
                digits[cell]
            )));
        }
        let mut grid = Self::blank(*size);
        grid.cells[..digits.len()].copy_from_slice(digits);
        Ok(grid)
    }

    /// The cells with `/` between rows, which keeps a spreadsheet from taking them for a number.
    pub(crate) fn slashed(&self) -> String {
        let mut text = String::with_capacity(90);
        for row in self.digits().chunks(self.size.side()) {
            text.extend(row.iter().map(|&digit| symbol(digit)).chain(['/']));
        }
        text.pop();
        text
    }

    pub(crate) fn clashes(&self) -> Vec<Clash> {
        let digits = self.digits();
        let pairs = (0..digits.len()).flat_map(|a| (a + 1..digits.len()).map(move |b| (a, b)));
        pairs
            .filter(|&(a, b)| digits[a] != 0 && digits[a] == digits[b])
            .map(|(a, b)| (digits[a], self.size.units_of(a), self.size.units_of(b)))
            .filter(|(_, a, b)| a.iter().zip(b).any(|(a, b)| a == b))
            .map(|(digit, a, b)| Clash { digit, cells: [a, b].map(|at| [at[0] + 1, at[1] + 1]) })
            .collect()
    }
}

fn symbol(digit: u8) -> char {
    if digit == 0 { '.' } else { char::from(b'0' + digit) }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let cells = text
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '/')
            .map(|c| Self::cell_value(c).ok_or_else(|| Error::input(format!("'{c}' is not a sudoku cell"))));
        Self::from_digits(&cells.collect::<Result<Vec<u8>>>()?)
    }
}

serialize_as_text!(Grid);

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.digits().iter().map(|&digit| symbol(digit)).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.slashed())
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [[r1, c1], [r2, c2]] = self.cells;
        let digit = self.digit;
        write!(f, "the {digit} at row {r1} column {c1} clashes with the one at row {r2} column {c2}")
    }
}
