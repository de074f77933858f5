//! A night as a pencil and paper would keep it. It shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// A sheet, and a place on it.
pub type Id = (u32, u8);
pub type Tickets = BTreeMap<Id, [Vec<u8>; 3]>;

/// Each with its money in pence. The last is a second place for the one before it.
pub const PRIZES: [(&str, u32); 4] =
    [("line", 1001), ("top-line", 2001), ("house", 5000), ("second-house", 700)];
pub const ROUNDS: u32 = 4;
const HOUSE: usize = 2;

#[derive(Clone, Debug)]
pub enum Move {
    Start,
    Mix(String),
    Draw,
    Call(u8),
    Undo,
    Check(Id, Option<usize>),
    Award(Option<Id>),
    Skip(usize),
    Reopen(usize),
    End,
    Abandon,
    Sold(u32),
    Void(Id),
    Unvoid(Id),
    TopUp,
}

#[derive(Clone, Default)]
pub struct Model {
    pub strict: bool,
    pub manual: bool,
    pub sheets: u32,
    pub sold: BTreeSet<u32>,
    pub void: BTreeSet<Id>,
    ended: u32,
    pub round: Option<Round>,
    /// Of the rounds that are over, as `round prize serial money`.
    paid: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Round {
    /// The secret and then the stakes.
    pub sealed: Vec<u8>,
    words: Option<String>,
    has_shown: bool,
    pub calls: Vec<u8>,
    /// The number of balls that were out, and the winners; none for a skip.
    fates: [Option<(usize, Vec<Id>)>; 4],
    checked: Vec<(Id, Option<usize>)>,
}

pub fn serial((sheet, ticket): Id) -> String {
    format!("BWXV-{sheet:04}-{ticket}")
}

fn pounds(pence: u32, prize: usize) -> String {
    if pence.is_multiple_of(100) && prize >= HOUSE {
        format!("£{}", pence / 100)
    } else {
        format!("£{}.{:02}", pence / 100, pence % 100)
    }
}

pub fn money(prize: usize) -> String {
    pounds(PRIZES[prize].1, prize)
}

fn has(rows: &[Vec<u8>; 3], prize: usize, calls: &[u8]) -> bool {
    let is_full = |row: &Vec<u8>| row.iter().all(|number| calls.contains(number));
    match prize {
        0 => rows.iter().any(is_full),
        1 => is_full(&rows[0]),
        _ => rows.iter().all(is_full),
    }
}

impl Round {
    fn next_ball(&self) -> Option<u8> {
        let mix = Sha256::digest(self.words.clone().unwrap_or_default().to_lowercase().replace(' ', ""));
        let key = |&ball: &u8| {
            Sha256::digest([b"gridpress draw 1\n", &self.sealed[..], &mix[..], &[0, ball]].concat())
        };
        (1..=90).filter(|ball| !self.calls.contains(ball)).min_by_key(key)
    }

    fn open(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|&prize| self.fates[prize].is_none())
    }
}

impl Model {
    pub fn new(strict: bool, manual: bool, sheets: u32, sold: BTreeSet<u32>) -> Self {
        Self { strict, manual, sheets, sold, ..Self::default() }
    }

    fn game(&self) -> u32 {
        self.ended % 2 + 1
    }

    fn bar(&self, id: Id) -> Option<&'static str> {
        if id.0 > self.sheets {
            Some("not-listed")
        } else if (id.0 - 1) % 2 + 1 != self.game() {
            Some("wrong-game")
        } else if self.void.contains(&id) || !self.sold.is_empty() && !self.sold.contains(&id.0) {
            Some("unsold")
        } else {
            None
        }
    }

    fn verdict(&self, tickets: &Tickets, id: Id, prize: usize) -> &'static str {
        let Round { calls, fates, .. } = self.round.as_ref().unwrap();
        let is_held_back =
            prize == HOUSE + 1 && fates[HOUSE].as_ref().is_none_or(|(_, winners)| winners.contains(&id));
        match self.bar(id) {
            Some(bar) => bar,
            None if is_held_back || !has(&tickets[&id], prize, calls) => "incomplete",
            None if has(&tickets[&id], prize, &calls[..calls.len() - 1]) => "late",
            None => "wins",
        }
    }

    fn is_good(&self, tickets: &Tickets, id: Id, prize: usize) -> bool {
        let verdict = self.verdict(tickets, id, prize);
        verdict == "wins" || verdict == "late" && !self.strict
    }

    /// Tickets that would be worth checking.
    pub fn hopeful(&self, tickets: &Tickets) -> Vec<Id> {
        let Some(round) = self.round.as_ref().filter(|round| !round.calls.is_empty()) else {
            return Vec::new();
        };
        tickets
            .keys()
            .copied()
            .filter(|&id| round.open().any(|prize| self.is_good(tickets, id, prize)))
            .collect()
    }

    pub fn payments(&self) -> Vec<String> {
        let mut paid = self.paid.clone();
        for (prize, fate) in self.round.iter().flat_map(|round| round.fates.iter().enumerate()) {
            let winners = fate.as_ref().map_or(&[][..], |(_, winners)| winners);
            let each = pounds(PRIZES[prize].1 / winners.len().max(1) as u32, prize);
            paid.extend(
                winners
                    .iter()
                    .map(|&id| format!("{} {} {} {each}", self.ended + 1, PRIZES[prize].0, serial(id))),
            );
        }
        paid
    }

    /// Some keys of the answer; `None` for a refusal, which changes nothing.
    pub fn play(&mut self, tickets: &Tickets, step: &Move) -> Option<Value> {
        let before = self.clone();
        let Some(round) = &mut self.round else { return self.play_between_rounds(step) };
        match *step {
            Move::Mix(ref words) if !self.manual && round.words.is_none() && !round.has_shown => {
                round.words = Some(words.clone())
            }
            Move::Draw | Move::Call(_) => {
                let number = match (step, self.manual) {
                    (&Move::Call(number), true) if number <= 90 && !round.calls.contains(&number) => number,
                    (Move::Draw, false) => round.next_ball()?,
                    _ => return None,
                };
                round.calls.push(number);
                (round.has_shown, round.checked) = (true, Vec::new());
                return Some(json!({ "call": round.calls.len(), "number": number }));
            }
            Move::Undo
                if round
                    .fates
                    .iter()
                    .flatten()
                    .all(|(call, winners)| *call < round.calls.len() || winners.is_empty()) =>
            {
                let number = round.calls.pop()?;
                round.checked.clear();
                return Some(json!({ "number": number }));
            }
            Move::Check(id, asked) if !round.calls.is_empty() => {
                let prizes =
                    Vec::from_iter(round.open().filter(|&prize| asked.is_none_or(|asked| asked == prize)));
                let good = prizes.iter().find(|&&prize| before.is_good(tickets, id, prize));
                let late = prizes.iter().find(|&&prize| before.verdict(tickets, id, prize) == "late");
                let &prize = good.or(late).or(prizes.first())?;
                round.checked.push((id, asked));
                return Some(
                    json!({ "prize": PRIZES[prize].0, "verdict": before.verdict(tickets, id, prize), "upheld": good.is_some() }),
                );
            }
            Move::Award(named) if !round.calls.is_empty() => {
                let claims = named.map_or(round.checked.clone(), |id| vec![(id, None)]);
                let winners_of = |prize: usize| {
                    let claiming =
                        claims.iter().filter(|(_, asked)| asked.is_none_or(|asked| asked == prize));
                    Vec::from_iter(BTreeSet::from_iter(
                        claiming.map(|&(id, _)| id).filter(|&id| before.is_good(tickets, id, prize)),
                    ))
                };
                let asked = round
                    .checked
                    .iter()
                    .rev()
                    .filter(|(id, _)| Some(*id) == named)
                    .filter_map(|&(_, asked)| asked);
                let prize = asked
                    .chain(0..4)
                    .find(|&prize| round.fates[prize].is_none() && !winners_of(prize).is_empty())?;
                let (winners, pence) = (winners_of(prize), PRIZES[prize].1);
                let (each, left) = (pence / winners.len() as u32, pence % winners.len() as u32);
                round.fates[prize] = Some((round.calls.len(), winners));
                return Some(
                    json!({ "prize": PRIZES[prize].0, "each": pounds(each, prize), "remainder": (left > 0).then(|| pounds(left, prize)) }),
                );
            }
            Move::Skip(prize) if round.fates[prize].is_none() => {
                round.fates[prize] = Some((round.calls.len(), Vec::new()))
            }
            Move::Reopen(prize)
                if prize != HOUSE
                    || round.fates[HOUSE + 1].as_ref().is_none_or(|(_, winners)| winners.is_empty()) =>
            {
                drop(round.fates[prize].take()?)
            }
            Move::End | Move::Abandon => {
                (self.paid, self.round) = (before.payments(), None);
                self.ended += u32::from(matches!(step, Move::End));
                return Some(json!({ "round": before.ended + 1 }));
            }
            _ => return None,
        }
        Some(json!({}))
    }

    fn play_between_rounds(&mut self, step: &Move) -> Option<Value> {
        match *step {
            Move::Start if self.ended < ROUNDS => {
                let ids = (1..=self.sheets).flat_map(|sheet| (1..=6).map(move |ticket| (sheet, ticket)));
                let in_play =
                    Some(ids.filter(|&id| self.bar(id).is_none()).count()).filter(|&count| count > 0)?;
                self.round = Some(Round::default());
                return Some(json!({ "round": self.ended + 1, "game": self.game(), "tickets": in_play }));
            }
            Move::Sold(sheet) if sheet <= self.sheets => drop(self.sold.insert(sheet)),
            Move::Void(id) if id.0 <= self.sheets => drop(self.void.insert(id)),
            Move::Unvoid(id) if self.void.contains(&id) => drop(self.void.remove(&id)),
            Move::TopUp if self.sheets < 8 => self.sheets = 8,
            _ => return None,
        }
        Some(json!({}))
    }
}
