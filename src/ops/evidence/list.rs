//! A seed list with the run records that speak of it.

use std::collections::BTreeSet;
use std::path::Path;

use crate::Result;
use crate::archive::{Audit, Items, Problem, RunRecord, SeedList, audit};
use crate::ops::files::{RECORD_SUFFIX, Stem, StoredRecord, folder_of, name_of, read_list};
use crate::ops::warning::Task;
use crate::ops::{STREAM, Warning};
use crate::seed::{Batch, RunLabel};

pub struct AuditedList {
    pub name: String,
    pub list: SeedList,
    /// Those of its batches: first the one that has its name, and then any others in its folder.
    pub records: Vec<StoredRecord>,
    pub audit: Audit,
    /// The record that has its name, if that is of a run that it does not hold.
    pub stranger: Option<Stranger>,
    /// What is missing from the evidence, or unsure in it.
    pub doubts: Vec<Warning>,
}

pub struct Stranger {
    pub label: RunLabel,
    pub message: String,
}

impl AuditedList {
    pub fn read(task: &mut Task, path: &Path, keep: Items) -> Result<Self> {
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
            let others = StoredRecord::all_in(task, folder_of(path), &[beside]).into_iter();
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
        Ok(Self { name: name_of(path), list, records, audit, stranger, doubts })
    }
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
