//! Reads the rows of a seed list, however a spreadsheet or a mail has re-saved it.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

use csv::{ByteRecord, ReaderBuilder};

use super::row::{ListedItem, column_names};
use crate::error::Cause;
use crate::games::Game;
use crate::input::{decoded, is_blank};
use crate::language::{listed, quoted};
use crate::seed::{PrintedSeed, RunLabel, Serial, TypedSerial};
use crate::{Error, Result};

/// How far down the header may be, under a title or the text of a mail.
const HEADER_SEARCH_LINES: u32 = 200;

/// A row that could be read.
pub struct ParsedRow {
    pub run: Rc<RunLabel>,
    pub serial: Serial,
    /// Which row of its item this is, and so the only one that `listed` has.
    pub index: usize,
    pub listed: ListedItem,
}

/// A row that could not.
pub struct Damaged {
    pub serial: Option<TypedSerial>,
    pub cause: Error,
}

/// Hands each row, with its line, to `sink`.
pub fn read_rows(
    source: impl Read,
    mut sink: impl FnMut(u32, Result<ParsedRow, Damaged>) -> Result<()>,
) -> Result<()> {
    // With an end to every line, the reader's position after a row is always the next line.
    let mut source = BufReader::new(decoded(source)?.chain(&b"\n"[..]));
    let (header_line, delimiter, header) = find_header(&mut source)?;
    let mut parser = Parser { header, seed: Memo::default(), run: Memo::default() };
    let mut table = table(delimiter, source);
    let mut record = ByteRecord::new();
    while table.read_byte_record(&mut record).map_err(io_error)? {
        let line = header_line.saturating_add((table.position().line() - 1) as u32);
        let cells = LineCells::new(&record);
        match parser.parse(&cells) {
            Ok(parsed) => sink(line, Ok(parsed))?,
            // Lists pasted together repeat their header, perhaps with the columns in a new order.
            Err(damaged) => match Header::new(&cells) {
                Ok(header) => parser.header = header,
                Err(_) if parser.is_note(&cells) => {}
                Err(_) => sink(line, Err(damaged))?,
            },
        }
    }
    Ok(())
}

fn table<R: Read>(delimiter: u8, source: R) -> csv::Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(1 << 16);
    builder.from_reader(source)
}

fn io_error(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => io::Error::other(format!("{other:?}")).into(),
    }
}

/// The header's line number, the delimiter that it uses, and the header.
fn find_header(source: &mut impl BufRead) -> Result<(u32, u8, Header)> {
    let (mut line, mut record) = (Vec::new(), ByteRecord::new());
    let mut lacking = None;
    for number in 1..=HEADER_SEARCH_LINES {
        line.clear();
        source.read_until(b'\n', &mut line)?;
        if number == 1 && (line.starts_with(b"PK\x03\x04") || line.starts_with(b"\xd0\xcf\x11")) {
            return Err(Error::input("this is not a seed list but a spreadsheet's own file")
                .with_hint("open it and save it as CSV"));
        }
        for delimiter in b",;\t|".iter().copied().filter(|delimiter| line.contains(delimiter)) {
            table(delimiter, &line[..]).read_byte_record(&mut record).map_err(io_error)?;
            match Header::new(&LineCells::new(&record)) {
                Ok(header) => return Ok((number, delimiter, header)),
                Err(cause) => lacking = lacking.or(cause.map(|cause| (number, cause))),
            }
        }
    }
    Err(match lacking {
        Some((number, cause)) => Error::input(format!("this is not a whole seed list: {cause}"))
            .at(format!("line {number}"))
            .because(Cause::DamagedList),
        None => Error::input("this is not a seed list: it has no header with 'serial' and 'seed'")
            .with_hint("a seed list is the NAME.seeds.csv that was written beside the PDF"),
    })
}

/// The cells of one line as text. An added column may be in any encoding.
struct LineCells<'a> {
    record: &'a ByteRecord,
    whole: Option<&'a str>,
}

impl<'a> LineCells<'a> {
    fn new(record: &'a ByteRecord) -> Self {
        Self { record, whole: str::from_utf8(record.as_slice()).ok() }
    }

    fn get(&self, index: usize) -> Cow<'a, str> {
        // An apostrophe is how a spreadsheet is told to keep a cell as text.
        let trim = |text: &'a str| match text.as_bytes() {
            [b'0'..=b'z', .., b'0'..=b'z'] => text,
            _ => text.trim_matches(|c| is_blank(c) || c == '"' || c == '\''),
        };
        let Some(range) = self.record.range(index) else { return Cow::Borrowed("") };
        let bytes = &self.record.as_slice()[range.clone()];
        match self.whole.and_then(|whole| whole.get(range)).or_else(|| str::from_utf8(bytes).ok()) {
            Some(text) => Cow::Borrowed(trim(text)),
            // Windows-1252, where only a no-break space or a dash can matter to us.
            None => Cow::Owned(encoding_rs::WINDOWS_1252.decode(bytes).0.trim().to_owned()),
        }
    }
}

struct Header {
    game: Game,
    /// Where each of the game's columns is.
    columns: Vec<usize>,
}

impl Header {
    /// Fails with the cause if the line is a header with something wrong, else with `None`.
    fn new(cells: &LineCells) -> Result<Self, Option<String>> {
        let names: Vec<String> = (0..cells.record.len()).map(|at| cells.get(at).to_lowercase()).collect();
        let count = |name: &str| names.iter().filter(|own| *own == name).count();
        let present = |game| column_names(game).iter().filter(|name| count(name) > 0).count();
        let game = Game::of_header(|name| count(name) > 0);
        let wanted = column_names(game);
        if present(game) < wanted.len() - 2 && count("serial") * count("seed") == 0 {
            return Err(None);
        }
        let missing: Vec<_> = wanted.iter().filter(|name| count(name) == 0).map(|n| quoted(n)).collect();
        if !missing.is_empty() {
            return Err(Some(format!("its header has no column {}", listed(missing, "or"))));
        }
        if let Some(name) = wanted.iter().find(|name| count(name) > 1) {
            return Err(Some(format!("its header has two columns named '{name}'")));
        }
        let columns = wanted.iter().filter_map(|name| names.iter().position(|own| own == name));
        Ok(Self { game, columns: columns.collect() })
    }
}

/// The last text parsed and its value, since neighbouring rows share a seed and a run.
struct Memo<T>(Option<(String, T)>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone> Memo<T> {
    fn get(&mut self, text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        match &self.0 {
            Some((last, value)) if last == text => Ok(value.clone()),
            _ => Ok(self.0.insert((text.to_owned(), parse(text)?)).1.clone()),
        }
    }
}

struct Parser {
    header: Header,
    seed: Memo<PrintedSeed>,
    run: Memo<Rc<RunLabel>>,
}

impl Parser {
    /// Whether a line is empty, a total or a remark, perhaps about a serial: it has no seed, and
    /// fills fewer than half of our columns.
    fn is_note(&self, cells: &LineCells) -> bool {
        let columns = &self.header.columns;
        let filled = columns.iter().filter(|&&at| !cells.get(at).is_empty()).count();
        let has_seed = |at| cells.get(at).split([',', ';', '\t']).any(|c| c.parse::<PrintedSeed>().is_ok());
        2 * filled < columns.len() && !(0..cells.record.len()).any(has_seed)
    }

    fn parse(&mut self, cells: &LineCells) -> Result<ParsedRow, Damaged> {
        let text = cells.get(self.header.columns[0]);
        let typed: TypedSerial = text.parse().map_err(|cause| Damaged { serial: None, cause })?;
        let is_whole = typed.ticket.is_some() == self.header.game.card_shape().is_some();
        let Some(batch) = typed.batch.filter(|_| is_whole) else {
            let cause = Error::input(format!("{} is not a whole serial", quoted(&text)));
            return Err(Damaged { serial: None, cause });
        };
        self.parse_rest(cells, Serial { batch, number: typed.number }, typed.ticket)
            .map_err(|cause| Damaged { serial: Some(typed), cause })
    }

    fn parse_rest(&mut self, cells: &LineCells, serial: Serial, ticket: Option<u8>) -> Result<ParsedRow> {
        let columns = &self.header.columns;
        let cell = |column: usize| cells.get(columns[column]);
        let seed = self.seed.get(&cell(1), str::parse)?;
        let index = ticket.map_or(0, |ticket| usize::from(ticket) - 1);
        let (placing, content) = self.header.game.read_row(index, |column| cell(2 + column))?;
        let run = self.run.get(&cell(columns.len() - 1), |text| text.parse().map(Rc::new))?;
        Ok(ParsedRow { run, serial, index, listed: ListedItem { seed, placing, content } })
    }
}
