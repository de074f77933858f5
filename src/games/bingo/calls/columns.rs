//! Reads a table of calls by its header.

use std::collections::BTreeSet;

use super::counts::{LINES_TO_TELL, run_from_one};
use super::lines::{CallLine, CallWord, WordKind, preview, words};
use crate::english::quoted;
use crate::error::Cause;
use crate::{Error, Result};

/// What a column's name says of it.
#[derive(Clone, Copy, PartialEq)]
enum ColumnRole {
    Balls,
    /// "Number" is the ball beside "Call", and the count beside "Ball".
    LikelyBalls,
    Unknown,
    LikelyCounts,
    Counts,
    Game,
    Aside,
}

impl ColumnRole {
    fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let parts: Vec<&str> = name.split(|c: char| !c.is_alphanumeric() && c != '#').collect();
        let has = |words: &str| words.split(' ').any(|word| parts.contains(&word));
        match () {
            _ if has(
                "time timestamp date when at by note notes comment comments nickname name caller winner prize",
            ) =>
            {
                Self::Aside
            }
            _ if has("game round") => Self::Game,
            _ if has("order seq sequence index count turn position pos sr sl s id row line") => Self::Counts,
            _ if has("call draw ball") && has("# no nr") => Self::LikelyCounts,
            _ if has("ball balls called drawn") => Self::Balls,
            _ if has("#") => Self::Counts,
            _ if has("call calls draw no nr n") => Self::LikelyCounts,
            _ if has("number numbers num value") => Self::LikelyBalls,
            _ => Self::Unknown,
        }
    }
}

struct CallColumn {
    name: String,
    role: ColumnRole,
    /// One for each line; `None` where it is empty.
    cells: Vec<Option<CallWord>>,
}

impl CallColumn {
    fn filled(&self) -> Vec<CallWord> {
        self.cells.iter().flatten().cloned().collect()
    }

    /// Whether it has only ticks, crosses, yes and no, and not the same on every line.
    fn ticks_some(&self) -> bool {
        const MARKS: &str = "x y n yes no true false ✓ ✔ ✗ ✘ ☑ ☐ ✅ ❌ called drawn out done";
        let marks =
            BTreeSet::from_iter(self.cells.iter().map(|cell| Some(cell.as_ref()?.text.to_lowercase())));
        marks.len() > 1 && marks.iter().flatten().all(|mark| MARKS.split(' ').any(|known| known == mark))
    }

    fn is_in_order(&self) -> bool {
        run_from_one(self.filled().iter().map(|word| word.number))
    }

    /// For the one column that has numbers, as in a log that was numbered ahead and never filled in.
    fn is_only_a_count(&self) -> bool {
        match self.role {
            ColumnRole::Counts => true,
            ColumnRole::LikelyCounts => self.is_in_order(),
            ColumnRole::Balls => false,
            _ => self.is_in_order() && self.filled().len() >= LINES_TO_TELL,
        }
    }

    /// Whether this numbers the lines on which `balls` is filled from 1 up, in any order.
    fn counts(&self, balls: &Self) -> bool {
        let beside = self.cells.iter().zip(&balls.cells).filter(|(_, ball)| ball.is_some());
        let mut counts: Vec<Option<u32>> = beside.map(|(count, _)| count.as_ref()?.number).collect();
        counts.sort_unstable();
        run_from_one(counts)
    }

    /// The filled cells of `balls`, in the order of the counts in this.
    fn order(&self, balls: &Self) -> Vec<CallWord> {
        let mut pairs: Vec<_> = self
            .cells
            .iter()
            .zip(&balls.cells)
            .filter_map(|(count, ball)| count.as_ref().zip(ball.clone()))
            .collect();
        pairs.sort_by_key(|(count, _)| count.number);
        pairs.into_iter().map(|(_, ball)| ball).collect()
    }
}

/// The calls and the name of their column; `None` if `header` is not that of the lines of `body`.
pub fn by_header(header: &CallLine, body: &[CallLine]) -> Result<Option<(Vec<CallWord>, String)>> {
    let Some(mut columns) = columns(header, body) else { return Ok(None) };
    refuse_totals(body)?;
    if let Some(games) = columns.iter().find(|column| column.role == ColumnRole::Game)
        && BTreeSet::from_iter(games.filled().into_iter().map(|word| word.text)).len() > 1
    {
        return Err(Error::input(format!("the column {} has more than one game", quoted(&games.name)))
            .with_hint("keep the calls of each game in a file of their own"));
    }
    if let Some(ticks) = columns.iter().find(|column| column.role != ColumnRole::Aside && column.ticks_some())
    {
        return Err(Error::input(format!(
            "the column {} ticks numbers off, so not every line is a call",
            quoted(&ticks.name)
        ))
        .with_hint("give only the numbers that were called, in calling order"));
    }
    // A column of numbers with a slip in it stays, so that the slip is named.
    columns.retain(|column| {
        let numbers = column.cells.iter().flatten().filter(|word| word.number.is_some()).count();
        ![ColumnRole::Aside, ColumnRole::Game].contains(&column.role) && numbers > 0
    });
    let (balls, counts) = match &columns[..] {
        [] => return Ok(None),
        [only] if only.is_only_a_count() => return Err(no_calls(&only.name)),
        [only] => return Ok(Some((without_gaps(only, body)?, only.name.clone()))),
        several => choose(several)?,
    };
    let calls = match counts {
        None => without_gaps(balls, body)?,
        Some(counts) if counts.counts(balls) => counts.order(balls),
        Some(counts) => {
            return Err(Error::input(format!(
                "the column {} does not count the calls 1, 2, 3 without a gap or a repeat",
                quoted(&counts.name)
            ))
            .with_hint("look for a call that is missing, or is there twice"));
        }
    };
    Ok(Some((calls, balls.name.clone())))
}

/// The first number in the column of this `name`, if there is one.
pub fn first_in(name: &str, header: &CallLine, body: &[CallLine]) -> Option<u32> {
    columns(header, body)?
        .iter()
        .find(|column| column.name.eq_ignore_ascii_case(name))?
        .filled()
        .first()?
        .number
}

fn columns(header: &CallLine, body: &[CallLine]) -> Option<Vec<CallColumn>> {
    let delimiter = header.delimiter();
    let names = header.cells(delimiter);
    let rows: Vec<Vec<String>> = body.iter().map(|line| line.cells(delimiter)).collect();
    let is_named = |name: &String| ColumnRole::of(name) != ColumnRole::Unknown;
    // Two words with a space between are a title, unless each names a column.
    let is_header = match delimiter {
        Some(_) => names.iter().filter(|name| !name.is_empty()).count() > 1,
        None => {
            names.len() > 1 && names.iter().all(is_named) && rows.iter().all(|row| row.len() == names.len())
        }
    };
    let fits = |row: &Vec<String>| row.iter().skip(names.len()).all(String::is_empty);
    if !is_header || !rows.iter().all(fits) {
        return None;
    }
    let column = |(at, name): (usize, &String)| CallColumn {
        name: name.clone(),
        role: ColumnRole::of(name),
        cells: rows.iter().zip(body).map(|(row, line)| cell(row.get(at)?, line.number)).collect(),
    };
    Some(names.iter().enumerate().map(column).collect())
}

fn cell(text: &str, line: usize) -> Option<CallWord> {
    match &words(text, line)[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(CallWord { line, text: text.into(), kind: WordKind::Other, number: None }),
    }
}

/// The column of the balls, and that of the counts if there is one.
fn choose(columns: &[CallColumn]) -> Result<(&CallColumn, Option<&CallColumn>)> {
    use ColumnRole::{Balls, Counts, LikelyBalls, LikelyCounts};
    let named = |role: ColumnRole| Vec::from_iter(columns.iter().filter(|column| column.role == role));
    let counts_for = |balls: &CallColumn| {
        let others = || columns.iter().filter(|other| !std::ptr::eq(*other, balls));
        let by_name = || others().find(|other| [Counts, LikelyCounts].contains(&other.role));
        others()
            .find(|other| other.role == Counts && other.counts(balls))
            .or(others().find(|other| other.counts(balls)))
            .or_else(by_name)
    };
    if let [balls] = named(Balls)[..] {
        return Ok((balls, counts_for(balls)));
    }
    let candidates: Vec<&CallColumn> = columns.iter().filter(|column| column.role != Counts).collect();
    let counted: Vec<&CallColumn> = candidates
        .iter()
        .copied()
        .filter(|balls| counts_for(balls).is_some_and(|counts| counts.counts(balls)))
        .collect();
    match (&counted[..], &candidates[..], &named(LikelyBalls)[..], &named(LikelyCounts)[..]) {
        (&[balls], ..) | ([], &[balls], ..) => Ok((balls, counts_for(balls))),
        // Each column could count the other, as when every ball is out. "Call" then counts, if it runs in order.
        (_, [_, _], &[balls], &[counts]) if counted.is_empty() || counts.is_in_order() => {
            Ok((balls, Some(counts)))
        }
        (_, [first, second, ..], ..) => Err(Error::input(format!(
            "the calls can be read in two ways: as the column {}, {}; or as the column {}, {}",
            quoted(&first.name),
            preview(&first.filled()),
            quoted(&second.name),
            preview(&second.filled())
        ))
        .because(Cause::CallColumnUnclear)),
        _ => Err(no_calls(&columns[0].name)),
    }
}

/// With nothing to count the calls, an empty cell among them may be one that was lost.
fn without_gaps(balls: &CallColumn, body: &[CallLine]) -> Result<Vec<CallWord>> {
    let last = balls.cells.iter().rposition(Option::is_some).unwrap_or(0);
    match balls.cells[..last].iter().position(Option::is_none) {
        Some(gap) => Err(Error::input(format!(
            "line {}: the column {} is empty",
            body[gap].number,
            quoted(&balls.name)
        ))
        .with_hint("fill in the call, or take the line out")),
        None => Ok(balls.filled()),
    }
}

/// A count of the calls would pass for one more of them.
fn refuse_totals(body: &[CallLine]) -> Result<()> {
    let is_total = |word: &&CallWord| {
        ["total", "totals", "sum", "count"].contains(&word.text.to_lowercase().trim_end_matches(':'))
    };
    match body.iter().find_map(|line| line.words.first().filter(is_total)) {
        Some(word) => Err(Error::input(format!("line {}: {} is not a call", word.line, quoted(&word.text)))
            .with_hint("take that line out, or start it with #")),
        None => Ok(()),
    }
}

fn no_calls(name: &str) -> Error {
    Error::input(format!("the column {} counts the calls, but no column has them", quoted(name)))
        .because(Cause::CallColumnUnclear)
}
