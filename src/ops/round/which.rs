//! Which printed game is being played, and which round of the programme.

use std::collections::BTreeSet;

use super::RoundRequest;
use crate::error::Cause;
use crate::games::bingo::{Calls, PlannedRound, Programme};
use crate::ops::files::{StoredRecord, read_settings};
use crate::ops::{Warning, World};
use crate::seed::{Placing, Serial};
use crate::{Error, Result};

pub struct Which {
    pub game: u32,
    /// How many games are printed.
    pub games: u32,
    /// With the round's number in it, from 1.
    pub round: Option<(Programme, u32)>,
}

pub fn choose(
    world: &dyn World,
    request: &RoundRequest,
    records: &[&StoredRecord],
    sheets: &[(Serial, Placing)],
    doubts: &mut Vec<Warning>,
) -> Result<Which> {
    let listed = Vec::from_iter(BTreeSet::from_iter(sheets.iter().map(|(_, placing)| placing.game)));
    let games = printed_games(records, sheets);
    let Some(programme) = programme(world, request, records)? else {
        if request.round.is_some() {
            return Err(
                Error::input("there is no programme, and so no rounds").because(Cause::RoundWithoutProgramme)
            );
        }
        return Ok(Which { game: listed_game(request.game, listed)?, games, round: None });
    };
    let pages = programme.pages(games);
    // A number past the printed games can only mean a round.
    let past_the_games = request.game.filter(|&game| game > games && game as usize <= pages.len());
    if let Some(round) = request.round.or(past_the_games) {
        let game = *pages.get((round as usize).wrapping_sub(1)).ok_or_else(|| {
            Error::input(format!("the programme has no round {round}"))
                .because(Cause::RoundNotGiven { rounds: (1..=pages.len() as u32).collect() })
        })?;
        if let Some(other) = request
            .game
            .filter(|&given| given != game && Some(given) != past_the_games.filter(|&own| own == round))
        {
            return Err(Error::input(format!("round {round} is played on game {game}, not on game {other}"))
                .with_hint("give the round alone"));
        }
        if request.round.is_none() {
            doubts.push(Warning::RoundForGame { round, game });
        }
        return Ok(Which { game: listed_game(Some(game), listed)?, games, round: Some((programme, round)) });
    }
    let game = listed_game(request.game, listed)?;
    let rounds: Vec<u32> =
        (1..).zip(pages).filter(|&(_, page)| page == game).map(|(round, _)| round).collect();
    let round = match rounds[..] {
        [] | [_] => rounds.first().copied(),
        _ if request.game.is_some() && rounds.contains(&game) => {
            doubts.push(Warning::RoundAssumed { game, rounds });
            Some(game)
        }
        _ => {
            return Err(Error::input(format!("game {game} is played in {} rounds", rounds.len()))
                .because(Cause::RoundNotGiven { rounds }));
        }
    };
    Ok(Which { game, games, round: round.map(|round| (programme, round)) })
}

pub fn printed_games(records: &[&StoredRecord], sheets: &[(Serial, Placing)]) -> u32 {
    let recorded = records.iter().map(|stored| stored.record.run.books().games());
    recorded.chain(sheets.iter().map(|(_, placing)| placing.game)).max().unwrap_or(1)
}

impl Which {
    /// Refuses calls whose heading names another game than the one that was asked for, or another round.
    pub fn check_heading(&self, request: &RoundRequest, calls: &Calls) -> Result<()> {
        let round = self.round.as_ref().map(|&(_, round)| round);
        // Where a page serves several rounds, people call each of them a game.
        let is_shared = |(programme, _): &(Programme, u32)| {
            programme.pages(self.games).iter().filter(|&&page| page == self.game).count() > 1
        };
        let game = if self.round.as_ref().is_some_and(is_shared) {
            round
        } else {
            request.game.or(request.round).map(|_| self.game)
        };
        for (noun, named, wanted) in
            [("game", calls.reading().game, game), ("round", calls.reading().round, round)]
        {
            if let Some((named, wanted)) = named.zip(wanted).filter(|(named, wanted)| named != wanted) {
                return Err(Error::input(format!(
                    "the calls say that they are of {noun} {named}, not of {noun} {wanted}"
                ))
                .with_hint("take the calls of the game that is being played, or correct their heading"));
            }
        }
        Ok(())
    }
}

/// The one asked for, or else the one on which the `records` that have any agree.
pub fn programme(
    world: &dyn World,
    request: &RoundRequest,
    records: &[&StoredRecord],
) -> Result<Option<Programme>> {
    if let Some(path) = &request.programme {
        return read_settings(world, path, Programme::read).map(Some);
    }
    let without_adverts = |programme: &Programme| Programme {
        rounds: programme.rounds.iter().map(|round| PlannedRound { advert: None, ..round.clone() }).collect(),
    };
    let mut recorded = records
        .iter()
        .filter_map(|stored| Some((without_adverts(stored.record.programme.as_ref()?), &stored.path)));
    let Some((first, path)) = recorded.next() else { return Ok(None) };
    match recorded.find(|(other, _)| *other != first) {
        Some((_, other)) => {
            Err(Error::input(format!("{} and {} have different programmes", path.display(), other.display()))
                .because(Cause::ProgrammesDiffer))
        }
        None => Ok(Some(first)),
    }
}

fn listed_game(given: Option<u32>, games: Vec<u32>) -> Result<u32> {
    match (given, &games[..]) {
        (Some(game), _) if games.contains(&game) => Ok(game),
        (Some(game), _) => {
            Err(Error::input(format!("the list has no game {game}")).because(Cause::NoSuchGame { games }))
        }
        (None, &[only]) => Ok(only),
        (None, _) => Err(Error::input(format!("the list has {} games", games.len()))
            .because(Cause::GameNotGiven { games })),
    }
}
