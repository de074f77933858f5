//! One prize of a round, and what has become of it.

use crate::Result;
use crate::bingo::{CardShape, Coins, Prize, Reward, share_out};
use crate::english::joined;
use crate::play::log::{LoggedPrize, Payee, Payout};
use crate::seed::TypedSerial;

#[derive(Clone)]
pub struct RoundPrize {
    pub prize: Prize,
    pub reward: Reward,
    /// `None` while it is open.
    pub fate: Option<Fate>,
    /// The awards that were taken back, or shared further. Their money may have been handed over.
    pub paid_before: Vec<Payout>,
    /// The claims of the last of those stand from its reopening until the calls go past this one.
    pub claims_stand_to: Option<u8>,
}

/// A `call` is how many balls were out.
#[derive(Clone)]
pub enum Fate {
    Given {
        call: u8,
        payout: Payout,
    },
    /// In a start of the round that was abandoned.
    GivenEarlier(Payout),
    Skipped {
        call: u8,
    },
}

impl RoundPrize {
    pub fn all_of(logged: &[LoggedPrize], shape: CardShape) -> Result<Vec<Self>> {
        let open = |LoggedPrize { rule, money, award }: LoggedPrize| {
            let prize = rule.for_cards(shape)?;
            let reward = Reward { money, award, ..Reward::unsaid(&prize) };
            Ok(Self { prize, reward, fate: None, paid_before: Vec::new(), claims_stand_to: None })
        };
        logged.iter().cloned().map(open).collect()
    }

    /// Its award in this start of the round.
    pub fn payout(&self) -> Option<&Payout> {
        if let Some(Fate::Given { payout, .. }) = &self.fate { Some(payout) } else { None }
    }

    /// The call on which it was given or skipped, in this start of the round.
    pub fn settled_on(&self) -> Option<u8> {
        match self.fate.as_ref()? {
            Fate::Given { call, .. } | Fate::Skipped { call } => Some(*call),
            Fate::GivenEarlier(_) => None,
        }
    }

    /// Those who have it, from any start of the round.
    pub fn payees(&self) -> &[Payee] {
        match &self.fate {
            Some(Fate::Given { payout, .. } | Fate::GivenEarlier(payout)) => &payout.winners,
            Some(Fate::Skipped { .. }) | None => &[],
        }
    }

    pub fn was_paid_to(&self, ticket: TypedSerial) -> bool {
        self.payees().iter().any(|payee| payee.serial == ticket)
    }

    pub fn standing_claims(&self) -> &[Payee] {
        self.claims_stand_to.and(self.paid_before.last()).map_or(&[], |payout| &payout.winners)
    }

    /// The awards that a new one would come after.
    pub fn paid_so_far(&self) -> impl DoubleEndedIterator<Item = &Payout> {
        self.paid_before.iter().chain(self.payout())
    }

    /// `None` opens it again, with the claims of its winners standing up to that `call`.
    pub fn settle(&mut self, fate: Option<Fate>, call: Option<u8>) {
        self.claims_stand_to = call.filter(|_| fate.is_none() && self.payout().is_some());
        self.paid_before.extend(self.payout().cloned());
        self.fate = fate;
    }

    /// The money is shared equally.
    pub fn shared(&self, winners: Vec<Payee>, coins: Coins) -> Payout {
        let shares = self.reward.money.as_ref().and_then(|money| share_out(money, winners.len(), coins));
        let (each, remainder) = shares.map_or((None, None), |(each, remainder)| (Some(each), remainder));
        Payout { prize: self.prize.name().into(), winners, each, remainder, ..Payout::default() }
    }

    /// "Line was given on call 23 to KTRW-0017-3"; `None` while it is open.
    pub fn describe_fate(&self) -> Option<String> {
        let (title, winners) =
            (self.prize.title(), joined(self.payees().iter().map(|payee| payee.serial), ", "));
        Some(match self.fate.as_ref()? {
            Fate::Given { call, .. } => format!("{title} was given on call {call} to {winners}"),
            Fate::GivenEarlier(_) => format!("{title} was given to {winners} before the round was abandoned"),
            Fate::Skipped { .. } => format!("{title} was skipped"),
        })
    }
}
