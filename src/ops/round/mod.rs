//! One game as it is played: its lists, calls, sales and prizes.

mod prizes;
mod reminders;
mod which;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Warning;
use super::evidence::{Evidence, Holders, Printed, Proof};
use super::files::read_table;
use super::warning::Task;
use crate::archive::{Entry, Items};
use crate::error::{Cause, Setting};
use crate::games::bingo::{Calls, CallsForm, CardShape, Deal, Entrant, Sales};
use crate::input::limits;
use crate::language::Language;
use crate::seed::{Fingerprint, Placing, Serial};
use crate::{Error, Result};
pub use prizes::{Billed, Stakes};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundRequest {
    /// The seed lists of the run and its top-ups.
    pub lists: Vec<PathBuf>,
    /// From the foot of printed pages.
    #[serde(default)]
    pub fingerprints: Vec<Fingerprint>,
    pub calls: CallsSource,
    /// To overrule how the calls would be read.
    pub calls_form: Option<CallsForm>,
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
    pub sales: Sales,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CallsSource {
    Typed(String),
    File(PathBuf),
}

impl RoundRequest {
    /// The files that this names.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let mut files = [&self.lists, self.prize_set.as_slice(), self.programme.as_slice()].concat();
        if let CallsSource::File(path) = &self.calls {
            files.push(path.clone());
        }
        files
    }
}

/// What any result rests on.
#[derive(Debug, Serialize)]
pub struct RoundFacts {
    pub game: u32,
    pub proofs: Vec<Proof>,
    pub calls: Calls,
    pub sales: Sales,
    pub holders: Holders,
    pub stakes: Stakes,
    pub tickets_in_play: usize,
    /// Whether nothing is wrong with the lists.
    pub is_sound: bool,
    /// What is wrong with the lists, and any doubt about them or the calls. A report must show these.
    pub doubts: Vec<Warning>,
}

impl RoundFacts {
    pub fn describe_sales(&self, words: &Language) -> String {
        let sold = self.sales.describe(words);
        if self.holders.has_guests() { words.guests_only.with(&[("sold", &sold)]) } else { sold }
    }

    /// Whether every run was proved against its record or a fingerprint, with nothing against it.
    pub fn is_proved(&self) -> bool {
        self.is_sound && self.proofs.iter().all(Proof::is_proved)
    }
}

pub struct Round {
    pub facts: RoundFacts,
    pub shape: CardShape,
    pub evidence: Evidence,
    /// Where each sheet is, by the lists and by sound records.
    pub placings: Vec<(Serial, Placing)>,
    /// The sold tickets of this game, as they were printed.
    pub entrants: Vec<Entrant>,
}

impl Round {
    pub fn load(task: &mut Task, request: &RoundRequest) -> Result<Self> {
        let shape = CardShape::NINETY;
        let calls = match &request.calls {
            CallsSource::File(path) => read_table(task.world, path, limits::SETTINGS_MB, |text| {
                Calls::read(text, shape, request.calls_form)
            })?,
            CallsSource::Typed(text) => Calls::read(text, shape, request.calls_form)
                .map_err(|error| error.in_setting(Setting::Calls))?,
        };
        let evidence = Evidence::gather(task, &request.lists, &request.fingerprints, Items::Keep)?;
        refuse_other_games(&evidence)?;
        let printed = evidence.printed();
        let placings = placings(&evidence, &printed);
        let mut doubts = evidence.doubts();
        let which = which::choose(task.world, request, &evidence.records(), &placings, &mut doubts)?;
        which.check_heading(request, &calls)?;
        let (game, holders) =
            (which.game, Holders::gather(task.world, &request.lists, &evidence, &mut doubts)?);
        let sales = request.sales.clone();
        sales.check(&placings)?;

        let mut entrants = Vec::with_capacity(usize::from(shape.cards_a_sheet) * printed.len());
        for sheet in printed.iter().filter(|sheet| sheet.item.placing.game == game) {
            let is_true = |entrant: &Entrant| {
                sheet.is_from_record || evidence.against(entrant.sheet, Some(entrant.number)).is_none()
            };
            let is_sold = |entrant: &Entrant| {
                sales.is_sold(entrant.sheet, entrant.placing, entrant.number)
                    && !holders.is_spare(entrant.sheet, entrant.number)
            };
            entrants.extend(Entrant::all_of(sheet.item).into_iter().filter(is_sold).filter(is_true));
        }

        let stakes =
            prizes::choose(task.world, request, Deal::default(), &which, &evidence.records(), &mut doubts)?;
        if sales.is_open_ended() {
            doubts.extend(reminders::forgotten_top_ups(task, &request.lists, &evidence));
        }
        doubts.extend(reminders::spare_tickets(&evidence, &entrants));
        if let Some(as_table) = &calls.reading().as_table {
            doubts.push(Warning::CallsMayBeCounted { as_table: as_table.clone() });
        }
        if calls.look_sorted() {
            doubts.push(Warning::SortedCalls);
        }
        let facts = RoundFacts {
            game,
            proofs: evidence.proofs.clone(),
            calls,
            sales,
            holders,
            stakes,
            tickets_in_play: entrants.len(),
            is_sound: evidence.is_sound(),
            doubts,
        };
        Ok(Self { facts, shape, evidence, placings, entrants })
    }
}

fn refuse_other_games(evidence: &Evidence) -> Result<()> {
    for list in &evidence.lists {
        if let Some(game) = list.list.entries().map(Entry::game).find(|game| game.card_shape().is_none()) {
            let message = format!("{} is a list of {}, which has no claims", list.name, game.name());
            return Err(Error::input(message).because(Cause::NoClaims));
        }
    }
    Ok(())
}

/// A list that was edited to have one game must not settle which game is being played.
fn placings(evidence: &Evidence, printed: &[Printed]) -> Vec<(Serial, Placing)> {
    let entries = evidence.lists.iter().flat_map(|list| list.list.main_entries());
    let mut placings: Vec<_> = entries.map(|entry| (entry.serial, entry.listed.placing)).collect();
    if !evidence.is_sound() {
        placings.extend(printed.iter().filter_map(|sheet| Some((sheet.item.serial?, sheet.item.placing))));
    }
    placings
}
