//! Reads what an event cost, and what it took besides its tickets.

use super::{OneCurrency, Sum};
use crate::english::quoted;
use crate::input::table::{Role, Table, TableKind, unguarded};
use crate::input::{is_dash, limits};
use crate::{Error, Result};

pub static EXPENSES: TableKind = TableKind::new(
    &[
        Role::key("item", "item|items|description|details|what|expense|for"),
        Role::key("amount", "amount|cost|costs|expenses|expenditure|spent|money out|out"),
        Role::key("income", "income|other income|money in|in|received|receipts"),
    ],
    limits::SETTINGS_MB,
);

/// Each item with its amount.
#[derive(Default)]
pub struct Expenses {
    pub spent: Vec<(String, Sum)>,
    pub income: Vec<(String, Sum)>,
}

pub fn read_expenses(table: &Table, currency: &mut OneCurrency) -> Result<Expenses> {
    table.need(&["amount", "income"], "how much was spent")?;
    table.need(&["item"], "what each amount is for")?;
    let rows = Vec::from_iter(table.entries());
    if let Some(&at) = table.unknown_numbers(&rows).first() {
        let row = rows.iter().find(|row| !row.cell(at).is_empty()).unwrap_or(&rows[0]);
        return Err(table.doubt(row, at, "may be an amount, or say how many", &["income"]));
    }
    for row in rows {
        let (item, at) = (table.cell(row, "item"), format!("line {}", row.line));
        let refuse = |why: String| Err(Error::input(why).with_hint("fill it in, or delete the row").at(&at));
        if ["amount", "income"].iter().all(|role| table.cell(row, role).chars().all(is_dash)) {
            return refuse(format!("{} has no amount", quoted(&row.text)));
        }
        if item.is_empty() {
            return refuse("its amount is for no item, and may be a total".into());
        }
        limits::check_chars("item", item, limits::TEXT_CHARS).map_err(|error| error.at(&at))?;
    }
    let mut items = |role: &str| {
        let amounts = currency.read_column(table, role)?.into_iter();
        Ok::<_, Error>(
            amounts.map(|(row, amount)| (unguarded(table.cell(row, "item")).into(), amount)).collect(),
        )
    };
    Ok(Expenses { spent: items("amount")?, income: items("income")? })
}
