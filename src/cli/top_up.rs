//! Top-ups: going on after earlier runs, and noticing when a run repeats one.

use std::path::Path;

use anyhow::Result;

use super::args::{OutputArgs, SeedArgs};
use super::console;
use super::files::{StoredRecord, folder_of};
use crate::Error;
use crate::games::{Game, Variant};
use crate::run::Run;
use crate::seed::{RunSeed, Span};

/// Where a run's numbers come from.
pub struct Origin {
    pub seed: RunSeed,
    /// The run named by `--continue`.
    pub earlier: Option<StoredRecord>,
    start: Option<u32>,
    printed: Vec<Span>,
}

impl Origin {
    pub fn new(args: &SeedArgs, output: &OutputArgs, game: Game) -> Result<Self> {
        let Some(path) = &args.earlier else {
            return Ok(Self { seed: args.seed()?, earlier: None, start: args.start, printed: Vec::new() });
        };
        let earlier = StoredRecord::read(path)?;
        let own = earlier.record.run.game();
        if own != game {
            return Err(Error::input(format!("{} is a {} run", path.display(), own.name()))
                .with_hint(format!("use `gridpress {} --continue`", own.name()))
                .into());
        }
        let mut others = StoredRecord::all_in(folder_of(path), Some(path));
        let target = folder_of(output.output.as_deref().unwrap_or(Path::new("")));
        if !same_file::is_same_file(target, folder_of(path)).unwrap_or(false) {
            others.extend(StoredRecord::all_in(target, None));
        }
        let seed = earlier.record.run.seed().clone();
        let runs = others
            .iter()
            .chain([&earlier])
            .map(|stored| &stored.record.run)
            .filter(|run| *run.seed() == seed);
        let printed = runs.flat_map(|run| run.label().spans().to_vec()).collect();
        Ok(Self { seed, earlier: Some(earlier), start: None, printed })
    }

    pub fn earlier_run(&self) -> Option<&Run> {
        self.earlier.as_ref().map(|earlier| &earlier.record.run)
    }

    /// The first number of the batch for `variant`.
    pub fn start(&self, variant: Variant) -> u32 {
        let batch = self.seed.key(variant.kind()).batch();
        let last = self.printed.iter().filter(|span| span.batch == batch).map(|span| span.last).max();
        self.start.unwrap_or(last.unwrap_or(0) + 1)
    }

    /// An option that shapes content: from its flag, or from the earlier run, which it may not
    /// contradict.
    pub fn inherit<T: PartialEq>(flag: &str, given: Option<T>, earlier: Option<T>) -> Result<Option<T>> {
        match (given, earlier) {
            (Some(given), Some(earlier)) if given != earlier => {
                Err(Error::input(format!("{flag} differs from the run that is being continued"))
                    .with_hint(format!("leave out {flag}, or start a new batch without --continue"))
                    .into())
            }
            (given, earlier) => Ok(given.or(earlier)),
        }
    }
}

/// Warns of each record beside `own_record` that holds some of the same serials.
pub fn warn_of_overlaps(run: &Run, own_record: &Path) {
    let others = StoredRecord::all_in(folder_of(own_record), Some(own_record));
    for other in others.iter().filter(|other| other.record.run.seed() == run.seed()) {
        let (ours, theirs) = (run.label(), other.record.run.label());
        for shared in ours
            .spans()
            .iter()
            .flat_map(|ours| theirs.spans().iter().filter_map(|theirs| ours.overlap(*theirs)))
        {
            let what = if run.game() == Game::Bingo { "tickets" } else { "puzzles" };
            console::warn(&format!(
                "this prints the same {what} again as {} did: {}. For new ones, use --continue",
                other.path.display(),
                shared.describe()
            ));
        }
    }
}
