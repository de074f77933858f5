//! Finds content that stands under two serials.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::{Body, ListRow, Problem, SeedList};
use crate::games::sudoku::Grid;

/// Tickets or puzzles of one batch that are the same under two serials, each with the index of its list.
pub fn repeats(lists: &[&SeedList]) -> Vec<(usize, Problem)> {
    let entries =
        || lists.iter().enumerate().flat_map(|(index, list)| list.entries().map(move |entry| (index, entry)));
    let hashed_rows = || {
        let rows = entries().flat_map(|(index, entry)| entry.rows().map(move |row| (index, entry, row)));
        rows.map(|(index, entry, (line, row))| {
            let content = (entry.serial.batch, Sameness::of(&row));
            (BuildHasherDefault::<DefaultHasher>::new().hash_one(content), content, index, entry, line, row)
        })
    };
    // Only hashes are held for all rows at once. The few rows that share one are then found again.
    let mut hashes = Vec::with_capacity(entries().map(|(_, entry)| entry.rows().count()).sum());
    hashes.extend(hashed_rows().map(|(hash, ..)| hash));
    hashes.par_sort_unstable();
    let shared: HashSet<u64> =
        hashes.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    if shared.is_empty() {
        return Vec::new();
    }
    let mut firsts = HashMap::new();
    let suspects = hashed_rows().filter(|(hash, ..)| shared.contains(hash));
    let repeated = suspects.filter_map(|(_, content, index, entry, line, row)| {
        let serial = row.serial_in(entry.serial);
        let first = *firsts.entry(content).or_insert(serial);
        (first != serial).then(|| (index, Problem::in_row(entry, line, &row, format!("it repeats {first}"))))
    });
    repeated.collect()
}

/// What two rows of a batch may not share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sameness {
    Numbers(u128),
    Givens(Grid),
}

impl Sameness {
    fn of(row: &ListRow) -> Self {
        match row.body {
            Body::Ticket { rows, .. } => {
                Self::Numbers(rows.as_flattened().iter().fold(0, |set, number| set | 1 << number))
            }
            Body::Puzzle { givens, .. } => Self::Givens(givens),
        }
    }
}
