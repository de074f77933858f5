//! Judges claims in one round of a night, where a prize goes to whoever calls for it.

use std::rc::Rc;

use rayon::prelude::*;

use super::hints;
use super::history::History;
use super::played::PlayedRound;
use super::prize::RoundPrize;
use crate::bingo::{Calls, ScheduledRound};
use crate::play::log::{ClaimNote, Payee, Step};
use crate::play::round::{Holders, ListedTickets, Round, Stakes};
use crate::play::sales::Sales;
use crate::play::{Bar, Checked, Claim, Claimed, Entrant, JudgedTicket, Race, RoundFacts, Verdict};
use crate::seed::TypedSerial;
use crate::{Error, Result};

pub struct Referee {
    tickets: Rc<ListedTickets>,
    /// In serial order.
    pub entrants: Rc<Vec<Entrant>>,
    pub holders: Holders,
    /// Those in play that were checked since the last ball.
    pub claimants: Vec<Claimant>,
}

#[derive(Clone, Debug)]
pub struct Claimant {
    pub entrant: Entrant,
    /// The place of the prize that it was checked for, if one was named.
    pub asked: Option<usize>,
    /// The places of the prizes that it has tied for, and not been given since.
    pub ties: Vec<usize>,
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
    pub is_by_name: bool,
    pub(super) note: ClaimNote,
    pub(super) claimants: Vec<Claimant>,
}

impl Ruling {
    /// The ticket or sheet to put out, if the claim is false and was made in play.
    pub fn false_claim(&self) -> Option<TypedSerial> {
        self.note.serial.parse().ok().filter(|_| self.note.verdict == Verdict::Incomplete)
    }

    /// As if only the decisive prize had been judged.
    pub fn decisive_claim(&self) -> Claim {
        self.checked.claim.for_prize(self.decisive)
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

    /// Claims lapse when a ball is called or taken back. A tie that an award leaves out was left out on purpose.
    pub fn hear(&mut self, history: &History, step: &Step) {
        match step {
            Step::Call { .. } | Step::Undo { .. } => self.claimants.clear(),
            Step::Award(payout) => {
                let given = history.open_round().and_then(|round| round.find(&payout.prize)).ok();
                self.claimants.iter_mut().for_each(|own| own.ties.retain(|&place| Some(place) != given));
            }
            _ => {}
        }
    }

    /// Those of its entrants that were not put out.
    pub fn still_in(&self, played: &PlayedRound) -> Rc<Vec<Entrant>> {
        match played.out.is_empty() {
            true => Rc::clone(&self.entrants),
            false => Rc::new(
                self.entrants.iter().filter(|own| !played.out.contains(&own.serial())).copied().collect(),
            ),
        }
    }

    /// Since the last ball.
    pub fn has_checked(&self, ticket: TypedSerial) -> bool {
        self.claimants.iter().any(|own| own.entrant.serial() == ticket)
    }

    /// The round as `check` sees one, with just the prizes at these `places`.
    fn round(&self, history: &History, played: &PlayedRound, places: &[usize]) -> Result<Round> {
        let plan = &played.terms.plan;
        let has_a_reward = played.prizes.iter().any(|own| !own.reward.describe().is_empty());
        let scheduled = (has_a_reward || plan.round as usize <= history.opening.programme.len()).then(|| {
            ScheduledRound {
                round: plan.round,
                game: plan.game,
                is_numbered: history.opening.programme.iter().any(|own| own.round != own.game),
                name: plan.name.clone(),
                sponsor: plan.sponsor.clone(),
                prizes: played.prizes.iter().map(|own| (own.prize.clone(), own.reward.clone())).collect(),
            }
        });
        let prizes = places.iter().map(|&place| played.prizes[place].prize.clone()).collect();
        let stakes = Stakes { set: history.needs_tickets()?.clone(), prizes, scheduled };
        if played.calls.is_empty() {
            return Err(played.no_ball_yet());
        }
        let (tickets, entrants) = (Rc::clone(&self.tickets), self.still_in(played));
        Ok(Round::new(tickets, entrants, plan.game, self.holders.clone(), stakes, history.calls_of(played)))
    }

    /// How each ticket of a claim stands for the prizes at these `places`.
    pub fn weigh(
        &self,
        history: &History,
        played: &PlayedRound,
        places: &[usize],
        claimed: &Claimed,
    ) -> Result<(Claim, RoundFacts)> {
        let round = self.round(history, played, places)?;
        let mut claim = claimed.in_round(&round)?;
        for JudgedTicket { entrant, standings, bar, .. } in &mut claim.tickets {
            let Some(entrant) = entrant else { continue };
            if played.out.contains(&entrant.serial()) {
                (*bar, *standings) = (Some(Bar::Out), Vec::new());
            }
            for (standing, &place) in standings.iter_mut().zip(places) {
                (standing.verdict, standing.held_back) =
                    self.verdict(history, played, place, entrant, &round.facts.calls);
            }
        }
        Ok((claim, round.facts))
    }

    /// `cited` is a serial, a seed or both, or a name.
    pub fn judge(&self, history: &History, cited: &str, prize: Option<&str>) -> Result<Ruling> {
        let (played, strict, claimed) =
            (history.open_round()?, history.opening.strict, Claimed::typed(cited)?);
        let asked = prize.map(|name| played.find_claimable(name)).transpose()?;
        let mut places = asked.map_or_else(|| played.claimable(), |place| vec![place]);
        if places.iter().any(|&place| played.can_be_shared(place)) {
            let (claim, facts) = self.weigh(history, played, &places, &claimed)?;
            let ties = |place| {
                claim
                    .in_play()
                    .any(|own| self.verdict(history, played, place, &own, &facts.calls).0 == Verdict::Tied)
            };
            places.retain(|&place| played.prizes[place].fate.is_none() || ties(place));
        }
        if places.is_empty() {
            let fate = asked.and_then(|place| played.prizes[place].describe_fate());
            return Err(Error::input(fate.unwrap_or("every prize of this round is settled".into()))
                .advising(hints::REOPEN));
        }
        let (claim, round) = self.weigh(history, played, &places, &claimed)?;
        let calls = &round.calls;
        let verdicts = Vec::from_iter(
            (0..places.len())
                .map(|index| claim.for_prize(index).best().verdict().unwrap_or(Verdict::Incomplete)),
        );
        let upheld = verdicts.iter().position(|verdict| verdict.is_upheld(strict));
        let decisive = upheld.or(verdicts.iter().position(|&verdict| verdict == Verdict::Late)).unwrap_or(0);

        let name_at = |place: usize| played.prizes[place].prize.name().to_owned();
        let is_by_name = matches!(claimed, Claimed::Holder(_));
        let note = ClaimNote {
            claim: cited.into(),
            asked: asked.map(name_at),
            serial: if is_by_name {
                claim.for_prize(decisive).best().name.clone()
            } else {
                claim.name.clone()
            },
            prize: name_at(places[decisive]),
            verdict: verdicts[decisive],
        };
        let claimant = |entrant: Entrant| {
            let is_tie =
                |&place: &usize| self.verdict(history, played, place, &entrant, calls).0 == Verdict::Tied;
            Claimant { entrant, asked, ties: places.iter().copied().filter(is_tie).collect() }
        };
        let claimants = claim.in_play().map(claimant).collect();
        let gone = played.prizes.iter().filter_map(|own| gone(own, &claim, calls, strict)).collect();
        let checked = Checked { verdict: Some(note.verdict), is_upheld: upheld.is_some(), claim, round };
        Ok(Ruling { round: played.number(), checked, decisive, gone, is_by_name, note, claimants })
    }

    /// For a ticket in play and the prize at `place`, with what holds it back if it has the pattern.
    ///
    /// A later place goes to the next who calls once the earlier ones are settled. Only where those
    /// are not played does the order of finishing decide it.
    fn verdict(
        &self,
        history: &History,
        played: &PlayedRound,
        place: usize,
        entrant: &Entrant,
        calls: &Calls,
    ) -> (Verdict, Option<String>) {
        let (own @ RoundPrize { prize, .. }, serial) = (&played.prizes[place], entrant.serial());
        if played.out.contains(&serial) {
            return (Verdict::Out, None);
        }
        let Some(call) = prize.completed_on(&entrant.card, calls) else { return (Verdict::Incomplete, None) };
        let earlier =
            Vec::from_iter(played.other_places(place).filter(|other| other.prize.place() < prize.place()));
        let held_back = |other: &&RoundPrize| match &other.fate {
            None => Some(format!("must wait until {} is settled", other.prize.title())),
            Some(_) => other
                .was_paid_to(entrant.serial())
                .then(|| format!("has taken {} already", other.prize.title())),
        };
        if let Some(why) = earlier.iter().find_map(held_back) {
            return (Verdict::Incomplete, Some(why));
        }
        let verdict = match earlier.is_empty() && prize.place() > 1 {
            true => Race::new(prize, &self.still_in(played), calls).standing(entrant).verdict,
            false => Verdict::of_call(call, calls),
        };
        let is_level = verdict == Verdict::Wins
            || verdict == Verdict::Late
                && !history.opening.strict
                && own.payees().iter().any(|paid| paid.call == call);
        let is_unpaid = !played.other_places(place).chain([own]).any(|other| other.was_paid_to(serial));
        match () {
            () if own.standing_claims().contains(&Payee { serial, call }) => (Verdict::Wins, None),
            () if played.can_be_shared(place) && is_level && is_unpaid => (Verdict::Tied, None),
            () => (verdict, None),
        }
    }

    /// `None` unless the ticket's claim to the prize at `place` is good now.
    pub(super) fn payee(
        &self,
        history: &History,
        played: &PlayedRound,
        place: usize,
        entrant: &Entrant,
    ) -> Option<Payee> {
        let (own, calls) = (&played.prizes[place], history.calls_of(played));
        let (verdict, _) = self.verdict(history, played, place, entrant, &calls);
        let is_good =
            verdict == Verdict::Tied || own.fate.is_none() && verdict.is_upheld(history.opening.strict);
        Some(Payee { serial: entrant.serial(), call: own.prize.completed_on(&entrant.card, &calls)? })
            .filter(|_| is_good)
    }

    /// How many tickets need one more ball for the prize at `place`.
    pub fn one_away(&self, played: &PlayedRound, place: usize, calls: &Calls) -> usize {
        let prize = &played.prizes[place].prize;
        self.still_in(played)
            .par_iter()
            .filter(|entrant| prize.missing(&entrant.card, calls).count == 1)
            .count()
    }
}

/// What became of a prize that is settled, if the `claim` has its pattern and was not paid.
fn gone(own: &RoundPrize, claim: &Claim, calls: &Calls, strict: bool) -> Option<String> {
    let unpaid = claim.in_play().filter(|entrant| !own.was_paid_to(entrant.serial()));
    let call = unpaid.filter_map(|entrant| own.prize.completed_on(&entrant.card, calls)).min()?;
    let has_tied = own.payout().is_some_and(|payout| payout.winners.iter().any(|paid| paid.call == call));
    let way = match (has_tied, strict) {
        (false, _) => "",
        (true, false) => "; this tied with it, and shares if the prize is reopened",
        (true, true) => "; this tied with it, but is too late unless the later balls are taken back",
    };
    Some(own.describe_fate()? + way)
}
