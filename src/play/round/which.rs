//! Which printed game is being played, and which round of the programme.

use std::collections::BTreeSet;

use super::RoundRequest;
use crate::bingo::{Calls, Programme};
use crate::run::World;
use crate::run::files::{StoredPrinting, read_settings};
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
    printings: &[&StoredPrinting],
    sheets: &[(Serial, Placing)],
) -> Result<Which> {
    let listed = Vec::from_iter(BTreeSet::from_iter(sheets.iter().map(|(_, placing)| placing.game)));
    let games = printed_games(printings, sheets);
    let Some(programme) = programme(world, request, printings)? else {
        if request.round.is_some() {
            return Err(Error::input("there is no programme, and so no rounds")
                .advising("give <game>, or add <programme>")
                .about("round"));
        }
        return Ok(Which { game: listed_game(request.game, listed)?, games, round: None });
    };
    let pages = programme.pages(games);
    if let Some(round) = request.round {
        let game = *pages.get((round as usize).wrapping_sub(1)).ok_or_else(|| {
            Error::input(format!("the programme has no round {round}"))
                .asking_which("round", 1..=pages.len() as u32)
        })?;
        if let Some(other) = request.game.filter(|&given| given != game) {
            return Err(Error::input(format!("round {round} is played on game {game}, not on game {other}"))
                .with_hint("give the round alone"));
        }
        return Ok(Which { game: listed_game(Some(game), listed)?, games, round: Some((programme, round)) });
    }
    let game = listed_game(request.game, listed)?;
    let rounds: Vec<u32> =
        (1..).zip(pages).filter(|&(_, page)| page == game).map(|(round, _)| round).collect();
    let awards = |round: u32| &programme.rounds[round as usize - 1].awards;
    if rounds.iter().any(|&round| awards(round) != awards(rounds[0])) {
        return Err(Error::input(format!(
            "game {game} is played in {} rounds, for different prizes",
            rounds.len()
        ))
        .asking_which("round", rounds));
    }
    let round = rounds.contains(&game).then_some(game).or(rounds.first().copied());
    Ok(Which { game, games, round: round.map(|round| (programme, round)) })
}

pub fn printed_games(printings: &[&StoredPrinting], sheets: &[(Serial, Placing)]) -> u32 {
    let recorded = printings.iter().map(|stored| stored.printing.run.books().games());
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
            [("game", &calls.reading().games, game), ("round", &calls.reading().rounds, round)]
        {
            if let Some((named, wanted)) = named
                .iter()
                .filter_map(|&named| Some((named, wanted?)))
                .find(|(named, wanted)| named != wanted)
            {
                return Err(Error::input(format!(
                    "the calls say that they are of {noun} {named}, not of {noun} {wanted}"
                ))
                .with_hint("take the calls of the game that is being played, or correct their heading"));
            }
        }
        Ok(())
    }
}

/// The one asked for, or else the one on which the `printings` that have any agree.
pub fn programme(
    world: &dyn World,
    request: &RoundRequest,
    printings: &[&StoredPrinting],
) -> Result<Option<Programme>> {
    if let Some(path) = &request.programme {
        return read_settings(world, path, Programme::read).map(Some);
    }
    let mut recorded = printings.iter().filter_map(|stored| {
        Some((stored.printing.terms.programme.as_ref()?.without_adverts(), stored.printing.run.label()))
    });
    let Some((first, label)) = recorded.next() else { return Ok(None) };
    match recorded.find(|(other, _)| *other != first) {
        Some((_, other)) => {
            Err(Error::input(format!("{label} and {other} were printed with different programmes"))
                .advising("say which is being played, with <programme>"))
        }
        None => Ok(Some(first)),
    }
}

fn listed_game(given: Option<u32>, games: Vec<u32>) -> Result<u32> {
    match (given, &games[..]) {
        (Some(game), _) if games.contains(&game) => Ok(game),
        (Some(game), _) => {
            Err(Error::input(format!("the list has no game {game}")).asking_which("game", games))
        }
        (None, &[only]) => Ok(only),
        (None, _) => Err(Error::input(format!(
            "the list has {} games, and it is not said which is played",
            games.len()
        ))
        .asking_which("game", games)),
    }
}
