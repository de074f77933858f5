//! One round as far as it has been played, and the house rules that need no ticket.

use crate::archive::log::{ClaimNote, LoggedPrize, Payee, Payout, RoundTerms, Step};
use crate::english::{joined, likely, listed, quoted};
use crate::error::advice;
use crate::games::bingo::{Calls, CardShape, Coins, Prize, Reward, SealedDraw, Sha, mix_of, share_out};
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
    /// Every step but the calls, with how many balls were out just before it.
    pub incidents: Vec<(u8, Step)>,
    pub close: Option<RoundClose>,
    /// How many of the night's lists and sales there were when it began.
    pub lists: usize,
    pub sales: usize,
    has_shown_a_ball: bool,
    /// Every ball of the sealed draw, as the words so far mix them.
    order: Vec<u8>,
}

pub struct RoundPrize {
    pub prize: Prize,
    pub reward: Reward,
    /// `None` while it is open.
    pub fate: Option<Fate>,
}

pub struct Fate {
    /// How many balls were out.
    pub call: u8,
    /// `None` if it was skipped.
    pub payout: Option<Payout>,
}

pub struct RoundClose {
    /// With the reason.
    pub abandoned: Option<String>,
    pub head: Sha,
}

impl RoundPrize {
    pub fn all_of(logged: &[LoggedPrize], shape: CardShape) -> Result<Vec<Self>> {
        let open = |LoggedPrize { rule, money, award }: LoggedPrize| {
            let prize = rule.for_cards(shape)?;
            Ok(Self { reward: Reward { money, award, ..Reward::unsaid(&prize) }, prize, fate: None })
        };
        logged.iter().cloned().map(open).collect()
    }

    pub fn payees(&self) -> &[Payee] {
        self.fate.as_ref().and_then(|fate| fate.payout.as_ref()).map_or(&[], |payout| &payout.winners)
    }

    pub fn was_paid_to(&self, ticket: TypedSerial) -> bool {
        self.payees().iter().any(|payee| payee.serial == ticket)
    }

    /// The money is shared equally.
    pub fn payout(&self, winners: Vec<Payee>) -> Payout {
        let shares =
            self.reward.money.as_ref().and_then(|money| share_out(money, winners.len(), Coins::Real));
        let (each, remainder) = shares.map_or((None, None), |(each, remainder)| (Some(each), remainder));
        Payout {
            prize: self.prize.name().into(),
            winners,
            each,
            remainder,
            names: Default::default(),
            sellers: Default::default(),
        }
    }

    /// "Line was given on call 23 to KTRW-0017-3"; `None` while it is open.
    pub fn describe_fate(&self) -> Option<String> {
        let (title, Fate { call, payout }) = (self.prize.title(), self.fate.as_ref()?);
        Some(match payout {
            Some(payout) => format!(
                "{title} was given on call {call} to {}",
                joined(payout.winners.iter().map(|payee| payee.serial), ", ")
            ),
            None => format!("{title} was skipped"),
        })
    }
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
            prizes,
            incidents: Vec::new(),
            close: None,
            lists: 0,
            sales: 0,
            has_shown_a_ball: false,
        }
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

    /// The prizes that were paid.
    pub fn given(&self) -> impl Iterator<Item = &RoundPrize> {
        self.prizes.iter().filter(|own| !own.payees().is_empty())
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
            .map_or(Ok(index), |fate| Err(Error::input(fate).advising(advice::REOPEN)))
    }

    /// The other prizes that are won by the pattern of the one at `index`.
    pub fn other_places(&self, index: usize) -> impl Iterator<Item = &RoundPrize> {
        let own = &self.prizes[index].prize;
        self.prizes
            .iter()
            .filter(move |other| other.prize.place() != own.place() && other.prize.has_the_pattern_of(own))
    }

    pub fn claims(&self) -> impl Iterator<Item = (u8, &ClaimNote)> {
        self.incidents
            .iter()
            .filter_map(|(call, step)| if let Step::Check(note) = step { Some((*call, note)) } else { None })
    }

    /// Of the sealed draw.
    pub fn next_ball(&self) -> Result<u8> {
        if self.is_manual {
            return Err(Error::input("tonight the balls come from a cage").advising(advice::TYPE_THE_BALL));
        }
        self.order
            .get(self.calls.len())
            .copied()
            .ok_or_else(|| Error::input("every ball has been drawn").advising(advice::END))
    }

    /// The last, unless a prize rests on it.
    pub fn ball_to_take_back(&self) -> Result<u8> {
        let number = *self.calls.last().ok_or_else(|| self.no_ball_yet())?;
        let rests_on_it = |own: &&RoundPrize| {
            own.fate.as_ref().is_some_and(|fate| fate.payout.is_some() && fate.call == self.count())
        };
        match self.prizes.iter().find(rests_on_it).and_then(RoundPrize::describe_fate) {
            Some(fate) => {
                Err(Error::input(format!("that ball cannot be taken back, as {fate}"))
                    .advising(advice::REOPEN))
            }
            None => Ok(number),
        }
    }

    pub fn no_ball_yet(&self) -> Error {
        Error::input("no ball has been called").advising(if self.is_manual {
            advice::TYPE_THE_BALL
        } else {
            advice::DRAW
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
            Step::Check(ClaimNote { prize, .. }) | Step::Skip { prize } => {
                self.find_open(prize).map(|_| true)?
            }
            Step::Award(payout) => {
                let is_in_order = payout.winners.is_sorted_by(|a, b| a.serial < b.serial);
                let is_in_time = payout.winners.iter().all(|payee| (1..=self.count()).contains(&payee.call));
                let due = self.prizes[self.find_open(&payout.prize)?].payout(payout.winners.clone());
                let is_shared = (&due.prize, &due.each, &due.remainder)
                    == (&payout.prize, &payout.each, &payout.remainder);
                !payout.winners.is_empty() && is_in_order && is_in_time && is_shared
            }
            Step::Reopen { prize, .. } => return self.allows_reopening(self.find(prize)?),
            _ => true,
        };
        if is_right { Ok(()) } else { Err(Error::input("it does not agree with what came before it")) }
    }

    fn allows_words(&self, words: &str) -> Result<()> {
        let refuse = |why: &str, hint: &str| Err(Error::input(why).with_hint(hint));
        if self.is_manual {
            return Err(Error::input("words cannot mix the balls of a cage").advising(advice::TYPE_THE_BALL));
        }
        if self.words.is_some() {
            return refuse(
                "this round has its words already",
                "they cannot be changed, or the host could choose among draws",
            );
        }
        if self.has_shown_a_ball {
            return refuse(
                "a ball has been shown, so it is too late for words",
                "play on, and the record will call this round unproved; or abandon it",
            );
        }
        if mix_of(words).is_empty() {
            return refuse("there are no words", "ask the room for a few, and type them in its sight");
        }
        Ok(())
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
                .advising(advice::REOPEN)),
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
                return Ok(());
            }
            Step::Undo { .. } => drop(self.calls.pop()),
            Step::Award(payout) => {
                self.settle(&payout.prize, Some(Fate { call, payout: Some(payout.clone()) }))?
            }
            Step::Skip { prize } => self.settle(prize, Some(Fate { call, payout: None }))?,
            Step::Reopen { prize, .. } => self.settle(prize, None)?,
            Step::End => self.close = Some(RoundClose { abandoned: None, head: hash }),
            Step::Abandon { reason } => {
                self.close = Some(RoundClose { abandoned: Some(reason.clone()), head: hash })
            }
            _ => {}
        }
        self.incidents.push((call, step));
        Ok(())
    }

    fn settle(&mut self, prize: &str, fate: Option<Fate>) -> Result<()> {
        let index = self.find(prize)?;
        self.prizes[index].fate = fate;
        Ok(())
    }
}
