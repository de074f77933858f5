//! What is known to have been issued, from run records and notes of top-ups.

use std::path::{Path, PathBuf};

use super::Warning;
use super::files::{StoredRecord, TOP_UPS_SUFFIX, files_in, locate, read_own_file};
use super::warning::Task;
use crate::archive::{Medium, RunRecord, TopUpNotes};
use crate::seed::{RunLabel, RunSeed};

pub struct Issued {
    /// The file that tells of it.
    pub source: PathBuf,
    pub run: RunLabel,
    /// Notes hold no secret, so only a record tells this.
    pub recorded: Option<RunRecord>,
    pub medium: Medium,
}

impl Issued {
    pub fn may_be_of(&self, seed: &RunSeed) -> bool {
        self.recorded.as_ref().is_none_or(|record| record.run.seed() == seed)
    }
}

pub struct Survey {
    /// Those that were looked in: the ones given, and any that their notes lead to.
    pub folders: Vec<PathBuf>,
    pub issued: Vec<Issued>,
}

impl Survey {
    /// Leaves out the runs whose records are at `except`.
    pub fn of(task: &mut Task, folders: &[&Path], except: &[PathBuf]) -> Self {
        let (world, mut survey) = (task.world, Self { folders: Vec::new(), issued: Vec::new() });
        let mut waiting: Vec<PathBuf> = folders.iter().rev().map(PathBuf::from).collect();
        let mut noted = Vec::new();
        while let Some(folder) = waiting.pop() {
            if world.real_path(&folder).is_err()
                || survey.folders.iter().any(|seen| world.are_one(seen, &folder))
            {
                continue;
            }
            for StoredRecord { path, record } in StoredRecord::all_in(task, &folder, except) {
                let (run, recorded) = (record.run.label(), Some(record));
                survey.issued.push(Issued { source: path, run, recorded, medium: Medium::Pages });
            }
            for path in files_in(world, &folder, TOP_UPS_SUFFIX) {
                match read_own_file(world, &path, TopUpNotes::read) {
                    Ok(TopUpNotes { folders, top_ups, .. }) => {
                        waiting.extend(folders.iter().map(|other| locate(world, &folder, other)));
                        noted.extend(top_ups.into_iter().map(|note| Issued {
                            source: path.clone(),
                            run: note.run,
                            recorded: None,
                            medium: note.made,
                        }));
                    }
                    Err(error) => task.warn(Warning::SpoiltNotes { why: error.to_string() }),
                }
            }
            survey.folders.push(folder);
        }
        let excepted = except
            .iter()
            .filter(|path| world.has_file(path))
            .filter_map(|path| StoredRecord::read(world, path).ok());
        let mut recorded: Vec<RunLabel> = excepted.map(|stored| stored.record.run.label()).collect();
        recorded.extend(survey.issued.iter().map(|issued| issued.run.clone()));
        survey.issued.extend(noted.into_iter().filter(|note| !recorded.contains(&note.run)));
        survey
    }
}
