//! One game as `check` and `winners` are told of it: lists, calls, sales and prizes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::args::positive;
use super::files::{self, AuditedList, RECORD_SUFFIX, Stem, StoredRecord};
use crate::Error;
use crate::archive::Purpose;
use crate::games::bingo::{Calls, CardShape, Entrant, PrizeSet, Sales, Void};
use crate::games::{Game, Item};
use crate::language::{counted, listed};
use crate::seed::{Placing, Selection, Serial, Span, TypedSerial};

#[derive(Args)]
pub struct RoundArgs {
    /// The seed list. Repeat it for top-ups
    #[arg(long, value_name = "FILE", required = true, help_heading = "The game")]
    list: Vec<PathBuf>,
    /// The numbers called so far, in order
    #[arg(
        long,
        value_name = "NUMBERS",
        num_args = 1,
        required_unless_present = "calls_file",
        help_heading = "The game"
    )]
    called: Vec<String>,
    /// A file of the numbers called, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "called", help_heading = "The game")]
    calls_file: Option<PathBuf>,
    /// The game being played. Required when the list has several
    #[arg(long, value_name = "N", value_parser = positive, help_heading = "The game")]
    pub game: Option<u32>,
    /// Judge this prize alone, such as line or full-house
    #[arg(long, value_name = "NAME", help_heading = "Prizes")]
    pub prize: Option<String>,
    /// uk, tambola or a file [default: the set in the run record, else uk]
    #[arg(long, value_name = "NAME|FILE", help_heading = "Prizes")]
    prize_set: Option<PathBuf>,
    /// The sheets that were sold, such as 1-80,95 [default: all]
    #[arg(long, value_name = "RANGES", help_heading = "Sales")]
    sold_sheets: Vec<Selection>,
    /// The books that were sold
    #[arg(long, value_name = "RANGES", help_heading = "Sales")]
    sold_books: Vec<Selection>,
    /// Tickets and sheets that do not count: 8-4,12 is ticket 4 of sheet 8, and sheet 12
    #[arg(long, value_name = "SERIALS", help_heading = "Sales")]
    void: Vec<Void>,
}

impl RoundArgs {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.list.iter().chain(&self.calls_file).chain(&self.prize_set)
    }
}

pub struct Round {
    pub lists: Vec<AuditedList>,
    pub number: u32,
    pub calls: Calls,
    pub sales: Sales,
    /// Only the one asked for, if `--prize` was given.
    pub prizes: PrizeSet,
    /// The sheets as far as it is known how they were printed, in serial order.
    pub sheets: Vec<Item>,
    /// The sold tickets of this game.
    pub entrants: Vec<Entrant>,
    /// Sheets that two lists give differently.
    contested: Vec<Serial>,
    /// Of top-ups whose lists were not given, and of runs that no record vouches for.
    reminders: Vec<String>,
}

impl Round {
    pub fn load(args: &RoundArgs) -> Result<Self> {
        let calls = match &args.calls_file {
            Some(path) => files::read_settings(path, |text| Calls::read(text, CardShape::NINETY))?,
            None => Calls::read(&args.called.join("\n"), CardShape::NINETY).context("--called")?,
        };
        let mut lists = AuditedList::read_all(&args.list, Purpose::Claim)?;
        if let Some(list) =
            lists.iter().find(|list| list.list.entries().any(|entry| entry.game() != Game::Bingo))
        {
            return Err(Error::input(format!("{} is a list of sudoku, which has no claims", list.name))
                .with_hint("to see a puzzle's solution, use `gridpress show SERIAL --list FILE --solutions`")
                .into());
        }
        let (sheets, contested) = merged(&mut lists);
        let listed: Vec<(Serial, Placing)> = lists
            .iter()
            .flat_map(|list| list.list.main_entries())
            .map(|entry| (entry.serial, entry.listed.placing))
            .collect();
        let number = choose_game(args.game, &listed)?;
        let sales = Sales {
            sheets: Selection::union(&args.sold_sheets),
            books: Selection::union(&args.sold_books),
            void: args.void.iter().flat_map(|void| void.0.clone()).collect(),
        };
        sales.check(&listed)?;

        let recorded =
            || lists.iter().flat_map(|list| &list.records).find_map(|stored| stored.record.prizes.clone());
        let mut prizes = args
            .prize_set
            .as_deref()
            .map(files::prize_set)
            .transpose()?
            .or_else(recorded)
            .unwrap_or_default();
        if let Some(name) = &args.prize {
            prizes = prizes.find(name)?;
        }
        let mut entrants = Vec::with_capacity(6 * sheets.len());
        let in_game = sheets.iter().filter(|sheet| sheet.placing.game == number).flat_map(Entrant::all_of);
        entrants
            .extend(in_game.filter(|entrant| sales.is_sold(entrant.sheet, entrant.placing, entrant.number)));
        let takes_all_as_sold = sales.sheets.is_none() && sales.books.is_none();
        let mut reminders =
            if takes_all_as_sold { forgotten_top_ups(&args.list[0], &lists) } else { Vec::new() };
        reminders.extend(lists.iter().filter_map(unrecorded_run));
        Ok(Self { lists, number, calls, sales, prizes, sheets, entrants, contested, reminders })
    }

    /// Why the row for a ticket cannot be trusted, if it cannot.
    pub fn fault_in(&self, ticket: TypedSerial) -> Option<String> {
        let own = self.lists.iter().find_map(|list| {
            let problem = list.audit.problems.iter().find(|problem| problem.serial == Some(ticket))?;
            Some(format!("{}, {problem}", list.name))
        });
        own.or_else(|| {
            self.contested
                .iter()
                .any(|&sheet| ticket.names(sheet))
                .then(|| "the lists disagree about it".into())
        })
    }

    /// What is wrong with the lists, which may make any result wrong.
    pub fn faults(&self) -> Vec<String> {
        let faulty = self.lists.iter().filter_map(|list| {
            let (first, count) =
                (list.audit.problems.first()?, counted(list.audit.problems.len(), "problem"));
            Some(format!(
                "{} does not verify, so this result may be wrong; it has {count}, starting with: {first}",
                list.name
            ))
        });
        faulty
            .chain(self.contested.first().map(|sheet| format!("the lists disagree about sheet {sheet}")))
            .collect()
    }

    /// The faults, and any doubt about the lists given or the calls.
    pub fn warnings(&self) -> Vec<String> {
        let sorted = "the calls look sorted, not in calling order; who finished first, and on which call, may be wrong";
        self.faults()
            .into_iter()
            .chain(self.reminders.clone())
            .chain(self.calls.look_sorted().then(|| sorted.into()))
            .collect()
    }

    pub fn describe_calls(&self) -> String {
        format!("{}, the last being {}", self.calls.count(), self.calls.number_on(self.calls.count()))
    }
}

/// The sheets of all lists, each once, and the serials for which the lists differ.
fn merged(lists: &mut [AuditedList]) -> (Vec<Item>, Vec<Serial>) {
    let mut sheets: Vec<Item> =
        lists.iter_mut().flat_map(|list| std::mem::take(&mut list.audit.items)).collect();
    sheets.sort_by_key(|sheet| sheet.serial);
    let mut contested = Vec::new();
    sheets.dedup_by(|later, first| {
        if later.serial == first.serial && later != first {
            contested.extend(first.serial);
        }
        later.serial == first.serial
    });
    (sheets, contested)
}

/// A line for each run record beside `list` that has further sheets of a listed batch.
fn forgotten_top_ups(list: &Path, lists: &[AuditedList]) -> Vec<String> {
    let listed: Vec<Span> =
        lists.iter().flat_map(|list| &list.list.runs).flat_map(|run| run.label.spans().to_vec()).collect();
    let is_forgotten = |span: &&Span| {
        listed.iter().any(|own| own.batch == span.batch)
            && listed.iter().all(|own| own.overlap(**span).is_none())
    };
    let records = StoredRecord::all_in(files::folder_of(list), Some(&Stem::of_any(list).with(RECORD_SUFFIX)));
    let reminder = |stored: &StoredRecord| {
        let span = *stored.record.run.label().spans().iter().find(is_forgotten)?;
        Some(format!(
            "{} printed {} too; if any were sold, add their list with --list",
            stored.path.display(),
            span.describe()
        ))
    };
    records.iter().filter_map(reminder).collect()
}

/// A line if a run has been added to a list whose other runs have records.
fn unrecorded_run(list: &AuditedList) -> Option<String> {
    let is_known = |label| list.records.iter().any(|stored| stored.record.run.relative(label).is_some());
    let run = list.list.runs.iter().find(|run| !list.records.is_empty() && !is_known(&run.label))?;
    Some(format!("{} also holds run {}, for which there is no run record", list.name, run.label))
}

fn choose_game(given: Option<u32>, sheets: &[(Serial, Placing)]) -> crate::Result<u32> {
    let games = BTreeSet::from_iter(sheets.iter().map(|(_, placing)| placing.game));
    let hint = || format!("say which is being played: --game {}", listed(&games, "or"));
    match (given, games.first()) {
        (Some(game), _) if games.contains(&game) => Ok(game),
        (Some(game), _) => Err(Error::input(format!("the list has no game {game}")).with_hint(hint())),
        (None, Some(&only)) if games.len() == 1 => Ok(only),
        (None, _) => Err(Error::input(format!("the list has {} games, so --game is required", games.len()))
            .with_hint(hint())),
    }
}
