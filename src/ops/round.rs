//! One game as it is played: its lists, calls, sales and prizes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Warning;
use super::files::{
    AuditedList, RECORD_SUFFIX, Stem, StoredRecord, folder_of, read_prize_set, read_settings,
};
use super::warning::Task;
use crate::archive::{Entry, Purpose};
use crate::error::{Cause, Setting};
use crate::games::Item;
use crate::games::bingo::{Calls, CardShape, Entrant, PrizeSet, Sales};
use crate::seed::{Fingerprint, Placing, RunLabel, Serial, Span, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundRequest {
    /// The seed lists of the run and its top-ups.
    pub lists: Vec<PathBuf>,
    pub calls: CallsSource,
    /// Needed only if the lists have several.
    pub game: Option<u32>,
    /// A built-in set, or else a file. By default the set in the run record.
    pub prize_set: Option<PathBuf>,
    /// To judge this prize alone.
    pub prize: Option<String>,
    pub sales: Sales,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallsSource {
    Typed(String),
    File(PathBuf),
}

impl RoundRequest {
    /// The files that this names.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let mut files = [&self.lists, self.prize_set.as_slice()].concat();
        if let CallsSource::File(path) = &self.calls {
            files.push(path.clone());
        }
        files
    }
}

/// What any result rests on.
#[derive(Debug, Serialize)]
pub struct RoundFacts {
    pub game: u32,
    pub runs: Vec<RunInPlay>,
    pub calls: Calls,
    pub sales: Sales,
    /// Only the one asked for, if one was.
    pub prizes: PrizeSet,
    pub tickets_in_play: usize,
    /// Whether nothing is wrong with the lists.
    pub is_sound: bool,
    /// What is wrong with the lists, and any doubt about them or the calls. A report must show these.
    pub doubts: Vec<Warning>,
}

#[derive(Debug, Serialize)]
pub struct RunInPlay {
    pub label: RunLabel,
    pub fingerprint: Fingerprint,
}

pub struct Round {
    pub facts: RoundFacts,
    pub shape: CardShape,
    pub lists: Vec<AuditedList>,
    /// The sheets as far as it is known how they were printed, in serial order.
    pub sheets: Vec<Item>,
    /// The sold tickets of this game.
    pub entrants: Vec<Entrant>,
    /// Sheets that two lists give differently.
    contested: Vec<Serial>,
}

impl Round {
    pub fn load(task: &mut Task, request: &RoundRequest) -> Result<Self> {
        let shape = CardShape::NINETY;
        let calls = match &request.calls {
            CallsSource::File(path) => read_settings(task.world, path, |text| Calls::read(text, shape))?,
            CallsSource::Typed(text) => {
                Calls::read(text, shape).map_err(|error| error.in_setting(Setting::Calls))?
            }
        };
        let mut lists = AuditedList::read_all(task, &request.lists, Purpose::Claim)?;
        refuse_other_games(&lists)?;
        let (sheets, contested) = merged(&mut lists);
        let entries = lists.iter().flat_map(|list| list.list.main_entries());
        let listed: Vec<(Serial, Placing)> =
            entries.map(|entry| (entry.serial, entry.listed.placing)).collect();
        let game = choose_game(request.game, &listed)?;
        let sales = request.sales.clone();
        sales.check(&listed)?;
        let prizes = choose_prizes(task, request, &lists)?;

        let mut entrants = Vec::with_capacity(usize::from(shape.cards_a_sheet) * sheets.len());
        let in_game = sheets.iter().filter(|sheet| sheet.placing.game == game).flat_map(Entrant::all_of);
        entrants
            .extend(in_game.filter(|entrant| sales.is_sold(entrant.sheet, entrant.placing, entrant.number)));

        let mut doubts = faults(&lists, &contested);
        let is_sound = doubts.is_empty();
        if sales.sheets.is_none() && sales.books.is_none() {
            doubts.extend(forgotten_top_ups(task, &request.lists[0], &lists));
        }
        doubts.extend(lists.iter().filter_map(unrecorded_run));
        if calls.look_sorted() {
            doubts.push(Warning::SortedCalls);
        }
        let runs = lists.iter().flat_map(|list| list.list.runs.iter().zip(&list.audit.fingerprints));
        let runs =
            runs.map(|(run, &fingerprint)| RunInPlay { label: run.label.clone(), fingerprint }).collect();
        let facts = RoundFacts {
            game,
            runs,
            calls,
            sales,
            prizes,
            tickets_in_play: entrants.len(),
            is_sound,
            doubts,
        };
        Ok(Self { facts, shape, lists, sheets, entrants, contested })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lists.iter().flat_map(|list| list.list.entries())
    }

    /// Why the row for a ticket cannot be trusted, if it cannot.
    pub fn fault_in(&self, ticket: TypedSerial) -> Option<String> {
        for list in &self.lists {
            if let Some(problem) = list.audit.problems.iter().find(|problem| problem.serial == Some(ticket)) {
                return Some(format!("{}, {problem}", list.name));
            }
        }
        self.contested.iter().any(|&sheet| ticket.names(sheet)).then(|| "the lists disagree about it".into())
    }
}

fn refuse_other_games(lists: &[AuditedList]) -> Result<()> {
    for list in lists {
        if let Some(game) = list.list.entries().map(Entry::game).find(|game| game.card_shape().is_none()) {
            let message = format!("{} is a list of {}, which has no claims", list.name, game.name());
            return Err(Error::input(message).because(Cause::NoClaims));
        }
    }
    Ok(())
}

/// The sheets of all lists, each once, and the serials for which the lists differ.
fn merged(lists: &mut [AuditedList]) -> (Vec<Item>, Vec<Serial>) {
    let mut sheets: Vec<Item> =
        lists.iter_mut().flat_map(|list| std::mem::take(&mut list.audit.items)).collect();
    sheets.sort_by_key(|sheet| sheet.serial);
    let mut contested = Vec::new();
    sheets.dedup_by(|later, first| {
        let is_twin = later.serial == first.serial;
        if is_twin
            && later != first
            && let Some(serial) = first.serial
        {
            contested.push(serial);
        }
        is_twin
    });
    (sheets, contested)
}

fn choose_game(given: Option<u32>, sheets: &[(Serial, Placing)]) -> Result<u32> {
    let games = Vec::from_iter(BTreeSet::from_iter(sheets.iter().map(|(_, placing)| placing.game)));
    match (given, &games[..]) {
        (Some(game), _) if games.contains(&game) => Ok(game),
        (Some(game), _) => {
            Err(Error::input(format!("the list has no game {game}")).because(Cause::NoSuchGame { games }))
        }
        (None, &[only]) => Ok(only),
        (None, _) => Err(Error::input(format!("the list has {} games", games.len()))
            .because(Cause::GameNotGiven { games })),
    }
}

fn choose_prizes(task: &Task, request: &RoundRequest, lists: &[AuditedList]) -> Result<PrizeSet> {
    let set = match &request.prize_set {
        Some(name) => read_prize_set(task.world, name)?,
        None => {
            let mut records = lists.iter().flat_map(|list| &list.records);
            records.find_map(|stored| stored.record.prizes.clone()).unwrap_or_default()
        }
    };
    match &request.prize {
        Some(name) => set.find(name),
        None => Ok(set),
    }
}

/// What is wrong with the lists, which may make any result wrong.
fn faults(lists: &[AuditedList], contested: &[Serial]) -> Vec<Warning> {
    let mut faults = Vec::new();
    for AuditedList { name, audit, .. } in lists {
        if let Some(first) = audit.problems.first() {
            faults.push(Warning::ListDoesNotVerify {
                list: name.clone(),
                problems: audit.problems.len(),
                first: first.to_string(),
            });
        }
    }
    if let Some(&sheet) = contested.first() {
        faults.push(Warning::ListsDisagree { sheet });
    }
    faults
}

/// One for each run record beside `list` that has further sheets of a listed batch.
fn forgotten_top_ups(task: &mut Task, list: &Path, lists: &[AuditedList]) -> Vec<Warning> {
    let listed: Vec<Span> =
        lists.iter().flat_map(|list| &list.list.runs).flat_map(|run| run.label.spans().to_vec()).collect();
    let is_forgotten = |span: &&Span| {
        listed.iter().any(|own| own.batch == span.batch)
            && listed.iter().all(|own| own.overlap(**span).is_none())
    };
    let records = StoredRecord::all_in(task, folder_of(list), Some(&Stem::of_any(list).with(RECORD_SUFFIX)));
    let reminder = |stored: StoredRecord| {
        let serials = *stored.record.run.label().spans().iter().find(is_forgotten)?;
        Some(Warning::ForgottenTopUp { record: stored.path, serials })
    };
    records.into_iter().filter_map(reminder).collect()
}

/// Notices a run that has been added to a list whose other runs have records.
fn unrecorded_run(list: &AuditedList) -> Option<Warning> {
    let is_known = |label| list.records.iter().any(|stored| stored.record.run.relative(label).is_some());
    let run = list.list.runs.iter().find(|run| !list.records.is_empty() && !is_known(&run.label))?;
    Some(Warning::UnrecordedRun { list: list.name.clone(), run: run.label.clone() })
}
