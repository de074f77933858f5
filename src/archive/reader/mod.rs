//! Reads the rows of a seed list, however a spreadsheet or a mail has re-saved it.

mod cells;
mod header;

use std::io::{BufReader, Cursor, Read};
use std::rc::Rc;

use super::{ListedItem, Problem};
use crate::english::quoted;
use crate::input::{Tabs, as_text, decoded};
use crate::seed::{PrintedSeed, RunLabel, Serial, TermsHash, TypedSerial};
use crate::{Error, Result};
use cells::{LineCells, LineTable, has_seed};
use header::{Header, Opening, find_header};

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
    // With an end to every line, the reader's position after a row is always the next line.
    let mut source =
        BufReader::new(decoded(as_text(source, Tabs::WithHeading("serial"))?)?.chain(&b"\n"[..]));
    let Opening { header, dialect, first_line, lines } = find_header(&mut source)?;
    let mut parser =
        Parser { header, seed: LastParsed(None), terms: LastParsed(None), run: LastParsed(None) };
    let mut table = LineTable::new(dialect, Cursor::new(lines).chain(source));
    while let Some((line, cells)) = table.next_line()? {
        match parser.parse(line.saturating_add(first_line - 1), &cells) {
            Ok(parsed) => sink(Ok(parsed))?,
            // Lists pasted together repeat their header, perhaps with the columns in a new order.
            Err(damaged) => match Header::new(&cells) {
                Ok(header) => parser.header = header,
                Err(_) if parser.is_note(&cells) => {}
                Err(_) => sink(Err(damaged))?,
            },
        }
    }
    Ok(())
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
    /// Whether a line is empty, a total or a remark, perhaps about a serial. It has no seed, and
    /// either fills fewer than half of our columns, or has nothing of a row's in them.
    fn is_note(&self, cells: &LineCells) -> bool {
        let mut filled: Vec<_> = self.header.columns.iter().map(|&at| cells.get(at)).collect();
        filled.retain(|cell| !cell.is_empty());
        let is_word_or_figure = |cell: &str| {
            !cell.contains(|c: char| c.is_ascii_digit())
                || cell.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
                || cell.starts_with('#')
        };
        let is_sparse_or_sums =
            2 * filled.len() < self.header.columns.len() || filled.iter().all(|cell| is_word_or_figure(cell));
        is_sparse_or_sums && !(0..cells.len()).any(|at| has_seed(&cells.get(at)))
    }

    fn parse(&mut self, line: u32, cells: &LineCells) -> Result<ParsedRow, Problem> {
        let damaged = |serial, cause: Error| Problem { line: Some(line), serial, message: cause.to_string() };
        let text = cells.get(self.header.columns[0]);
        let typed: TypedSerial = text.parse().map_err(|cause| damaged(None, cause))?;
        let Some(batch) = typed.batch.filter(|_| self.header.form.allows(typed.ticket)) else {
            return Err(damaged(None, Error::input(format!("{} is not a whole serial", quoted(&text)))));
        };
        self.parse_rest(line, cells, Serial { batch, number: typed.number }, typed.ticket)
            .map_err(|cause| damaged(Some(typed), cause))
    }

    fn parse_rest(
        &mut self,
        line: u32,
        cells: &LineCells,
        serial: Serial,
        ticket: Option<u8>,
    ) -> Result<ParsedRow> {
        let columns = &self.header.columns;
        let cell = |column: usize| cells.get(columns[column]);
        let seed = self.seed.get(&cell(1), str::parse)?;
        let index = ticket.map_or(0, |ticket| usize::from(ticket) - 1);
        let (placing, content) = self.header.form.read_row(seed, ticket, |column| cell(2 + column))?;
        let run = self.run.get(&cell(columns.len() - 1), |text| text.parse().map(Rc::new))?;
        let terms = self.terms.get(&cells.get(self.header.terms), |text| match text.parse() {
            Err(error) if self.header.names_terms && !text.is_empty() => Err(error),
            terms => Ok(terms.ok()),
        })?;
        let listed = ListedItem { seed, placing, content, left_out: 0 };
        Ok(ParsedRow { line, run, terms, serial, index, listed })
    }
}
