//! The numbers called in one game, in order.

mod columns;
mod counts;
mod index;
mod letters;
mod names;
mod one;
mod reading;
mod sorted;
#[cfg(test)]
mod tests;
mod title;
mod tokens;

pub use columns::CALLS;
pub use one::{one_call, starts_with_a_column};
pub use reading::{CallsForm, CallsReading};

use std::sync::Arc;

use super::{DECK_UNKNOWN, Deal, Deck};
use crate::english::quoted;
use crate::input::table::Table;
use crate::language::Language;
use crate::{Error, Result};
use tokens::Token;

/// The position given to a number that was never called: later than any real one.
pub const NEVER: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Calls {
    order: Vec<u8>,
    /// For each number, the call that it came on, counted from 1.
    positions: Vec<u8>,
    reading: CallsReading,
    /// Whether they were sorted or copied off a board, so that their order says nothing.
    pub is_sorted: bool,

    deck: Option<Arc<Deck>>,
}

impl Calls {
    /// From a night's log, which has checked that the `numbers` are balls, and differ. There may be none yet.
    pub fn logged(numbers: &[u8], deal: Deal, deck: Option<Arc<Deck>>) -> Self {
        let mut calls = Self::none(deal, deck, CallsReading { is_logged: true, ..CallsReading::default() });
        numbers.iter().for_each(|&number| calls.add(number));
        calls
    }

    fn none(deal: Deal, deck: Option<Arc<Deck>>, reading: CallsReading) -> Self {
        let mut positions = vec![NEVER; usize::from(deal.shape().balls) + 1];
        positions[0] = 0;
        Self { order: Vec::new(), positions, reading, is_sorted: false, deck }
    }

    fn add(&mut self, number: u8) {
        self.order.push(number);
        self.positions[usize::from(number)] = self.count();
    }

    pub fn numbers(&self) -> &[u8] {
        &self.order
    }

    /// How many were called, which is also the position of the last.
    pub fn count(&self) -> u8 {
        self.order.len() as u8
    }

    /// The number that came on `call`, counted from 1.
    pub fn number_on(&self, call: u8) -> u8 {
        self.order[usize::from(call) - 1]
    }

    /// The call that `number` came on, or [`NEVER`]. A cell without a number, 0, waits for no call.
    pub fn position(&self, number: u8) -> u8 {
        self.positions[usize::from(number)]
    }

    /// "12, the last being 47; read as a list".
    pub fn describe(&self, words: &Language) -> String {
        // Only `check` takes these, and it speaks English.
        if self.is_sorted {
            return format!("{}, which are sorted; {}", self.count(), self.reading);
        }
        words.calls_summary.with(&[
            ("n", &self.count()),
            ("last", &self.name_of(self.number_on(self.count()))),
            ("reading", &self.reading),
        ])
    }

    pub fn has(&self, number: u8) -> bool {
        self.position(number) != NEVER
    }

    /// "number 47", or "'Volcano', number 7".
    pub fn describe_number(&self, number: u8) -> String {
        let item = self.item(number).map(|item| format!("{}, ", quoted(item)));
        format!("{}number {number}", item.unwrap_or_default())
    }

    /// "47", or "7 (Volcano)".
    pub fn name_of(&self, number: u8) -> String {
        self.item(number).map_or(number.to_string(), |item| format!("{number} ({item})"))
    }

    /// The word or picture that has this `number`, if the game has them and they are known.
    pub fn item(&self, number: u8) -> Option<&str> {
        self.deck.as_ref().map(|deck| deck.name(number))
    }

    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_deref()
    }

    /// Reads the calls of a game of this `deal`, which may be words of its `deck`. Without a `form`, the table must show its own.
    pub fn read(table: &Table, deal: Deal, deck: Option<Arc<Deck>>, form: Option<CallsForm>) -> Result<Self> {
        let (called, reading) = reading::read(table, deal, deck.as_deref(), form)?;
        let mut calls = Self::none(deal, deck, reading);
        let has_lines = table.rows.len() > 1 || table.headings.is_some();
        for token in called {
            let pushed = match (token.number, calls.deck()) {
                (None, Some(deck)) => Err(names::not_in(deck, &token.text, names::ONE_BY_ONE)),
                (None, None) if deal.balls().is_none() => Err(Error::input(format!(
                    "{} cannot be looked up, as the words are not known",
                    quoted(&token.text)
                ))
                .advising(DECK_UNKNOWN)),
                _ => calls.push(&token),
            };
            pushed
                .map_err(|error| if has_lines { error.at(format!("line {}", token.line)) } else { error })?;
        }
        calls.is_sorted = sorted::look_sorted(&calls.order, deal.balls(), calls.deck());
        if calls.order.is_empty() {
            return Err(Error::input("there are no called numbers")
                .with_hint("give them in calling order, such as \"5 23 61\""));
        }
        Ok(calls)
    }

    /// The same for calls that are not in a file.
    pub fn typed(text: &str, deal: Deal, deck: Option<Arc<Deck>>, form: Option<CallsForm>) -> Result<Self> {
        let table = Table::read(text.as_bytes(), &CALLS, &[])?;
        table.check().and_then(|()| Self::read(&table, deal, deck, form))
    }

    pub fn reading(&self) -> &CallsReading {
        &self.reading
    }

    fn push(&mut self, token: &Token) -> Result<()> {
        let (call, balls) = (self.order.len() + 1, self.positions.len() as u32 - 1);
        let Some(number) =
            token.number.filter(|number| (1..=balls).contains(number)).map(|number| number as u8)
        else {
            return Err(Error::input(format!(
                "call {call} is {}, not a number from 1 to {balls}",
                quoted(&token.text)
            ))
            .with_hint("give only the numbers, in calling order; a # starts a comment to the line's end"));
        };
        if self.has(number) {
            let (first, number) = (self.position(number), self.name_of(number));
            return Err(Error::input(format!("call {call} repeats {number}, which was call {first}"))
                .with_hint("no number is called twice in a game: check both against the board"));
        }
        self.add(number);
        Ok(())
    }
}
