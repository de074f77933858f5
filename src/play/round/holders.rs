//! Who holds which ticket: the guest that it was made for, or else its buyer.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::bingo::{NamesByTicket, is_same_name};
use crate::english::{listed, quoted};
use crate::input::table::plain_words;
use crate::language::Language;
use crate::play::Entrant;
use crate::play::sales::{Sales, SoldTickets};
use crate::run::evidence::GuestTickets;
use crate::seed::TypedSerial;
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Holders {
    pub guests: GuestTickets,
    pub sold: Rc<SoldTickets>,
}

impl Holders {
    /// With no sales yet.
    pub fn of(guests: GuestTickets) -> Self {
        Self { guests, sold: Rc::default() }
    }

    /// As far as a log tells: the `names` of those who were paid, and the `sales` as they were given.
    pub fn of_log(names: NamesByTicket, sales: Sales) -> Self {
        let mut sold = SoldTickets::default();
        sold.sales = sales;
        Self { guests: GuestTickets { names, runs: Vec::new() }, sold: sold.into() }
    }

    pub fn with_sales(&self, sold: SoldTickets) -> Self {
        Self { sold: sold.into(), ..self.clone() }
    }

    pub fn has_guests(&self) -> bool {
        !self.guests.runs.is_empty()
    }

    pub fn describe_sales(&self, words: &Language) -> String {
        let sold = self.sold.sales.describe(words);
        if self.has_guests() { words.guests_only.with(&[("sold", &sold)]) } else { sold }
    }

    pub fn has_names(&self) -> bool {
        !self.guests.names.is_empty() || self.sold.sales.has_names()
    }

    pub fn name_on(&self, ticket: TypedSerial) -> Option<&str> {
        self.guests.names.get(&ticket).map(String::as_str).or(self.sold.buyer_of(ticket))
    }

    /// The one name on the `entrants` that is `typed`, or failing that has all its words.
    pub fn find_name(&self, typed: &str, entrants: &[Entrant]) -> Result<&str> {
        let mut names =
            Vec::from_iter(BTreeSet::from_iter(entrants.iter().filter_map(|own| self.name_on(own.serial()))));
        let wanted = plain_words(typed);
        names.retain(|name| wanted.iter().all(|word| plain_words(name).contains(word)));
        if let Some(name) = names.iter().find(|name| is_same_name(name, typed)) {
            return Ok(name);
        }
        match names[..] {
            [] => Err(Error::input(format!("no ticket in play has the name {}", quoted(typed)))
                .with_hint("give the serial on the ticket, such as 17-3")),
            [first, ..] if names.iter().all(|name| is_same_name(name, first)) => Ok(first),
            _ => Err(Error::input(format!(
                "{} could be {}",
                quoted(typed),
                listed(names.iter().take(5).map(|name| quoted(name)), "or")
            ))
            .with_hint("give the whole name, or the serial")),
        }
    }

    /// Of those of `entrants` that have one.
    pub fn names_of<'a>(&self, entrants: impl IntoIterator<Item = &'a Entrant>) -> NamesByTicket {
        let named = |entrant: &Entrant| Some((entrant.serial(), self.name_on(entrant.serial())?.to_owned()));
        entrants.into_iter().filter_map(named).collect()
    }
}
