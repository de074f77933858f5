//! The guest that each ticket was made for.

use std::path::{Path, PathBuf};

use super::Evidence;
use crate::bingo::{NamesByTicket, Seating};
use crate::english::quoted;
use crate::run::World;
use crate::run::archive::{Entry, ListedRun};
use crate::run::files::{GUESTS_SUFFIX, Stem, files_in, folder_of, read_holders_at};
use crate::seed::{RunLabel, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct GuestTickets {
    pub names: NamesByTicket,
    /// Of these, a ticket without a name was never printed.
    pub runs: Vec<RunLabel>,
}

impl GuestTickets {
    pub fn gather(world: &dyn World, evidence: &Evidence) -> Result<Self> {
        let (mut guests, mut proofs) = (Self::default(), evidence.proofs.iter());
        for list in &evidence.lists {
            let mut tables = Tables::beside(world, &list.source.path);
            for ((run, audit), proof) in list.list.runs.iter().zip(&list.audit.runs).zip(&mut proofs) {
                let accounts = match list.printing_of(audit) {
                    _ if proof.contradiction.is_some() => Vec::new(),
                    Some(stored) => {
                        Vec::from_iter(stored.printing.terms.seating.as_ref().map(Seating::names_by_ticket))
                    }
                    // Nothing could show that a table has the guests that these terms had.
                    None if run.terms.is_some() => Vec::new(),
                    None => tables.of(&run.label)?,
                };
                accounts.into_iter().try_for_each(|names| guests.add(run, names))?;
            }
        }
        Ok(guests)
    }

    /// A prize must not go to whichever name was read first.
    fn add(&mut self, run: &ListedRun, names: NamesByTicket) -> Result<()> {
        self.runs.extend((!names.is_empty()).then(|| run.label.clone()));
        for (ticket, name) in names {
            let mut rows = run.entries.iter().flat_map(Entry::rows);
            if !rows.any(|(_, row)| row.ticket().is_some() == ticket.ticket.is_some()) {
                return Err(Error::input(format!(
                    "the table of guests has {ticket}, which is not a ticket's serial"
                ))
                .with_hint("put back the file that was written with the tickets, or their run record"));
            }
            if let Some(other) = self.names.insert(ticket, name.clone()).filter(|other| *other != name) {
                return Err(Error::input(format!("{ticket} was made for both {} and {}", quoted(&other), quoted(&name)))
                    .with_hint("keep only the files of the tickets that were handed out in this folder, and give only their lists"));
            }
        }
        Ok(())
    }

    /// Whether the ticket only filled a sheet of a run for guests.
    pub fn is_spare(&self, ticket: TypedSerial) -> bool {
        self.runs.iter().any(|run| run.has_ticket(ticket)) && !self.names.contains_key(&ticket)
    }
}

/// The tables of guests in the folder of a list. They are all there is to go by for a list by 1.0.0 that has lost its record.
struct Tables<'a> {
    world: &'a dyn World,
    /// Of the one that has the list's name.
    path: PathBuf,
    /// Read when it is first needed.
    own: Option<NamesByTicket>,
    /// Read only if they are needed, as they are for lists that were renamed or pasted together.
    others: Option<Vec<NamesByTicket>>,
}

impl<'a> Tables<'a> {
    fn beside(world: &'a dyn World, list: &Path) -> Self {
        Self { world, path: Stem::of_any(list).with(GUESTS_SUFFIX), own: None, others: None }
    }

    fn of(&mut self, run: &RunLabel) -> Result<Vec<NamesByTicket>> {
        let own = match &self.own {
            Some(table) => table,
            None => self.own.insert(read_holders_at(self.world, &self.path)?.unwrap_or_default()),
        };
        let own = part_of(own, run);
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
    table
        .iter()
        .filter(|(ticket, _)| run.has_ticket(**ticket))
        .map(|(ticket, name)| (*ticket, name.clone()))
        .collect()
}
