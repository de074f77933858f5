//! The lines of a seed list, parted into cells.

use std::borrow::Cow;
use std::io::{self, Read};

use csv::{ByteRecord, ReaderBuilder};

use crate::input::is_blank;
use crate::seed::PrintedSeed;
use crate::{Error, Result};

pub const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    /// A spreadsheet that expects another delimiter puts each whole line into one cell, and saves it
    /// so. Those cells are then parted again at this.
    pub inner_delimiter: Option<u8>,
}

pub struct LineTable<R> {
    reader: csv::Reader<R>,
    inner_delimiter: Option<u8>,
    record: ByteRecord,
}

impl<R: Read> LineTable<R> {
    pub fn new(dialect: Dialect, source: R) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(dialect.delimiter).has_headers(false).flexible(true).buffer_capacity(1 << 16);
        Self {
            reader: builder.from_reader(source),
            inner_delimiter: dialect.inner_delimiter,
            record: ByteRecord::new(),
        }
    }

    /// The cells of the next line that has any, and its number. Every line must have its end.
    pub fn next_line(&mut self) -> Result<Option<(u32, LineCells<'_>)>> {
        if !self.reader.read_byte_record(&mut self.record).map_err(io_error)? {
            return Ok(None);
        }
        if let Some(inner) = self.inner_delimiter {
            self.record =
                self.record.iter().flat_map(|cell| cell.split(move |&byte| byte == inner)).collect();
        }
        Ok(Some(((self.reader.position().line() - 1) as u32, LineCells::new(&self.record))))
    }
}

fn io_error(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => io::Error::other(format!("{other:?}")).into(),
    }
}

/// Whether `text` is a printed seed, or has one between delimiters.
pub fn has_seed(text: &str) -> bool {
    text.split([',', ';', '\t', '|', '"', '\'']).any(|cell| cell.parse::<PrintedSeed>().is_ok())
}

/// The cells of one line as text. An added column may be in any encoding.
pub struct LineCells<'a> {
    record: &'a ByteRecord,
    whole: Option<&'a str>,
}

impl<'a> LineCells<'a> {
    fn new(record: &'a ByteRecord) -> Self {
        Self { record, whole: str::from_utf8(record.as_slice()).ok() }
    }

    pub fn len(&self) -> usize {
        self.record.len()
    }

    pub fn get(&self, index: usize) -> Cow<'a, str> {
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
