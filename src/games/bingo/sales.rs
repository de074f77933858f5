//! Which tickets were sold. Only those can win.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::english::{joined, quoted};
use crate::error::{Cause, Setting};
use crate::input::whole_number;
use crate::language::Language;
use crate::seed::{Citation, Placing, Selection, Serial, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sales {
    /// With neither this nor `books`, everything was sold.
    pub sheets: Option<Selection>,
    pub books: Option<Selection>,
    pub void: Vec<TypedSerial>,
}

/// Sheets and tickets that do not count, such as `8-4,12`.
#[derive(Clone, Debug)]
pub struct Void(pub Vec<TypedSerial>);

impl FromStr for Void {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.split([',', ';']).filter(|part| !part.trim().is_empty());
        // Elsewhere "8 4" is a ticket, but in a list it could as well be two sheets.
        let parse = |part: &str| match part.split_whitespace().map(whole_number).collect::<Vec<_>>()[..] {
            [Some(_), Some(_), ..] => {
                Err(Error::input(format!("{} could be sheets or a ticket", quoted(part.trim()))))
            }
            _ => part.parse().ok().and_then(Citation::serial).map_or_else(|| part.parse(), Ok),
        };
        let serials =
            parts.map(parse).collect::<Result<_>>().map_err(|error| error.because(Cause::BadVoid))?;
        Ok(Self(serials))
    }
}

impl Sales {
    pub fn is_sold(&self, sheet: Serial, placing: Placing, ticket: u8) -> bool {
        let in_books =
            |books: &Selection| placing.book.is_some_and(|number| books.contains(Serial { number, ..sheet }));
        let is_sold = match (&self.sheets, &self.books) {
            (None, None) => true,
            (sheets, books) => {
                sheets.as_ref().is_some_and(|sheets| sheets.contains(sheet))
                    || books.as_ref().is_some_and(in_books)
            }
        };
        is_sold && !self.void.iter().any(|void| void.names_ticket(sheet, ticket))
    }

    /// Whether sheets past the end of the lists would count as sold too.
    pub fn is_open_ended(&self) -> bool {
        match (&self.sheets, &self.books) {
            (None, None) => true,
            (sheets, books) => [sheets, books].into_iter().flatten().any(Selection::is_open_ended),
        }
    }

    /// Refuses sales of anything that is not among `listed`: a list may have been forgotten.
    pub fn check(&self, listed: &[(Serial, Placing)], cards_on: impl Fn(Serial) -> u8) -> Result<()> {
        let sheets = || listed.iter().map(|(sheet, _)| *sheet);
        if let Some(sold) = &self.sheets {
            sold.check(sheets(), "sheet").map_err(|error| error.in_setting(Setting::SoldSheets))?;
        }
        if let Some(sold) = &self.books {
            let books =
                listed.iter().filter_map(|(sheet, placing)| Some(Serial { number: placing.book?, ..*sheet }));
            sold.check_books(books).map_err(|error| error.in_setting(Setting::SoldBooks))?;
        }
        for &void in &self.void {
            let missing =
                || Error::input(format!("there is no sheet {}", void.number)).because(Cause::ForgottenList);
            let has_the_ticket = |sheet: Serial| match void.ticket.filter(|&ticket| ticket > cards_on(sheet))
            {
                Some(ticket) => {
                    Err(Error::input(format!("{sheet} has no card {ticket}")).because(Cause::BadVoid))
                }
                None => Ok(()),
            };
            void.resolve(sheets())
                .and_then(|found| has_the_ticket(found.ok_or_else(missing)?))
                .map_err(|error| error.in_setting(Setting::Void))?;
        }
        Ok(())
    }

    pub fn describe(&self, words: &Language) -> String {
        let sold = [(&words.sold_sheets, &self.sheets), (&words.sold_books, &self.books)];
        let sold =
            words.list(sold.iter().filter_map(|(what, sold)| Some(what.with(&[("list", sold.as_ref()?)]))));
        let sold = if sold.is_empty() { words.all_sold.clone() } else { sold };
        let void = self.void.iter().map(|void| {
            let sheet = TypedSerial { ticket: None, ..*void };
            match void.ticket {
                Some(ticket) => words.void_ticket.with(&[("n", &ticket), ("sheet", &sheet)]),
                None => words.void_sheet.with(&[("sheet", &sheet)]),
            }
        });
        if self.void.is_empty() {
            sold
        } else {
            words.void.with(&[("sold", &sold), ("list", &joined(void, ", "))])
        }
    }
}
