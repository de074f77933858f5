//! One game as it is played: its lists, calls, sales and prizes.

mod holders;
mod lineup;
mod listed;
mod prizes;
mod sales;
mod which;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Entrant;
use crate::bingo::{CALLS, Calls, CallsForm, DECK_UNKNOWN, Deal, Deck};
use crate::diagnostic::Diagnostic;
use crate::input::table::Table;
use crate::run::evidence::{EvidenceRequest, Proof};
use crate::run::files::TableFile;
use crate::run::task::Task;
use crate::run::{DeckSource, World};
use crate::{Error, Result};

pub use holders::Holders;
pub use lineup::{Lineup, Need, schedule_of, stakes_of};
pub use listed::ListedTickets;
pub use prizes::{ProgrammeKeys, Stakes};
pub use sales::SalesRequest;

pub const NO_CLAIMS: &str =
    "to see a puzzle's solution, <use `gridpress show SERIAL --run FILE --solutions`|look up its seed>";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundRequest {
    pub evidence: EvidenceRequest,
    /// The words or pictures of the cards; by default those in the run record.
    pub deck: Option<DeckSource>,
    /// Needed only if the lists have several.
    pub game: Option<u32>,
    /// Of the programme. Needed only if several are played on one game.
    pub round: Option<u32>,
    /// A file; by default the programme in the run record.
    pub programme: Option<PathBuf>,
    /// A built-in set, or else a file. By default the set in the run record.
    pub prize_set: Option<PathBuf>,
    /// To judge this prize alone.
    pub prize: Option<String>,
    pub sales: SalesRequest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CallsRequest {
    pub source: CallsSource,
    /// To overrule how they would be read.
    pub form: Option<CallsForm>,
    /// Whether they really came in this order, though they look sorted.
    pub in_order: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum CallsSource {
    Typed(String),
    File(TableFile),
}

impl RoundRequest {
    /// The files that this names.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let deck = Vec::from_iter(self.deck.as_ref().map(|source| source.path().to_owned()));
        [
            &self.evidence.files(),
            self.prize_set.as_slice(),
            self.programme.as_slice(),
            &deck,
            &Vec::from_iter(self.sales.tables.iter().map(|table| table.path.clone())),
        ]
        .concat()
    }
}

impl CallsRequest {
    /// If the answer `needs_order`, calls that are sorted are refused.
    pub(super) fn read(
        &self,
        world: &dyn World,
        deal: Deal,
        deck: Option<Arc<Deck>>,
        needs_order: bool,
    ) -> Result<Calls> {
        // The words themselves may be numbers.
        if deal.balls().is_none() && deck.is_none() && self.form != Some(CallsForm::Numbers) {
            return Err(
                Error::input("the words or pictures of the cards are not known").advising(DECK_UNKNOWN)
            );
        }
        let read = |table: &Table| Calls::read(table, deal, deck.clone(), self.form);
        let mut calls = match &self.source {
            CallsSource::File(file) => {
                file.read(world, &CALLS, read).map_err(|error| error.about("called"))?
            }
            CallsSource::Typed(text) => Calls::typed(text, deal, deck, self.form)
                .map_err(|error| error.in_setting("--called|the calls"))?,
        };
        calls.is_sorted &= !self.in_order;
        if calls.is_sorted && needs_order {
            return Err(Error::input(
                "the calls are sorted, or were copied off a board, so they cannot say who was first",
            )
            .advising("give them in calling order; <add --in-order|say so under Rules and proof,> only if they really came so").about("called"));
        }
        Ok(calls)
    }

    pub(super) fn files(&self) -> Vec<PathBuf> {
        if let CallsSource::File(file) = &self.source { vec![file.path.clone()] } else { Vec::new() }
    }
}

/// What any result rests on.
#[derive(Debug)]
pub struct RoundFacts {
    pub game: u32,
    pub deal: Deal,
    pub proofs: Vec<Proof>,
    pub calls: Calls,
    pub holders: Holders,
    pub stakes: Stakes,
    /// Only for a claim that is judged again from a log: what became of the prizes, and of the claim.
    pub on_the_night: Vec<String>,
    pub tickets_in_play: usize,
    /// Whether nothing is wrong with the lists.
    pub is_sound: bool,
    /// What is wrong with the lists, and any doubt about them. A report must show these.
    pub doubts: Vec<Diagnostic>,
}

impl RoundFacts {
    /// Whether every run was proved against its record or a fingerprint, with nothing against it.
    pub fn is_proved(&self) -> bool {
        self.is_sound && !self.proofs.is_empty() && self.proofs.iter().all(Proof::is_proved)
    }
}

pub struct Round {
    pub facts: RoundFacts,
    pub tickets: Rc<ListedTickets>,
    /// The sold tickets of this game, as they were printed.
    pub entrants: Rc<Vec<Entrant>>,
}

impl Round {
    pub fn load(
        task: &mut Task,
        request: &RoundRequest,
        called: &CallsRequest,
        need: Need,
        strict: bool,
    ) -> Result<Self> {
        let Lineup { tickets, entrants, which, holders, stakes, doubts } = Lineup::load(task, request, need)?;
        let calls = called.read(
            task.world,
            tickets.deal,
            tickets.deck.clone(),
            strict || need == Need::EveryTicket,
        )?;
        which.check_heading(request, &calls)?;
        let mut round = Self::new(tickets.into(), entrants.into(), which.game, holders, stakes, calls);
        round.facts.doubts = doubts;

        Ok(round)
    }

    pub fn new(
        tickets: Rc<ListedTickets>,
        entrants: Rc<Vec<Entrant>>,
        game: u32,
        holders: Holders,
        stakes: Stakes,
        calls: Calls,
    ) -> Self {
        let facts = RoundFacts {
            game,
            deal: tickets.deal,
            proofs: tickets.evidence.proofs.clone(),
            calls,
            holders,
            stakes,
            on_the_night: Vec::new(),
            tickets_in_play: entrants.len(),
            is_sound: tickets.evidence.is_sound(),
            doubts: tickets.doubts.clone(),
        };
        Self { facts, tickets, entrants }
    }
}
