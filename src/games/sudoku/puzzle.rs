//! A puzzle with its solution, and the printed seed that stands for it.

use serde::Serialize;

use super::classic::{dig, fill, hardest_technique};
use super::{Grid, Level, Recipe, SEED_LETTER, SolvingTime, Technique};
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
        if seed.kind().game != SEED_LETTER {
            return Err(Error::input(format!("{seed} is not the seed of a sudoku")));
        }
        let recipe = Recipe::all().find(|recipe| recipe.kind() == seed.kind());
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
        let mut stream = Stream::new(seed);
        let solution = fill(&mut stream, recipe.size());
        let givens = dig(&mut stream, &solution, recipe.symmetry(), recipe.floor());
        let wanted = recipe.level().map(Level::graded);
        let hardest = wanted.and_then(|wanted| hardest_technique(&givens, wanted));
        let is_kept = hardest.map(Technique::level) == wanted
            && recipe.needs().is_none_or(|needs| hardest == Some(needs));
        is_kept.then_some(Self { givens, solution, level: recipe.level() })
    }

    /// A puzzle that a user brought.
    pub(crate) fn brought(givens: Grid, solution: Grid, hardest: Option<Technique>) -> Self {
        Self { givens, solution, level: hardest.map(Technique::level) }
    }

    pub(crate) fn solving_time(&self) -> SolvingTime {
        SolvingTime::of(&self.givens, &self.solution)
    }
}
