//! Checks the rows of a run against their own seeds, and against the run's name.

use std::collections::HashSet;

use rayon::prelude::*;

use super::list::ListedRun;
use super::problem::differences;
use super::{Entry, Items, Problem};
use crate::bingo::Deal;
use crate::english::listed;
use crate::print::Item;
use crate::seed::{Span, TypedSerial};

/// Adds to `problems`, and returns what the seeds give.
pub fn against_seeds(run: &ListedRun, keep: Items, problems: &mut Vec<Problem>) -> Vec<Item> {
    let (mut items, usual) = (Vec::new(), usual_deal(run));
    for groups in run.groups().collect::<Vec<_>>().chunks(4096) {
        let checked: Vec<_> = groups.par_iter().map(|group| check_group(run, usual, group)).collect();
        for (item, found) in checked {
            problems.extend(found);
            if keep == Items::Keep
                && let Some(item) = item
            {
                items.push(item);
            }
        }
    }
    items
}

/// The deal that more than half of the run's entries have, if there is one; else that of any.
fn usual_deal(run: &ListedRun) -> Option<Deal> {
    // Boyer and Moore's vote, which needs no table.
    let vote = |(leader, lead): (Option<Deal>, usize), deal: Deal| match lead {
        0 => (Some(deal), 1),
        _ if leader == Some(deal) => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    run.entries.iter().filter_map(|entry| entry.listed.content.deal()).fold((None, 0), vote).0
}

/// What the entry's seed gives, unless no row bears it out, and the rows that are at fault.
fn against_seed(run: &ListedRun, usual: Option<Deal>, entry: &Entry) -> (Option<Item>, Vec<Problem>) {
    let every_row = |message: String| {
        entry.rows().map(|(line, row)| Problem::in_row(entry, line, row, message.clone())).collect()
    };
    if !run.label.contains(entry.serial) {
        return (None, every_row(format!("it is not part of its run, {}", run.label)));
    }
    if entry.listed.content.deal().zip(usual).is_some_and(|(own, usual)| own != usual) {
        return (None, every_row("it is of other cards, words or pictures than the rest of its run".into()));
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
fn check_group(run: &ListedRun, usual: Option<Deal>, group: &[Entry]) -> (Option<Item>, Vec<Problem>) {
    let main = Entry::main_of(group);
    let (item, mut problems) = against_seed(run, usual, main);
    for entry in group.iter().filter(|entry| !std::ptr::eq(*entry, main)) {
        problems.extend(against_seed(run, usual, entry).1);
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

/// The rows that the run's name promises and the list lacks, but for those that are there and `damaged`.
pub fn missing(run: &ListedRun, damaged: &HashSet<TypedSerial>) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report = |what: String| problems.push(Problem::general(format!("missing: {what}")));
    for &span in run.label.spans() {
        let mut next = span.first;
        for group in run.groups().filter(|group| span.contains(group[0].serial)) {
            let serial = group[0].serial;
            if serial.number > next {
                report(Span { first: next, last: serial.number - 1, ..span }.describe());
            }
            next = serial.number + 1;
            let main = &Entry::main_of(group).listed;
            if let Some(shape) = main.content.card_shape() {
                let rows = group.iter().flat_map(Entry::rows);
                let present = rows.fold(0_u8, |present, (_, row)| present | 1 << row.index);
                let absent = (1..=main.count() as u8).filter(|ticket| present >> (ticket - 1) & 1 == 0);
                let absent = absent.map(|ticket| shape.serial(serial, ticket));
                let absent: Vec<_> = absent.filter(|row| !damaged.contains(row)).collect();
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
