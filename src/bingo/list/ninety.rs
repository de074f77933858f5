//! The rows of 90-ball tickets.

use serde::ser::SerializeMap;

use super::{placing, write_number};
use crate::bingo::{CardShape, CardSheet, Deal};
use crate::english::quoted;
use crate::input::{is_blank, limits};
use crate::seed::{Placing, RepeatKey};
use crate::{Error, Result};

const SHAPE: CardShape = CardShape::NINETY;
const NUMBERS: usize = SHAPE.numbers();
const ROW_NAMES: [&str; SHAPE.rows as usize] = ["top", "middle", "bottom"];

/// The numbers of each ticket, in reading order.
#[derive(Clone, Debug, Default)]
pub struct ListedSheet([[u8; NUMBERS]; limits::CARDS_A_SHEET]);

impl ListedSheet {
    pub const COLUMNS: [&str; 5] = ["book", "game", ROW_NAMES[0], ROW_NAMES[1], ROW_NAMES[2]];

    pub fn of(sheet: &CardSheet) -> Self {
        let mut listed = Self::default();
        for (numbers, card) in listed.0.iter_mut().zip(sheet.cards()) {
            numbers.copy_from_slice(&card.places()[..NUMBERS]);
        }
        listed
    }

    /// A sheet that has only the ticket at `index`.
    pub fn read_row<'a>(index: usize, cell: impl Fn(usize) -> &'a str) -> Result<(Placing, Self)> {
        let placing = placing::read(cell(0), cell(1))?;
        let mut sheet = Self::default();
        for (row, numbers) in sheet.0[index].chunks_mut(SHAPE.numbers_a_row()).enumerate() {
            let (name, text) = (ROW_NAMES[row], cell(2 + row));
            // Blanks from outside ASCII are rare, and looking for them is slow.
            if !read_numbers(text, numbers) && !read_numbers(&text.replace(is_blank, " "), numbers) {
                let (text, most) = (quoted(text), SHAPE.balls);
                return Err(Error::input(format!("{name} is {text}, not five numbers up to {most}")));
            }
        }
        Ok((placing, sheet))
    }

    pub fn numbers(&self, index: usize) -> &[u8; NUMBERS] {
        &self.0[index]
    }

    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        Deal::default().repeat_key(&self.0[index])
    }

    pub fn take_row(&mut self, other: &Self, index: usize) {
        self.0[index] = other.0[index];
    }

    pub fn write_csv(&self, index: usize, placing: Placing, out: &mut Vec<u8>) {
        placing::write_csv(placing, out);
        for row in self.0[index].chunks(SHAPE.numbers_a_row()) {
            for (place, &number) in row.iter().enumerate() {
                write_number(if place == 0 { b',' } else { b' ' }, number, out);
            }
        }
    }

    pub fn write_json<M: SerializeMap>(
        &self,
        index: usize,
        placing: Placing,
        out: &mut M,
    ) -> Result<(), M::Error> {
        placing::write_json(placing, out)?;
        for (name, row) in ROW_NAMES.iter().zip(self.0[index].chunks(SHAPE.numbers_a_row())) {
            out.serialize_entry(name, row)?;
        }
        Ok(())
    }
}

/// Fills `row`, and says whether `text` holds just so many numbers.
fn read_numbers(text: &str, row: &mut [u8]) -> bool {
    let mut rest = text.as_bytes();
    for number in row {
        (*number, rest) = match rest.trim_ascii_start() {
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', rest @ ..] => (10 * (tens - b'0') + (ones - b'0'), rest),
            [ones @ b'0'..=b'9', rest @ ..] => (ones - b'0', rest),
            _ => return false,
        };
        if !(1..=SHAPE.balls).contains(number) || rest.first().is_some_and(u8::is_ascii_digit) {
            return false;
        }
    }
    rest.trim_ascii_start().is_empty()
}

#[test]
fn a_row_is_five_numbers_with_any_blanks_between() {
    let read = |top| ListedSheet::read_row(0, |at| ["", "1", top, "1 2 3 4 5", "1 2 3 4 5"][at]).ok();
    for top in ["7 18 29 40 90", " 07  18\t29 40 90 ", "7\u{a0}18\u{200b}29 40 90"] {
        assert_eq!(read(top).unwrap().1.numbers(0)[..5], [7, 18, 29, 40, 90], "{top}");
    }
    for top in [
        "7 18 29 40",
        "7 18 29 40 90 1",
        "7 1829 40 90",
        "7 18 29 40 91",
        "0 18 29 40 90",
        "7,18,29,40,90",
        "7 18 29 40 90x",
    ] {
        assert!(read(top).is_none(), "{top}");
    }
}
