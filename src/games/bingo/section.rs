//! The `[bingo]` table of a run record.

use serde::{Deserialize, Serialize};

use super::{Columns, Deal};
use crate::Result;
use crate::games::{Part, Variant};
use crate::input::Word;
use crate::seed::Books;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "struct Bingo")]
pub struct BingoSection {
    start: u32,
    count: u32,
    columns: String,
    book_size: Option<u32>,
    games: u32,
}

impl BingoSection {
    pub fn new(&Part { start, count, .. }: &Part, deal: Deal, books: Books) -> Self {
        Self {
            start,
            count,
            columns: deal.columns.word().into(),
            book_size: books.size(),
            games: books.games(),
        }
    }

    pub fn part(&self) -> Result<Part> {
        let deal = Deal { columns: Columns::from_word(&self.columns)? };
        Ok(Part { variant: Variant::Bingo(deal), start: self.start, count: self.count })
    }

    pub fn books(&self) -> Result<Books> {
        Books::new(self.book_size, self.games)
    }
}
