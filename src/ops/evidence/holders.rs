//! Who holds which ticket, in the runs that were made for guests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{AuditedList, Evidence};
use crate::english::quoted;
use crate::ops::files::{GUESTS_SUFFIX, Stem, files_in, folder_of, read_holders_at};
use crate::ops::{Warning, World};
use crate::seed::{RunLabel, Serial, TypedSerial};
use crate::{Error, Result};

type NamesByTicket = BTreeMap<TypedSerial, String>;

#[derive(Debug, Default, Serialize)]
pub struct Holders {
    pub names: NamesByTicket,
    /// Of these, a ticket without a name was never printed.
    runs: Vec<RunLabel>,
}

impl Holders {
    /// `paths` are those of the lists of `evidence`.
    pub fn gather(
        world: &dyn World,
        paths: &[PathBuf],
        evidence: &Evidence,
        doubts: &mut Vec<Warning>,
    ) -> Result<Self> {
        let mut holders = Self::default();
        for (path, audited) in paths.iter().zip(&evidence.lists) {
            let mut tables = Tables::beside(world, path);
            for label in audited.list.runs.iter().map(|run| &run.label) {
                for names in accounts(label, audited, &mut tables, doubts)? {
                    holders.add(label, names)?;
                }
            }
        }
        Ok(holders)
    }

    /// A prize must not go to whichever name was read first.
    fn add(&mut self, run: &RunLabel, names: NamesByTicket) -> Result<()> {
        self.runs.extend((!names.is_empty()).then(|| run.clone()));
        for (ticket, name) in names {
            if let Some(other) = self.names.insert(ticket, name.clone()).filter(|other| *other != name) {
                return Err(Error::input(format!("{ticket} was made for both {} and {}", quoted(&other), quoted(&name)))
                    .with_hint("keep only the files of the tickets that were handed out in this folder, and give only their lists"));
            }
        }
        Ok(())
    }

    pub fn has_guests(&self) -> bool {
        !self.runs.is_empty()
    }

    pub fn name_on(&self, ticket: TypedSerial) -> Option<&str> {
        self.names.get(&ticket).map(String::as_str)
    }

    /// Whether the ticket only filled a sheet of a run for guests.
    pub fn is_spare(&self, sheet: Serial, ticket: u8) -> bool {
        self.runs.iter().any(|run| run.contains(sheet)) && !self.names.contains_key(&sheet.ticket(ticket))
    }
}

/// What is said of the guests of a run: by its records, or without one by the tables beside its list.
fn accounts(
    run: &RunLabel,
    list: &AuditedList,
    tables: &mut Tables,
    doubts: &mut Vec<Warning>,
) -> Result<Vec<NamesByTicket>> {
    let mut accounts = Vec::new();
    for stored in list.records.iter().filter(|stored| stored.record.run.label() == *run) {
        let held = stored.record.seating.iter().flat_map(|seating| seating.holders());
        let names = NamesByTicket::from_iter(held.map(|(ticket, name)| (ticket, name.to_owned())));
        if !names.is_empty()
            && tables.own_of(run).iter().any(|(ticket, name)| names.get(ticket) != Some(name))
        {
            doubts.push(Warning::GuestsDiffer { table: tables.path.clone(), record: stored.path.clone() });
        }
        accounts.push(names);
    }
    if accounts.is_empty() { tables.of(run) } else { Ok(accounts) }
}

/// The tables of guests in the folder of a list.
struct Tables<'a> {
    world: &'a dyn World,
    /// Of the one that has the list's name.
    path: PathBuf,
    own: Result<Option<NamesByTicket>>,
    /// Read only if they are needed, as they are for lists that were renamed or pasted together.
    others: Option<Vec<NamesByTicket>>,
}

impl<'a> Tables<'a> {
    fn beside(world: &'a dyn World, list: &Path) -> Self {
        let path = Stem::of_any(list).with(GUESTS_SUFFIX);
        Self { world, own: read_holders_at(world, &path), path, others: None }
    }

    fn own_of(&self, run: &RunLabel) -> NamesByTicket {
        self.own.iter().flatten().flat_map(|table| part_of(table, run)).collect()
    }

    fn of(&mut self, run: &RunLabel) -> Result<Vec<NamesByTicket>> {
        if self.own.is_err() {
            std::mem::replace(&mut self.own, Ok(None))?;
        }
        let own = self.own_of(run);
        if !own.is_empty() {
            return Ok(vec![own]);
        }
        let others = self.others.get_or_insert_with(|| {
            let paths = files_in(self.world, folder_of(&self.path), GUESTS_SUFFIX);
            paths.iter().filter_map(|path| read_holders_at(self.world, path).ok()?).collect()
        });
        Ok(others.iter().map(|table| part_of(table, run)).collect())
    }
}

fn part_of(table: &NamesByTicket, run: &RunLabel) -> NamesByTicket {
    let is_of_run = |ticket: &TypedSerial| {
        ticket.batch.is_some_and(|batch| run.contains(Serial { batch, number: ticket.number }))
    };
    table
        .iter()
        .filter(|(ticket, _)| is_of_run(ticket))
        .map(|(ticket, name)| (*ticket, name.clone()))
        .collect()
}
