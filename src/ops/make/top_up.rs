//! Top-ups: going on after earlier runs, and noticing when a run repeats one.

use std::path::Path;

use crate::error::Cause;
use crate::games::{Earlier, Game, Origin};
use crate::ops::files::{StoredRecord, folder_of};
use crate::ops::warning::Task;
use crate::ops::{OutputRequest, Warning};
use crate::run::Run;
use crate::{Error, Result};

/// A top-up starts after every run of its seed that has a record beside the `earlier` one, or where
/// the `output` goes.
pub fn origin(task: &mut Task, earlier: &StoredRecord, game: Game, output: &OutputRequest) -> Result<Origin> {
    let (path, run) = (&earlier.path, &earlier.record.run);
    if run.game() != game {
        let game = run.game().name();
        return Err(Error::input(format!("{} is a {game} run", path.display()))
            .because(Cause::TopUpOfOtherGame { game }));
    }
    let mut others = StoredRecord::all_in(task, folder_of(path), Some(path));
    let output_folder = folder_of(output.path.as_deref().unwrap_or(Path::new("")));
    if !task.world.are_one(output_folder, folder_of(path)) {
        others.extend(StoredRecord::all_in(task, output_folder, None));
    }
    let mut printed = run.label().spans().to_vec();
    for other in others.iter().filter(|other| other.record.run.seed() == run.seed()) {
        printed.extend(other.record.run.label().spans());
    }
    let earlier = Earlier { parts: run.parts().to_vec(), books: run.books(), printed };
    Ok(Origin { seed: run.seed().clone(), start: None, earlier: Some(earlier) })
}

/// Warns of each record beside `own_record` that holds some of the same serials.
pub fn warn_of_overlaps(task: &mut Task, run: &Run, own_record: &Path) {
    let noun = run.game().row_noun();
    for other in StoredRecord::all_in(task, folder_of(own_record), Some(own_record)) {
        if other.record.run.seed() == run.seed() {
            for serials in run.label().overlaps(&other.record.run.label()) {
                task.warn(Warning::PrintedAgain { noun, record: other.path.clone(), serials });
            }
        }
    }
}
