//! Top-ups: going on after all that was printed, and leaving word for the next.

use std::any::Any;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::sequel::Latest;
use crate::archive::{Medium, RunRecord, TopUpNote, TopUpNotes};
use crate::error::Cause;
use crate::games::{Earlier, Game, Origin};
use crate::ops::files::{
    RECORD_SUFFIX, Stem, StoredRecord, TOP_UPS_SUFFIX, folder_of, is_same_file, noted_path, read_own_file,
};
use crate::ops::issued::{Issued, Survey};
use crate::ops::warning::Task;
use crate::ops::{OutputRequest, Readers, STREAM, Target, Warning, World};
use crate::run::Run;
use crate::{Error, ErrorKind, Result};

/// One for a whole folder, since two top-ups of one batch may continue different records.
const LOCK_NAME: &str = ".gridpress-top-up.lock";

/// A top-up that has not yet been noted. Until it is, no other can choose its numbers.
pub struct TopUp {
    /// The record that it continues.
    record: PathBuf,
    issued: Vec<Issued>,
    /// The record of the run that it replaces by force.
    redone: Option<PathBuf>,
    _locks: Vec<Box<dyn Any>>,
}

impl TopUp {
    pub fn begin(
        task: &mut Task,
        earlier: &StoredRecord,
        game: Game,
        output: &OutputRequest,
    ) -> Result<Self> {
        let (world, path, run) = (task.world, &earlier.path, &earlier.record.run);
        if run.game() != game {
            let game = run.game().name();
            return Err(Error::input(format!("{} is a {game} run", path.display()))
                .because(Cause::TopUpOfOtherGame { game }));
        }
        let folders = [folder_of(path), folder_of(output.path.as_deref().unwrap_or(Path::new("")))];
        // The first look only finds the folders. What they hold may change until they are locked.
        let locks = lock_all(world, &Survey::of(task, &folders, &[]).folders)?;
        let mut issued = Survey::of(task, &folders, &[]).issued;
        issued.retain(|issued| issued.may_be_of(run.seed()));
        let own =
            output.path.as_deref().filter(|_| output.force).map(|main| Stem::of(main).with(RECORD_SUFFIX));
        let mut sources = issued.iter().map(|issued| &issued.source);
        let redone = own.and_then(|own| sources.find(|source| is_same_file(world, source, &own)).cloned());
        Ok(Self { record: path.clone(), issued, redone, _locks: locks })
    }

    /// A script may rely on a text top-up and the next being the same tickets, so only pages count.
    pub fn origin(&self, record: &RunRecord, start: Option<u32>) -> Origin {
        let (earlier, sequel) = (&record.run, self.latest(record, start).sequel());
        let mut printed = earlier.label().spans().to_vec();
        for issued in self.issued.iter().filter(|issued| issued.medium == Medium::Pages) {
            printed.extend(issued.run.spans());
        }
        let (parts, books) = (earlier.parts().to_vec(), earlier.books());
        Origin::new(earlier.seed().clone(), start, Some(Earlier { parts, books, printed, sequel }))
    }

    /// One that is given its `start` follows the very `record` that it names.
    pub fn latest(&self, record: &RunRecord, start: Option<u32>) -> Latest {
        Latest::of(record, if start.is_some() { &[] } else { &self.issued }, self.redone.as_deref())
    }

    /// Warns of what `run` issues again, notes it, and lets other top-ups go on.
    pub fn note(self, task: &mut Task, run: &Run, made: Medium, target: &Target) {
        warn_of_overlaps(task, run, &self.issued);
        if let Err(error) = self.write_notes(task.world, TopUpNote { run: run.label(), made }, target) {
            task.warn(Warning::NotNoted {
                why: error.to_string(),
                next_start: next_start(run, &self.issued),
            });
        }
    }

    fn write_notes(&self, world: &dyn World, note: TopUpNote, target: &Target) -> Result<()> {
        if self.record == Path::new(STREAM) || !world.has_file(&self.record) {
            return Err(Error::input("the run record is not a file"));
        }
        let home = folder_of(&self.record);
        // A record in another folder can be continued too, so each folder must lead to the other.
        let abroad =
            target.file().filter(|main| note.made == Medium::Pages && !world.are_one(folder_of(main), home));
        amend(world, &Stem::of_any(&self.record).with(TOP_UPS_SUFFIX), Some(note), abroad.map(folder_of))?;
        match abroad {
            Some(main) => amend(world, &Stem::of(main).with(TOP_UPS_SUFFIX), None, Some(home)),
            None => Ok(()),
        }
    }
}

/// In the order of their real paths, so that two top-ups never each wait for the other.
fn lock_all(world: &dyn World, folders: &[PathBuf]) -> Result<Vec<Box<dyn Any>>> {
    let mut folders: Vec<PathBuf> =
        folders.iter().filter_map(|folder| world.real_path(folder).ok()).collect();
    folders.sort();
    let mut locks = Vec::new();
    for folder in folders {
        match world.lock(&folder.join(LOCK_NAME), "making a top-up in this folder") {
            Ok(lock) => locks.push(lock),
            // Where no lock can be made no note can be written, which is warned of then.
            Err(error) if error.kind() == ErrorKind::Io => {}
            Err(error) => return Err(error),
        }
    }
    Ok(locks)
}

/// Adds to the notes at `path`. Notes that cannot be read are left as they are.
fn amend(world: &dyn World, path: &Path, note: Option<TopUpNote>, other_folder: Option<&Path>) -> Result<()> {
    let mut notes =
        if world.has(path) { read_own_file(world, path, TopUpNotes::read)? } else { TopUpNotes::default() };
    if let Some(note) = note.filter(|note| !notes.top_ups.contains(note)) {
        notes.top_ups.push(note);
    }
    if let Some(other) = other_folder {
        let other = noted_path(world, folder_of(path), other)?;
        if !notes.folders.contains(&other) {
            notes.folders.push(other);
        }
    }
    let mut staging = world.stage(path)?;
    let (file, mut out) = staging.create(path, Readers::Usual)?;
    out.write_all(notes.to_toml()?.as_bytes())?;
    drop(out);
    staging.commit(&[], &[file])
}

/// Warns of each of `issued` that has some of the same serials as `run`.
pub fn warn_of_overlaps(task: &mut Task, run: &Run, issued: &[Issued]) {
    let (noun, label) = (run.edition().row_noun(), run.label());
    for other in issued.iter().filter(|other| other.may_be_of(run.seed())) {
        for serials in label.overlaps(&other.run) {
            let record = other.source.clone();
            task.warn(match other.medium {
                Medium::Pages => Warning::PrintedAgain { noun, record, serials },
                Medium::Text => Warning::IssuedAsText {
                    noun,
                    notes: record,
                    serials,
                    next_start: first_free(run, issued),
                },
            });
        }
    }
}

/// The first number at which a run like this one could start, after all of its batches that was `issued`.
fn first_free(run: &Run, issued: &[Issued]) -> u32 {
    let label = run.label();
    let spans =
        issued.iter().flat_map(|issued| issued.run.spans()).filter(|span| label.has_batch(span.batch));
    run.books().next_start(spans.map(|span| span.last).max().unwrap_or(0) + 1)
}

/// The same, after this run too.
fn next_start(run: &Run, issued: &[Issued]) -> u32 {
    let last = run.label().spans().iter().map(|span| span.last).max().unwrap_or(0);
    first_free(run, issued).max(run.books().next_start(last + 1))
}
