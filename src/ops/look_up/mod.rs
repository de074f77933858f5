//! What a printed seed stands for, and what seed lists say of it or of a serial.

mod write;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::AuditedList;
use super::warning::Task;
use super::{Warned, World};
use crate::archive::{Entry, Purpose};
use crate::error::Cause;
use crate::games::Item;
use crate::seed::{Fingerprint, Placing, PrintedSeed, RunLabel, Serial, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LookUpRequest {
    /// A printed seed; or, with lists, a serial.
    pub text: String,
    pub lists: Vec<PathBuf>,
}

#[derive(Debug, Default, Serialize)]
pub struct Found {
    /// As its seed gives it.
    pub item: Option<Item>,
    /// If just one of its tickets was asked for.
    pub ticket: Option<u8>,
    pub remarks: Vec<Remark>,
    /// Whether it was found, with nothing against it.
    pub is_sound: bool,
    /// Its run and that run's fingerprint, if its list is sound.
    run: Option<(RunLabel, Fingerprint)>,
    lists: Vec<PathBuf>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "remark", rename_all = "kebab-case")]
pub enum Remark {
    Listed {
        list: String,
        noun: &'static str,
        serial: Serial,
        placing: Placing,
        line: u32,
        seed: PrintedSeed,
    },
    NotListed {
        wanted: String,
        lists: Vec<String>,
    },
    Altered {
        problem: String,
    },
    /// Another entry has the same serial.
    Contested {
        list: String,
        serial: Serial,
    },
}

pub fn look_up(world: &dyn World, request: &LookUpRequest) -> Warned<Found> {
    Task::run(world, |task| {
        let found = match request.wanted()? {
            Wanted::Seed(seed) if request.lists.is_empty() => {
                Found { item: Some(Item::from_seed(seed)?), is_sound: true, ..Found::default() }
            }
            wanted => search(wanted, &AuditedList::read_all(task, &request.lists, Purpose::Claim)?)?,
        };
        Ok(Found { lists: request.lists.clone(), ..found })
    })
}

#[derive(Clone, Copy)]
enum Wanted {
    Seed(PrintedSeed),
    Serial(TypedSerial),
}

impl LookUpRequest {
    fn wanted(&self) -> Result<Wanted> {
        // The word is printed before each seed, and gets copied with it.
        let text = match self.text.split_at_checked("seed ".len()) {
            Some((word, rest)) if word.eq_ignore_ascii_case("seed ") => rest,
            _ => &self.text,
        };
        let is_short = text.chars().filter(char::is_ascii_alphanumeric).count() <= 12;
        match (text.parse(), text.parse()) {
            (Ok(seed), _) => Ok(Wanted::Seed(seed)),
            (Err(_), Ok(serial)) if self.lists.is_empty() => {
                Err(Error::input(format!("{serial} is a serial, which needs a seed list"))
                    .because(Cause::SerialWithoutList))
            }
            (Err(_), Ok(serial)) => Ok(Wanted::Serial(serial)),
            (Err(_), Err(as_serial)) if is_short && !self.lists.is_empty() => Err(as_serial),
            (Err(as_seed), Err(_)) => Err(as_seed),
        }
    }
}

/// An entry, and where it stands.
struct Hit<'a> {
    list: &'a AuditedList,
    /// The index of its run.
    run: usize,
    entry: &'a Entry,
}

fn every_entry(lists: &[AuditedList]) -> impl Iterator<Item = Hit<'_>> {
    lists.iter().flat_map(|list| {
        let runs = list.list.runs.iter().enumerate();
        runs.flat_map(move |(run, listed)| listed.entries.iter().map(move |entry| Hit { list, run, entry }))
    })
}

fn search(wanted: Wanted, lists: &[AuditedList]) -> Result<Found> {
    let (hit, ticket) = match wanted {
        Wanted::Seed(seed) => (every_entry(lists).find(|hit| hit.entry.listed.seed == seed), None),
        Wanted::Serial(typed) => {
            let serial = typed.resolve(every_entry(lists).map(|hit| hit.entry.serial))?;
            let has_row = |entry: &Entry| typed.ticket.is_none_or(|ticket| entry.has_ticket(ticket));
            (
                every_entry(lists).find(|hit| Some(hit.entry.serial) == serial && has_row(hit.entry)),
                typed.ticket,
            )
        }
    };
    let Some(Hit { list, run, entry }) = hit else { return not_found(wanted, lists) };

    let (serial, seed, placing) = (entry.serial, entry.listed.seed, entry.listed.placing);
    let rows = entry.rows().filter(|(_, row)| ticket.is_none() || row.ticket() == ticket);
    let line = rows.map(|(line, _)| line).min().unwrap_or_default();
    let mut remarks = vec![Remark::Listed {
        list: list.name.clone(),
        noun: entry.game().noun(),
        serial,
        placing,
        line,
        seed,
    }];
    let problems =
        list.audit.problems.iter().filter(|problem| problem.serial.is_some_and(|row| row.names(serial)));
    remarks.extend(problems.map(|problem| Remark::Altered { problem: problem.to_string() }));
    let contests = |other: &Entry| {
        other.serial == serial && (other.listed.seed, other.listed.placing) != (seed, placing)
    };
    if let Some(rival) = every_entry(lists).find(|other| contests(other.entry)) {
        remarks.push(Remark::Contested { list: rival.list.name.clone(), serial });
    }
    Ok(Found {
        item: entry.item().ok(),
        ticket,
        is_sound: remarks.len() == 1,
        remarks,
        run: list
            .audit
            .problems
            .is_empty()
            .then(|| (list.list.runs[run].label.clone(), list.audit.fingerprints[run])),
        lists: Vec::new(),
    })
}

fn not_found(wanted: Wanted, lists: &[AuditedList]) -> Result<Found> {
    let not_listed = |wanted: String| Remark::NotListed {
        wanted,
        lists: lists.iter().map(|list| list.name.clone()).collect(),
    };
    let (item, remark) = match wanted {
        Wanted::Seed(seed) => (Some(Item::from_seed(seed)?), not_listed(format!("seed {seed}"))),
        Wanted::Serial(typed) => {
            let mut problems = lists.iter().flat_map(|list| &list.audit.problems);
            match problems.find(|problem| problem.serial.is_some_and(|row| typed.could_be(row))) {
                Some(problem) => (None, Remark::Altered { problem: problem.to_string() }),
                None => (None, not_listed(typed.to_string())),
            }
        }
    };
    Ok(Found { item, remarks: vec![remark], ..Found::default() })
}
