//! Which part of a run is to be printed again, and which printings have it.

use serde::{Deserialize, Serialize};

use crate::bingo::is_same_name;
use crate::english::{listed, nearest, quoted};
use crate::print::Extract;
use crate::run::archive::Printing;
use crate::seed::{Selection, Serial, Sheets};
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Portion {
    #[default]
    Whole,
    /// In a PDF, the pages that have these.
    Serials(#[cfg_attr(test, ts(as = "String"))] Sheets),
    Pages(Selection),
    /// These and nothing else, laid out afresh.
    Books(Selection),
    /// The tickets of the guest who has this name, and no others.
    Guest(String),
}

impl Portion {
    /// Whether it says for itself which printing it is in.
    pub(super) fn is_looked_for(&self) -> bool {
        !matches!(self, Self::Whole | Self::Pages(_))
    }

    /// Refuses what none of the `printings` has.
    pub(super) fn check(&self, printings: &[&Printing]) -> Result<()> {
        let runs = || printings.iter().map(|printing| &printing.run);
        match self {
            Self::Whole | Self::Pages(_) => Ok(()),
            Self::Serials(Sheets(serials)) => serials
                .check(runs().flat_map(|run| run.serials()), printings[0].run.edition().noun())
                .map_err(|error| error.in_setting("serials")),
            Self::Books(books) => {
                let known =
                    runs().flat_map(|run| run.serials().filter_map(|sheet| run.books().book_of(sheet)));
                books
                    .resolve_books(&known.collect())
                    .map(drop)
                    .map_err(|error| error.in_setting("--book|the books"))
            }
            Self::Guest(name) => check_guest(name, printings),
        }
    }

    /// Whether the item of this `serial` is in it. Pages say nothing of that.
    pub(super) fn has(&self, printing: &Printing, serial: Serial) -> bool {
        match self {
            Self::Whole | Self::Pages(_) => true,
            Self::Serials(Sheets(serials)) => serials.contains(serial),
            Self::Books(books) => {
                printing.run.books().book_of(serial).is_some_and(|book| books.contains(book))
            }
            Self::Guest(_) => (1..=printing.run.edition().rows_an_item() as u8)
                .any(|ticket| self.has_ticket(printing, serial, ticket)),
        }
    }

    /// Whether a `ticket` of one of its sheets was printed, and is wanted.
    pub(super) fn has_ticket(&self, printing: &Printing, sheet: Serial, ticket: u8) -> bool {
        match (self, &printing.terms.seating) {
            (Self::Guest(name), Some(seating)) => {
                seating.name_on(sheet, ticket).is_some_and(|own| is_same_name(own, name))
            }
            (Self::Guest(_), None) => false,
            (_, seating) => seating.as_ref().is_none_or(|seating| seating.holder(sheet, ticket).is_some()),
        }
    }

    pub(super) fn extract(&self) -> Extract {
        match self {
            Self::Whole | Self::Serials(_) | Self::Pages(_) => Extract::Whole,
            Self::Books(books) => Extract::Books(books.clone()),
            Self::Guest(name) => Extract::Guest(name.clone()),
        }
    }
}

/// Two guests of one name may be two people, and neither should get the other's tickets.
fn check_guest(name: &str, printings: &[&Printing]) -> Result<()> {
    let seatings = || printings.iter().filter_map(|printing| printing.terms.seating.as_ref());
    let first_tickets = Vec::from_iter(seatings().flat_map(|seating| {
        seating.named(name).into_iter().map(|guest| seating.ticket(seating.seats_of(guest).start, 1))
    }));
    match &first_tickets[..] {
        [_] => Ok(()),
        [] => {
            let names = seatings().flat_map(|seating| seating.guests()).map(|guest| guest.name.as_str());
            let hint = nearest(name, names).map_or("the run was printed without names".into(), |near| {
                format!("did you mean {}?", quoted(near))
            });
            Err(Error::input(format!("the run has no guest {}", quoted(name))).with_hint(hint))
        }
        several => Err(Error::input(format!(
            "several guests are called {}: their tickets start at {}",
            quoted(name),
            listed(several, "and")
        ))
        .with_hint("choose the printing, or reprint by serial")),
    }
}
