//! Decides which numbers of a text are calls.
//!
//! A count that is taken for a ball can give a false yes, and a ball that is taken for a count a
//! false no. So nothing is set aside without evidence, and a text with two readings is refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::columns;
use super::counts::{CountSide, LINES_TO_TELL, counted_across, has_marked_counts, in_pairs, run_from_one};
use super::lines::{CallLine, CallWord, WordKind, is_game_or_round, preview};
use crate::english::quoted;
use crate::error::Cause;
use crate::input::{Word, limits};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum CallsForm {
    /// Every number is a call.
    List,
    /// A line has one call, and beside it its count.
    Table,
    /// Where the words of a deck are themselves numbers: every call is one of those.
    Words,
    /// Or every call is the number of one.
    Numbers,
}

impl Word for CallsForm {
    const NOUN: &'static str = "way to read calls";
    const ALL: &'static [Self] = &[Self::List, Self::Table, Self::Words, Self::Numbers];

    fn word(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Table => "table",
            Self::Words => "words",
            Self::Numbers => "numbers",
        }
    }
}

/// How a text of calls was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CallsReading {
    /// For a table, which numbers are the calls.
    pub table: Option<String>,
    /// The last of the lines that were passed over above a list.
    pub heading: Option<String>,
    pub has_times: bool,
    /// The game that a heading or a column says these are the calls of.
    pub game: Option<u32>,
    /// The same for the round.
    pub round: Option<u32>,
    /// Whether they come from a night's log, and not from a text.
    pub is_logged: bool,
}

impl fmt::Display for CallsReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.table {
            _ if self.is_logged => f.write_str("from the log")?,
            Some(calls) => write!(f, "read as a table, with the calls {calls}")?,
            None => f.write_str("read as a list")?,
        }
        if let Some(heading) = &self.heading {
            write!(f, ", under the heading {}", quoted(heading))?;
        }
        if self.has_times {
            f.write_str(", leaving out the times")?;
        }
        Ok(())
    }
}

/// The words that are calls, in calling order. `form` is a list or a table.
pub fn read(lines: &[CallLine], form: Option<CallsForm>) -> Result<(Vec<CallWord>, CallsReading)> {
    let headings = lines.iter().take_while(|line| is_heading(line)).count();
    // Words with nothing under them are not a heading, and are refused as calls.
    let (headings, body) = lines.split_at(if headings == lines.len() { 0 } else { headings });
    let named =
        |noun| number_after(noun, headings).or_else(|| columns::first_in(noun, headings.last()?, body));
    let (game, round) = (named("game"), named("round"));
    if form != Some(CallsForm::List)
        && let Some(header) = headings.last()
        && let Some((calls, name)) = columns::by_header(header, body)?
    {
        return Ok((
            calls,
            CallsReading {
                table: Some(format!("in the column {}", quoted(&name))),
                game,
                round,
                ..CallsReading::default()
            },
        ));
    }

    let heading = headings.last().map(|line| line.text.trim_matches([' ', '\t', ',', ';', '"']).to_owned());
    let (rows, has_times) = without_times(body);
    let reading = CallsReading { heading, has_times, game, round, ..CallsReading::default() };
    let rows = in_pairs(&rows).unwrap_or(rows);
    let as_table = |side: CountSide| {
        let table = Some(format!("on the {}", if side == CountSide::Left { "right" } else { "left" }));
        Ok((side.calls(&rows), CallsReading { table, ..reading.clone() }))
    };
    let all = rows.concat();
    if form == Some(CallsForm::List) || all.iter().any(|word| word.number.is_none()) {
        return Ok((all, reading));
    }

    if is_an_unfilled_log(body, &all) {
        return Err(two_readings(&preview(&all), "in which no call is filled in"));
    }

    let has_marks = has_marked_counts(&rows);
    let counted = CountSide::BOTH.into_iter().find(|side| side.counts_exactly(&rows));
    let suspected = CountSide::BOTH.into_iter().find(|side| side.may_count(&rows));
    match (counted, form) {
        (Some(side), _) if rows.len() >= LINES_TO_TELL || has_marks || form.is_some() => as_table(side),
        (Some(side), _) => Err(two_readings(&preview(&all), &preview(&side.calls(&rows)))),
        (None, Some(_)) if let Some(calls) = counted_across(&rows) => {
            Ok((calls, CallsReading { table: Some("after their counts".into()), ..reading }))
        }
        (None, Some(_)) if rows.iter().all(|row| row.len() == 1) => Ok((all, reading)),
        (None, Some(_)) if rows.iter().all(|row| row.len() == 2) => {
            as_table(suspected.unwrap_or(CountSide::Left))
        }
        (None, Some(_)) => {
            Err(Error::input("the calls are not a table: not every line has one count and one call")
                .with_hint("put a header such as call,ball above the columns"))
        }
        (None, None) if has_marks || suspected.is_some() => {
            Err(two_readings(&preview(&all), &preview(&suspected.unwrap_or(CountSide::Left).calls(&rows))))
        }
        (None, None) => match counted_across(&rows) {
            Some(calls) => Err(two_readings(&preview(&all), &preview(&calls))),
            None => Ok((all, reading)),
        },
    }
}

/// Whether the lines are counted 1, 2, 3, each with an empty cell beside its count.
fn is_an_unfilled_log(lines: &[CallLine], words: &[CallWord]) -> bool {
    lines.len() >= LINES_TO_TELL
        && lines.iter().all(|line| line.text.contains([',', ';', '\t']))
        && words.len() == lines.len()
        && run_from_one(words.iter().map(|word| word.number))
}

fn two_readings(as_list: &str, as_table: &str) -> Error {
    Error::input(format!(
        "the calls can be read in two ways: as a list, {as_list}; or as a table with a count on each line, {as_table}"
    ))
    .because(Cause::CallsUnclear)
}

fn number_after(noun: &str, headings: &[CallLine]) -> Option<u32> {
    let mut pairs = headings.iter().flat_map(|line| line.words.windows(2));
    pairs.find_map(|pair| {
        pair[1].number.filter(|&number| number <= limits::GAMES && pair[0].text.eq_ignore_ascii_case(noun))
    })
}

/// A title or a header. It starts with a word, and not with a call that was spelt out or mistyped.
fn is_heading(line: &CallLine) -> bool {
    const SPELT: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
                         seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety";
    let first = line.words[0].text.to_lowercase();
    let is_spelt = SPELT.split(' ').any(|number| first.split('-').next() == Some(number));
    if is_spelt || first.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    // A title may have a year or the number of its game, but no other number that could be a call.
    line.words
        .windows(2)
        .all(|pair| pair[1].number.is_none_or(|number| number > 999) || is_game_or_round(&pair[0].text))
}

/// Times are set aside only if every line has them, since `5:23` alone may be a slip for `5;23`.
fn without_times(lines: &[CallLine]) -> (Vec<Vec<CallWord>>, bool) {
    let is_time = |word: &CallWord| word.kind == WordKind::Time;
    let times_in = |line: &CallLine| line.words.iter().filter(|word| is_time(word)).count();
    let has_times = match lines {
        [] => false,
        [only] => only.words.len() == 2 && times_in(only) == 1 && only.text.matches(':').count() == 2,
        [first, ..] => {
            lines.iter().all(|line| times_in(line) == times_in(first) && line.has_numbers())
                && times_in(first) > 0
        }
    };
    let row =
        |line: &CallLine| line.words.iter().filter(|word| !(has_times && is_time(word))).cloned().collect();
    (lines.iter().map(row).collect(), has_times)
}
