//! The `[bingo]` table of a run record.

use serde::{Deserialize, Serialize};

use crate::bingo::{Balls, Columns, Deal, DeckCounts, DeckHash, SquareDeal};
use crate::input::Keyword;
use crate::print::{Edition, Part};
use crate::seed::Books;
use crate::{Error, Result};

/// It has `columns` for 90 balls, `balls` for any other number, or else the keys of a deck.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "struct Bingo")]
pub struct BingoSection {
    start: u32,
    count: u32,
    columns: Option<String>,
    balls: Option<u32>,
    grid: Option<u32>,
    free: Option<bool>,
    items: Option<DeckHash>,
    sheet_size: Option<u32>,
    book_size: Option<u32>,
    games: u32,
    counts: Option<DeckCounts>,
}

impl BingoSection {
    pub fn new(&Part { start, count, .. }: &Part, deal: Deal, books: Books) -> Self {
        let (shape, counts) = (deal.shape(), deal.deck_counts());
        let common = Self { start, count, book_size: books.size(), games: books.games(), ..Self::default() };
        match deal {
            Deal::Ninety(columns) => Self { columns: Some(columns.word().into()), ..common },
            Deal::Square(_) => Self {
                balls: deal.balls().map(|balls| balls.count().into()),
                grid: counts.map(|_| shape.rows.into()),
                free: counts.map(|_| shape.free_cell.is_some()),
                items: deal.deck_hash(),
                sheet_size: Some(shape.cards_a_sheet.into()),
                counts,
                ..common
            },
        }
    }

    pub fn part(&self) -> Result<Part> {
        let sheet_size = self.sheet_size.unwrap_or(1);
        let deal = match (&self.columns, self.balls, self.counts, self.items) {
            (Some(columns), None, None, None) => Some(Deal::Ninety(Columns::from_word(columns)?)),
            (None, Some(balls), None, None) => {
                SquareDeal::of_balls(Balls::from_word(&balls.to_string())?, sheet_size)?.map(Deal::Square)
            }
            (None, None, Some(counts), hash @ Some(_)) => {
                Some(Deal::Square(SquareDeal::of_deck(counts, hash, self.grid, self.free, sheet_size)?))
            }
            _ => None,
        };
        let deal = deal.ok_or_else(|| {
            Error::input("[bingo] needs just one of columns, balls, or counts with items")
                .with_hint("use a copy of the record that has not been edited")
        })?;
        Ok(Part { edition: Edition::Bingo(deal), start: self.start, count: self.count })
    }

    pub fn books(&self) -> Result<Books> {
        Books::new(self.book_size, self.games)
    }
}
