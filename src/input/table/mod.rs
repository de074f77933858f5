//! The one reader of people's tables: CSV, TSV, .xlsx, .ods and plain lines.
//!
//! It gives rows of cells as their owner saw them, and finds the headings. Each kind of table only
//! lists its *roles*. A table that could be read in two ways is refused, with the role for each.

mod doubts;
mod excel;
mod headings;
mod records;
mod rows;
mod workbook;

use std::io::{BufRead, BufReader, Cursor, Read};

pub use doubts::{Mark, add_headings};
pub use excel::{for_excel, guarded, unguarded};
pub use headings::{Heading, IGNORE, Role, TableKind, has_word, is_harmless, plain_heading, plain_words};
pub use records::{Records, SEPARATORS};
pub use rows::Row;

use super::decode::{check_size, lossy};
use super::{decoded, limits, not_utf8, read_text};
use crate::english::quoted;
use crate::{Error, Result};
use headings::Vocabulary;
use records::{Dialect, too_long};
use rows::{entry_above, head_of, read_rows, too_many};
use workbook::{Opened, only_tab, open};

pub struct Table {
    pub kind: &'static TableKind,
    /// The rows above the headings.
    pub titles: Vec<Row>,
    pub headings: Option<Row>,
    pub columns: Vec<TableColumn>,
    /// Those that have anything in them.
    pub rows: Vec<Row>,
    /// Whether each row is one cell, whatever separators it has.
    pub is_lines: bool,
    /// A heading that the user has named, and no column has.
    pub unmatched: Option<String>,
    /// Why it cannot be read as it is. Its first rows can still be shown.
    fault: Option<Error>,
}

pub struct TableColumn {
    /// Empty if it has none.
    pub heading: String,
    pub role: Option<&'static str>,
    /// Whether the user gave it that role.
    pub is_given: bool,
}

impl Table {
    /// [`Self::checked`] comes next.
    pub fn read(source: impl Read, kind: &'static TableKind, given: &[Heading]) -> Result<Self> {
        let vocabulary = Vocabulary::new(kind, given);
        let mut table = match open(source, kind.megabytes)? {
            Opened::Text(source) => Self::of_text(&read_text(source, kind.megabytes)?, None, &vocabulary),
            Opened::Workbook(tabs) => Self::of_text(&only_tab(tabs)?, Some(Dialect::WORKBOOK), &vocabulary),
        };
        // A spreadsheet that expects another separator puts each whole line into one cell.
        if table.headings.is_none() && table.fault.is_none() && !table.rows.iter().any(Row::has_several) {
            let mut line = 1;
            let lines = table
                .rows
                .iter()
                .map(|row| "\n".repeat(row.line - std::mem::replace(&mut line, row.line)) + &row.text);
            let parted = Self::of_text(&String::from_iter(lines), None, &vocabulary);
            if parted.headings.as_ref().is_some_and(Row::has_several) {
                table = parted;
            }
        }
        match table
            .rows
            .iter()
            .find(|row| row.text.contains(['\u{fffd}', '\0']))
            .or(table.headings.as_ref().filter(|row| row.text.contains('\u{fffd}')))
        {
            _ if table.rows.first().is_some_and(|row| row.text.starts_with("{\\rtf")) => {
                let hint = "save it as plain text; in TextEdit, choose Format, Make Plain Text";
                table.fault = Some(Error::input("it is rich text").with_hint(hint));
            }
            Some(row) => table.fault = Some(not_a_table_in_utf8(row.line)),
            None => (kind.arrange)(&mut table),
        }
        Ok(table)
    }

    fn of_text(text: &str, known: Option<Dialect>, vocabulary: &Vocabulary) -> Self {
        let (kind, mut dialect) = (vocabulary.kind, known.unwrap_or_else(|| vocabulary.dialect(text)));
        let read = |dialect| {
            let mut rows = Vec::new();
            let fault = read_rows(text, dialect, kind.most_rows + 2, &mut rows).err();
            (rows, fault)
        };
        let (mut rows, mut fault) = read(dialect);
        let mut at = match kind.roles {
            [] => rows.iter().take(3).position(Row::has_several),
            _ => vocabulary.best_of(&rows).map(|(at, _)| at),
        };
        match at.and_then(|at| Some((entry_above(&rows, at)?, &rows[at]))) {
            Some((entry, headings)) if headings.has_several() => {
                let (line, text, own) = (entry.line, quoted(&entry.text), headings.line);
                let message = format!(
                    "line {line} is above the headings on line {own}, but is like the rows under them: {text}"
                );
                fault = Some(Error::input(message).with_hint("put the headings on the first line"));
            }
            // One of the guests is "Guest".
            Some(_) => at = None,
            None => {}
        }
        let has_places = vocabulary.given.iter().any(|own| own.1 != IGNORE && own.0.starts_with("column"));
        if at.is_none() && kind.is_typed && !has_places {
            dialect.has_quotes = false;
            (rows, fault) = read(dialect);
        }

        let mut titles = Vec::from_iter(rows.drain(..at.map_or(0, |at| at + 1)));
        let headings = titles.pop();
        let has_tabs = dialect.separator == '\t';
        let is_lines = !has_places && headings.as_ref().is_none_or(|row| row.width == 1 && !has_tabs);
        let width = if is_lines {
            1
        } else {
            rows.iter().chain(&headings).map(|row| row.cells.len()).max().unwrap_or(0)
        };
        if rows.len() > kind.most_rows {
            fault = Some(too_many(kind.most_rows, "rows"));
        } else if width > limits::TABLE_COLUMNS {
            fault = Some(too_many(limits::TABLE_COLUMNS, "columns"));
        }
        // Tables that were pasted together repeat their headings.
        rows.retain(|row| headings.as_ref().is_none_or(|own| is_lines || own.cells != row.cells));
        let named = headings.as_ref().filter(|_| !is_lines && !has_tabs).map(|row| row.width);
        // A comma in a cell moves the rest of its row to the right.
        if let Some(row) = rows.iter().find(|row| named.is_some_and(|named| row.cells.len() > named)) {
            let hint = format!(
                "put a cell between \"quotes\" if it has a '{}', and give every column a heading",
                dialect.separator
            );
            fault = fault.or(Some(
                Error::input(format!("line {} does not fit the headings", row.line)).with_hint(hint),
            ));
        }
        let mut table =
            Self { kind, titles, headings, columns: Vec::new(), rows, is_lines, unmatched: None, fault };
        table.give_roles(vocabulary, width.min(limits::TABLE_COLUMNS));
        table
    }

    /// A role that the user gives to one column is taken from any other that has it by its heading.
    fn give_roles(&mut self, vocabulary: &Vocabulary, width: usize) {
        let mut known = Vec::new();
        for at in 0..width {
            let (heading, place) =
                (self.headings.as_ref().map_or("", |row| row.cell(at)), format!("column {}", at + 1));
            let given = vocabulary.given_role(&place).or(vocabulary.given_role(heading));
            let usual = if self.headings.is_none() && self.is_lines {
                self.kind.roles.first()
            } else {
                vocabulary.usual_role(heading)
            };
            let is_free =
                |role: &&Role| role.may_repeat || vocabulary.given.iter().all(|own| own.1 != role.name);
            let usual = usual.map(|role| if is_free(&role) { role.name } else { IGNORE });
            known.extend([plain_heading(heading), plain_heading(&place)]);
            self.columns.push(TableColumn {
                heading: heading.into(),
                role: given.or(usual),
                is_given: given.is_some(),
            });
        }
        self.unmatched = vocabulary
            .given
            .iter()
            .find(|own| own.1 != IGNORE && !known.contains(&own.0))
            .map(|own| own.0.clone());
    }

    pub fn column(&self, role: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.role == Some(role))
    }

    /// Empty if no column has that `role`.
    pub fn cell<'a>(&self, row: &'a Row, role: &str) -> &'a str {
        self.column(role).map_or("", |at| if self.is_lines { &row.text } else { row.cell(at) })
    }

    /// Those that are not totals.
    pub fn entries(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_a_total())
    }
}

/// The records of a table that may be too long to hold. Of a workbook, those of each tab that has the `key` heading.
pub fn stream<'a>(source: impl Read + 'a, kind: &'static TableKind) -> Result<Records<Box<dyn Read + 'a>>> {
    match open(source, kind.megabytes)? {
        Opened::Workbook(mut tabs) => {
            tabs.retain(|tab| tab.text.to_lowercase().contains(kind.roles[0].name));
            let text = String::from_iter(tabs.into_iter().map(|tab| tab.text));
            Ok(Records::new(Box::new(Cursor::new(text)), Dialect::WORKBOOK))
        }
        Opened::Text(source) => {
            let mut text = decoded(source);
            let head = head_of(&mut text)?;
            let dialect = Vocabulary::new(kind, &[]).dialect(&String::from_utf8_lossy(&head));
            Ok(Records::new(Box::new(Cursor::new(head).chain(text)), dialect))
        }
    }
}

/// The text of a file; or that of a workbook, with as many cells in each row as the widest has.
pub fn text_or_cells(source: impl Read, megabytes: u64) -> Result<String> {
    let text = match open(source, megabytes)? {
        Opened::Text(source) => return short_lines(source, megabytes),
        Opened::Workbook(tabs) => only_tab(tabs)?,
    };
    let tabs_in = |line: &str| line.matches('\t').count();
    let widest = text.lines().map(tabs_in).max().unwrap_or(0).min(15);
    Ok(text
        .lines()
        .map(|line| format!("{line}{}\n", "\t".repeat(widest.saturating_sub(tabs_in(line)))))
        .collect())
}

/// Only JSON and XML may have a line past the limit, as they do when they are minified.
fn short_lines(source: impl Read, megabytes: u64) -> Result<String> {
    let (mut lines, mut text) = (BufReader::new(decoded(source).take((megabytes << 20) + 1)), Vec::new());
    for line in 1.. {
        let most = if let [b'[' | b'{' | b'<', ..] = lines.fill_buf()? {
            u64::MAX
        } else {
            limits::LINE_BYTES as u64 + 1
        };
        match lines.by_ref().take(most).read_until(b'\n', &mut text)? as u64 {
            0 => break,
            length if length == most => return Err(too_long(line)),
            _ => check_size(&text, megabytes)?,
        }
    }
    Ok(lossy(text))
}

pub fn not_a_table_in_utf8(line: usize) -> Error {
    not_utf8(line).with_hint("in Excel, save it with the file type \"CSV UTF-8\", or give the .xlsx itself")
}
