//! Ranges of sheets, puzzles, books or pages, such as `1-80,95` or `213-`.

use std::fmt;
use std::str::FromStr;

use super::{Batch, Citation, Serial, TypedSerial};
use crate::english::{joined, listed, quoted};
use crate::input::{is_blank, is_dash, serde_as_text, whole_number};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Selection(Vec<Range>);

/// The sheets, puzzles or books that there are, sorted for ranges to be looked up.
pub struct KnownSerials(Vec<(u32, Batch)>);

impl FromIterator<Serial> for KnownSerials {
    fn from_iter<T: IntoIterator<Item = Serial>>(serials: T) -> Self {
        let mut known = Vec::from_iter(serials.into_iter().map(|serial| (serial.number, serial.batch)));
        known.sort_unstable();
        known.dedup();
        Self(known)
    }
}

impl KnownSerials {
    /// One for each batch that has this `number`.
    pub fn numbered(&self, number: u32) -> impl Iterator<Item = Serial> {
        let from_there = &self.0[self.0.partition_point(|known| known.0 < number)..];
        from_there
            .iter()
            .take_while(move |known| known.0 == number)
            .map(|&(number, batch)| Serial { batch, number })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Range {
    batch: Option<Batch>,
    first: u32,
    /// `None` runs to the end.
    last: Option<u32>,
    /// Whether it is a sheet that was named by the code on one of its tickets.
    is_scanned: bool,
    /// Whether it was typed as a serial is printed, with four digits or more and zeros in front.
    is_padded: bool,
}

impl Range {
    fn parse(text: &str) -> Option<Self> {
        if let Some((from, to)) = text.split_once(" to ") {
            let (from, to) = (Self::parse(from)?, Self::parse(to)?);
            let are_ends = [from, to].iter().all(|end| end.last == Some(end.first)) && from.batch == to.batch;
            return are_ends.then_some(Self { last: to.last, ..from });
        }
        if let Ok(Citation::Both(serial, _)) = text.parse() {
            return Some(Self {
                batch: serial.batch,
                first: serial.number,
                last: Some(serial.number),
                is_scanned: true,
                is_padded: false,
            });
        }
        let (batch, rest) = Batch::split(text)?;
        let number = |text: &str| whole_number(text.trim_matches(is_blank)).filter(|&n| n > 0);
        let (first, last) = rest.split_once(is_dash).unwrap_or((rest, rest));
        // 0002-4 is how a ticket is printed, and must not be taken for sheets 2 to 4.
        if first.len() == 4 && first.starts_with('0') && last.len() == 1 {
            return None;
        }
        let last = if last.is_empty() { None } else { Some(number(last)?) };
        let is_padded = first.trim_matches(is_blank).starts_with('0') && first.len() >= 4;
        Some(Self { batch, first: number(first)?, last, is_scanned: false, is_padded })
    }

    fn holds(self, number: u32) -> bool {
        self.first <= number && self.last.is_none_or(|last| number <= last)
    }

    fn contains(self, serial: Serial) -> bool {
        self.holds(serial.number) && self.batch.is_none_or(|batch| batch == serial.batch)
    }
}

impl Selection {
    /// All of `selections` as one; `None` if there are none.
    pub fn union(selections: &[Self]) -> Option<Self> {
        (!selections.is_empty()).then(|| Self(selections.iter().flat_map(|own| own.0.clone()).collect()))
    }

    pub fn between(batch: Option<Batch>, first: u32, last: u32) -> Self {
        Self(vec![Range { batch, first, last: Some(last), is_scanned: false, is_padded: false }])
    }

    /// Just these `serials`, each range with its batch.
    pub fn of(serials: &[Serial]) -> Self {
        let alone = |&Serial { batch, number }| Self::between(Some(batch), number, number).0;
        Self(serials.iter().flat_map(alone).collect()).merged()
    }

    /// The batch, first and last number of each range that has an end.
    pub fn ends(&self) -> impl Iterator<Item = (Option<Batch>, u32, u32)> {
        self.0.iter().filter_map(|range| Some((range.batch, range.first, range.last?)))
    }

    /// What [`Self::of`] was given. A range with no batch or no end has nothing.
    pub fn serials(&self) -> impl Iterator<Item = Serial> {
        let whole = self.ends().filter_map(|(batch, first, last)| Some((batch?, first..=last)));
        whole.flat_map(|(batch, numbers)| numbers.map(move |number| Serial { batch, number }))
    }

    /// In order, with ranges that touch made one.
    pub fn merged(mut self) -> Self {
        self.0.sort_by_key(|range| (range.batch, range.first));
        self.0.dedup_by(|next, kept| {
            let touch = kept.batch == next.batch && (kept.holds(next.first) || kept.holds(next.first - 1));
            if touch {
                kept.last = kept.last.zip(next.last).map(|(own, other)| own.max(other));
            }
            touch
        });
        self
    }

    pub fn drop_batches(&mut self) {
        self.0.iter_mut().for_each(|range| range.batch = None);
    }

    /// Each range alone.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.iter().map(|&range| Self(vec![range]))
    }

    pub fn contains(&self, serial: Serial) -> bool {
        self.0.iter().any(|range| range.contains(serial))
    }

    /// For things that have a number and no batch.
    pub fn holds(&self, number: u32) -> bool {
        self.0.iter().any(|range| range.holds(number))
    }

    /// Refuses a range that names a `noun` outside `known`, or that could mean two batches.
    pub fn check(&self, known: impl IntoIterator<Item = Serial>, noun: &str) -> Result<()> {
        let known = KnownSerials::from_iter(known);
        self.parts().try_for_each(|part| part.resolve(&known, noun).map(drop))
    }

    /// What this names, if it passes that check.
    pub fn resolve(&self, KnownSerials(known): &KnownSerials, noun: &str) -> Result<Vec<Serial>> {
        let mut named = Vec::new();
        for &range in &self.0 {
            let mut next = range.first;
            let mut found = known[known.partition_point(|&(number, _)| number < range.first)..]
                .iter()
                .take_while(|&&(number, _)| range.holds(number))
                .filter(|&&(number, batch)| range.contains(Serial { batch, number }))
                .peekable();
            while let Some(&(number, batch)) = found.next() {
                if let Some(&(_, other)) = found.next_if(|twin| twin.0 == number) {
                    let batches = listed([batch, other], "or");
                    return Err(Error::input(format!("{noun} {number} could be of batch {batches}"))
                        .with_hint(format!("put the batch first, as in {batch}-{range}")));
                }
                next += u32::from(number == next);
                named.push(Serial { batch, number });
            }
            if next <= range.last.unwrap_or(range.first) {
                let hint = format!("check the range {range} against the {noun}s that there are");
                return Err(Error::input(format!("there is no {noun} {next}")).with_hint(hint));
            }
        }
        Ok(named)
    }

    /// Those of `known` that this names, whatever else it does.
    pub fn among(&self, KnownSerials(known): &KnownSerials) -> Vec<Serial> {
        let in_range = |&range: &Range| {
            let from_there = &known[known.partition_point(|&(number, _)| number < range.first)..];
            let held = from_there.iter().take_while(move |&&(number, _)| range.holds(number));
            held.map(|&(number, batch)| Serial { batch, number })
                .filter(move |&serial| range.contains(serial))
        };
        self.0.iter().flat_map(in_range).collect()
    }

    /// As [`Self::resolve`], but for books, whose numbers must not be taken from a ticket's serial.
    pub fn resolve_books(&self, known: &KnownSerials) -> Result<Vec<Serial>> {
        if self.0.iter().any(|range| range.is_scanned) {
            return Err(Error::input("a ticket's code names a sheet, not a book")
                .with_hint("give the number on the book"));
        }
        if let Some(Range { batch: Some(batch), first, .. }) =
            self.0.iter().find(|range| range.is_padded && range.batch.is_some())
        {
            let serial = Serial { batch: *batch, number: *first };
            return Err(Error::input(format!("{serial} is the serial of a sheet, not the number of a book"))
                .with_hint("give the number on the book"));
        }
        self.resolve(known, "book")
    }

    /// Refuses a range that names a `noun` past `last`, or a batch.
    pub fn check_up_to(&self, last: u32, noun: &str) -> Result<()> {
        let is_outside = |range: &&Range| range.batch.is_some() || range.last.unwrap_or(range.first) > last;
        match self.0.iter().find(is_outside) {
            Some(range) => Err(Error::input(format!("{range} is outside {noun}s 1 to {last}"))
                .with_hint("give ranges such as 3,10-12 or 213-")),
            None => Ok(()),
        }
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse = |part: &str, why: &str| {
            Error::input(format!("{} {why}", quoted(part.trim())))
                .with_hint("give numbers and ranges with commas between, such as 1-80,95 or 213-")
        };
        let mut ranges = Vec::new();
        for part in text.split([',', ';']).filter(|part| !part.chars().all(is_blank)) {
            let range =
                Range::parse(part).ok_or_else(|| refuse(part, "is not a number or a range of them"))?;
            if !range.holds(range.first) {
                return Err(refuse(part, "runs backwards"));
            }
            ranges.push(range);
        }
        if ranges.is_empty() {
            return Err(refuse(text, "names nothing"));
        }
        Ok(Self(ranges))
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(batch) = self.batch {
            write!(f, "{batch}-")?;
        }
        match self.last {
            Some(last) if last == self.first => write!(f, "{last}"),
            Some(last) => write!(f, "{}-{last}", self.first),
            None => write!(f, "{}-", self.first),
        }
    }
}

serde_as_text!(Selection);

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, ", "))
    }
}

/// Sheets or puzzles, where the serial of a ticket stands for its sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheets(pub Selection);

impl FromStr for Sheets {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let as_sheet = |part: &str| match (part.parse::<Selection>(), part.parse::<TypedSerial>()) {
            (Err(_), Ok(TypedSerial { batch, number, .. }))
                if batch.is_some() || part.trim().starts_with('0') =>
            {
                Selection::between(batch, number, number).to_string()
            }
            _ => part.into(),
        };
        joined(text.split([',', ';']).map(as_sheet), ",").parse().map(Self)
    }
}

serde_as_text!(Sheets);

impl fmt::Display for Sheets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn serials(batch: &str, numbers: std::ops::RangeInclusive<u32>) -> Vec<Serial> {
        numbers.map(|number| Serial { batch: Batch::parse(batch).unwrap(), number }).collect()
    }

    #[test]
    fn ranges_hold_their_numbers() {
        let selection: Selection = " 2 – 3, 4 to 4, 07;9-,".parse().unwrap();
        let held: Vec<u32> = (1..=10).filter(|&number| selection.holds(number)).collect();
        assert_eq!(held, [2, 3, 4, 7, 9, 10]);
        for wrong in ["", "0", "5-3", "-4", "1-2-3", "1 2", "a", "1.5", "KTRW-0002-4", "1-2 to 4"] {
            assert!(wrong.parse::<Selection>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn ranges_that_touch_are_merged() {
        let merged = |text: &str| text.parse::<Selection>().unwrap().merged().to_string();
        assert_eq!(merged("7,3-4,1-2,2,9-,12,KTRW-5"), "1-4, 7, 9-, KTRW-5");
        assert_eq!(
            Selection::of(&[serials("KTRW", 1..=3), serials("BBCD", 4..=4)].concat()).to_string(),
            "BBCD-4, KTRW-1-3"
        );
    }

    #[test]
    fn unknown_and_ambiguous_numbers_are_refused() {
        let known = [serials("KTRW", 1..=5), serials("KTRW", 8..=9), serials("BBCD", 9..=12)].concat();
        let check = |text: &str| {
            let selection: Selection = text.parse().unwrap();
            selection.check(known.clone(), "sheet").map_err(|error| error.to_string())
        };
        assert_eq!(check("1-5,8,ktrw-9,10-"), Ok(()));
        assert_eq!(check("4-8"), Err("there is no sheet 6".into()));
        assert_eq!(check("13-"), Err("there is no sheet 13".into()));
        assert_eq!(check("9"), Err("sheet 9 could be of batch BBCD or KTRW".into()));
    }
}
