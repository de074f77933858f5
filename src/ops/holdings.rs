//! What a folder holds: runs, seed lists and nights.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files::{LIST_SUFFIX, StoredRecord, has_suffix, read_list};
use super::night::{is_a_log, read_log, walk};
use super::warning::Task;
use super::{PathKind, Warned, World};
use crate::english::{capitalised, counted};
use crate::games::Game;
use crate::seed::{Fingerprint, RunLabel};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Holdings {
    /// A run comes before its top-ups.
    pub runs: Vec<HeldRun>,
    /// These two have any file that is named as one, though it cannot be read.
    pub lists: Vec<HeldList>,
    pub logs: Vec<PathBuf>,
    /// Every batch that any of these has to do with.
    pub batches: BTreeSet<String>,
    /// Files that a run record names, and that are not there.
    pub missing: Vec<PathBuf>,
    /// Files that are none of the above, and that no record names.
    pub others: Vec<PathBuf>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeldRun {
    pub record: PathBuf,
    pub title: String,
    /// "100 sheets of 90-ball bingo".
    pub description: String,
    pub serials: String,
    pub fingerprint: Fingerprint,
    pub has_cards: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeldList {
    pub path: PathBuf,
    pub serials: Vec<String>,
    pub has_cards: bool,
}

/// Looks in the world's own folder, and in all that are inside it. A file is known by what it holds, whatever its name.
pub fn holdings(world: &dyn World) -> Warned<Holdings> {
    Task::run(world, |task| {
        let (mut held, mut folders, mut files, mut records) =
            (Holdings::default(), vec![PathBuf::from(".")], Vec::new(), Vec::new());
        while let Some(folder) = folders.pop() {
            records.extend(StoredRecord::all_in(task, &folder, &[]));
            for path in world.entries(&folder).iter().map(|path| plain(path)) {
                if world.kind_of(&path) == Some(PathKind::Folder) { &mut folders } else { &mut files }
                    .push(path);
            }
        }
        records.sort_by_key(|stored| stored.record.run.parts()[0].start);
        records.iter().for_each(|stored| held.add_run(world, stored));
        let named = BTreeSet::from_iter(
            records.iter().flat_map(|stored| stored.files(world)).map(|path| plain(&path)),
        );
        files.sort();
        files.into_iter().filter(|path| !named.contains(path)).for_each(|path| held.add_file(world, path));
        Ok(held)
    })
}

fn plain(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).into()
}

impl Holdings {
    fn add_run(&mut self, world: &dyn World, stored: &StoredRecord) {
        let (run, title) = (&stored.record.run, stored.record.template.title.trim());
        let game = run.edition().deal().map_or(run.game().name().into(), |deal| deal.describe());
        self.note_batches(&run.label());
        self.missing.extend(
            stored.attachments(world).iter().filter(|path| !world.has_file(path)).map(|path| plain(path)),
        );
        self.runs.push(HeldRun {
            record: stored.path.clone(),
            title: if title.is_empty() { capitalised(run.game().name()) } else { title.into() },
            description: format!("{} of {game}", counted(run.count(), run.edition().noun())),
            serials: run.label().describe(),
            fingerprint: stored.record.fingerprint,
            has_cards: run.game().has_cards(),
        });
    }

    fn add_file(&mut self, world: &dyn World, path: PathBuf) {
        if is_a_log(world, &path) || has_suffix(&path, ".log") {
            let log = read_log(world, &path).unwrap_or_default();
            let lists = walk(&log.lines, |_, _| Ok(())).map(|history| history.lists).unwrap_or_default();
            lists.iter().flat_map(|list| &list.runs).for_each(|own| self.note_batches(&own.run));
            return self.logs.push(path);
        }
        let runs = read_list(world, &path).map(|list| list.runs).unwrap_or_default();
        if runs.is_empty() && !has_suffix(&path, LIST_SUFFIX) {
            return self.others.push(path);
        }
        runs.iter().for_each(|run| self.note_batches(&run.label));
        let has_cards =
            runs.iter().flat_map(|run| run.entries.first()).map(|entry| entry.game()).all(Game::has_cards);
        self.lists.push(HeldList {
            path,
            serials: runs.iter().map(|run| run.label.describe()).collect(),
            has_cards,
        });
    }

    fn note_batches(&mut self, run: &RunLabel) {
        self.batches.extend(run.spans().iter().map(|span| span.batch.to_string()));
    }
}
