//! The items of one batch in order, with no repeats.
//!
//! Item `n` is its first candidate that is of the right level and repeats nothing before it.
//! First candidates are made on every core and then accepted in order, so the number of threads
//! cannot change the result.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Content, Variant};
use crate::error::Cause;
use crate::games::sudoku::Grid;
use crate::language::grouped;
use crate::seed::{BatchKey, PrintedSeed, Span};
use crate::{Error, Result};

/// The rarest recipe succeeds once in about 2,000 attempts, so chance never reaches this.
const ATTEMPTS: u32 = 1_000_000;

pub struct Made {
    pub number: u32,
    pub seed: PrintedSeed,
    pub content: Content,
    attempt: u32,
    /// For a sheet, what its tickets are known by.
    identities: [u64; 6],
}

pub struct Series {
    key: BatchKey,
    variant: Variant,
    next: u32,
    last: u32,
    tickets: HashSet<u64>,
    grids: HashSet<Grid>,
}

impl Series {
    /// A series that reaches the end of `span`. It starts at 1 if repeats are possible.
    pub fn new(key: BatchKey, variant: Variant, span: Span) -> Self {
        let next = if variant.can_repeat() { 1 } else { span.first };
        // Growing the table would briefly hold it twice.
        let tickets = if let Variant::Bingo(_) = variant { 6 * span.last as usize } else { 0 };
        let tickets = HashSet::with_capacity(tickets);
        Self { key, variant, next, last: span.last, tickets, grids: HashSet::new() }
    }

    pub fn next_chunk(&mut self) -> Result<Option<Vec<Made>>> {
        if self.next > self.last {
            return Ok(None);
        }
        let chunk = if let Variant::Bingo(_) = self.variant { 4096 } else { 512 };
        let numbers = self.next..(self.next + chunk).min(self.last + 1);
        self.next = numbers.end;
        let firsts: Vec<_> = numbers.into_par_iter().map(|number| self.make(number, 0)).collect();
        let accepted = firsts.into_iter().map(|made| {
            let mut made = made?;
            while !self.admit(&made) {
                made = self.make(made.number, made.attempt + 1)?;
            }
            Ok(made)
        });
        accepted.collect::<Result<_>>().map(Some)
    }

    fn make(&self, number: u32, first_attempt: u32) -> Result<Made> {
        let made = (first_attempt..ATTEMPTS).find_map(|attempt| {
            let seed = self.key.candidate(number, attempt);
            let content = self.variant.candidate(seed)?;
            let identities = match &content {
                Content::Sheet(sheet) => sheet.tickets().map(|ticket| {
                    crate::games::bingo::rank(
                        ticket.rows().as_flattened().iter().map(|number| 1 << number).sum(),
                    )
                }),
                Content::Puzzle(_) => [0; 6],
            };
            Some(Made { number, seed, content, attempt, identities })
        });
        made.ok_or_else(|| {
            let (what, attempts) = (self.variant.describe(), grouped(ATTEMPTS));
            Error::limit(format!("found no new {what} for number {number} in {attempts} attempts"))
                .because(Cause::BatchExhausted)
        })
    }

    /// Remembers `made` unless it repeats something.
    fn admit(&mut self, made: &Made) -> bool {
        match &made.content {
            Content::Puzzle(puzzle) => !self.variant.can_repeat() || self.grids.insert(*puzzle.givens()),
            Content::Sheet(_) => {
                let repeat = made.identities.iter().position(|&id| !self.tickets.insert(id));
                for identity in &made.identities[..repeat.unwrap_or(0)] {
                    self.tickets.remove(identity);
                }
                repeat.is_none()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::Columns;
    use crate::seed::RunSeed;

    #[test]
    fn a_forced_repeat_is_passed_over_and_leaves_no_trace() {
        let variant = Variant::Bingo(Columns::OneToNine);
        let key = "repeat".parse::<RunSeed>().unwrap().key(variant.kind());
        let mut series = Series::new(key, variant, Span { batch: key.batch(), first: 1, last: 3 });
        let passed_over = series.make(2, 0).unwrap().identities;
        series.tickets.insert(passed_over[4]);

        let seeds: Vec<_> = series.next_chunk().unwrap().unwrap().iter().map(|m| m.seed).collect();

        assert_eq!(seeds, [key.candidate(1, 0), key.candidate(2, 1), key.candidate(3, 0)]);
        assert_eq!(series.tickets.len(), 3 * 6 + 1);
        assert!(!series.tickets.contains(&passed_over[0]));
    }
}
