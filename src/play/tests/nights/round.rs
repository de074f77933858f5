//! One round of the model, by the house rules of `docs/night.md`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::model::{Id, Move, PRIZES, Tickets, serial, shares, written};

const HOUSE: usize = 2;
const SECOND_HOUSE: usize = 3;

/// Each with the call that completed it.
type Winners = BTreeMap<Id, usize>;

#[derive(Clone)]
pub struct Fate {
    /// How many balls were out; `None` if that was in an abandoned start.
    pub call: Option<usize>,
    /// None, for a skip.
    pub winners: Winners,
}

#[derive(Clone, Default)]
pub struct Round {
    strict: bool,
    manual: bool,
    /// Why each ticket that is not in play is not.
    bars: BTreeMap<Id, &'static str>,
    /// The secret and then the stakes.
    pub sealed: Vec<u8>,
    words: Option<String>,
    has_shown: bool,
    pub calls: Vec<u8>,
    fates: [Option<Fate>; 4],
    /// The winners of a prize that was reopened, until the calls go past where they were then.
    standing: [Winners; 4],
    reopened_on: [usize; 4],
    /// Each with the prize that it named, and those that it tied for.
    checked: Vec<(Id, Option<usize>, Vec<usize>)>,
    ticks: BTreeMap<Id, bool>,
    pub out: BTreeSet<Id>,
}

impl Round {
    pub fn new(
        strict: bool,
        manual: bool,
        bars: BTreeMap<Id, &'static str>,
        fates: [Option<Fate>; 4],
    ) -> Self {
        Self { strict, manual, bars, fates, ..Self::default() }
    }

    fn next_ball(&self) -> Option<u8> {
        let mix = Sha256::digest(self.words.clone().unwrap_or_default().to_lowercase().replace(' ', ""));
        let key = |&ball: &u8| {
            Sha256::digest([b"gridpress draw 1\n", &self.sealed[..], &mix[..], &[0, ball]].concat())
        };
        (1..=90).filter(|ball| !self.calls.contains(ball)).min_by_key(key)
    }

    /// In this start.
    pub fn given(&self) -> impl Iterator<Item = (usize, &Winners)> {
        let own = self.fates.iter().enumerate().filter_map(|(prize, fate)| Some((prize, fate.as_ref()?)));
        own.filter(|(_, fate)| fate.call.is_some() && !fate.winners.is_empty())
            .map(|(prize, fate)| (prize, &fate.winners))
    }

    fn winners(&self, prize: usize) -> Winners {
        self.fates[prize].clone().map(|fate| fate.winners).unwrap_or_default()
    }

    fn was_just_given(&self, prize: usize) -> bool {
        self.fates[prize]
            .as_ref()
            .is_some_and(|fate| fate.call == Some(self.calls.len()) && !fate.winners.is_empty())
    }

    fn completed_on(&self, tickets: &Tickets, id: Id, prize: usize) -> Option<usize> {
        let call_of = |number: &u8| self.calls.iter().position(|own| own == number).map_or(99, |at| at + 1);
        let rows = tickets[&id].each_ref().map(|row| row.iter().map(call_of).max().unwrap());
        [rows.into_iter().min(), Some(rows[0]), rows.into_iter().max()][prize.min(HOUSE)]
            .filter(|&call| call < 99)
    }

    fn verdict(&self, tickets: &Tickets, id: Id, prize: usize) -> &'static str {
        if let Some(bar) = self.bars.get(&id).copied().or(self.out.contains(&id).then_some("out")) {
            return bar;
        }
        let is_held_back =
            prize == SECOND_HOUSE && (self.fates[HOUSE].is_none() || self.winners(HOUSE).contains_key(&id));
        let Some(call) = self.completed_on(tickets, id, prize).filter(|_| !is_held_back) else {
            return "incomplete";
        };
        let is_level =
            call == self.calls.len() || !self.strict && self.winners(prize).values().any(|&own| own == call);
        let is_paid = self.winners(prize).contains_key(&id)
            || prize == HOUSE && self.winners(SECOND_HOUSE).contains_key(&id);
        if self.was_just_given(prize) && is_level && !is_paid {
            "tied"
        } else if call == self.calls.len() || self.standing[prize].get(&id) == Some(&call) {
            "wins"
        } else {
            "late"
        }
    }

    fn is_good(&self, tickets: &Tickets, id: Id, prize: usize) -> bool {
        let verdict = self.verdict(tickets, id, prize);
        verdict == "tied"
            || self.fates[prize].is_none() && (verdict == "wins" || verdict == "late" && !self.strict)
    }

    /// Tickets that would be worth checking.
    pub fn hopeful(&self, tickets: &Tickets) -> Vec<Id> {
        let is_worth_it = |id, prize| {
            self.is_good(tickets, id, prize)
                || self.fates[prize].is_none() && self.verdict(tickets, id, prize) == "late"
        };
        tickets.keys().copied().filter(|&id| (0..4).any(|prize| is_worth_it(id, prize))).collect()
    }

    /// The good claims that wait for a prize, each with whether a bare `award` pays it.
    fn claims(&self, tickets: &Tickets, prize: usize) -> BTreeMap<Id, bool> {
        let is_open = self.fates[prize].is_none();
        let checked = self.checked.iter().filter(|(_, asked, ties)| {
            if is_open { asked.is_none_or(|asked| asked == prize) } else { ties.contains(&prize) }
        });
        let mut ids = Vec::from_iter(checked.map(|own| own.0).chain(self.standing[prize].keys().copied()));
        ids.retain(|&id| self.is_good(tickets, id, prize));
        let call = |id: Id| self.completed_on(tickets, id, prize);
        let is_in_time = |id: Id| call(id) == Some(self.calls.len());
        let has_one_in_time = ids.iter().any(|&id| is_in_time(id) && self.ticks.get(&id) != Some(&false));
        let is_usual = |id: Id| {
            !is_open
                || !has_one_in_time
                || is_in_time(id)
                || self.standing[prize].get(&id).copied() == call(id)
        };
        ids.iter().map(|&id| (id, self.ticks.get(&id).copied().unwrap_or(is_usual(id)))).collect()
    }

    fn ticked(&self, tickets: &Tickets, prize: usize) -> Vec<Id> {
        self.claims(tickets, prize).into_iter().filter(|own| own.1).map(|own| own.0).collect()
    }

    /// Whether a front must hold this `step` up, as a good claim would lapse; `None` if it is no such step.
    pub fn holds_up(&self, tickets: &Tickets, step: &Move) -> Option<bool> {
        let waits = |prize: usize| !self.ticked(tickets, prize).is_empty();
        match *step {
            Move::Call(_) if self.manual => Some((0..4).any(waits)),
            Move::Draw if !self.manual && self.has_shown => Some((0..4).any(waits)),
            Move::Abandon => Some((0..4).any(waits)),
            Move::Skip(prize) => Some(self.fates[prize].is_none() && waits(prize)),
            _ => None,
        }
    }

    pub fn play(&mut self, tickets: &Tickets, step: &Move) -> Option<Value> {
        match *step {
            Move::Mix(ref words) if !self.manual && self.words.is_none() && !self.has_shown => {
                self.words = Some(words.clone())
            }
            Move::Draw | Move::Call(_) => {
                let number = match (step, self.manual) {
                    (&Move::Call(number), true) if number <= 90 && !self.calls.contains(&number) => number,
                    (Move::Draw, false) => self.next_ball()?,
                    _ => return None,
                };
                self.calls.push(number);
                (self.has_shown, self.checked, self.ticks) = (true, Vec::new(), BTreeMap::new());
                (0..4)
                    .filter(|&prize| self.calls.len() > self.reopened_on[prize])
                    .for_each(|prize| self.standing[prize].clear());
                return Some(json!({ "call": self.calls.len(), "number": number }));
            }
            Move::Undo if !(0..4).any(|prize| self.was_just_given(prize)) => {
                let number = self.calls.pop()?;
                (self.checked, self.ticks) = Default::default();
                return Some(json!({ "number": number }));
            }
            Move::Check(id, asked) if !self.calls.is_empty() => return self.check(tickets, id, asked),
            Move::Tick(id, is_ticked) => {
                let due = (0..4).find(|&prize| !self.ticked(tickets, prize).is_empty());
                let prize = due.or((0..4).find(|&prize| !self.claims(tickets, prize).is_empty()))?;
                self.claims(tickets, prize).get(&id)?;
                self.ticks.insert(id, is_ticked);
            }
            Move::Out(id) if !self.bars.contains_key(&id) && !self.out.contains(&id) => {
                _ = self.out.insert(id)
            }
            Move::In(id) if self.out.contains(&id) => _ = self.out.remove(&id),
            Move::Award(named) if !self.calls.is_empty() => return self.award(tickets, named),
            Move::Skip(prize) if self.fates[prize].is_none() => {
                self.fates[prize] = Some(Fate { call: Some(self.calls.len()), winners: Winners::new() });
                self.standing[prize].clear();
            }
            Move::Reopen(prize) if prize != HOUSE || self.winners(SECOND_HOUSE).is_empty() => {
                let fate = self.fates[prize].take()?;
                self.reopened_on[prize] = self.calls.len();
                self.standing[prize] = if fate.call.is_some() { fate.winners } else { Winners::new() };
            }
            _ => return None,
        }
        Some(json!({}))
    }

    fn check(&mut self, tickets: &Tickets, id: Id, asked: Option<usize>) -> Option<Value> {
        let verdict = |prize: usize| self.verdict(tickets, id, prize);
        let prizes = (0..4).filter(|&prize| asked.is_none_or(|asked| asked == prize));
        let prizes =
            Vec::from_iter(prizes.filter(|&prize| self.fates[prize].is_none() || verdict(prize) == "tied"));
        let good = prizes.iter().copied().find(|&prize| self.is_good(tickets, id, prize));
        let prize = good
            .or(prizes.iter().copied().find(|&prize| verdict(prize) == "late"))
            .or(prizes.first().copied())?;
        let (ties, verdict) =
            (prizes.iter().copied().filter(|&prize| verdict(prize) == "tied").collect(), verdict(prize));
        if !self.bars.contains_key(&id) && !self.out.contains(&id) {
            self.checked.push((id, asked, ties));
        }
        self.ticks.remove(&id);
        Some(json!({ "prize": PRIZES[prize].0, "verdict": verdict, "upheld": good.is_some() }))
    }

    fn award(&mut self, tickets: &Tickets, named: Option<Id>) -> Option<Value> {
        let new = |prize: usize| match named {
            Some(id) => Vec::from_iter(self.is_good(tickets, id, prize).then_some(id)),
            None => self.ticked(tickets, prize),
        };
        let asked = self.checked.iter().rev().filter(|own| Some(own.0) == named).filter_map(|own| own.1);
        let prize = asked.chain(0..4).find(|&prize| !new(prize).is_empty())?;
        let mut winners = self.winners(prize);
        winners.extend(new(prize).into_iter().map(|id| (id, self.completed_on(tickets, id, prize).unwrap())));
        let ((each, left), serials) =
            (shares(prize, winners.len()), Vec::from_iter(winners.keys().copied().map(serial)));
        self.fates[prize] = Some(Fate { call: Some(self.calls.len()), winners });
        self.standing[prize].clear();
        self.checked.iter_mut().for_each(|(.., ties)| ties.retain(|&own| own != prize));
        Some(
            json!({ "prize": PRIZES[prize].0, "serials": serials, "each": written(each, prize), "remainder": (left > 0).then(|| written(left, prize)) }),
        )
    }
}
