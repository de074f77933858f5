//! Which round comes next, and what it is played for.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::played::PlayedRound;
use crate::english::{counted, listed};
use crate::play::log::{LoggedPrize, RoundPlan};
use crate::{Error, Result};

/// Which round to start.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NextRound {
    #[default]
    InTurn,
    /// A number past the printed games is taken for a round.
    Game(u32),
    /// Of the programme.
    Round(u32),
}

impl History {
    /// An abandoned round is still to be played.
    pub fn plan(&self, next: NextRound) -> Result<RoundPlan> {
        let (programme, last) = (&self.opening.programme, self.rounds.last());
        let again = self.abandoned_plans().next();
        let is_done = |number: u32| {
            self.rounds.iter().any(|round| round.number() == number && round.abandoned().is_none())
        };
        let mut to_play = Vec::from_iter(programme.iter().filter(|plan| !is_done(plan.round)));
        to_play.sort_by_key(|plan| plan.round < last.map_or(0, PlayedRound::number));
        let plan = match next {
            NextRound::InTurn => match again.or(to_play.first().copied()) {
                Some(plan) => plan,
                None if programme.is_empty() => return Ok(self.extra_round(self.next_game())),
                None => return Err(refuse("every round of the programme has been played".into())),
            },
            NextRound::Game(game) if (1..=self.games()).contains(&game) => {
                match again.into_iter().chain(to_play).find(|plan| plan.game == game) {
                    Some(plan) => plan,
                    None => return Ok(self.extra_round(game)),
                }
            }
            NextRound::Game(game) if !(1..=programme.len()).contains(&(game as usize)) => {
                return Err(self.no_such_game(game));
            }
            NextRound::Game(round) | NextRound::Round(round) => {
                to_play.iter().find(|plan| plan.round == round).ok_or_else(|| match to_play.is_empty() {
                    true => refuse(format!("no programme has a round {round} still to play")),
                    false => refuse(format!(
                        "round {round} is not still to play, as {} are",
                        listed(to_play.iter().map(|plan| plan.round), "and")
                    )),
                })?
            }
        };
        Ok(plan.clone())
    }

    /// One that the programme lacks.
    fn extra_round(&self, game: u32) -> RoundPlan {
        let highest =
            self.rounds.iter().map(PlayedRound::number).fold(self.opening.programme.len() as u32, u32::max);
        RoundPlan { round: highest + 1, game, name: None, sponsor: None, prizes: self.opening.prizes.clone() }
    }

    /// A round for one `prize`, outside any programme. By default it is on the game that is in turn.
    pub fn plan_for(&self, game: Option<u32>, prize: LoggedPrize) -> Result<RoundPlan> {
        let in_turn = || self.plan(NextRound::InTurn).map_or(self.next_game(), |plan| plan.game);
        let (game, prizes) = (game.unwrap_or_else(in_turn), vec![prize]);
        if !(1..=self.games()).contains(&game) {
            return Err(self.no_such_game(game));
        }
        let again = self.abandoned_plans().find(|plan| plan.game == game && plan.prizes == prizes);
        Ok(again.cloned().unwrap_or(RoundPlan { prizes, ..self.extra_round(game) }))
    }

    /// "in round 2, after 14 calls", if a round is open, or if the night `is_recent`.
    pub fn unfinished(&self, is_recent: bool) -> Option<String> {
        match (self.open_round(), self.rounds.last()) {
            (Ok(round), _) => {
                Some(format!("in round {}, after {}", round.number(), counted(round.count(), "call")))
            }
            _ if !is_recent => None,
            _ if self.open_raffle().is_some() => Some("in its raffle".into()),
            (_, Some(last)) => Some(format!("after round {}", last.number())),
            (_, None) => Some("before its first round".into()),
        }
    }

    /// Those since the last round that was played out, from the latest back.
    fn abandoned_plans(&self) -> impl Iterator<Item = &RoundPlan> {
        self.rounds
            .iter()
            .rev()
            .take_while(|round| round.abandoned().is_some())
            .map(|round| &round.terms.plan)
    }

    fn next_game(&self) -> u32 {
        self.rounds.last().map_or(0, |round| round.terms.plan.game) % self.games() + 1
    }

    fn no_such_game(&self, game: u32) -> Error {
        refuse(format!("there is no game {game}: the tickets have {}", counted(self.games(), "game")))
    }
}

fn refuse(why: String) -> Error {
    Error::input(why).advising("<name the game, as in `start 1`, or type `quit`|choose the game to start>")
}
