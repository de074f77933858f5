//! A night as a pencil and paper would keep it. It shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::round::{Fate, Round};

/// A sheet, and a place on it.
pub type Id = (u32, u8);
pub type Tickets = BTreeMap<Id, [Vec<u8>; 3]>;

/// Each with its currency, its money and its smallest coin in hundredths. The last is a second place for the one before it.
pub const PRIZES: [(&str, &str, u32, u32); 4] = [
    ("line", "£", 1001, 1),
    ("top-line", "CHF ", 2005, 5),
    ("house", "₹", 50100, 100),
    ("second-house", "£", 700, 1),
];
pub const ROUNDS: u32 = 4;

#[derive(Clone, Debug)]
pub enum Move {
    Start,
    Mix(String),
    Draw,
    Call(u8),
    Undo,
    Check(Id, Option<usize>),
    Tick(Id, bool),
    Out(Id),
    In(Id),
    Award(Option<Id>),
    Skip(usize),
    Reopen(usize),
    End,
    Abandon,
    Sold(u32),
    Return(u32),
    Void(Id),
    Unvoid(Id),
    TopUp,
    /// The night is opened again, with sales that mark this sheet as returned.
    ResumeReturned(u32),
    ResumeVoid(Id),
}

#[derive(Clone, Default)]
pub struct Model {
    strict: bool,
    pub manual: bool,
    sheets: u32,
    /// `None` while every sheet counts.
    sold: Option<BTreeSet<u32>>,
    /// The sheets that the log has a return of, and whether any came from a table.
    returned: BTreeSet<u32>,
    pub has_a_tables_return: bool,
    /// How many sheets there were in the last round that was played.
    played_with: u32,
    pub void: BTreeSet<Id>,
    ended: u32,
    pub round: Option<Round>,
    /// The winners of each prize in abandoned starts of the round that is in turn.
    given_earlier: [Option<Fate>; 4],
    /// Of the rounds that are over, as `round prize serial money`.
    paid: Vec<String>,
}

pub fn serial((sheet, ticket): Id) -> String {
    format!("BWXV-{sheet:04}-{ticket}")
}

/// Whole amounts have no decimals, unless the prize was written with them.
pub fn written(hundredths: u32, prize: usize) -> String {
    let (_, sign, whole, _) = PRIZES[prize];
    match hundredths.is_multiple_of(100) && whole.is_multiple_of(100) {
        true => format!("{sign}{}", hundredths / 100),
        false => format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100),
    }
}

/// What each of so many `winners` gets, and what is left.
pub fn shares(prize: usize, winners: usize) -> (u32, u32) {
    let (_, _, money, coin) = PRIZES[prize];
    let each =
        (0..=money).step_by(coin as usize).take_while(|each| each * winners as u32 <= money).last().unwrap();
    (each, money - each * winners as u32)
}

impl Model {
    pub fn new(strict: bool, manual: bool, sheets: u32, sold: Option<BTreeSet<u32>>) -> Self {
        Self { strict, manual, sheets, sold, ..Self::default() }
    }

    /// That of the open round, or of the next.
    pub fn number(&self) -> u32 {
        self.ended + 1
    }

    fn is_sold(&self, sheet: u32) -> bool {
        self.sold.as_ref().is_none_or(|sold| sold.contains(&sheet))
    }

    fn bar(&self, id: Id) -> Option<&'static str> {
        if id.0 > self.sheets {
            Some("not-listed")
        } else if (id.0 - 1) % 2 != self.ended % 2 {
            Some("wrong-game")
        } else {
            (self.void.contains(&id) || !self.is_sold(id.0)).then_some("unsold")
        }
    }

    pub fn payments(&self) -> Vec<String> {
        let mut paid = self.paid.clone();
        for (prize, winners) in self.round.iter().flat_map(Round::given) {
            let each = written(shares(prize, winners.len()).0, prize);
            paid.extend(
                winners
                    .keys()
                    .map(|&id| format!("{} {} {} {each}", self.number(), PRIZES[prize].0, serial(id))),
            );
        }
        paid
    }

    /// Some keys of the answer; `None` for a refusal, which changes nothing.
    pub fn play(&mut self, tickets: &Tickets, step: &Move) -> Option<Value> {
        let Some(round) = &mut self.round else { return self.play_between_rounds(step) };
        match *step {
            Move::ResumeReturned(sheet) => {
                let is_nothing_new = self.returned.contains(&sheet) || !self.is_sold(sheet);
                (sheet <= self.sheets && is_nothing_new).then(|| json!({}))
            }
            Move::ResumeVoid(id) => self.void.contains(&id).then(|| json!({})),
            Move::End | Move::Abandon => {
                let (is_over, number, round) =
                    (matches!(step, Move::End), self.number(), self.round.clone()?);
                (self.paid, self.round) = (self.payments(), None);
                if is_over || !round.calls.is_empty() {
                    self.played_with = self.sheets;
                }
                for (prize, winners) in round.given() {
                    self.given_earlier[prize] = Some(Fate { call: None, winners: winners.clone() });
                }
                if is_over {
                    (self.ended, self.given_earlier) = (number, Default::default());
                }
                Some(json!({ "round": number }))
            }
            _ => round.play(tickets, step),
        }
    }

    fn play_between_rounds(&mut self, step: &Move) -> Option<Value> {
        match *step {
            Move::Start if self.ended < ROUNDS => {
                let ids = (1..=9).flat_map(|sheet| (1..=6).map(move |ticket| (sheet, ticket)));
                let bars = BTreeMap::from_iter(ids.filter_map(|id| Some((id, self.bar(id)?))));
                let in_play = Some(9 * 6 - bars.len()).filter(|&count| count > 0)?;
                self.round = Some(Round::new(self.strict, self.manual, bars, self.given_earlier.clone()));
                return Some(
                    json!({ "round": self.number(), "game": self.ended % 2 + 1, "tickets": in_play }),
                );
            }
            Move::Sold(sheet) if sheet <= self.sheets => {
                self.sold.get_or_insert((1..=self.played_with).collect()).insert(sheet);
            }
            Move::ResumeReturned(sheet) if self.returned.contains(&sheet) => {}
            Move::Return(sheet) if !self.is_sold(sheet) => return None,
            Move::Return(sheet) | Move::ResumeReturned(sheet) if sheet <= self.sheets => {
                self.sold.get_or_insert((1..=self.sheets).collect()).remove(&sheet);
                self.returned.insert(sheet);
                self.has_a_tables_return |= matches!(step, Move::ResumeReturned(_));
            }
            Move::Void(id) | Move::ResumeVoid(id) if id.0 <= self.sheets => drop(self.void.insert(id)),
            Move::Unvoid(id) if self.void.contains(&id) => drop(self.void.remove(&id)),
            Move::TopUp if self.sheets < 8 => self.sheets = 8,
            _ => return None,
        }
        Some(json!({}))
    }
}
