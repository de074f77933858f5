//! What each game is played for, as a user writes it and as a run record holds it.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::english::quoted;
use crate::input::{BAD_VALUE, limits, read_settings};
use crate::{Error, Result};

pub const EXAMPLE_PROGRAMME: &str = include_str!("../../templates/programme.toml");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Programme {
    /// A *round* is one game as it is played. Several may be played on one printed game.
    #[serde(rename = "game", default)]
    pub rounds: Vec<PlannedRound>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlannedRound {
    pub name: Option<String>,
    /// The printed game.
    pub page: Option<u32>,
    pub sponsor: Option<String>,
    /// A picture's path, from the folder of the file that this is in.
    pub advert: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "one_or_more")]
    #[cfg_attr(test, ts(as = "Option<Vec<Reward>>", optional))]
    pub awards: Vec<Reward>,
}

/// What the winner of a prize gets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reward {
    pub prize: String,
    /// Shared between those who tie.
    #[serde(default, deserialize_with = "text_or_number")]
    #[cfg_attr(test, ts(optional))]
    pub money: Option<String>,
    pub award: Option<String>,
}

/// An empty list could mean no prizes, or all of them.
fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Reward>, D::Error> {
    let awards = Vec::deserialize(deserializer)?;
    if awards.is_empty() {
        Err(D::Error::custom("name an award, or leave the key out to play every prize"))
    } else {
        Ok(awards)
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected an amount like \"£10\"")]
    enum WrittenMoney {
        Text(String),
        Whole(u32),
        Fraction(f64),
    }
    Ok(Some(match WrittenMoney::deserialize(deserializer)? {
        WrittenMoney::Text(text) => text,
        WrittenMoney::Whole(amount) => amount.to_string(),
        WrittenMoney::Fraction(amount) => format!("{amount:.2}"),
    }))
}

impl Programme {
    pub fn read(text: &str) -> Result<Self> {
        let programme: Self = read_settings(text)?;
        programme.check()?;
        Ok(programme)
    }

    pub fn check(&self) -> Result<()> {
        if !(1..=limits::ROUNDS).contains(&self.rounds.len()) {
            let (count, limit) = (self.rounds.len(), limits::ROUNDS);
            return Err(Error::limit(format!("the programme has {count} games; it may have 1 to {limit}"))
                .advising(BAD_VALUE));
        }
        (1..)
            .zip(&self.rounds)
            .try_for_each(|(number, round)| round.check().map_err(|error| in_round(error, number)))
    }

    /// The printed game of each round, where so many `games` are printed.
    pub fn pages(&self, games: u32) -> Vec<u32> {
        let next = |last: &mut u32, round: &PlannedRound| {
            *last = round.page.unwrap_or(*last % games + 1);
            Some(*last)
        };
        self.rounds.iter().scan(0, next).collect()
    }

    /// How many games must be printed if no round is to go round again.
    pub fn games_needed(&self) -> u32 {
        self.pages(u32::MAX).into_iter().max().unwrap_or(1)
    }

    pub fn without_adverts(&self) -> Self {
        Self {
            rounds: self.rounds.iter().map(|round| PlannedRound { advert: None, ..round.clone() }).collect(),
        }
    }
}

pub(super) fn in_round(error: Error, number: u32) -> Error {
    error.at(format!("[[game]] {number} of the programme"))
}

impl PlannedRound {
    fn check(&self) -> Result<()> {
        let awards =
            self.awards.iter().flat_map(|reward| [("award", &reward.award), ("money", &reward.money)]);
        for (what, text) in [("name", &self.name), ("sponsor", &self.sponsor)].into_iter().chain(awards) {
            limits::check_chars(what, text.as_deref().unwrap_or_default(), limits::NAME_CHARS)?;
        }
        if self.page.is_some_and(|page| !(1..=limits::GAMES).contains(&page)) {
            return Err(
                Error::input(format!("a page is a number from 1 to {}", limits::GAMES)).advising(BAD_VALUE)
            );
        }
        match self
            .awards
            .iter()
            .filter_map(|reward| reward.money.as_deref())
            .find(|money| !is_one_amount(money))
        {
            Some(money) => Err(Error::input(format!("{} is not one amount of money", quoted(money)))
                .with_hint("write it like \"£10\" or \"7,50 €\", or give it as an award")),
            None => Ok(()),
        }
    }
}

/// Whether `money` is one number, with whatever names its currency before or after it.
fn is_one_amount(money: &str) -> bool {
    let number = money.trim_matches(|c: char| !c.is_numeric());
    let is_part = |c: char| c.is_numeric() || c.is_whitespace() || ".,'’".contains(c);
    !number.is_empty() && number.chars().all(is_part) && !money.trim_start().starts_with('-')
}
