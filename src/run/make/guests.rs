//! The guests that a run is for.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::bingo::{GUESTS, Guest, NamesByTicket, Seating, holders_csv, read_guests};
use crate::english::some_of;
use crate::run::World;
use crate::run::files::{GUESTS_SUFFIX, Stem, TableFile, read_holders_at};
use crate::run::output::Delivery;
use crate::run::task::Task;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestsRequest {
    /// A name a line, or a table.
    pub file: TableFile,
    /// For each guest that the table gives no number for; one by default.
    pub tickets_each: Option<u32>,
}

impl GuestsRequest {
    pub(super) fn read(&self, task: &mut Task) -> Result<Vec<Guest>> {
        let (guests, passed_over) =
            self.file.read(task.world, &GUESTS, |table| read_guests(table, self.tickets_each))?;
        if !passed_over.is_empty() {
            task.note(format!(
                "no ticket goes to these lines of {}: {}",
                self.file.path.display(),
                some_of(&passed_over)
            ));
        }
        let mut seen = BTreeSet::new();
        let again = guests.iter().filter(|guest| !seen.insert(guest.name.to_lowercase()));
        let names = Vec::from_iter(BTreeSet::from_iter(again.map(|guest| guest.name.clone())));
        if !names.is_empty() {
            task.note(format!(
                "these names stand more than once, and get tickets each time: {}",
                some_of(&names)
            ));
        }
        Ok(guests)
    }
}

/// A run's `NAME.guests.csv`, and what has that name now.
pub struct GuestsTable<'a> {
    seating: Option<&'a Seating>,
    path: PathBuf,
    old: OldTable,
}

enum OldTable {
    Absent,
    /// A file of the organiser's own.
    Foreign,
    /// With its holders, if they can be read.
    Ours(Option<NamesByTicket>),
}

impl<'a> GuestsTable<'a> {
    pub fn new(world: &dyn World, stem: &Stem, seating: Option<&'a Seating>) -> Self {
        let path = stem.with(GUESTS_SUFFIX);
        let old = match read_holders_at(world, &path) {
            _ if !world.has(&path) => OldTable::Absent,
            Ok(None) => OldTable::Foreign,
            outcome => OldTable::Ours(outcome.ok().flatten()),
        };
        Self { seating, path, old }
    }

    /// Whether a file of the organiser's own has its name.
    pub fn is_in_the_way(&self) -> bool {
        matches!(self.old, OldTable::Foreign) && self.seating.is_some()
    }

    /// Whether the table that is there gives each ticket to the same guest as this run does, if there is one.
    pub fn has_same_guests(&self) -> bool {
        match &self.old {
            OldTable::Ours(holders) => {
                *holders == Some(self.seating.map(Seating::names_by_ticket).unwrap_or_default())
            }
            OldTable::Absent | OldTable::Foreign => !self.is_in_the_way(),
        }
    }

    /// Returns its path, if the run has one. The same run's stays, as the organiser may have added columns to it.
    pub fn write(
        self,
        task: &mut Task,
        is_same_run: bool,
        delivery: &mut Delivery,
    ) -> Result<Option<PathBuf>> {
        match (self.seating, self.old) {
            (Some(_), OldTable::Ours(_)) if is_same_run => {}
            (Some(seating), _) => {
                delivery.write_at(Some(&self.path), |out| Ok(out.write_all(&holders_csv(seating))?))?
            }
            (None, OldTable::Ours(_)) => {
                task.note(format!("{} is left from an earlier run", self.path.display()))
            }
            (None, OldTable::Absent | OldTable::Foreign) => {}
        }
        Ok(self.seating.map(|_| self.path))
    }
}
