//! The guests that a run is for.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::games::bingo::{Guest, GuestList, NamesByTicket, Seating, holders_csv, read_guests};
use crate::input::limits;
use crate::ops::files::{GUESTS_SUFFIX, Stem, read_holders_at, read_table};
use crate::ops::output::Delivery;
use crate::ops::warning::Task;
use crate::ops::{Warning, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestsRequest {
    /// A name a line, or a table.
    pub file: PathBuf,
    /// For each guest that the table gives no number for; one by default.
    pub tickets_each: Option<u32>,
}

impl GuestsRequest {
    pub(super) fn read(&self, task: &mut Task) -> Result<Vec<Guest>> {
        let read = |text: &str| read_guests(text, self.tickets_each.unwrap_or(1));
        let GuestList { guests, passed_over, unused_counts, repeated } =
            read_table(task.world, &self.file, limits::GUESTS_MB, read)?;
        if !passed_over.is_empty() {
            task.warn(Warning::NotGuests { file: self.file.clone(), lines: passed_over });
        }
        if !unused_counts.is_empty() && self.tickets_each.is_none() {
            task.warn(Warning::CountsNotUsed { file: self.file.clone(), columns: unused_counts });
        }
        if !repeated.is_empty() {
            task.warn(Warning::RepeatedGuests { names: repeated });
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
            (Some(seating), _) => delivery
                .write_at(Some(&self.path), |out| Ok(out.write_all(holders_csv(seating).as_bytes())?))?,
            (None, OldTable::Ours(_)) => task.warn(Warning::Leftover { path: self.path.clone(), others: 0 }),
            (None, OldTable::Absent | OldTable::Foreign) => {}
        }
        Ok(self.seating.map(|_| self.path))
    }
}
