//! What shapes a puzzle: size, level and symmetry, and which of them go together.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, Size};
use crate::english::listed;
use crate::input::{Word, limits};
use crate::seed::SeedKind;
use crate::{Error, Result};

/// The letter that a sudoku seed starts with.
pub(crate) const SEED_LETTER: u8 = b'S';

/// The pattern that the givens make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

impl Word for Symmetry {
    const NOUN: &'static str = "symmetry";
    const ALL: &'static [Self] = &[Self::Rotational, Self::Mirror, Self::None];

    fn word(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::None => "none",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A size, level and symmetry that can be had together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    size: Size,
    level: Option<Level>,
    symmetry: Symmetry,
}

impl Recipe {
    /// Puzzles with one solution, at exactly `level`.
    ///
    /// # Errors
    /// If puzzles of that size do not reach that level.
    pub fn puzzle(size: Size, level: Level, symmetry: Symmetry) -> Result<Self> {
        let levels = Self::levels(size);
        if !levels.contains(&level) {
            return Err(Error::input(format!("a {size} sudoku cannot be made {level}"))
                .with_hint(format!("at that size, choose {}", listed(levels, "or"))));
        }
        Ok(Self { size, level: Some(level), symmetry })
    }

    /// Full grids.
    pub fn solved(size: Size) -> Self {
        Self { size, level: None, symmetry: Symmetry::None }
    }

    /// The size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The level; `None` for full grids.
    pub fn level(self) -> Option<Level> {
        self.level
    }

    /// The symmetry of the givens.
    pub fn symmetry(self) -> Symmetry {
        self.symmetry
    }

    /// The size and level of `puzzle`, for laying it out. One that a user brought may be of a level
    /// that cannot be made at its size.
    pub(crate) fn like(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.givens().size(), level: puzzle.level(), symmetry: Symmetry::None }
    }

    pub(crate) fn describe(self) -> String {
        format!("{} {}", Level::label(self.level), self.size)
    }

    /// Whether there are few enough such puzzles for two to be the same by chance.
    pub(crate) fn can_repeat(self) -> bool {
        self.size != Size::Nine
    }

    /// The levels that a size reaches, as measured in `docs/sudoku.md`.
    fn levels(size: Size) -> &'static [Level] {
        match size {
            Size::Four => &[Level::Easy],
            Size::Six | Size::Nine => Level::ALL,
        }
    }

    pub(crate) fn default_level(size: Size) -> Level {
        if Self::levels(size).contains(&Level::Medium) { Level::Medium } else { Level::Easy }
    }

    /// The fewest givens that the dig may leave. Frozen with version 1 of the seed.
    pub(super) fn floor(self) -> usize {
        match (self.size, self.level) {
            (_, None) => self.size.cells(),
            (Size::Four, Some(Level::Easy)) => 6,
            (Size::Six, Some(Level::Easy)) => 16,
            (Size::Nine, Some(Level::Easy)) => 36,
            (Size::Nine, Some(Level::Medium)) => 28,
            _ => 0,
        }
    }

    /// The highest number that a batch safely reaches without a repeat.
    pub(crate) fn last_number(self) -> u32 {
        match (self.size, self.level) {
            (Size::Four, None) => 288,
            (Size::Four, Some(_)) => 2_000,
            (Size::Six, None | Some(Level::Easy | Level::Medium)) => 100_000,
            (Size::Six, Some(_)) => 10_000,
            (Size::Nine, _) => limits::ITEM_NUMBER,
        }
    }

    pub(crate) fn kind(self) -> SeedKind {
        let level = match self.level {
            None => 0,
            Some(Level::Easy) => 1,
            Some(Level::Medium) => 2,
            Some(Level::Hard) => 3,
            Some(Level::Expert) => 4,
            Some(Level::Extreme) => 5,
        };
        let symmetry = match self.symmetry {
            Symmetry::None => 0,
            Symmetry::Rotational => 1,
            Symmetry::Mirror => 2,
        };
        SeedKind {
            game: SEED_LETTER,
            version: 1,
            options: [self.size.side() as u8, 4 * level + symmetry],
            more_options: None,
        }
    }

    /// Every recipe that there is.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Size::ALL.iter().flat_map(|&size| {
            let puzzles = Self::levels(size).iter().flat_map(move |&level| {
                Symmetry::ALL.iter().map(move |&symmetry| Self { size, level: Some(level), symmetry })
            });
            puzzles.chain([Self::solved(size)])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::RunSeed;

    fn percent_kept(recipe: Recipe) -> f64 {
        let tries = match recipe.size {
            Size::Four => 300_000,
            Size::Six => 50_000,
            Size::Nine => 5_000,
        };
        let key = "x".parse::<RunSeed>().unwrap().key(recipe.kind());
        let kept = (1..=tries).filter_map(|number| Puzzle::candidate(key.candidate(number, 0), recipe));
        100.0 * kept.count() as f64 / f64::from(tries)
    }

    #[test]
    #[ignore = "digs five million candidates"]
    fn the_table_of_what_can_be_had_is_true() {
        let page = include_str!("../../../docs/sudoku.md");
        for (&size, &level) in
            Size::ALL.iter().flat_map(|size| Level::ALL.iter().map(move |level| (size, level)))
        {
            let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {size} | {level} | ")));
            assert_eq!(row.is_some(), Recipe::levels(size).contains(&level));
            for (&symmetry, cell) in Symmetry::ALL.iter().zip(row.unwrap_or("0%0%0%").split('%')) {
                let stated: f64 = cell.trim_matches([' ', '|']).parse().unwrap();
                let measured = percent_kept(Recipe { size, level: Some(level), symmetry });
                assert!((measured - stated).abs() <= 0.1 * stated, "{size} {level} {symmetry}: {measured}");
            }
        }
    }
}
