//! The one judgement of seed lists, run records and players' fingerprints, on which `check`,
//! `winners`, `look_up` and `verify` all rest.
//!
//! What contradicts a ticket bars it. What is only missing or unreadable is a doubt, which every
//! report must show.

mod clashes;
mod holders;
mod list;
mod proof;

pub use holders::Holders;
pub use list::AuditedList;
pub use proof::Proof;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::files::StoredRecord;
use super::warning::Task;
use super::{Warning, World};
use crate::archive::{Entry, Items, ListedRun, RunAudit};
use crate::error::Cause;
use crate::games::Item;
use crate::games::bingo::CardShape;
use crate::language::Language;
use crate::seed::{Fingerprint, PrintedSeed, Serial, TypedSerial};
use crate::{Error, Result};
use clashes::Overlap;
use proof::{is_vouched_for, trusted_record};

/// A spreadsheet can turn every row into a run of its own, and a report must still be readable.
pub const RUNS_DESCRIBED: usize = 12;

pub struct Evidence {
    pub lists: Vec<AuditedList>,
    /// For each run of each list.
    pub proofs: Vec<Proof>,
    /// Those given that no run has as it stands.
    pub unmatched: Vec<Fingerprint>,
    given: Vec<Fingerprint>,
    /// The first thing found against each row that has something against it.
    faults: HashMap<TypedSerial, String>,
    /// Sheets or puzzles none of whose rows can be trusted, and why.
    condemned: BTreeMap<Serial, String>,
    contested: BTreeMap<Serial, String>,
}

/// An item as it was printed, as far as that is known.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub item: &'a Item,
    /// Whether it comes from a sound record, and so is true whatever the list says.
    pub is_from_record: bool,
}

impl Evidence {
    /// `given` are fingerprints from the foot of printed pages.
    pub fn gather(task: &mut Task, paths: &[PathBuf], given: &[Fingerprint], keep: Items) -> Result<Self> {
        let mut lists = paths
            .iter()
            .map(|path| AuditedList::read(task, path, given, keep))
            .collect::<Result<Vec<_>>>()?;
        let audits = || each_run(&lists).map(|(_, _, audit)| audit);
        let mut unmatched = given.to_vec();
        unmatched.retain(|&given| audits().all(|audit| audit.fingerprint != given));
        let strange =
            unmatched.iter().copied().find(|&given| !audits().any(|audit| is_vouched_for(audit, &[given])));
        let proofs: Vec<Proof> =
            each_run(&lists).map(|(list, run, audit)| Proof::new(list, run, audit, given, strange)).collect();

        for (list, problem) in clashes::repeated_rows(&lists, &proofs) {
            lists[list].audit.problems.push(problem);
        }
        let mut faults = HashMap::new();
        for list in &lists {
            for problem in &list.audit.problems {
                if let Some(serial) = problem.serial {
                    faults.entry(serial).or_insert_with(|| format!("{problem}, in {}", list.name));
                }
            }
        }
        let mut condemned = BTreeMap::new();
        for ((list, run, _), proof) in each_run(&lists).zip(&proofs) {
            if let Some(why) = &proof.contradiction {
                condemned.extend(
                    run.entries.iter().map(|entry| (entry.serial, format!("{why}, in {}", list.name))),
                );
            }
        }
        let contested = clashes::contested(&lists);
        Ok(Self { lists, proofs, unmatched, given: given.to_vec(), faults, condemned, contested })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lists.iter().flat_map(|list| list.list.entries())
    }

    /// What contradicts the row of a ticket or a puzzle, if anything does.
    pub fn against(&self, item: Serial, ticket: Option<u8>) -> Option<String> {
        let own = self.faults.get(&TypedSerial { ticket, ..item.into() }).or(self.condemned.get(&item));
        own.cloned().or_else(|| Some(format!("{} gives {item} differently", self.contested.get(&item)?)))
    }

    /// Each item once, in serial order. One that is known only from rows at fault is left out.
    pub fn printed(&self) -> Vec<Printed<'_>> {
        let mut printed = Vec::new();
        for ((_, _, audit), proof) in each_run(&self.lists).zip(&self.proofs) {
            match trusted_record(audit, &self.given) {
                _ if proof.contradiction.is_some() => {}
                Some(recorded) => {
                    printed.extend(recorded.items.iter().map(|item| Printed { item, is_from_record: true }))
                }
                None => {
                    let borne_out = audit.listed_items.iter().filter(|item| self.has_a_sound_row(item));
                    printed.extend(borne_out.map(|item| Printed { item, is_from_record: false }));
                }
            }
        }
        printed.sort_by_key(|printed| (printed.item.serial, !printed.is_from_record));
        printed.dedup_by_key(|printed| printed.item.serial);
        printed
    }

    /// The item of that serial as it was printed, if that is known.
    pub fn printed_as(&self, serial: Serial) -> Option<&Item> {
        self.printed().into_iter().map(|printed| printed.item).find(|item| item.serial == Some(serial))
    }

    /// The shape of the cards of `sheet`, as it was printed or else as a list says.
    pub fn shape_of(&self, sheet: Serial) -> Option<CardShape> {
        let mut recorded = each_run(&self.lists).filter(|(_, run, _)| run.label.contains(sheet));
        let printed = recorded.find_map(|(.., audit)| {
            trusted_record(audit, &self.given)?.items.first()?.edition().card_shape()
        });
        printed.or_else(|| self.entries().find(|entry| entry.serial == sheet)?.listed.content.card_shape())
    }

    fn has_a_sound_row(&self, item: &Item) -> bool {
        item.serial.is_some_and(|serial| {
            item.edition().suffixes().any(|ticket| self.against(serial, ticket).is_none())
        })
    }

    /// The serial of the item that has `seed`: as it was printed, or else as a list says.
    pub fn serial_of(&self, seed: PrintedSeed) -> Option<Serial> {
        let printed = self.printed().into_iter().find(|printed| printed.item.seed == Some(seed));
        let listed = || self.entries().find(|entry| entry.listed.seed == seed).map(|entry| entry.serial);
        printed.and_then(|printed| printed.item.serial).or_else(listed)
    }

    /// The records of the listed runs. A run that has none is stood for by one of its batch.
    pub fn records(&self) -> Vec<&StoredRecord> {
        let mut records: Vec<&StoredRecord> = Vec::new();
        for (list, run, audit) in each_run(&self.lists) {
            let record = match &audit.recorded {
                Some(recorded) => list.records.get(recorded.index),
                None => list.records.iter().find(|stored| stored.has_batch(run.entries[0].serial.batch)),
            };
            if let Some(record) = record
                && records.iter().all(|known| known.path != record.path)
            {
                records.push(record);
            }
        }
        records
    }

    /// All that were read.
    pub fn every_record(&self) -> impl Iterator<Item = &StoredRecord> {
        self.lists.iter().flat_map(|list| &list.records)
    }

    /// The records that were read, and the files that go with them.
    pub fn record_files(&self, world: &dyn World) -> Vec<PathBuf> {
        self.every_record().flat_map(|stored| stored.files(world)).collect()
    }

    /// Whether nothing was found against any list.
    pub fn is_sound(&self) -> bool {
        self.lists.iter().all(|list| list.audit.problems.is_empty())
            && self.unmatched.is_empty()
            && self.contested.is_empty()
    }

    /// `None` if the lists are sound, and no serial is used twice.
    pub fn first_fault(&self) -> Option<Error> {
        if let Some((list, problem)) =
            self.lists.iter().find_map(|list| Some((list, list.audit.problems.first()?)))
        {
            return Some(
                Error::input(format!("{} does not verify: {problem}", list.name)).because(Cause::DamagedList),
            );
        }
        if let Some(fingerprint) = self.unmatched.first() {
            return Some(
                Error::input(format!("no run in the lists has the fingerprint {fingerprint}"))
                    .with_hint("check it against the page, and that no list is left out"),
            );
        }
        let overlap = self
            .overlaps()
            .into_iter()
            .next()
            .map(|overlap| format!("{} has {}", self.lists[overlap.list].name, overlap.message));
        let clash = overlap.or(self
            .contested
            .keys()
            .next()
            .map(|sheet| format!("the lists disagree about sheet {sheet}")))?;
        Some(
            Error::input(clash)
                .with_hint("give each list once, and only those of the tickets that were printed"),
        )
    }

    pub fn overlaps(&self) -> Vec<Overlap> {
        clashes::overlaps(&self.lists)
    }

    /// All that is wrong, missing or unsure, in brief.
    pub fn doubts(&self) -> Vec<Warning> {
        let mut doubts = Vec::new();
        for AuditedList { name, audit, doubts: own, .. } in &self.lists {
            if let Some(first) = audit.problems.first() {
                doubts.push(Warning::ListDoesNotVerify {
                    list: name.clone(),
                    problems: audit.problems.len(),
                    first: first.to_string(),
                });
            }
            doubts.extend(own.iter().cloned());
        }
        doubts
            .extend(self.unmatched.iter().map(|&fingerprint| Warning::UnmatchedFingerprint { fingerprint }));
        if let Some(&sheet) = self.contested.keys().next() {
            doubts.push(Warning::ListsDisagree { sheet });
        }
        if self.is_sound() {
            let unproved = self.proofs.iter().filter(|proof| !proof.is_proved());
            doubts.extend(
                unproved.map(|proof| Warning::Unproved { list: proof.list.clone(), run: proof.run.clone() }),
            );
            if let Some(overlap) = self.overlaps().into_iter().find(|overlap| !overlap.is_a_copy) {
                doubts.push(Warning::SerialsUsedTwice {
                    list: self.lists[overlap.list].name.clone(),
                    problem: overlap.message,
                });
            }
        }
        doubts
    }
}

fn each_run(lists: &[AuditedList]) -> impl Iterator<Item = (&AuditedList, &ListedRun, &RunAudit)> {
    lists.iter().flat_map(|list| {
        list.list.runs.iter().zip(&list.audit.runs).map(move |(run, audit)| (list, run, audit))
    })
}

/// A line for each of `proofs`, or for the first few if there are very many.
pub fn describe_proofs(proofs: &[Proof], words: &Language) -> Vec<String> {
    let mut lines: Vec<String> =
        proofs.iter().take(RUNS_DESCRIBED).map(|proof| proof.describe(words)).collect();
    if let Some(rest) = proofs.get(RUNS_DESCRIBED..).filter(|rest| !rest.is_empty()) {
        let unproved = rest.iter().filter(|proof| !proof.is_proved()).count();
        lines.push(words.count_with(&words.more_runs, rest.len(), &[("unproved", &unproved)]));
    }
    lines
}
