//! Solves and grades any grid.

use serde::Serialize;

use super::steps::{self, Ladder, Pencil};
use super::{Grid, Level, Technique, fast};
use crate::english::grouped;
use crate::input::limits;
use crate::{Error, Result};

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "it is public, and `Copy`")]
pub enum Outcome {
    /// Exactly one solution.
    Unique(Solution),
    /// More than one solution.
    Multiple,
    /// No solution.
    None,
}

/// The one solution of a puzzle, and how hard it is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The full grid.
    pub grid: Grid,
    /// The puzzle's level. A grid that is already full counts as easy.
    pub level: Level,
    /// The hardest technique needed; `None` for a grid that is already full.
    pub technique: Option<Technique>,
}

/// Solves a puzzle, and grades it if it has exactly one solution.
///
/// ```
/// use gridpress::sudoku::{Outcome, solve};
///
/// let Outcome::Unique(solution) = solve(&"1... ..2. .3.. ...4".parse()?) else { panic!() };
/// assert_eq!(solution.grid.to_string(), "1243342143122134");
/// # Ok::<(), gridpress::Error>(())
/// ```
///
/// A variant or a grid of another size than 4, 6 or 9 may take very long, if it was made to. [`try_solve`] does not.
pub fn solve(puzzle: &Grid) -> Outcome {
    Solvability::within(puzzle, usize::MAX).map_or(Outcome::None, |own| own.graded(puzzle))
}

/// The same as [`solve`], with a bound on the search.
///
/// # Errors
/// If the search gives up. It never does on a classic 4x4, 6x6 or 9x9, or on a puzzle from a seed.
pub fn try_solve(puzzle: &Grid) -> Result<Outcome> {
    Ok(Solvability::of(puzzle)?.graded(puzzle))
}

/// An [`Outcome`] without the grade, which takes longer than the solving.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "nearly every puzzle has one solution")]
pub(crate) enum Solvability {
    Unique(Grid),
    Multiple,
    None,
}

impl Solvability {
    pub fn of(puzzle: &Grid) -> Result<Self> {
        Self::within(puzzle, limits::GUESSES).ok_or_else(|| {
            let (kind, limit) = (puzzle.kind(), grouped(limits::GUESSES));
            Error::limit(format!("it is not known whether this {kind} has one solution: the search gave up after {limit} guesses"))
                .with_hint("check that no given is missing; a few more of them would settle it")
        })
    }

    /// `None` if the general engine runs out of guesses.
    fn within(puzzle: &Grid, most_guesses: usize) -> Option<Self> {
        let found = match puzzle.kind().is_for_bitboards() {
            true => fast::first_solutions(puzzle, 2),
            false => steps::first_solutions(puzzle, most_guesses)
                .map(|all| all.last().map(|&last| (all.len(), last)))?,
        };
        Some(match found {
            None => Self::None,
            Some((1, grid)) => Self::Unique(grid),
            Some(_) => Self::Multiple,
        })
    }

    fn graded(self, puzzle: &Grid) -> Outcome {
        match self {
            Self::Unique(grid) => {
                let technique = grade(puzzle);
                let level = technique.map_or(Level::Easy, |own| own.level_in(puzzle.variant()));
                Outcome::Unique(Solution { grid, level, technique })
            }
            Self::Multiple => Outcome::Multiple,
            Self::None => Outcome::None,
        }
    }
}

/// The hardest technique of a puzzle that has one solution; `None` for a full grid.
pub(crate) fn grade(puzzle: &Grid) -> Option<Technique> {
    match puzzle.kind().is_for_bitboards() {
        true => fast::hardest_technique(puzzle, Level::Extreme),
        false => Ladder::up_to(Level::Expert, puzzle.variant()).grade(Pencil::new(puzzle)),
    }
}
