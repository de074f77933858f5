//! A seed list with the printings that speak of it.

use std::collections::HashMap;
use std::path::Path;

use super::Source;
use super::proof::is_vouched_for;
use crate::Result;
use crate::run::STREAM;
use crate::run::archive::{Audit, Items, ListedRun, Problem, RunAudit, SeedList, audit};
use crate::run::files::{
    LIST_SUFFIX, RECORD_SUFFIX, RecordFile, Stem, StoredPrinting, finish, has_suffix, is_replaced, name_of,
    read_list,
};
use crate::run::task::Task;
use crate::seed::{Fingerprint, RunLabel};

pub struct AuditedList {
    pub name: String,
    pub source: Source,
    /// For printings that are read from their record, the list that they would have.
    pub list: SeedList,
    /// Those of its batches.
    pub records: Vec<RecordFile>,
    /// All of theirs. An audit counts in these.
    pub printings: Vec<StoredPrinting>,
    pub audit: Audit,
    /// Runs that nothing proves, though a witness speaks for the file that they are in. Each with the charge.
    pub intruders: HashMap<RunLabel, String>,
}

impl AuditedList {
    /// Without `records` of its own, a list looks in its folder. `given` are fingerprints from printed pages.
    pub fn read(
        task: &mut Task,
        source: &Source,
        records: &[RecordFile],
        given: &[Fingerprint],
        keep: Items,
    ) -> Result<Self> {
        let (world, path) = (task.world, &source.path);
        let (list, mut records) = if source.printings.is_empty() {
            finish(task, path)?;
            let list = read_list(world, path)?;
            let looks_beside = records.is_empty() && path != Path::new(STREAM);
            (list, if looks_beside { RecordFile::beside(task, path)? } else { records.to_vec() })
        } else {
            let known = records.iter().find(|stored| stored.path == *path).cloned();
            let stored = known.map_or_else(|| RecordFile::read(world, path), Ok)?;
            let runs = stored.record.printings.iter().map(|printing| &printing.run);
            (SeedList::of(runs.filter(|run| source.printings.contains(&run.label())))?, vec![stored])
        };
        // `fete.csv` may well be a list of another game than `fete.pdf`, but `fete.seeds.csv` may not.
        let namesake =
            records.iter().find(|stored| stored.is_read_from(world, &Stem::of_any(path).with(RECORD_SUFFIX)));
        let namesake = namesake
            .filter(|own| {
                has_suffix(path, LIST_SUFFIX)
                    || list.entries().any(|entry| entry.game() == own.record.first().run.game())
            })
            .cloned();
        records.retain(|stored| list.runs.iter().any(|run| stored.record.shares_a_batch(&run.label)));

        // No other record may speak for a printing that the list's own has.
        let speaks = |stored: &StoredPrinting| {
            namesake
                .as_ref()
                .is_none_or(|own| own.path == stored.path || !own.record.has(&stored.printing.run.label()))
        };
        let printings = Vec::from_iter(records.iter().flat_map(RecordFile::printings).filter(speaks));
        let mut audit = audit(&list, &Vec::from_iter(printings.iter().map(|stored| &stored.printing)), keep)?;
        let runs = || list.runs.iter().zip(&audit.runs);
        let mut unrecorded = runs().filter(|(_, audit)| audit.recorded.is_none());
        let relative = |run: &ListedRun| {
            records
                .iter()
                .find(|stored| stored.record.shares_a_batch(&run.label) && !is_replaced(&stored.path))
        };
        if audit.problems.is_empty()
            && let Some((stored, run)) = unrecorded.find_map(|(run, _)| Some((relative(run)?, run)))
        {
            return Err(stored.is_out_of_date(&run.label, path));
        }

        // A forger can add a sheet under a run of its own, which the true record and fingerprint say nothing of.
        let witness = match namesake.as_ref().or(records.first()) {
            _ if audit.runs.iter().any(|run| is_vouched_for(run, given)) => {
                Some("the fingerprint given".into())
            }
            stored => stored.map(|stored| stored.path.display().to_string()),
        };
        let charge = |(run, audit): (&ListedRun, &RunAudit)| {
            let witness = witness.as_ref().filter(|_| !given.contains(&audit.fingerprint))?;
            Some((run.label.clone(), format!("run {} is not covered by {witness}", run.label)))
        };
        // Nor does a record of his own help him, if he has put it in the place of the true run.
        let is_replaced_whole =
            namesake.as_ref().is_some_and(|own| list.runs.iter().all(|run| !own.record.has(&run.label)));
        let suspects = runs().filter(|(_, audit)| is_replaced_whole || audit.recorded.is_none());
        let intruders = Vec::from_iter(suspects.filter_map(charge));
        audit.problems.extend(intruders.first().map(|(_, charge)| Problem::general(charge.clone())));
        let intruders = intruders.into_iter().collect();
        Ok(Self { name: name_of(path), source: source.clone(), list, records, printings, audit, intruders })
    }

    /// That of one of its runs, by the `audit` of that.
    pub fn printing_of(&self, audit: &RunAudit) -> Option<&StoredPrinting> {
        self.printings.get(audit.recorded.as_ref()?.index)
    }
}
