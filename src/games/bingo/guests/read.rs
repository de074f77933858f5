//! Reads a list of guests: a name a line, or a table with headings.

use std::collections::BTreeSet;

use super::holders::unguarded;
use super::{Guest, check_count, seats};
use crate::english::quoted;
use crate::input::{
    csv_reader, filled_lines, headings_of, is_blank, separator_in, tidy, unframed, western_digit,
    whole_number, without_decimals,
};
use crate::{Error, Result};

/// A title may stand above the headings.
pub const LINES_TO_HEADINGS: usize = 5;

pub const NAME: &[&str] =
    &["name", "names", "full name", "guest", "guests", "guest name", "nom", "nome", "nombre", "नाम"];
pub const FIRST_NAME: &[&str] = &["first name", "forename", "given name", "prénom", "vorname"];
pub const SURNAME: &[&str] =
    &["last name", "surname", "family name", "cognome", "apellido", "apellidos", "nachname"];
const TICKETS: &[&str] = &["tickets", "cards", "cartons", "cartelle", "cartones", "karten", "टिकट"];

pub struct GuestList {
    pub guests: Vec<Guest>,
    /// What gave no guest, though it was not empty: a title, a total, or someone with 0 tickets.
    pub passed_over: Vec<String>,
    /// The headings of columns that hold numbers, when none says that it counts tickets.
    pub unused_counts: Vec<String>,
    /// Names that stand more than once.
    pub repeated: Vec<String>,
}

/// A guest has `usual_tickets`, unless the table gives a number.
pub fn read_guests(text: &str, usual_tickets: u32) -> Result<GuestList> {
    let GuestRows { rows, mut passed_over, unused_counts } = read_rows(text)?;
    let mut guests: Vec<Guest> = Vec::new();
    for GuestRow { line, name, tickets, serial } in rows {
        let at_line = |error: Error| error.at(format!("line {line}"));
        if !serial.is_empty() {
            return Err(Error::input(
                "this says who holds the tickets of a run, and is not a list of guests",
            )
            .with_hint("give the list that it was made from, with a line for each guest"));
        }
        let tickets = if tickets.is_empty() { usual_tickets } else { count(&tickets).map_err(at_line)? };
        let is_total =
            (name.is_empty() || name.to_lowercase().starts_with("total")) && tickets == seats(&guests);
        if tickets == 0 || is_total && guests.len() > 1 {
            passed_over.push(format!("{name} {tickets}").trim().into());
        } else if name.is_empty() {
            return Err(at_line(
                Error::input("the name is missing").with_hint("fill it in, or delete the row"),
            ));
        } else {
            let guest = Guest { name, tickets };
            guest.check().map_err(at_line)?;
            guests.push(guest);
        }
    }
    check_count(guests.len())?;
    let mut seen = BTreeSet::new();
    let again = guests.iter().filter(|guest| !seen.insert(guest.name.to_lowercase()));
    let repeated = BTreeSet::from_iter(again.map(|guest| guest.name.clone())).into_iter().collect();
    Ok(GuestList { guests, passed_over, unused_counts, repeated })
}

/// A spreadsheet may have added ".00".
fn count(cell: &str) -> Result<u32> {
    let digits: String = cell.chars().map(western_digit).collect();
    whole_number(without_decimals(&digits)).ok_or_else(|| {
        Error::input(format!("{} is not a number of tickets", quoted(cell)))
            .with_hint("use digits only, such as 2")
    })
}

#[derive(Default)]
pub(super) struct GuestRows {
    pub rows: Vec<GuestRow>,
    passed_over: Vec<String>,
    unused_counts: Vec<String>,
}

#[derive(Default)]
pub(super) struct GuestRow {
    pub line: usize,
    pub name: String,
    tickets: String,
    pub serial: String,
}

/// Those that are not empty.
pub(super) fn read_rows(text: &str) -> Result<GuestRows> {
    let text = &unframed(text)?;
    let lines = filled_lines(text);
    for (at, &(number, line)) in lines.iter().enumerate().take(LINES_TO_HEADINGS) {
        // Headings with no separator between them are one column, whose cells are whole lines.
        let (separator, headings) = (separator_in(line), headings_of(line));
        if headings.iter().any(|heading| [NAME, FIRST_NAME].concat().contains(&heading.as_str())) {
            let passed_over = lines[..at].iter().map(|(_, line)| tidy(line)).collect();
            let table = match separator {
                Some(separator) => table(text, number, separator, &headings)?,
                None => plain(&lines[at + 1..])?,
            };
            return Ok(GuestRows { passed_over, ..table });
        }
    }
    plain(&lines)
}

/// The rows of `text` after the line that has the `headings`.
fn table(text: &str, headings_line: usize, separator: u8, headings: &[String]) -> Result<GuestRows> {
    let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
    let name_columns = [column(FIRST_NAME), column(NAME), column(SURNAME)];
    let tickets = column(TICKETS).or(headings.iter().position(|own| own.contains("tickets")));
    let body: String = text.split_inclusive('\n').skip(headings_line).collect();
    let (mut found, mut has_counts) = (GuestRows::default(), vec![false; headings.len()]);
    for record in csv_reader(&body, separator).into_records() {
        let record =
            record.map_err(|error| Error::input(error.to_string()).with_hint("save it again as CSV"))?;
        let line = headings_line + record.position().map_or(0, |position| position.line() as usize);
        let is_run_on =
            name_columns.iter().flatten().any(|&at| record.get(at).is_some_and(|cell| cell.contains('\n')));
        if is_run_on || record.iter().skip(headings.len()).any(|cell| !tidy(cell).is_empty()) {
            return Err(Error::input(format!("line {line} does not fit the headings"))
                .with_hint("keep a name on one line, and put it between \"quotes\" if it has a comma"));
        }
        let cell = |column: Option<usize>| tidy(column.and_then(|at| record.get(at)).unwrap_or_default());
        for (at, has) in has_counts.iter_mut().enumerate() {
            *has |= (1..=3).contains(&cell(Some(at)).len()) && count(&cell(Some(at))).is_ok();
        }
        if record.iter().any(|cell| !tidy(cell).is_empty()) {
            let name = unguarded(&tidy(&name_columns.map(cell).join(" "))).into();
            found.rows.push(GuestRow {
                line,
                name,
                tickets: cell(tickets),
                serial: cell(column(&["serial"])),
            });
        }
    }
    let unused = headings.iter().zip(has_counts).filter(|&(_, has)| has && tickets.is_none());
    Ok(GuestRows { unused_counts: unused.map(|(heading, _)| heading.clone()).collect(), ..found })
}

/// A name a line. A comma with a space after it is part of a name, as in "Rao, Asha".
fn plain(lines: &[(usize, &str)]) -> Result<GuestRows> {
    let mut rows = Vec::new();
    let is_a_list = lines.len() > 1 && lines.iter().all(|(_, text)| unbulleted(text).is_some());
    for &(line, text) in lines {
        let text = unbulleted(text).filter(|_| is_a_list).unwrap_or(text);
        let text = text.trim_matches(|c: char| is_blank(c) || c == ',' || c == ';');
        let quoted_whole = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let name = match quoted_whole.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            Some(inner) => inner.replace("\"\"", "\""),
            None if has_columns(text) => {
                return Err(Error::input(format!(
                    "line {line} has several columns, and there are no headings: {}",
                    quoted(text)
                ))
                .with_hint("put a first line that names them, such as name,tickets"));
            }
            None if ends_in_a_count(text) || lines.len() == 1 && text.matches(',').count() > 1 => {
                return Err(Error::input(format!("line {line} may be more than a name: {}", quoted(text)))
                    .with_hint("give one name a line, or a table with the headings name,tickets; a name between \"quotes\" is taken as it is"));
            }
            None => text.into(),
        };
        rows.push(GuestRow { line, name: tidy(&name), ..GuestRow::default() });
    }
    Ok(GuestRows { rows, ..GuestRows::default() })
}

/// What follows the `1.`, `2)` or bullet that a word processor puts before a line.
fn unbulleted(line: &str) -> Option<&str> {
    let (mark, rest) = line.trim_start_matches(is_blank).split_once(is_blank)?;
    let is_number = mark.strip_suffix(['.', ')']).and_then(whole_number).is_some();
    (is_number || ["-", "*", "•"].contains(&mark)).then_some(rest)
}

/// As in "Asha x2", "Asha (2)" or "Asha +1".
fn ends_in_a_count(line: &str) -> bool {
    let Some((_, last)) = line.rsplit_once(is_blank) else { return false };
    last.strip_prefix(['x', 'X', '×', '(', '+'])
        .is_some_and(|rest| whole_number(rest.trim_end_matches(')')).is_some())
}

fn has_columns(line: &str) -> bool {
    let starts_a_cell = |after: &str| !after.starts_with(is_blank) || count(after.trim()).is_ok();
    line.contains('\t') || line.split([',', ';']).skip(1).any(starts_a_cell)
}
