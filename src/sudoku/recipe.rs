//! What shapes a puzzle: size, variant, level and symmetry, and which of them go together.

use super::{GridKind, Level, Size, Symmetry, Technique, Variant};
use crate::english::listed;
use crate::input::{Keyword, limits};
use crate::{Error, Result};

/// A size, variant, level and symmetry that can be had together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    grid_kind: GridKind,
    level: Option<Level>,
    symmetry: Symmetry,
    /// The hardest technique of each puzzle, if that is prescribed.
    needs: Option<Technique>,
}

impl Recipe {
    /// Classic puzzles with one solution, at exactly `level`.
    ///
    /// # Errors
    /// If puzzles of that size do not reach that level.
    pub fn puzzle(size: Size, level: Level, symmetry: Symmetry) -> Result<Self> {
        Self::variant_puzzle(Variant::Classic, size, level, symmetry)
    }

    /// The same for any `variant`. A killer has no givens, so its symmetry is [`Symmetry::None`].
    ///
    /// # Errors
    /// If the variant does not come in that size, or does not reach that level or have that symmetry.
    pub fn variant_puzzle(variant: Variant, size: Size, level: Level, symmetry: Symmetry) -> Result<Self> {
        let grid_kind = GridKind { size, variant }.checked()?;
        if !grid_kind.levels().contains(&level) {
            return Err(Error::input(format!("{} cannot be made at the level {level}", grid_kind.one()))
                .with_hint(format!("{}choose {}", grid_kind.qualifier(), listed(grid_kind.levels(), "or"))));
        }
        if !grid_kind.symmetries().contains(&symmetry) {
            return Err(Error::input("a killer sudoku has no givens, and so no symmetry")
                .with_hint("leave the symmetry out"));
        }
        Ok(Self { grid_kind, level: Some(level), symmetry, needs: None })
    }

    /// The same, but only the puzzles whose hardest step is `technique`.
    pub(crate) fn needing(self, technique: Technique) -> Result<Self> {
        let level = technique.level_in(self.variant());
        if self.level != Some(level) {
            let (name, own) = (technique.word(), Level::label(self.level));
            return Err(Error::input(format!("a puzzle that needs {name} is {level}, not {own}"))
                .with_hint("leave the level out, as the technique decides it"));
        }
        if technique == Technique::Beyond {
            return Ok(self);
        }
        self.grid_kind.check_technique(technique)?;
        Ok(Self { needs: Some(technique), ..self })
    }

    pub(crate) fn needs(self) -> Option<Technique> {
        self.needs
    }

    /// Full classic grids.
    pub fn solved(size: Size) -> Self {
        Self { grid_kind: GridKind::classic(size), level: None, symmetry: Symmetry::None, needs: None }
    }

    pub(crate) fn solved_of(grid_kind: GridKind) -> Result<Self> {
        if grid_kind.checked()?.variant == Variant::Killer {
            return Err(Error::input("a killer sudoku does not come as a full grid alone")
                .with_hint("make puzzles, with their solutions"));
        }
        Ok(Self { grid_kind, ..Self::solved(grid_kind.size) })
    }

    /// The size.
    pub fn size(self) -> Size {
        self.grid_kind.size
    }

    /// The variant.
    pub fn variant(self) -> Variant {
        self.grid_kind.variant
    }

    pub(crate) fn grid_kind(self) -> GridKind {
        self.grid_kind
    }

    /// The level; `None` for full grids.
    pub fn level(self) -> Option<Level> {
        self.level
    }

    /// The symmetry of the givens.
    pub fn symmetry(self) -> Symmetry {
        self.symmetry
    }

    /// For laying a puzzle out. One that a user brought may be of a kind or a level that cannot be made.
    pub(crate) fn unchecked(grid_kind: GridKind, level: Option<Level>) -> Self {
        Self { grid_kind, level, symmetry: Symmetry::None, needs: None }
    }

    pub(crate) fn describe(self) -> String {
        let needs = self.needs.map(|technique| format!(" that needs {}", technique.word()));
        format!("{} {}{}", Level::label(self.level), self.grid_kind, needs.unwrap_or_default())
    }

    /// Whether there are few enough such puzzles for two to be the same by chance.
    pub(crate) fn can_repeat(self) -> bool {
        self.size().side() <= 6
    }

    /// Whether one may take longer to make than a progress bar should stand still for hundreds.
    pub(crate) fn is_slow(self) -> bool {
        let is_hard = self.level >= Some(Level::Hard) && !self.grid_kind.is_for_bitboards();
        is_hard || self.needs.is_some() && self.size() != Size::Four
    }

    /// The fewest givens that the dig may leave. Frozen with version 1 of the seed.
    pub(super) fn floor(self) -> usize {
        let (size, is_classic) = (self.size(), self.variant() == Variant::Classic);
        let of_81 = match (size, self.level) {
            (_, None) => 81,
            (_, Some(Level::Beginner)) => 45,
            (Size::Four, Some(Level::Easy)) => return 6,
            (Size::Sixteen, Some(Level::Easy)) => 40,
            (Size::Sixteen, Some(Level::Medium)) => 35,
            (_, Some(Level::Easy)) if is_classic => 36,
            (_, Some(Level::Easy)) => 32,
            (Size::Six, _) => 0,
            (_, Some(Level::Medium)) if is_classic => 28,
            (_, Some(Level::Medium)) => 24,
            _ => 0,
        };
        (of_81 * size.cells()).div_ceil(81)
    }

    /// The highest number that a batch safely reaches without a repeat.
    pub(crate) fn last_number(self) -> u32 {
        let is_classic = self.variant() == Variant::Classic;
        match (self.size(), self.level) {
            (Size::Four, None) => 288,
            (Size::Four, Some(_)) => 2_000,
            (Size::Six, None) if self.variant() == Variant::X => 1_000,
            (Size::Six, level) if is_classic && level <= Some(Level::Medium) && self.needs.is_none() => {
                100_000
            }
            (Size::Six, _) => 10_000,
            (Size::Nine, _) if is_classic => limits::ITEM_NUMBER,
            _ => 100_000,
        }
    }

    /// Every recipe that there is.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        GridKind::made().flat_map(|grid_kind| {
            let by_level = grid_kind.levels().iter().map(|&level| (level, None));
            let by_technique =
                grid_kind.techniques().map(move |own| (own.level_in(grid_kind.variant), Some(own)));
            let puzzles = by_level.chain(by_technique).flat_map(move |(level, needs)| {
                grid_kind.symmetries().iter().map(move |&symmetry| Self {
                    grid_kind,
                    level: Some(level),
                    symmetry,
                    needs,
                })
            });
            puzzles.chain(Self::solved_of(grid_kind))
        })
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::seed::RunSeed;
    use crate::sudoku::Puzzle;

    fn candidates(recipe: Recipe) -> impl Fn(u32) -> Option<Puzzle> {
        let key = "x".parse::<RunSeed>().unwrap().key(recipe.kind());
        move |number| Puzzle::candidate(key.candidate(number, 0), recipe)
    }

    #[test]
    fn no_two_recipes_share_a_kind_of_seed() {
        let kinds = std::collections::HashSet::<_>::from_iter(Recipe::all().map(Recipe::kind));
        assert_eq!(kinds.len(), Recipe::all().count());
        assert!(kinds.iter().all(|kind| kind.options.iter().all(|&option| option < 32)));
    }

    #[test]
    #[ignore = "digs some hundred thousand candidates"]
    fn every_recipe_of_the_general_engine_is_soon_found() {
        let recipes = Vec::from_iter(Recipe::all().filter(|recipe| !recipe.grid_kind.is_for_bitboards()));
        recipes.into_par_iter().for_each(|recipe| {
            assert!((1..20_000).filter_map(candidates(recipe)).nth(2).is_some(), "{recipe:?}");
        });
    }

    #[test]
    #[ignore = "digs five million candidates"]
    fn the_table_of_what_can_be_had_is_true() {
        let page = include_str!("../../docs/levels.md");
        let mut wrong = Vec::new();
        for grid_kind in GridKind::made() {
            let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {grid_kind} | ")));
            let cells = Vec::from_iter(row.unwrap().split('|').map(str::trim));
            let tries: u32 = cells[Level::ALL.len()].replace(',', "").parse().unwrap();
            for (&level, stated) in Level::ALL.iter().zip(cells) {
                let share = |&symmetry: &Symmetry| {
                    let recipe = Recipe { grid_kind, level: Some(level), symmetry, needs: None };
                    100.0 * (1..=tries).into_par_iter().filter_map(candidates(recipe)).count() as f64
                        / f64::from(tries)
                };
                assert_eq!(stated != "refused", grid_kind.levels().contains(&level));
                if let Some(stated) = stated.strip_suffix('%').map(|own| own.parse::<f64>().unwrap()) {
                    let measured = grid_kind.symmetries().iter().map(share).fold(100.0, f64::min);
                    if (measured - stated).abs() > 0.1 * stated {
                        wrong.push(format!("{grid_kind} {level}: {measured}%"));
                    }
                }
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
