//! Which tickets complete a prize, and when.

use rayon::prelude::*;

use super::{Calls, Card, Prize};
use crate::games::Item;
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
    pub fn all_of(item: &Item) -> Vec<Self> {
        let (Some(content), Some(sheet), Some(seed)) = (item.content.sheet(), item.serial, item.seed) else {
            return Vec::new();
        };
        let entrant = |(number, card)| Self { sheet, number, seed, placing: item.placing, card };
        (1..).zip(content.cards()).map(entrant).collect()
    }

    pub fn serial(&self) -> TypedSerial {
        self.sheet.ticket(self.number)
    }
}

/// The tickets that complete a prize's pattern on one call.
pub struct Finish<'a> {
    pub call: u8,
    pub entrants: Vec<&'a Entrant>,
}

/// Every call that completes `prize` on some ticket, in order.
pub fn finishes<'a>(prize: &Prize, entrants: &'a [Entrant], calls: &Calls) -> Vec<Finish<'a>> {
    let completed: Vec<Option<u8>> =
        entrants.par_iter().map(|entrant| prize.pattern().completed_on(&entrant.card, calls)).collect();
    let mut finishes: Vec<Finish> =
        (1..=calls.count()).map(|call| Finish { call, entrants: Vec::new() }).collect();
    for (entrant, call) in entrants.iter().zip(completed) {
        if let Some(call) = call {
            finishes[usize::from(call) - 1].entrants.push(entrant);
        }
    }
    finishes.retain(|finish| !finish.entrants.is_empty());
    finishes
}

/// A prize and its winners, if it has been won.
pub struct Award<'a> {
    pub prize: &'a Prize,
    pub finish: Option<Finish<'a>>,
}

impl<'a> Award<'a> {
    pub fn new(prize: &'a Prize, entrants: &'a [Entrant], calls: &Calls) -> Self {
        Self { prize, finish: finishes(prize, entrants, calls).into_iter().nth(prize.place() - 1) }
    }
}
