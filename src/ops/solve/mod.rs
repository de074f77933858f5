//! Users' own sudoku, solved and graded.

mod write;

pub use write::SolveOutput;

use std::path::PathBuf;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::World;
use super::files::{name_of, read_structured_text};
use crate::english::joined;
use crate::games::sudoku::{
    self, Grid, Outcome, PuzzleText, Reading, Solution, looks_like_a_puzzle, read_puzzles,
};
use crate::input::{self, limits};
use crate::{Error, Result};

pub const PUZZLE_HINT: &str =
    "a puzzle is 81 cells on one line or nine lines of nine, with one of . 0 _ x o - * # for a blank";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleSource {
    Typed(String),
    File(PathBuf),
}

impl PuzzleSource {
    /// For a word that may be either.
    pub fn guess(world: &dyn World, word: PathBuf) -> Self {
        let text = word.to_string_lossy();
        if looks_like_a_puzzle(&text) && !world.has(&word) {
            Self::Typed(text.into())
        } else {
            Self::File(word)
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Solved {
    /// What to call the input.
    pub name: String,
    pub puzzles: Vec<SolvedPuzzle>,
    pub unread: Vec<UnreadPuzzle>,
    /// Of prose and comments.
    pub lines_passed_over: usize,
    /// Full grids that solve an earlier puzzle.
    pub solutions_passed_over: usize,
}

#[derive(Debug, Serialize)]
pub struct SolvedPuzzle {
    pub line: usize,
    pub puzzle: Grid,
    pub outcome: Outcome,
}

#[derive(Debug, Serialize)]
pub struct UnreadPuzzle {
    pub line: usize,
    pub why: String,
}

pub fn solve(world: &dyn World, source: &PuzzleSource) -> Result<Solved> {
    let (name, text) = match source {
        PuzzleSource::Typed(text) => {
            ("the puzzle given".into(), input::read_structured_text(text.as_bytes(), limits::PUZZLES_MB)?)
        }
        PuzzleSource::File(path) => (name_of(path), read_structured_text(world, path, limits::PUZZLES_MB)?),
    };
    let PuzzleText { readings: found, lines_passed_over, solutions_passed_over } = read_puzzles(&text);
    if found.is_empty() {
        return Err(Error::input(format!("{name} holds no puzzle")).with_hint(PUZZLE_HINT));
    }
    let (mut grids, mut unread) = (Vec::with_capacity(found.len()), Vec::new());
    for Reading { line, puzzle } in found {
        match puzzle {
            Ok(puzzle) => grids.push((line, puzzle)),
            Err(error) => unread.push(UnreadPuzzle { line, why: error.to_string() }),
        }
    }
    let puzzles = grids.into_par_iter().map(|(line, puzzle)| SolvedPuzzle {
        line,
        puzzle,
        outcome: sudoku::solve(&puzzle),
    });
    Ok(Solved { name, puzzles: puzzles.collect(), unread, lines_passed_over, solutions_passed_over })
}

impl SolvedPuzzle {
    /// `None` unless it has exactly one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Outcome::Unique(solution) = &self.outcome { Some(solution) } else { None }
    }

    pub fn describe(&self) -> String {
        match self.outcome {
            Outcome::Unique(Solution { technique: Some(technique), level, .. }) => {
                format!("one solution; level: {level}; hardest technique: {technique}")
            }
            Outcome::Unique(_) => "a full grid that keeps every rule".into(),
            Outcome::Multiple => "more than one solution".into(),
            Outcome::None => match &self.puzzle.clashes()[..] {
                [] => "no solution".into(),
                clashes => format!("no solution: {}", joined(clashes.iter().take(5), "; ")),
            },
        }
    }
}
