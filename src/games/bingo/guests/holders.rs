//! `NAME.guests.csv`: who holds each ticket.

use std::collections::BTreeMap;

use super::Seating;
use super::read::read_rows;
use crate::english::quoted;
use crate::seed::TypedSerial;
use crate::{Error, Result};

/// A spreadsheet takes a cell that starts with one of these for a formula, unless the last stands before it.
const RISKY: [char; 5] = ['=', '+', '-', '@', '\''];

pub type NamesByTicket = BTreeMap<TypedSerial, String>;

pub fn holders_csv(seating: &Seating) -> String {
    let lines = seating.holders().map(|(serial, name)| format!("{serial},{}\n", name_cell(name)));
    ["serial,name\n".to_owned()].into_iter().chain(lines).collect()
}

/// A name as a cell of a CSV file that is safe to open in a spreadsheet.
pub fn name_cell(name: &str) -> String {
    let name = if name.starts_with(RISKY) { format!("'{name}") } else { name.into() };
    // Some spreadsheets part cells at a semicolon.
    if name.contains([',', ';', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}

/// A cell of that file as it was typed.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY)).unwrap_or(cell)
}

/// `None` if `text` is not such a table at all.
pub fn read_holders(text: &str) -> Result<Option<NamesByTicket>> {
    if !text.lines().take(2).any(|line| line.to_lowercase().contains("serial")) {
        return Ok(None);
    }
    let mut holders = BTreeMap::new();
    for row in read_rows(text)?.rows {
        let serial = row.serial.parse().ok().filter(|serial: &TypedSerial| serial.batch.is_some());
        let serial = serial.ok_or_else(|| {
            Error::input(format!("line {}: {} is not a ticket's serial", row.line, quoted(&row.serial)))
                .with_hint("put back the file that was written with the tickets, or their run record")
        })?;
        holders.insert(serial, row.name);
    }
    Ok(Some(holders))
}
