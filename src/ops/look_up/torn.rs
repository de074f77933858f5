//! Finds a torn ticket from what is left of it.

use crate::english::quoted;
use crate::games::Item;
use crate::games::bingo::CardShape;
use crate::input::{is_blank, western_digit, whole_number};
use crate::ops::evidence::{Evidence, Holders};
use crate::seed::{Batch, SeedFragment, TypedSerial};
use crate::{Error, Result};

/// Fewer symbols would fit some seed of any large list by chance.
const LEAST_SYMBOLS: usize = 4;

#[derive(Default)]
pub struct Remains {
    seed: Option<SeedFragment>,
    numbers: Vec<u8>,
}

impl Remains {
    /// From `text` that is neither a serial nor a seed, and `numbers` that are given as such. `None` if
    /// `text` is more likely one of those mistyped.
    pub fn read(text: &str, numbers: Option<&str>) -> Result<Option<Self>> {
        let numbers = numbers.map(read_numbers).transpose()?.unwrap_or_default();
        if text.chars().all(is_blank) {
            return Ok((!numbers.is_empty()).then_some(Self { seed: None, numbers }));
        }
        if let Some(more) = read_numbers(text).ok().filter(|more| more.len() >= 3) {
            return Ok(Some(Self { seed: None, numbers: [more, numbers].concat() }));
        }
        let has_gaps = text.contains(['?', '*', '…']) || text.contains("..");
        let mut parts = text.split(['-', ' ', '/', '.']).filter(|part| !part.is_empty()).peekable();
        parts.next_if(|first| Batch::parse(first).is_some());
        let is_serial_like = parts.peek().is_some() && parts.all(|part| whole_number(part).is_some());
        let is_whole = |seed: &SeedFragment| !has_gaps && seed.known() >= SeedFragment::whole_length(text);
        let seed = SeedFragment::parse(text).filter(|seed| seed.known() >= LEAST_SYMBOLS && !is_whole(seed));
        Ok(seed.filter(|_| has_gaps || !is_serial_like).map(|seed| Self { seed: Some(seed), numbers }))
    }

    /// The tickets that were printed with all of this; or the sheets or puzzles, if there are no numbers.
    pub fn fitting(&self, evidence: &Evidence, holders: &Holders) -> Vec<TypedSerial> {
        let has_seed = |item: &&Item| {
            self.seed.as_ref().is_none_or(|part| item.seed.is_some_and(|seed| part.is_part_of(seed)))
        };
        let mut fitting = Vec::new();
        for item in evidence.printed().iter().map(|printed| printed.item).filter(has_seed) {
            let Some(serial) = item.serial else { continue };
            if self.numbers.is_empty() {
                fitting.push(serial.into());
                continue;
            }
            for (ticket, card) in (1..).zip(item.content.sheet().into_iter().flat_map(|sheet| sheet.cards()))
            {
                if self.numbers.iter().all(|number| card.cells().contains(number))
                    && !holders.is_spare(serial, ticket)
                {
                    fitting.push(serial.ticket(ticket));
                }
            }
        }
        fitting
    }
}

fn read_numbers(text: &str) -> Result<Vec<u8>> {
    let balls = CardShape::NINETY.balls;
    let number = |word: &str| {
        let number = whole_number(&String::from_iter(word.chars().map(western_digit)))
            .filter(|number| (1..=balls.into()).contains(number));
        number.map(|number| number as u8).ok_or_else(|| {
            Error::input(format!("{} is not a number from 1 to {balls}", quoted(word)))
                .with_hint("give the numbers that can be read in full, in any order")
        })
    };
    text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty()).map(number).collect()
}
