//! All that a log says so far. It takes a step only if the rules allow it, and needs no list.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::played::{PlayedRound, RoundPrize};
use crate::archive::log::{
    LOG_FORMAT, LogLine, LoggedList, LoggedRun, NightTerms, RoundPlan, RoundTerms, Step,
};
use crate::english::{counted, listed, span};
use crate::error::advice;
use crate::games::bingo::{Balls, Calls, CardsRequest, Deal, Deck, PrizeSet, Sale, Sales, SealedDraw, Sha};
use crate::input::{Word, limits};
use crate::seed::Fingerprint;
use crate::{Error, Result};

pub struct History {
    pub opening: NightTerms,
    pub deal: Deal,
    pub deck: Option<Arc<Deck>>,
    /// `None` if the night is only called.
    pub prize_set: Option<PrizeSet>,
    pub lists: Vec<LoggedList>,
    pub sales: Sales,
    pub rounds: Vec<PlayedRound>,
    /// Those made outside any round.
    pub notes: Vec<String>,
    /// The hash of the last line.
    pub head: Sha,
    /// From a last line that opens a round. The round begins only if its secret comes next.
    unsealed: Option<(RoundTerms, Option<String>)>,
}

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
    /// From the first line, which has this `hash`.
    pub fn new(opening: NightTerms, hash: Sha) -> Result<Self> {
        let cards = match &opening.deck {
            Some(_) => CardsRequest {
                grid: Some(opening.rows.into()),
                has_free: Some(opening.free_cell),
                ..CardsRequest::default()
            },
            None => CardsRequest {
                balls: Balls::ALL.iter().copied().find(|balls| balls.count() == opening.balls),
                ..CardsRequest::default()
            },
        };
        let deal = cards.deal(opening.deck.as_ref(), None)?;
        if deal.shape().balls != opening.balls {
            return Err(Error::input(format!("there is no such game of {}", counted(opening.balls, "ball"))));
        }
        let set_of = |prizes| {
            PrizeSet::new(
                opening.prize_set.clone(),
                RoundPrize::all_of(prizes, deal.shape())?.into_iter().map(|own| own.prize).collect(),
            )
        };
        opening.programme.iter().try_for_each(|plan| set_of(&plan.prizes).map(drop))?;
        Ok(Self {
            deal,
            deck: opening.deck.clone().map(Arc::new),
            prize_set: (!opening.lists.is_empty()).then(|| set_of(&opening.prizes)).transpose()?,
            lists: opening.lists.clone(),
            sales: opening.sales.clone(),
            rounds: Vec::new(),
            notes: Vec::new(),
            head: hash,
            unsealed: None,
            opening,
        })
    }

    pub fn open_round(&self) -> Result<&PlayedRound> {
        let open = self.rounds.last().filter(|round| round.close.is_none());
        open.ok_or_else(|| {
            Error::input("no round is open").advising("<type `start` to open a round|start a round first>")
        })
    }

    pub fn calls_of(&self, round: &PlayedRound) -> Calls {
        Calls::logged(&round.calls, self.deal, self.deck.clone())
    }

    /// With their names, as they stood when `round` began.
    pub fn sales_of(&self, round: &PlayedRound) -> Sales {
        let sales =
            Sales { sold: self.sales.sold[..round.sales].to_vec(), void: round.terms.sales.void.clone() };
        in_brief(sales, &self.lists[..round.lists])
    }

    pub fn sales_now(&self) -> Sales {
        self.in_brief(self.sales.clone())
    }

    pub fn in_brief(&self, sales: Sales) -> Sales {
        in_brief(sales, &self.lists)
    }

    pub fn needs_tickets(&self) -> Result<&PrizeSet> {
        self.prize_set.as_ref().ok_or_else(only_called)
    }

    /// Refuses to do `what` while a round is open.
    pub fn needs_a_break(&self, what: &str) -> Result<()> {
        match self.open_round() {
            Ok(round) => {
                Err(Error::input(format!("round {} is open, so {what}", round.number()))
                    .advising(advice::END))
            }
            Err(_) => Ok(()),
        }
    }

    pub fn takes_sales(&self) -> Result<()> {
        self.needs_tickets().and(self.needs_a_break("its lists, sales and voids are closed"))
    }

    /// Those of every list so far.
    pub fn runs(&self) -> impl Iterator<Item = &LoggedRun> {
        self.lists.iter().flat_map(|list| &list.runs)
    }

    pub fn has_run(&self, fingerprint: Fingerprint) -> bool {
        self.runs().any(|run| run.fingerprint == fingerprint)
    }

    /// Refuses any of these `fingerprints` from printed pages that is of no run of the night.
    pub fn confirm(&self, fingerprints: &[Fingerprint]) -> Result<()> {
        match fingerprints.iter().find(|&&given| !self.has_run(given)) {
            Some(given) => Err(Error::input(format!("no run of the night has the fingerprint {given}"))
                .with_hint("check it against the page")),
            None => Ok(()),
        }
    }

    pub fn games(&self) -> u32 {
        self.lists.iter().map(|list| list.games).fold(1, u32::max)
    }

    /// An abandoned round is still to be played.
    pub fn plan(&self, next: NextRound) -> Result<RoundPlan> {
        let (programme, last) = (&self.opening.programme, self.rounds.last());
        let again = last.filter(|round| round.abandoned().is_some()).map(|round| &round.terms.plan);
        let is_done = |number: u32| {
            self.rounds.iter().any(|round| round.number() == number && round.abandoned().is_none())
        };
        let mut to_play = Vec::from_iter(programme.iter().filter(|plan| !is_done(plan.round)));
        to_play.sort_by_key(|plan| plan.round < last.map_or(0, PlayedRound::number));
        let refuse = |why: String| {
            Error::input(why)
                .advising("<name the game, as in `start 1`, or type `quit`|choose the game to start>")
        };
        let plan = match next {
            NextRound::InTurn => match again.or(to_play.first().copied()) {
                Some(plan) => plan,
                None if programme.is_empty() => {
                    return Ok(
                        self.extra_round(last.map_or(0, |round| round.terms.plan.game) % self.games() + 1)
                    );
                }
                None => return Err(refuse("every round of the programme has been played".into())),
            },
            NextRound::Game(game) if (1..=self.games()).contains(&game) => {
                match again.into_iter().chain(to_play).find(|plan| plan.game == game) {
                    Some(plan) => plan,
                    None => return Ok(self.extra_round(game)),
                }
            }
            NextRound::Game(game) if !(1..=programme.len()).contains(&(game as usize)) => {
                return Err(refuse(format!(
                    "there is no game {game}: the tickets have {}",
                    counted(self.games(), "game")
                )));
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

    pub fn terms(&self, plan: RoundPlan, tickets: usize) -> RoundTerms {
        let sold = self.sales.sold.iter().map(Sale::bare).collect();
        RoundTerms {
            format: LOG_FORMAT,
            attempt: self.rounds.iter().filter(|round| round.number() == plan.round).count() as u32 + 1,
            plan,
            balls: self.opening.balls,
            runs: self.runs().cloned().collect(),
            sales: Sales { sold, void: self.sales.void.clone() },
            tickets,
        }
    }

    pub fn allows(&self, step: &Step) -> Result<()> {
        if let Step::Mix { words: text }
        | Step::Abandon { reason: text }
        | Step::Note { text }
        | Step::Undo { note: Some(text), .. }
        | Step::Reopen { note: Some(text), .. } = step
        {
            limits::check_chars("text", text, limits::NOTE_CHARS)?;
        }
        let require = |is_right: bool, fault: &str| if is_right { Ok(()) } else { Err(Error::input(fault)) };
        match step {
            Step::Night(_) => require(false, "the night begins a second time"),
            Step::Note { .. } => Ok(()),
            Step::List(_) | Step::Ledger { .. } | Step::Void { .. } => self.takes_sales(),
            Step::Unvoid { serials } => {
                self.takes_sales()?;
                match serials.iter().find(|serial| !self.sales.void.contains(serial)) {
                    Some(serial) => Err(Error::input(format!("{serial} was not made void"))
                        .with_hint("name it just as the void did")),
                    None => Ok(()),
                }
            }
            Step::Start(terms) => {
                self.needs_a_break("another cannot start")?;
                if self.rounds.len() >= limits::PLAYED_ROUNDS {
                    return Err(Error::limit(format!(
                        "a log holds at most {}",
                        counted(limits::PLAYED_ROUNDS, "round")
                    ))
                    .with_hint("begin a new log"));
                }
                let least = self.rounds.last().map_or(self.opening.format, |round| round.terms.format);
                if !(least..=LOG_FORMAT).contains(&terms.format) {
                    return Err(Error::input(format!(
                        "the round has format {}, and this log may have {}",
                        terms.format,
                        span(least, LOG_FORMAT)
                    )));
                }
                let ways = [NextRound::Game(terms.plan.game), NextRound::Round(terms.plan.round)];
                let mut plans = ways.into_iter().filter_map(|next| self.plan(next).ok());
                require(
                    plans.any(|plan| {
                        RoundTerms { format: terms.format, ..self.terms(plan, terms.tickets) } == **terms
                    }),
                    "the round's prizes, lists or sales are not those of the night",
                )
            }
            &Step::Secret { secret, seal } => {
                require(self.unsealed.is_some(), "a secret belongs to no round")?;
                require(
                    SealedDraw { secret, stakes: self.head }.seal() == seal,
                    "the seal does not fit the round and its secret",
                )
            }
            _ => self.open_round().and_then(|round| round.allows(step, &self.calls_of(round))),
        }
    }

    /// `line` has this `hash`, and a step that is allowed.
    pub fn record(&mut self, line: LogLine, hash: Sha) -> Result<()> {
        let (unsealed, stakes) = (self.unsealed.take(), std::mem::replace(&mut self.head, hash));
        match (line.step, self.rounds.last_mut().filter(|round| round.close.is_none()), unsealed) {
            (step, Some(round), _) => round.record(step, hash)?,
            (Step::List(list), ..) => self.lists.push(list),
            (Step::Ledger { rows }, ..) => self.sales.sold.extend(rows),
            (Step::Void { serials }, ..) => self.sales.void.extend(serials),
            (Step::Unvoid { serials }, ..) => self.sales.void.retain(|void| !serials.contains(void)),
            (Step::Note { text }, ..) => self.notes.push(text),
            (Step::Start(terms), ..) => self.unsealed = Some((*terms, line.time)),
            (Step::Secret { secret, .. }, _, Some((terms, started))) => {
                let prizes = RoundPrize::all_of(&terms.plan.prizes, self.deal.shape())?;
                let mut round =
                    PlayedRound::new(terms, SealedDraw { secret, stakes }, self.opening.manual, prizes);
                (round.started, round.lists, round.sales) =
                    (started, self.lists.len(), self.sales.sold.len());
                self.rounds.push(round);
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn only_called() -> Error {
    Error::input("this night is only called, and has no tickets").advising(advice::START_WITH_LISTS)
}

/// The log names the batch of every sale. A person needs that only if the `lists` have several.
fn in_brief(sales: Sales, lists: &[LoggedList]) -> Sales {
    let spans = lists.iter().flat_map(|list| &list.runs).flat_map(|own| own.run.spans());
    if BTreeSet::from_iter(spans.map(|span| span.batch)).len() == 1 { sales.without_batches() } else { sales }
}
