//! A round before its first call: which tickets are in play, and for what.

use std::sync::Arc;

use super::which::{self, Which};
use super::{RoundRequest, Stakes, prizes, reminders};
use crate::archive::{Entry, Items};
use crate::error::Cause;
use crate::games::bingo::{Deal, Deck, Entrant};
use crate::ops::Warning;
use crate::ops::deck::DeckFiles;
use crate::ops::evidence::{Evidence, Holders, Printed};
use crate::ops::warning::Task;
use crate::seed::{Placing, Serial};
use crate::{Error, Result};

pub struct Lineup {
    /// That of one of its sheets. Others may have more cards, or fewer.
    pub deal: Deal,
    pub deck: Option<Arc<Deck>>,
    pub evidence: Evidence,
    /// Where each sheet is, by the lists and by sound records.
    pub placings: Vec<(Serial, Placing)>,
    /// The sold tickets of this game, as they were printed.
    pub entrants: Vec<Entrant>,
    pub which: Which,
    pub holders: Holders,
    pub stakes: Stakes,
    pub doubts: Vec<Warning>,
}

impl Lineup {
    pub fn load(task: &mut Task, request: &RoundRequest) -> Result<Self> {
        let evidence = Evidence::gather(task, &request.lists, &request.fingerprints, Items::Keep)?;
        refuse_other_games(&evidence)?;
        let printed = evidence.printed();
        let deal = one_deal(&evidence, &printed)?;
        let deck = DeckFiles::of_cards(task, deal, request.deck.as_ref(), evidence.every_record())?;
        let placings = placings(&evidence, &printed);
        let mut doubts = evidence.doubts();
        let which = which::choose(task.world, request, &evidence.records(), &placings, &mut doubts)?;
        let (holders, sales) =
            (Holders::gather(task.world, &request.lists, &evidence, &mut doubts)?, &request.sales);
        sales.check(&placings, |sheet| evidence.shape_of(sheet).unwrap_or(deal.shape()).cards_a_sheet)?;

        let mut entrants = Vec::with_capacity(usize::from(deal.shape().cards_a_sheet) * printed.len());
        for sheet in printed.iter().filter(|sheet| sheet.item.placing.game == which.game) {
            let is_true = |entrant: &Entrant| {
                sheet.is_from_record || evidence.against(entrant.sheet, entrant.serial().ticket).is_none()
            };
            let is_sold = |entrant: &Entrant| {
                sales.is_sold(entrant.sheet, entrant.placing, entrant.number)
                    && !holders.is_spare(entrant.serial())
            };
            entrants.extend(Entrant::all_of(sheet.item).into_iter().filter(is_sold).filter(is_true));
        }

        let stakes = prizes::choose(task.world, request, deal, &which, &evidence.records(), &mut doubts)?;
        if sales.is_open_ended() {
            doubts.extend(reminders::forgotten_top_ups(task, &request.lists, &evidence));
        }
        doubts.extend(reminders::spare_tickets(&evidence, &entrants));
        let deck = deck.map(|files| files.deck);
        Ok(Self { deal, deck, evidence, placings, entrants, which, holders, stakes, doubts })
    }
}

/// For cards that are in no list, and so have no record to say what they are played for.
pub fn stakes_of(task: &mut Task, request: &RoundRequest, deal: Deal, sheet: Serial) -> Result<Stakes> {
    let mut doubts = Vec::new();
    let which = which::choose(task.world, request, &[], &[(sheet, Placing::LOOSE)], &mut doubts)?;
    let stakes = prizes::choose(task.world, request, deal, &which, &[], &mut doubts)?;
    doubts.retain(|doubt| !matches!(doubt, Warning::PrizesAssumed { .. }));
    doubts.into_iter().for_each(|doubt| task.warn(doubt));
    Ok(stakes)
}

/// A number means something else on other cards, so those cannot be in one game.
fn one_deal(evidence: &Evidence, printed: &[Printed]) -> Result<Deal> {
    let mut deals =
        printed.iter().filter_map(|sheet| Some((sheet.item.variant().deal()?, sheet.item.serial?)));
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
