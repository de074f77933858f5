//! What a request comes to: the first line of a new log, or what it adds to one that goes on.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::lists::{self, NightLists};
use super::{Evening, LogRequest, hints};
use crate::bingo::{Balls, DECK_UNKNOWN, Deal, Deck, Prize, PrizeSet, Reward, ScheduledRound};
use crate::play::log::{LOG_FORMAT, LoggedPrize, NightTerms, RoundPlan};
use crate::play::round::{ListedTickets, schedule_of};
use crate::play::{RoundRequest, SalesRequest};
use crate::run::DeckSource;
use crate::run::archive::Items;
use crate::run::evidence::{Evidence, run_not_given};
use crate::run::games::CardsRequest;
use crate::run::task::Task;
use crate::{Error, Result};

/// For a log that exists, only its name is needed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightRequest {
    pub files: LogRequest,
    /// With no list, these two say what is called.
    pub balls: Option<Balls>,
    pub deck: Option<DeckSource>,
    /// By default these two are those of the run record.
    pub programme: Option<PathBuf>,
    pub prize_set: Option<PathBuf>,
    pub sales: SalesRequest,
    /// Whether the balls come from a cage.
    pub manual: bool,
    /// Whether a claim fails if it was complete before the last call.
    pub strict: bool,
}

impl NightRequest {
    /// The first line of a new log, and its lists.
    pub(super) fn opening(&self, task: &mut Task) -> Result<(NightTerms, NightLists)> {
        let (request, no_lists) = (&self.files.evidence, NightLists::new(&self.files));
        if request.is_empty() {
            let (deal, deck) = self.only_called(task)?;
            return Ok((self.without_tickets(deal, deck), no_lists));
        }
        lists::refuse_a_stream(task.world, request.files().iter())?;
        let mut evidence = Evidence::gather(task, &request.with_sales(self.sales.names_any()), Items::Keep)?;
        evidence.unsettled.take().map_or(Ok(()), Err)?;
        let tickets = lists::to_play_on(task, evidence, self.deck.as_ref())?;
        if tickets.deal.balls().is_none() && tickets.deck.is_none() {
            return Err(
                Error::input("the words or pictures of the cards are not known").advising(DECK_UNKNOWN)
            );
        }
        if let Some(balls) = self.balls.filter(|&balls| Some(balls) != tickets.deal.balls()) {
            return Err(Error::input(format!(
                "the list is of {}, not of {} balls",
                tickets.deal.describe(),
                balls.count()
            ))
            .with_hint("give the list alone"));
        }
        let (set, programme) = self.prizes(task, &tickets)?;
        let (sales, _) = self.sales.read(task.world, &tickets)?;
        let opening = NightTerms {
            fingerprints: request.fingerprints.clone(),
            sales: tickets.catalogue().pin(&sales)?,
            prizes: all_of(&set),
            prize_set: set.name,
            programme,
            ..self.without_tickets(tickets.deal, tickets.deck.as_deref().cloned())
        };
        let lists = no_lists.having(tickets);
        Ok((NightTerms { lists: lists.logged(task.world, 0)?, ..opening }, lists))
    }

    fn only_called(&self, task: &mut Task) -> Result<(Deal, Option<Deck>)> {
        if self.balls.is_none() && self.deck.is_none() {
            let error =
                run_not_given(task.world).at(format!("no night has begun in {}", self.files.log.display()));
            return Err(error.advising(hints::SAY_WHAT_IS_PLAYED));
        }
        if self.programme.is_some()
            || self.prize_set.is_some()
            || !self.sales.is_empty()
            || !self.files.evidence.fingerprints.is_empty()
            || self.strict
        {
            return Err(Error::input("prizes, sales and claims need the run's record or seed list")
                .advising(hints::START_WITH_LISTS));
        }
        let deck = self
            .deck
            .as_ref()
            .map(|source| source.read(task, None))
            .transpose()?
            .map(|files| Deck::clone(&files.deck));
        // No card is judged, so the smallest will do.
        let grid = deck.as_ref().filter(|deck| deck.columns.is_empty()).map(|_| 3);
        Ok((
            CardsRequest { balls: self.balls, grid, ..CardsRequest::default() }.deal(deck.as_ref(), None)?,
            deck,
        ))
    }

    fn without_tickets(&self, deal: Deal, deck: Option<Deck>) -> NightTerms {
        NightTerms {
            format: LOG_FORMAT,
            manual: self.manual,
            strict: self.strict,
            balls: deal.shape().balls,
            rows: deal.shape().rows,
            free_cell: deal.shape().free_cell.is_some(),
            deck,
            ..NightTerms::default()
        }
    }

    fn prizes(&self, task: &mut Task, tickets: &ListedTickets) -> Result<(PrizeSet, Vec<RoundPlan>)> {
        let request = RoundRequest {
            programme: self.programme.clone(),
            prize_set: self.prize_set.clone(),
            ..RoundRequest::default()
        };
        let (set, schedule) = schedule_of(task, &request, tickets)?;
        let plan = |ScheduledRound { round, game, name, sponsor, prizes, .. }: ScheduledRound| {
            let prizes =
                if prizes.is_empty() { all_of(&set) } else { prizes.into_iter().map(logged).collect() };
            RoundPlan { round, game, name, sponsor, prizes }
        };
        let programme = schedule.into_iter().map(plan).collect();
        Ok((set, programme))
    }

    /// The same command may be given again after a crash, but it cannot change the rules.
    pub(super) fn refuse_other_rules(&self, task: &mut Task, evening: &Evening) -> Result<()> {
        let (history, opening, tickets) =
            (&evening.history, &evening.history.opening, evening.lists.latest());
        let deck = self.deck.as_ref().map(|source| source.read(task, Some(history.deal))).transpose()?;
        let has_prizes = self.programme.is_some() || self.prize_set.is_some();
        let prizes = tickets.filter(|_| has_prizes).map(|tickets| self.prizes(task, tickets)).transpose()?;
        let differences = [
            (self.manual && !opening.manual, "with a draw by gridpress"),
            (self.strict && !opening.strict, "with late claims allowed"),
            (self.balls.is_some_and(|balls| Some(balls) != history.deal.balls()), "with other balls"),
            (
                deck.is_some_and(|files| Some(files.deck.hash()) != history.deal.deck_hash()),
                "without these words or pictures",
            ),
            (
                has_prizes
                    && prizes.is_none_or(|(set, programme)| {
                        all_of(&set) != opening.prizes || programme != opening.programme
                    }),
                "with other prizes",
            ),
        ];
        match differences.into_iter().find(|&(differs, _)| differs) {
            Some((_, how)) => {
                Err(Error::input(format!("the night in {} began {how}", self.files.log.display()))
                    .advising(hints::LEAVE_THE_RULES))
            }
            None => Ok(()),
        }
    }
}

fn all_of(set: &PrizeSet) -> Vec<LoggedPrize> {
    set.prizes.iter().map(|prize| logged((prize.clone(), Reward::unsaid(prize)))).collect()
}

fn logged((prize, Reward { money, award, .. }): (Prize, Reward)) -> LoggedPrize {
    LoggedPrize { rule: prize.into(), money, award }
}
