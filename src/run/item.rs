//! One sheet or puzzle, with what is printed around it.

use crate::Result;
use crate::games::bingo::{self, Sheet};
use crate::games::sudoku::{self, Puzzle};
use crate::seed::{Books, Placing, PrintedSeed, Serial};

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Sheet(Sheet),
    Puzzle(Puzzle),
}

impl Content {
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        match seed.kind().game {
            bingo::SEED_LETTER => Sheet::from_seed(seed).map(Self::Sheet),
            sudoku::SEED_LETTER => Puzzle::from_seed(seed).map(Self::Puzzle),
            _ => Err(seed.unknown()),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Sheet(_) => Game::Bingo,
            Self::Puzzle(_) => Game::Sudoku,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// `None` outside a run: a seed does not tell its serial.
    pub serial: Option<Serial>,
    /// `None` for a puzzle that a user brought.
    pub seed: Option<PrintedSeed>,
    pub placing: Placing,
    pub content: Content,
}

impl Item {
    /// An item that belongs to no run.
    pub fn loose(seed: Option<PrintedSeed>, content: Content) -> Self {
        Self { serial: None, seed, placing: Books::NONE.place(1), content }
    }

    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        Ok(Self::loose(Some(seed), Content::from_seed(seed)?))
    }

    /// The serial of one of a sheet's tickets, or its bare number if the sheet has none.
    pub fn ticket_name(&self, ticket: u8) -> String {
        self.serial.map_or_else(|| ticket.to_string(), |serial| serial.ticket(ticket).to_string())
    }
}
