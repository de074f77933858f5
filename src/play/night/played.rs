//! One round as far as it has been played, and the house rules that need no ticket.

use std::collections::{BTreeMap, BTreeSet};

use super::hints;
use super::prize::{Fate, RoundPrize};
use crate::bingo::{Calls, Coins, Prize, SealedDraw, Sha, mix_of};
use crate::english::{likely, listed, quoted};
use crate::play::log::{ClaimNote, Payee, Payout, RoundTerms, Step};
use crate::seed::TypedSerial;
use crate::{Error, Result};

pub struct PlayedRound {
    pub terms: RoundTerms,
    /// As the log has it.
    pub started: Option<String>,
    pub draw: SealedDraw,
    pub is_manual: bool,
    pub words: Option<String>,
    /// Without those that were taken back.
    pub calls: Vec<u8>,
    /// In the programme's order.
    pub prizes: Vec<RoundPrize>,
    /// Each with how many balls were out just before it.
    pub steps: Vec<(u8, Step)>,
    /// The tickets that were put out, as for a false claim.
    pub out: BTreeSet<TypedSerial>,
    /// The claims that the host has ticked or unticked since the last ball.
    pub ticks: BTreeMap<TypedSerial, bool>,
    pub close: Option<RoundClose>,
    /// How many of the night's lists and sales there were when it began.
    pub lists: usize,
    pub sales: usize,
    has_shown_a_ball: bool,
    first_prizes: Vec<RoundPrize>,
    /// Every ball of the sealed draw, as the words so far mix them.
    order: Vec<u8>,
}

pub struct RoundClose {
    /// With the reason.
    pub abandoned: Option<String>,
    pub head: Sha,
}

impl PlayedRound {
    pub fn new(terms: RoundTerms, draw: SealedDraw, is_manual: bool, prizes: Vec<RoundPrize>) -> Self {
        Self {
            order: draw.order("", terms.balls),
            terms,
            started: None,
            draw,
            is_manual,
            words: None,
            calls: Vec::new(),
            first_prizes: prizes.clone(),
            prizes,
            steps: Vec::new(),
            out: BTreeSet::new(),
            ticks: BTreeMap::new(),
            close: None,
            lists: 0,
            sales: 0,
            has_shown_a_ball: false,
        }
    }

    /// As it stood before the step at `index`.
    pub fn before(&self, index: usize) -> Result<Self> {
        let mut then = Self::new(self.terms.clone(), self.draw, self.is_manual, self.first_prizes.clone());
        self.steps[..index].iter().try_for_each(|(_, step)| then.record(step.clone(), self.draw.stakes))?;
        Ok(then)
    }

    /// Whether it was begun by 1.0.0, whose rules it keeps. `docs/seeds.md` lists what differs.
    pub fn is_of_format_1(&self) -> bool {
        self.terms.format == 1
    }

    pub fn number(&self) -> u32 {
        self.terms.plan.round
    }

    pub fn count(&self) -> u8 {
        self.calls.len() as u8
    }

    pub fn abandoned(&self) -> Option<&str> {
        self.close.as_ref()?.abandoned.as_deref()
    }

    /// `None` while the round is open.
    pub fn secret(&self) -> Option<Sha> {
        self.close.as_ref().map(|_| self.draw.secret.revealed())
    }

    /// Whether the host could have known the order before the seal was shown.
    pub fn is_unproved(&self) -> bool {
        !self.is_manual && self.words.is_none() && (self.has_shown_a_ball || self.close.is_some())
    }

    /// By their places in the programme's order.
    pub fn open_prizes(&self) -> Vec<usize> {
        (0..self.prizes.len()).filter(|&index| self.prizes[index].fate.is_none()).collect()
    }

    /// The prizes that were paid in this start of it.
    pub fn given(&self) -> impl Iterator<Item = &RoundPrize> {
        self.prizes.iter().filter(|own| own.payout().is_some())
    }

    /// Whether the prize at `place` was given on this very ball, so that a ticket that tied can still share it.
    pub fn can_be_shared(&self, place: usize) -> bool {
        let own = &self.prizes[place];
        let is_fresh = own.payout().is_some() && own.settled_on() == Some(self.count());
        is_fresh && self.close.is_none() && !self.is_of_format_1()
    }

    /// The places of the prizes that are open, or can be shared.
    pub fn claimable(&self) -> Vec<usize> {
        (0..self.prizes.len())
            .filter(|&place| self.prizes[place].fate.is_none() || self.can_be_shared(place))
            .collect()
    }

    /// The prize at `place` for these `winners`, in serial order, and for any who have it already.
    pub fn payout(&self, place: usize, winners: impl IntoIterator<Item = Payee>) -> Payout {
        let own = &self.prizes[place];
        let winners = BTreeSet::from_iter(winners.into_iter().chain(own.payees().iter().copied()));
        own.shared(Vec::from_iter(winners), if self.is_of_format_1() { Coins::Nominal } else { Coins::Real })
    }

    /// The place of the prize that has this name or title.
    pub fn find(&self, typed: &str) -> Result<usize> {
        let prizes = Vec::from_iter(self.prizes.iter().map(|own| own.prize.clone()));
        let by_title = || prizes.iter().find(|prize| prize.title().to_lowercase() == typed.to_lowercase());
        let found = Prize::pick(&prizes, typed).or_else(by_title);
        found.and_then(|found| prizes.iter().position(|prize| prize == found)).ok_or_else(|| {
            let names = || prizes.iter().map(Prize::name);
            let guess =
                likely(typed, names()).map(|name| format!("did you mean '{name}'? ")).unwrap_or_default();
            Error::input(format!("this round has no prize {}", quoted(typed)))
                .with_hint(format!("{guess}it is played for {}", listed(names(), "and")))
        })
    }

    pub fn find_open(&self, typed: &str) -> Result<usize> {
        let index = self.find(typed)?;
        self.prizes[index]
            .describe_fate()
            .map_or(Ok(index), |fate| Err(Error::input(fate).advising(hints::REOPEN)))
    }

    pub fn find_claimable(&self, typed: &str) -> Result<usize> {
        self.find(typed)
            .ok()
            .filter(|&place| self.can_be_shared(place))
            .map_or_else(|| self.find_open(typed), Ok)
    }

    /// The other prizes that are won by the pattern of the one at `index`.
    pub fn other_places(&self, index: usize) -> impl Iterator<Item = &RoundPrize> {
        let own = &self.prizes[index].prize;
        self.prizes
            .iter()
            .filter(move |other| other.prize.place() != own.place() && other.prize.has_the_pattern_of(own))
    }

    pub fn claims(&self) -> impl Iterator<Item = (u8, &ClaimNote)> {
        self.steps
            .iter()
            .filter_map(|(call, step)| if let Step::Check(note) = step { Some((*call, note)) } else { None })
    }

    /// Of the sealed draw.
    pub fn next_ball(&self) -> Result<u8> {
        if self.is_manual {
            return Err(Error::input("tonight the balls come from a cage").advising(hints::TYPE_THE_BALL));
        }
        self.order
            .get(self.calls.len())
            .copied()
            .ok_or_else(|| Error::input("every ball has been drawn").advising(hints::END))
    }

    /// The last, unless a prize rests on it.
    pub fn ball_to_take_back(&self) -> Result<u8> {
        let number = *self.calls.last().ok_or_else(|| self.no_ball_yet())?;
        match self
            .given()
            .find(|own| own.settled_on() == Some(self.count()))
            .and_then(RoundPrize::describe_fate)
        {
            Some(fate) => {
                Err(Error::input(format!("that ball cannot be taken back, as {fate}"))
                    .advising(hints::REOPEN))
            }
            None => Ok(number),
        }
    }

    pub fn no_ball_yet(&self) -> Error {
        Error::input("no ball has been called").advising(if self.is_manual {
            hints::TYPE_THE_BALL
        } else {
            hints::DRAW
        })
    }

    /// Refuses a `step` of this open round that breaks a rule. `calls` are its own.
    pub fn allows(&self, step: &Step, calls: &Calls) -> Result<()> {
        let is_right = match step {
            Step::Mix { words } => return self.allows_words(words),
            Step::Call { number, .. } if !(1..=self.terms.balls).contains(number) => false,
            &Step::Call { number, .. } if calls.has(number) => {
                let message = format!(
                    "{} is out already: it was call {}",
                    calls.name_of(number),
                    calls.position(number)
                );
                return Err(Error::input(message).with_hint("look at the ball again"));
            }
            // The right ball must not be named, as it may be yet to come.
            &Step::Call { call, number } if !self.is_manual && number != self.next_ball()? => {
                return Err(Error::input(format!("call {call} is not the ball that the draw gives")));
            }
            &Step::Call { call, .. } => call == self.count() + 1,
            &Step::Undo { call, number, .. } => (call, number) == (self.count(), self.ball_to_take_back()?),
            Step::Check(ClaimNote { prize, .. }) => self.find_claimable(prize).map(|_| true)?,
            Step::Skip { prize } => self.find_open(prize).map(|_| true)?,
            Step::Award(payout) => {
                let place = self.find_claimable(&payout.prize)?;
                let is_in_order = payout.winners.is_sorted_by(|a, b| a.serial < b.serial);
                let is_in_time = payout.winners.iter().all(|payee| (1..=self.count()).contains(&payee.call));
                let nameless = Payout { names: BTreeMap::new(), sellers: BTreeMap::new(), ..payout.clone() };
                let is_shared = nameless == self.payout(place, payout.winners.clone());
                payout.winners.len() > self.prizes[place].payees().len()
                    && is_in_order
                    && is_in_time
                    && is_shared
            }
            Step::Out { serials } => serials.iter().all(|serial| !self.out.contains(serial)),
            Step::In { serials } => serials.iter().all(|serial| self.out.contains(serial)),
            Step::Reopen { prize, .. } => return self.allows_reopening(self.find(prize)?),
            _ => true,
        };
        if is_right { Ok(()) } else { Err(Error::input("it does not agree with what came before it")) }
    }

    fn allows_words(&self, words: &str) -> Result<()> {
        if self.is_manual {
            return Err(Error::input("words cannot mix the balls of a cage").advising(hints::TYPE_THE_BALL));
        }
        if self.has_shown_a_ball && self.words.is_none() {
            return Err(Error::input("a ball has been shown, so it is too late for words")
                .with_hint("play on, and the record will call this round unproved; or abandon it"));
        }
        allows_words(self.words.as_deref(), words)
    }

    fn allows_reopening(&self, index: usize) -> Result<()> {
        let RoundPrize { prize, fate, .. } = &self.prizes[index];
        if fate.is_none() {
            return Err(Error::input(format!("{} is still open", prize.title()))
                .with_hint("there is nothing to take back"));
        }
        let mut later = self
            .other_places(index)
            .filter(|other| other.prize.place() > prize.place() && !other.payees().is_empty());
        match later.next().and_then(RoundPrize::describe_fate) {
            Some(fate) => Err(Error::input(format!("{} has a later place, and {fate}", prize.title()))
                .advising(hints::REOPEN)),
            None => Ok(()),
        }
    }

    /// `step` is one that this allows, on the line that has this `hash`.
    pub fn record(&mut self, step: Step, hash: Sha) -> Result<()> {
        let call = self.count();
        match &step {
            Step::Mix { words } => {
                self.order = self.draw.order(words, self.terms.balls);
                self.words = Some(words.clone());
            }
            Step::Call { number, .. } => {
                self.calls.push(*number);
                self.has_shown_a_ball = true;
                self.ticks.clear();
                self.prizes
                    .iter_mut()
                    .for_each(|own| own.claims_stand_to = own.claims_stand_to.filter(|&last| call < last));
            }
            Step::Undo { .. } => {
                self.calls.pop();
                self.ticks.clear();
            }
            Step::Check(note) => self.ticks.retain(|&ticket, _| !note.names(ticket)),
            &Step::Tick { serial, ticked } => drop(self.ticks.insert(serial, ticked)),
            Step::Out { serials } => self.out.extend(serials),
            Step::In { serials } => self.out.retain(|ticket| !serials.contains(ticket)),
            Step::Award(payout) => {
                self.settle(&payout.prize, Some(Fate::Given { call, payout: payout.clone() }))?
            }
            Step::Skip { prize } => self.settle(prize, Some(Fate::Skipped { call }))?,
            Step::Reopen { prize, .. } => self.settle(prize, None)?,
            Step::End => self.close = Some(RoundClose { abandoned: None, head: hash }),
            Step::Abandon { reason } => {
                self.close = Some(RoundClose { abandoned: Some(reason.clone()), head: hash })
            }
            _ => {}
        }
        self.steps.push((call, step));
        Ok(())
    }

    fn settle(&mut self, prize: &str, fate: Option<Fate>) -> Result<()> {
        let (index, call) = (self.find(prize)?, (!self.is_of_format_1()).then_some(self.count()));
        self.prizes[index].settle(fate, call);
        Ok(())
    }
}

/// For a draw that `has` these words so far.
pub fn allows_words(has: Option<&str>, words: &str) -> Result<()> {
    if has.is_some() {
        return Err(Error::input("this draw has its words already")
            .with_hint("they cannot be changed, or the host could choose among draws"));
    }
    if mix_of(words).is_empty() {
        return Err(Error::input("there are no words")
            .with_hint("ask the room for a few, and type them in its sight"));
    }
    Ok(())
}
