//! Whether seed lists and logs are whole and unaltered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::deck::DeckFiles;
use super::evidence::{Evidence, Proof};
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
    /// Seed lists, and logs of nights.
    pub lists: Vec<PathBuf>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
    /// Words or pictures that every run must have been made with.
    pub deck: Option<DeckSource>,
    /// For one log.
    pub witnesses: Witnesses,
}

#[derive(Debug, Serialize)]
pub struct Verified {
    pub lists: Vec<VerifiedList>,
    pub logs: Vec<VerifiedLog>,
    /// Those given that no run has.
    pub strange_fingerprints: Vec<Fingerprint>,
}

#[derive(Debug, Serialize)]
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

    /// A claim can do without a run record, but whoever verifies an archive must not miss that one is spoilt.
    pub fn spoilt_record(&self) -> Option<&str> {
        let of_logs = self.logs.iter().flat_map(|log| &log.doubts);
        self.lists.iter().flat_map(|list| &list.doubts).chain(of_logs).find_map(|doubt| match doubt {
            Warning::SpoiltRecord { why } => Some(why.as_str()),
            _ => None,
        })
    }

    pub fn has_unproved_runs(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| !run.is_proved())
    }
}

pub fn verify(world: &dyn World, request: &VerifyRequest) -> Warned<Verified> {
    Task::run(world, |task| {
        let VerifyRequest { lists: files, fingerprints, witnesses, .. } = request;
        // A log may have been cut so short that only its witnesses say what it is.
        let is_a_log = |file: &PathBuf| files.len() == 1 && !witnesses.is_empty() || is_a_log(world, file);
        let (logs, lists): (Vec<PathBuf>, Vec<PathBuf>) = files.iter().cloned().partition(is_a_log);
        if !witnesses.is_empty() && logs.len() != 1 {
            return Err(Error::input("seals, words and heads are compared with one log")
                .with_hint("give the log of that night alone"));
        }
        let of_log = |log| {
            verify_log(
                task,
                &LogRequest { log, lists: lists.clone(), fingerprints: fingerprints.clone() },
                witnesses,
            )
        };
        let logs = logs.into_iter().map(of_log).collect::<Result<Vec<_>>>()?;
        let mut fingerprints = fingerprints.clone();
        fingerprints.retain(|given| logs.iter().all(|log| !log.fingerprints.contains(given)));
        Ok(Verified { logs, ..verify_lists(task, &lists, &fingerprints, request.deck.as_ref())? })
    })
}

fn verify_lists(
    task: &mut Task,
    lists: &[PathBuf],
    fingerprints: &[Fingerprint],
    deck: Option<&DeckSource>,
) -> Result<Verified> {
    let (world, evidence) = (task.world, Evidence::gather(task, lists, fingerprints, Items::Discard)?);
    let given = deck.map(|source| source.read(task).map(|files| (files, source))).transpose()?;
    let overlaps = evidence.overlaps();
    let mut proofs = evidence.proofs.into_iter();
    let mut lists = Vec::new();
    for mut audited in evidence.lists {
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
                    audited.records.first().and_then(|stored| DeckFiles::recorded(world, stored).ok()?);
                audited.doubts.extend(recorded.and_then(|files| files.lost_picture(world)));
            }
        }
        lists.push(VerifiedList {
            name: audited.name,
            runs: proofs.by_ref().take(audited.list.runs.len()).collect(),
            problems,
            doubts: audited.doubts,
        });
    }
    for overlap in overlaps {
        lists[overlap.list].problems.push(overlap.message);
    }
    Ok(Verified { lists, logs: Vec::new(), strange_fingerprints: evidence.unmatched })
}
