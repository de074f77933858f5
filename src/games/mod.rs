//! The games. Each has a folder with its rules, list columns, record section, repeat key, figures
//! and pages.
//!
//! Only this file and `listed.rs` list them. Every match is without a wildcard, so that the
//! compiler names each thing that a new game must supply.

pub mod bingo;
mod item;
mod listed;
mod outline;
mod plan;
pub mod sudoku;

pub use item::{Item, Part};
pub use listed::{ListForm, Listed};
pub use outline::{Extract, Group, Outline, Volume};
pub use plan::{Earlier, Origin, Plan};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::export::text::Figure;
use crate::layout::{Document, Look, Pieces};
use crate::page::Extent;
use crate::seed::{BatchKey, Books, PrintedSeed, RunSeed, SeedKind};
use crate::{Error, Result};
use bingo::{BingoRequest, BingoSection, CardShape, CardSheet, Deal, Deck};
use sudoku::{Puzzle, Recipe, SudokuRequest, SudokuSection};

/// Equal for two tickets or puzzles exactly when one batch may not hold both.
pub type RepeatKey = u128;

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

    /// Plans the pages of `outline`.
    pub fn document(self, outline: &Outline, look: &Look, volume: Volume) -> Result<Document<Item>> {
        match self {
            Self::Bingo => {
                Document::new(look, bingo::is_wide(outline, look), |area| bingo::design(outline, look, area))
            }
            Self::Sudoku => sudoku::document(outline, look, volume),
        }
    }

    /// Plans a cropped file for each guest, ticket or puzzle of `outline`, none larger than `area`.
    pub fn pieces(self, outline: &Outline, look: &Look, area: Extent) -> Result<Pieces<Item>> {
        match self {
            Self::Bingo => bingo::pieces(outline, look, area),
            Self::Sudoku => sudoku::pieces(outline, look, area),
        }
    }
}

/// What a new run is to hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ContentRequest {
    Bingo(BingoRequest),
    Sudoku(SudokuRequest),
}

impl ContentRequest {
    /// For `count` items of one batch.
    pub fn of(edition: Edition, count: u32) -> Self {
        match edition {
            Edition::Bingo(deal) => Self::Bingo(BingoRequest::new(deal, count)),
            Edition::Sudoku(recipe) => Self::Sudoku(SudokuRequest::new(recipe, count)),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Bingo(_) => Game::Bingo,
            Self::Sudoku(_) => Game::Sudoku,
        }
    }

    pub fn plan(&self, origin: &Origin) -> Result<Plan> {
        match self {
            Self::Bingo(request) => request.plan(origin),
            Self::Sudoku(request) => request.plan(origin),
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
            Self::Bingo(_) => 4096,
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
            Self::Puzzle(puzzle) => Edition::Sudoku(Recipe::like(puzzle)),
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

impl Item {
    /// What to draw in text: a figure for each row of the seed list.
    pub fn figures(&self, deck: Option<&Deck>) -> Vec<Figure> {
        match &self.content {
            Content::Sheet(sheet) => bingo::figures(self, sheet, deck),
            Content::Puzzle(puzzle) => vec![sudoku::puzzle_figure(self, puzzle)],
        }
    }

    /// `None` in a game that has no solutions.
    pub fn solution_figure(&self) -> Option<Figure> {
        match &self.content {
            Content::Sheet(_) => None,
            Content::Puzzle(puzzle) => Some(sudoku::solution_figure(self, puzzle)),
        }
    }

    /// Whether there is anything left to solve.
    pub fn is_unsolved(&self) -> bool {
        match &self.content {
            Content::Sheet(_) => false,
            Content::Puzzle(puzzle) => puzzle.level().is_some(),
        }
    }
}

/// A run as its record holds it. Just one of the sections is filled.
#[derive(Default)]
pub struct RecordSections {
    pub bingo: Option<BingoSection>,
    pub sudoku: Vec<SudokuSection>,
}

impl RecordSections {
    pub fn new(parts: &[Part], books: Books) -> Self {
        let mut sections = Self::default();
        for part in parts {
            match part.edition {
                Edition::Bingo(deal) => sections.bingo = Some(BingoSection::new(part, deal, books)),
                Edition::Sudoku(recipe) => sections.sudoku.push(SudokuSection::new(part, recipe)),
            }
        }
        sections
    }

    pub fn read(self) -> Result<(Vec<Part>, Books)> {
        let Self { bingo, sudoku } = self;
        match (bingo, &sudoku[..]) {
            (Some(bingo), []) => Ok((vec![bingo.part()?], bingo.books()?)),
            (None, [_, ..]) => {
                Ok((sudoku.iter().map(SudokuSection::part).collect::<Result<_>>()?, Books::NONE))
            }
            (Some(_), [_, ..]) | (None, []) => {
                Err(Error::input("the record needs either [bingo] or [[sudoku]]"))
            }
        }
    }
}
