//! Finds content that stands under two serials.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::{Entry, ListRow, Problem, SeedList};
use crate::games::RepeatKey;
use crate::seed::Batch;

/// A row, and where it stands.
struct Sighting<'a> {
    list: usize,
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

fn sightings<'a>(lists: &[&'a SeedList]) -> impl Iterator<Item = Sighting<'a>> {
    lists.iter().enumerate().flat_map(|(list, rows)| {
        rows.entries()
            .flat_map(move |entry| entry.rows().map(move |(line, row)| Sighting { list, entry, line, row }))
    })
}

/// Tickets or puzzles of one batch that are the same under two serials, each with the index of its list.
pub fn repeats(lists: &[&SeedList]) -> Vec<(usize, Problem)> {
    // Only hashes are held for all rows at once. The few rows that share one are then found again.
    let mut hashes = Vec::with_capacity(sightings(lists).count());
    hashes.extend(sightings(lists).map(|sighting| sighting.hash()));
    hashes.par_sort_unstable();
    let shared: HashSet<u64> =
        hashes.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    if shared.is_empty() {
        return Vec::new();
    }
    let (mut firsts, mut problems) = (HashMap::new(), Vec::new());
    for sighting in sightings(lists).filter(|sighting| shared.contains(&sighting.hash())) {
        let Sighting { list, entry, line, row } = sighting;
        let serial = row.serial_in(entry.serial);
        let first = *firsts.entry(sighting.key()).or_insert(serial);
        if first != serial {
            problems.push((list, Problem::in_row(entry, line, row, format!("it repeats {first}"))));
        }
    }
    problems
}
