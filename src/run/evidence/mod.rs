//! The one judgement of seed lists, run records and players' fingerprints, on which `check`,
//! `winners`, `show` and `verify` all rest.
//!
//! What contradicts a ticket bars it. What is only missing or unreadable is a doubt, which every
//! report must show.

mod clashes;
mod guests;
mod list;
mod proof;
mod request;

pub use guests::GuestTickets;
pub use list::AuditedList;
pub use proof::Proof;
pub use request::{EvidenceRequest, Printings, Source, run_not_given};

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::World;
use super::archive::{Entry, Items, ListedRun, RunAudit};
use super::files::{RecordFile, StoredPrinting, folder_of, is_same_file};
use super::task::Task;
use crate::bingo::CardShape;
use crate::diagnostic::Diagnostic;
use crate::english::counted;
use crate::language::Language;
use crate::print::Item;
use crate::run::archive::DAMAGED_LIST;
use crate::seed::{Fingerprint, PrintedSeed, RunLabel, Serial, TypedSerial};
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
    /// Why it is not known which printings are in play, if it is not.
    pub unsettled: Option<Error>,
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
    pub fn gather(task: &mut Task, request: &EvidenceRequest, keep: Items) -> Result<Self> {
        let (world, given) = (task.world, &request.fingerprints);
        if request.is_empty() {
            return Err(run_not_given(world));
        }
        let mut records = open_all(task, &request.runs)?;
        let read = |path: &PathBuf| AuditedList::read(task, &Source::list(path), &records, given, keep);
        let mut lists = request.lists.iter().map(read).collect::<Result<Vec<_>>>()?;
        for (list, _, audit) in each_run(&lists) {
            let path = list.printing_of(audit).map(|own| &own.path);
            if let Some(own) = list.records.iter().find(|stored| Some(&stored.path) == path) {
                add_once(world, &mut records, own);
            }
        }
        if records.is_empty() && matches!(request.printings, Some(Printings::These(_))) {
            return Err(Error::input("only a run record numbers its printings, and none was found")
                .with_hint("give the list of each printing"));
        }
        let mut unsettled = None;
        for stored in &records {
            let (further, why) = request.choose(stored, &lists)?;
            unsettled = unsettled.or(why);
            for source in further {
                lists.push(AuditedList::read(task, &source, &records, given, keep)?);
            }
        }
        let evidence = Self { unsettled, ..Self::weigh(lists, given) };
        if evidence.is_sound() && !matches!(request.printings, Some(Printings::These(_))) {
            refuse_an_old_copy(task, &records)?;
        }
        Ok(evidence)
    }

    /// Of exactly these `sources`, with the records and fingerprints of `request`.
    pub fn of(task: &mut Task, sources: &[Source], request: &EvidenceRequest) -> Result<Self> {
        let (records, given) = (open_all(task, &request.runs)?, &request.fingerprints);
        let lists =
            sources.iter().map(|source| AuditedList::read(task, source, &records, given, Items::Keep));
        Ok(Self::weigh(lists.collect::<Result<_>>()?, given))
    }

    fn weigh(mut lists: Vec<AuditedList>, given: &[Fingerprint]) -> Self {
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
        let given = given.to_vec();
        Self { lists, proofs, unmatched, unsettled: None, given, faults, condemned, contested }
    }

    /// Each run of each list, with all that was found of it.
    pub fn runs(&self) -> impl Iterator<Item = (&AuditedList, &ListedRun, &RunAudit, &Proof)> {
        each_run(&self.lists).zip(&self.proofs).map(|((list, run, audit), proof)| (list, run, audit, proof))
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
        for (_, _, audit, proof) in self.runs() {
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

    /// Those of the listed runs that nothing contradicts or, if there is no such, those of all.
    pub fn printings(&self) -> Vec<&StoredPrinting> {
        let of = |is_sound: bool| {
            let runs = self.runs().filter(|(.., proof)| proof.contradiction.is_none() == is_sound);
            Vec::from_iter(runs.filter_map(|(list, _, audit, _)| list.printing_of(audit)))
        };
        Some(of(true)).filter(|sound| !sound.is_empty()).unwrap_or_else(|| of(false))
    }

    /// Whether a list has terms, and no record says what they are.
    pub fn has_unknown_terms(&self) -> bool {
        self.printings().is_empty() && each_run(&self.lists).any(|(_, run, _)| run.terms.is_some())
    }

    /// Of every record that was read.
    pub fn every_printing(&self) -> impl Iterator<Item = &StoredPrinting> {
        self.lists.iter().flat_map(|list| &list.printings)
    }

    /// The records that were read, and the files that go with them.
    pub fn record_files(&self, world: &dyn World) -> Vec<PathBuf> {
        self.lists.iter().flat_map(|list| &list.records).flat_map(|stored| stored.files(world)).collect()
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
                Error::input(format!("{} does not verify: {problem}", list.name)).advising(DAMAGED_LIST),
            );
        }
        if let Some(fingerprint) = self.unmatched.first() {
            return Some(
                Error::input(format!("no run in the lists has the fingerprint {fingerprint}"))
                    .with_hint("check it against the page, and that no list is left out"),
            );
        }
        // Every row is now known to be within its run, so a serial that is contested is in an overlap too.
        let overlap = self.overlaps().into_iter().next()?;
        Some(
            overlap
                .refusal(&self.lists)
                .with_hint("give each list once, and only those of the tickets that were printed"),
        )
    }

    pub fn overlaps(&self) -> Vec<Overlap> {
        clashes::overlaps(&self.lists)
    }

    /// All that is wrong, missing or unsure, in brief.
    pub fn doubts(&self) -> Vec<Diagnostic> {
        let fails = |list: &str, problems: usize, first: String| {
            let problems = counted(problems, "problem");
            Diagnostic::without_hint(format!(
                "{list} does not verify, so this result may be wrong; it has {problems}, starting with: {first}"
            ))
        };
        let of_list = |list: &AuditedList| {
            Some(fails(&list.name, list.audit.problems.len(), list.audit.problems.first()?.to_string()))
        };
        let mut doubts = Vec::from_iter(self.lists.iter().filter_map(of_list));
        doubts.extend(self.unmatched.iter().map(|given| {
            fails(&self.lists[0].name, 1, format!("no run has the fingerprint given, {given}"))
        }));
        doubts.extend(
            self.contested
                .first_key_value()
                .map(|(sheet, list)| fails(list, 1, format!("another list gives {sheet} differently"))),
        );
        if self.is_sound() {
            let open = self.proofs.iter().filter(|proof| !proof.is_proved());
            doubts.extend(open.map(|proof| unproved(&proof.list, &proof.run)));
        }
        doubts
    }
}

/// A record would leave out the tickets of a top-up that was made from another copy of it.
fn refuse_an_old_copy(task: &mut Task, records: &[RecordFile]) -> Result<()> {
    let is_further = |label: &RunLabel| records.iter().all(|own| own.record.overlap(label).is_none());
    for stored in records.iter().filter(|stored| stored.record.first().run.game().has_cards()) {
        let lacking = stored.neighbours(task, folder_of(&stored.path)).lacking;
        if let Some((source, label)) = lacking.iter().find(|(_, label)| is_further(label)) {
            return Err(stored.is_out_of_date(label, source));
        }
    }
    Ok(())
}

/// The run of each of these records, once.
fn open_all(task: &mut Task, paths: &[PathBuf]) -> Result<Vec<RecordFile>> {
    let mut records = Vec::new();
    for path in paths {
        add_once(task.world, &mut records, &RecordFile::open(task, path)?.0);
    }
    Ok(records)
}

fn add_once(world: &dyn World, records: &mut Vec<RecordFile>, stored: &RecordFile) {
    if records.iter().all(|known| !is_same_file(world, &known.path, &stored.path)) {
        records.push(stored.clone());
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

pub fn unproved(list: &str, run: &RunLabel) -> Diagnostic {
    Diagnostic::new(
        format!(
            "{list} holds run {run}, for which there is no run record, so whole sheets could have been replaced"
        ),
        "<put the record beside it, or copy --fingerprint|add the run record, or give the fingerprint> from a printed page",
    )
}
