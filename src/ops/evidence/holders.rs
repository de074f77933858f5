//! Who holds which ticket: the guest that it was made for, or else its buyer.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Evidence;
use crate::archive::{Entry, ListedRun};
use crate::english::{listed, quoted};
use crate::games::bingo::{Entrant, NamesByTicket, Sales, Seating, SoldTickets, is_same_name};
use crate::input::table::plain_words;
use crate::language::Language;
use crate::ops::World;
use crate::ops::files::{GUESTS_SUFFIX, Stem, files_in, folder_of, read_holders_at};
use crate::seed::{RunLabel, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Holders {
    /// Those of guests.
    names: NamesByTicket,
    /// Of these, a ticket without a name was never printed.
    runs: Vec<RunLabel>,
    pub sold: Rc<SoldTickets>,
}

impl Holders {
    pub fn gather(world: &dyn World, evidence: &Evidence) -> Result<Self> {
        let (mut holders, mut proofs) = (Self::default(), evidence.proofs.iter());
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
                accounts.into_iter().try_for_each(|names| holders.add(run, names))?;
            }
        }
        Ok(holders)
    }

    /// As far as a log tells: the `names` of those who were paid, and the `sales` as they were given.
    pub fn of_log(names: NamesByTicket, sales: Sales) -> Self {
        let mut sold = SoldTickets::default();
        sold.sales = sales;
        Self { names, runs: Vec::new(), sold: sold.into() }
    }

    pub fn with_sales(&self, sold: SoldTickets) -> Self {
        Self { sold: sold.into(), ..self.clone() }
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

    pub fn has_guests(&self) -> bool {
        !self.runs.is_empty()
    }

    pub fn describe_sales(&self, words: &Language) -> String {
        let sold = self.sold.sales.describe(words);
        if self.has_guests() { words.guests_only.with(&[("sold", &sold)]) } else { sold }
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty() || self.sold.sales.has_names()
    }

    pub fn name_on(&self, ticket: TypedSerial) -> Option<&str> {
        self.names.get(&ticket).map(String::as_str).or(self.sold.buyer_of(ticket))
    }

    /// The one name on the `entrants` that is `typed`, or failing that has all its words.
    pub fn find_name(&self, typed: &str, entrants: &[Entrant]) -> Result<&str> {
        let mut names =
            Vec::from_iter(BTreeSet::from_iter(entrants.iter().filter_map(|own| self.name_on(own.serial()))));
        let wanted = plain_words(typed);
        names.retain(|name| wanted.iter().all(|word| plain_words(name).contains(word)));
        if let Some(name) = names.iter().find(|name| is_same_name(name, typed)) {
            return Ok(name);
        }
        match names[..] {
            [] => Err(Error::input(format!("no ticket in play has the name {}", quoted(typed)))
                .with_hint("give the serial on the ticket, such as 17-3")),
            [first, ..] if names.iter().all(|name| is_same_name(name, first)) => Ok(first),
            _ => Err(Error::input(format!(
                "{} could be {}",
                quoted(typed),
                listed(names.iter().take(5).map(|name| quoted(name)), "or")
            ))
            .with_hint("give the whole name, or the serial")),
        }
    }

    /// Of those of `entrants` that have one.
    pub fn names_of<'a>(&self, entrants: impl IntoIterator<Item = &'a Entrant>) -> NamesByTicket {
        let named = |entrant: &Entrant| Some((entrant.serial(), self.name_on(entrant.serial())?.to_owned()));
        entrants.into_iter().filter_map(named).collect()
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
