//! Some rounds of a log, and a claim that is judged in one of them after the night.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::played::PlayedRound;
use super::referee::Referee;
use super::replay::{Evening, LogRequest};
use crate::english::joined;
use crate::ops::warning::Task;
use crate::ops::{Checked, Claimed, Warned, World};
use crate::{Error, Result};

/// With neither `round` nor `game`, the whole night.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoggedRounds {
    pub files: LogRequest,
    pub round: Option<u32>,
    pub game: Option<u32>,
    /// To tell of this prize alone.
    pub prize: Option<String>,
}

impl LoggedRounds {
    /// In the order of play, with those that were abandoned. There is one at least.
    pub(in crate::ops) fn of<'a>(&self, history: &'a History) -> Result<Vec<&'a PlayedRound>> {
        let is_wanted = |round: &&PlayedRound| {
            self.round.is_none_or(|number| number == round.number())
                && self.game.is_none_or(|game| game == round.terms.plan.game)
        };
        let (rounds, log) =
            (Vec::from_iter(history.rounds.iter().filter(is_wanted)), self.files.log.display());
        if history.rounds.is_empty() {
            return Err(
                Error::input(format!("no round has been played in {log}")).with_hint("play one first")
            );
        }
        if rounds.is_empty() {
            let asked = [("round", self.round), ("game", self.game)]
                .into_iter()
                .filter_map(|(noun, number)| Some(format!("{noun} {}", number?)));
            return Err(Error::input(format!("{log} has no {}", joined(asked, " of ")))
                .asking_which("round", numbers_of(&history.rounds)));
        }
        Ok(rounds)
    }
}

fn numbers_of<'a>(rounds: impl IntoIterator<Item = &'a PlayedRound>) -> BTreeSet<u32> {
    rounds.into_iter().map(PlayedRound::number).collect()
}

/// At the last ball of the round, whoever was paid. A round that was started again counts by its last start.
pub fn check_logged(
    world: &dyn World,
    request: &LoggedRounds,
    claimed: Claimed,
    strict: bool,
) -> Warned<Checked> {
    Task::run(world, |task| {
        let evening = Evening::read(task, &request.files)?;
        let rounds = request.of(&evening.history)?;
        let round = rounds[rounds.len() - 1];
        if round.close.is_some() && rounds.iter().any(|other| other.number() != round.number()) {
            return Err(
                Error::input("several rounds have been played").asking_which("round", numbers_of(rounds))
            );
        }

        let places = match &request.prize {
            Some(name) => vec![round.find(name)?],
            None => (0..round.prizes.len()).collect(),
        };
        let (history, mut lost) = (&evening.history, None);
        let referee = if evening.lacks_its_lists() {
            let tickets;
            (tickets, lost) = evening.lists.at_hand(task, &history.lists[..round.lists], history)?;
            Referee::new(&tickets.into(), round.terms.plan.game, history.sales_of(round))?
        } else {
            evening.referee_of(round)?
        };
        let (claim, mut facts) = referee.weigh(history, round, &places, claimed)?;
        // A lost list matters if it may have the ticket, or one that took a place before it.
        let has_places = places.iter().any(|&place| round.prizes[place].prize.place() > 1);
        if let Some(error) = lost.filter(|_| has_places || claim.best().entrant.is_none()) {
            return Err(error);
        }
        if let Some(reason) = round.abandoned() {
            facts.doubts.push(format!("round {} was ABANDONED: {reason}", round.number()).into());
        }
        Ok(Checked::new(claim, facts, request.prize.is_some(), strict))
    })
}
