//! What the runs of all the lists say against each other.

use std::collections::BTreeMap;

use super::{AuditedList, Proof};
use crate::Error;
use crate::run::archive::{ListedRun, Problem, RepeatedRow, repeats};
use crate::seed::{Serial, Span};

/// Each run, with the index of its list.
fn runs(lists: &[AuditedList]) -> Vec<(usize, &ListedRun)> {
    lists
        .iter()
        .enumerate()
        .flat_map(|(index, list)| list.list.runs.iter().map(move |run| (index, run)))
        .collect()
}

/// Rows with the same numbers under two serials, each with the index of its list. Either may be the
/// copy, so both are at fault, but for one that a record or a fingerprint speaks for.
pub fn repeated_rows(lists: &[AuditedList], proofs: &[Proof]) -> Vec<(usize, Problem)> {
    if proofs.iter().all(|proof| proof.record.is_some()) {
        return Vec::new();
    }
    let runs = runs(lists);
    let is_spoken_for = |row: RepeatedRow| {
        let records = &lists[runs[row.run].0].records;
        proofs[row.run].by_fingerprint
            || row.serial.batch.is_some_and(|batch| {
                records.iter().any(|stored| stored.record.spans().iter().any(|span| span.batch == batch))
            })
    };
    let mut problems = Vec::new();
    for repeat in repeats(&Vec::from_iter(runs.iter().map(|&(_, run)| run))) {
        for (row, other, verb) in
            [(repeat.again, repeat.first, "repeats"), (repeat.first, repeat.again, "is repeated by")]
        {
            if !is_spoken_for(row) {
                let message = format!("it {verb} {}", other.serial);
                problems.push((
                    runs[row.run].0,
                    Problem { line: Some(row.line), serial: Some(row.serial), message },
                ));
            }
        }
    }
    problems
}

/// Serials to which two runs give different seeds, books or games, each with the name of the later list.
pub fn contested(lists: &[AuditedList]) -> BTreeMap<Serial, String> {
    let (runs, mut contested) = (runs(lists), BTreeMap::new());
    if runs.len() == 1 {
        return contested;
    }
    let mut entries = Vec::new();
    for (list, run) in runs {
        entries.extend(run.main_entries().map(|entry| (entry, list)));
    }
    entries.sort_by_key(|(entry, _)| entry.serial);
    for pair in entries.windows(2) {
        let [(first, _), (later, list)] = [pair[0], pair[1]];
        if first.serial == later.serial
            && (first.listed.seed, first.listed.placing) != (later.listed.seed, later.listed.placing)
        {
            contested.insert(first.serial, lists[list].name.clone());
        }
    }
    contested
}

/// Serials that two runs both name.
pub struct Overlap {
    /// The index of the list that has the later run.
    pub list: usize,
    pub message: String,
    /// Whether it is just the same run, given twice.
    pub is_a_copy: bool,
}

impl Overlap {
    pub fn refusal(&self, lists: &[AuditedList]) -> Error {
        Error::input(format!("{} has {}", lists[self.list].name, self.message))
    }
}

pub fn overlaps(lists: &[AuditedList]) -> Vec<Overlap> {
    let mut spans: Vec<(Span, usize)> = Vec::new();
    for (list, run) in runs(lists) {
        spans.extend(run.label.spans().iter().map(|&span| (span, list)));
    }
    spans.sort_by_key(|(span, _)| (span.batch, span.first));
    let mut overlaps = Vec::new();
    let mut farthest: Option<(Span, usize)> = None;
    for (span, list) in spans {
        if let Some((earlier, other)) = farthest
            && let Some(shared) = span.overlap(earlier)
        {
            let message = format!(
                "serials used twice: {} are also in run {earlier} of {}",
                shared.describe(),
                lists[other].name
            );
            overlaps.push(Overlap { list, message, is_a_copy: span == earlier });
        }
        if farthest.is_none_or(|(earlier, _)| (earlier.batch, earlier.last) < (span.batch, span.last)) {
            farthest = Some((span, list));
        }
    }
    overlaps
}
