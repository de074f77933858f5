//! Whether seed lists are whole and unaltered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Proof};
use super::warning::Task;
use super::{Warned, Warning, World};
use crate::archive::Items;
use crate::seed::Fingerprint;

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
    pub runs: Vec<Proof>,
    pub problems: Vec<String>,
    pub doubts: Vec<Warning>,
}

impl Verified {
    pub fn problems(&self) -> usize {
        self.lists.iter().map(|list| list.problems.len()).sum::<usize>() + self.strange_fingerprints.len()
    }

    pub fn has_unproved_runs(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| !run.is_proved())
    }
}

pub fn verify(world: &dyn World, request: &VerifyRequest) -> Warned<Verified> {
    Task::run(world, |task| {
        let evidence = Evidence::gather(task, &request.lists, &request.fingerprints, Items::Discard)?;
        let overlaps = evidence.overlaps();
        let mut proofs = evidence.proofs.into_iter();
        let mut lists = Vec::new();
        for audited in evidence.lists {
            lists.push(VerifiedList {
                name: audited.name,
                runs: proofs.by_ref().take(audited.list.runs.len()).collect(),
                problems: audited.audit.problems.iter().map(ToString::to_string).collect(),
                doubts: audited.doubts,
            });
        }
        for overlap in overlaps {
            lists[overlap.list].problems.push(overlap.message);
        }
        Ok(Verified { lists, strange_fingerprints: evidence.unmatched })
    })
}
