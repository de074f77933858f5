//! The tickets of some seed lists, whatever game is played on them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::archive::{Entry, Items};
use crate::error::Cause;
use crate::games::bingo::{Catalogue, Deal, Deck, Entrant, Sales, SoldTickets};
use crate::ops::deck::DeckFiles;
use crate::ops::evidence::{Evidence, Holders, Printed};
use crate::ops::warning::Task;
use crate::ops::{DeckSource, Warning};
use crate::seed::{Fingerprint, Placing, Serial};
use crate::{Error, Result};

pub struct ListedTickets {
    /// That of one of its sheets. Others may have more cards, or fewer.
    pub deal: Deal,
    pub deck: Option<Arc<Deck>>,
    pub evidence: Evidence,
    /// Where each sheet is, by the lists and by sound records.
    pub placings: Vec<(Serial, Placing)>,
    guests: Holders,
    pub doubts: Vec<Warning>,
}

impl ListedTickets {
    pub fn load(
        task: &mut Task,
        lists: &[PathBuf],
        fingerprints: &[Fingerprint],
        deck: Option<&DeckSource>,
    ) -> Result<Self> {
        let evidence = Evidence::gather(task, lists, fingerprints, Items::Keep)?;
        refuse_other_games(&evidence)?;
        let printed = evidence.printed();
        let deal = one_deal(&evidence, &printed)?;
        let deck = DeckFiles::of_cards(task, deal, deck, evidence.every_record())?.map(|files| files.deck);
        let (placings, mut doubts) = (placings(&evidence, &printed), evidence.doubts());
        let guests = Holders::gather(task.world, lists, &evidence, &mut doubts)?;
        Ok(Self { deal, deck, evidence, placings, guests, doubts })
    }

    pub fn catalogue(&self) -> Catalogue {
        let printed = self.evidence.printed();
        let items = || printed.iter().filter_map(|sheet| Some((sheet.item.serial?, sheet.item)));
        let listed = self
            .evidence
            .entries()
            .filter_map(|entry| Some((entry.serial, entry.listed.content.card_shape()?)));
        let shapes =
            listed.chain(items().filter_map(|(sheet, item)| Some((sheet, item.edition().card_shape()?))));
        Catalogue::new(
            &self.placings,
            &Vec::from_iter(items().map(|(sheet, item)| (sheet, item.placing))),
            shapes.collect(),
        )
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
                holders.sold.has(entrant.sheet, entrant.number) && !holders.is_spare(entrant.serial())
            };
            entrants.extend(Entrant::all_of(sheet.item).into_iter().filter(is_sold).filter(is_true));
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
            return Err(Error::input(message).because(Cause::NoClaims));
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
