//! A raffle among the books that were sold. It is sealed, mixed and drawn as a round's balls are.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use super::played::allows_words;
use super::{Answer, History, Night, check_reward};
use crate::bingo::{SealedDraw, Sha, is_money};
use crate::english::joined;
use crate::input::{limits, tidy};
use crate::language::Language;
use crate::play::log::{Drawn, Step};
use crate::play::round::ListedTickets;
use crate::play::sales::Goods;
use crate::run::World;
use crate::seed::Serial;
use crate::{Error, Result};

pub struct Raffle {
    /// Books or sheets, pinned.
    pub among: Goods,
    pub draw: SealedDraw,
    pub words: Option<String>,
    pub winners: Vec<RaffleWinner>,
    /// Whether more can be drawn, as they can until a round starts or the sales change.
    pub is_open: bool,
    /// Fixed once the first is drawn.
    order: OnceCell<Vec<Serial>>,
}

pub struct RaffleWinner {
    pub drawn: Drawn,
    /// With the host's note, if its prize was taken back.
    pub unclaimed: Option<String>,
}

/// `docs/commands.md` explains the keys.
#[derive(Debug, Serialize)]
pub struct RaffleDraw {
    pub book: Option<u32>,
    pub sheet: Option<u32>,
    pub batch: String,
    pub prize: Option<String>,
    pub name: Option<String>,
    pub seller: Option<String>,
    pub words: Option<String>,
    pub seal: Sha,
    pub secret: Sha,
    pub stakes: Sha,
    pub head: Sha,
    /// "Book 17".
    #[serde(skip)]
    pub label: String,
}

impl Raffle {
    pub fn new(among: Goods, draw: SealedDraw) -> Self {
        Self { among, draw, words: None, winners: Vec::new(), is_open: true, order: OnceCell::new() }
    }

    /// Refuses goods that a raffle cannot be drawn `among`.
    pub fn check(among: &Goods) -> Result<()> {
        match entries(among).take(limits::RAFFLE_ENTRIES + 1).count() {
            1..=limits::RAFFLE_ENTRIES => Ok(()),
            _ => Err(Error::limit("a raffle is among 1 to 1,000,000 books or sheets")
                .with_hint("name those that were sold")),
        }
    }

    pub fn size(&self) -> usize {
        entries(&self.among).count()
    }

    /// `None` until the first is drawn.
    pub fn secret(&self) -> Option<Sha> {
        self.winners.first().map(|_| self.draw.secret.revealed())
    }

    /// Whether the host could have known the winners before the seal was shown.
    pub fn is_unproved(&self) -> bool {
        self.words.is_none() && !self.winners.is_empty()
    }

    /// "Book 17", with its batch if the raffle has several; or a sheet's serial.
    pub fn label(&self, Drawn { batch, number, .. }: &Drawn, words: &Language) -> String {
        match self.among {
            Goods::Books(_) if entries(&self.among).all(|own| own.batch.to_string() == *batch) => {
                words.book.of(number)
            }
            Goods::Books(_) => words.book.of(format!("{batch}-{number}")),
            _ => format!("{batch}-{number:04}"),
        }
    }

    fn next(&self) -> Result<Serial> {
        let words = self.words.as_deref().unwrap_or_default();
        let order = self.order.get_or_init(|| self.draw.raffle_order(words, entries(&self.among).collect()));
        order.get(self.winners.len()).copied().ok_or_else(all_are_drawn)
    }

    pub fn allows(&self, step: &Step) -> Result<()> {
        match step {
            Step::Mix { .. } if !self.winners.is_empty() => {
                Err(Error::input("the raffle is being drawn, so it is too late for words")
                    .advising("<type `start raffle` for a new seal|seal a new raffle>"))
            }
            Step::Mix { words } => allows_words(self.words.as_deref(), words),
            Step::Drawn(Drawn { batch, number, .. }) => match self.next()? {
                next if (&next.batch.to_string(), next.number) == (batch, *number) => Ok(()),
                _ => Err(Error::input("that is not the winner that the raffle's draw gives")),
            },
            Step::Unclaimed { .. } if self.winners.last().is_none_or(|last| last.unclaimed.is_some()) => {
                Err(Error::input("the raffle has no winner to take back").with_hint("draw one first"))
            }
            Step::Unclaimed { .. } | Step::Note { .. } => Ok(()),
            // Or the host could look at the winner, and seal another raffle.
            _ if self.words.is_some() && self.winners.is_empty() => {
                Err(Error::input("the raffle has the room's words, so it must be drawn")
                    .advising("<type `raffle PRIZE`|draw it> first"))
            }
            _ => Ok(()),
        }
    }

    /// `step` is one that this allows.
    pub fn record(&mut self, step: &Step) {
        match step {
            Step::Mix { words } => (self.words, self.order) = (Some(words.clone()), OnceCell::new()),
            Step::Drawn(drawn) => self.winners.push(RaffleWinner { drawn: drawn.clone(), unclaimed: None }),
            Step::Unclaimed { note } => self
                .winners
                .last_mut()
                .into_iter()
                .for_each(|last| last.unclaimed = Some(note.clone().unwrap_or_default())),
            Step::Note { .. } => {}
            _ => self.is_open = false,
        }
    }
}

impl RaffleWinner {
    /// Its prize, if that is money and was paid.
    pub fn money(&self) -> Option<&str> {
        self.drawn.prize.as_deref().filter(|prize| self.unclaimed.is_none() && is_money(prize))
    }
}

fn entries(among: &Goods) -> impl Iterator<Item = Serial> {
    let units = if let Goods::Books(units) | Goods::Sheets(units) = among { Some(units) } else { None };
    units.into_iter().flat_map(|units| units.serials())
}

fn all_are_drawn() -> Error {
    Error::input("nothing that was sold is left to draw")
        .with_hint("each book or sheet comes out of the raffle once")
}

impl History {
    pub fn open_raffle(&self) -> Option<&Raffle> {
        self.raffles.last().filter(|raffle| raffle.is_open)
    }

    /// Each book or sheet that has a ticket in play, and has not come out of a raffle yet.
    pub fn raffle_entries(&self, tickets: &ListedTickets) -> Result<Goods> {
        let (catalogue, sold) = (tickets.catalogue(), tickets.holders(self.sales_now())?.sold);
        let winners = self.raffles.iter().flat_map(|raffle| &raffle.winners);
        let drawn = HashSet::<_>::from_iter(winners.map(|own| (own.drawn.batch.clone(), own.drawn.number)));
        let mut units = catalogue.units();
        units.retain(|(unit, own)| {
            own.iter().any(|&(sheet, ticket)| sold.has(sheet, ticket))
                && !drawn.contains(&(unit.batch.to_string(), unit.number))
        });
        if units.is_empty() {
            Err(all_are_drawn())
        } else {
            Ok(catalogue.goods_of(units.into_iter().map(|(unit, _)| unit)))
        }
    }
}

impl Night {
    /// The open raffle: whether it has the room's words, and whether any has been drawn.
    pub fn raffle_state(&self) -> Option<(bool, bool)> {
        self.history().open_raffle().map(|raffle| (raffle.words.is_some(), !raffle.winners.is_empty()))
    }

    pub(super) fn seal_raffle(&mut self, world: &dyn World) -> Result<Answer> {
        self.history().needs_a_break("the raffle must wait")?;
        self.seal(world, Step::Raffle { among: self.history().raffle_entries(self.evening.tickets()?)? })?;
        let raffle = self.raffle()?;
        Ok(Answer::Seal {
            seal: raffle.draw.seal(),
            entries: raffle.size(),
            is_of_books: matches!(raffle.among, Goods::Books(_)),
        })
    }

    /// With no raffle open, one is sealed first. The room then has no say in it.
    pub(super) fn draw_raffle(&mut self, world: &dyn World, prize: Option<String>) -> Result<Answer> {
        let prize = prize.map(|prize| tidy(&prize)).filter(|prize| !prize.is_empty());
        check_reward(prize.as_deref())?;
        if self.history().open_raffle().is_none() {
            self.seal_raffle(world)?;
        }
        let (unit, tickets) = (self.raffle()?.next()?, self.evening.tickets()?);
        let (holders, units) = (tickets.holders(self.history().sales_now())?, tickets.catalogue().units());
        let in_play = units
            .iter()
            .filter(|own| own.0 == unit)
            .flat_map(|own| &own.1)
            .filter(|own| holders.sold.has(own.0, own.1));
        let serials = Vec::from_iter(in_play.map(|&(sheet, ticket)| tickets.serial_of(sheet, ticket)));
        let all = |people: BTreeSet<&str>| Some(joined(people, ", ")).filter(|people| !people.is_empty());
        let name = all(serials.iter().filter_map(|&own| holders.name_on(own)).collect());
        let seller = all(serials.iter().filter_map(|&own| holders.sold.seller_of(own)).collect());

        let drawn = Drawn { batch: unit.batch.to_string(), number: unit.number, prize, name, seller };
        self.take(world, Step::Drawn(drawn.clone()))?;
        self.told(drawn).map(Answer::Raffle)
    }

    pub(super) fn take_back_raffle(&mut self, world: &dyn World, note: Option<String>) -> Result<Answer> {
        self.take(world, Step::Unclaimed { note })?;
        let last = self.raffle()?.winners.last().ok_or_else(all_are_drawn)?;
        self.told(last.drawn.clone()).map(Answer::Unclaimed)
    }

    fn raffle(&self) -> Result<&Raffle> {
        self.history().open_raffle().ok_or_else(|| Error::input("no raffle is open"))
    }

    fn told(&self, drawn: Drawn) -> Result<RaffleDraw> {
        let raffle = self.raffle()?;
        let (label, is_a_book) =
            (raffle.label(&drawn, Language::english()), matches!(raffle.among, Goods::Books(_)));
        let Drawn { batch, number, prize, name, seller } = drawn;
        Ok(RaffleDraw {
            book: is_a_book.then_some(number),
            sheet: (!is_a_book).then_some(number),
            batch,
            prize,
            name,
            seller,
            words: raffle.words.clone(),
            seal: raffle.draw.seal(),
            secret: raffle.draw.secret.revealed(),
            stakes: raffle.draw.stakes,
            head: self.head(),
            label,
        })
    }
}
