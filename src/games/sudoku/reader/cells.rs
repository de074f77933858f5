//! Picks the cells of a puzzle or a row out of a line that may hold other things too.

use crate::games::sudoku::{Grid, Size};
use crate::input::{Word, is_blank};
use crate::language::quoted;
use crate::{Error, Result};

/// A line with more cells than this is meant as a whole puzzle, not as a row.
pub const LONGEST_ROW: usize = 12;

/// The characters of the puzzle or row on a line; `None` for prose. The surest reading wins.
pub fn cells_in(line: &str, puzzle_column: Option<usize>) -> Option<String> {
    let is_long = |text: &str| text.len() > LONGEST_ROW && is_meant_as_cells(text, line);
    let fields: Vec<String> = fields(line).map(squeezed).collect();
    if let Some(field) = puzzle_column.and_then(|column| fields.get(column))
        && is_long(field)
    {
        return Some(field.clone());
    }
    // An identifier in hex may come first, so a word with the full 81 cells is preferred.
    let words: Vec<String> = words(line).map(squeezed).collect();
    if let Some(word) = words.iter().find(|word| is_whole_nine(word)) {
        return Some(word.clone());
    }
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

/// A slip of the finger must not turn a puzzle into prose that is passed over in silence.
fn is_meant_as_cells(text: &str, line: &str) -> bool {
    let (cells, length) = (text.chars().filter(|&c| is_cell(c)).count(), text.chars().count());
    let is_mostly_cells = cells >= 3 && 4 * cells >= 3 * length;
    let has_other_blanks = [9, 81].contains(&length)
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(char::is_alphabetic);
    let is_long_word = (70..=90).contains(&length) && cells >= 17 && line.contains(text);
    is_mostly_cells || has_other_blanks || is_long_word
}

fn is_whole_nine(text: &str) -> bool {
    text.len() == Size::Nine.cells() && text.chars().all(is_cell)
}

/// A row saved from a spreadsheet, where a blank is an empty field.
pub fn spreadsheet_row(line: &str) -> Option<String> {
    let mut cells = String::new();
    for field in fields(line) {
        match field.trim_matches(is_spacing) {
            "" => cells.push('.'),
            cell if cell.len() == 1 && cell.chars().all(is_cell) => cells += cell,
            _ => return None,
        }
    }
    Size::ALL.iter().any(|size| size.side() == cells.len()).then_some(cells)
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
