//! Reads a ledger of sales and returns, or plain lines of serials.

use std::collections::HashMap;

use super::{Goods, Sale};
use crate::bingo::guests::{FIRST_NAME, SURNAME, name_in};
use crate::bingo::money::{OneCurrency, Sum, is_of_a_total};
use crate::english::{grouped, listed, quoted};
use crate::input::table::{
    IGNORE, Role, Row, Table, TableKind, add_headings, has_word, is_harmless, is_of_returns, plain_heading,
    plain_words, unguarded,
};
use crate::input::{figure, limits, western_digit};
use crate::language::month_named;
use crate::{Error, Result};

/// The roles that say what was sold. `from` counts books, or sheets where there are none.
const GOODS: [&str; 4] = ["book", "sheet", "serial", "from"];

pub static SALES: TableKind = TableKind::new(
    &[
        Role::key(
            "serial",
            "serial|serials|serial no|ticket|ticket no|card|card no|from serial|serial from|first serial|from ticket|ticket from|first ticket",
        ),
        Role::key("sheet", "sheet|sheets|sheet no|from sheet|sheet from|sheets from|first sheet|start sheet"),
        Role::key("book", "book|books|book no|from book|book from|books from|first book|start book"),
        Role::one("from", "from|from no|start|start no|first no"),
        Role::one(
            "to",
            "to|to no|end|end no|last no|until|through|to book|book to|books to|last book|end book|to sheet|sheet to|sheets to|\
             last sheet|end sheet|to serial|serial to|last serial|to ticket|ticket to|last ticket",
        ),
        Role::key(
            "name",
            "name|names|full name|guest|guest name|buyer|buyer name|sold to|customer|player|nom|nome|nombre|नाम",
        ),
        FIRST_NAME,
        SURNAME,
        Role::key("seller", "seller|sellers|sold by|seller name|vendeur|venditore|vendedor|verkäufer|विक्रेता"),
        Role::several(
            "cash",
            "cash|cash in|cash handed in|handed in|cash received|paid in|money in|money handed in",
        ),
        Role::several("sold", "sold|status"),
        Role::several("returned", "returned|unsold|void|refunded|cancelled"),
    ],
    limits::GUESTS_MB,
);

/// From the top, each with its line as its origin. There is at least one, unless the table is only of cash.
pub fn read_sales(table: &Table, has_books: bool) -> Result<Vec<Sale>> {
    if table.columns.iter().any(|column| plain_heading(&column.heading) == "seed") {
        return Err(Error::input("this is a seed list, which has every ticket whether it was sold or not")
            .with_hint("give a table of just the serials, sheets or books that were sold"));
    }
    let rows = Vec::from_iter(table.entries().filter(|row| !is_only_cash(table, row)));
    if rows.is_empty() && table.entries().next().is_some() {
        return Ok(Vec::new());
    }
    let ranges = |row: &&Row| {
        GOODS.iter().map(|role| table.cell(row, role).split_terminator([',', ';']).count()).sum::<usize>()
    };
    if rows.iter().map(ranges).sum::<usize>() > limits::SOLD_RANGES {
        let limit = grouped(limits::SOLD_RANGES);
        return Err(Error::limit(format!("the table has more than the limit of {limit} numbers and ranges"))
            .with_hint("give ranges, such as 1 to 80"));
    }
    if table.column("from").is_none() {
        table.need(&GOODS[..3], "which books, sheets or serials were sold")?;
    }
    refuse_unclear_numbers(table, &rows)?;
    table.refuse_marks(&rows, &["sold", "returned"])?;
    let is_of_one = |row: &Row| {
        table.cell(row, "to").is_empty() && GOODS.iter().any(|role| figure(table.cell(row, role)).is_some())
    };
    let are_out = table.are_out(&rows, ["sold", "returned"], is_of_one)?;
    if table.column("sold").or(table.column("returned")).is_none() {
        refuse_unsold_rows(table, &rows)?;
    }

    let mut sales = Vec::new();
    for (row, is_return) in rows.into_iter().zip(are_out) {
        let origin = format!("line {}", row.line);
        let goods = goods_in(table, row, has_books).map_err(|error| error.at(&origin))?;
        if !is_return && is_a_refund(table, row) {
            return Err(Error::input("its cash is paid back, so it may be a return")
                .with_hint("say yes under a column 'returned', or give the cash a row with no books")
                .at(origin));
        }
        let person = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
        let (name, seller) = (person(&name_in(table, row)), person(unguarded(table.cell(row, "seller"))));
        match goods {
            Some(goods) => sales.push(Sale { name, seller, is_return, origin: Some(origin), ..goods.into() }),
            None if is_return && table.cell(row, "returned").is_empty() => {}
            None => {
                return Err(Error::input("it names no serial, sheet or book")
                    .with_hint("fill it in, or delete the row")
                    .at(origin));
            }
        }
    }
    // No sales would mean that everything was sold.
    if sales.is_empty() {
        return Err(Error::input("it has no sales")
            .with_hint("give a row for each serial, sheet or book that was sold"));
    }
    Ok(sales)
}

/// Whether it has a seller and cash, and no cell that may name goods, under a heading that is known or not.
fn is_only_cash(table: &Table, row: &Row) -> bool {
    let mut unknown =
        table.unknown().filter(|(_, column)| !is_harmless(&column.heading)).map(|(at, _)| row.cell(at));
    let has_goods = GOODS.iter().chain(&["to"]).any(|role| !table.cell(row, role).is_empty())
        || goods_columns(table).next().is_none() && unknown.any(|cell| cell.contains(char::is_numeric));
    let has_cash = table.columns_for("cash").into_iter().any(|at| !row.cell(at).is_empty());
    has_cash && !has_goods && !table.cell(row, "seller").is_empty()
}

fn is_a_refund(table: &Table, row: &Row) -> bool {
    table
        .columns_for("cash")
        .into_iter()
        .any(|at| OneCurrency::default().read(row.cell(at)).is_ok_and(Sum::is_negative))
}

/// What each seller has handed in, row by row.
pub fn read_cash(table: &Table, currency: &mut OneCurrency) -> Result<Vec<(Option<String>, Sum)>> {
    const PAID: &str =
        "cash paid amount money received handed collected cheque cheques check checks bank transfer online";
    let may_be_cash = |heading: &str| has_word(heading, PAID) && !has_word(heading, "due owed owes");
    for (at, _) in table.unknown().filter(|(_, column)| may_be_cash(&column.heading)) {
        if let Some(row) = table.entries().find(|row| OneCurrency::default().read(row.cell(at)).is_ok()) {
            return Err(table.doubt(row, at, "may be money that was handed in", &["cash"]));
        }
    }
    let is_a_total =
        |row: &Row| row.is_a_total() || is_only_cash(table, row) && is_of_a_total(table.cell(row, "seller"));
    let (cash, mut seen) = (currency.read_role(table, "cash", is_a_total)?, HashMap::new());
    // Its books would count once, and its cash twice.
    let mut with_goods = cash.iter().map(|&(row, _)| row).filter(|row| !is_only_cash(table, row));
    if let Some(row) = with_goods.find(|row| *seen.entry(&row.cells).or_insert(row.line) != row.line) {
        return Err(Error::input(format!(
            "line {} repeats line {}, with its cash",
            row.line, seen[&row.cells]
        ))
        .with_hint("delete it; give a second payment a row with no books"));
    }
    let seller =
        |row| Some(unguarded(table.cell(row, "seller")).to_owned()).filter(|seller| !seller.is_empty());
    Ok(cash.into_iter().map(|(row, cash)| (seller(row), cash)).collect())
}

/// With no column to say what was sold, a title may say that nothing was, and a row may be numbered in advance.
fn refuse_unsold_rows(table: &Table, rows: &[&Row]) -> Result<()> {
    if let Some(Row { line, text, .. }) = table.titles.iter().find(|title| is_of_returns(&title.text)) {
        return Err(Error::input(format!("line {line}: {} may mean that these were not sold", quoted(text)))
            .with_hint("give what was sold, with a column 'returned' for any that came back"));
    }
    let has_people = rows.iter().any(|row| !(name_in(table, row) + table.cell(row, "seller")).is_empty());
    for (role, at) in goods_columns(table).filter(|&(_, at)| has_people && !table.columns[at].is_given) {
        // No one numbers a range in advance.
        let is_one = |cell: &str| {
            figure(cell).is_some() || cell.starts_with(char::is_alphabetic) && !cell.contains(' ')
        };
        if let Some(row) = rows.iter().find(|row| !row.has_several() && is_one(row.cell(at))) {
            return Err(table.doubt(row, at, "has no buyer or seller, and may not be sold", &[role]));
        }
    }
    Ok(())
}

fn goods_columns(table: &Table) -> impl Iterator<Item = (&'static str, usize)> {
    GOODS.into_iter().filter_map(|role| Some((role, table.column(role)?)))
}

/// Numbers under "books" may say how many, and those in an unknown column may end a range.
fn refuse_unclear_numbers(table: &Table, rows: &[&Row]) -> Result<()> {
    let others = table.unknown_numbers(rows);
    for (role, at) in goods_columns(table).filter(|_| table.column("to").is_none()) {
        let filled = Vec::from_iter(rows.iter().filter(|row| !row.cell(at).is_empty()));
        let (column, are_single) =
            (&table.columns[at], filled.iter().all(|row| figure(row.cell(at)).is_some()));
        let Some(first) = filled.first().filter(|_| are_single) else {
            continue;
        };
        if !column.is_given && ["books", "sheets"].contains(&plain_heading(&column.heading).as_str()) {
            let (line, cell, heading) = (first.line, quoted(first.cell(at)), table.named(at));
            let message = format!(
                "line {line}: {cell} under {heading} may say how many were sold, and it must say which"
            );
            return Err(Error::input(message).advising(table.readings(&[at], &[role])));
        }
        let ends_ranges = |&&other: &&usize| {
            let ends =
                Vec::from_iter(filled.iter().flat_map(|row| [figure(row.cell(at)), figure(row.cell(other))]));
            ends.is_sorted() && filled.iter().any(|row| row.cell(at) != row.cell(other))
        };
        if let Some(&other) = others.iter().find(ends_ranges) {
            return Err(table.doubt(first, other, "may be the end of a range", &["to"]));
        }
    }
    Ok(())
}

/// `None` if the row names nothing.
fn goods_in(table: &Table, row: &Row, has_books: bool) -> Result<Option<Goods>> {
    let filled = Vec::from_iter(goods_columns(table).filter(|&(role, _)| !table.cell(row, role).is_empty()));
    let role = match filled[..] {
        [] => return Ok(None),
        [(only, _)] => only,
        _ => {
            let headings = listed(filled.iter().map(|&(_, at)| table.named(at)), "and");
            return Err(Error::input(format!("it fills {headings}, so it is not clear what was sold"))
                .with_hint("fill one of them in each row; a ticket's serial is like 17-3"));
        }
    };
    let (first, last) = (table.cell(row, role), table.cell(row, "to"));
    if let Some(at) = table.column("to").filter(|_| !last.is_empty() && !last.contains(char::is_numeric)) {
        let error =
            Error::input(format!("{} under {} is not the end of a range", quoted(last), table.named(at)));
        return Err(error.advising(table.readings(&[at], &["name", "seller", IGNORE])));
    }
    let plain = |cell: &str| match figure(cell).filter(|_| !cell.starts_with('0')) {
        // "101,102" is a list too, and "1,024" is not.
        Some(number) if last.is_empty() && role != "from" && cell.contains(',') && !cell.contains(",0") => {
            Err(Error::input(format!("{} could be one number or several", quoted(cell)))
                .with_hint(format!("write {number}, or put a space after each comma")))
        }
        Some(number) if role != "serial" || cell.ends_with('0') => Ok(number.to_string()),
        _ => Ok(String::from_iter(cell.chars().map(western_digit))
            .replace(" TO ", " to ")
            .replace(" To ", " to ")),
    };
    let text = if last.is_empty() { plain(first)? } else { format!("{} to {}", plain(first)?, plain(last)?) };
    // A serial is printed with its batch, its ticket, or four digits.
    let is_a_count = figure(first).is_some() && !(first.starts_with('0') && first.len() > 3);
    let goods = match role {
        "book" => text.parse().map(Goods::Books),
        "from" if is_a_count && has_books => text.parse().map(Goods::Books),
        "sheet" => text.parse().map(Goods::Sheets),
        "from" if is_a_count => text.parse().map(Goods::Sheets),
        _ => text.parse().map(Goods::Serials),
    };
    match (goods, [first, last].into_iter().find(|cell| is_a_date(cell))) {
        (Ok(goods), None) => Ok(Some(goods)),
        (_, Some(date)) => Err(Error::input(format!(
            "{} is a date, which a spreadsheet makes of a range like 1-40 or a serial like 17-3",
            quoted(date)
        ))
        .with_hint("write 1 to 40, or use the columns from and to; write a serial whole, like KTRW-0017-3")),
        (Err(error), None) if table.headings.is_none() => {
            Err(error.advising(add_headings("book,name,seller")))
        }
        (Err(error), None) => Err(error),
    }
}

/// "Jan-40", "17 Mar", "01/01/1940" or "1940-01-01".
fn is_a_date(cell: &str) -> bool {
    let day = Vec::from_iter(cell.split(' ').take(1).flat_map(|day| day.split(['-', '/', '.'])));
    // Four letters may be a batch.
    let is_a_month = |word: &String| word.len() != 4 && figure(word).is_none() && month_named(word).is_some();
    day.len() == 3 && day.iter().all(|part| figure(part).is_some())
        || plain_words(cell).iter().any(is_a_month)
}
