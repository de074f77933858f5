//! A night's seed lists: where they are now, and whether they are those that its log names.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::history::History;
use crate::archive::log::{LoggedList, LoggedRun};
use crate::error::Remedy;
use crate::ops::evidence::AuditedList;
use crate::ops::files::{folder_of, locate, name_of, noted_path, read_list};
use crate::ops::round::ListedTickets;
use crate::ops::warning::Task;
use crate::ops::{DeckSource, PathKind, STREAM, World};
use crate::seed::Fingerprint;
use crate::{Error, Result};

#[derive(Clone)]
pub struct NightLists {
    log: PathBuf,
    /// Those that the user names, in case the log's have moved.
    offered: Vec<PathBuf>,
    /// Those that the user has copied from printed pages.
    fingerprints: Vec<Fingerprint>,
    /// One for each list of the log so far.
    pub paths: Vec<PathBuf>,
    /// The tickets as they stood at first, and after each top-up.
    stages: Vec<Rc<ListedTickets>>,
}

impl NightLists {
    pub fn new(log: &Path, offered: &[PathBuf], fingerprints: Vec<Fingerprint>) -> Self {
        Self { log: log.into(), offered: offered.into(), fingerprints, paths: Vec::new(), stages: Vec::new() }
    }

    /// The tickets of the first so many `lists`.
    pub fn stage(&self, lists: usize) -> Option<&Rc<ListedTickets>> {
        self.stages.iter().find(|stage| stage.evidence.lists.len() == lists)
    }

    pub fn latest(&self) -> Option<&Rc<ListedTickets>> {
        self.stages.last()
    }

    /// Loads the lists of `history` that are not loaded yet. One that has changed is refused.
    pub fn catch_up(&mut self, task: &mut Task, history: &History) -> Result<()> {
        if self.paths.len() == history.lists.len() {
            return Ok(());
        }
        let found = history.lists[self.paths.len()..]
            .iter()
            .map(|list| self.find(task.world, list))
            .collect::<Result<Vec<_>>>()?;
        *self = self.with(task, &found, history)?;
        let audited = self.latest().into_iter().flat_map(|tickets| &tickets.evidence.lists);
        match audited
            .zip(&history.lists)
            .find(|(now, then)| runs_of(now) != then.runs || games_of(now) != then.games)
        {
            Some((list, _)) => {
                Err(Error::input(format!("{} is not the list that the night was played with", list.name))
                    .remedied_by(Remedy::FindTheList))
            }
            None => Ok(()),
        }
    }

    /// Among those offered, else where it was, else beside the log.
    fn find(&self, world: &dyn World, logged: &LoggedList) -> Result<PathBuf> {
        let has_its_runs = |path: &&PathBuf| {
            read_list(world, path).is_ok_and(|list| {
                list.runs.iter().map(|own| &own.label).eq(logged.runs.iter().map(|own| &own.run))
            })
        };
        if let Some(path) = self.offered.iter().find(has_its_runs) {
            return Ok(path.clone());
        }
        let name = logged.path.rsplit('/').next().unwrap_or_default();
        let places = [&logged.path, name].map(|noted| locate(world, folder_of(&self.log), noted));
        let place = places.iter().find(|path| world.has_file(path)).ok_or_else(|| {
            Error::from(io::Error::from(io::ErrorKind::NotFound))
                .at(format!("cannot read the night's list {}", logged.path))
                .remedied_by(Remedy::FindTheList)
        })?;
        Ok(place.strip_prefix(".").unwrap_or(place).into())
    }

    /// These and `more`, which must be of the night's game.
    pub fn with(&self, task: &mut Task, more: &[PathBuf], history: &History) -> Result<Self> {
        let paths = [&self.paths, more].concat();
        let mut tickets = load(task, &paths, &self.fingerprints_for(history), None)?;
        if !tickets.deal.is_played_with(history.deal) {
            let message = format!(
                "the night is of {}, and {} is of other cards",
                history.deal.describe(),
                paths[paths.len() - 1].display()
            );
            return Err(Error::input(message).with_hint("begin a new log for another kind of game"));
        }
        tickets.deck.clone_from(&history.deck);
        Ok(self.having(paths, tickets))
    }

    /// One of a top-up that is yet to come would count against the lists before it.
    fn fingerprints_for(&self, history: &History) -> Vec<Fingerprint> {
        let listed = self.fingerprints.iter().filter(|&&given| history.has_run(given));
        history.opening.fingerprints.iter().chain(listed).copied().collect()
    }

    pub fn having(&self, paths: Vec<PathBuf>, tickets: ListedTickets) -> Self {
        Self { paths, stages: self.stages.iter().cloned().chain([tickets.into()]).collect(), ..self.clone() }
    }

    /// The lists from the one at `first` on, as the log names them.
    pub fn logged(&self, world: &dyn World, first: usize) -> Result<Vec<LoggedList>> {
        let audited = self.latest().into_iter().flat_map(|tickets| &tickets.evidence.lists);
        let logged = |(path, list): (&PathBuf, &AuditedList)| {
            Ok(LoggedList {
                path: noted_path(world, folder_of(&self.log), path)?,
                games: games_of(list),
                runs: runs_of(list),
            })
        };
        self.paths.iter().zip(audited).skip(first).map(logged).collect()
    }
}

/// There is still time to put a list right before it is played on, so one that does not verify is refused.
pub fn load(
    task: &mut Task,
    paths: &[PathBuf],
    fingerprints: &[Fingerprint],
    deck: Option<&DeckSource>,
) -> Result<ListedTickets> {
    if let Some(path) = paths
        .iter()
        .find(|path| *path == Path::new(STREAM) || task.world.kind_of(path) == Some(PathKind::Device))
    {
        return Err(Error::input(format!("{} cannot be read again after a crash", name_of(path)))
            .with_hint("give the list as a file"));
    }
    let tickets = ListedTickets::load(task, paths, fingerprints, deck)?;
    tickets.evidence.first_fault().map_or(Ok(()), Err)?;
    Ok(tickets)
}

fn runs_of(list: &AuditedList) -> Vec<LoggedRun> {
    let runs = list.list.runs.iter().zip(&list.audit.runs);
    runs.map(|(run, audit)| LoggedRun { run: run.label.clone(), fingerprint: audit.fingerprint }).collect()
}

fn games_of(list: &AuditedList) -> u32 {
    list.list.entries().map(|entry| entry.listed.placing.game).fold(1, u32::max)
}
