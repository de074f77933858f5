//! Whether run records and seed lists are whole and unaltered.

use std::path::{Path, PathBuf};

use super::archive::Items;
use super::deck::DeckFiles;
use super::evidence::{Evidence, EvidenceRequest, Proof};
use super::files::{
    LIST_SUFFIX, RECORD_SUFFIX, RecordFile, Stem, first_label, folder_of, has_suffix, is_replaced,
    is_same_file, lists_in,
};
use super::task::Task;
use super::{DeckSource, Fact, fact_of};
use crate::Result;
use crate::diagnostic::{Advice, Diagnostic, Front};
use crate::english::counted;
use crate::seed::Fingerprint;

/// Runs or problems past this many in a file are only counted.
const SHOWN: usize = 50;

#[derive(Debug)]
pub struct VerifiedList {
    pub name: String,
    pub runs: Vec<Proof>,
    pub problems: Vec<String>,
    pub doubts: Vec<Diagnostic>,
}

/// The lists that lie beside the record at `path`. Where a printing has a `.seeds.csv`, any other CSV file is an export.
fn lists_beside(task: &mut Task, path: &Path) -> Result<Vec<PathBuf>> {
    let (world, (stored, _)) = (task.world, RecordFile::open(task, path)?);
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

/// Also gives those of the fingerprints that no run has.
pub fn verify_lists(
    task: &mut Task,
    mut request: EvidenceRequest,
    deck: Option<&DeckSource>,
) -> Result<(Vec<VerifiedList>, Vec<Fingerprint>)> {
    let world = task.world;
    if request.is_empty() {
        return Ok((Vec::new(), request.fingerprints));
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
    Ok((lists, evidence.unmatched))
}

impl VerifiedList {
    pub fn facts(&self, front: Front) -> Vec<Fact> {
        let (Self { runs, problems, doubts, .. }, mut facts) = (self, Vec::new());
        for run in runs.iter().take(SHOWN) {
            facts.push(fact_of("Serials", format!("{} ({})", run.run.describe(), counted(run.rows, "row"))));
            facts.push(fact_of("Fingerprint", run.fingerprint));
            facts.extend(run.has_uncovered_terms.then(|| {
                fact_of("Not covered", "the prizes and guests, as 1.0.0 left those out of a fingerprint")
            }));
            match run.witnesses() {
                Some(witnesses) => facts.push(fact_of("Agrees with", witnesses)),
                None if !problems.is_empty() || run.contradiction.is_some() => {
                    facts.push(fact_of("Not proved", "by a run record or a fingerprint"))
                }
                None => facts.extend([
                    fact_of(
                        "Not proved",
                        "that this is the list that was printed: whole rows could have been replaced,",
                    ),
                    fact_of("", Advice::new("seeds and all. <Compare a printed page with --fingerprint, or put the run record here|Give the fingerprint from a printed page, or add the run record>.").shown(front)),
                ]),
            }
        }
        if runs.len() > SHOWN {
            facts.push(fact_of("", format!("and {}", counted(runs.len() - SHOWN, "more run"))));
        }
        facts.extend(doubts.iter().map(|doubt| fact_of("Warning", doubt.worded(front))));
        facts.extend(problems.iter().take(SHOWN).map(|problem| fact_of("Problem", problem)));
        if problems.len() > SHOWN {
            facts.push(fact_of("", format!("and {} more", problems.len() - SHOWN)));
        }
        facts
    }
}
