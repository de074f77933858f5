//! Serials: `KTRW-0017` is sheet or puzzle 17 of batch KTRW, and `KTRW-0017-3` its third ticket.

use std::fmt;
use std::str::FromStr;

use crate::english::quoted;
use crate::input::{is_blank, is_dash, limits, serde_as_text, serialize_as_text, whole_number};
use crate::{Error, Result};

/// With no vowel, a batch never spells a word, nor a month that a spreadsheet would read as a date.
const CONSONANTS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

/// The four consonants shared by everything made from one run seed with the same options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Batch([u8; 4]);

impl Batch {
    pub const NAMES: u64 = 20 * 20 * 20 * 20;

    pub(super) fn from_index(index: u64) -> Self {
        Self([8000, 400, 20, 1].map(|weight| CONSONANTS[(index / weight % 20) as usize]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let letters = <[u8; 4]>::try_from(text.as_bytes()).ok()?.map(|c| c.to_ascii_uppercase());
        // A list has millions, and `contains` would be a call for each letter.
        let is_consonant = |letter: &u8| CONSONANTS.iter().fold(false, |is, own| is | (own == letter));
        letters.iter().all(is_consonant).then_some(Self(letters))
    }

    /// Splits the letters, if any, from the start of typed text.
    pub(super) fn split(text: &str) -> Option<(Option<Self>, &str)> {
        let text = text.trim_matches(is_blank);
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        match &text[..text.len() - rest.len()] {
            "" => Some((None, rest)),
            letters => Some((Some(Self::parse(letters)?), rest.trim_start_matches(is_separator))),
        }
    }
}

serialize_as_text!(Batch);

impl fmt::Display for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// The serial of a sheet or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serial {
    pub batch: Batch,
    pub number: u32,
}

impl Serial {
    /// Appends the printed form. Lists hold millions, so this avoids the formatting machinery.
    pub fn write_to(self, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.number);
        out.extend_from_slice(&self.batch.0);
        out.extend_from_slice(&b"-000"[..5_usize.saturating_sub(digits.len()).max(1)]);
        out.extend_from_slice(digits.as_bytes());
    }
}

serialize_as_text!(Serial);

impl fmt::Display for Serial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::with_capacity(12);
        self.write_to(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// A serial as people give it: perhaps without its batch, perhaps down to one ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypedSerial {
    pub batch: Option<Batch>,
    pub number: u32,
    pub ticket: Option<u8>,
}

impl TypedSerial {
    /// Whether this names the sheet or puzzle `serial`, or one of its tickets.
    pub fn names(self, serial: Serial) -> bool {
        self.number == serial.number && self.batch.is_none_or(|batch| batch == serial.batch)
    }

    /// The one of `known` that this names. It is refused if it could be of two batches.
    pub fn resolve(self, known: impl IntoIterator<Item = Serial>) -> Result<Option<Serial>> {
        let mut named = known.into_iter().filter(|&serial| self.names(serial));
        let first = named.next();
        match first.zip(named.find(|&other| Some(other) != first)) {
            Some((first, other)) => {
                let [first, other] = [first, other].map(|serial| Self { batch: Some(serial.batch), ..self });
                Err(Error::input(format!("{self} could mean {first} or {other}"))
                    .with_hint("give the whole serial, with its four letters"))
            }
            None => Ok(first),
        }
    }

    /// Whether this names the whole serial `row`, or the sheet that it is on.
    pub fn could_be(self, row: Self) -> bool {
        Self { batch: self.batch.or(row.batch), ticket: self.ticket.or(row.ticket), ..self } == row
    }

    pub fn names_ticket(self, sheet: Serial, ticket: u8) -> bool {
        self.names(sheet) && self.ticket.is_none_or(|own| own == ticket)
    }
}

impl From<Serial> for TypedSerial {
    fn from(serial: Serial) -> Self {
        Self { batch: Some(serial.batch), number: serial.number, ticket: None }
    }
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_digit() && (is_dash(c) || is_blank(c) || matches!(c, '/' | '.' | '_'))
}

impl FromStr for TypedSerial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            Error::input(format!("{} is not a serial{why}", quoted(text)))
                .with_hint("a ticket is like KTRW-0017-3 or 17-3; a sheet or puzzle is like 17")
        };
        let (batch, rest) = Batch::split(text).ok_or_else(|| refuse(""))?;
        let mut parts = rest.split(is_separator).filter(|part| !part.is_empty()).map(whole_number);
        let number = parts.next().flatten().ok_or_else(|| refuse(""))?;
        if !(1..=limits::ITEM_NUMBER).contains(&number) {
            return Err(refuse(": numbers run from 1 to 1,000,000"));
        }
        let ticket = match (parts.next(), parts.next()) {
            (None, _) => None,
            (Some(Some(ticket)), None) if (1..=limits::CARDS_A_SHEET as u32).contains(&ticket) => {
                Some(ticket as u8)
            }
            (Some(Some(_)), None) => {
                return Err(refuse(&format!(": a sheet has tickets 1 to {}", limits::CARDS_A_SHEET)));
            }
            _ => return Err(refuse("")),
        };
        Ok(Self { batch, number, ticket })
    }
}

serde_as_text!(TypedSerial);

impl fmt::Display for TypedSerial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::with_capacity(16);
        match self.batch {
            Some(batch) => Serial { batch, number: self.number }.write_to(&mut text),
            None => text.extend_from_slice(itoa::Buffer::new().format(self.number).as_bytes()),
        }
        if let Some(ticket) = self.ticket {
            text.push(b'-');
            text.extend_from_slice(itoa::Buffer::new().format(ticket).as_bytes());
        }
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serials_are_read_as_people_type_them() {
        for typed in ["KTRW-0017-3", "ktrw 17 3", "ktrw17/3", " Ktrw – 017 – 3 "] {
            assert_eq!(typed.parse::<TypedSerial>().unwrap().to_string(), "KTRW-0017-3");
        }
        assert_eq!("17/3".parse::<TypedSerial>().unwrap().to_string(), "17-3");
        for wrong in ["", "KTRW", "17-7", "17-0", "0-1", "17-3-1", "KARW-17-3", "+17", "1000001"] {
            assert!(wrong.parse::<TypedSerial>().is_err(), "{wrong}");
        }
    }
}
