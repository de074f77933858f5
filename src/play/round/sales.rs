//! Sales as a request gives them.

use serde::{Deserialize, Serialize};

use super::ListedTickets;
use super::holders::Holders;
use crate::input::table::Table;
use crate::play::sales::{SALES, Sale, Sales, Void, read_sales};
use crate::run::World;
use crate::run::files::{TableFile, is_same_file, name_of};
use crate::{Error, Result};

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

    /// The ledger, and who holds each of the `tickets` by it. It is refused if that leaves none to play with.
    pub fn read(&self, world: &dyn World, tickets: &ListedTickets) -> Result<(Sales, Holders)> {
        let sales = self.ledger(&self.open(world)?, tickets)?;
        let holders = tickets.holders(sales.clone())?;
        // No row would mean that everything was sold.
        if holders.sold.is_nothing() || self.names_any() && sales.sold.is_empty() {
            return Err(Error::input(
                "there are no sales: every row is unsold or returned, or has only cash",
            )
            .with_hint("give a row for each serial, sheet or book that was sold"));
        }
        Ok((sales, holders))
    }

    /// Each of its tables once, with its name.
    pub fn open(&self, world: &dyn World) -> Result<Vec<(String, Table)>> {
        let mut tables = Vec::new();
        for (index, file) in self.tables.iter().enumerate() {
            if self.tables[..index].iter().any(|earlier| is_same_file(world, &earlier.path, &file.path)) {
                continue;
            }
            let (mut table, name) = (file.open(world, &SALES)?, name_of(&file.path));
            // A heading may be meant for another of the tables.
            table.unmatched.take_if(|_| self.tables.len() > 1);
            table.check().map_err(|error| error.at(&name))?;
            tables.push((name, table));
        }
        Ok(tables)
    }

    /// Every row of it and its `tables`, with the returns. They are not checked against the `tickets` yet.
    pub fn ledger(&self, tables: &[(String, Table)], tickets: &ListedTickets) -> Result<Sales> {
        let (mut sold, has_books) =
            (self.sold.clone(), tickets.placings.iter().any(|(_, placing)| placing.book.is_some()));
        for (name, table) in tables {
            let sales = read_sales(table, has_books).map_err(|error| error.at(name))?;
            sold.extend(
                sales
                    .into_iter()
                    .map(|sale| Sale { origin: sale.origin.map(|line| format!("{name}: {line}")), ..sale }),
            );
        }
        Ok(Sales { sold, void: self.void.0.clone() })
    }
}
