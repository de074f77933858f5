//! A ticket judged by its seed alone. That tells whether it is complete, and never whether it wins:
//! anyone can make up a seed, and nothing says that it was printed or sold.

use super::{CheckRequest, Checked, Claim, Claimed, JudgedTicket};
use crate::bingo::{Prize, fixed_seed};
use crate::play::round::{Holders, NO_CLAIMS, stakes_of};
use crate::play::{Entrant, RoundFacts, RoundRequest, Standing};
use crate::print::Item;
use crate::run::deck::DeckFiles;
use crate::run::evidence::run_not_given;
use crate::run::task::Task;
use crate::seed::Serial;
use crate::{Error, Result};

pub fn check(
    task: &mut Task,
    CheckRequest { claimed, round, calls, strict }: &CheckRequest,
) -> Result<Checked> {
    let needs_a_run = !round.sales.is_empty()
        || !round.evidence.fingerprints.is_empty()
        || round.evidence.printings.is_some();
    let (seed, ticket) = match *claimed {
        Claimed::Seed { seed, ticket } if !needs_a_run => (seed, ticket),
        Claimed::Code { serial, seed } if !needs_a_run => (seed, serial.ticket),
        _ => return Err(claimed.slip().unwrap_or_else(|| run_not_given(task.world))),
    };
    let item = Item::from_seed(seed)?;
    let deal = item.edition().deal().ok_or_else(|| {
        Error::input(format!("{seed} is the seed of a puzzle, which has no claims")).advising(NO_CLAIMS)
    })?;
    // A race tells its entrants apart by a serial, which no report shows.
    let sheet = Serial { batch: item.edition().batch_key(&fixed_seed()).batch(), number: 1 };
    let mut entrants = Vec::from_iter(Entrant::all_of(&Item { serial: Some(sheet), ..item }));
    let has_several = entrants.len() > 1;
    entrants.retain(|entrant| ticket.is_none_or(|number| number == entrant.number));
    if entrants.is_empty() {
        return Err(
            Error::input(format!("the sheet of {seed} has no such ticket")).with_hint("give the seed alone")
        );
    }

    let deck = DeckFiles::of_cards(task, deal, round.deck.as_ref(), [])?.map(|files| files.deck);
    let calls = calls.read(task.world, deal, deck, *strict)?;
    let mut stakes = stakes_of(task.world, &RoundRequest { game: None, ..round.clone() }, deal, sheet)?;
    stakes.scheduled = None;
    let name = |number: Option<u8>| match number.filter(|_| has_several) {
        Some(number) => format!("ticket {number} of seed {seed}"),
        None => format!("seed {seed}"),
    };
    let judged = |entrant: &Entrant| {
        let standing = |prize: &Prize| Standing::alone(prize, entrant, &calls, *strict);
        JudgedTicket::unlisted(
            name(Some(entrant.number)),
            *entrant,
            stakes.prizes.iter().map(standing).collect(),
        )
    };
    let claim = Claim { name: name(ticket), tickets: entrants.iter().map(judged).collect() };
    let facts = RoundFacts {
        game: round.game.unwrap_or(1),
        deal,
        proofs: Vec::new(),
        calls,
        holders: Holders::default(),
        stakes,
        on_the_night: Vec::new(),
        tickets_in_play: 0,
        is_sound: true,
        doubts: Vec::new(),
    };
    Ok(Checked::new(claim, facts, round.prize.is_some(), *strict))
}
