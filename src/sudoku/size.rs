//! The sizes of a grid, and of its boxes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::Keyword;

/// The size of a sudoku.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Size {
    /// 4x4, with boxes of 2 by 2.
    #[strum(serialize = "4")]
    Four,
    /// 6x6, with boxes 2 high and 3 wide.
    #[strum(serialize = "6")]
    Six,
    /// 9x9, with boxes of 3 by 3.
    #[default]
    #[strum(serialize = "9")]
    Nine,
    /// 8x8, with boxes 2 high and 4 wide.
    #[strum(serialize = "8")]
    Eight,
    /// 12x12, with boxes 3 high and 4 wide.
    #[strum(serialize = "12")]
    Twelve,
    /// 16x16, with boxes of 4 by 4.
    #[strum(serialize = "16")]
    Sixteen,
}

impl Size {
    /// The cells in a row, which is also the highest digit.
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The rows in a box.
    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six | Self::Eight => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    /// The columns in a box.
    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
            Self::Eight | Self::Twelve | Self::Sixteen => 4,
        }
    }

    pub(crate) const fn cells(self) -> usize {
        self.side() * self.side()
    }

    pub(super) fn article(self) -> &'static str {
        if self == Self::Eight { "an" } else { "a" }
    }

    /// Whether its digits go on past 9, as letters.
    pub(crate) const fn has_letters(self) -> bool {
        self.side() > 9
    }

    /// The row, column and box of a cell, each counted from 0.
    pub(super) const fn units_of(self, cell: usize) -> [usize; 3] {
        let (row, column) = (cell / self.side(), cell % self.side());
        [row, column, row / self.box_height() * self.box_height() + column / self.box_width()]
    }
}

impl Keyword for Size {
    const NOUN: &'static str = "sudoku size";
    const ALL: &'static [Self] =
        &[Self::Four, Self::Six, Self::Eight, Self::Nine, Self::Twelve, Self::Sixteen];
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}
