//! The levels. What each adds is said here for a classic sudoku, and in `docs/levels.md` for all.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::Keyword;

/// How hard a puzzle is: the first level whose techniques, with all easier ones, solve it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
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
pub enum Level {
    /// The last empty cell of a unit, and hidden singles in a box.
    Easy,
    /// Adds hidden singles in a row or column, and naked singles.
    Medium,
    /// Adds pointing, claiming, and naked and hidden pairs and triples.
    Hard,
    /// Adds X-wing, swordfish, two strong links on one digit, XY-wing and XYZ-wing.
    Expert,
    /// One solution, but none of the above finishes it.
    Extreme,
    /// Easy, with over half of the cells given. Only a recipe has this level: [`solve`](super::solve) calls such a puzzle easy.
    Beginner = -1,
}

impl Keyword for Level {
    const NOUN: &'static str = "level";
    const ALL: &'static [Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];
}

impl Level {
    /// The word for a puzzle's level, where `None` is a solved grid.
    pub(crate) fn label(level: Option<Self>) -> &'static str {
        level.map_or("solved", Self::word)
    }

    /// What a grader makes of a puzzle of this level.
    pub(super) fn graded(self) -> Self {
        self.max(Self::Easy)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
