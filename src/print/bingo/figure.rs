//! Cards as the text formats draw them.

use crate::bingo::{Card, CardSheet, Deal, Deck, FREE};
use crate::english::harmless;
use crate::paper::export::text::{Figure, GridWords, NumberGrid};
use crate::print::Item;

pub fn figures(item: &Item, sheet: &CardSheet, deck: Option<&Deck>) -> Vec<Figure> {
    let figure = |(number, card): (u8, Card)| Figure {
        name: Some(
            item.ticket_serial(number).map_or_else(|| number.to_string(), |serial| serial.to_string()),
        ),
        detail: item.placing.caption(),
        notes: item.seed.map_or(Vec::new(), |seed| vec![seed.to_string()]),
        rules: None,
        grid: card.grid(sheet.deal(), deck),
    };
    (1..).zip(sheet.cards()).map(figure).collect()
}

impl Card {
    /// Without its `deck`, a card of words or pictures shows their numbers.
    pub fn grid(&self, deal: Deal, deck: Option<&Deck>) -> NumberGrid {
        let (rows, columns) = (self.shape().rows.into(), self.shape().columns.into());
        let digits = self.shape().balls.ilog10() as usize + 1;
        let word = |&cell: &u8| match (cell, deck) {
            (0, _) => harmless(deck.and_then(|deck| deck.free.as_deref()).unwrap_or(FREE)),
            (_, Some(deck)) => harmless(deck.name(cell)),
            (_, None) => cell.to_string(),
        };
        let headings = match (deal.balls(), deck) {
            (Some(balls), _) => balls.column_names().iter().map(|&name| name.into()).collect(),
            (None, deck) => {
                deck.iter().flat_map(|deck| &deck.columns).map(|own| harmless(&own.heading)).collect()
            }
        };
        let words = self.shape().is_square().then(|| GridWords {
            headings,
            cells: self.cells().iter().map(word).collect(),
            zero: FREE,
        });
        NumberGrid {
            columns,
            box_height: rows,
            box_width: columns,
            digits,
            cells: self.cells().into(),
            words,
            parts: None,
        }
    }
}
