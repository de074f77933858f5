//! The two ways to share 90 numbers between nine columns.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::input::Keyword;

/// Which numbers each column holds.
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
pub enum Columns {
    /// 1-9, 10-19, ... 70-79, 80-90.
    #[default]
    #[strum(serialize = "1-9")]
    OneToNine,
    /// 1-10, 11-20, ... 81-90.
    #[strum(serialize = "1-10")]
    OneToTen,
}

impl Columns {
    /// The numbers of `column`, counted from 0.
    pub(super) fn numbers(self, column: usize) -> RangeInclusive<u8> {
        let tens = 10 * column as u8;
        match (self, column) {
            (Self::OneToTen, _) => tens + 1..=tens + 10,
            (Self::OneToNine, 0) => 1..=9,
            (Self::OneToNine, 8) => 80..=90,
            (Self::OneToNine, _) => tens..=tens + 9,
        }
    }
}

impl Keyword for Columns {
    const NOUN: &'static str = "column convention";
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
