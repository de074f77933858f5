//! Lists of serials, as people type them.

use std::fmt;
use std::str::FromStr;

use super::BAD_VOID;
use crate::english::{joined, quoted, span};
use crate::input::{is_blank, is_dash, serde_as_text, tidy, whole_number};
use crate::seed::{Citation, Selection, TypedSerial};
use crate::{Error, Result};

/// Sheets and tickets that do not count, such as `8-4,12`.
#[derive(Clone, Debug, Default)]
pub struct Void(pub Vec<TypedSerial>);

impl FromStr for Void {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let serials = parts_of(text).map(serial_in_a_list).collect::<Result<_>>();
        serials.map(Self).map_err(|error| error.advising(BAD_VOID).about("void"))
    }
}

serde_as_text!(Void);

impl fmt::Display for Void {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, ","))
    }
}

fn parts_of(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).filter(|part| !part.chars().all(is_blank))
}

/// Elsewhere "8 4" is a ticket, but in a list it could as well be two sheets.
fn serial_in_a_list(part: &str) -> Result<TypedSerial> {
    match part.split_whitespace().map(whole_number).collect::<Vec<_>>()[..] {
        [Some(_), Some(_), ..] => {
            Err(Error::input(format!("{} could be sheets or a ticket", quoted(part.trim()))))
        }
        _ => part.parse().ok().and_then(Citation::serial).map_or_else(|| part.parse(), Ok),
    }
}

/// Tickets, whole sheets and runs of either, such as `8-4,12,20-1 to 21-3`.
#[derive(Clone, Debug, PartialEq)]
pub struct SerialRanges(pub(super) Vec<SerialRange>);

/// It has one reading or both. `1-5` is a ticket, unless each card is alone on its sheet.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SerialRange {
    pub text: String,
    pub as_ends: Option<[TypedSerial; 2]>,
    pub as_sheets: Option<Selection>,
}

impl SerialRanges {
    /// All of `lists` as one; `None` if there are none.
    pub fn union(lists: &[Self]) -> Option<Self> {
        (!lists.is_empty()).then(|| Self(lists.iter().flat_map(|own| own.0.clone()).collect()))
    }

    /// From the first and last serial of each range.
    pub(super) fn of(ranges: Vec<[TypedSerial; 2]>) -> Self {
        let range = |[first, last]: [TypedSerial; 2]| SerialRange::new(&span(first, last));
        Self(ranges.into_iter().map(range).collect())
    }

    /// Each range alone.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.iter().map(|range| Self(vec![range.clone()]))
    }
}

impl SerialRange {
    fn new(text: &str) -> Self {
        let text = tidy(text);
        Self { as_ends: ends_of(&text), as_sheets: text.parse().ok(), text }
    }

    pub fn is_no_serial(&self) -> Error {
        Error::input(format!("{} is not a serial or a range of them", quoted(&self.text)))
            .with_hint("write 17-3 for a ticket, 17 for a sheet, and 17-1 to 18-3 or 1 to 80 for a range")
    }
}

fn ends_of(text: &str) -> Option<[TypedSerial; 2]> {
    let (first, last) = text.split_once(" to ").unwrap_or((text, text));
    let (first, last) = (serial_in_a_list(first).ok()?, serial_in_a_list(last).ok()?);
    let is_one_batch = first.batch.zip(last.batch).is_none_or(|(own, other)| own == other);
    let is_in_order =
        (first.number, first.ticket.unwrap_or(0)) <= (last.number, last.ticket.unwrap_or(u8::MAX));
    // The hyphen at the end of "17-" means "and on", which no serial does.
    (is_one_batch && is_in_order && !text.ends_with(is_dash)).then_some([first, last])
}

impl FromStr for SerialRanges {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let ranges = Vec::from_iter(parts_of(text).map(SerialRange::new));
        match ranges.iter().find(|range| range.as_ends.is_none() && range.as_sheets.is_none()) {
            Some(range) => Err(range.is_no_serial()),
            None if ranges.is_empty() => Err(SerialRange::new(text).is_no_serial()),
            None => Ok(Self(ranges)),
        }
    }
}

serde_as_text!(SerialRanges);

impl fmt::Display for SerialRanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.0.iter().map(|range| &range.text), ", "))
    }
}
