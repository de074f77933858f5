//! A game with the options that shape its content.

use super::{Content, Game};
use crate::games::bingo::{Columns, Sheet};
use crate::games::sudoku::{Level, Puzzle, Recipe, Size};
use crate::input::limits;
use crate::seed::{PrintedSeed, SeedKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Bingo(Columns),
    Sudoku(Recipe),
}

impl Variant {
    pub fn game(self) -> Game {
        match self {
            Self::Bingo(_) => Game::Bingo,
            Self::Sudoku(_) => Game::Sudoku,
        }
    }

    pub fn kind(self) -> SeedKind {
        match self {
            Self::Bingo(columns) => crate::games::bingo::Deal { columns }.kind(),
            Self::Sudoku(recipe) => recipe.kind(),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Bingo(_) => "bingo".into(),
            Self::Sudoku(recipe) => format!("{} {}", Level::label(recipe.level()), recipe.size()),
        }
    }

    pub(super) fn last_number(self) -> u32 {
        match self {
            Self::Bingo(_) => limits::ITEM_NUMBER,
            Self::Sudoku(recipe) => recipe.last_number(),
        }
    }

    /// Whether chance alone would let repeats through, so that earlier items must be replayed.
    pub(super) fn can_repeat(self) -> bool {
        !matches!(self, Self::Sudoku(recipe) if recipe.size() == Size::Nine)
    }

    /// What `seed` makes, unless that is a puzzle of the wrong level.
    pub(super) fn candidate(self, seed: PrintedSeed) -> Option<Content> {
        match self {
            Self::Bingo(_) => Sheet::from_seed(seed).ok().map(Content::Sheet),
            Self::Sudoku(recipe) => Puzzle::candidate(seed, recipe).map(Content::Puzzle),
        }
    }
}
