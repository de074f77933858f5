//! A round before its first call: which tickets are in play, and for what.

use super::holders::Holders;
use super::which::{self, Which};
use super::{ListedTickets, RoundRequest, Stakes, prizes};
use crate::bingo::{Deal, PrizeSet, ScheduledRound};
use crate::diagnostic::Diagnostic;
use crate::play::Entrant;
use crate::run::World;
use crate::run::archive::Items;
use crate::run::evidence::Evidence;
use crate::run::task::Task;
use crate::seed::{Placing, Serial};
use crate::{Error, Result};

pub struct Lineup {
    pub tickets: ListedTickets,
    /// The sold tickets of this game, as they were printed.
    pub entrants: Vec<Entrant>,
    pub which: Which,
    pub holders: Holders,
    pub stakes: Stakes,
    pub doubts: Vec<Diagnostic>,
}

/// Which tickets an answer depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    EveryTicket,
    /// And every other only if a prize has places.
    OneTicket,
}

impl Lineup {
    pub fn load(task: &mut Task, request: &RoundRequest, need: Need) -> Result<Self> {
        let mut evidence =
            Evidence::gather(task, &request.evidence.with_sales(request.sales.names_any()), Items::Keep)?;
        let unsettled = evidence.unsettled.take();
        let tickets = ListedTickets::new(task, evidence, request.deck.as_ref())?;
        let (evidence, mut doubts) = (&tickets.evidence, tickets.doubts.clone());
        let printings = evidence.printings();
        let which = which::choose(task.world, request, &printings, &tickets.placings)?;
        let (_, holders) = request.sales.read(task.world, &tickets)?;
        let entrants = tickets.entrants(which.game, &holders);
        refuse_unknown_terms(request, evidence)?;
        let (stakes, assumed) = prizes::choose(task.world, request, tickets.deal, &which, &printings)?;
        doubts.extend(assumed);
        if let Some(error) = unsettled
            .filter(|_| need == Need::EveryTicket || stakes.prizes.iter().any(|prize| prize.place() > 1))
        {
            return Err(error);
        }
        doubts.extend(tickets.spare_tickets(&entrants));
        Ok(Self { tickets, entrants, which, holders, stakes, doubts })
    }
}

/// The prize set of a whole night, and each round of its programme.
pub fn schedule_of(
    task: &mut Task,
    request: &RoundRequest,
    tickets: &ListedTickets,
) -> Result<(PrizeSet, Vec<ScheduledRound>)> {
    refuse_unknown_terms(request, &tickets.evidence)?;
    let printings = tickets.evidence.printings();
    let games = which::printed_games(&printings, &tickets.placings);
    let programme = which::programme(task.world, request, &printings)?;
    let any_round = Which { game: 1, games, round: None };
    let (stakes, assumed) = prizes::choose(task.world, request, tickets.deal, &any_round, &printings)?;
    let schedule = programme.map(|programme| programme.schedule(games, &stakes.set)).transpose()?;
    assumed.into_iter().for_each(|doubt| task.warn(doubt));
    Ok((stakes.set, schedule.unwrap_or_default()))
}

/// For cards that are in no list, and so have no record to say what they are played for.
pub fn stakes_of(world: &dyn World, request: &RoundRequest, deal: Deal, sheet: Serial) -> Result<Stakes> {
    let which = which::choose(world, request, &[], &[(sheet, Placing::LOOSE)])?;
    prizes::choose(world, request, deal, &which, &[]).map(|(stakes, _)| stakes)
}

/// The usual prizes could well be the wrong ones.
fn refuse_unknown_terms(request: &RoundRequest, evidence: &Evidence) -> Result<()> {
    if evidence.has_unknown_terms()
        && request.prize.is_none()
        && request.prize_set.is_none()
        && request.programme.is_none()
    {
        return Err(Error::input(
            "only its run record says what this list was played for, and that is not beside it",
        )
        .advising("<add --run with the record, or name the prize with --prize, or the set with --prize-set|give the run record too, or name the prize>"));
    }
    Ok(())
}
