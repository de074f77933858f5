//! A seed list with the run records that speak of it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::proof::is_vouched_for;
use crate::Result;
use crate::archive::{Audit, Items, Problem, RunRecord, SeedList, audit};
use crate::ops::files::{RECORD_SUFFIX, Stem, StoredRecord, folder_of, name_of, read_list};
use crate::ops::warning::Task;
use crate::ops::{STREAM, Warning};
use crate::seed::{Batch, Fingerprint, RunLabel};

pub struct AuditedList {
    pub name: String,
    pub list: SeedList,
    /// Those of its batches: first the one that has its name, and then any others in its folder.
    pub records: Vec<StoredRecord>,
    pub audit: Audit,
    /// The record that has its name, if that is of a run that it does not hold.
    pub stranger: Option<Stranger>,
    /// Runs that nothing proves, though a witness speaks for the file that they are in. By name, with the charge.
    pub intruders: BTreeMap<String, String>,
    /// What is missing from the evidence, or unsure in it.
    pub doubts: Vec<Warning>,
}

pub struct Stranger {
    pub label: RunLabel,
    pub message: String,
}

impl AuditedList {
    pub fn read(task: &mut Task, path: &Path, given: &[Fingerprint], keep: Items) -> Result<Self> {
        let (world, list) = (task.world, read_list(task.world, path)?);
        let (stem, mut doubts) = (Stem::of_any(path), Vec::new());
        let beside = stem.with(RECORD_SUFFIX);

        if world.has(&stem.unfinished_marker()) {
            doubts.push(Warning::Unfinished { stem: stem.with("") });
        }

        let mut records = Vec::new();
        if world.has_file(&beside) {
            match StoredRecord::read(world, &beside) {
                Ok(record) => records.push(record),
                Err(error) => doubts.push(Warning::SpoiltRecord { why: error.to_string() }),
            }
        }
        let own_label = records.first().map(|own| own.record.run.label());
        let stranger = records.first().and_then(|own| stranger(own, path, &list));
        if list.runs.iter().any(|run| Some(&run.label) != own_label.as_ref()) && path != Path::new(STREAM) {
            let others =
                StoredRecord::all_in(task, folder_of(path), std::slice::from_ref(&beside)).into_iter();
            records.extend(others.filter(|other| Some(other.record.run.label()) != own_label));
        }
        let batches: BTreeSet<Batch> = list.entries().map(|entry| entry.serial.batch).collect();
        records.retain(|stored| {
            stored.record.run.label().spans().iter().any(|span| batches.contains(&span.batch))
        });

        let plain: Vec<&RunRecord> = records.iter().map(|stored| &stored.record).collect();
        let mut audit = audit(&list, &plain, keep)?;
        if let Some(stranger) = &stranger {
            audit.problems.push(Problem::general(stranger.message.clone()));
        }
        let own = records.first().filter(|stored| stored.path == beside);
        let intruders = intruders(&list, &audit, own, &records, given);
        audit.problems.extend(intruders.values().take(1).cloned().map(Problem::general));
        Ok(Self { name: name_of(path), list, records, audit, stranger, intruders, doubts })
    }
}

/// A forger can add a sheet under a run of its own, which the true record and fingerprint say nothing of.
fn intruders(
    list: &SeedList,
    audit: &Audit,
    own: Option<&StoredRecord>,
    records: &[StoredRecord],
    given: &[Fingerprint],
) -> BTreeMap<String, String> {
    let has_a_fingerprint = audit.runs.iter().any(|run| is_vouched_for(run, given));
    // Lists may be pasted together, so a record objects only if its own run is not there whole.
    let own = own.filter(|own| audit.runs.iter().all(|run| run.fingerprint != own.record.fingerprint));
    let mut intruders = BTreeMap::new();
    for (run, audit) in list.runs.iter().zip(&audit.runs) {
        let (label, first) = (&run.label, &run.entries[0]);
        let has_a_relative = records.iter().any(|stored| stored.has_batch(first.serial.batch));
        let witness = match own {
            _ if audit.recorded.is_some() || given.contains(&audit.fingerprint) => continue,
            _ if has_a_fingerprint => "the fingerprint given".into(),
            Some(own) if own.record.run.game() == first.game() && !has_a_relative => {
                own.path.display().to_string()
            }
            _ => continue,
        };
        let charge =
            format!("run {label} is not covered by {witness}, and has no record or fingerprint of its own");
        intruders.insert(label.to_string(), charge);
    }
    intruders
}

/// `fete.csv` may well be a list of another game than `fete.pdf`, but `fete.seeds.csv` may not.
fn stranger(own: &StoredRecord, path: &Path, list: &SeedList) -> Option<Stranger> {
    let (run, label) = (&own.record.run, own.record.run.label());
    let is_named_as_its_list =
        path.with_extension("").extension().is_some_and(|part| part.eq_ignore_ascii_case("seeds"));
    let passes_for_its_list =
        list.entries().all(|entry| entry.game() == run.game() && !label.has_batch(entry.serial.batch));
    if list.runs.iter().any(|listed| listed.label == label) || !(is_named_as_its_list || passes_for_its_list)
    {
        return None;
    }
    let message = format!(
        "{}, the record beside it, is of run {label}, which the list does not hold",
        own.path.display()
    );
    Some(Stranger { label, message })
}
