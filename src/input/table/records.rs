//! Parts text into records of cells, one at a time, since a seed list may have millions.

use std::io::{self, Chain, Read, Take};

use csv::{ByteRecord, StringRecord};

use crate::input::limits;
use crate::{Error, Result};

/// Of two that do equally well, the later is taken.
pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: char,
    pub has_quotes: bool,
    /// The parser counts a line at its `\n`, but ends a record at the `\r` before that.
    pub has_returns: bool,
}

impl Dialect {
    /// That in which a workbook is written out. No cell of it has a tab or a line end.
    pub const WORKBOOK: Self = Self { separator: '\t', has_quotes: false, has_returns: false };
}

pub struct Records<R> {
    reader: csv::Reader<Take<Chain<R, &'static [u8]>>>,
    has_returns: bool,
    record: Option<StringRecord>,
    line: usize,
}

impl<R: Read> Records<R> {
    pub fn new(text: R, Dialect { separator, has_quotes, has_returns }: Dialect) -> Self {
        let last_end: &[u8] = if has_returns { b"\r" } else { b"\n" };
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .quoting(has_quotes)
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(limits::LINE_BYTES)
            .from_reader(text.chain(last_end).take(0));
        Self { reader, has_returns, record: None, line: 0 }
    }

    /// The next record, and the line on which it starts. Bytes that are not UTF-8 become U+FFFD.
    pub fn read(&mut self) -> Result<Option<(usize, &StringRecord)>> {
        /// Ends a record that has no end, and has room for the million empty lines that a workbook may have.
        const MOST_BYTES: u64 = 4 << 20;
        self.reader.get_mut().set_limit(MOST_BYTES);
        let mut bytes = self.record.take().map_or_else(ByteRecord::new, StringRecord::into_byte_record);
        let is_filled = self.reader.read_byte_record(&mut bytes).map_err(io::Error::from)?;
        let lines = memchr::memchr_iter(b'\n', bytes.as_slice()).count() + usize::from(!self.has_returns);
        self.line = (self.reader.position().line() as usize).saturating_sub(lines).max(self.line + 1);
        if bytes.as_slice().len() + bytes.len() > limits::LINE_BYTES || self.reader.get_ref().limit() == 0 {
            return Err(too_long(self.line));
        }
        let record = &*self.record.insert(StringRecord::from_byte_record_lossy(bytes));
        Ok(is_filled.then_some((self.line, record)))
    }

    /// How many bytes have been parted.
    pub fn offset(&self) -> usize {
        self.reader.position().byte() as usize
    }
}

pub fn too_long(line: usize) -> Error {
    Error::limit(format!("line {line} is longer than the limit of {} KB", limits::LINE_BYTES / 1024))
        .with_hint("check that it is the right file, and that no quote on that line is left open")
}
