//! Where puzzles come from: text that is typed, a printed seed, or a file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::input::table::text_or_cells;
use crate::input::{limits, lines_of};
use crate::run::World;
use crate::run::files::{name_of, read_with};
use crate::seed::{Citation, PrintedSeed};
use crate::sudoku::{Grid, Puzzle, PuzzleText, Reading, looks_like_a_puzzle, read_puzzles};
use crate::{Error, Result};

pub const PUZZLE_HINT: &str = "a puzzle is all its cells on one line, such as the 81 of a 9x9, or a line for each row, with one of . 0 _ x o - * # for a blank";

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
        if (looks_like_a_puzzle(&text) || seed_in(&text).is_some()) && !world.has(&word) {
            Self::Typed(text.into())
        } else {
            Self::File(word)
        }
    }

    pub fn file(&self) -> Option<&PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// What to call it, and the puzzles in it, of which there is at least one. `what` names it if it is typed.
    pub(super) fn read(&self, world: &dyn World, what: &str) -> Result<(String, PuzzleText)> {
        let (name, text) = match self {
            Self::Typed(text) => (format!("the {what} given"), text.clone()),
            Self::File(path) => {
                (name_of(path), read_with(world, path, |file| text_or_cells(file, limits::PUZZLES_MB))?)
            }
        };
        let found = match seed_in(&text) {
            Some(seed) => read_puzzles(&Puzzle::from_seed(seed?)?.givens().to_string()),
            None => read_seeds(&text).unwrap_or_else(|| read_puzzles(&text)),
        };
        if found.readings.is_empty() {
            return Err(Error::input(format!("{name} holds no puzzle")).with_hint(PUZZLE_HINT));
        }
        Ok((name, found))
    }

    pub(super) fn read_progress(&self, world: &dyn World) -> Result<Grid> {
        let (name, PuzzleText { readings, .. }) = self.read(world, "progress")?;
        match <[Reading; 1]>::try_from(readings) {
            Ok([only]) => only.puzzle.map_err(|error| error.at(name).with_hint(PUZZLE_HINT)),
            Err(several) => Err(Error::input(format!("{name} holds {} grids", several.len()))
                .with_hint("give just the one that you are solving")),
        }
    }
}

/// `None` unless each line is blank or meant for a seed.
fn read_seeds(text: &str) -> Option<PuzzleText> {
    let lines = (1..).zip(lines_of(text)).filter(|(_, text)| !text.trim().is_empty());
    let seeds: Vec<_> = lines.map(|(line, text)| Some((line, seed_in(text)?))).collect::<Option<_>>()?;
    let reading = |(line, seed): (usize, Result<PrintedSeed>)| Reading {
        line,
        puzzle: seed.and_then(Puzzle::from_seed).map(|puzzle| *puzzle.givens()),
    };
    let readings = seeds.into_iter().map(reading).collect();
    Some(PuzzleText { readings, lines_passed_over: 0, solutions_passed_over: 0 })
}

/// The seed that is all of `text`, or why it is mistyped. `None` if it is not meant for one.
fn seed_in(text: &str) -> Option<Result<PrintedSeed>> {
    /// With a serial and the word for "seed" before it, a seed is shorter than this.
    const MOST_BYTES: usize = 70;
    let text = Some(text.trim()).filter(|text| text.len() < MOST_BYTES && !text.contains(['.', '\n']))?;
    let starts_like_one =
        text.strip_prefix(['S', 's', 'V', 'v']).and_then(|rest| rest.strip_prefix('1')).is_some_and(|rest| {
            rest.starts_with(['-', ' '])
                || rest.len() == 16 && rest.chars().all(|c| c.is_ascii_alphanumeric())
        });
    // A row of blanks, each an x, could pass for a seed, but no game has that letter.
    let seed = text
        .parse::<Citation>()
        .ok()
        .and_then(Citation::seed)
        .filter(|seed| !seed.to_string().starts_with('X'));
    seed.map(Ok).or_else(|| starts_like_one.then(|| text.parse()))
}
