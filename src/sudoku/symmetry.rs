//! The patterns that givens can make.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Size;
use crate::input::Keyword;

/// The pattern that the givens make.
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
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Rotational,
    /// The same from left to right as from right to left.
    Mirror,
    /// No pattern.
    None,
}

impl Symmetry {
    pub(super) fn twin(self, size: Size, cell: usize) -> usize {
        let column = cell % size.side();
        match self {
            Self::Rotational => size.cells() - 1 - cell,
            Self::Mirror => cell - column + (size.side() - 1 - column),
            Self::None => cell,
        }
    }
}

impl Keyword for Symmetry {
    const NOUN: &'static str = "symmetry";
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
