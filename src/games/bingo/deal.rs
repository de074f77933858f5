//! From a printed seed to its sheet.

use serde::Serialize;

use super::{CardShape, CardSheet, Columns, PrizeSet, ninety};
use crate::input::Word;
use crate::seed::{PrintedSeed, SeedKind, Stream};
use crate::{Error, Result};

/// The letter that a bingo seed starts with.
pub const SEED_LETTER: u8 = b'B';

/// The options that shape a sheet's numbers, all of which its seed tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Deal {
    pub columns: Columns,
}

impl Deal {
    pub fn shape(self) -> CardShape {
        CardShape::NINETY
    }

    /// The prizes that its cards are played for, unless others are chosen.
    pub fn usual_prizes(self) -> PrizeSet {
        PrizeSet::all_for(self.shape()).next().expect("every card has a built-in prize set")
    }

    pub(crate) fn kind(self) -> SeedKind {
        let convention = match self.columns {
            Columns::OneToNine => 0,
            Columns::OneToTen => 1,
        };
        SeedKind { game: SEED_LETTER, version: 1, options: [convention, 0], more_options: None }
    }

    /// The sheet for a seed of this deal's kind.
    pub fn sheet(self, seed: PrintedSeed) -> CardSheet {
        CardSheet { deal: self, cards: ninety::deal_tickets(&mut Stream::new(seed), self.columns) }
    }
}

impl CardSheet {
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        if seed.kind().game != SEED_LETTER {
            return Err(Error::input(format!("{seed} is not the seed of a bingo sheet")));
        }
        let mut deals = Columns::ALL.iter().map(|&columns| Deal { columns });
        let deal = deals.find(|deal| deal.kind() == seed.kind()).ok_or_else(|| seed.unknown())?;
        Ok(deal.sheet(seed))
    }
}
