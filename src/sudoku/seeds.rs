//! How a recipe is written in a printed seed. `docs/seeds.md` has the same for a stranger.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::reach::GENERAL_KINDS;
use super::{Level, Recipe, Size, Symmetry};
use crate::seed::SeedKind;

/// The letter that a seed starts with: of a classic 4x4, 6x6 or 9x9, and of any other sudoku.
pub(crate) const SEED_LETTER: u8 = b'S';
pub(crate) const GENERAL_SEED_LETTER: u8 = b'V';

impl Recipe {
    pub(crate) fn kind(self) -> SeedKind {
        let level = match self.level() {
            None => 0,
            Some(Level::Easy) => 1,
            Some(Level::Medium) => 2,
            Some(Level::Hard) => 3,
            Some(Level::Expert) => 4,
            Some(Level::Extreme) => 5,
            Some(Level::Beginner) => 6,
        };
        let symmetry = match self.symmetry() {
            Symmetry::None => 0,
            Symmetry::Rotational => 1,
            Symmetry::Mirror => 2,
        };
        let general = GENERAL_KINDS.iter().position(|&own| own == self.grid_kind());
        let options = match (general, self.needs().map(|technique| technique as u8 + 1), self.size()) {
            (Some(kind), technique, _) => [3 * kind as u8 + symmetry, technique.map_or(level, |own| 6 + own)],
            (None, None, size) => [size.side() as u8, 4 * level + symmetry],
            (None, Some(technique), Size::Four) => [20 + symmetry, technique],
            (None, Some(technique), Size::Six) => [23 + symmetry, technique],
            (None, Some(technique), _) => [26 + symmetry, technique],
        };
        let game = if general.is_some() { GENERAL_SEED_LETTER } else { SEED_LETTER };
        SeedKind { game, version: 1, options, more_options: None }
    }

    pub(super) fn of_kind(kind: SeedKind) -> Option<Self> {
        static BY_KIND: LazyLock<HashMap<SeedKind, Recipe>> =
            LazyLock::new(|| Recipe::all().map(|recipe| (recipe.kind(), recipe)).collect());
        BY_KIND.get(&kind).copied()
    }
}
