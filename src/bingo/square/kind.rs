//! How a seed tells the deal of square cards. `docs/seeds.md` has the table.

use super::{SquareDeal, Stock};
use crate::bingo::{Balls, DeckCounts, SEED_LETTER};
use crate::input::Keyword;
use crate::seed::{LONG_LETTER, SeedKind};

/// Each side, with whether its centre is free.
const GRIDS: [(u8, bool); 5] = [(3, true), (3, false), (4, false), (5, true), (5, false)];
const SHEET_SIZES: u8 = 6;

impl SquareDeal {
    pub fn kind(self) -> SeedKind {
        match self.stock {
            Stock::Balls(balls) => SeedKind {
                game: SEED_LETTER,
                version: 1,
                options: [balls.count() / 10, self.sheet_size],
                more_options: None,
            },
            Stock::Deck(counts, _) => {
                let grid = GRIDS.iter().position(|&grid| grid == (self.side, self.has_free)).unwrap_or(0);
                let whole = |sort: u8, count: u8| [sort, 0, count / 100, count / 10 % 10, count % 10];
                let [second, more @ ..] = match counts {
                    DeckCounts::Words(count) => whole(0, count),
                    DeckCounts::Pictures(count) => whole(1, count),
                    DeckCounts::ByColumn(counts) => counts,
                };
                let first = SHEET_SIZES * grid as u8 + self.sheet_size - 1;
                SeedKind { game: LONG_LETTER, version: 1, options: [first, second], more_options: Some(more) }
            }
        }
    }

    /// `None` if no deal has this `kind`.
    pub fn of_kind(kind: SeedKind) -> Option<Self> {
        let [first, second] = kind.options;
        let deal = match kind.more_options {
            None => {
                let balls = Balls::ALL.iter().find(|balls| balls.count() / 10 == first)?;
                Self::of_balls(*balls, second.into()).ok()??
            }
            Some([third, hundreds, tens, ones]) => {
                let count =
                    || u8::try_from(100 * u32::from(hundreds) + 10 * u32::from(tens) + u32::from(ones)).ok();
                let counts = match second {
                    0 => DeckCounts::Words(count()?),
                    1 => DeckCounts::Pictures(count()?),
                    _ => DeckCounts::ByColumn([second, third, hundreds, tens, ones]),
                };
                let (side, has_free) = *GRIDS.get(usize::from(first / SHEET_SIZES))?;
                let sheet_size = first % SHEET_SIZES + 1;
                Self::of_deck(counts, None, Some(side.into()), Some(has_free), sheet_size.into()).ok()?
            }
        };
        (deal.kind() == kind).then_some(deal)
    }
}
