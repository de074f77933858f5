//! Guests, and which tickets are whose.

mod holders;
mod read;

pub use holders::{HOLDERS, NamesByTicket, holders_csv, read_holders};
pub use read::{FIRST_NAME, SURNAME, name_in};
pub use read::{GUESTS, read_guests};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::CardShape;
use crate::english::{grouped, quoted};
use crate::input::limits;
use crate::seed::{Books, Serial, Span, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    pub name: String,
    /// In each game.
    pub tickets: u32,
}

impl Guest {
    fn check(&self) -> Result<()> {
        limits::check_chars("name", &self.name, limits::NAME_CHARS)?;
        if !(1..=limits::TICKETS_EACH).contains(&self.tickets) {
            let (name, tickets, limit) = (quoted(&self.name), self.tickets, limits::TICKETS_EACH);
            return Err(Error::limit(format!("{name} has {tickets} tickets; a guest may have 1 to {limit}"))
                .with_hint("check the number"));
        }
        Ok(())
    }
}

/// The tickets of each game are numbered through its sheets as *seats*, from 0, and guests take
/// them in turn. Those left over on the last sheets are not printed, and are not in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    guests: Vec<Guest>,
    /// The seat after each guest's last.
    ends: Vec<usize>,
    span: Span,
    games: usize,
    shape: CardShape,
}

/// How many tickets `guests` take in each game.
pub fn seats(guests: &[Guest]) -> u32 {
    guests.iter().fold(0, |seats, guest| seats.saturating_add(guest.tickets))
}

impl Seating {
    /// For the sheets of `span`, which must be just enough.
    pub fn new(guests: Vec<Guest>, span: Span, books: Books, shape: CardShape) -> Result<Self> {
        check_count(guests.len())?;
        guests.iter().try_for_each(Guest::check)?;
        let (games, on_a_sheet) = (books.games() as usize, usize::from(shape.cards_a_sheet));
        if (seats(&guests) as usize).div_ceil(on_a_sheet) * games != span.count() {
            return Err(Error::input("the guests' tickets do not add up to the sheets of the run")
                .with_hint("use a copy of the record that has not been edited"));
        }
        let end = |taken: &mut usize, guest: &Guest| {
            *taken += guest.tickets as usize;
            Some(*taken)
        };
        Ok(Self { ends: guests.iter().scan(0, end).collect(), guests, span, games, shape })
    }

    fn on_a_sheet(&self) -> usize {
        self.shape.cards_a_sheet.into()
    }

    pub fn span(&self) -> Span {
        self.span
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    /// How many are left over in each game.
    pub(super) fn empty_seats(&self) -> u8 {
        let taken = seats(&self.guests) as usize;
        (taken.next_multiple_of(self.on_a_sheet()) - taken) as u8
    }

    /// Those of the guests who have `name`.
    pub fn named(&self, name: &str) -> Vec<usize> {
        (0..self.guests.len()).filter(|&guest| is_same_name(&self.guests[guest].name, name)).collect()
    }

    /// Which of the guests has that ticket, counted from 0.
    pub fn holder(&self, sheet: Serial, ticket: u8) -> Option<usize> {
        let index = self.span.contains(sheet).then(|| (sheet.number - self.span.first) as usize)?;
        let seat = index / self.games * self.on_a_sheet() + usize::from(ticket) - 1;
        Some(self.ends.partition_point(|&end| end <= seat)).filter(|&guest| guest < self.guests.len())
    }

    pub fn name_on(&self, sheet: Serial, ticket: u8) -> Option<&str> {
        self.holder(sheet, ticket).map(|guest| self.guests[guest].name.as_str())
    }

    pub fn seats_of(&self, guest: usize) -> std::ops::Range<usize> {
        self.ends[guest] - self.guests[guest].tickets as usize..self.ends[guest]
    }

    /// The ticket that `seat` has in `game`.
    pub fn ticket(&self, seat: usize, game: u32) -> TypedSerial {
        let index = seat / self.on_a_sheet() * self.games + game as usize - 1;
        self.shape
            .serial(self.span.serial(self.span.first + index as u32), (seat % self.on_a_sheet() + 1) as u8)
    }

    pub fn names_by_ticket(&self) -> NamesByTicket {
        self.holders().map(|(ticket, name)| (ticket, name.to_owned())).collect()
    }

    /// Each ticket that is held, in serial order, with its holder's name.
    pub fn holders(&self) -> impl Iterator<Item = (TypedSerial, &str)> {
        let sheets = (self.span.first..=self.span.last).map(|number| self.span.serial(number));
        let tickets =
            sheets.flat_map(|sheet| (1..=self.shape.cards_a_sheet).map(move |ticket| (sheet, ticket)));
        tickets.filter_map(|(sheet, ticket)| {
            Some((self.shape.serial(sheet, ticket), self.name_on(sheet, ticket)?))
        })
    }
}

fn check_count(guests: usize) -> Result<()> {
    if !(1..=limits::GUESTS).contains(&guests) {
        let (guests, limit) = (grouped(guests), grouped(limits::GUESTS));
        return Err(Error::limit(format!("there are {guests} guests; there may be 1 to {limit}"))
            .with_hint("give a name on each line, or a table with a column called name"));
    }
    Ok(())
}

/// Whatever their case and spacing, and however their accents were typed.
pub fn is_same_name(a: &str, b: &str) -> bool {
    plain_name(a) == plain_name(b)
}

pub fn plain_name(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase().nfc().collect()
}
