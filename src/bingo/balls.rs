//! The games that are played with numbered balls.

use serde::{Deserialize, Serialize};

use crate::input::Keyword;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Balls {
    #[serde(rename = "90")]
    #[strum(serialize = "90")]
    Ninety,
    #[serde(rename = "75")]
    #[strum(serialize = "75")]
    SeventyFive,
    #[serde(rename = "80")]
    #[strum(serialize = "80")]
    Eighty,
    #[serde(rename = "30")]
    #[strum(serialize = "30")]
    Thirty,
}

impl Balls {
    pub fn count(self) -> u8 {
        match self {
            Self::Ninety => 90,
            Self::SeventyFive => 75,
            Self::Eighty => 80,
            Self::Thirty => 30,
        }
    }

    /// What a caller says before a number of each column. Those of 80 balls are colours.
    pub fn column_names(self) -> &'static [&'static str] {
        match self {
            Self::SeventyFive => &["B", "I", "N", "G", "O"],
            Self::Eighty => &["red", "yellow", "blue", "silver"],
            Self::Ninety | Self::Thirty => &[],
        }
    }

    /// How many stand in a row of a caller's board.
    pub fn across(self) -> usize {
        if self == Self::SeventyFive { 15 } else { 10 }
    }

    /// Which of those `number` is in, from 0.
    pub fn named_column(self, number: u8) -> Option<usize> {
        let columns = self.column_names().len();
        (columns > 0).then(|| usize::from(number - 1) * columns / usize::from(self.count()))
    }
}

impl Keyword for Balls {
    const NOUN: &'static str = "number of balls";
}
