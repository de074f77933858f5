//! What a printed seed stands for, and what seed lists say of it or of a serial.

mod write;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Proof};
use super::warning::Task;
use super::{Warned, World};
use crate::archive::{Entry, Items};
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
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
}

#[derive(Debug, Default, Serialize)]
pub struct Found {
    /// As it was printed, if that is known.
    pub item: Option<Item>,
    /// If just one of its tickets was asked for.
    pub ticket: Option<u8>,
    pub remarks: Vec<Remark>,
    /// Whether it was found, with nothing against it.
    pub is_sound: bool,
    /// Its run and that run's fingerprint, if its list is sound.
    run: Option<(RunLabel, Fingerprint)>,
    /// The files that this rests on.
    inputs: Vec<PathBuf>,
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
    Proof(Proof),
    /// The drawing is not of the altered row, but of what its seed or the run record gives.
    DrawnAsPrinted,
}

pub fn look_up(world: &dyn World, request: &LookUpRequest) -> Warned<Found> {
    Task::run(world, |task| {
        let wanted = request.wanted()?;
        if let (Wanted::Seed(seed), []) = (wanted, &request.lists[..]) {
            return Ok(Found { item: Some(Item::from_seed(seed)?), is_sound: true, ..Found::default() });
        }
        let evidence = Evidence::gather(task, &request.lists, &request.fingerprints, Items::Keep)?;
        evidence.doubts().into_iter().for_each(|doubt| task.warn(doubt));
        Ok(Found {
            inputs: [request.lists.clone(), evidence.record_files(world)].concat(),
            ..search(wanted, &evidence)?
        })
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

/// An entry, and the proof of its run.
struct Hit<'a> {
    proof: &'a Proof,
    entry: &'a Entry,
}

fn every_entry(evidence: &Evidence) -> impl Iterator<Item = Hit<'_>> {
    let runs = evidence.lists.iter().flat_map(|list| &list.list.runs);
    runs.zip(&evidence.proofs)
        .flat_map(|(run, proof)| run.entries.iter().map(move |entry| Hit { proof, entry }))
}

fn search(wanted: Wanted, evidence: &Evidence) -> Result<Found> {
    let (hit, ticket) = match wanted {
        Wanted::Seed(seed) => (every_entry(evidence).find(|hit| hit.entry.listed.seed == seed), None),
        Wanted::Serial(typed) => {
            let serial = typed.resolve(evidence.entries().map(|entry| entry.serial))?;
            let has_row = |entry: &Entry| typed.ticket.is_none_or(|ticket| entry.has_ticket(ticket));
            (
                every_entry(evidence).find(|hit| Some(hit.entry.serial) == serial && has_row(hit.entry)),
                typed.ticket,
            )
        }
    };
    let Some(Hit { proof, entry }) = hit else { return not_found(wanted, evidence) };

    let (serial, seed, placing) = (entry.serial, entry.listed.seed, entry.listed.placing);
    let rows = entry.rows().filter(|(_, row)| ticket.is_none() || row.ticket() == ticket);
    let line = rows.map(|(line, _)| line).min().unwrap_or_default();
    let mut remarks = vec![Remark::Listed {
        list: proof.list.clone(),
        noun: entry.game().noun(),
        serial,
        placing,
        line,
        seed,
    }];
    let asked_for = entry.game().tickets().filter(|&own| ticket.is_none() || own == ticket);
    let mut problems: Vec<String> = asked_for.filter_map(|ticket| evidence.against(serial, ticket)).collect();
    problems.dedup();
    let is_sound = problems.is_empty();
    remarks.extend(problems.into_iter().map(|problem| Remark::Altered { problem }));
    remarks.push(Remark::Proof(proof.clone()));

    // Only what was printed is drawn, and never a sheet in place of the seed that was asked for.
    let printed = evidence.printed_as(serial).copied();
    let item = printed.filter(|item| matches!(wanted, Wanted::Serial(_)) || item.seed == Some(seed));
    if item.is_some() && !is_sound {
        remarks.push(Remark::DrawnAsPrinted);
    }
    let run = evidence.is_sound().then(|| (proof.run.clone(), proof.fingerprint));
    Ok(Found { item, ticket, remarks, is_sound, run, ..Found::default() })
}

fn not_found(wanted: Wanted, evidence: &Evidence) -> Result<Found> {
    let lists = &evidence.lists;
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
