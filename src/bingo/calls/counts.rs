//! Tells the calls from the numbers that count them, where no heading does.
//!
//! A count that is taken for a ball can give a false yes, and a ball that is taken for a count a
//! false no. So nothing is set aside without evidence, and a text with two readings is refused.

use super::CallsForm;
use super::tokens::{Token, TokenKind, preview};
use crate::{Error, Result};

/// A column that runs 1, 2, 3 over this many lines counts the calls.
pub const LINES_TO_TELL: usize = 3;

/// Whether `numbers` go 1, 2, 3 and so on.
pub fn run_from_one(numbers: impl IntoIterator<Item = Option<u32>>) -> bool {
    (1..).zip(numbers).all(|(count, number)| number == Some(count))
}

/// Whether they may be a count that has a gap, starts elsewhere, or was sorted out of order.
pub fn look_like_counts(mut counts: Vec<u32>) -> bool {
    let steps = counts.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    let is_stepping = counts.starts_with(&[1, 2]) || steps >= 2 && 2 * steps >= counts.len() - 1;
    counts.sort_unstable();
    counts.len() >= LINES_TO_TELL && (is_stepping || run_from_one(counts.into_iter().map(Some)))
}

/// One way to read the numbers as a table: each count, with its call if that is filled in.
struct CountedCalls<'a> {
    /// Where the calls are.
    place: &'static str,
    pairs: Vec<(&'a Token, Option<&'a Token>)>,
    /// Whether that leaves no number out.
    is_whole: bool,
}

impl<'a> CountedCalls<'a> {
    /// With a call on each line, beside its count.
    fn down(rows: &'a [Vec<Token>]) -> [Self; 2] {
        let ends = || rows.iter().map(|row| (&row[0], row[1..].last()));
        let is_whole = rows.iter().all(|row| row.len() <= 2);
        let swapped = ends().map(|(first, last)| (last.unwrap_or(first), last.and(Some(first))));
        [
            Self { place: "on the right", pairs: ends().collect(), is_whole },
            Self { place: "on the left", pairs: swapped.collect(), is_whole },
        ]
    }

    /// With the counts in the line above the calls, or else before each.
    fn across(rows: &'a [Vec<Token>], all: &'a [Token]) -> Self {
        let pairs = match rows {
            [above, below]
                if above.len() >= below.len() && run_from_one(above.iter().map(|own| own.number)) =>
            {
                above.iter().enumerate().map(|(at, count)| (count, below.get(at))).collect()
            }
            _ => all.chunks(2).map(|pair| (&pair[0], pair.get(1))).collect(),
        };
        Self { place: "after their counts", pairs, is_whole: true }
    }

    /// Whether the counts run from 1: down the page or, with the newest first, up it. Some may wait at the end.
    fn is_exact(&self) -> bool {
        let counts = || self.pairs.iter().map(|(count, _)| count.number);
        let filled = self.pairs.iter().take_while(|(_, call)| call.is_some()).count();
        let runs_up = filled == self.pairs.len() && filled >= LINES_TO_TELL && run_from_one(counts().rev());
        self.is_whole && filled > 0 && filled == self.calls().len() && (run_from_one(counts()) || runs_up)
    }

    fn is_likely(&self) -> bool {
        let counts = |only_filled: bool| {
            Vec::from_iter(
                self.pairs
                    .iter()
                    .filter(|own| !only_filled || own.1.is_some())
                    .filter_map(|own| own.0.number),
            )
        };
        self.calls().len() > 1 && [false, true].map(counts).into_iter().any(look_like_counts)
    }

    /// In the order of their counts.
    fn calls(&self) -> Vec<Token> {
        let mut pairs = self.pairs.clone();
        pairs.sort_by_key(|(count, _)| count.number);
        pairs.into_iter().filter_map(|(_, call)| call.cloned()).collect()
    }
}

/// The calls among `rows` of numbers, none of which is empty; and for a table, where they are.
pub fn calls_among(
    rows: &[Vec<Token>],
    form: Option<CallsForm>,
) -> Result<(Vec<Token>, Option<&'static str>)> {
    let all = rows.concat();
    if form == Some(CallsForm::List) || all.len() < 2 || all.iter().any(|token| token.number.is_none()) {
        return Ok((all, None));
    }
    // A full stop may also end a line, or follow every call.
    let is_before_a_call =
        |pair: &[Token]| pair[0].kind == TokenKind::Dotted && pair[1].kind == TokenKind::Number;
    let has_marks = all.iter().any(|token| token.kind == TokenKind::Ordinal)
        || rows.iter().any(|row| row.windows(2).any(is_before_a_call));
    let (down, across, is_told) =
        (CountedCalls::down(rows), CountedCalls::across(rows, &all), form == Some(CallsForm::Table));
    let is_sure = is_told || has_marks;
    let across =
        Some(&across).filter(|own| own.is_exact() && (has_marks || own.pairs.len() >= LINES_TO_TELL));
    let (table, is_sure) =
        match (down.iter().find(|own| own.is_exact()), across, down.iter().find(|own| own.is_likely())) {
            (Some(table), ..) => (table, is_sure || rows.len() >= LINES_TO_TELL),
            (_, Some(table), _) => (table, is_sure),
            (.., likely) if is_told && rows.iter().all(|row| row.len() == 2) => {
                (likely.unwrap_or(&down[0]), true)
            }
            _ if is_told && rows.iter().any(|row| row.len() > 1) => {
                return Err(Error::input(
                    "the calls are not a table: not every line has one count and one call",
                )
                .with_hint("put a header such as call,ball above the columns"));
            }
            (.., likely) if likely.is_some() || has_marks => (likely.unwrap_or(&down[0]), false),
            _ => return Ok((all.clone(), None)),
        };
    if !is_sure {
        return Err(two_readings(&all, &preview(&table.calls())));
    }
    Ok((table.calls(), Some(table.place)))
}

pub fn two_readings(all: &[Token], as_table: &str) -> Error {
    let as_list = preview(all);
    Error::input(format!("the calls can be read in two ways: as a list, {as_list}; or as a table with a count on each line, {as_table}"))
        .advising("look for a line that is missing or out of place, or <add --calls-as list or --calls-as table|say whether it is a list or a table>").about("called")
}
