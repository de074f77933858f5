//! Grids of 12x12 and 16x16, whose digits go on as the letters A to G or as the numbers 10 to 16.
//!
//! One row of 16 could be a whole 4x4, so rows are told from other lines only when several stand together.

use super::Reading;
use super::cells::{fields, is_spacing};
use super::line::{BARS, is_ruling};
use super::solutions::without_full_grids;
use crate::sudoku::{Grid, Size, symbol};
use crate::{Error, Result};

const SIZES: [Size; 2] = [Size::Twelve, Size::Sixteen];
/// Fewer lines than this are not taken for a grid.
const LEAST_ROWS: usize = 4;

/// The whole puzzles on a line: each as one word, or one with spaces between its cells.
pub fn puzzles_in(line: &str) -> Option<Vec<Result<Grid>>> {
    let whole = |cells: Option<String>| {
        cells.filter(|cells| SIZES.iter().any(|size| size.cells() == cells.len()) && is_high(cells))
    };
    let words = || line.split(|c: char| c != '/' && is_spacing(c));
    let mut found = Vec::from_iter(
        words().filter(|word| word.len() >= Size::Twelve.cells()).filter_map(|word| whole(cells_of(word))),
    );
    if found.is_empty() && line.len() >= Size::Twelve.cells() {
        found.extend(whole(cells_of(line)));
    }
    (!found.is_empty())
        .then(|| without_full_grids(found.iter().map(|cells| Grid::from_cells(cells)).collect()))
}

/// How many of `lines` are rows of one large size, or stand between such; and their grids, unless they are something else.
pub fn grids_at(lines: &[&str], first_line: usize) -> (usize, Option<Vec<Reading>>) {
    let (mut rows, mut taken, mut is_inside_row) = (Vec::<(usize, String)>::new(), 0, false);
    for (at, line) in lines.iter().enumerate() {
        let is_drawn = line.trim_start().starts_with(BARS);
        match (row_of(line), rows.last_mut()) {
            // Padding gives a row of a box drawing several lines.
            (Some(row), Some(last)) if is_drawn && is_inside_row && is_blank(&last.1) => last.1 = row,
            (Some(row), Some(_)) if is_drawn && is_inside_row && is_blank(&row) => {}
            (Some(row), Some(last)) if row.len() != last.1.len() => break,
            (Some(row), _) => rows.push((first_line + at, row)),
            (None, Some(_)) if is_ruling(line) => {}
            (None, _) => break,
        }
        (taken, is_inside_row) = (at + 1, is_drawn);
    }
    if rows.len() < LEAST_ROWS || !rows.iter().any(|(_, row)| is_high(row)) {
        return (taken, None);
    }
    let (line, side, count) = (rows[0].0, rows[0].1.len(), rows.len());
    if !count.is_multiple_of(side) {
        let message = format!("the grid that starts here has {count} rows of {side} cells, not {side}");
        return (taken, Some(vec![Reading { line, puzzle: Err(Error::input(message)) }]));
    }
    let grid = |rows: &[(usize, String)]| Reading {
        line: rows[0].0,
        puzzle: Grid::from_cells(&String::from_iter(rows.iter().map(|row| row.1.as_str()))),
    };
    (taken, Some(rows.chunks(side).map(grid).collect()))
}

fn is_blank(cells: &str) -> bool {
    cells.chars().all(|cell| cell == '.')
}

/// Whether `cells` have a digit that only a large grid has.
fn is_high(cells: &str) -> bool {
    cells.chars().any(|cell| Grid::large_cell_value(cell) > Some(9))
}

fn row_of(line: &str) -> Option<String> {
    let is_row = |cells: &String| SIZES.iter().any(|size| size.side() == cells.len());
    let pieces = |pieces: &mut dyn Iterator<Item = &str>| -> Option<String> {
        let piece = |text: &str| if text.chars().all(is_spacing) { Some(".".into()) } else { cells_of(text) };
        pieces.map(piece).collect()
    };
    let cells = match line.trim().strip_prefix(BARS) {
        Some(inside) => pieces(&mut inside.strip_suffix(BARS)?.split(BARS)),
        None if line.len() == Size::Nine.cells() && !line.contains(is_spacing)
            || is_ruling(line) && !line.contains([',', ';', '\t']) =>
        {
            None
        }
        None => fields(line)
            .nth(Size::Twelve.side() - 1)
            .and_then(|_| pieces(&mut fields(line)))
            .filter(is_row)
            .or_else(|| cells_of(line)),
    };
    cells.filter(is_row)
}

/// A character for each cell. A word of two digits is one cell if the other words are of one character, or are such too.
fn cells_of(text: &str) -> Option<String> {
    let words = text.split(is_spacing).filter(|word| !word.is_empty());
    let cell = |c: char| Grid::large_cell_value(c).map(|_| c).or("-*".contains(c).then_some('.'));
    let spaced = |word: &str| match word.strip_suffix(".0").unwrap_or(word) {
        one if one.len() == 1 => cell(one.chars().next()?),
        two => two.parse().ok().filter(|number| two.len() == 2 && (10..=16).contains(number)).map(symbol),
    };
    words
        .clone()
        .map(spaced)
        .collect::<Option<_>>()
        .or_else(|| words.flat_map(str::chars).map(cell).collect())
}
