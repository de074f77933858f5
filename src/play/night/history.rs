//! All that a log says so far. It takes a step only if the rules allow it, and needs no list.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::hints;
use super::plan::NextRound;
use super::played::PlayedRound;
use super::prize::{Fate, RoundPrize};
use super::raffle::Raffle;
use crate::bingo::{Balls, Calls, Deal, Deck, PrizeSet, SealedDraw, Sha};
use crate::english::{counted, span};
use crate::input::{Keyword, limits};
use crate::play::log::{LOG_FORMAT, LogLine, LoggedList, LoggedRun, NightTerms, RoundPlan, RoundTerms, Step};
use crate::play::sales::{Sale, Sales};
use crate::run::games::CardsRequest;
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
    pub raffles: Vec<Raffle>,
    /// Those made outside any round.
    pub notes: Vec<String>,
    /// The hash of the last line.
    pub head: Sha,
    /// A last line that opens a round or a raffle, which begins only if its secret comes next.
    unsealed: Option<LogLine>,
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
            raffles: Vec::new(),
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
                Err(Error::input(format!("round {} is open, so {what}", round.number())).advising(hints::END))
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
        | Step::Reopen { note: Some(text), .. }
        | Step::Unclaimed { note: Some(text) } = step
        {
            limits::check_chars("text", text, limits::NOTE_CHARS)?;
        }
        let require = |is_right: bool, fault: &str| if is_right { Ok(()) } else { Err(Error::input(fault)) };
        let raffle = self.open_raffle().map(|raffle| raffle.allows(step)).transpose()?;
        match step {
            Step::Mix { .. } if raffle.is_some() => Ok(()),
            Step::Drawn(_) | Step::Unclaimed { .. } => require(raffle.is_some(), "no raffle is open"),
            Step::Raffle { among } => self
                .takes_sales()
                .and(Raffle::check(among))
                .and(refuse_too_many(self.raffles.len(), "raffle")),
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
                refuse_too_many(self.rounds.len(), "round")?;
                let least = self.rounds.last().map_or(self.opening.format, |round| round.terms.format);
                if !(least..=LOG_FORMAT).contains(&terms.format) {
                    return Err(Error::input(format!(
                        "the round has format {}, and this log may have {}",
                        terms.format,
                        span(least, LOG_FORMAT)
                    )));
                }
                let ways = [NextRound::Game(terms.plan.game), NextRound::Round(terms.plan.round)];
                let for_one = terms
                    .plan
                    .prizes
                    .first()
                    .filter(|_| terms.format > 1)
                    .map(|prize| self.plan_for(Some(terms.plan.game), prize.clone()));
                let mut plans = ways.map(|next| self.plan(next)).into_iter().chain(for_one).flatten();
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

    /// One that was given in an earlier start of the round stays settled.
    fn prizes_at_the_start(&self, terms: &RoundTerms) -> Result<Vec<RoundPrize>> {
        let mut prizes = RoundPrize::all_of(&terms.plan.prizes, self.deal.shape())?;
        for earlier in
            self.rounds.iter().filter(|round| terms.format > 1 && round.number() == terms.plan.round)
        {
            for (own, payout) in prizes.iter_mut().zip(earlier.prizes.iter().map(RoundPrize::payout)) {
                own.fate = payout.cloned().map(Fate::GivenEarlier).or(own.fate.take());
            }
        }
        Ok(prizes)
    }

    /// `line` has this `hash`, and a step that is allowed.
    pub fn record(&mut self, line: LogLine, hash: Sha) -> Result<()> {
        let (unsealed, stakes) = (self.unsealed.take(), std::mem::replace(&mut self.head, hash));
        if let Some(raffle) = self.raffles.last_mut().filter(|raffle| raffle.is_open) {
            raffle.record(&line.step);
        }
        match (line.step, self.rounds.last_mut().filter(|round| round.close.is_none()), unsealed) {
            (step, Some(round), _) => round.record(step, hash)?,
            (Step::List(list), ..) => self.lists.push(list),
            (Step::Ledger { rows }, ..) => self.sales.sold.extend(rows),
            (Step::Void { serials }, ..) => self.sales.void.extend(serials),
            (Step::Unvoid { serials }, ..) => self.sales.void.retain(|void| !serials.contains(void)),
            (Step::Note { text }, ..) => self.notes.push(text),
            (step @ (Step::Start(_) | Step::Raffle { .. }), ..) => {
                self.unsealed = Some(LogLine { step, ..line })
            }
            (Step::Secret { secret, .. }, _, Some(LogLine { step: Step::Raffle { among }, .. })) => {
                self.raffles.push(Raffle::new(among, SealedDraw { secret, stakes }))
            }
            (
                Step::Secret { secret, .. },
                _,
                Some(LogLine { step: Step::Start(terms), time: started, .. }),
            ) => {
                let prizes = self.prizes_at_the_start(&terms)?;
                let mut round =
                    PlayedRound::new(*terms, SealedDraw { secret, stakes }, self.opening.manual, prizes);
                (round.started, round.lists, round.sales) =
                    (started, self.lists.len(), self.sales.sold.len());
                self.rounds.push(round);
            }
            _ => {}
        }
        Ok(())
    }
}

fn refuse_too_many(so_far: usize, noun: &str) -> Result<()> {
    if so_far >= limits::PLAYED_ROUNDS {
        let message = format!("a log holds at most {}", counted(limits::PLAYED_ROUNDS, noun));
        return Err(Error::limit(message).with_hint("begin a new log"));
    }
    Ok(())
}

pub fn only_called() -> Error {
    Error::input("this night is only called, and has no tickets").advising(hints::START_WITH_LISTS)
}

/// The log names the batch of every sale. A person needs that only if the `lists` have several.
fn in_brief(sales: Sales, lists: &[LoggedList]) -> Sales {
    let spans = lists.iter().flat_map(|list| &list.runs).flat_map(|own| own.run.spans());
    if BTreeSet::from_iter(spans.map(|span| span.batch)).len() == 1 { sales.without_batches() } else { sales }
}
