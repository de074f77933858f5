//! Decides which numbers of a table, or of plain lines, are calls.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::columns::in_columns;
use super::counts::{LINES_TO_TELL, calls_among, run_from_one, two_readings};
use super::index::NameIndex;
use super::title::Title;
use super::tokens::{CallLine, DELIMITERS, Token, TokenKind, tokens};
use super::{letters, names};
use crate::bingo::{Deal, Deck};
use crate::english::quoted;
use crate::input::table::{Row, Table};
use crate::input::{Keyword, limits, whole_number};
use crate::{Error, Result};

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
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

impl Keyword for CallsForm {
    const NOUN: &'static str = "way to read calls";
}

/// How a text of calls was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallsReading {
    /// For a table, which numbers are the calls.
    pub table: Option<String>,
    /// The last of the lines that were passed over above a list.
    pub heading: Option<String>,
    pub has_times: bool,
    /// The games that titles or a column say these are the calls of.
    pub games: Vec<u32>,
    /// The same for the round.
    pub rounds: Vec<u32>,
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

/// The tokens that are calls, in calling order.
pub fn read(
    table: &Table,
    deal: Deal,
    deck: Option<&Deck>,
    form: Option<CallsForm>,
) -> Result<(Vec<Token>, CallsReading)> {
    if deal.balls().is_some() && form == Some(CallsForm::Words) {
        return Err(deal.has_no("--calls-as|the way to read the calls"));
    }
    let index = deck.filter(|_| form != Some(CallsForm::Numbers)).map(NameIndex::new).unwrap_or_default();
    let (mut reading, titles) = read_titles(table, &index)?;
    let mut lines = Vec::from_iter(table.rows[titles..].iter().map(|row| (row.line, row.text.clone())));
    let has_columns = !table.is_lines && form != Some(CallsForm::List);
    if has_columns {
        let (own, name) = in_columns(table, index.count() > 0)?;
        (lines, reading.table) = (own, Some(format!("in the column {name}")));
    }
    if !index.has_symbol(|c| c == '#') {
        lines.iter_mut().for_each(|(_, text)| text.truncate(text.find('#').unwrap_or(text.len())));
    }
    let by_name = deck.map(|deck| names::calls_by_name(&lines, deck, &index, form == Some(CallsForm::Words)));
    let calls = match by_name.transpose()?.flatten() {
        Some((calls, is_a_table)) => {
            reading.table = reading.table.or(is_a_table.then(|| "by name".into()));
            calls
        }
        None if has_columns => numbers(&lines, deal)?.into_iter().map(one_token).collect(),
        None => calls_by_number(&lines, deal, form, table.rows[..titles].last(), &mut reading)?,
    };
    check_times(table, &calls)?;
    Ok((calls, reading))
}

/// What the titles say, and how many of the rows are titles.
fn read_titles(table: &Table, index: &NameIndex) -> Result<(CallsReading, usize)> {
    let is_a_call = |row: &Row| row.filled().all(|cell| !matches!(index.find(cell), Ok(None)));
    let above = table.titles.iter().find(|row| Title::read(&row.text).is_none() || is_a_call(row));
    if let Some(Row { line, text, .. }) = above.or(table.headings.as_ref().filter(|row| is_a_call(row))) {
        return Err(Error::input(format!("line {line}: {} could be calls, or a heading", quoted(text)))
            .with_hint("start with the headings, or give a call on each line"));
    }
    let is_a_comment = |row: &Row| row.text.starts_with('#') && !index.has_symbol(|c| c == '#');
    let is_a_title = |row: &&Row| {
        is_a_comment(row)
            || tokens(&row.text, 0).is_empty() && !is_a_call(row)
            || Title::read(&row.text).is_some_and(|title| names::is_a_title(&row.text, &title, index))
    };
    // Words with nothing under them are no title, and are refused as calls.
    let count = table.rows.iter().take_while(is_a_title).count() % table.rows.len().max(1);
    let count = if table.headings.is_some() { 0 } else { count };
    let comments = table.rows[count..].iter().filter(|row| is_a_comment(row));
    let rows = table.titles.iter().chain(&table.headings).chain(&table.rows[..count]).chain(comments);
    let in_column = |role: &str| {
        let cell = table.rows.iter().map(|row| table.cell(row, role)).find(|cell| !cell.is_empty());
        format!("{role} {}", cell.unwrap_or_default())
    };
    let texts =
        rows.map(|row| row.text.clone()).chain([table.tab.clone(), in_column("game"), in_column("round")]);
    let titles = Vec::from_iter(texts.filter_map(|text| Title::read(&text)));
    let heading = table.rows[..count].iter().rfind(|row| !is_a_comment(row));
    let reading = CallsReading {
        heading: heading.map(|row| row.text.trim_matches([',', ';', '"']).into()),
        games: titles.iter().filter_map(|title| title.game).collect(),
        rounds: titles.iter().filter_map(|title| title.round).collect(),
        ..CallsReading::default()
    };
    Ok((reading, count))
}

/// Those of each line that has any.
fn numbers(lines: &[CallLine], deal: Deal) -> Result<Vec<Vec<Token>>> {
    let row = |(line, text): &CallLine| Ok(tokens(&letters::stripped(text, deal.balls())?, *line));
    Ok(lines.iter().map(row).collect::<Result<Vec<_>>>()?.into_iter().filter(|row| !row.is_empty()).collect())
}

/// A cell has one call, or else is a slip.
fn one_token(cell: Vec<Token>) -> Token {
    let text = Vec::from_iter(cell.iter().map(|token| token.text.as_str())).join(" ");
    Token { text, number: cell[0].number.filter(|_| cell.len() == 1), ..cell[0] }
}

fn calls_by_number(
    lines: &[CallLine],
    deal: Deal,
    form: Option<CallsForm>,
    title: Option<&Row>,
    reading: &mut CallsReading,
) -> Result<Vec<Token>> {
    let mut rows = numbers(lines, deal)?;
    // Times are set aside only if every line has them, since `5:23` alone may be a slip for `5;23`.
    let times_in = |row: &Vec<Token>| row.iter().filter(|token| token.kind == TokenKind::Time).count();
    reading.has_times = match &rows[..] {
        [] => false,
        [only] => {
            only.len() == 2
                && times_in(only) == 1
                && only.iter().any(|own| own.text.matches(':').count() == 2)
        }
        [first, ..] => {
            times_in(first) > 0
                && rows.iter().all(|row| times_in(row) == times_in(first) && times_in(row) < row.len())
        }
    };
    rows.iter_mut().for_each(|row| row.retain(|token| !reading.has_times || token.kind != TokenKind::Time));
    let (calls, place) = calls_among(&rows, form)?;
    reading.table = place.map(String::from);
    if form.is_none() && place.is_none() && calls.iter().all(|call| call.number.is_some()) {
        let is_ruled = lines.iter().all(|(_, text)| text.contains(DELIMITERS));
        if is_ruled && rows.len() >= LINES_TO_TELL && run_from_one(calls.iter().map(|call| call.number)) {
            return Err(two_readings(&calls, "in which no call is filled in"));
        }
        let is_a_header =
            |title: &Row| title.has_several() && rows.iter().all(|row| row.len() == title.filled().count());
        if let Some(title) =
            title.filter(|title| is_ruled && is_a_header(title) && !title.text.contains(char::is_numeric))
        {
            return Err(two_readings(
                &calls,
                &format!("whose headings {} are not known", quoted(&title.text)),
            ));
        }
    }
    Ok(calls)
}

/// Refuses a log that is not in the order of its times. A step back may be midnight, or one o'clock.
fn check_times(table: &Table, calls: &[Token]) -> Result<()> {
    let time_of = |call: &Token| {
        let row = table.rows.get(table.rows.partition_point(|row| row.line < call.line))?;
        let times =
            Vec::from_iter(tokens(&row.text, 0).into_iter().filter(|token| token.kind == TokenKind::Time));
        let time = times.iter().find(|token| token.text.contains(':')).or(times.last())?;
        Some(Vec::from_iter(time.text.split(|c: char| !c.is_ascii_digit()).filter_map(whole_number)))
            .filter(|own| !own.is_empty())
    };
    let times = Vec::from_iter(calls.iter().take(limits::DECK_ITEMS).filter_map(time_of));
    let is_a_new_day = |[last, next]: [&Vec<u32>; 2]| (11..24).contains(&last[0]) && next[0] <= 1;
    if times.windows(2).any(|pair| pair[0] > pair[1] && !is_a_new_day([&pair[0], &pair[1]])) {
        return Err(Error::input("the times of the calls run backwards")
            .with_hint("sort the lines so that the first call is at the top, or correct the time"));
    }
    Ok(())
}
