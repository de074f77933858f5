//! Checks a seed list against its own seeds, its runs' names and their records.

use rayon::prelude::*;

use super::list::{Entry, ListedRun};
use super::problem::differences;
use super::witness::against_records;
use super::{Problem, Purpose, RunRecord, SeedList};
use crate::Result;
use crate::games::Item;
use crate::language::listed;
use crate::seed::{Fingerprint, Span, TypedSerial};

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
                if purpose == Purpose::Claim
                    && let Some(item) = item
                {
                    printed.push(item);
                }
            }
        }
        problems.extend(missing(run, list));

        let fingerprint = run.fingerprint();
        fingerprints.push(fingerprint);
        let comparison = against_records(run, fingerprint, records, purpose)?;
        problems.extend(comparison.problems);
        items.extend(comparison.printed.unwrap_or(printed));
    }
    // One message for each row is enough, and the first found is the most direct.
    problems.sort_by_key(|problem| problem.line.unwrap_or(u32::MAX));
    problems.dedup_by(|later, first| later.line.is_some() && later.line == first.line);
    Ok(Audit { problems, fingerprints, items })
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
