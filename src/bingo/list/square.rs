//! The rows of square cards. Words and pictures stand there by number, beside the hash of their deck.

use serde::Serialize;
use serde::ser::SerializeMap;

use super::{placing, write_number};
use crate::bingo::card::{CardCells, FREE};
use crate::bingo::{Card, CardShape, CardSheet, Deal};
use crate::english::quoted;
use crate::input::{is_blank, whole_number};
use crate::seed::{Placing, PrintedSeed, RepeatKey};
use crate::{Error, Result};

/// A sheet whose cards need not keep the rules of its deal.
#[derive(Clone, Debug)]
pub struct ListedCards(CardSheet);

#[derive(Serialize)]
#[serde(untagged)]
enum JsonCell {
    Number(u8),
    Free(&'static str),
}

impl ListedCards {
    pub const COLUMNS: [&str; 3] = ["book", "game", "card"];
    pub const DECK_COLUMNS: [&str; 4] = ["book", "game", "card", "items"];

    pub fn of(sheet: &CardSheet) -> Self {
        Self(*sheet)
    }

    /// A sheet that has only the card whose serial ends in `suffix`. The `seed` tells its shape.
    pub fn read_row<'a>(
        seed: PrintedSeed,
        suffix: Option<u8>,
        has_items: bool,
        cell: impl Fn(usize) -> &'a str,
    ) -> Result<(Placing, Self)> {
        let Deal::Square(mut deal) = Deal::of_seed(seed)? else {
            return Err(Error::input(format!("{seed} is a seed of 90-ball bingo, which has other columns")));
        };
        let (shape, number) = (deal.shape(), suffix.unwrap_or(1));
        if number > shape.cards_a_sheet || shape.suffix(number) != suffix {
            return Err(Error::input(format!("the sheet of {seed} has no card with this serial")));
        }
        if Deal::Square(deal).balls().is_none() {
            let items =
                has_items.then(|| cell(3)).ok_or_else(|| Error::input("the column items is missing"))?;
            deal = deal.with_hash(Some(items.parse()?));
        }
        let mut sheet = CardSheet { deal: Deal::Square(deal), cards: Default::default(), left_out: 0 };
        sheet.cards[usize::from(number) - 1] = read_card(cell(2), shape).ok_or_else(|| {
            let CardShape { rows, balls, .. } = shape;
            Error::input(format!(
                "card is {}, not {rows} rows of {rows} numbers up to {balls}",
                quoted(cell(2))
            ))
        })?;
        Ok((placing::read(cell(0), cell(1))?, Self(sheet)))
    }

    pub fn deal(&self) -> Deal {
        self.0.deal
    }

    pub fn card(&self, index: usize) -> Card {
        Card::new(self.deal().shape(), self.0.cards[index])
    }

    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        self.0.repeat_key(index)
    }

    pub fn take_row(&mut self, other: &Self, index: usize) {
        self.0.cards[index] = other.0.cards[index];
    }

    pub fn write_csv(&self, index: usize, placing: Placing, out: &mut Vec<u8>) {
        placing::write_csv(placing, out);
        for (row, cells) in self.card(index).rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let separator = match (row, column) {
                    (0, 0) => b',',
                    (_, 0) => b'/',
                    _ => b' ',
                };
                match cell {
                    0 => out.extend([separator].iter().chain(FREE.as_bytes())),
                    _ => write_number(separator, cell, out),
                }
            }
        }
        if self.deal().balls().is_none() {
            out.push(b',');
            out.extend(self.deal().deck_hash().iter().flat_map(|hash| hash.to_string().into_bytes()));
        }
    }

    pub fn write_json<M: SerializeMap>(
        &self,
        index: usize,
        placing: Placing,
        out: &mut M,
    ) -> Result<(), M::Error> {
        placing::write_json(placing, out)?;
        let cell = |&cell: &u8| if cell == 0 { JsonCell::Free(FREE) } else { JsonCell::Number(cell) };
        let rows: Vec<Vec<JsonCell>> =
            self.card(index).rows().map(|row| row.iter().map(cell).collect()).collect();
        out.serialize_entry("card", &rows)?;
        match self.deal().balls() {
            Some(_) => Ok(()),
            None => out.serialize_entry("items", &self.deal().deck_hash()),
        }
    }
}

fn read_card(text: &str, shape: CardShape) -> Option<CardCells> {
    let (mut cells, side) = (CardCells::default(), usize::from(shape.rows));
    let cell = |word: &str| match whole_number(word) {
        Some(number) => u8::try_from(number).ok().filter(|number| (1..=shape.balls).contains(number)),
        None => word.eq_ignore_ascii_case(FREE).then_some(0),
    };
    let mut rows = text.split('/');
    for row in cells.chunks_mut(side).take(side) {
        let mut words = rows.next()?.split(is_blank).filter(|word| !word.is_empty());
        for own in row {
            *own = cell(words.next()?)?;
        }
        words.next().is_none().then_some(())?;
    }
    rows.next().is_none().then_some(cells)
}
