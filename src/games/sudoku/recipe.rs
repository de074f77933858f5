//! What shapes a puzzle: size, level and symmetry, and which of them go together.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, Size, Technique};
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
    /// The hardest technique of each puzzle, if that is prescribed.
    needs: Option<Technique>,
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
        Ok(Self { size, level: Some(level), symmetry, needs: None })
    }

    /// The same, but only the puzzles whose hardest step is `technique`.
    pub(crate) fn needing(self, technique: Technique) -> Result<Self> {
        let (size, level) = (self.size, technique.level());
        if self.level != Some(level) {
            let (name, own) = (technique.word(), Level::label(self.level));
            return Err(Error::input(format!("a puzzle that needs {name} is {level}, not {own}"))
                .with_hint("leave the level out, as the technique decides it"));
        }
        if technique == Technique::Beyond {
            return Ok(self);
        }
        Self::check_technique(size, technique)?;
        Ok(Self { needs: Some(technique), ..self })
    }

    pub(crate) fn check_technique(size: Size, technique: Technique) -> Result<()> {
        if technique == Technique::Beyond || Self::techniques(size).any(|own| own == technique) {
            return Ok(());
        }
        let others = listed(Self::techniques(size).map(Technique::word), "or");
        Err(Error::input(format!("a {size} sudoku that needs {} is too rare to find", technique.word()))
            .with_hint(format!("at that size, choose {others}")))
    }

    pub(crate) fn needs(self) -> Option<Technique> {
        self.needs
    }

    /// Full grids.
    pub fn solved(size: Size) -> Self {
        Self { size, level: None, symmetry: Symmetry::None, needs: None }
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
        Self { level: puzzle.level(), ..Self::solved(puzzle.givens().size()) }
    }

    pub(crate) fn describe(self) -> String {
        let needs = self.needs.map(|technique| format!(" that needs {}", technique.word()));
        format!("{} {}{}", Level::label(self.level), self.size, needs.unwrap_or_default())
    }

    /// Whether a run record needs format version 2 to hold this.
    pub(crate) fn is_past_format_1(self) -> bool {
        self.needs.is_some() || self.level == Some(Level::Beginner)
    }

    /// Whether there are few enough such puzzles for two to be the same by chance.
    pub(crate) fn can_repeat(self) -> bool {
        self.size != Size::Nine
    }

    /// The levels that a size reaches, as measured in `docs/levels.md`.
    fn levels(size: Size) -> &'static [Level] {
        match size {
            Size::Four => &[Level::Beginner, Level::Easy],
            Size::Six | Size::Nine => Level::ALL,
        }
    }

    /// Those that are the hardest step of at least one candidate in about 20,000.
    fn techniques(size: Size) -> impl Iterator<Item = Technique> {
        use Technique::*;
        let is_common = move |technique: &Technique| match (size, technique) {
            (_, LastCell | Beyond) => false,
            (Size::Four, _) => *technique == HiddenSingleInBox,
            (Size::Six, Claiming | HiddenPair | NakedTriple | HiddenTriple | Swordfish | TurbotFish) => false,
            (Size::Six | Size::Nine, _) => true,
        };
        Technique::ALL.iter().copied().filter(is_common)
    }

    pub(crate) fn default_level(size: Size) -> Level {
        if Self::levels(size).contains(&Level::Medium) { Level::Medium } else { Level::Easy }
    }

    /// The fewest givens that the dig may leave. Frozen with version 1 of the seed.
    pub(super) fn floor(self) -> usize {
        match (self.size, self.level) {
            (_, None) => self.size.cells(),
            (size, Some(Level::Beginner)) => (45 * size.cells()).div_ceil(81),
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
            (Size::Six, level) if level <= Some(Level::Medium) && self.needs.is_none() => 100_000,
            (Size::Six, _) => 10_000,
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
            Some(Level::Beginner) => 6,
        };
        let symmetry = match self.symmetry {
            Symmetry::None => 0,
            Symmetry::Rotational => 1,
            Symmetry::Mirror => 2,
        };
        let options = match (self.needs, self.size) {
            (None, size) => [size.side() as u8, 4 * level + symmetry],
            (Some(technique), Size::Four) => [20 + symmetry, technique as u8 + 1],
            (Some(technique), Size::Six) => [23 + symmetry, technique as u8 + 1],
            (Some(technique), Size::Nine) => [26 + symmetry, technique as u8 + 1],
        };
        SeedKind { game: SEED_LETTER, version: 1, options, more_options: None }
    }

    /// Every recipe that there is.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Size::ALL.iter().flat_map(|&size| {
            let by_level = Self::levels(size).iter().map(|&level| (level, None));
            let by_technique = Self::techniques(size).map(|technique| (technique.level(), Some(technique)));
            let puzzles = by_level.chain(by_technique).flat_map(move |(level, needs)| {
                Symmetry::ALL.iter().map(move |&symmetry| Self { size, level: Some(level), symmetry, needs })
            });
            puzzles.chain([Self::solved(size)])
        })
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::seed::RunSeed;

    fn kept(recipe: Recipe, tries: u32) -> Vec<Puzzle> {
        let key = "x".parse::<RunSeed>().unwrap().key(recipe.kind());
        (1..=tries)
            .into_par_iter()
            .filter_map(|number| Puzzle::candidate(key.candidate(number, 0), recipe))
            .collect()
    }

    fn sizes_and_levels() -> impl Iterator<Item = (Size, Level)> {
        Size::ALL.iter().flat_map(|&size| Level::ALL.iter().map(move |&level| (size, level)))
    }

    #[test]
    fn no_two_recipes_share_a_kind_of_seed() {
        let kinds = std::collections::HashSet::<_>::from_iter(Recipe::all().map(Recipe::kind));
        assert_eq!(kinds.len(), Recipe::all().count());
    }

    #[test]
    #[ignore = "digs five million candidates"]
    fn the_table_of_what_can_be_had_is_true() {
        let page = include_str!("../../../docs/levels.md");
        for (size, level) in sizes_and_levels() {
            let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {size} | {level} | ")));
            assert_eq!(row.is_some(), Recipe::levels(size).contains(&level));
            let tries = match size {
                Size::Four => 300_000,
                Size::Six => 50_000,
                Size::Nine => 5_000,
            };
            for (&symmetry, cell) in Symmetry::ALL.iter().zip(row.unwrap_or("0%0%0%").split('%')) {
                let stated: f64 = cell.trim_matches([' ', '|']).parse().unwrap();
                let recipe = Recipe { size, level: Some(level), symmetry, needs: None };
                let measured = 100.0 * kept(recipe, tries).len() as f64 / f64::from(tries);
                assert!((measured - stated).abs() <= 0.1 * stated, "{size} {level} {symmetry}: {measured}");
            }
        }
    }
}
