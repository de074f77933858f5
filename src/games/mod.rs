//! The games. Each has a folder with its rules, list columns, record section, repeat key, figures
//! and pages.
//!
//! This file is the one place that lists them. Every match here is without a wildcard, so that the
//! compiler names each thing that a new game must supply.

pub mod bingo;
mod item;
mod outline;
mod plan;
pub mod sudoku;

pub use item::{Item, Part};
pub use outline::{Extract, Group, Outline, Volume};
pub use plan::{Earlier, Origin, Plan};

use std::borrow::Cow;

use serde::ser::SerializeMap;

use serde::{Deserialize, Serialize};

use crate::export::text::Figure;
use crate::input::limits;
use crate::layout::{Design, Look, Pieces};
use crate::page::Extent;
use crate::seed::{Books, Placing, PrintedSeed, SeedKind};
use crate::{Error, Result};
use bingo::{BingoRequest, BingoSection, CardShape, CardSheet, Deal, ListedSheet};
use sudoku::{ListedPuzzle, Puzzle, Recipe, SudokuRequest, SudokuSection};

/// Equal for two tickets or puzzles exactly when one batch may not hold both.
pub type RepeatKey = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Bingo,
    Sudoku,
}

impl Game {
    /// The game of a seed list, by whether its header `has` a column.
    pub fn of_header(has: impl Fn(&str) -> bool) -> Self {
        if has("puzzle") || has("solution") { Self::Sudoku } else { Self::Bingo }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bingo => "bingo",
            Self::Sudoku => "sudoku",
        }
    }

    /// The heading of its pages: the template's, or else its name.
    pub fn title(self, look: &Look) -> String {
        match look.template.title.trim() {
            "" => look.language.titles.translate(self.name()),
            title => title.to_owned(),
        }
    }

    /// What one of its items is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Bingo => "sheet",
            Self::Sudoku => "puzzle",
        }
    }

    /// The shape of its cards, if it is played with calls and prizes. Each card is a *ticket*, with
    /// a serial and a row in the seed list of its own.
    pub fn card_shape(self) -> Option<CardShape> {
        match self {
            Self::Bingo => Some(CardShape::NINETY),
            Self::Sudoku => None,
        }
    }

    /// What one row of its seed list stands for.
    pub fn row_noun(self) -> &'static str {
        if self.card_shape().is_some() { "ticket" } else { self.noun() }
    }

    /// The rows that an item takes in the seed list.
    pub fn rows_an_item(self) -> usize {
        self.card_shape().map_or(1, |shape| shape.cards_a_sheet.into())
    }

    /// The ticket that each row of an item is for, if the game has tickets.
    pub fn tickets(self) -> impl Iterator<Item = Option<u8>> {
        (1..=self.rows_an_item() as u8).map(move |ticket| self.card_shape().map(|_| ticket))
    }

    /// The columns of its seed list between `seed` and `run`.
    pub fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Bingo => &ListedSheet::COLUMNS,
            Self::Sudoku => &ListedPuzzle::COLUMNS,
        }
    }

    /// Reads row `index` of an item, given the `cell` in each of [`Self::columns`].
    pub fn read_row<'a>(
        self,
        index: usize,
        cell: impl Fn(usize) -> Cow<'a, str>,
    ) -> Result<(Placing, Listed)> {
        Ok(match self {
            Self::Bingo => {
                let (placing, sheet) = ListedSheet::read_row(index, cell)?;
                (placing, Listed::Sheet(sheet))
            }
            Self::Sudoku => (Placing::LOOSE, Listed::Puzzle(Box::new(ListedPuzzle::read_row(cell)?))),
        })
    }

    /// Plans the pages of `outline`, for an `area` inside the margins.
    pub fn design(
        self,
        outline: &Outline,
        look: &Look,
        area: Extent,
        volume: Volume,
    ) -> Result<Design<Item>> {
        match self {
            Self::Bingo => bingo::design(outline, look, area),
            Self::Sudoku => sudoku::design(outline, look, area, volume),
        }
    }

    /// Whether its pages are better turned on their side.
    pub fn is_wide(self, look: &Look) -> bool {
        match self {
            Self::Bingo => bingo::is_wide(look),
            Self::Sudoku => false,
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
pub enum ContentRequest {
    Bingo(BingoRequest),
    Sudoku(SudokuRequest),
}

impl ContentRequest {
    /// For `count` items of one batch.
    pub fn of(variant: Variant, count: u32) -> Self {
        match variant {
            Variant::Bingo(deal) => Self::Bingo(BingoRequest::new(deal, count)),
            Variant::Sudoku(recipe) => Self::Sudoku(SudokuRequest::new(recipe, count)),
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

/// A game with the options that shape its content. Each variant is a batch of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Bingo(Deal),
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
            Self::Bingo(deal) => deal.kind(),
            Self::Sudoku(recipe) => recipe.kind(),
        }
    }

    /// What tells it from the other batches of a run, if a run can have several.
    pub fn detail(self) -> Option<String> {
        match self {
            Self::Bingo(_) => None,
            Self::Sudoku(recipe) => Some(recipe.describe()),
        }
    }

    pub fn describe(self) -> String {
        self.detail().unwrap_or_else(|| self.game().name().into())
    }

    /// The highest number that a batch may reach.
    pub fn last_number(self) -> u32 {
        match self {
            Self::Bingo(_) => limits::ITEM_NUMBER,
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
            Self::Sudoku(_) => 512,
        }
    }

    /// What `seed` makes, unless that is not what the variant asks for.
    pub fn candidate(self, seed: PrintedSeed) -> Option<Content> {
        match self {
            Self::Bingo(deal) => Some(Content::Sheet(deal.sheet(seed))),
            Self::Sudoku(recipe) => Puzzle::candidate(seed, recipe).map(Content::Puzzle),
        }
    }

    fn deal(self) -> Option<Deal> {
        match self {
            Self::Bingo(deal) => Some(deal),
            Self::Sudoku(_) => None,
        }
    }

    fn recipe(self) -> Option<Recipe> {
        match self {
            Self::Bingo(_) => None,
            Self::Sudoku(recipe) => Some(recipe),
        }
    }
}

/// What a printed seed stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Sheet(CardSheet),
    Puzzle(Puzzle),
}

impl Content {
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        match seed.kind().game {
            bingo::SEED_LETTER => CardSheet::from_seed(seed).map(Self::Sheet),
            sudoku::SEED_LETTER => Puzzle::from_seed(seed).map(Self::Puzzle),
            _unknown_letter => Err(seed.unknown()),
        }
    }

    /// The variant whose pages suit this.
    pub fn variant(&self) -> Variant {
        match self {
            Self::Sheet(sheet) => Variant::Bingo(sheet.deal()),
            Self::Puzzle(puzzle) => Variant::Sudoku(Recipe::like(puzzle)),
        }
    }

    pub fn listed(&self) -> Listed {
        match self {
            Self::Sheet(sheet) => Listed::Sheet(ListedSheet::of(sheet)),
            Self::Puzzle(puzzle) => Listed::Puzzle(Box::new(ListedPuzzle::of(puzzle))),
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

    fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Sheet(_) => None,
            Self::Puzzle(puzzle) => Some(puzzle),
        }
    }
}

impl Item {
    /// What to draw in text: a figure for each row of the seed list.
    pub fn figures(&self) -> Vec<Figure> {
        match &self.content {
            Content::Sheet(sheet) => bingo::figures(self, sheet),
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

/// What a seed list says of one item, which need not keep the game's rules. Rows are counted from 0.
#[derive(Clone, Debug)]
pub enum Listed {
    Sheet(ListedSheet),
    /// Boxed, or a million sheets would each take a puzzle's room.
    Puzzle(Box<ListedPuzzle>),
}

impl Listed {
    pub fn game(&self) -> Game {
        match self {
            Self::Sheet(_) => Game::Bingo,
            Self::Puzzle(_) => Game::Sudoku,
        }
    }

    /// Copies row `index` from `other`, and says whether that was a further row of such an item.
    pub fn take_row(&mut self, other: &Self, index: usize) -> bool {
        match (self, other) {
            (Self::Sheet(own), Self::Sheet(other)) => {
                own.take_row(other, index);
                true
            }
            (Self::Sheet(_) | Self::Puzzle(_), _) => false,
        }
    }

    pub fn has_same_row(&self, other: &Self, index: usize) -> bool {
        match (self, other) {
            (Self::Sheet(own), Self::Sheet(other)) => own.numbers(index) == other.numbers(index),
            (Self::Puzzle(own), Self::Puzzle(other)) => own == other,
            (Self::Sheet(_) | Self::Puzzle(_), _) => false,
        }
    }

    /// The key of row `index`, to compare with those of other listed rows.
    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        match self {
            Self::Sheet(sheet) => sheet.repeat_key(index),
            Self::Puzzle(puzzle) => puzzle.givens.repeat_key(),
        }
    }

    /// Appends the cells of [`Game::columns`], with commas between.
    pub fn write_csv(&self, index: usize, placing: Placing, out: &mut Vec<u8>) {
        match self {
            Self::Sheet(sheet) => sheet.write_csv(index, placing, out),
            Self::Puzzle(puzzle) => puzzle.write_csv(out),
        }
    }

    /// Adds a key for each of [`Game::columns`].
    pub fn write_json<M: SerializeMap>(
        &self,
        index: usize,
        placing: Placing,
        out: &mut M,
    ) -> Result<(), M::Error> {
        match self {
            Self::Sheet(sheet) => sheet.write_json(index, placing, out),
            Self::Puzzle(puzzle) => puzzle.write_json(out),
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
            match part.variant {
                Variant::Bingo(deal) => sections.bingo = Some(BingoSection::new(part, deal, books)),
                Variant::Sudoku(recipe) => sections.sudoku.push(SudokuSection::new(part, recipe)),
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
