//! Levels, and the techniques that define them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::Word;

/// How hard a puzzle is: the first level whose techniques, with all easier ones, solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl Word for Level {
    const NOUN: &'static str = "level";
    const ALL: &'static [Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    fn word(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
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

/// A way to make progress, from the simplest to the hardest. None assumes that there is only one
/// solution, so the order in which they are tried cannot change a puzzle's level.
///
/// Printed seeds name techniques by their place here, so this order never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Technique {
    /// A row, column or box has one empty cell.
    LastCell,
    /// A digit has one place in a box.
    HiddenSingleInBox,
    /// A digit has one place in a row or column.
    HiddenSingleInLine,
    /// A cell has one candidate.
    NakedSingle,
    /// A box confines a digit to one line.
    Pointing,
    /// A line confines a digit to one box.
    Claiming,
    /// Two cells of a unit have two candidates between them.
    NakedPair,
    /// Two digits have two places in a unit between them.
    HiddenPair,
    /// Three cells of a unit have three candidates between them.
    NakedTriple,
    /// Three digits have three places in a unit between them.
    HiddenTriple,
    /// Two lines confine a digit to two crossing lines.
    XWing,
    /// Three lines confine a digit to three crossing lines.
    Swordfish,
    /// Two strong links on one digit, in parallel lines.
    Skyscraper,
    /// Two strong links on one digit, in a row and a column.
    TwoStringKite,
    /// Two strong links on one digit, at least one of them in a box.
    TurbotFish,
    /// A cell with candidates xy sees one with xz and one with yz.
    XyWing,
    /// A cell with candidates xyz sees one with xz and one with yz.
    XyzWing,
    /// Something past all the others: chains, or trial and error.
    Beyond,
}

impl Technique {
    /// The level that first allows this technique.
    pub fn level(self) -> Level {
        match self {
            _ if self <= Self::HiddenSingleInBox => Level::Easy,
            _ if self <= Self::NakedSingle => Level::Medium,
            _ if self <= Self::HiddenTriple => Level::Hard,
            _ if self <= Self::XyzWing => Level::Expert,
            _ => Level::Extreme,
        }
    }

    /// By its word, or by the name that a solved puzzle gives it, with or without the hyphens and spaces.
    pub(crate) fn named(text: &str) -> crate::Result<Self> {
        let letters =
            |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric())).to_lowercase();
        let is_it = |own: &&Self| [own.word(), own.name()].map(letters).contains(&letters(text));
        Self::ALL.iter().find(is_it).copied().map_or_else(|| Self::from_word(text), Ok)
    }

    /// For a person. Scripts know the last one by a longer [name](Self::name).
    pub(crate) fn title(self) -> &'static str {
        if self == Self::Beyond { self.word() } else { self.name() }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::LastCell => "last empty cell",
            Self::HiddenSingleInBox => "hidden single in a box",
            Self::HiddenSingleInLine => "hidden single in a line",
            Self::NakedSingle => "naked single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked pair",
            Self::HiddenPair => "hidden pair",
            Self::NakedTriple => "naked triple",
            Self::HiddenTriple => "hidden triple",
            Self::XWing => "X-wing",
            Self::Swordfish => "swordfish",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string kite",
            Self::TurbotFish => "turbot fish",
            Self::XyWing => "XY-wing",
            Self::XyzWing => "XYZ-wing",
            Self::Beyond => "chains or trial and error",
        }
    }
}

impl Word for Technique {
    const NOUN: &'static str = "technique";
    const ALL: &'static [Self] = &[
        Self::LastCell,
        Self::HiddenSingleInBox,
        Self::HiddenSingleInLine,
        Self::NakedSingle,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::Swordfish,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::XyWing,
        Self::XyzWing,
        Self::Beyond,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::LastCell => "last-cell",
            Self::HiddenSingleInBox => "hidden-single-in-box",
            Self::HiddenSingleInLine => "hidden-single-in-line",
            Self::NakedSingle => "naked-single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked-pair",
            Self::HiddenPair => "hidden-pair",
            Self::NakedTriple => "naked-triple",
            Self::HiddenTriple => "hidden-triple",
            Self::XWing => "x-wing",
            Self::Swordfish => "swordfish",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string-kite",
            Self::TurbotFish => "turbot-fish",
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::Beyond => "chains",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
