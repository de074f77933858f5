//! A round before its first call: which tickets are in play, and for what.

use super::which::{self, Which};
use super::{ListedTickets, RoundRequest, Stakes, prizes, reminders, sold_twice};
use crate::Result;
use crate::games::bingo::{Billing, Deal, Entrant, PrizeSet};
use crate::ops::Warning;
use crate::ops::evidence::Holders;
use crate::ops::warning::Task;
use crate::seed::{Placing, Serial};

pub struct Lineup {
    pub tickets: ListedTickets,
    /// The sold tickets of this game, as they were printed.
    pub entrants: Vec<Entrant>,
    pub which: Which,
    pub holders: Holders,
    pub stakes: Stakes,
    pub doubts: Vec<Warning>,
}

impl Lineup {
    pub fn load(task: &mut Task, request: &RoundRequest) -> Result<Self> {
        let tickets =
            ListedTickets::load(task, &request.lists, &request.fingerprints, request.deck.as_ref())?;
        let (evidence, mut doubts) = (&tickets.evidence, tickets.doubts.clone());
        let which = which::choose(task.world, request, &evidence.records(), &tickets.placings, &mut doubts)?;
        let holders = tickets.holders(request.sales.read(task)?)?;
        doubts.extend(sold_twice(&holders.sold, 0));
        let entrants = tickets.entrants(which.game, &holders);

        let stakes =
            prizes::choose(task.world, request, tickets.deal, &which, &evidence.records(), &mut doubts)?;
        if holders.sold.sales.is_open_ended() {
            doubts.extend(reminders::forgotten_top_ups(task, &request.lists, evidence));
        }
        doubts.extend(reminders::spare_tickets(evidence, &entrants));
        Ok(Self { tickets, entrants, which, holders, stakes, doubts })
    }
}

/// The prize set of a whole night, and each round of its programme.
pub fn bill_of(
    task: &mut Task,
    request: &RoundRequest,
    tickets: &ListedTickets,
) -> Result<(PrizeSet, Vec<Billing>)> {
    let (records, mut doubts) = (tickets.evidence.records(), Vec::new());
    let (games, programme) =
        (which::printed_games(&records, &tickets.placings), which::programme(task.world, request, &records)?);
    let any_round = Which { game: 1, games, round: None };
    let set = prizes::choose(task.world, request, tickets.deal, &any_round, &records, &mut doubts)?.set;
    let bill = programme.map(|programme| programme.bill(games, &set)).transpose()?;
    doubts.into_iter().for_each(|doubt| task.warn(doubt));
    Ok((set, bill.unwrap_or_default()))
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
