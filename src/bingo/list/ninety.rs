//! The rows of 90-ball tickets.

use std::borrow::Cow;

use serde::ser::SerializeMap;

use super::placing;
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
            read_numbers(ROW_NAMES[row], cell(2 + row), numbers)?;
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
        placing::write_json(placing, out)?;
        for (name, row) in ROW_NAMES.iter().zip(self.0[index].chunks(SHAPE.numbers_a_row())) {
            out.serialize_entry(name, row)?;
        }
        Ok(())
    }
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
