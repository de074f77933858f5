//! A log played through again, with each step held to the rules and the lists. All that reads a log rests on this.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hints;
use super::history::{History, only_called};
use super::journal::torn_line;
use super::lists::NightLists;
use super::played::PlayedRound;
use super::referee::Referee;
use crate::english::counted;
use crate::input::{self, limits};
use crate::play::log::{LogLine, ReadLine, ReadLog, Step, WHOLE_LOG, looks_like_a_log};
use crate::play::round::ListedTickets;
use crate::run::files::{name_of, read_with};
use crate::run::task::Task;
use crate::run::{EvidenceRequest, World};
use crate::{Error, ErrorKind, Result};

/// A log to read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LogRequest {
    pub log: PathBuf,
    /// Records and lists are needed only if the log's own have moved.
    pub evidence: EvidenceRequest,
}

/// A night as far as it has come.
pub struct Evening {
    pub history: History,
    pub lists: NightLists,
    /// For the last round, if the night has tickets.
    pub referee: Option<Referee>,
}

/// For a reader, to whom a log that was saved again as UTF-16 is as good.
pub fn read_log(world: &dyn World, path: &Path) -> Result<ReadLog> {
    read_with(world, path, |file| ReadLog::new(&input::read_bytes(input::decoded(file), limits::LOG_MB)?))
}

/// Whether the file at `path` starts like a log. A stream cannot be read twice, and is never taken for one.
pub fn is_a_log(world: &dyn World, path: &Path) -> bool {
    const ENOUGH_TO_TELL: u64 = 4096;
    let starts_like_one = |file: &mut dyn Read| {
        let mut start = Vec::new();
        input::decoded(file).take(ENOUGH_TO_TELL).read_to_end(&mut start)?;
        Ok(looks_like_a_log(&start))
    };
    world.has_file(path) && read_with(world, path, starts_like_one).unwrap_or(false)
}

/// The history of `lines`, for which no list is needed. `inspect` sees each further line before it is taken.
pub fn walk(
    lines: &[ReadLine],
    mut inspect: impl FnMut(&History, &ReadLine) -> Result<()>,
) -> Result<History> {
    let Some((ReadLine { number, hash, line: LogLine { step: Step::Night(opening), .. } }, rest)) =
        lines.split_first()
    else {
        return Err(Error::input("no night has begun in it").advising(hints::SAY_WHAT_IS_PLAYED));
    };
    let mut history = History::new(*opening.clone(), *hash).map_err(on_line(*number))?;
    for read @ ReadLine { number, hash, line } in rest {
        history.allows(&line.step).map_err(on_line(*number))?;
        inspect(&history, read)?;
        history.record(line.clone(), *hash).map_err(on_line(*number))?;
    }
    Ok(history)
}

fn on_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.at(format!("line {number}")).advising(WHOLE_LOG)
}

impl Evening {
    /// A torn last line is left where it is. If a list is lost, this has only what the log itself says, and no tickets.
    pub fn read(task: &mut Task, request: &LogRequest) -> Result<Self> {
        let ReadLog { lines, fault, torn } = read_log(task.world, &request.log)?;
        if let Some(torn) = torn {
            task.warn(torn_line(&request.log, torn.number, None));
        }
        let evening =
            match fault.map_or_else(|| Self::of_lines(task, request, &lines), Err) {
                Err(error) if error.kind() == ErrorKind::Io => walk(&lines, |_, _| Ok(()))
                    .map(|history| Self { history, lists: NightLists::new(request), referee: None }),
                evening => evening,
            };
        let evening = evening.map_err(|error| error.at(name_of(&request.log)))?;
        evening.history.confirm(&request.evidence.fingerprints)?;
        Ok(evening)
    }

    /// Whether it was played with lists that are not all at hand.
    pub fn lacks_its_lists(&self) -> bool {
        self.lists.latest().is_none() && !self.history.lists.is_empty()
    }

    pub fn of_lines(task: &mut Task, request: &LogRequest, lines: &[ReadLine]) -> Result<Self> {
        let (mut lists, mut referee) = (NightLists::new(request), None);
        let history = walk(lines, |history, read| {
            lists.catch_up(task, history)?;
            follow(&mut referee, &lists, history, &read.line.step).map_err(on_line(read.number))
        })?;
        lists.catch_up(task, &history)?;
        Ok(Self { history, lists, referee })
    }

    /// As they stand now.
    pub fn tickets(&self) -> Result<&Rc<ListedTickets>> {
        self.lists.latest().ok_or_else(only_called)
    }

    /// For the open round.
    pub fn referee(&self) -> Result<&Referee> {
        self.history.open_round()?;
        self.referee.as_ref().ok_or_else(only_called)
    }

    /// For any round of the night.
    pub fn referee_of(&self, round: &PlayedRound) -> Result<Referee> {
        let tickets = self.lists.stage(round.lists).ok_or_else(only_called)?;
        Referee::new(tickets, round.terms.plan.game, self.history.sales_of(round))
    }
}

/// Keeps the `referee` up with a `step` of the log, and refuses one that the tickets contradict.
fn follow(referee: &mut Option<Referee>, lists: &NightLists, history: &History, step: &Step) -> Result<()> {
    let Some(tickets) = lists.latest() else { return Ok(()) };
    match (step, referee.as_mut()) {
        (Step::Start(terms), _) => {
            let in_play =
                referee.insert(Referee::new(tickets, terms.plan.game, history.sales_now())?).entrants.len();
            if in_play != terms.tickets {
                let (round, then) = (terms.plan.round, counted(terms.tickets, "ticket"));
                return Err(Error::input(format!(
                    "round {round} had {then} in play, but its lists now give {in_play}"
                )));
            }
        }
        (Step::Raffle { among }, _) if *among != history.raffle_entries(tickets)? => {
            return Err(Error::input("the raffle was not among just those that were sold"));
        }
        (Step::Check(note), Some(referee)) => {
            let ruling = referee.judge(history, &note.claim, note.asked.as_deref())?;
            if ruling.note != *note {
                return Err(Error::input(format!(
                    "the lists do not bear out the verdict on {}",
                    note.serial
                )));
            }
            referee.claimants.extend(ruling.claimants);
        }
        (Step::Award(payout), Some(referee)) => {
            referee.confirm(history, payout)?;
            referee.hear(history, step);
        }
        (_, Some(referee)) => referee.hear(history, step),
        (_, None) => {}
    }
    Ok(())
}
