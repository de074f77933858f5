//! Run records where they lie, and the lists that go with them.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::{
    GUESTS_SUFFIX, LIST_SUFFIX, RECORD_SUFFIX, Stem, files_in, folder_of, has_suffix, is_replaced,
    is_same_file, locate, loose, read_list, read_own_file,
};
use crate::run::archive::{Attachment, Printing, RunRecord, SeedList};
use crate::run::task::Task;
use crate::run::{Readers, STREAM, World};
use crate::seed::{RunLabel, Span};
use crate::{Error, Result};

/// A whole run.
#[derive(Clone, Debug)]
pub struct RecordFile {
    pub path: PathBuf,
    pub record: RunRecord,
    /// Those that it was put together from, if 1.0.0 stored it.
    pub loose_files: Vec<PathBuf>,
}

/// One printing, with the path of its record.
#[derive(Clone, Debug)]
pub struct StoredPrinting {
    pub path: PathBuf,
    pub printing: Printing,
}

/// What the other files of a folder know of a run. People copy records, and go on with the copy.
#[derive(Default)]
pub struct Neighbours {
    /// The printings that its record lacks, each with the file that has it.
    pub lacking: Vec<(PathBuf, RunLabel)>,
    /// The serials in those of its records that were replaced by force.
    pub replaced: Vec<Span>,
}

/// What one file has, which is less than the run if it `is_loose`.
#[derive(Clone)]
pub(super) struct LyingRecord {
    pub path: PathBuf,
    pub record: RunRecord,
    pub is_loose: bool,
}

impl LyingRecord {
    fn read(world: &dyn World, path: &Path) -> Result<Self> {
        read_own_file(world, path, |text| {
            let (record, is_loose) = (RunRecord::read(text)?, RunRecord::is_loose(text)?);
            Ok(Self { path: path.into(), record, is_loose })
        })
    }

    /// By name, and what is wrong with those that cannot be read. A record may have been renamed,
    /// say to `a.run (1).toml`, so any TOML file is tried.
    pub fn all_in(world: &dyn World, folder: &Path) -> (Vec<Self>, Vec<Error>) {
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for path in files_in(world, folder, ".toml") {
            let is_named_as_one =
                path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains(".run"));
            match Self::read(world, &path) {
                Ok(record) => records.push(record),
                Err(error) => faults.extend(is_named_as_one.then_some(error)),
            }
        }
        (records, faults)
    }

    /// That of its first printing, which is its only one if it is loose.
    pub fn label(&self) -> RunLabel {
        self.record.first().run.label()
    }

    pub fn has_printing_of(&self, other: &Self) -> bool {
        let first = other.record.first();
        self.record.printings.iter().any(|own| own.run == first.run && own.fingerprint == first.fingerprint)
    }

    /// One that was replaced, or that comes from a stream, has no top-ups beside it.
    fn whole(&self, world: &dyn World, neighbours: impl FnOnce() -> Vec<Self>) -> Result<RecordFile> {
        if self.is_loose && !is_replaced(&self.path) && self.path != Path::new(STREAM) {
            return loose::gather(world, self, &neighbours());
        }
        Ok(RecordFile { path: self.path.clone(), record: self.record.clone(), loose_files: Vec::new() })
    }
}

impl RecordFile {
    pub fn read(world: &dyn World, path: &Path) -> Result<Self> {
        Ok(Self::read_with_label(world, path)?.0)
    }

    /// Also gives the name of the first printing in that very file.
    fn read_with_label(world: &dyn World, path: &Path) -> Result<(Self, RunLabel)> {
        let own = LyingRecord::read(world, path)?;
        let whole = own.whole(world, || LyingRecord::all_in(world, folder_of(path)).0)?;
        Ok((whole, own.label()))
    }

    /// The run of a record or of one of its lists, and which printing that file stands for, if only for one.
    pub fn open(task: &mut Task, path: &Path) -> Result<(Self, Option<usize>)> {
        let world = task.world;
        finish(task, path)?;
        let (stored, label) = match Self::read_with_label(world, path) {
            Ok((stored, _)) if stored.path == path || is_same_file(world, &stored.path, path) => {
                return Ok((stored, None));
            }
            Ok(found) => found,
            Err(error) if !world.has_file(path) => return Err(error),
            Err(error) => Self::of_list(task, path, &read_list(world, path).map_err(|_| error)?)?,
        };
        let index = stored.record.labels().position(|own| own == label);
        let index = index.ok_or_else(|| stored.is_out_of_date(&label, path))?;
        Ok((stored, Some(index)))
    }

    fn of_list(task: &mut Task, path: &Path, list: &SeedList) -> Result<(Self, RunLabel)> {
        let (listed, mut records) = (&list.runs[0], Self::beside(task, path)?);
        records.retain(|stored| stored.record.shares_a_batch(&listed.label));
        let fingerprint = Some(listed.fingerprint());
        let has_it = records
            .iter()
            .position(|stored| stored.record.printings.iter().any(|own| own.fingerprint == fingerprint));
        if records.is_empty() {
            return Err(Error::input(format!(
                "{} is a seed list, and the record of its run is not beside it",
                path.display()
            ))
            .with_hint("give the NAME.run.toml that was written with the first printing"));
        }
        Ok((records.swap_remove(has_it.unwrap_or(0)), listed.label.clone()))
    }

    /// Every run in `folder`, by name, with those that were replaced last.
    pub fn all_in(task: &mut Task, folder: &Path) -> Vec<Self> {
        let (world, (lying, mut faults)) = (task.world, LyingRecord::all_in(task.world, folder));
        let mut runs: Vec<Self> = Vec::new();
        for own in &lying {
            if runs.iter().any(|run| run.is_read_from(world, &own.path)) {
                continue;
            }
            match own.whole(world, || lying.clone()) {
                Ok(run) => match runs.iter_mut().find(|known| is_same_file(world, &known.path, &run.path)) {
                    Some(known) => known.loose_files.push(own.path.clone()),
                    None => runs.push(run),
                },
                Err(error) => faults.push(error),
            }
        }
        faults.iter().for_each(|error| task.note(format!("passing over {error}")));
        runs.sort_by_key(|run| is_replaced(&run.path));
        runs
    }

    /// The same for the folder of a `list`. The record that has its name comes first, and must be readable.
    pub fn beside(task: &mut Task, list: &Path) -> Result<Vec<Self>> {
        let (world, namesake) = (task.world, Stem::of_any(list).with(RECORD_SUFFIX));
        if world.has_file(&namesake) {
            Self::read(world, &namesake)?;
        }
        let mut runs = Self::all_in(task, folder_of(list));
        runs.sort_by_key(|run| !run.is_read_from(world, &namesake));
        Ok(runs)
    }

    pub fn is_read_from(&self, world: &dyn World, path: &Path) -> bool {
        self.loose_files.iter().chain([&self.path]).any(|own| is_same_file(world, own, path))
    }

    /// Puts `record` in its place, whole or not at all, unless that has been changed since it was read.
    pub fn rewrite(&self, world: &dyn World, record: &RunRecord) -> Result<()> {
        let (text, real) = (record.to_checked_toml()?, world.real_path(&self.path)?);
        let mut staging = world.stage(&real)?;
        if Self::read(world, &self.path)?.record != self.record {
            return Err(Error::input("it has just been changed").with_hint("try again"));
        }
        let (file, mut out) = staging.create(&real, Readers::Owner)?;
        out.write_all(text.as_bytes())?;
        drop(out);
        staging.commit(&[], &[file])
    }

    pub fn printing(&self, index: usize) -> StoredPrinting {
        StoredPrinting { path: self.path.clone(), printing: self.record.printings[index].clone() }
    }

    pub fn neighbours(&self, task: &mut Task, folder: &Path) -> Neighbours {
        let (record, mut found) = (&self.record, Neighbours::default());
        for other in Self::all_in(task, folder).iter().filter(|other| record.is_one_run_with(&other.record)) {
            if is_replaced(&other.path) {
                found.replaced.extend(other.record.spans());
            } else {
                found.lacking.extend(other.record.labels().map(|label| (other.path.clone(), label)));
            }
        }
        let known = RunLabel::new([record.spans(), found.replaced.clone()].concat());
        let is_known =
            |span: &Span| (span.first..=span.last).all(|number| known.contains(span.serial(number)));
        // Any other CSV file may be an export of some of the tickets.
        let is_a_list = |(path, label): &(PathBuf, RunLabel)| {
            record.shares_a_batch(label)
                && (has_suffix(path, LIST_SUFFIX) || !label.spans().iter().all(is_known))
        };
        found.lacking.extend(lists_in(task.world, folder).into_iter().filter(is_a_list));
        found.lacking.retain(|(_, label)| !record.has(label));
        found
    }

    pub fn printings(&self) -> impl Iterator<Item = StoredPrinting> {
        (0..self.record.printings.len()).map(|index| self.printing(index))
    }

    /// The error for a printing of its run that it lacks, and that `source` has.
    pub fn is_out_of_date(&self, label: &RunLabel, source: &Path) -> Error {
        let (record, source) = (self.path.display(), source.display());
        Error::input(format!("{record} is out of date: it lacks the printing {label}, which {source} has"))
            .with_hint("use the newest copy of the record; if these are two runs from one seed, keep them in two folders")
    }

    /// All that it is read from, its guests, and the pictures and fonts that it names.
    pub fn files(&self, world: &dyn World) -> Vec<PathBuf> {
        let mut files = [self.attachments(world), self.loose_files.clone()].concat();
        files.extend([self.path.clone(), Stem::of_any(&self.path).with(GUESTS_SUFFIX)]);
        files
    }

    pub fn attachments(&self, world: &dyn World) -> Vec<PathBuf> {
        let mut printings = self.record.printings.clone();
        let mut noted = Vec::from_iter(printings.iter_mut().flat_map(Printing::paths));
        noted.sort();
        noted.dedup();
        noted.into_iter().map(|path| locate(world, folder_of(&self.path), path)).collect()
    }
}

impl StoredPrinting {
    pub fn path_of(&self, world: &dyn World, attachment: &Attachment) -> PathBuf {
        locate(world, folder_of(&self.path), &attachment.path)
    }
}

/// The printing that a seed list starts with. `None` for any other file.
pub fn first_label(world: &dyn World, path: &Path) -> Option<RunLabel> {
    let read = |bytes: u64| SeedList::read(world.open(path).ok()?.take(bytes)).ok();
    // Its start is enough, unless it is a workbook or sorting has put its header last.
    let mut list = world.has_file(path).then(|| read(1 << 14).or_else(|| read(u64::MAX)))??;
    Some(list.runs.swap_remove(0).label)
}

/// The seed lists in `folder` that have not been replaced, each with its first printing.
pub fn lists_in(world: &dyn World, folder: &Path) -> Vec<(PathBuf, RunLabel)> {
    let paths = files_in(world, folder, ".csv").into_iter().filter(|path| !is_replaced(path));
    paths.filter_map(|path| first_label(world, &path).map(|label| (path, label))).collect()
}

/// If a run was cut off while it replaced the files that go with `path`, this puts the rest in place.
pub fn finish(task: &mut Task, path: &Path) -> Result<()> {
    let stem = Stem::of_any(path);
    if task.world.has(&stem.unfinished_marker()) {
        task.world.stage(path)?;
        task.note(stem.finished());
    }
    Ok(())
}

/// Whether the file is meant for a run record, by its name or by what it holds.
pub fn is_a_record(world: &dyn World, path: &Path) -> bool {
    has_suffix(path, ".toml")
        || world.has_file(path)
            && first_label(world, path).is_none()
            && LyingRecord::read(world, path).is_ok()
}
