//! Reads a list of guests: a name a line, or a table with headings.

use super::{Guest, check_count};
use crate::english::quoted;
use crate::input::table::{Role, Row, Table, TableKind, add_headings, has_word, plain_heading, unguarded};
use crate::input::{figure, is_blank, limits, tidy, whole_number};
use crate::{Error, Result};

pub const FIRST_NAME: Role = Role::key("first-name", "first name|forename|given name|prénom|vorname");
pub const SURNAME: Role =
    Role::one("surname", "last name|surname|family name|cognome|apellido|apellidos|nachname");

pub static GUESTS: TableKind = TableKind::new(
    &[
        Role::key(
            "name",
            "name|names|full name|your name|guest|guests|guest name|attendee|attendees|participant|participants|pupil|student|student name|player|nom|nome|nombre|नाम",
        ),
        FIRST_NAME,
        SURNAME,
        Role::one("tickets", "*tickets|*cards|quantity|qty|how many|cartons|cartelle|cartones|karten|टिकट"),
        Role::several("coming", ""),
        Role::several("cancelled", ""),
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
    let rows = Vec::from_iter(table.entries().skip(usize::from(table.has_a_title(false)?)));
    table.refuse_marks(&rows, &["coming", "cancelled"])?;
    let are_out = table.are_out(&rows, ["coming", "cancelled"], |_| true)?;
    if usual.is_none() && table.column("tickets").is_none() {
        refuse_counts(table, &rows)?;
    }
    let is_a_list =
        table.is_lines && rows.len() > 1 && rows.iter().all(|row| unbulleted(&row.text).is_some());
    let (mut guests, mut lines, mut seats) = (Vec::<Guest>::new(), Vec::new(), 0);
    for (row, is_out) in rows.into_iter().zip(are_out) {
        let at_line = |error: Error| error.at(format!("line {}", row.line));
        let name = if table.is_lines { name_on_a_line(table, row, is_a_list)? } else { name_in(table, row) };
        let tickets = match table.cell(row, "tickets") {
            _ if is_out => 0,
            "" => usual.unwrap_or(1),
            cell => figure(cell).ok_or_else(|| {
                at_line(Error::input(format!("{} is not a number of tickets", quoted(cell))))
                    .with_hint("use digits only, such as 2")
            })?,
        };
        // A total may have no label.
        if tickets == 0 || name.is_empty() && tickets == seats && guests.len() > 1 {
            continue;
        }
        if name.is_empty() {
            return Err(at_line(
                Error::input("the name is missing").with_hint("fill it in, or delete the row"),
            ));
        }
        let may_head_others = row.is_titular() || name.starts_with('#') || has_word(&name, "table");
        if let Some(at) = table
            .column("name")
            .filter(|&at| may_head_others && !row.has_several() && !table.columns[at].is_given)
        {
            return Err(table.doubt(row, at, "may be no guest", &["name"]));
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

/// Numbers that only count the rows, or are too large for tickets, are harmless.
fn refuse_counts(table: &Table, rows: &[&Row]) -> Result<()> {
    for at in table.unknown_numbers(rows) {
        let numbers = || rows.iter().map(|row| figure(row.cell(at)));
        let counts_rows = at == 0 && (1..).zip(numbers()).all(|(count, number)| number == Some(count));
        let may_count =
            |row: &&&Row| figure(row.cell(at)).is_some_and(|own| own != 1 && own <= limits::TICKETS_EACH);
        if let Some(row) = rows.iter().find(may_count).filter(|_| !counts_rows) {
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
