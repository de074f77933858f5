//! Whether run records, seed lists and logs are whole and unaltered.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::deck::DeckFiles;
use super::evidence::{Evidence, EvidenceRequest, Proof};
use super::files::{
    LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, first_label, folder_of, has_suffix, is_a_record,
    is_replaced, is_same_file, lists_in,
};
use super::night::{is_a_log, verify_log};
use super::warning::Task;
use super::{DeckSource, LogRequest, VerifiedLog, Warned, Warning, Witnesses, World};
use crate::archive::Items;
use crate::seed::Fingerprint;
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerifyRequest {
    /// Run records, seed lists, and logs of nights.
    pub files: Vec<PathBuf>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
    /// Words or pictures that every run must have been made with.
    pub deck: Option<DeckSource>,
    /// For one log.
    pub witnesses: Witnesses,
}

#[derive(Debug, Default)]
pub struct Verified {
    pub lists: Vec<VerifiedList>,
    pub logs: Vec<VerifiedLog>,
    /// Those given that no run has.
    pub strange_fingerprints: Vec<Fingerprint>,
}

#[derive(Debug)]
pub struct VerifiedList {
    pub name: String,
    pub runs: Vec<Proof>,
    pub problems: Vec<String>,
    pub doubts: Vec<Warning>,
}

impl Verified {
    pub fn problems(&self) -> usize {
        let of_logs = self.logs.iter().map(|log| log.problems.len());
        self.lists.iter().map(|list| list.problems.len()).chain(of_logs).sum::<usize>()
            + self.strange_fingerprints.len()
    }

    /// Whether a run by 1.0.0 has prizes or guests that its fingerprint says nothing of.
    pub fn has_uncovered_terms(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| run.has_uncovered_terms)
    }

    pub fn has_unproved_runs(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| !run.is_proved())
    }
}

pub fn verify(world: &dyn World, request: &VerifyRequest) -> Warned<Verified> {
    Task::run(world, |task| {
        let VerifyRequest { files, fingerprints, witnesses, .. } = request;
        // A log may have been cut so short that only its witnesses say what it is.
        let is_a_log = |file: &PathBuf| files.len() == 1 && !witnesses.is_empty() || is_a_log(world, file);
        let (logs, rest): (Vec<PathBuf>, Vec<PathBuf>) = files.iter().cloned().partition(is_a_log);
        let (runs, lists) = rest.into_iter().partition(|file| is_a_record(world, file));
        let mut evidence =
            EvidenceRequest { runs, lists, printings: None, fingerprints: fingerprints.clone() };
        if !witnesses.is_empty() && logs.len() != 1 {
            return Err(Error::input("seals, words and heads are compared with one log")
                .with_hint("give the log of that night alone"));
        }
        let of_log = |log| verify_log(task, &LogRequest { log, evidence: evidence.clone() }, witnesses);
        let logs = logs.into_iter().map(of_log).collect::<Result<Vec<_>>>()?;
        evidence.fingerprints.retain(|given| logs.iter().all(|log| !log.fingerprints.contains(given)));
        let mut verified = verify_lists(task, evidence, request.deck.as_ref())?;
        // What proves a list in a log proves it by itself too.
        for run in verified.lists.iter_mut().flat_map(|list| &mut list.runs) {
            run.by_fingerprint |= logs
                .iter()
                .flat_map(|log| &log.runs)
                .any(|own| own.by_fingerprint && own.fingerprint == run.fingerprint);
        }
        Ok(Verified { logs, ..verified })
    })
}

/// The lists that lie beside the record at `path`. Where a printing has a `.seeds.csv`, any other CSV file is an export.
fn lists_beside(task: &mut Task, path: &Path) -> Result<Vec<PathBuf>> {
    let (world, (stored, _)) = (task.world, StoredRecord::open(task, path)?);
    let own = Stem::of_any(&stored.path).with(LIST_SUFFIX);
    let mut found = lists_in(world, folder_of(&stored.path));
    found.retain(|(list, label)| {
        stored.record.shares_a_batch(label) && !is_replaced(&stored.path) && !is_same_file(world, list, &own)
    });
    // Another run from the same seed answers for its own list.
    found.retain(|(list, _)| {
        let namesake = Stem::of_any(list).with(RECORD_SUFFIX);
        !world.has(&namesake) || stored.is_read_from(world, &namesake)
    });
    found.sort_by_key(|(list, _)| !has_suffix(list, LIST_SUFFIX));
    let (mut lists, mut labels) =
        (Vec::from_iter(world.has_file(&own).then(|| own.clone())), Vec::from_iter(first_label(world, &own)));
    for (list, label) in found {
        if has_suffix(&list, LIST_SUFFIX) || stored.record.has(&label) && !labels.contains(&label) {
            lists.push(list);
            labels.push(label);
        }
    }
    Ok(lists)
}

fn verify_lists(
    task: &mut Task,
    mut request: EvidenceRequest,
    deck: Option<&DeckSource>,
) -> Result<Verified> {
    let world = task.world;
    if request.is_empty() {
        return Ok(Verified { strange_fingerprints: request.fingerprints, ..Verified::default() });
    }
    for record in &request.runs {
        let mut beside = lists_beside(task, record)?;
        beside.retain(|list| !request.lists.iter().any(|given| is_same_file(world, given, list)));
        request.lists.extend(beside);
    }
    let evidence = Evidence::gather(task, &request, Items::Discard)?;
    let dealt = evidence.entries().find_map(|entry| entry.listed.content.deal());
    let given = deck.map(|source| source.read(task, dealt).map(|files| (files, source))).transpose()?;
    // A second copy of a list that was only found is no fault.
    let mut overlaps = evidence.overlaps();
    overlaps.retain(|overlap| !overlap.is_a_copy || request.runs.is_empty());
    let mut proofs = evidence.proofs.into_iter();
    let mut lists = Vec::new();
    for audited in evidence.lists {
        let mut doubts = Vec::new();
        let mut problems: Vec<String> = audited.audit.problems.iter().map(ToString::to_string).collect();
        match &given {
            Some((files, source)) => {
                let mut deals =
                    Vec::from_iter(audited.list.entries().filter_map(|entry| entry.listed.content.deal()));
                deals.dedup();
                problems
                    .extend(deals.is_empty().then(|| "it has no cards, and so no words or pictures".into()));
                problems.extend(
                    deals.into_iter().find_map(|deal| Some(files.confirm(deal, source).err()?.to_string())),
                );
            }
            None => {
                let recorded =
                    audited.printings.first().and_then(|stored| DeckFiles::recorded(world, stored).ok()?);
                doubts.extend(recorded.and_then(|files| files.lost_picture(world)));
            }
        }
        lists.push(VerifiedList {
            name: audited.name,
            runs: proofs.by_ref().take(audited.list.runs.len()).collect(),
            problems,
            doubts,
        });
    }
    for overlap in overlaps {
        lists[overlap.list].problems.push(overlap.message);
    }
    Ok(Verified { lists, logs: Vec::new(), strange_fingerprints: evidence.unmatched })
}
