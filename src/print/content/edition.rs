//! The games, each with the options that shape its content, and what a printed seed stands for.

use std::sync::Arc;

use crate::Result;
use crate::bingo::{self, CardShape, CardSheet, Deal};
use crate::seed::{BatchKey, PrintedSeed, RepeatKey, RunSeed, SeedKind};
use crate::sudoku::{self, Puzzle, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Bingo,
    Sudoku,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bingo => "bingo",
            Self::Sudoku => "sudoku",
        }
    }

    /// What one of its items is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Bingo => "sheet",
            Self::Sudoku => "puzzle",
        }
    }

    /// Whether it is played with calls and prizes.
    pub fn has_cards(self) -> bool {
        match self {
            Self::Bingo => true,
            Self::Sudoku => false,
        }
    }
}

/// A game with the options that shape its content. Each edition is a batch of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Bingo(Deal),
    Sudoku(Recipe),
}

impl Edition {
    pub fn game(self) -> Game {
        match self {
            Self::Bingo(_) => Game::Bingo,
            Self::Sudoku(_) => Game::Sudoku,
        }
    }

    pub fn kind(self) -> SeedKind {
        match self {
            Self::Bingo(deal) => deal.kind(),
            Self::Sudoku(recipe) => recipe.kind(),
        }
    }

    /// What a language has among its titles, for pages that are given none.
    pub fn title(self) -> &'static str {
        match self {
            Self::Bingo(_) => self.game().name(),
            Self::Sudoku(recipe) => recipe.variant().title(),
        }
    }

    pub fn batch_key(self, seed: &RunSeed) -> BatchKey {
        match self {
            Self::Bingo(deal) => deal.batch_key(seed),
            Self::Sudoku(recipe) => seed.key(recipe.kind()),
        }
    }

    /// The shape of its cards, if it has any. Each card is a *ticket*, with a serial and a row in the seed list of its own.
    pub fn card_shape(self) -> Option<CardShape> {
        self.deal().map(Deal::shape)
    }

    /// What one row of its seed list stands for.
    pub fn row_noun(self) -> &'static str {
        self.card_shape().map_or(self.game().noun(), CardShape::noun)
    }

    /// What one of its items is called.
    pub fn noun(self) -> &'static str {
        if self.rows_an_item() == 1 { self.row_noun() } else { self.game().noun() }
    }

    /// The rows that an item takes in the seed list.
    pub fn rows_an_item(self) -> usize {
        self.card_shape().map_or(1, |shape| shape.cards_a_sheet.into())
    }

    /// What the serial of each row adds to that of its item.
    pub fn suffixes(self) -> impl Iterator<Item = Option<u8>> {
        (1..=self.rows_an_item() as u8).map(move |number| self.card_shape()?.suffix(number))
    }

    /// What tells it from the other batches of a run, if a run can have several.
    pub fn detail(self) -> Option<String> {
        match self {
            Self::Bingo(_) => None,
            Self::Sudoku(recipe) => Some(recipe.describe()),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Bingo(Deal::Ninety(_)) => self.game().name().into(),
            Self::Bingo(deal) => deal.describe(),
            Self::Sudoku(recipe) => recipe.describe(),
        }
    }

    /// The highest number that a batch may reach.
    pub fn last_number(self) -> u32 {
        match self {
            Self::Bingo(deal) => deal.last_number(),
            Self::Sudoku(recipe) => recipe.last_number(),
        }
    }

    /// Whether chance alone would let repeats through, so that earlier items must be replayed.
    pub fn can_repeat(self) -> bool {
        match self {
            Self::Bingo(_) => true,
            Self::Sudoku(recipe) => recipe.can_repeat(),
        }
    }

    /// How many to make between reports of progress.
    pub fn items_at_a_time(self) -> u32 {
        match self {
            Self::Bingo(_) => 1024,
            Self::Sudoku(recipe) if recipe.is_slow() => 32,
            Self::Sudoku(_) => 512,
        }
    }

    /// What `seed` makes, unless that is not what the edition asks for.
    pub fn candidate(self, seed: PrintedSeed) -> Option<Content> {
        match self {
            Self::Bingo(deal) => Some(Content::Sheet(deal.sheet(seed))),
            Self::Sudoku(recipe) => Puzzle::candidate(seed, recipe).map(|own| Content::Puzzle(own.into())),
        }
    }

    pub fn deal(self) -> Option<Deal> {
        match self {
            Self::Bingo(deal) => Some(deal),
            Self::Sudoku(_) => None,
        }
    }

    pub fn recipe(self) -> Option<Recipe> {
        match self {
            Self::Bingo(_) => None,
            Self::Sudoku(recipe) => Some(recipe),
        }
    }
}

/// What a printed seed stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Sheet(CardSheet),
    /// It is shared, or each sheet of a run would take the room of a 16x16.
    Puzzle(Arc<Puzzle>),
}

impl Content {
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        match seed.kind().game {
            bingo::SEED_LETTER | bingo::DECK_SEED_LETTER => Ok(Self::Sheet(Deal::of_seed(seed)?.sheet(seed))),
            sudoku::SEED_LETTER | sudoku::GENERAL_SEED_LETTER => {
                Puzzle::from_seed(seed).map(|own| Self::Puzzle(own.into()))
            }
            _unknown_letter => Err(seed.unknown()),
        }
    }

    /// The edition whose pages suit this.
    pub fn edition(&self) -> Edition {
        match self {
            Self::Sheet(sheet) => Edition::Bingo(sheet.deal()),
            Self::Puzzle(puzzle) => {
                Edition::Sudoku(Recipe::unchecked(puzzle.givens().kind(), puzzle.level()))
            }
        }
    }

    /// The key of row `index`, to compare with those of other content.
    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        match self {
            Self::Sheet(sheet) => sheet.repeat_key(index),
            Self::Puzzle(puzzle) => puzzle.givens().repeat_key(),
        }
    }

    pub fn sheet(&self) -> Option<&CardSheet> {
        match self {
            Self::Sheet(sheet) => Some(sheet),
            Self::Puzzle(_) => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Sheet(_) => None,
            Self::Puzzle(puzzle) => Some(puzzle),
        }
    }
}
