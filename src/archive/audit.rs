//! Checks a seed list against its own seeds, its runs' names and their records.

use std::fmt;

use rayon::prelude::*;

use super::list::{Entry, ListedRun};
use super::{ListRow, ListedItem, RunRecord, SeedList};
use crate::Result;
use crate::games::Item;
use crate::language::listed;
use crate::run::Run;
use crate::seed::{Fingerprint, Span, TypedSerial};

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

    pub(super) fn in_row(entry: &Entry, line: u32, row: ListRow, message: String) -> Self {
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
    /// Leave no doubt: make each recorded run again.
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

/// Audits `list`. A run is compared with a record of its name, or else of its batch, if `records` has one.
pub fn audit(list: &SeedList, records: &[&RunRecord], purpose: Purpose) -> Result<Audit> {
    let damaged = list.damaged.iter();
    let mut problems: Vec<Problem> = damaged
        .map(|row| Problem { line: Some(row.line), serial: row.serial, message: row.cause.clone() })
        .collect();
    let (mut fingerprints, mut items) = (Vec::new(), Vec::new());
    for run in &list.runs {
        let mut printed = Vec::new();
        for groups in run.groups().collect::<Vec<_>>().chunks(4096) {
            let checked: Vec<_> = groups.par_iter().map(|group| check_group(run, group)).collect();
            for (item, found) in checked {
                problems.extend(found);
                printed.extend(item.filter(|_| purpose == Purpose::Claim));
            }
        }
        problems.extend(missing(run, list));

        let fingerprint = run.fingerprint();
        fingerprints.push(fingerprint);
        if let Some((found, rebuilt)) = against_records(run, fingerprint, records, purpose)? {
            problems.extend(found);
            printed = rebuilt.unwrap_or(printed);
        }
        items.append(&mut printed);
    }
    // One message for each row is enough, and the first found is the most direct.
    problems.sort_by_key(|problem| problem.line.unwrap_or(u32::MAX));
    problems.dedup_by(|later, first| later.line.is_some() && later.line == first.line);
    Ok(Audit { problems, fingerprints, items })
}

/// The rows of `entry` that differ from those of `item`. What a seed gives keeps the game's rules,
/// so a row that matches keeps them too.
fn differences(entry: &Entry, item: &Item, source: &str) -> Vec<Problem> {
    let Some(right) = ListedItem::of(item) else { return Vec::new() };
    let differing = |(line, row)| Some(Problem::in_row(entry, line, row, row.difference(&right, source)?));
    entry.rows().filter_map(differing).collect()
}

/// What the entry's seed gives, unless no row bears it out, and the rows that are at fault.
fn against_seed(run: &ListedRun, entry: &Entry) -> (Option<Item>, Vec<Problem>) {
    let every_row = |message: String| {
        entry.rows().map(|(line, row)| Problem::in_row(entry, line, row, message.clone())).collect()
    };
    if !run.label.contains(entry.serial) {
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

/// Checks the entries for one serial. Returns what the main one's seed gives, and the problems,
/// among them rows that stand twice or disagree with the rest of their sheet.
fn check_group(run: &ListedRun, group: &[Entry]) -> (Option<Item>, Vec<Problem>) {
    let main = Entry::main_of(group);
    let (item, mut problems) = against_seed(run, main);
    for entry in group.iter().filter(|entry| !std::ptr::eq(*entry, main)) {
        problems.extend(against_seed(run, entry).1);
        problems.extend(entry.rows().map(|(line, row)| {
            let message = match main.rows().find(|(_, twin)| twin.ticket() == row.ticket()) {
                Some((twin_line, _)) => format!("this serial is used twice, also on line {twin_line}"),
                None => "its seed, book or game differs from the rest of its sheet".into(),
            };
            Problem::in_row(entry, line, row, message)
        }));
    }
    (item, problems)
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
            if let Some(shape) = group[0].game().card_shape() {
                let tickets = group.iter().flat_map(Entry::rows).filter_map(|(_, row)| row.ticket());
                let present = tickets.fold(0_u8, |present, ticket| present | 1 << ticket);
                let absent = (1..=shape.cards_a_sheet).filter(|ticket| present >> ticket & 1 == 0);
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

/// Problems, and for a claim the items as they were really printed.
type Findings = (Vec<Problem>, Option<Vec<Item>>);

/// Makes the run again from a recorded run seed. This finds a sheet that was replaced, seed and all.
fn against_records(
    run: &ListedRun,
    fingerprint: Fingerprint,
    records: &[&RunRecord],
    purpose: Purpose,
) -> Result<Option<Findings>> {
    // The same serials may have been printed twice, in books of different sizes.
    let namesakes = records.iter().filter(|record| record.run.label() == run.label);
    let Some(record) = namesakes.min_by_key(|record| record.fingerprint != fingerprint) else {
        // Another record of the batch knows its seeds, though not how this run was put in books.
        let relative = records.iter().find_map(|record| record.run.relative(&run.label));
        return relative.map(|relative| Ok(rebuild(run, &relative, false, purpose)?.1)).transpose();
    };
    if purpose == Purpose::Claim && fingerprint == record.fingerprint {
        return Ok(None);
    }
    let (rebuilt, (mut problems, mut items)) = rebuild(run, &record.run, true, purpose)?;
    if rebuilt != record.fingerprint {
        // Rows cannot be blamed on the word of a record that contradicts itself.
        let message = "the run record was altered: its seed and options do not give its fingerprint";
        (problems, items) = (vec![Problem::general(message.into())], None);
    }
    if fingerprint != record.fingerprint {
        let (label, recorded) = (&run.label, record.fingerprint);
        problems.push(Problem::general(format!(
            "run {label} does not have its record's fingerprint, {recorded}"
        )));
    }
    Ok(Some((problems, items)))
}

fn rebuild(
    listed: &ListedRun,
    run: &Run,
    knows_books: bool,
    purpose: Purpose,
) -> Result<(Fingerprint, Findings)> {
    let (mut problems, mut printed) = (Vec::new(), Vec::new());
    let mut groups = listed.groups().filter(|group| listed.label.contains(group[0].serial)).peekable();
    let fingerprint = super::generate(run, |items, _| {
        for &(mut item) in items {
            let group = groups.next_if(|group| Some(group[0].serial) == item.serial);
            if let Some(group) = group.filter(|_| !knows_books) {
                item.placing = Entry::main_of(group).listed.placing;
            }
            problems.extend(
                group.into_iter().flatten().flat_map(|entry| differences(entry, &item, "the run record")),
            );
            printed.extend((purpose == Purpose::Claim && (knows_books || group.is_some())).then_some(item));
        }
        Ok(())
    })?;
    Ok((fingerprint, (problems, Some(printed))))
}
