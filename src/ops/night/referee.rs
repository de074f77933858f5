//! Judges claims and awards in one round of a night, where a prize goes to whoever calls for it.

use std::rc::Rc;

use rayon::prelude::*;

use super::history::History;
use super::played::{PlayedRound, RoundPrize};
use crate::archive::log::{ClaimNote, Payee, Payout, Step};
use crate::english::listed;
use crate::error::advice;
use crate::games::bingo::{Billing, Calls, Entrant, Race, Sales, Verdict};
use crate::ops::evidence::Holders;
use crate::ops::round::{ListedTickets, Round, Stakes};
use crate::ops::{Checked, Claim, Claimed, JudgedTicket, RoundFacts};
use crate::seed::{Citation, TypedSerial};
use crate::{Error, Result};

pub struct Referee {
    tickets: Rc<ListedTickets>,
    /// In serial order.
    pub entrants: Rc<Vec<Entrant>>,
    pub holders: Holders,
    /// Those in play that were checked since the last ball.
    pub claimants: Vec<Claimant>,
}

#[derive(Clone, Copy)]
pub struct Claimant {
    entrant: Entrant,
    /// The place of the prize that it was checked for, if one was named.
    asked: Option<usize>,
}

/// A claim, judged for the prize that was named or else for all that are open.
#[derive(Debug)]
pub struct Ruling {
    pub round: u32,
    pub checked: Checked,
    /// Which of the judged prizes the verdict is on: the first that the claim is good for, or else the first.
    pub decisive: usize,
    /// What became of the prizes that it has, but that are no longer open.
    pub gone: Vec<String>,
    pub(super) note: ClaimNote,
    asked: Option<usize>,
}

impl Ruling {
    /// As if only the decisive prize had been judged.
    pub fn decisive_claim(&self) -> Claim {
        self.checked.claim.for_prize(self.decisive)
    }

    pub(super) fn claimants(&self) -> impl Iterator<Item = Claimant> {
        let in_play = self.checked.claim.tickets.iter().filter(|ticket| ticket.bar.is_none());
        in_play.filter_map(|ticket| Some(Claimant { entrant: ticket.entrant?, asked: self.asked }))
    }
}

impl Referee {
    pub fn new(tickets: &Rc<ListedTickets>, game: u32, sales: Sales) -> Result<Self> {
        let holders = tickets.holders(sales)?;
        Ok(Self {
            entrants: tickets.entrants(game, &holders).into(),
            tickets: Rc::clone(tickets),
            holders,
            claimants: Vec::new(),
        })
    }

    /// Claims lapse when a ball is called or taken back.
    pub fn hear(&mut self, step: &Step) {
        if matches!(step, Step::Call { .. } | Step::Undo { .. }) {
            self.claimants.clear();
        }
    }

    /// Since the last ball.
    pub fn has_checked(&self, ticket: TypedSerial) -> bool {
        self.claimants.iter().any(|own| own.entrant.serial() == ticket)
    }

    /// The round as `check` sees one, with just the prizes at these `places`.
    fn round(&self, history: &History, played: &PlayedRound, places: &[usize]) -> Result<Round> {
        let plan = &played.terms.plan;
        let billing = (plan.round as usize <= history.opening.programme.len()).then(|| Billing {
            round: plan.round,
            game: plan.game,
            is_numbered: history.opening.programme.iter().any(|own| own.round != own.game),
            name: plan.name.clone(),
            sponsor: plan.sponsor.clone(),
            prizes: played.prizes.iter().map(|own| (own.prize.clone(), own.reward.clone())).collect(),
        });
        let prizes = places.iter().map(|&place| played.prizes[place].prize.clone()).collect();
        let stakes = Stakes { set: history.needs_tickets()?.clone(), prizes, billing };
        if played.calls.is_empty() {
            return Err(played.no_ball_yet());
        }
        let (tickets, entrants) = (Rc::clone(&self.tickets), Rc::clone(&self.entrants));
        let mut round =
            Round::new(tickets, entrants, plan.game, self.holders.clone(), stakes, history.calls_of(played));
        round.facts.settled = played.prizes.iter().filter_map(RoundPrize::describe_fate).collect();
        Ok(round)
    }

    /// How each ticket of a claim stands for the prizes at these `places`.
    pub fn weigh(
        &self,
        history: &History,
        played: &PlayedRound,
        places: &[usize],
        claimed: Claimed,
    ) -> Result<(Claim, RoundFacts)> {
        let round = self.round(history, played, places)?;
        let mut claim = claimed.in_round(&round)?;
        for JudgedTicket { entrant, standings, .. } in &mut claim.tickets {
            let Some(entrant) = entrant else { continue };
            for (standing, &place) in standings.iter_mut().zip(places) {
                (standing.verdict, standing.held_back) =
                    self.verdict(played, place, entrant, &round.facts.calls);
            }
        }
        Ok((claim, round.facts))
    }

    pub fn judge(&self, history: &History, cited: Citation, prize: Option<&str>) -> Result<Ruling> {
        let (played, strict) = (history.open_round()?, history.opening.strict);
        let asked = prize.map(|name| played.find_open(name)).transpose()?;
        let places = asked.map_or_else(|| played.open_prizes(), |place| vec![place]);
        if places.is_empty() {
            return Err(Error::input("every prize of this round is settled").advising(advice::REOPEN));
        }
        let (claim, round) = self.weigh(history, played, &places, cited.into())?;
        let calls = &round.calls;
        let verdicts = Vec::from_iter(
            (0..places.len())
                .map(|index| claim.for_prize(index).best().verdict().unwrap_or(Verdict::Incomplete)),
        );
        let upheld = verdicts.iter().position(|verdict| verdict.is_upheld(strict));
        let decisive = upheld.or(verdicts.iter().position(|&verdict| verdict == Verdict::Late)).unwrap_or(0);

        let name_at = |place: usize| played.prizes[place].prize.name().to_owned();
        let note = ClaimNote {
            claim: cited.to_string(),
            asked: asked.map(name_at),
            serial: claim.name.clone(),
            prize: name_at(places[decisive]),
            verdict: verdicts[decisive],
        };
        let has_it = |own: &&RoundPrize| {
            let mut unpaid = claim.tickets.iter().filter_map(|ticket| {
                ticket.entrant.filter(|entrant| ticket.bar.is_none() && !own.was_paid_to(entrant.serial()))
            });
            unpaid.any(|entrant| own.prize.completed_on(&entrant.card, calls).is_some())
        };
        let gone = played.prizes.iter().filter(has_it).filter_map(RoundPrize::describe_fate).collect();
        let checked = Checked { verdict: Some(note.verdict), is_upheld: upheld.is_some(), claim, round };
        Ok(Ruling { round: played.number(), checked, decisive, gone, note, asked })
    }

    /// For a ticket in play and the prize at `place`, with what holds it back if it has the pattern.
    ///
    /// A later place goes to the next who calls once the earlier ones are settled. Only where those
    /// are not played does the order of finishing decide it.
    fn verdict(
        &self,
        played: &PlayedRound,
        place: usize,
        entrant: &Entrant,
        calls: &Calls,
    ) -> (Verdict, Option<String>) {
        let prize = &played.prizes[place].prize;
        let Some(call) = prize.completed_on(&entrant.card, calls) else { return (Verdict::Incomplete, None) };
        let earlier =
            Vec::from_iter(played.other_places(place).filter(|other| other.prize.place() < prize.place()));
        let held_back = |other: &&RoundPrize| match &other.fate {
            None => Some(format!("must wait until {} is settled", other.prize.title())),
            Some(_) => other
                .was_paid_to(entrant.serial())
                .then(|| format!("has taken {} already", other.prize.title())),
        };
        match earlier.iter().find_map(held_back) {
            Some(why) => (Verdict::Incomplete, Some(why)),
            None if earlier.is_empty() && prize.place() > 1 => {
                (Race::new(prize, &self.entrants, calls).standing(entrant).verdict, None)
            }
            None => (Verdict::of_call(call, calls), None),
        }
    }

    /// `None` unless the ticket's claim to the open prize at `place` is good now.
    fn payee(
        &self,
        history: &History,
        played: &PlayedRound,
        place: usize,
        entrant: &Entrant,
    ) -> Option<Payee> {
        let calls = history.calls_of(played);
        let call = played.prizes[place].prize.completed_on(&entrant.card, &calls)?;
        self.verdict(played, place, entrant, &calls)
            .0
            .is_upheld(history.opening.strict)
            .then(|| Payee { serial: entrant.serial(), call })
    }

    /// Those of the `claimants` who are good for the prize at `place`, each once and in serial order.
    fn payees(
        &self,
        history: &History,
        played: &PlayedRound,
        place: usize,
        claimants: &[Claimant],
    ) -> Vec<Payee> {
        let claiming = claimants.iter().filter(|own| own.asked.is_none_or(|asked| asked == place));
        let mut payees =
            Vec::from_iter(claiming.filter_map(|own| self.payee(history, played, place, &own.entrant)));
        payees.sort_by_key(|payee| payee.serial);
        payees.dedup();
        payees
    }

    /// The first open prize, or just the one at `only`, for the good claims that were checked since the last ball.
    pub fn due(&self, history: &History, only: Option<usize>) -> Option<Payout> {
        let played = history.open_round().ok()?;
        let mut places =
            played.open_prizes().into_iter().filter(|&place| only.is_none_or(|only| only == place));
        places.find_map(|place| {
            let payees = self.payees(history, played, place, &self.claimants);
            (!payees.is_empty()).then(|| played.prizes[place].payout(payees))
        })
    }

    /// The first open prize that all who are `named` are good for. One that a ticket was just checked for comes first.
    pub fn award_to(&self, history: &History, named: &[Citation], prize: Option<&str>) -> Result<Payout> {
        let played = history.open_round()?;
        let rulings =
            named.iter().map(|&cited| self.judge(history, cited, prize)).collect::<Result<Vec<_>>>()?;
        if let Some(ruling) = rulings.iter().find(|ruling| !ruling.checked.is_upheld) {
            return Err(
                Error::input(format!("{} has no good claim", ruling.note.serial)).advising(advice::CHECK)
            );
        }
        let groups = Vec::from_iter(rulings.iter().map(|ruling| Vec::from_iter(ruling.claimants())));
        let is_named = |own: &&Claimant| {
            groups.iter().flatten().any(|other| other.entrant.serial() == own.entrant.serial())
        };
        let checked_for = self.claimants.iter().rev().filter(is_named).filter_map(|own| own.asked);
        let is_for_all = |&place: &usize| {
            played.prizes[place].fate.is_none()
                && groups.iter().all(|group| !self.payees(history, played, place, group).is_empty())
        };
        let place = checked_for.chain(played.open_prizes()).find(is_for_all).ok_or_else(|| {
            let names = listed(rulings.iter().map(|ruling| &ruling.note.serial), "and");
            Error::input(format!("{names} are not good for the same prize"))
                .with_hint("award them one at a time")
        })?;
        Ok(played.prizes[place].payout(self.payees(history, played, place, &groups.concat())))
    }

    /// The ticket in play that was paid.
    pub fn entrant(&self, payee: &Payee) -> Option<&Entrant> {
        Some(&self.entrants[self.entrants.binary_search_by_key(&payee.serial, Entrant::serial).ok()?])
    }

    /// Refuses an award of the log that the tickets do not bear out.
    pub fn confirm(&self, history: &History, payout: &Payout) -> Result<()> {
        let played = history.open_round()?;
        let place = played.find_open(&payout.prize)?;
        let is_good = |payee: &&Payee| {
            self.entrant(payee).and_then(|entrant| self.payee(history, played, place, entrant))
                == Some(**payee)
        };
        match payout.winners.iter().find(|payee| !is_good(payee)) {
            Some(payee) => Err(Error::input(format!(
                "{} was given to {}, which had no such claim",
                payout.prize, payee.serial
            ))),
            None => Ok(()),
        }
    }

    /// How many tickets need one more ball for the prize at `place`.
    pub fn one_away(&self, played: &PlayedRound, place: usize, calls: &Calls) -> usize {
        let prize = &played.prizes[place].prize;
        self.entrants.par_iter().filter(|entrant| prize.missing(&entrant.card, calls).count == 1).count()
    }
}
