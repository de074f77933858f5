//! Solves and grades any grid.

use serde::Serialize;

use super::classic::{first_solutions, hardest_technique};
use super::{Grid, Level, Technique};

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
pub fn solve(puzzle: &Grid) -> Outcome {
    match Solvability::of(puzzle) {
        Solvability::Unique(grid) => {
            let technique = grade(puzzle);
            Outcome::Unique(Solution {
                grid,
                level: technique.map_or(Level::Easy, Technique::level),
                technique,
            })
        }
        Solvability::Multiple => Outcome::Multiple,
        Solvability::None => Outcome::None,
    }
}

/// An [`Outcome`] without the grade, which takes longer than the solving.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Solvability {
    Unique(Grid),
    Multiple,
    None,
}

impl Solvability {
    pub fn of(puzzle: &Grid) -> Self {
        match first_solutions(puzzle, 2) {
            None => Self::None,
            Some((1, grid)) => Self::Unique(grid),
            Some(_) => Self::Multiple,
        }
    }
}

/// The hardest technique of a puzzle that has one solution; `None` for a full grid.
pub(crate) fn grade(puzzle: &Grid) -> Option<Technique> {
    hardest_technique(puzzle, Level::Extreme)
}
