//! A table of calls that has headings.

use super::counts::{LINES_TO_TELL, look_like_counts, run_from_one};
use super::tokens::CallLine;
use crate::input::table::{Role, Row, Table, TableKind, has_word, is_a_tick, is_harmless, plain_heading};
use crate::input::{figure, limits};
use crate::{Error, Result};

pub static CALLS: TableKind = TableKind {
    roles: &[
        Role::key(
            "ball",
            "ball|balls|ball no|call|calls|call no|called|number called|called number|drawn|number drawn|draw|draw no|\
             number|n|value|boule|tirage|numéro|estratto|bola|kugel|zahl|संख्या",
        ),
        Role::key("item", "word|words|item|items|picture|pictures"),
        Role::one(
            "order",
            "order|call order|seq|sequence|index|count|turn|position|pos|sr no|sl no|s no|line",
        ),
        Role::one("letter", "letter|colour|color"),
        Role::one("game", "game|game no|partie|partita|partida|spiel"),
        Role::one("round", "round|round no"),
    ],
    megabytes: limits::SETTINGS_MB,
    most_rows: limits::TABLE_ROWS,
    is_typed: true,
    arrange: find_the_order,
};

/// "Number" is the ball beside "Call", and the count beside "Ball". Only their cells can tell.
fn find_the_order(table: &mut Table) {
    let filled = |at: usize| table.rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty());
    let is_open = |&at: &usize| !table.columns[at].is_given && !table.is_lines && filled(at).next().is_some();
    let balls = Vec::from_iter(table.columns_for("ball").into_iter().filter(is_open));
    let ticks = Vec::from_iter(balls.iter().copied().filter(|&at| filled(at).all(is_a_tick)));
    let worded = balls.iter().copied().find(|&at| !filled(at).any(|cell| cell.contains(char::is_numeric)));
    let has_others =
        |at: usize| table.column("item").is_some() || table.columns_for("ball").iter().any(|&own| own != at);
    let unknown =
        table.unknown().filter(|(_, column)| !is_harmless(&column.heading)).map(|(at, _)| at).filter(is_open);
    let is_named_ball = |at: usize| plain_heading(&table.columns[at].heading).starts_with("ball");
    let mut candidates = Vec::from_iter(
        balls
            .iter()
            .copied()
            .chain(unknown)
            .filter(|&at| has_others(at) && !is_named_ball(at))
            .map(|at| (at, Vec::from_iter(filled(at).filter_map(figure)))),
    );
    candidates.retain(|(_, counts)| !counts.is_empty());
    let is_whole = |(_, counts): &&(usize, Vec<u32>)| {
        let mut sorted = counts.clone();
        sorted.sort_unstable();
        run_from_one(sorted.into_iter().map(Some))
    };
    let order = match Vec::from_iter(candidates.iter().filter(is_whole))[..] {
        [] => {
            candidates.iter().find(|(_, own)| own[0] == 1 && own.is_sorted() || look_like_counts(own.clone()))
        }
        [only] => Some(only),
        // When every ball is out, each column could count the other.
        ref several => several.iter().copied().find(|(at, counts)| {
            counts.is_sorted() && has_word(&table.columns[*at].heading, "call draw tirage")
        }),
    };
    if let Some(&(at, _)) = order.filter(|_| table.column("order").is_none()) {
        table.columns[at].role = Some("order");
    }
    ticks.into_iter().for_each(|at| table.columns[at].role = None);
    // Beside the number, "Call" may have its word or its nickname.
    if let (Some(at), [_, _]) = (worded, &table.columns_for("ball")[..]) {
        table.columns[at].role = table.columns[at].role.and(Some("item"));
    }
}

/// A line for each call, in calling order, and the name of their column.
pub fn in_columns(table: &Table, has_words: bool) -> Result<(Vec<CallLine>, String)> {
    let mut rows = Vec::from_iter(table.rows.iter().filter(|row| !row.text.starts_with('#')));
    // A count of the calls would pass for one more of them.
    if let Some(row) = rows.iter().find(|row| row.is_a_total() && table.column("item").is_none()) {
        return Err(Error::input(format!("line {}: a total is not a call", row.line))
            .with_hint("take that line out, or start it with #"));
    }
    for role in ["game", "round"] {
        let mut named = rows.iter().map(|row| table.cell(row, role)).filter(|cell| !cell.is_empty());
        if named.next().is_some_and(|first| named.any(|other| other != first)) {
            return Err(Error::input(format!("the table has more than one {role}"))
                .with_hint(format!("keep the calls of each {role} in a file of their own")));
        }
    }
    table
        .refuse_marks(&rows, &[])
        .map_err(|error| error.with_hint("give only the numbers that were called, in calling order"))?;
    table.need(&["ball", "item"], "what was called")?;
    if let Some(&at) = table.unknown_numbers(&rows).first() {
        return Err(table.doubt(rows[0], at, "may be a call, or count the calls", &["ball", "order"]));
    }
    let item = table.column("item").filter(|_| has_words || table.column("ball").is_none());
    let at = item.or(table.column("ball")).unwrap_or(0);
    let is_called = |row: &&Row| !row.cell(at).is_empty();
    let only_counts =
        rows.len() >= LINES_TO_TELL && run_from_one(rows.iter().map(|row| figure(row.cell(at))));
    if only_counts && table.column("order").is_none() && !table.columns[at].is_given {
        return Err(table.doubt(rows[0], at, "counts the calls, but no column has them", &["ball"]));
    }
    if let Some(order) = table.column("order") {
        rows.retain(is_called);
        rows.sort_by_key(|row| figure(row.cell(order)));
        if let Some((_, row)) = (1..).zip(&rows).find(|(count, row)| figure(row.cell(order)) != Some(*count))
        {
            let (line, name) = (row.line, table.named(order));
            return Err(Error::input(format!(
                "line {line}: {name} does not count the calls 1, 2, 3 without a gap or a repeat"
            ))
            .with_hint("look for a call that is missing, or is there twice"));
        }
    }
    // With nothing to count the calls, an empty cell among them may be one that was lost.
    rows.truncate(rows.iter().rposition(is_called).map_or(0, |last| last + 1));
    if let Some(row) = rows.iter().find(|row| !is_called(row)) {
        return Err(Error::input(format!(
            "line {}: the call under {} is missing",
            row.line,
            table.named(at)
        ))
        .with_hint("fill it in, or take the line out"));
    }
    let line = |row: &&Row| {
        let [letter, ball, item] =
            [table.cell(row, "letter"), table.cell(row, "ball"), item.map_or("", |at| row.cell(at))];
        (row.line, format!("{letter} {ball}\t{item}").trim().into())
    };
    Ok((rows.iter().map(line).collect(), table.named(at).trim_start_matches("column ").into()))
}
