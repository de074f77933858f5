//! The items of one batch in order, with no repeats.
//!
//! Item `n` is its first candidate that is of the right level and repeats nothing before it.
//! First candidates are made on every core and then accepted in order, so the number of threads
//! cannot change the result.

use std::hash::Hash;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::english::grouped;
use crate::input::limits;
use crate::print::{Content, Edition};
use crate::seed::{BatchKey, PrintedSeed, RepeatKey, Span};
use crate::{Error, Result};

/// The rarest recipe succeeds once in about 20,000 attempts, so chance never reaches this.
const ATTEMPTS: u32 = 1_000_000;

pub struct Candidate {
    pub number: u32,
    pub seed: PrintedSeed,
    pub content: Content,
    pub attempt: u32,
    /// The first [`Series::keys_an_item`] are set.
    keys: [RepeatKey; limits::CARDS_A_SHEET],
}

pub struct Series {
    key: BatchKey,
    edition: Edition,
    next: u32,
    last: u32,
    keys_an_item: usize,
    seen: KeySet,
}

impl Series {
    /// A series that reaches the end of `span`. It starts at 1 if repeats are possible.
    pub fn new(key: BatchKey, edition: Edition, span: Span) -> Self {
        let (next, keys_an_item) =
            if edition.can_repeat() { (1, edition.rows_an_item()) } else { (span.first, 0) };
        let seen = KeySet { most: keys_an_item * span.last as usize, ..KeySet::default() };
        Self { key, edition, next, last: span.last, keys_an_item, seen }
    }

    pub fn next_chunk(&mut self) -> Result<Option<Vec<Candidate>>> {
        if self.next > self.last {
            return Ok(None);
        }
        let numbers = self.next..(self.next + self.edition.items_at_a_time()).min(self.last + 1);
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

    /// The first candidate from `first_attempt` on that is of the right level, repeat or not.
    pub fn make(&self, number: u32, first_attempt: u32) -> Result<Candidate> {
        let made = (first_attempt..ATTEMPTS).find_map(|attempt| {
            let seed = self.key.candidate(number, attempt);
            let content = self.edition.candidate(seed)?;
            let mut keys = [0; limits::CARDS_A_SHEET];
            for (index, key) in keys[..self.keys_an_item].iter_mut().enumerate() {
                *key = content.repeat_key(index);
            }
            Some(Candidate { number, seed, content, attempt, keys })
        });
        made.ok_or_else(|| {
            let (what, attempts) = (self.edition.describe(), grouped(ATTEMPTS));
            Error::limit(format!("found no new {what} for number {number} in {attempts} attempts"))
                .advising("make fewer, or start a new batch with another <--seed|run seed>")
                .about("count")
        })
    }

    /// Remembers `made` unless it repeats something.
    fn admit(&mut self, made: &Candidate) -> bool {
        let keys = &made.keys[..self.keys_an_item];
        let Some(repeat) = keys.iter().position(|&key| !self.seen.insert(key)) else { return true };
        for &key in &keys[..repeat] {
            self.seen.remove(key);
        }
        false
    }
}

/// A batch may have six million keys, so those that fit in 64 bits take no more.
#[derive(Default)]
struct KeySet {
    /// How many it may come to hold.
    most: usize,
    short: HashSet<u64>,
    long: HashSet<RepeatKey>,
}

impl KeySet {
    /// Whether `key` is new.
    fn insert(&mut self, key: RepeatKey) -> bool {
        match u64::try_from(key) {
            Ok(short) => with_room(&mut self.short, self.most).insert(short),
            Err(_) => with_room(&mut self.long, self.most).insert(key),
        }
    }

    fn remove(&mut self, key: RepeatKey) {
        match u64::try_from(key) {
            Ok(short) => self.short.remove(&short),
            Err(_) => self.long.remove(&key),
        };
    }
}

/// Gives a table all its room at its first key. Growing would take time, and briefly hold it twice.
fn with_room<T: Eq + Hash>(keys: &mut HashSet<T>, most: usize) -> &mut HashSet<T> {
    if keys.is_empty() {
        keys.reserve(most);
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::Deal;
    use crate::seed::RunSeed;

    #[test]
    fn a_forced_repeat_is_passed_over_and_leaves_no_trace() {
        let edition = Edition::Bingo(Deal::default());
        let key = "repeat".parse::<RunSeed>().unwrap().key(edition.kind());
        let mut series = Series::new(key, edition, Span { batch: key.batch(), first: 1, last: 3 });
        let passed_over = series.make(2, 0).unwrap().keys;
        series.seen.insert(passed_over[4]);

        let seeds: Vec<_> = series.next_chunk().unwrap().unwrap().iter().map(|m| m.seed).collect();

        assert_eq!(seeds, [key.candidate(1, 0), key.candidate(2, 1), key.candidate(3, 0)]);
        assert_eq!(series.seen.short.len(), 3 * 6 + 1);
        assert!(series.seen.insert(passed_over[0]));
    }
}
