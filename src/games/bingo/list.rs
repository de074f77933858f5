//! The columns that a seed list has for 90-ball tickets.
//!
//! The bytes of a CSV line are what the fingerprint is taken over: they may never change.

use std::borrow::Cow;

use serde::ser::SerializeMap;

use super::shape::MOST_NUMBERS;
use super::{CardShape, CardSheet};
use crate::english::quoted;
use crate::input::{is_blank, limits, whole_number};
use crate::seed::Placing;
use crate::{Error, Result};

const SHAPE: CardShape = CardShape::NINETY;
const ROW_NAMES: [&str; SHAPE.rows as usize] = ["top", "middle", "bottom"];

/// The numbers of each ticket, in reading order.
#[derive(Clone, Debug, Default)]
pub struct ListedSheet([[u8; MOST_NUMBERS]; limits::CARDS_A_SHEET]);

impl ListedSheet {
    pub const COLUMNS: [&str; 5] = ["book", "game", ROW_NAMES[0], ROW_NAMES[1], ROW_NAMES[2]];

    pub fn of(sheet: &CardSheet) -> Self {
        let mut listed = Self::default();
        for (numbers, card) in listed.0.iter_mut().zip(sheet.cards()) {
            numbers.copy_from_slice(&card.places()[..MOST_NUMBERS]);
        }
        listed
    }

    /// A sheet that has only the ticket at `index`.
    pub fn read_row<'a>(index: usize, cell: impl Fn(usize) -> Cow<'a, str>) -> Result<(Placing, Self)> {
        let book = match &*cell(0) {
            "" => None,
            book => Some(counter("book", book)?),
        };
        let placing = Placing { book, game: counter("game", &cell(1))? };
        let mut sheet = Self::default();
        for (row, numbers) in sheet.0[index].chunks_mut(SHAPE.numbers_a_row()).enumerate() {
            read_numbers(ROW_NAMES[row], &cell(2 + row), numbers)?;
        }
        Ok((placing, sheet))
    }

    pub fn numbers(&self, index: usize) -> &[u8; MOST_NUMBERS] {
        &self.0[index]
    }

    pub fn take_row(&mut self, other: &Self, index: usize) {
        self.0[index] = other.0[index];
    }

    pub fn write_csv(&self, index: usize, placing: Placing, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        if let Some(book) = placing.book {
            out.extend_from_slice(digits.format(book).as_bytes());
        }
        out.push(b',');
        out.extend_from_slice(digits.format(placing.game).as_bytes());
        for row in self.0[index].chunks(SHAPE.numbers_a_row()) {
            for (place, number) in row.iter().enumerate() {
                let separator = if place == 0 { b',' } else { b' ' };
                match number / 10 {
                    0 => out.extend_from_slice(&[separator, b'0' + number]),
                    tens => out.extend_from_slice(&[separator, b'0' + tens, b'0' + number % 10]),
                }
            }
        }
    }

    pub fn write_json<M: SerializeMap>(
        &self,
        index: usize,
        placing: Placing,
        out: &mut M,
    ) -> Result<(), M::Error> {
        out.serialize_entry("book", &placing.book)?;
        out.serialize_entry("game", &placing.game)?;
        for (name, row) in ROW_NAMES.iter().zip(self.0[index].chunks(SHAPE.numbers_a_row())) {
            out.serialize_entry(name, row)?;
        }
        Ok(())
    }
}

/// A book or game number, to which a spreadsheet may have added ".00" or a thousands separator.
fn counter(name: &str, text: &str) -> Result<u32> {
    let reformatted = || {
        let is_mark = |c: char| matches!(c, '.' | ',' | '\'') || is_blank(c);
        let whole = match text.rsplit_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole,
            _ => text,
        };
        let in_threes = whole.split(is_mark).skip(1).all(|group| group.len() == 3);
        whole_number(&whole.replace(is_mark, "")).filter(|_| in_threes)
    };
    let number = whole_number(text).or_else(reformatted).filter(|&number| number > 0);
    number.ok_or_else(|| Error::input(format!("{name} is {}, not a whole number", quoted(text))))
}

/// Fills `row` from the cell called `name`, which must hold just so many numbers.
fn read_numbers(name: &str, text: &str, row: &mut [u8]) -> Result<()> {
    let spaced = if text.is_ascii() { Cow::Borrowed(text) } else { text.replace(is_blank, " ").into() };
    let mut words = spaced.as_bytes().split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    row.fill_with(|| match words.next() {
        Some(&[ones @ b'0'..=b'9']) => ones - b'0',
        Some(&[tens @ b'0'..=b'9', ones @ b'0'..=b'9']) => 10 * (tens - b'0') + (ones - b'0'),
        _ => 0,
    });
    if words.next().is_some() || !row.iter().all(|number| (1..=SHAPE.balls).contains(number)) {
        return Err(Error::input(format!(
            "{name} is {}, not five numbers up to {}",
            quoted(text),
            SHAPE.balls
        )));
    }
    Ok(())
}
