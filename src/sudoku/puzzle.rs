//! A puzzle with its solution, and the printed seed that stands for it.

use serde::Serialize;

use super::steps::{self, Ladder, Pencil};
use super::{GENERAL_SEED_LETTER, Grid, Level, Recipe, SEED_LETTER, SolvingTime, Technique, Variant, fast};
use crate::seed::{PrintedSeed, Stream};
use crate::{Error, Result};

/// A sudoku that has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
    level: Option<Level>,
}

impl Puzzle {
    /// The puzzle or full grid that a printed seed stands for.
    ///
    /// # Errors
    /// If the seed is of another game or from a newer release, or was made up and gives a puzzle
    /// of another level than it claims.
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        if ![SEED_LETTER, GENERAL_SEED_LETTER].contains(&seed.kind().game) {
            return Err(Error::input(format!("{seed} is not the seed of a sudoku")));
        }
        let recipe = Recipe::of_kind(seed.kind());
        Self::candidate(seed, recipe.ok_or_else(|| seed.unknown())?).ok_or_else(|| {
            Error::input(format!("seed {seed} does not give a puzzle of the level that it names"))
                .with_hint("gridpress never prints such a seed: copy it again from the paper")
        })
    }

    /// The grid to be solved.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The only way to fill it.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The level; `None` for a full grid.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// What `seed` digs, if that is of the recipe's level and needs its technique.
    pub(crate) fn candidate(seed: PrintedSeed, recipe: Recipe) -> Option<Self> {
        let make = if recipe.grid_kind().is_for_bitboards() { by_classic_engine } else { by_general_engine };
        let (givens, solution, hardest) = make(&mut Stream::new(seed), recipe)?;
        let is_kept = hardest.map(|own| own.level_in(recipe.variant())) == recipe.level().map(Level::graded)
            && recipe.needs().is_none_or(|needs| hardest == Some(needs));
        is_kept.then_some(Self { givens, solution, level: recipe.level() })
    }

    /// A puzzle that a user brought.
    pub(crate) fn brought(givens: Grid, solution: Grid, hardest: Option<Technique>) -> Self {
        Self { givens, solution, level: hardest.map(|own| own.level_in(givens.variant())) }
    }

    pub(crate) fn solving_time(&self) -> SolvingTime {
        SolvingTime::of(&self.givens, &self.solution)
    }
}

/// The givens, the solution, and the hardest technique, which is sought no higher than the recipe's level.
type Dug = (Grid, Grid, Option<Technique>);

fn by_classic_engine(stream: &mut Stream, recipe: Recipe) -> Option<Dug> {
    let solution = fast::fill(stream, recipe.size());
    let givens = fast::dig(stream, &solution, recipe.symmetry(), recipe.floor());
    Some((
        givens,
        solution,
        recipe.level().and_then(|level| fast::hardest_technique(&givens, level.graded())),
    ))
}

/// Such a puzzle has one solution because reasoning finds it.
fn by_general_engine(stream: &mut Stream, recipe: Recipe) -> Option<Dug> {
    let solution = steps::fill(stream, recipe.grid_kind())?;
    let Some(level) = recipe.level() else { return Some((solution, solution, None)) };
    if recipe.variant() == Variant::Killer {
        let (givens, hardest) = steps::cage(stream, &solution, level)?;
        return Some((givens, givens.with_digits(solution.digits()), Some(hardest)));
    }
    let givens = steps::dig(stream, &solution, level, recipe.symmetry(), recipe.floor());
    Some((
        givens,
        solution,
        Ladder::up_to(level.min(Level::Expert), recipe.variant()).grade(Pencil::new(&givens)),
    ))
}
