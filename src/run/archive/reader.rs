//! Reads the rows of a seed list, however a spreadsheet or a mail has re-saved it.

use std::io::Read;
use std::rc::Rc;

use csv::StringRecord;

use super::row::column_names;
use super::{DAMAGED_LIST, ListedItem, Problem};
use crate::english::{listed, quoted};
use crate::input::table::{Role, SEPARATORS, TableKind, not_a_table_in_utf8, plain_heading, stream};
use crate::input::{is_blank, limits};
use crate::run::games::ListForm;
use crate::seed::{PrintedSeed, RunLabel, Serial, TermsHash, TypedSerial};
use crate::{Error, Result};

/// Its other columns depend on the game.
static LIST: TableKind = TableKind::new(
    &[Role::key("serial", "serial"), Role::one("seed", "seed"), Role::one("run", "run")],
    limits::UNPACKED_LIST_MB,
);

/// The search for the header ends after so many lines that are neither that nor a row.
const MOST_OTHER_LINES: usize = 200;

/// A row that could be read.
pub struct ParsedRow {
    pub line: u32,
    pub run: Rc<RunLabel>,
    pub terms: Option<TermsHash>,
    pub serial: Serial,
    /// Which row of its item this is, and so the only one that `listed` has.
    pub index: usize,
    pub listed: ListedItem,
}

/// Hands each row to `sink`, or the problem with one that cannot be read.
pub fn read_rows(
    source: impl Read,
    mut sink: impl FnMut(Result<ParsedRow, Problem>) -> Result<()>,
) -> Result<()> {
    let mut records = stream(source, &LIST)?;
    // Once a list was sorted, its header may be anywhere.
    let (mut above, mut other_lines, mut fault) = (Vec::new(), 0, None);
    let header = loop {
        let Some((line, record)) = records.read()?.filter(|_| other_lines < MOST_OTHER_LINES) else {
            return Err(fault.unwrap_or_else(|| {
                Error::input("this is not a seed list: it has no header with 'serial' and 'seed'")
                    .with_hint("a seed list is the NAME.seeds.csv that was written beside the PDF")
            }));
        };
        let is_a_row = has_seed(record);
        match (!is_a_row).then(|| Header::find(record)).flatten() {
            Some(Ok(header)) => break header,
            Some(Err(error)) => fault = fault.or(Some(error.at(format!("line {line}")))),
            None if is_a_row || !above.is_empty() => above.push((line, StringRecord::from_iter(record))),
            None => {}
        }
        other_lines += usize::from(!is_a_row);
    };
    let mut parser =
        Parser { header, seed: LastParsed(None), terms: LastParsed(None), run: LastParsed(None) };
    for (line, record) in above {
        parser.take(line, &record)?.map(&mut sink).transpose()?;
    }
    while let Some((line, record)) = records.read()? {
        parser.take(line, record)?.map(&mut sink).transpose()?;
    }
    Ok(())
}

/// A spreadsheet that expects another separator puts each whole line into one cell, and saves it so.
fn parted_again(record: &StringRecord) -> StringRecord {
    record.iter().flat_map(|cell| cell.split(SEPARATORS)).take(limits::TABLE_COLUMNS).collect()
}

fn has_seed(record: &StringRecord) -> bool {
    parted_again(record).iter().any(|cell| trimmed(cell).parse::<PrintedSeed>().is_ok())
}

/// An apostrophe is how a spreadsheet is told to keep a cell as text.
fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| !c.is_ascii_alphanumeric() && (is_blank(c) || c == '"' || c == '\''))
}

struct Header {
    form: ListForm,
    /// Where each of its columns is.
    columns: Vec<usize>,
    /// Where `terms` is or, for rows that are pasted under a header without it, where it would be.
    terms: usize,
    names_terms: bool,
    is_parted_again: bool,
}

impl Header {
    /// `None` unless the record is meant as one.
    fn find(record: &StringRecord) -> Option<Result<Self>> {
        let own = Self::new(record, false);
        if let Some(Ok(_)) = own { own } else { Self::new(&parted_again(record), true) }
    }

    fn new(record: &StringRecord, is_parted_again: bool) -> Option<Result<Self>> {
        let names = Vec::from_iter(record.iter().take(limits::TABLE_COLUMNS).map(plain_heading));
        let count = |name: &str| names.iter().filter(|own| *own == name).count();
        let form = ListForm::of_header(|name| count(name) > 0);
        let wanted = column_names(form);
        let missing = Vec::from_iter(wanted.iter().filter(|name| count(name) == 0).map(|name| quoted(name)));
        let fault = match wanted.iter().find(|name| count(name) > 1) {
            _ if missing.len() > 2 && count("serial") * count("seed") == 0 => return None,
            _ if !missing.is_empty() => format!("no column {}", listed(missing, "or")),
            Some(name) => format!("two columns named '{name}'"),
            None => {
                let place = |name: &str| names.iter().position(|own| own == name);
                let columns = Vec::from_iter(wanted.into_iter().filter_map(place));
                let terms = place("terms").unwrap_or(columns[columns.len() - 1] + 1);
                return Some(Ok(Self {
                    form,
                    columns,
                    terms,
                    names_terms: count("terms") > 0,
                    is_parted_again,
                }));
            }
        };
        Some(Err(Error::input(format!("this is not a whole seed list: its header has {fault}"))
            .advising(DAMAGED_LIST)))
    }
}

/// The last text parsed and its value, since neighbouring rows share a seed and a run.
struct LastParsed<T>(Option<(String, T)>);

impl<T: Clone> LastParsed<T> {
    fn get(&mut self, text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        match &self.0 {
            Some((last, value)) if last == text => Ok(value.clone()),
            _ => Ok(self.0.insert((text.to_owned(), parse(text)?)).1.clone()),
        }
    }
}

struct Parser {
    header: Header,
    seed: LastParsed<PrintedSeed>,
    run: LastParsed<Rc<RunLabel>>,
    terms: LastParsed<Option<TermsHash>>,
}

impl Parser {
    /// `None` for a line that is no row.
    fn take(&mut self, line: usize, record: &StringRecord) -> Result<Option<Result<ParsedRow, Problem>>> {
        let parted = self.header.is_parted_again.then(|| parted_again(record));
        let cell = |at: usize| trimmed(parted.as_ref().unwrap_or(record).get(at).unwrap_or_default());
        let problem = match self.parse(line as u32, cell) {
            Ok(row) => return Ok(Some(Ok(row))),
            Err(problem) => problem,
        };
        // Lists pasted together repeat their header, perhaps with the columns in a new order.
        if let Some(Ok(header)) = Header::find(record) {
            self.header = header;
            return Ok(None);
        }
        // A total or a remark fills fewer than half of our columns, or has nothing of a row's in them.
        let filled =
            Vec::from_iter(self.header.columns.iter().map(|&at| cell(at)).filter(|cell| !cell.is_empty()));
        let is_word_or_figure = |cell: &&str| {
            !cell.contains(|c: char| c.is_ascii_digit())
                || cell.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
                || cell.starts_with('#')
        };
        if (2 * filled.len() < self.header.columns.len() || filled.iter().all(is_word_or_figure))
            && !has_seed(record)
        {
            return Ok(None);
        }
        // An added column may be in any encoding.
        if filled.iter().any(|cell| cell.contains('\u{fffd}')) {
            return Err(not_a_table_in_utf8(line));
        }
        Ok(Some(Err(problem)))
    }

    fn parse<'a>(&mut self, line: u32, cell: impl Fn(usize) -> &'a str) -> Result<ParsedRow, Problem> {
        let Header { form, ref columns, terms, names_terms, .. } = self.header;
        let damaged = |serial, cause: Error| Problem { line: Some(line), serial, message: cause.to_string() };
        let typed: TypedSerial = cell(columns[0]).parse().map_err(|cause| damaged(None, cause))?;
        let Some(batch) = typed.batch.filter(|_| form.allows(typed.ticket)) else {
            return Err(damaged(
                None,
                Error::input(format!("{} is not a whole serial", quoted(cell(columns[0])))),
            ));
        };
        let damaged = |cause| damaged(Some(typed), cause);
        let seed = self.seed.get(cell(columns[1]), str::parse).map_err(damaged)?;
        let (placing, content) =
            form.read_row(seed, typed.ticket, |at| cell(columns[2 + at])).map_err(damaged)?;
        let run = self
            .run
            .get(cell(columns[columns.len() - 1]), |text| text.parse().map(Rc::new))
            .map_err(damaged)?;
        let read_terms = |text: &str| match text.parse() {
            Err(error) if names_terms => Err(error),
            terms => Ok(terms.ok()),
        };
        // Comparing two empty texts takes some processors longer than all the rest of a row.
        let terms = match cell(terms) {
            "" => None,
            text => self.terms.get(text, read_terms).map_err(damaged)?,
        };
        Ok(ParsedRow {
            line,
            run,
            terms,
            serial: Serial { batch, number: typed.number },
            index: typed.ticket.map_or(0, |ticket| usize::from(ticket) - 1),
            listed: ListedItem { seed, placing, content, left_out: 0 },
        })
    }
}
