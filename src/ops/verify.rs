//! Whether seed lists are whole and unaltered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::deck::DeckFiles;
use super::evidence::{Evidence, Proof};
use super::warning::Task;
use super::{DeckSource, Warned, Warning, World};
use crate::archive::Items;
use crate::seed::Fingerprint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VerifyRequest {
    pub lists: Vec<PathBuf>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
    /// Words or pictures that every run must have been made with.
    pub deck: Option<DeckSource>,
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
        let given =
            request.deck.as_ref().map(|source| source.read(task).map(|files| (files, source))).transpose()?;
        let overlaps = evidence.overlaps();
        let mut proofs = evidence.proofs.into_iter();
        let mut lists = Vec::new();
        for mut audited in evidence.lists {
            let mut problems: Vec<String> = audited.audit.problems.iter().map(ToString::to_string).collect();
            match &given {
                Some((files, source)) => {
                    let mut deals = Vec::from_iter(
                        audited.list.entries().filter_map(|entry| entry.listed.content.deal()),
                    );
                    deals.dedup();
                    problems.extend(
                        deals.is_empty().then(|| "it has no cards, and so no words or pictures".into()),
                    );
                    problems.extend(
                        deals
                            .into_iter()
                            .find_map(|deal| Some(files.confirm(deal, source).err()?.to_string())),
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
        Ok(Verified { lists, strange_fingerprints: evidence.unmatched })
    })
}
