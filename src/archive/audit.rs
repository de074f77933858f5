//! Checks a seed list against its own seeds, its runs' names and their records.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::list::{Entry, ListedRun};
use super::{Body, Fingerprint, Record, Row, SeedList};
use crate::Result;
use crate::run::{Game, Item, Span};
use crate::seed::{Serial, TypedSerial};
use crate::sudoku::Grid;
use crate::wording::listed;

/// One thing wrong with a list.
#[derive(Clone, Debug)]
pub struct Problem {
    pub line: Option<u32>,
    /// The row at fault, if it is there and can be named.
    pub serial: Option<TypedSerial>,
    pub message: String,
}

impl Problem {
    pub fn general(message: String) -> Self {
        Self { line: None, serial: None, message }
    }

    fn in_row(entry: &Entry, line: u32, row: &Row, message: String) -> Self {
        Self { line: Some(line), serial: Some(row.serial_in(entry.serial)), message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.serial.map_or(Ok(()), |serial| write!(f, "{serial}: "))?;
        f.write_str(&self.message)
    }
}

/// What an audit is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Leave no doubt: make each recorded run again, and look for repeated content.
    Proof,
    /// Be quick, as a room is waiting. A run is made again only to find the rows at fault.
    Claim,
}

pub struct Audit {
    pub problems: Vec<Problem>,
    /// For each run of the list, in its order.
    pub fingerprints: Vec<Fingerprint>,
    /// For a claim: what the seeds give, which is what the players hold.
    pub items: Vec<Item>,
}

/// Audits `list`. A run is compared with a record of its name, if `records` has one.
pub fn audit(list: &SeedList, records: &[Record], purpose: Purpose) -> Result<Audit> {
    let damaged = list.damaged.iter();
    let mut problems: Vec<Problem> = damaged
        .map(|row| Problem { line: Some(row.line), serial: row.serial, message: row.cause.clone() })
        .collect();
    let (mut fingerprints, mut items) = (Vec::new(), Vec::new());
    for run in &list.runs {
        for entries in run.entries.chunks(4096) {
            let checked: Vec<_> = entries.par_iter().map(|entry| against_seed(run, entry)).collect();
            for (item, found) in checked {
                problems.extend(found);
                items.extend(item.filter(|_| purpose == Purpose::Claim));
            }
        }
        problems.extend(run.groups().flat_map(clashes));
        problems.extend(missing(run, list));

        let fingerprint = run.fingerprint();
        fingerprints.push(fingerprint);
        // The same serials may have been printed twice, in books of different sizes.
        let namesakes = records.iter().filter(|record| record.run.label() == run.label);
        let Some(record) = namesakes.min_by_key(|record| record.fingerprint != fingerprint) else { continue };
        if purpose == Purpose::Proof || fingerprint != record.fingerprint {
            problems.extend(against_record(run, record)?);
        }
        if fingerprint != record.fingerprint {
            let (label, recorded) = (&run.label, record.fingerprint);
            let message = format!("run {label} does not have its record's fingerprint, {recorded}");
            problems.push(Problem::general(message));
        }
    }
    if purpose == Purpose::Proof {
        problems.extend(repeats(list));
    }
    // One message for each row is enough, and the first found is the most direct.
    problems.sort_by_key(|problem| problem.line.unwrap_or(u32::MAX));
    problems.dedup_by(|later, first| later.line.is_some() && later.line == first.line);
    Ok(Audit { problems, fingerprints, items })
}

/// The rows of `entry` that differ from those of `item`. What a seed gives keeps the game's rules,
/// so a row that matches keeps them too.
fn differences(entry: &Entry, item: &Item, source: &str) -> Vec<Problem> {
    let differing = entry.rows().filter_map(|(line, row)| {
        let right = Row::of(item, row.ticket().unwrap_or(1))?;
        Some(Problem::in_row(entry, line, &row, row.difference(&right, source)?))
    });
    differing.collect()
}

/// What the entry's seed gives, unless no row bears it out, and the rows that are at fault.
fn against_seed(run: &ListedRun, entry: &Entry) -> (Option<Item>, Vec<Problem>) {
    let every_row = |message: String| {
        entry.rows().map(|(line, row)| Problem::in_row(entry, line, &row, message.clone())).collect()
    };
    if !run.label.spans().iter().any(|span| span.contains(entry.serial)) {
        return (None, every_row(format!("it is not part of its run, {}", run.label)));
    }
    match entry.item() {
        Ok(item) => {
            let problems = differences(entry, &item, "its seed");
            ((problems.len() < entry.rows().count()).then_some(item), problems)
        }
        Err(error) => (None, every_row(error.to_string())),
    }
}

/// Among the entries for one serial: rows that stand twice, or disagree with the rest of their sheet.
fn clashes(group: &[Entry]) -> Vec<Problem> {
    let [_, _, ..] = group else { return Vec::new() };
    let main = group.iter().rev().max_by_key(|entry| entry.rows().count()).unwrap_or(&group[0]);
    let others = group.iter().filter(|entry| !std::ptr::eq(*entry, main));
    let rows = others.flat_map(|entry| entry.rows().map(move |(line, row)| (entry, line, row)));
    rows.map(|(entry, line, row)| {
        let message = match main.rows().find(|(_, twin)| twin.ticket() == row.ticket()) {
            Some((twin_line, _)) => format!("this serial is used twice, also on line {twin_line}"),
            None => "its seed, book or game differs from the rest of its sheet".into(),
        };
        Problem::in_row(entry, line, &row, message)
    })
    .collect()
}

/// The rows that the run's name promises and the list lacks.
fn missing(run: &ListedRun, list: &SeedList) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report = |what: String| problems.push(Problem::general(format!("missing: {what}")));
    let mut damaged: Vec<TypedSerial> = list.damaged.iter().filter_map(|row| row.serial).collect();
    damaged.sort_unstable();
    for &span in run.label.spans() {
        let mut next = span.first;
        for group in run.groups().filter(|group| span.contains(group[0].serial)) {
            let serial = group[0].serial;
            if serial.number > next {
                report(Span { first: next, last: serial.number - 1, ..span }.describe());
            }
            next = serial.number + 1;
            if group[0].game() == Game::Bingo {
                let tickets = group.iter().flat_map(Entry::rows).filter_map(|(_, row)| row.ticket());
                let present = tickets.fold(0_u8, |present, ticket| present | 1 << ticket);
                let absent = (1..=6).filter(|ticket| present >> ticket & 1 == 0);
                let absent = absent.map(|ticket| serial.ticket(ticket));
                let absent: Vec<_> = absent.filter(|row| damaged.binary_search(row).is_err()).collect();
                if !absent.is_empty() {
                    report(listed(absent, "and"));
                }
            }
        }
        if next <= span.last {
            report(Span { first: next, ..span }.describe());
        }
    }
    problems
}

/// Makes the run again from its run seed. This finds a sheet that was replaced, seed and all.
fn against_record(run: &ListedRun, record: &Record) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    let in_run = |serial: Serial| run.label.spans().iter().any(|span| span.contains(serial));
    let mut groups = run.groups().filter(|group| in_run(group[0].serial)).peekable();
    let rebuilt = super::generate(&record.run, |items, _| {
        for item in items {
            for entry in groups.next_if(|group| Some(group[0].serial) == item.serial).unwrap_or(&[]) {
                problems.extend(differences(entry, item, "the run record"));
            }
        }
        Ok(())
    })?;
    if rebuilt != record.fingerprint {
        // Rows cannot be blamed on the word of a record that contradicts itself.
        let message = "the run record was altered: its seed and options do not give its fingerprint";
        problems = vec![Problem::general(message.into())];
    }
    Ok(problems)
}

/// Tickets or puzzles of one batch that are the same under two serials.
fn repeats(list: &SeedList) -> Vec<Problem> {
    let hashed_rows = || {
        let rows = list.entries().flat_map(|entry| entry.rows().map(move |row| (entry, row)));
        rows.map(|(entry, (line, row))| {
            let content = (entry.serial.batch, Sameness::of(&row));
            (BuildHasherDefault::<DefaultHasher>::new().hash_one(content), content, entry, line, row)
        })
    };
    // Only hashes are held for all rows at once. The few rows that share one are then found again.
    let mut hashes = Vec::with_capacity(list.entries().map(|entry| entry.rows().count()).sum());
    hashes.extend(hashed_rows().map(|(hash, ..)| hash));
    hashes.par_sort_unstable();
    let shared: HashSet<u64> =
        hashes.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    if shared.is_empty() {
        return Vec::new();
    }
    let mut firsts = HashMap::new();
    let suspects = hashed_rows().filter(|(hash, ..)| shared.contains(hash));
    let repeated = suspects.filter_map(|(_, content, entry, line, row)| {
        let serial = row.serial_in(entry.serial);
        let first = *firsts.entry(content).or_insert(serial);
        (first != serial).then(|| Problem::in_row(entry, line, &row, format!("it repeats {first}")))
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
    fn of(row: &Row) -> Self {
        match row.body {
            Body::Ticket { rows, .. } => {
                Self::Numbers(rows.as_flattened().iter().fold(0, |set, number| set | 1 << number))
            }
            Body::Puzzle { givens, .. } => Self::Givens(givens),
        }
    }
}
