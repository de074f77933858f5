//! The facts and tables of a record, lined up for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::english::{harmless, joined};
use crate::play::report::{RecordRow, RecordTable};
use crate::run::Fact;

pub fn text_of(lines: &[String]) -> String {
    lines.iter().map(|line| harmless(line.trim_end()) + "\n").collect()
}

pub fn facts(facts: &[Fact]) -> Vec<String> {
    aligned(facts.iter().map(|(name, value)| vec![name.clone(), value.clone()]).collect(), &[false; 2])
}

pub fn table(RecordTable { heading, columns, rows }: &RecordTable) -> Vec<String> {
    if rows.is_empty() {
        return Vec::new();
    }
    let (headings, are_figures): (Vec<_>, Vec<_>) =
        [(String::new(), false)].iter().chain(columns).cloned().unzip();
    let cells = |row: &RecordRow| [vec![joined(row.number, "")], row.cells.clone()].concat();
    let headings = Some(headings).filter(|all| all.iter().any(|own| !own.is_empty()));
    [
        vec![String::new(), heading.clone()],
        aligned(headings.into_iter().chain(rows.iter().map(cells)).collect(), &are_figures),
    ]
    .concat()
}

/// A column that is empty takes no room.
fn aligned(rows: Vec<Vec<String>>, are_figures: &[bool]) -> Vec<String> {
    let widths = Vec::from_iter(
        (0..are_figures.len()).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)),
    );
    let padded = |(column, cell): (usize, &String)| match (
        widths[column],
        " ".repeat(widths[column] - cell.width()),
    ) {
        (0, _) => String::new(),
        (_, spaces) if are_figures[column] => format!("  {spaces}{cell}"),
        (_, spaces) => format!("  {cell}{spaces}"),
    };
    rows.iter().map(|row| row.iter().enumerate().map(padded).collect()).collect()
}
