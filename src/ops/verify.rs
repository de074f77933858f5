//! Whether seed lists are whole and unaltered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::AuditedList;
use super::warning::Task;
use super::{Warned, World};
use crate::archive::{Purpose, repeats};
use crate::seed::{Fingerprint, RunLabel, Span};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VerifyRequest {
    pub lists: Vec<PathBuf>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
}

#[derive(Debug, Serialize)]
pub struct Verified {
    pub lists: Vec<VerifiedList>,
    /// Those given that no run has.
    pub strange_fingerprints: Vec<Fingerprint>,
}

#[derive(Debug, Serialize)]
pub struct VerifiedList {
    pub name: String,
    pub runs: Vec<VerifiedRun>,
    pub problems: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct VerifiedRun {
    pub label: RunLabel,
    pub rows: usize,
    pub fingerprint: Fingerprint,
    /// The run record that has this fingerprint.
    pub record: Option<PathBuf>,
    pub has_given_fingerprint: bool,
    /// Whether nothing vouches for it, though nothing had been found against its list either.
    pub is_unproved: bool,
}

impl Verified {
    pub fn problems(&self) -> usize {
        self.lists.iter().map(|list| list.problems.len()).sum::<usize>() + self.strange_fingerprints.len()
    }

    pub fn has_unproved_runs(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| run.is_unproved)
    }
}

pub fn verify(world: &dyn World, request: &VerifyRequest) -> Warned<Verified> {
    Task::run(world, |task| {
        let mut audited = AuditedList::read_all(task, &request.lists, Purpose::Proof)?;
        for (index, problem) in repeats(&Vec::from_iter(audited.iter().map(|list| &list.list))) {
            audited[index].audit.problems.push(problem);
        }
        let mut seen = Vec::new();
        let lists: Vec<_> =
            audited.iter().map(|list| verify_list(list, &request.fingerprints, &mut seen)).collect();
        let mut strange_fingerprints = request.fingerprints.clone();
        strange_fingerprints
            .retain(|given| audited.iter().all(|list| !list.audit.fingerprints.contains(given)));
        Ok(Verified { lists, strange_fingerprints })
    })
}

/// `seen` gathers the serials of every run so far, each with the name of its list.
fn verify_list<'a>(
    audited: &'a AuditedList,
    given: &[Fingerprint],
    seen: &mut Vec<(&'a str, Span)>,
) -> VerifiedList {
    let AuditedList { name, list, records, audit } = audited;
    let mut problems: Vec<String> = audit.problems.iter().map(ToString::to_string).collect();
    let mut runs = Vec::new();
    for (run, &fingerprint) in list.runs.iter().zip(&audit.fingerprints) {
        let record = records.iter().find(|stored| stored.record.fingerprint == fingerprint);
        let has_given_fingerprint = given.contains(&fingerprint);
        runs.push(VerifiedRun {
            label: run.label.clone(),
            rows: run.entries.iter().map(|entry| entry.rows().count()).sum(),
            fingerprint,
            record: record.map(|stored| stored.path.clone()),
            has_given_fingerprint,
            is_unproved: record.is_none() && !has_given_fingerprint && problems.is_empty(),
        });
        for &span in run.label.spans() {
            let clash = seen.iter().find_map(|&(other, earlier)| {
                let shared = span.overlap(earlier)?.describe();
                Some(format!("serials used twice: {shared} are also in run {earlier} of {other}"))
            });
            if let Some(problem) = clash {
                problems.push(problem);
            }
            seen.push((name, span));
        }
    }
    VerifiedList { name: name.clone(), runs, problems }
}
