//! The columns `book` and `game`.

use serde::ser::SerializeMap;

use crate::english::quoted;
use crate::input::{is_blank, whole_number, without_decimals};
use crate::seed::Placing;
use crate::{Error, Result};

pub fn read(book: &str, game: &str) -> Result<Placing> {
    let book = (!book.is_empty()).then(|| counter("book", book)).transpose()?;
    Ok(Placing { book, game: counter("game", game)? })
}

pub fn write_csv(placing: Placing, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    if let Some(book) = placing.book {
        out.extend_from_slice(digits.format(book).as_bytes());
    }
    out.push(b',');
    out.extend_from_slice(digits.format(placing.game).as_bytes());
}

pub fn write_json<M: SerializeMap>(placing: Placing, out: &mut M) -> Result<(), M::Error> {
    out.serialize_entry("book", &placing.book)?;
    out.serialize_entry("game", &placing.game)
}

/// A number to which a spreadsheet may have added ".00" or a thousands separator.
fn counter(name: &str, text: &str) -> Result<u32> {
    let reformatted = || {
        let (whole, is_mark) =
            (without_decimals(text), |c: char| matches!(c, '.' | ',' | '\'') || is_blank(c));
        let in_threes = whole.split(is_mark).skip(1).all(|group| group.len() == 3);
        whole_number(&whole.replace(is_mark, "")).filter(|_| in_threes)
    };
    let number = whole_number(text).or_else(reformatted).filter(|&number| number > 0);
    number.ok_or_else(|| Error::input(format!("{name} is {}, not a whole number", quoted(text))))
}
