//! Books and games. Both follow from a sheet's number alone.

use serde::Serialize;

use super::{Serial, Span};
use crate::input::limits;
use crate::{Error, Result};

/// How consecutive sheets are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Books {
    size: Option<u32>,
    games: u32,
}

/// The book, if any, and the game that a sheet belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placing {
    pub book: Option<u32>,
    pub game: u32,
}

impl Books {
    /// Loose sheets, all for one game.
    pub const NONE: Self = Self { size: None, games: 1 };

    /// With several games, a book holds one sheet of each unless `size` says otherwise.
    pub fn new(size: Option<u32>, games: u32) -> Result<Self> {
        if !(1..=limits::GAMES).contains(&games) {
            let message = format!("{games} games is outside the limit of 1 to {}", limits::GAMES);
            return Err(Error::limit(message)
                .advising("change <--games|the number of games>")
                .about("games"));
        }
        let size = size.or((games > 1).then_some(games));
        match size {
            Some(size) if !(1..=limits::ITEM_NUMBER).contains(&size) => {
                Err(Error::limit(format!("a book of {size} sheets is outside 1 to 1,000,000"))
                    .advising("change <book-size>")
                    .about("book-size"))
            }
            Some(size) if !size.is_multiple_of(games) => {
                Err(Error::input(format!("a book of {size} sheets does not divide into {games} games"))
                    .advising(format!(
                        "try <--book-size |>{}<| sheets in a book>",
                        size.next_multiple_of(games)
                    ))
                    .about("book-size"))
            }
            _ => Ok(Self { size, games }),
        }
    }

    pub fn size(self) -> Option<u32> {
        self.size
    }

    pub fn games(self) -> u32 {
        self.games
    }

    pub fn place(self, sheet: u32) -> Placing {
        Placing { book: self.size.map(|size| (sheet - 1) / size + 1), game: (sheet - 1) % self.games + 1 }
    }

    /// The book that `sheet` is in, as a number of its batch.
    pub fn book_of(self, sheet: Serial) -> Option<Serial> {
        Some(Serial { number: self.place(sheet.number).book?, ..sheet })
    }

    /// The first and the last book of these `sheets`, if there are books.
    pub fn ends_of(self, sheets: Span) -> Option<(u32, u32)> {
        self.place(sheets.first).book.zip(self.place(sheets.last).book)
    }

    /// The turn of `game` in the list of colours. A game that is alone has none, and takes the accent.
    pub fn turn(self, game: u32) -> Option<u32> {
        (self.games > 1).then_some(game)
    }

    /// The first sheet from `sheet` onwards at which a run may start.
    pub fn next_start(self, sheet: u32) -> u32 {
        (sheet - 1).next_multiple_of(self.size.unwrap_or(1)) + 1
    }
}

impl Placing {
    /// Of an item that is in no book.
    pub const LOOSE: Self = Self { book: None, game: 1 };

    /// "Book 3, game 2"; `None` for a loose sheet.
    pub fn caption(self) -> Option<String> {
        self.book.map(|book| format!("Book {book}, game {}", self.game))
    }
}
