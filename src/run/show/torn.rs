//! Finds a torn ticket from what is left of it.

use crate::bingo::{Calls, CallsForm};
use crate::english::quoted;
use crate::input::{is_blank, limits, western_digit, whole_number};
use crate::print::Item;
use crate::run::DeckSource;
use crate::run::deck::DeckFiles;
use crate::run::evidence::{Evidence, GuestTickets};
use crate::run::task::Task;
use crate::seed::{Batch, SeedFragment, TypedSerial};
use crate::{Error, Result};

/// Fewer symbols would fit some seed of any large list by chance.
const LEAST_SYMBOLS: usize = 4;

pub struct Remains {
    seed: Option<SeedFragment>,
    /// The numbers or words that can be read, as they were typed.
    cells: String,
}

impl Remains {
    /// From `text` that is neither a serial nor a seed, and `cells` that are given as such. `None` if
    /// `text` is more likely one of those mistyped.
    pub fn read(text: &str, cells: Option<&str>) -> Option<Self> {
        let cells = cells.unwrap_or_default().to_owned();
        if text.chars().all(is_blank) {
            return (parts(&cells).count() > 0).then_some(Self { seed: None, cells });
        }
        if read_numbers(text, limits::DECK_ITEMS as u8).is_ok_and(|more| more.len() >= 3) {
            return Some(Self { seed: None, cells: format!("{text} {cells}") });
        }
        let has_gaps = text.contains(['?', '*', '…']) || text.contains("..");
        let mut groups = text.split(['-', ' ', '/', '.']).filter(|part| !part.is_empty()).peekable();
        groups.next_if(|first| Batch::parse(first).is_some());
        let is_serial_like = groups.peek().is_some() && groups.all(|part| whole_number(part).is_some());
        let is_whole = |seed: &SeedFragment| !has_gaps && seed.known() >= SeedFragment::whole_length(text);
        let seed = SeedFragment::parse(text).filter(|seed| seed.known() >= LEAST_SYMBOLS && !is_whole(seed));
        seed.filter(|_| has_gaps || !is_serial_like).map(|seed| Self { seed: Some(seed), cells })
    }

    /// Those that its cells stand for on the cards of `evidence`.
    pub fn numbers(
        &self,
        task: &mut Task,
        evidence: &Evidence,
        given: Option<&DeckSource>,
    ) -> Result<Vec<u8>> {
        let deals = evidence.entries().filter_map(|entry| entry.listed.content.deal());
        let deal = deals.max_by_key(|deal| deal.shape().balls).unwrap_or_default();
        if deal.balls().is_some() || parts(&self.cells).count() == 0 {
            return read_numbers(&self.cells, deal.shape().balls);
        }
        let deck = DeckFiles::of_cards(task, deal, given, evidence.every_printing())?.map(|files| files.deck);
        // What is read off a card is its words, even where those are numbers.
        let form = if deck
            .as_ref()
            .is_some_and(|deck| deck.items.iter().any(|item| whole_number(&item.name).is_some()))
        {
            CallsForm::Words
        } else {
            CallsForm::List
        };
        Ok(Calls::typed(&self.cells, deal, deck, Some(form))?.numbers().into())
    }

    /// The tickets that were printed with all of this; or the sheets or puzzles, if there are no numbers.
    pub fn fitting(&self, numbers: &[u8], evidence: &Evidence, guests: &GuestTickets) -> Vec<TypedSerial> {
        let has_seed = |item: &&Item| {
            self.seed.as_ref().is_none_or(|part| item.seed.is_some_and(|seed| part.is_part_of(seed)))
        };
        let mut fitting = Vec::new();
        for item in evidence.printed().iter().map(|printed| printed.item).filter(has_seed) {
            let Some(serial) = item.serial else { continue };
            if numbers.is_empty() {
                fitting.push(serial.into());
                continue;
            }
            for (ticket, card) in (1..).zip(item.content.sheet().into_iter().flat_map(|sheet| sheet.cards()))
            {
                let ticket = card.shape().serial(serial, ticket);
                if numbers.iter().all(|number| card.cells().contains(number)) && !guests.is_spare(ticket) {
                    fitting.push(ticket);
                }
            }
        }
        fitting
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn read_numbers(text: &str, balls: u8) -> Result<Vec<u8>> {
    let number = |word: &str| {
        let number = whole_number(&String::from_iter(word.chars().map(western_digit)))
            .filter(|number| (1..=balls.into()).contains(number));
        number.map(|number| number as u8).ok_or_else(|| {
            Error::input(format!("{} is not a number from 1 to {balls}", quoted(word)))
                .with_hint("give the numbers that can be read in full, in any order")
        })
    };
    parts(text).map(number).collect()
}
