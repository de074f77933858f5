//! A sheet, and the printed seed that stands for it.

use super::{Columns, Ticket, deal};
use crate::input::Word;
use crate::seed::{PrintedSeed, SeedKind, Stream};
use crate::{Error, Result};

/// The letter that a bingo seed starts with.
pub(crate) const SEED_LETTER: u8 = b'B';

/// Six tickets that hold each number from 1 to 90 once between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet([Ticket; 6]);

impl Sheet {
    /// The sheet that a printed seed stands for.
    ///
    /// # Errors
    /// If the seed is of another game, or from a newer release.
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        if seed.kind().game != SEED_LETTER {
            return Err(Error::input(format!("{seed} is not the seed of a bingo sheet")));
        }
        let columns = Columns::ALL.iter().find(|columns| columns.kind() == seed.kind());
        Ok(Self::deal(seed, *columns.ok_or_else(|| seed.unknown())?))
    }

    /// The tickets from top to bottom.
    pub fn tickets(&self) -> &[Ticket; 6] {
        &self.0
    }

    pub(crate) fn deal(seed: PrintedSeed, columns: Columns) -> Self {
        Self(deal::tickets(&mut Stream::new(seed), columns))
    }
}

impl Columns {
    pub(crate) fn kind(self) -> SeedKind {
        let convention = match self {
            Self::OneToNine => 0,
            Self::OneToTen => 1,
        };
        SeedKind { game: SEED_LETTER, version: 1, options: [convention, 0] }
    }
}
