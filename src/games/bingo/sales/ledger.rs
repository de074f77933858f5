//! Sales are a ledger, read from the top: a return takes back whatever was sold above it.

use std::collections::{HashMap, HashSet};

use super::catalogue::TicketId;
use super::{Catalogue, Sale, SerialRanges};
use crate::{Error, Result};

/// The sales that stand, and the tickets that were ever returned.
pub fn settle(ledger: &[Sale], catalogue: &Catalogue) -> Result<(Vec<Sale>, HashSet<TicketId>)> {
    let (mut standing, mut returned, mut named) = (Vec::new(), HashSet::new(), 0);
    if !ledger.iter().any(|sale| sale.is_return) {
        return Ok((ledger.into(), returned));
    }
    for sale in ledger.iter().rev() {
        let mut tickets = catalogue.tickets_in_sale(sale, &mut named)?;
        let count = tickets.len();
        tickets.retain(|ticket| !returned.contains(ticket));
        match tickets.len() {
            _ if sale.is_return => returned.extend(tickets),
            0 => {}
            left if left == count => standing.push(sale.clone()),
            _ => standing.push(Sale { goods: catalogue.rest_of(&sale.goods, tickets), ..sale.clone() }),
        }
    }
    standing.reverse();
    Ok((standing, returned))
}

/// What a table adds to the ledger of a log, which may have taken it in before.
pub struct Additions {
    pub rows: Vec<Sale>,
    /// Those that an earlier table sold, and this one does not name.
    pub unmentioned: Option<SerialRanges>,
}

/// For each ticket, the last row that names it.
type LastWords<'a> = HashMap<TicketId, &'a Sale>;

impl Additions {
    /// Both ledgers are pinned. A row that is `logged` is not applied again, unless it must follow a new one above it.
    pub fn new(logged: &[Sale], given: &[Sale], catalogue: &Catalogue) -> Result<Self> {
        let (mut held, mut by_log, mut named) = (HashMap::<String, usize>::new(), LastWords::new(), 0);
        for row in logged {
            *held.entry(row.key()).or_default() += 1;
            by_log
                .extend(catalogue.tickets_in_sale(row, &mut named)?.into_iter().map(|ticket| (ticket, row)));
        }
        let (mut rows, mut applied, mut meant, mut named) =
            (Vec::new(), LastWords::new(), LastWords::new(), 0);
        for row in given {
            let tickets = catalogue.tickets_in_sale(row, &mut named)?;
            let is_held =
                held.get_mut(&row.key()).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
            let is_undone =
                |ticket| applied.get(ticket).is_some_and(|new: &&Sale| new.is_return != row.is_return);
            if !is_held || tickets.iter().any(is_undone) {
                rows.push(row.clone());
                applied.extend(tickets.iter().map(|&ticket| (ticket, row)));
            }
            // What the host has typed since overrules an old row.
            let typed = |ticket| by_log.get(&ticket).copied().filter(|last| is_held && last.is_typed);
            meant.extend(tickets.into_iter().map(|ticket| (ticket, typed(ticket).unwrap_or(row))));
        }

        let ranges = |tickets: Vec<TicketId>| (!tickets.is_empty()).then(|| catalogue.ranges_of(tickets));
        let is_disputed = |(ticket, row): &(&TicketId, &&Sale)| {
            applied.get(ticket).or(by_log.get(ticket)).is_some_and(|last| last.is_return != row.is_return)
        };
        if let Some(tickets) = ranges(meant.iter().filter(is_disputed).map(|(&ticket, _)| ticket).collect()) {
            return Err(Error::input(format!(
                "the sales and the log disagree on whether {tickets} is returned"
            ))
            .with_hint("leave the old rows as they were, and add one at the foot that sells or returns it"));
        }
        let is_unmentioned = |(ticket, row): &(&TicketId, &&Sale)| {
            !(row.is_return
                || row.is_typed
                || row.is_assumed
                || meant.is_empty()
                || meant.contains_key(ticket))
        };
        Ok(Self {
            rows,
            unmentioned: ranges(by_log.iter().filter(is_unmentioned).map(|(&ticket, _)| ticket).collect()),
        })
    }
}

impl Sale {
    /// Rows that have the same are one row. It does not matter who returns a book.
    fn key(&self) -> String {
        let row = if self.is_return { self.bare() } else { Self { is_typed: false, ..self.clone() } };
        serde_json::to_string(&row).unwrap_or_default().to_lowercase()
    }
}
