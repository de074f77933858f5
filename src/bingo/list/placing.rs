//! The columns `book` and `game`.

use serde::ser::SerializeMap;

use crate::english::quoted;
use crate::input::figure;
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

fn counter(name: &str, text: &str) -> Result<u32> {
    let number = figure(text).filter(|&number| number > 0);
    number.ok_or_else(|| Error::input(format!("{name} is {}, not a whole number", quoted(text))))
}
