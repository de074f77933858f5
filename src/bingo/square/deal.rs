//! Version 1 of the deal of square cards. Printed seeds freeze every draw here: see `docs/seeds.md`.

use super::{SquareDeal, Stock};
use crate::bingo::card::CardCells;
use crate::input::limits;
use crate::seed::Stream;

/// The numbers that fill one column, or the whole card.
#[derive(Clone, Copy)]
pub struct SquarePile {
    column: Option<u8>,
    first: u8,
    pub size: u8,
}

impl SquareDeal {
    pub(super) fn piles(self) -> impl Iterator<Item = SquarePile> {
        let (side, shape) = (self.side, self.shape());
        let mut sizes = [0; 5];
        let count = match self.stock {
            Stock::Balls(balls) => {
                sizes.fill(balls.count() / side);
                side
            }
            Stock::Deck(counts, _) => match counts.columns() {
                Some(columns) => {
                    sizes[..columns.len()].copy_from_slice(columns);
                    side
                }
                None => {
                    sizes[0] = shape.balls;
                    1
                }
            },
        };
        (0..count).map(move |at| {
            let column = (count > 1).then_some(at);
            let (first, size) = (1 + sizes[..at.into()].iter().sum::<u8>(), sizes[usize::from(at)]);
            SquarePile { column, first, size }
        })
    }

    /// How many of its numbers a card takes.
    pub(super) fn dealt(self, pile: SquarePile) -> u8 {
        self.cells_in(pile.column).count() as u8
    }

    /// Those of a `column` or of the whole card, in reading order, but for the free one.
    fn cells_in(self, column: Option<u8>) -> impl Iterator<Item = usize> {
        let (first, step) = column.map_or((0, 1), |column| (column, self.side));
        let cells = usize::from(self.side * self.side);
        (first.into()..cells).step_by(step.into()).filter(move |&cell| !(self.has_free && cell == cells / 2))
    }

    /// Each card takes from whole piles, so every valid card is as likely as any other.
    pub fn deal_cards(self, stream: &mut Stream) -> [CardCells; limits::CARDS_A_SHEET] {
        let mut cards = [CardCells::default(); limits::CARDS_A_SHEET];
        for card in &mut cards[..self.sheet_size.into()] {
            let mut numbers: [u8; limits::DECK_ITEMS + 1] = std::array::from_fn(|number| number as u8);
            for pile in self.piles() {
                let numbers = &mut numbers[pile.first.into()..][..pile.size.into()];
                for (taken, cell) in self.cells_in(pile.column).enumerate() {
                    numbers.swap(taken, taken + stream.below(numbers.len() - taken));
                    card[cell] = numbers[taken];
                }
            }
        }
        cards
    }
}
