//! Square cards: of 75, 80 or 30 balls, or of the words or pictures of a deck.

mod deal;
mod kind;

use super::{Balls, CardShape, DeckCounts, DeckHash};
use crate::english::counted;
use crate::input::limits;
use crate::{Error, Result};

/// The options that shape a sheet of square cards. One that exists can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquareDeal {
    stock: Stock,
    side: u8,
    has_free: bool,
    sheet_size: u8,
}

/// What the cells are filled from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stock {
    Balls(Balls),
    /// A printed seed tells the counts, but not the hash.
    Deck(DeckCounts, Option<DeckHash>),
}

impl SquareDeal {
    /// `None` for 90 balls.
    pub fn of_balls(balls: Balls, sheet_size: u32) -> Result<Option<Self>> {
        let side = match balls {
            Balls::Ninety => return Ok(None),
            Balls::SeventyFive => 5,
            Balls::Eighty => 4,
            Balls::Thirty => 3,
        };
        let sheet_size = checked_sheet_size(sheet_size)?;
        Ok(Some(Self { stock: Stock::Balls(balls), side, has_free: side == 5, sheet_size }))
    }

    /// By default the `side` is 5 or the deck's number of columns, and an odd one has a free centre.
    pub fn of_deck(
        counts: DeckCounts,
        hash: Option<DeckHash>,
        side: Option<u32>,
        has_free: Option<bool>,
        sheet_size: u32,
    ) -> Result<Self> {
        counts.check()?;
        let columns = counts.columns().map(|columns| columns.len() as u32);
        let side = side.or(columns).unwrap_or(5);
        if let Some(columns) = columns.filter(|&columns| columns != side) {
            return Err(Error::input(format!("the list has {columns} columns, and the grid has {side}"))
                .with_hint("leave the grid out, as it follows the columns"));
        }
        if !(3..=5).contains(&side) {
            return Err(Error::input(format!("a card cannot be {side} by {side}"))
                .with_hint("a card has 3, 4 or 5 columns"));
        }
        if has_free == Some(true) && side == 4 {
            return Err(Error::input("a card of 4 by 4 has no centre to be free")
                .with_hint("leave the free cell out, or use a grid of 3 or 5"));
        }
        let (stock, has_free) = (Stock::Deck(counts, hash), has_free.unwrap_or(side != 4));
        let deal = Self { stock, side: side as u8, has_free, sheet_size: checked_sheet_size(sheet_size)? };
        deal.check_enough(counts).map(|()| deal)
    }

    fn check_enough(self, counts: DeckCounts) -> Result<()> {
        let Some((at, pile)) = self.piles().enumerate().find(|&(_, pile)| pile.size < self.dealt(pile))
        else {
            return Ok(());
        };
        let (side, has, more) = (self.side, counted(pile.size, counts.noun()), self.dealt(pile) - pile.size);
        let (whose, grid) = match counts.columns() {
            Some(_) => (format!("column {} has", at + 1), None),
            None => {
                let smaller = [(4, 16), (3, if self.has_free || side == 4 { 8 } else { 9 })];
                let fitting = smaller.into_iter().find(|&(own, needs)| own < side && needs <= pile.size);
                (
                    format!("there {} just", if pile.size == 1 { "is" } else { "are" }),
                    fitting.map(|(side, _)| side),
                )
            }
        };
        Err(Error::input(format!("{whose} {has}, and a card of {side} by {side} needs {more} more"))
            .advising(format!(
                "add {more} more{}",
                grid.map(|side| format!(", or <use --grid {side}|choose cards of {side} by {side}>"))
                    .unwrap_or_default()
            ))
            .about("words"))
    }

    pub fn stock(self) -> Stock {
        self.stock
    }

    pub fn shape(self) -> CardShape {
        CardShape {
            rows: self.side,
            columns: self.side,
            blanks_a_row: 0,
            free_cell: self.has_free.then_some([self.side / 2; 2]),
            balls: match self.stock {
                Stock::Balls(balls) => balls.count(),
                Stock::Deck(counts, _) => counts.total(),
            },
            cards_a_sheet: self.sheet_size,
        }
    }

    /// This with the hash that its seed does not tell. Balls have none.
    pub fn with_hash(self, hash: Option<DeckHash>) -> Self {
        match self.stock {
            Stock::Balls(_) => self,
            Stock::Deck(counts, _) => Self { stock: Stock::Deck(counts, hash), ..self },
        }
    }

    /// Whether cards of both can be in one game.
    pub fn is_played_with(self, other: Self) -> bool {
        Self { sheet_size: other.sheet_size, ..self } == other
    }

    /// A batch may use a tenth of the cards that differ, so that a new sheet is never hard to find.
    pub fn last_number(self) -> u32 {
        let ways = |pile: deal::SquarePile| {
            let arrangements = (0..self.dealt(pile)).map(|taken| u128::from(pile.size - taken));
            let arrangements = arrangements.fold(1, u128::saturating_mul);
            match self.stock {
                Stock::Balls(_) => arrangements / (1..=self.dealt(pile).into()).product::<u128>(),
                Stock::Deck(..) => arrangements,
            }
        };
        let cards = self.piles().map(ways).fold(1, u128::saturating_mul);
        (cards / 10 / u128::from(self.sheet_size)).min(limits::ITEM_NUMBER.into()) as u32
    }
}

fn checked_sheet_size(size: u32) -> Result<u8> {
    if !(1..=limits::CARDS_A_SHEET as u32).contains(&size) {
        return Err(Error::limit(format!("a sheet cannot have {size} cards"))
            .with_hint(format!("choose 1 to {}", limits::CARDS_A_SHEET)));
    }
    Ok(size as u8)
}
