//! Prizes as small diagrams, side by side on a terminal.

use unicode_width::UnicodeWidthStr;

use crate::bingo::{Diagram, Prize};
use crate::english::harmless;

const LINE_WIDTH: usize = 88;

/// The lines for those of `prizes` that have a diagram, with an empty line before and after each row of them.
pub fn strip<'a>(prizes: impl IntoIterator<Item = &'a Prize>) -> Vec<String> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for block in prizes.into_iter().filter_map(block) {
        match rows.last_mut().filter(|row| row[0].width() + block[0].width() <= LINE_WIDTH) {
            Some(row) => row.iter_mut().zip(block).for_each(|(line, more)| *line += &more),
            None => rows.push(block),
        }
    }
    let end = (!rows.is_empty()).then(String::new);
    let lines = rows.into_iter().flat_map(|row| [String::new()].into_iter().chain(row));
    lines.map(|line| line.trim_end().into()).chain(end).collect()
}

/// Lines of one width.
fn block(prize: &Prize) -> Option<Vec<String>> {
    let Diagram { is_marked, ways } = prize.diagram()?;
    let row = |row: Vec<bool>| Vec::from_iter(row.into_iter().map(|is| if is { "■" } else { "·" })).join(" ");
    let mut lines = vec![harmless(&prize.title())];
    lines.extend(is_marked.into_iter().map(row));
    lines.push(if ways > 1 { format!("1 of {ways}") } else { String::new() });
    let width = lines.iter().map(|line| line.width()).max()?;
    Some(lines.iter().map(|line| format!("  {line}{} ", " ".repeat(width - line.width()))).collect())
}
