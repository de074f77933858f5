//! Reads a list of guests: a name a line, or a table with headings.

use super::{Guest, check_count};
use crate::english::quoted;
use crate::input::table::{
    Mark, Role, Row, Table, TableKind, add_headings, has_word, plain_heading, unguarded,
};
use crate::input::{figure, is_blank, limits, tidy, whole_number};
use crate::{Error, Result};

pub const FIRST_NAME: Role = Role::key("first-name", "first name|forename|given name|prénom|vorname");
pub const SURNAME: Role =
    Role::one("surname", "last name|surname|family name|cognome|apellido|apellidos|nachname");

pub static GUESTS: TableKind = TableKind::new(
    &[
        Role::key(
            "name",
            "name|names|full name|your name|guest|guests|guest name|attendee|nom|nome|nombre|नाम",
        ),
        FIRST_NAME,
        SURNAME,
        Role::one("tickets", "*tickets|*cards|quantity|qty|how many|cartons|cartelle|cartones|karten|टिकट"),
        Role::several("coming", ""),
    ],
    limits::GUESTS_MB,
);

/// Whom a row names, in one column or several.
pub fn name_in(table: &Table, row: &Row) -> String {
    let [first, name, last] = ["first-name", "name", "surname"].map(|role| table.cell(row, role));
    // Beside a first name alone, "name" is the surname. A merged cell fills both.
    let is_whole =
        !name.is_empty() && !first.is_empty() && (!last.is_empty() || name.starts_with(&format!("{first} ")));
    let parts = if is_whole {
        vec![name]
    } else if first == last && first.contains(' ') {
        vec![first]
    } else {
        vec![first, name, last]
    };
    unguarded(&tidy(&parts.join(" "))).into()
}

/// The guests, and the lines that gave none: a title, a total, or someone with no tickets.
/// A guest has the `usual` tickets, or else one, unless the table gives a number.
pub fn read_guests(table: &Table, usual: Option<u32>) -> Result<(Vec<Guest>, Vec<String>)> {
    if table.columns.iter().any(|column| plain_heading(&column.heading) == "serial") {
        return Err(Error::input("this says who holds the tickets of a run, and is not a list of guests")
            .with_hint("give the list that it was made from, with a line for each guest"));
    }
    table.need(&["name", "first-name"], "who the guests are")?;
    let rows = Vec::from_iter(table.entries().skip(usize::from(has_a_title(table)?)));
    table.refuse_marks(&rows, &["coming"])?;
    if usual.is_none() && table.column("tickets").is_none() {
        refuse_counts(table, &rows)?;
    }
    let is_a_list =
        table.is_lines && rows.len() > 1 && rows.iter().all(|row| unbulleted(&row.text).is_some());
    let (mut guests, mut lines, mut seats) = (Vec::<Guest>::new(), Vec::new(), 0);
    for row in rows {
        let at_line = |error: Error| error.at(format!("line {}", row.line));
        let name = if table.is_lines { name_on_a_line(table, row, is_a_list)? } else { name_in(table, row) };
        let tickets = match table.cell(row, "tickets") {
            _ if !is_coming(table, row)? => 0,
            "" => usual.unwrap_or(1),
            cell => figure(cell).ok_or_else(|| {
                at_line(Error::input(format!("{} is not a number of tickets", quoted(cell))))
                    .with_hint("use digits only, such as 2")
            })?,
        };
        let is_their_sum =
            (name.is_empty() || has_word(&name, "total sum")) && tickets == seats && guests.len() > 1;
        if tickets == 0 || is_their_sum {
            continue;
        }
        if name.is_empty() {
            return Err(at_line(
                Error::input("the name is missing").with_hint("fill it in, or delete the row"),
            ));
        }
        let guest = Guest { name, tickets };
        guest.check().map_err(at_line)?;
        seats += tickets;
        guests.push(guest);
        lines.push(row.line);
    }
    check_count(guests.len())?;
    let passed_over =
        table.titles.iter().chain(&table.rows).filter(|row| lines.binary_search(&row.line).is_err());
    Ok((guests, passed_over.map(|row| tidy(&row.cells.join(" "))).collect()))
}

/// With no headings, a first line is a title only if its words say so and an empty line sets it off.
fn has_a_title(table: &Table) -> Result<bool> {
    let ([first, rest @ ..], None) = (&table.rows[..], &table.headings) else { return Ok(false) };
    let is_set_off = rest.first().is_some_and(|second| first.line + 1 < second.line);
    let is_alone_in_that =
        is_set_off && rest.len() > 1 && rest.windows(2).all(|pair| pair[0].line + 1 == pair[1].line);
    match first.is_titular() {
        true if is_set_off => Ok(true),
        false if !is_alone_in_that => Ok(false),
        _ => Err(Error::input(format!(
            "line {}: {} could be a title or a guest",
            first.line,
            quoted(&first.text)
        ))
        .with_hint("put a line that says just 'name' above the first guest")),
    }
}

fn is_coming(table: &Table, row: &Row) -> Result<bool> {
    let says = |at: usize| match (Mark::of(row.cell(at)), figure(row.cell(at))) {
        (Some(Mark::Yes | Mark::In), _) | (_, Some(1)) => Ok(true),
        (Some(Mark::No | Mark::Out | Mark::Empty), _) | (_, Some(0)) => Ok(false),
        _ => Err(table.doubt(row, at, "is neither yes nor no", &[])),
    };
    table.columns_for("coming").into_iter().try_fold(true, |is_coming, at| Ok(is_coming & says(at)?))
}

/// Numbers that only count the rows, or are too large for tickets, are harmless.
fn refuse_counts(table: &Table, rows: &[&Row]) -> Result<()> {
    for at in table.unknown_numbers(rows) {
        let numbers = || rows.iter().map(|row| figure(row.cell(at)));
        let counts_rows = at == 0 && (1..).zip(numbers()).all(|(count, number)| number == Some(count));
        if let Some(row) = rows
            .iter()
            .find(|row| figure(row.cell(at)).is_some_and(|own| own != 1 && own <= limits::TICKETS_EACH))
            .filter(|_| !counts_rows)
        {
            return Err(table.doubt(row, at, "may be a number of tickets", &["tickets"]));
        }
    }
    Ok(())
}

/// A comma with a space after it is part of a name, as in "Rao, Asha".
fn name_on_a_line(table: &Table, row: &Row, is_a_list: bool) -> Result<String> {
    let text =
        unbulleted(&row.text).filter(|_| is_a_list).unwrap_or(&row.text).trim_matches([' ', '\t', ',', ';']);
    let starts_a_cell = |after: &str| !after.starts_with(' ') || figure(after.trim()).is_some();
    let is_quoted = table.headings.is_some() && !row.has_several();
    if !is_quoted && (text.contains('\t') || text.split([',', ';', '|']).skip(1).any(starts_a_cell)) {
        return Err(Error::input(format!(
            "line {} has several columns, and they have no headings that are known: {}",
            row.line,
            quoted(text)
        ))
        .advising(add_headings("name,tickets")));
    }
    // As in "Asha x2", "Asha (2)" or "Asha +1".
    let count = text.rsplit_once(' ').and_then(|(_, last)| last.strip_prefix(['x', 'X', '×', '(', '+']));
    let has_a_count = count.is_some_and(|count| whole_number(count.trim_end_matches(')')).is_some());
    if has_a_count || plain_heading(text) == "name" || table.rows.len() == 1 && text.matches(',').count() > 1
    {
        return Err(Error::input(format!("line {} may not be just a name: {}", row.line, quoted(text)))
            .with_hint("give one name a line, or a table with the headings name,tickets on its first line"));
    }
    Ok(text.into())
}

/// What follows the `1.`, `2)` or bullet that a word processor puts before a line.
fn unbulleted(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(is_blank)?;
    let is_a_number = mark.strip_suffix(['.', ')']).and_then(whole_number).is_some();
    (is_a_number || ["-", "*", "•"].contains(&mark)).then_some(rest)
}
