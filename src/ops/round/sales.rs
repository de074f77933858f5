//! Sales as a request gives them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::games::bingo::{Sale, Sales, SalesTable, SoldTickets, Void, read_sales};
use crate::input::limits;
use crate::ops::Warning;
use crate::ops::files::{name_of, read_table};
use crate::ops::warning::Task;

/// Overlaps past this many are only counted.
const DOUBLES_NAMED: usize = 10;

/// With no table and nothing `sold`, everything was sold.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SalesRequest {
    pub tables: Vec<PathBuf>,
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

    pub(in crate::ops) fn read(&self, task: &mut Task) -> Result<Sales> {
        let mut all = self.sold.clone();
        for file in &self.tables {
            let SalesTable { sold, passed_over, unused_columns } =
                read_table(task.world, file, limits::GUESTS_MB, read_sales)?;
            if !passed_over.is_empty() {
                task.warn(Warning::NotSales { file: file.clone(), lines: passed_over });
            }
            if !unused_columns.is_empty() {
                task.warn(Warning::SalesColumnsUnused { file: file.clone(), columns: unused_columns });
            }
            let in_file = |line: String| format!("{}: {line}", name_of(file));
            all.extend(sold.into_iter().map(|sale| Sale { origin: sale.origin.map(in_file), ..sale }));
        }
        Ok(Sales { sold: all, void: self.void.0.clone() })
    }
}

/// The overlaps of the sales from the one at `from` on.
pub fn sold_twice(sold: &SoldTickets, from: usize) -> Option<Warning> {
    let doubles = Vec::from_iter(sold.doubles.iter().filter(|double| double.sale >= from));
    let named = Vec::from_iter(doubles.iter().take(DOUBLES_NAMED).map(|double| double.message.clone()));
    (!named.is_empty()).then(|| Warning::SoldTwice { more: doubles.len() - named.len(), named })
}
