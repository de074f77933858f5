//! One sheet or puzzle with what is printed around it, and a stretch of them.

use crate::Result;
use crate::print::{Content, Edition, Game};
use crate::seed::{Placing, PrintedSeed, Serial, TypedSerial};

#[derive(Clone, Debug, PartialEq)]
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
        Self { serial: None, seed, placing: Placing::LOOSE, content }
    }

    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        Ok(Self::loose(Some(seed), Content::from_seed(seed)?))
    }

    pub fn edition(&self) -> Edition {
        self.content.edition()
    }

    pub fn game(&self) -> Game {
        self.edition().game()
    }

    /// How many rows it has in a seed list: one for a puzzle, or for each ticket that is printed.
    pub fn rows(&self) -> usize {
        self.content.sheet().map_or(1, |sheet| sheet.cards().count())
    }

    /// Takes so many `tickets` off the end of a sheet, which must have more.
    pub fn leave_out(&mut self, tickets: u8) {
        if let Content::Sheet(sheet) = &mut self.content {
            sheet.left_out = tickets;
        }
    }

    /// `None` outside a run, or in a game without tickets.
    pub fn ticket_serial(&self, ticket: u8) -> Option<TypedSerial> {
        Some(self.content.sheet()?.deal().shape().serial(self.serial?, ticket))
    }
}

/// Consecutive numbers of one batch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub edition: Edition,
    pub start: u32,
    pub count: u32,
}
