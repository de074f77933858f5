//! A programme set against a run: the game, prizes and words of each round.

use super::programme::in_round;
use super::{Prize, PrizeSet, Programme, Reward};
use crate::english::{counted, joined, quoted};
use crate::language::Language;
use crate::{Error, Result};

/// Between the parts of a line that tells of a game.
pub const DOT: &str = " · ";

/// One round of a programme.
#[derive(Clone, Debug, PartialEq)]
pub struct ScheduledRound {
    /// From 1.
    pub round: u32,
    /// The printed game that it is played on.
    pub game: u32,
    /// Whether rounds go by their own numbers, as those are not simply the games'.
    pub is_numbered: bool,
    pub name: Option<String>,
    pub sponsor: Option<String>,
    /// Those that are played, in order. If there are none, all of the prize set are.
    pub prizes: Vec<(Prize, Reward)>,
}

impl Programme {
    /// Its rounds, for a run of so many `games` with this prize `set`.
    pub fn schedule(&self, games: u32, set: &PrizeSet) -> Result<Vec<ScheduledRound>> {
        let pages = self.pages(games);
        let is_numbered = (1..).zip(&pages).any(|(round, &game)| round != game);
        let said = |text: &Option<String>| {
            text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(String::from)
        };
        let mut schedule = Vec::new();
        for ((round, planned), game) in (1..).zip(&self.rounds).zip(pages) {
            if game > games {
                let error = Error::input(format!(
                    "it is played on page {game}, but the run has {}",
                    counted(games, "game")
                ));
                return Err(in_round(
                    error
                        .advising(format!(
                            "<add --games {0}|make books of {0} games>, or change the page",
                            self.games_needed()
                        ))
                        .about("games"),
                    round,
                ));
            }
            let prizes = prizes(&planned.awards, set).map_err(|error| in_round(error, round))?;
            schedule.push(ScheduledRound {
                round,
                game,
                is_numbered,
                name: said(&planned.name),
                sponsor: said(&planned.sponsor),
                prizes,
            });
        }
        Ok(schedule)
    }
}

fn prizes(rewards: &[Reward], set: &PrizeSet) -> Result<Vec<(Prize, Reward)>> {
    let mut prizes: Vec<(Prize, Reward)> = Vec::new();
    for reward in rewards {
        let (prize, _) = set.find(&reward.prize)?;
        if prizes.iter().any(|(earlier, _)| *earlier == prize) {
            return Err(Error::input(format!("the prize {} is awarded twice", quoted(prize.name())))
                .with_hint("give it one award, which may have both money and an award"));
        }
        prizes.push((prize, reward.clone()));
    }
    Ok(prizes)
}

impl ScheduledRound {
    /// "Round 7 · Jackpot", with whichever of those it has.
    pub fn heading(&self, words: &Language) -> Vec<String> {
        self.is_numbered.then(|| words.round.of(self.round)).into_iter().chain(self.name.clone()).collect()
    }

    /// "Line £10", and so on for each prize.
    pub fn awards(&self, words: &Language) -> Vec<String> {
        self.prizes.iter().map(|(prize, reward)| reward.after(prize.title_in(words), words)).collect()
    }

    pub fn thanks(&self, words: &Language) -> Option<String> {
        self.sponsor.as_ref().map(|sponsor| words.thanks.with(&[("sponsor", sponsor)]))
    }

    /// All of the above, on one line.
    pub fn describe(&self, words: &Language) -> String {
        [self.heading(words), self.awards(words), Vec::from_iter(self.thanks(words))].concat().join(DOT)
    }

    /// The prizes that it names.
    pub fn awarded(&self) -> Vec<Prize> {
        self.prizes.iter().map(|(prize, _)| prize.clone()).collect()
    }

    pub fn reward(&self, prize: &Prize) -> Option<&Reward> {
        self.prizes.iter().find(|(own, _)| own.name() == prize.name()).map(|(_, reward)| reward)
    }
}

impl Reward {
    /// For a prize of which the programme says nothing.
    pub fn unsaid(prize: &Prize) -> Self {
        Self { prize: prize.name().into(), money: None, award: None }
    }

    /// Empty if it says nothing.
    pub fn describe(&self) -> String {
        self.for_winners(1, Language::english())
    }

    /// "Line £10", or "Full house: a hamper".
    pub fn after(&self, title: String, words: &Language) -> String {
        match self.describe() {
            award if award.is_empty() => title,
            award if self.money.is_some() => format!("{title} {award}"),
            award => words.pair(title, award),
        }
    }

    /// What each of so many `winners` gets. Those who tie share the money.
    pub fn for_winners(&self, winners: usize, words: &Language) -> String {
        let share =
            |money: &String| if winners > 1 { words.shared.with(&[("money", money)]) } else { money.clone() };
        let parts = self.money.as_ref().map(share).into_iter().chain(self.award.clone());
        joined(parts.filter(|part| !part.trim().is_empty()), " + ")
    }
}
