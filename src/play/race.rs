//! Which tickets complete a prize, and when.

use rayon::prelude::*;

use crate::bingo::{Calls, Card, Prize};
use crate::language::Language;
use crate::print::Item;
use crate::seed::{Placing, PrintedSeed, Serial, TypedSerial};

/// A ticket that takes part in a game.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub sheet: Serial,
    /// On its sheet, from 1.
    pub number: u8,
    pub seed: PrintedSeed,
    pub placing: Placing,
    pub card: Card,
}

impl Entrant {
    /// The tickets of a sheet from a run; none for any other item.
    pub fn all_of(item: &Item) -> impl Iterator<Item = Self> {
        let dealt = item.content.sheet().zip(item.serial).zip(item.seed);
        dealt.into_iter().flat_map(move |((content, sheet), seed)| {
            let entrant = move |(number, card)| Self { sheet, number, seed, placing: item.placing, card };
            (1..).zip(content.cards()).map(entrant)
        })
    }

    pub fn serial(&self) -> TypedSerial {
        self.card.shape().serial(self.sheet, self.number)
    }
}

/// The tickets that complete a prize's pattern on one call.
pub(super) struct Finish<'a> {
    pub call: u8,
    pub entrants: Vec<&'a Entrant>,
}

/// The race for one prize.
pub struct Race<'a> {
    pub(super) prize: &'a Prize,
    pub(super) calls: &'a Calls,
    /// Every call that completes the pattern on some ticket, in order.
    pub(super) finishes: Vec<Finish<'a>>,
}

impl<'a> Race<'a> {
    pub fn new(prize: &'a Prize, entrants: &'a [Entrant], calls: &'a Calls) -> Self {
        Self::all(std::slice::from_ref(prize), entrants, calls).remove(0)
    }

    /// One for each of the `prizes`.
    pub fn all(prizes: &'a [Prize], entrants: &'a [Entrant], calls: &'a Calls) -> Vec<Self> {
        let places: Vec<_> = entrants.par_iter().map(|entrant| entrant.card.places()).collect();
        let race = |prize: &'a Prize| {
            let cards = entrants.par_iter().zip(&places);
            let completed: Vec<Option<u8>> =
                cards.map(|(entrant, &places)| prize.completed_with(&entrant.card, places, calls)).collect();
            let mut finishes: Vec<Finish> =
                (1..=calls.count()).map(|call| Finish { call, entrants: Vec::new() }).collect();
            for (entrant, call) in entrants.iter().zip(completed) {
                if let Some(call) = call {
                    finishes[usize::from(call) - 1].entrants.push(entrant);
                }
            }
            finishes.retain(|finish| !finish.entrants.is_empty());
            Self { prize, calls, finishes }
        };
        prizes.par_iter().map(race).collect()
    }

    pub fn award(&self) -> Award {
        let finish = self.finishes.get(self.prize.place() - 1);
        Award {
            prize: self.prize.clone(),
            call: finish.map(|finish| finish.call),
            winners: finish
                .map_or(Vec::new(), |finish| finish.entrants.iter().map(|&&entrant| entrant).collect()),
        }
    }
}

/// A prize and who won it.
#[derive(Debug)]
pub struct Award {
    pub prize: Prize,
    /// `None` if it has not been won.
    pub call: Option<u8>,
    pub winners: Vec<Entrant>,
}

impl Award {
    /// "Line: call 23, number 47, 2 tickets"; `None` if it has not been won.
    pub fn heading(&self, calls: &Calls, words: &Language) -> Option<String> {
        self.heading_for(self.winners.len(), calls, words)
    }

    /// The same for so many `winners`, whose cards need not be known.
    pub fn heading_for(&self, winners: usize, calls: &Calls, words: &Language) -> Option<String> {
        let (call, tickets) = (self.call.filter(|_| winners > 0)?, self.prize.shape.count_in(words, winners));
        let (prize, number) = (self.prize.title_in(words), calls.name_of(calls.number_on(call)));
        Some(words.won.with(&[
            ("prize", &prize),
            ("call", &call),
            ("number", &number),
            ("tickets", &tickets),
        ]))
    }
}
