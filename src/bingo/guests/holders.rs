//! `NAME.guests.csv`: who holds each ticket.

use std::collections::BTreeMap;

use super::Seating;
use crate::english::quoted;
use crate::input::limits;
use crate::input::table::{Role, Table, TableKind, for_excel, guarded, unguarded};
use crate::seed::TypedSerial;
use crate::{Error, Result};

pub static HOLDERS: TableKind = TableKind {
    most_rows: limits::TABLE_CELLS,
    ..TableKind::new(&[Role::several("name", "name"), Role::key("serial", "serial")], limits::GUESTS_MB)
};

pub type NamesByTicket = BTreeMap<TypedSerial, String>;

pub fn holders_csv(seating: &Seating) -> Vec<u8> {
    let lines = seating.holders().map(|(serial, name)| format!("{serial},{}\n", guarded(name)));
    for_excel(String::from_iter(["serial,name\n".to_owned()].into_iter().chain(lines)).into())
}

/// `None` if it is not such a table at all.
pub fn read_holders(table: &Table) -> Result<Option<NamesByTicket>> {
    if table.column("serial").is_none() {
        return Ok(None);
    }
    let mut holders = BTreeMap::new();
    for row in table.entries() {
        let text = table.cell(row, "serial");
        let serial = text.parse().ok().filter(|serial: &TypedSerial| serial.batch.is_some());
        let serial = serial.ok_or_else(|| {
            Error::input(format!("line {}: {} is not a ticket's serial", row.line, quoted(text)))
                .with_hint("put back the file that was written with the tickets, or their run record")
        })?;
        holders.insert(serial, unguarded(table.cell(row, "name")).into());
    }
    Ok(Some(holders))
}
