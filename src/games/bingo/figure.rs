//! Tickets as the text formats draw them.

use super::{Card, CardSheet};
use crate::export::text::{Figure, NumberGrid};
use crate::games::Item;

pub fn figures(item: &Item, sheet: &CardSheet) -> Vec<Figure> {
    let figure = |(number, card): (u8, Card)| Figure {
        name: Some(item.ticket_name(number)),
        detail: item.placing.caption(),
        notes: item.seed.map_or(Vec::new(), |seed| vec![seed.to_string()]),
        grid: card.grid(),
    };
    (1..).zip(sheet.cards()).map(figure).collect()
}

impl Card {
    pub fn grid(&self) -> NumberGrid {
        let (rows, columns) = (self.shape().rows.into(), self.shape().columns.into());
        let digits = self.shape().balls.ilog10() as usize + 1;
        NumberGrid { columns, box_height: rows, box_width: columns, digits, cells: self.cells().into() }
    }
}
