//! Finds content that stands under two serials.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::{Entry, ListRow, ListedRun};
use crate::seed::{Batch, RepeatKey, TypedSerial};

/// A row, and where it stands.
struct Sighting<'a> {
    run: usize,
    entry: &'a Entry,
    line: u32,
    row: ListRow<'a>,
}

impl Sighting<'_> {
    /// What two rows may not share.
    fn key(&self) -> (Batch, RepeatKey) {
        (self.entry.serial.batch, self.entry.listed.content.repeat_key(self.row.index))
    }

    fn hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.key())
    }
}

/// A ticket or puzzle that stands under two serials of one batch.
pub struct Repeat {
    pub first: RepeatedRow,
    pub again: RepeatedRow,
}

#[derive(Clone, Copy)]
pub struct RepeatedRow {
    /// Which of the runs given has it.
    pub run: usize,
    pub line: u32,
    pub serial: TypedSerial,
}

fn sightings<'a>(runs: &[&'a ListedRun]) -> impl Iterator<Item = Sighting<'a>> {
    runs.iter().enumerate().flat_map(|(run, listed)| {
        listed
            .entries
            .iter()
            .flat_map(move |entry| entry.rows().map(move |(line, row)| Sighting { run, entry, line, row }))
    })
}

pub fn repeats(runs: &[&ListedRun]) -> Vec<Repeat> {
    // Only hashes are held for all rows at once. The few rows that share one are then found again.
    let mut hashes = Vec::with_capacity(sightings(runs).count());
    hashes.extend(sightings(runs).map(|sighting| sighting.hash()));
    hashes.par_sort_unstable();
    let shared: HashSet<u64> =
        hashes.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    if shared.is_empty() {
        return Vec::new();
    }
    let (mut firsts, mut repeats) = (HashMap::new(), Vec::new());
    for sighting in sightings(runs).filter(|sighting| shared.contains(&sighting.hash())) {
        let Sighting { run, entry, line, row } = sighting;
        let again = RepeatedRow { run, line, serial: row.serial_in(entry.serial) };
        let first = *firsts.entry(sighting.key()).or_insert(again);
        if first.serial != again.serial {
            repeats.push(Repeat { first, again });
        }
    }
    repeats
}
