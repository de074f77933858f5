//! The name of a run, such as `KTRW-0001-0100`, which says what its seed list must hold.

use std::fmt;
use std::str::FromStr;

use super::{Batch, Serial, TermsHash, TypedSerial};
use crate::english::{joined, quoted, span};
use crate::input::{is_blank, is_dash, limits, serde_as_text, serialize_as_text, whole_number};
use crate::{Error, Result};

/// Consecutive serials of one batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub batch: Batch,
    pub first: u32,
    pub last: u32,
}

impl Span {
    pub fn serial(self, number: u32) -> Serial {
        Serial { batch: self.batch, number }
    }

    pub fn contains(self, serial: Serial) -> bool {
        serial.batch == self.batch && (self.first..=self.last).contains(&serial.number)
    }

    pub fn count(self) -> usize {
        (self.last - self.first) as usize + 1
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (first, last) = (self.first.max(other.first), self.last.min(other.last));
        (self.batch == other.batch && first <= last).then_some(Self { first, last, ..self })
    }

    /// "KTRW-0001 to KTRW-0100".
    pub fn describe(self) -> String {
        span(self.serial(self.first), self.serial(self.last))
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(is_dash).map(|part| part.trim_matches(is_blank));
        let batch = Batch::parse(parts.next()?)?;
        let (first, last) = (whole_number(parts.next()?)?, whole_number(parts.next()?)?);
        let in_order = 1 <= first && first <= last && last <= limits::ITEM_NUMBER;
        (in_order && parts.next().is_none()).then_some(Self { batch, first, last })
    }
}

serialize_as_text!(Span);

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:04}", self.serial(self.first), self.last)
    }
}

/// A run's spans in order. A sudoku run of several levels joins them with `+`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunLabel(Vec<Span>);

impl RunLabel {
    pub fn new(spans: Vec<Span>) -> Self {
        Self(spans)
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn contains(&self, serial: Serial) -> bool {
        self.0.iter().any(|span| span.contains(serial))
    }

    /// Whether it has the sheet that this whole serial is on.
    pub fn has_ticket(&self, ticket: TypedSerial) -> bool {
        ticket.batch.is_some_and(|batch| self.contains(Serial { batch, number: ticket.number }))
    }

    pub fn has_batch(&self, batch: Batch) -> bool {
        self.0.iter().any(|span| span.batch == batch)
    }

    /// Whether both are of one run, as printings of it are.
    pub fn shares_a_batch(&self, other: &Self) -> bool {
        self.0.iter().any(|span| other.has_batch(span.batch))
    }

    /// The first serials that `other` has too.
    pub fn overlap(&self, other: &Self) -> Option<Span> {
        self.0.iter().find_map(|ours| other.0.iter().find_map(|&theirs| ours.overlap(theirs)))
    }

    pub fn describe(&self) -> String {
        joined(self.0.iter().map(|span| span.describe()), ", ")
    }
}

impl FromStr for RunLabel {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let spans = text.split('+').map(Span::parse).collect::<Option<_>>();
        spans.map(Self).ok_or_else(|| Error::input(format!("{} is not a run's name", quoted(text))))
    }
}

serde_as_text!(RunLabel);

impl fmt::Display for RunLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, "+"))
    }
}

/// What ends every row of a printing's list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Imprint {
    pub label: RunLabel,
    pub terms: Option<TermsHash>,
}

impl Imprint {
    /// The cell of `run` and, if there are terms, that of `terms`.
    pub fn cells(&self) -> String {
        self.terms.map_or_else(|| self.label.to_string(), |terms| format!("{},{terms}", self.label))
    }
}
