//! A seed list, checked against its seeds and against the run records in its folder.

use std::path::{Path, PathBuf};

use super::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, folder_of, has_suffix, name_of, read_list};
use crate::Result;
use crate::archive::{Audit, Problem, Purpose, RunRecord, SeedList, audit};
use crate::ops::STREAM;
use crate::ops::warning::Task;

pub struct AuditedList {
    pub name: String,
    pub list: SeedList,
    /// Those of its runs, and then any others of its batches.
    pub records: Vec<StoredRecord>,
    pub audit: Audit,
}

impl AuditedList {
    pub fn read_all(task: &mut Task, paths: &[PathBuf], purpose: Purpose) -> Result<Vec<Self>> {
        paths.iter().map(|path| Self::read(task, path, purpose)).collect()
    }

    fn read(task: &mut Task, path: &Path, purpose: Purpose) -> Result<Self> {
        let list = read_list(task.world, path)?;
        let is_listed =
            |stored: &StoredRecord| list.runs.iter().any(|run| run.label == stored.record.run.label());

        let beside = Stem::of_any(path).with(RECORD_SUFFIX);
        let own = match purpose {
            _ if !task.world.has_file(&beside) => None,
            // On the night, a spoilt record must not keep a sound list from settling a claim.
            Purpose::Claim => StoredRecord::read_or_warn(task, &beside),
            Purpose::Proof => Some(StoredRecord::read(task.world, &beside)?),
        };
        let own_label = own.as_ref().map(|own| own.record.run.label());
        let (mut records, mut stranger) = (Vec::new(), None);
        if let Some(own) = own {
            if has_suffix(path, LIST_SUFFIX) && !is_listed(&own) {
                let (name, label) = (own.path.display(), own.record.run.label());
                stranger = Some(format!(
                    "{name}, the record beside it, is of run {label}, which the list does not hold"
                ));
            }
            records.push(own);
        }
        if list.runs.iter().any(|run| Some(&run.label) != own_label.as_ref()) && path != Path::new(STREAM) {
            let others = StoredRecord::all_in(task, folder_of(path), Some(&beside)).into_iter();
            records.extend(others.filter(|other| Some(other.record.run.label()) != own_label));
        }
        records.retain(|stored| list.runs.iter().any(|run| stored.record.run.relative(&run.label).is_some()));
        records.sort_by_key(|stored| !is_listed(stored));

        let plain: Vec<&RunRecord> = records.iter().map(|stored| &stored.record).collect();
        let mut audit = audit(&list, &plain, purpose)?;
        if let Some(message) = stranger {
            audit.problems.push(Problem::general(message));
        }
        Ok(Self { name: name_of(path), list, records, audit })
    }
}
