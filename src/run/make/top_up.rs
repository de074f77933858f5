//! Top-ups: going on after all that a run has printed, and adding to its record.

use std::any::Any;

use std::path::Path;

use super::sequel;
use crate::bingo::Terms;
use crate::print::Game;
use crate::run::archive::{self, Printing};
use crate::run::files::{LIST_SUFFIX, Neighbours, RECORD_SUFFIX, RecordFile, Stem, first_label, folder_of};
use crate::run::games::{Earlier, Origin};
use crate::run::items::Run;
use crate::run::task::Task;
use crate::run::{OutputRequest, Target, World};
use crate::seed::Span;
use crate::{Error, Result};

/// One for a whole folder, since a run may be reached through any of its files.
const LOCK_NAME: &str = ".gridpress-top-up.lock";

/// While this lives, no other top-up of the run can choose its numbers.
pub struct TopUp {
    pub stored: RecordFile,
    /// The printing whose look and count it takes.
    pub model: usize,
    /// The printing whose files it replaces by force.
    redone: Option<usize>,
    /// All that was printed, even if a forced run has since taken it out of the record.
    printed: Vec<Span>,
    _lock: Box<dyn Any>,
}

impl TopUp {
    /// `path` is of a record, or of one of its lists.
    pub fn begin(task: &mut Task, path: &Path, game: Game, output: &OutputRequest) -> Result<Self> {
        let (world, (found, _)) = (task.world, RecordFile::open(task, path)?);
        if !world.has_file(&found.path) {
            return Err(Error::input("a top-up adds itself to its run record, so that must be a file")
                .with_hint("give the name of the record"));
        }
        if found.record.first().run.game() != game {
            let game = found.record.first().run.game().name();
            return Err(Error::input(format!("{} is a {game} run", path.display()))
                .advising(format!("<use `gridpress {game} --continue`|continue it as {game}>")));
        }
        let lock = world.real_path(&found.path)?.with_file_name(LOCK_NAME);
        let lock = world
            .lock(&lock, "making a top-up in this folder")
            .map_err(|error| cannot_write(error, &found))?;
        // Another may have gone first.
        let (stored, model) = RecordFile::open(task, path)?;

        let mut printed = stored.record.spans();
        let main = output.path.as_deref().unwrap_or(Path::new(""));
        let mut folders = vec![folder_of(&stored.path), folder_of(path), folder_of(main)];
        folders.dedup();
        for folder in folders {
            let Neighbours { lacking, replaced } = stored.neighbours(task, folder);
            if let Some((source, label)) = lacking.first() {
                return Err(stored.is_out_of_date(label, source));
            }
            printed.extend(replaced);
        }
        let replaced = first_label(world, &Stem::of(main).with(LIST_SUFFIX)).filter(|_| output.force);
        let redone = stored.record.labels().position(|label| Some(label) == replaced);
        Ok(Self { stored, model: model.unwrap_or(0), redone, printed, _lock: lock })
    }

    pub fn origin(&self, start: Option<u32>) -> Origin {
        let model = &self.stored.record.printings[self.model].run;
        let earlier = Earlier {
            parts: model.parts().to_vec(),
            books: model.books(),
            printed: self.printed.clone(),
            sequel: self.latest(start).sequel(),
        };
        Origin::new(model.seed().clone(), start, Some(earlier))
    }

    /// The printing that it goes on from. One that is given its `start` follows the very one that it names.
    pub fn latest(&self, start: Option<u32>) -> &Printing {
        let printings = &self.stored.record.printings;
        let series = if start.is_some() { &[] } else { &printings[..] };
        sequel::latest(series, &printings[self.model], self.redone.map(|index| &printings[index]))
    }

    /// Refuses numbers that are used, other prizes than the run's, and the name of a run.
    pub fn check(&self, world: &dyn World, run: &Run, terms: &Terms, target: &Target) -> Result<()> {
        let (label, first) = (run.label(), &self.stored.record.first().terms);
        if let Some(serials) = self.stored.record.overlap(&label) {
            let last =
                self.printed.iter().filter(|span| label.has_batch(span.batch)).map(|span| span.last).max();
            let next_start = run.books().next_start(last.unwrap_or(0) + 1);
            return Err(Error::input(format!("the run already has {}", serials.describe()))
                .advising(format!("leave out <start>, or <give --start|start at> {next_start}; <`gridpress reprint`|a reprint> prints those again")));
        }
        if !terms.has_the_prizes_of(first) {
            let setting = if terms.prizes == first.prizes { "programme" } else { "prize-set" };
            return Err(Error::input("it differs, and a top-up plays for the prizes of its run")
                .in_setting(setting)
                .advising(format!("leave out <{setting}>, or start a new batch< without --continue|>")));
        }
        match target.file().map(|main| Stem::of(main).with(RECORD_SUFFIX)).filter(|record| world.has(record))
        {
            Some(record) => Err(Error::input(format!(
                "{} has that name, and a top-up never replaces a run",
                record.display()
            ))
            .with_hint("choose another name")),
            None => Ok(()),
        }
    }

    /// Writes the record with this `printing` added, whole or not at all.
    pub fn commit(&self, world: &dyn World, printing: Printing) -> Result<()> {
        let mut record = self.stored.record.clone();
        // Or prizes that were edited into the record would get a true fingerprint.
        if printing.run.game().has_cards() {
            record.first().confirm(archive::generate(&record.first().run, |_, _| Ok(()))?)?;
        }
        record.printings.push(printing);
        self.stored.rewrite(world, &record).map_err(|error| cannot_write(error, &self.stored))
    }
}

fn cannot_write(error: Error, stored: &RecordFile) -> Error {
    error.at(format!("the top-up cannot be added to {}", stored.path.display()))
}
