//! Sales as a request gives them.

use serde::{Deserialize, Serialize};

use super::ListedTickets;
use crate::Result;
use crate::games::bingo::{SALES, Sale, Sales, Void, read_sales};
use crate::ops::World;
use crate::ops::evidence::Holders;
use crate::ops::files::{TableFile, name_of};

/// With no table and nothing `sold`, everything was sold.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SalesRequest {
    pub tables: Vec<TableFile>,
    pub sold: Vec<Sale>,
    pub void: Void,
}

impl SalesRequest {
    pub fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.sold.is_empty() && self.void.0.is_empty()
    }

    /// Whether it says what was sold, and not only what is void.
    pub fn names_any(&self) -> bool {
        !self.tables.is_empty() || !self.sold.is_empty()
    }

    /// Who holds each of the `tickets` by these sales.
    pub(in crate::ops) fn read(&self, world: &dyn World, tickets: &ListedTickets) -> Result<Holders> {
        tickets.holders_to_play(self.ledger(world, tickets)?)
    }

    /// Every row, with its returns. They are not checked against the `tickets` yet.
    pub(in crate::ops) fn ledger(&self, world: &dyn World, tickets: &ListedTickets) -> Result<Sales> {
        let (mut ledger, has_books) =
            (self.sold.clone(), tickets.placings.iter().any(|(_, placing)| placing.book.is_some()));
        for file in &self.tables {
            let (mut table, name) = (file.open(world, &SALES)?, name_of(&file.path));
            // A heading may be meant for another of the tables.
            table.unmatched.take_if(|_| self.tables.len() > 1);
            let sales = table
                .check()
                .and_then(|()| read_sales(&table, has_books))
                .map_err(|error| error.at(&name))?;
            ledger.extend(
                sales
                    .into_iter()
                    .map(|sale| Sale { origin: sale.origin.map(|line| format!("{name}: {line}")), ..sale }),
            );
        }
        Ok(Sales { sold: ledger, void: self.void.0.clone() })
    }
}
