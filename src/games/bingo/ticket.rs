//! One ticket: three rows of five numbers in nine columns.

use std::fmt;
use std::ops::RangeInclusive;

use crate::input::Word;

/// Which numbers each column holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Columns {
    /// 1-9, 10-19, ... 70-79, 80-90.
    #[default]
    OneToNine,
    /// 1-10, 11-20, ... 81-90.
    OneToTen,
}

impl Columns {
    /// The column of `number`, counted from 0.
    pub(crate) fn of(self, number: u8) -> usize {
        usize::from(match self {
            Self::OneToNine => (number / 10).min(8),
            Self::OneToTen => (number - 1) / 10,
        })
    }

    pub(crate) fn numbers(self, column: usize) -> RangeInclusive<u8> {
        let tens = 10 * column as u8;
        match (self, column) {
            (Self::OneToTen, _) => tens + 1..=tens + 10,
            (Self::OneToNine, 0) => 1..=9,
            (Self::OneToNine, 8) => 80..=90,
            (Self::OneToNine, _) => tens..=tens + 9,
        }
    }
}

impl Word for Columns {
    const NOUN: &'static str = "column convention";
    const ALL: &'static [Self] = &[Self::OneToNine, Self::OneToTen];

    fn word(self) -> &'static str {
        match self {
            Self::OneToNine => "1-9",
            Self::OneToTen => "1-10",
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// The numbers of a ticket's top, middle and bottom rows, from left to right.
pub(crate) type Rows = [[u8; 5]; 3];

/// A ticket. Each row has five numbers, and each column one to three, rising downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket {
    pub(super) rows: Rows,
    pub(super) columns: Columns,
}

impl Ticket {
    /// The numbers of the top, middle and bottom rows, from left to right.
    pub fn rows(&self) -> [[u8; 5]; 3] {
        self.rows
    }

    /// The three rows of nine cells, with `None` for a blank.
    pub fn cells(&self) -> [[Option<u8>; 9]; 3] {
        self.rows.map(|row| {
            let mut cells = [None; 9];
            for number in row {
                cells[self.columns.of(number)] = Some(number);
            }
            cells
        })
    }

    /// A number that two tickets share exactly when they hold the same 15 numbers: the rank of
    /// that set among all choices of 15 from 90. It is half the size of a bit set, which matters
    /// when six million are kept.
    pub(crate) fn identity(&self) -> u64 {
        let mut set = self.rows.as_flattened().iter().fold(0_u128, |set, n| set | 1 << (n - 1));
        (1..=15).fold(0, |rank, place| {
            let lowest = set.trailing_zeros() as usize;
            set &= set - 1;
            rank + BINOMIAL[lowest][place]
        })
    }
}

static BINOMIAL: [[u64; 16]; 90] = {
    let mut table = [[0; 16]; 90];
    table[0][0] = 1;
    let mut n = 1;
    while n < 90 {
        table[n][0] = 1;
        let mut k = 1;
        while k < 16 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    fn identity(number_at: impl Fn(usize) -> usize) -> u64 {
        let rows = std::array::from_fn(|r| std::array::from_fn(|c| number_at(5 * r + c) as u8));
        Ticket { rows, columns: Columns::OneToNine }.identity()
    }

    #[test]
    fn identity_ranks_the_set_whatever_the_arrangement() {
        assert_eq!(identity(|at| 1 + at), 0);
        assert_eq!(identity(|at| 76 + at), 45_795_673_964_460_816 - 1);
        assert_eq!(identity(|at| 1 + 6 * at), identity(|at| 85 - 6 * at));
    }
}
