//! How long each prize takes, found by playing many games on the cards themselves.

use rayon::prelude::*;
use wide::u8x16;

use super::calls::NEVER;
use super::prizes::{Moment, Needs};
use super::{Card, Deal, Prize};
use crate::seed::{BatchKey, RunSeed, Stream};

/// Games that are played at once, each in a byte of one register.
const AT_ONCE: usize = 16;

impl Moment for u8x16 {
    const START: Self = Self::from_array([0; AT_ONCE]);
    const NEVER: Self = Self::from_array([NEVER; AT_ONCE]);

    fn earlier(self, other: Self) -> Self {
        self.min(other)
    }

    fn later(self, other: Self) -> Self {
        self.max(other)
    }
}

/// The run seed of every forecast, so that each is the same on every run.
pub fn fixed_seed() -> RunSeed {
    "gridpress forecast".parse().expect("it is short, and not empty")
}

/// 20,000; but more for a few cards, where they cost little, and fewer for over 6,000.
pub fn games_for(cards: usize) -> usize {
    let games = (12_000_000 / cards).clamp(20_000, 100_000).min(120_000_000 / cards).max(160);
    games / AT_ONCE * AT_ONCE
}

/// How one prize went in many games.
#[derive(Debug)]
pub struct Outlook {
    pub prize: Prize,
    pub games: usize,
    /// How often it was won on each call, from the first. A second place is never won if all cards tie for first.
    pub wins: Vec<u32>,
    /// How many of those wins were shared.
    ties: u32,
}

impl Outlook {
    /// Every prize meets the same orders of the balls. There is at least one of the `cards`.
    pub fn simulate(prize: &Prize, cards: &[Card], games: usize) -> Self {
        let (balls, key) = (usize::from(cards[0].shape().balls), Deal::default().batch_key(&fixed_seed()));
        let needs: Vec<Needs> = cards.iter().map(|card| prize.needs(card)).collect();
        let play = |turn: usize| outcomes(&needs, &calls(key, turn, balls), prize.place());
        let mut outlook = Self { prize: prize.clone(), games, wins: vec![0; balls], ties: 0 };
        let played: Vec<_> = (0..games / AT_ONCE).into_par_iter().map(play).collect();
        for (call, winners) in played.into_iter().flatten().flatten() {
            outlook.wins[call - 1] += 1;
            outlook.ties += u32::from(winners > 1);
        }
        outlook
    }

    fn won(&self) -> Option<f64> {
        Some(f64::from(self.wins.iter().sum::<u32>())).filter(|&won| won > 0.0)
    }

    /// In calls. This and the next two are of the games in which it was won, if there were any.
    pub fn mean(&self) -> Option<f64> {
        let calls = (1..).zip(&self.wins).map(|(call, &wins)| f64::from(call) * f64::from(wins));
        Some(calls.sum::<f64>() / self.won()?)
    }

    /// The first call by which it has been won in so many `percent` of games.
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        let wanted = self.won()? * f64::from(percent) / 100.0;
        Some(self.wins_so_far().position(|wins| wins >= wanted)? + 1)
    }

    pub fn tie_chance(&self) -> Option<f64> {
        Some(f64::from(self.ties) / self.won()?)
    }

    /// For each call from the first, the chance that it has been won by then.
    pub fn chance_by_call(&self) -> Vec<f64> {
        self.wins_so_far().map(|wins| wins / self.games as f64).collect()
    }

    fn wins_so_far(&self) -> impl Iterator<Item = f64> {
        self.wins.iter().scan(0.0, |sum, &wins| {
            *sum += f64::from(wins);
            Some(*sum)
        })
    }
}

/// For each number, the call that it comes on in each of the games of one `turn`.
fn calls(key: BatchKey, turn: usize, balls: usize) -> Vec<u8x16> {
    let (mut stream, mut calls) = (Stream::new(key.candidate(turn as u32, 1)), vec![[0; AT_ONCE]; balls + 1]);
    let mut order = Vec::from_iter(1..=balls as u8);
    for game in 0..AT_ONCE {
        stream.shuffle(&mut order);
        calls[1..].iter_mut().zip(&order).for_each(|(calls, &call)| calls[game] = call);
    }
    calls.into_iter().map(u8x16::from_array).collect()
}

/// For each game, the call that takes this `place`, and how many cards finish on it.
fn outcomes(needs: &[Needs], calls: &[u8x16], place: usize) -> [Option<(usize, u32)>; AT_ONCE] {
    let mut finishers = vec![[0_u32; AT_ONCE]; calls.len()];
    for card in needs {
        for (game, call) in
            card.met_at(|number| calls[usize::from(number)]).to_array().into_iter().enumerate()
        {
            finishers[usize::from(call)][game] += 1;
        }
    }
    std::array::from_fn(|game| {
        finishers.iter().map(|count| count[game]).enumerate().filter(|&(_, count)| count > 0).nth(place - 1)
    })
}
