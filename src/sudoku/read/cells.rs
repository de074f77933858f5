//! Picks the cells of a puzzle or a row out of a line that may hold other things too.

use super::blanks::oddly_blanked;
use super::solutions::without_full_grids;
use crate::english::quoted;
use crate::input::{Keyword, is_blank};
use crate::sudoku::{Grid, Size};
use crate::{Error, Result};

/// A line with more cells than this is meant as a whole puzzle, not as a row.
pub const LONGEST_ROW: usize = 12;

/// The characters of the puzzle or row on a line; `None` for prose. The surest reading wins.
pub fn cells_in(line: &str) -> Option<String> {
    let is_long = |text: &str| text.len() > LONGEST_ROW && is_meant_as_cells(text, line);
    let (fields, words): (Vec<String>, Vec<String>) =
        (fields(line).map(squeezed).collect(), words(line).map(squeezed).collect());
    if let Some(word) = words.iter().find(|word| is_long(word)) {
        return Some(word.clone());
    }
    let all = squeezed(line);
    if is_whole_nine(&all) {
        return Some(all);
    }
    if let Some(field) = fields.iter().find(|field| is_long(field)) {
        return Some(field.clone());
    }
    is_meant_as_cells(&all, line).then_some(all)
}

/// The words of a line that are whole 4x4 or 6x6 puzzles, if there are several.
pub fn small_puzzles(line: &str) -> Option<Vec<Result<Grid>>> {
    let puzzles: Vec<Result<Grid>> = words(line).map(str::parse).filter(Result::is_ok).collect();
    (puzzles.len() > 1).then(|| without_full_grids(puzzles))
}

/// A slip of the finger must not turn a puzzle into prose that is passed over in silence.
fn is_meant_as_cells(text: &str, line: &str) -> bool {
    let (cells, length) = (text.chars().filter(|&c| is_cell(c)).count(), text.chars().count());
    let is_mostly_cells = cells >= 3 && 4 * cells >= 3 * length;
    let has_other_blanks = [9, 81].contains(&length)
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(char::is_alphabetic);
    let is_long_word = (70..=90).contains(&length) && cells >= 17 && line.contains(text);
    let is_small = length > LONGEST_ROW && oddly_blanked(text).is_some();
    is_mostly_cells || is_small || has_other_blanks || is_long_word
}

fn is_whole_nine(text: &str) -> bool {
    text.len() == Size::Nine.cells() && text.chars().all(is_cell)
}

/// A row saved from a spreadsheet, where a blank is an empty field.
pub fn spreadsheet_row(line: &str) -> Option<String> {
    let mut cells = String::new();
    for field in fields(line) {
        let field = field.trim_matches(is_spacing);
        // Some programs write every number with a decimal.
        match field.strip_suffix(".0").filter(|digit| digit.parse::<u8>().is_ok()).unwrap_or(field) {
            "" => cells.push('.'),
            cell if cell.len() == 1 && cell.chars().all(is_cell) => cells += cell,
            _ => return None,
        }
    }
    Size::ALL.iter().any(|size| !size.has_letters() && size.side() == cells.len()).then_some(cells)
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t'])
}

/// A slash parts rows within a word.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c != '/' && is_spacing(c) || c == ':')
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|&c| !is_spacing(c)).collect()
}

fn is_cell(symbol: char) -> bool {
    Grid::cell_value(symbol).is_some()
}

pub fn value(symbol: char) -> Result<u8> {
    Grid::cell_value(symbol)
        .ok_or_else(|| Error::input(format!("{} is not a sudoku cell", quoted(&symbol.to_string()))))
}

pub fn is_spacing(c: char) -> bool {
    is_blank(c) || matches!(c, '|' | '!' | ',' | ';' | '/' | '"' | '\'' | '[' | ']')
}
