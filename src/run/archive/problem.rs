//! What can be wrong with a seed list.

use std::fmt;

use super::{Entry, ListRow, ListedItem};
use crate::print::Item;
use crate::seed::TypedSerial;

/// One thing wrong with a list.
#[derive(Clone, Debug)]
pub struct Problem {
    pub line: Option<u32>,
    /// The row at fault, if it is there and can be named.
    pub serial: Option<TypedSerial>,
    pub message: String,
}

impl Problem {
    pub fn general(message: String) -> Self {
        Self { line: None, serial: None, message }
    }

    pub(super) fn in_row(entry: &Entry, line: u32, row: ListRow, message: String) -> Self {
        Self { line: Some(line), serial: Some(row.serial_in(entry.serial)), message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(serial) = self.serial {
            write!(f, "{serial}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The rows of `entry` that differ from those of `item`. What a seed gives keeps the game's rules,
/// so a row that matches keeps them too.
pub(super) fn differences(entry: &Entry, item: &Item, source: &str) -> Vec<Problem> {
    let Some(right) = ListedItem::of(item) else { return Vec::new() };
    let differing = |(line, row)| Some(Problem::in_row(entry, line, row, row.difference(&right, source)?));
    entry.rows().filter_map(differing).collect()
}
