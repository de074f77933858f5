//! The tickets of some seed lists, whatever game is played on them.

use std::sync::Arc;

use super::NO_CLAIMS;
use super::holders::Holders;
use crate::bingo::{Deal, Deck};
use crate::diagnostic::Diagnostic;
use crate::english::joined;
use crate::play::Entrant;
use crate::play::sales::{Catalogue, Sales, SoldTickets};
use crate::run::DeckSource;
use crate::run::archive::Entry;
use crate::run::deck::DeckFiles;
use crate::run::evidence::{Evidence, GuestTickets, Printed};
use crate::run::files::StoredPrinting;
use crate::run::task::Task;
use crate::seed::{Placing, Serial, TypedSerial};
use crate::{Error, Result};

pub struct ListedTickets {
    /// That of one of its sheets. Others may have more cards, or fewer.
    pub deal: Deal,
    pub deck: Option<Arc<Deck>>,
    pub evidence: Evidence,
    /// Where each sheet is, by the lists and by sound records.
    pub placings: Vec<(Serial, Placing)>,
    guests: Holders,
    pub doubts: Vec<Diagnostic>,
    /// Whether they are only some of those that were sold from.
    pub is_partial: bool,
}

impl ListedTickets {
    pub fn new(task: &mut Task, evidence: Evidence, deck: Option<&DeckSource>) -> Result<Self> {
        refuse_other_games(&evidence)?;
        // Two people would hold one ticket.
        if let Some(overlap) =
            evidence.overlaps().into_iter().find(|overlap| !overlap.is_a_copy && evidence.is_sound())
        {
            return Err(overlap
                .refusal(&evidence.lists)
                .with_hint("play only the printings that were handed out"));
        }
        let printed = evidence.printed();
        let deal = one_deal(&evidence, &printed)?;
        let deck = DeckFiles::of_cards(task, deal, deck, evidence.every_printing())?.map(|files| files.deck);
        let (placings, doubts) = (placings(&evidence, &printed), evidence.doubts());
        let guests = Holders::of(GuestTickets::gather(task.world, &evidence)?);
        Ok(Self { deal, deck, evidence, placings, guests, doubts, is_partial: false })
    }

    /// One for each printing by 1.0.0 whose spare tickets are among the `entrants`, which are in serial order.
    pub fn spare_tickets(&self, entrants: &[Entrant]) -> Vec<Diagnostic> {
        let in_play = |stored: &StoredPrinting| {
            let mut tickets = stored.printing.run.last_tickets(stored.printing.spare_tickets);
            tickets.retain(|ticket| entrants.binary_search_by_key(ticket, Entrant::serial).is_ok());
            let advice =
                format!("if they were not sold, <add --void {0}|make {0} void>", joined(&tickets, ","));
            (!tickets.is_empty()).then(|| {
                Diagnostic::new("spare tickets are in play, which were printed only to fill a sheet", advice)
            })
        };
        self.evidence.printings().into_iter().filter_map(in_play).collect()
    }

    pub fn catalogue(&self) -> Catalogue {
        let printed = self.evidence.printed();
        let items = || printed.iter().filter_map(|sheet| Some((sheet.item.serial?, sheet.item)));
        let listed = self.evidence.entries().map(|entry| (entry.serial, entry.listed.count() as u8));
        let cards = listed.chain(items().map(|(sheet, item)| (sheet, item.rows() as u8))).collect();
        let has_lone_cards = self.evidence.entries().all(|entry| entry.listed.content.rows() == 1);
        let placings = Vec::from_iter(items().map(|(sheet, item)| (sheet, item.placing)));
        let mut catalogue = Catalogue::new(&self.placings, &placings, cards, has_lone_cards);
        catalogue.is_partial = self.is_partial;
        catalogue
    }

    /// Whether a book has this `number`, and is more than the sheet that has it.
    pub fn has_a_book_besides(&self, number: u32) -> bool {
        self.placings.iter().any(|(sheet, placing)| placing.book == Some(number) && sheet.number != number)
    }

    /// As it is printed above a `ticket` of this `sheet`.
    pub fn serial_of(&self, sheet: Serial, ticket: u8) -> TypedSerial {
        self.evidence.shape_of(sheet).unwrap_or(self.deal.shape()).serial(sheet, ticket)
    }

    pub fn holders(&self, sales: Sales) -> Result<Holders> {
        let sold = match sales == Sales::default() {
            true => SoldTickets::default(),
            false => SoldTickets::new(sales, &self.catalogue())?,
        };
        Ok(self.guests.with_sales(sold))
    }

    /// The sold tickets of a `game`, as they were printed, in serial order.
    pub fn entrants(&self, game: u32, holders: &Holders) -> Vec<Entrant> {
        let printed = self.evidence.printed();
        let mut entrants = Vec::with_capacity(usize::from(self.deal.shape().cards_a_sheet) * printed.len());
        for sheet in printed.iter().filter(|sheet| sheet.item.placing.game == game) {
            let is_true = |entrant: &Entrant| {
                sheet.is_from_record
                    || self.evidence.against(entrant.sheet, entrant.serial().ticket).is_none()
            };
            let is_sold = |entrant: &Entrant| {
                holders.sold.has(entrant.sheet, entrant.number) && !holders.guests.is_spare(entrant.serial())
            };
            entrants.extend(Entrant::all_of(sheet.item).filter(is_sold).filter(is_true));
        }
        entrants
    }
}

/// A number means something else on other cards, so those cannot be in one game.
fn one_deal(evidence: &Evidence, printed: &[Printed]) -> Result<Deal> {
    let mut deals =
        printed.iter().filter_map(|sheet| Some((sheet.item.edition().deal()?, sheet.item.serial?)));
    let Some((deal, sheet)) = deals.next() else {
        return Ok(evidence.entries().find_map(|entry| entry.listed.content.deal()).unwrap_or_default());
    };
    let Some((other, its_sheet)) = deals.find(|&(other, _)| !deal.is_played_with(other)) else {
        return Ok(deal);
    };
    let other =
        if other.describe() == deal.describe() { "other words or pictures".into() } else { other.describe() };
    Err(Error::input(format!("{sheet} is of {}, but {its_sheet} is of {other}", deal.describe()))
        .with_hint("give only the lists of the game that is being played"))
}

fn refuse_other_games(evidence: &Evidence) -> Result<()> {
    for list in &evidence.lists {
        if let Some(game) = list.list.entries().map(Entry::game).find(|game| !game.has_cards()) {
            let message = format!("{} is a list of {}, which has no claims", list.name, game.name());
            return Err(Error::input(message).advising(NO_CLAIMS));
        }
    }
    Ok(())
}

/// A list that was edited to have one game must not settle which game is being played.
fn placings(evidence: &Evidence, printed: &[Printed]) -> Vec<(Serial, Placing)> {
    let entries = evidence.lists.iter().flat_map(|list| list.list.main_entries());
    let mut placings: Vec<_> = entries.map(|entry| (entry.serial, entry.listed.placing)).collect();
    if !evidence.is_sound() {
        placings.extend(printed.iter().filter_map(|sheet| Some((sheet.item.serial?, sheet.item.placing))));
    }
    placings
}
