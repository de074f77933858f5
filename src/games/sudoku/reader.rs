//! Finds the sudoku in whatever text people have, with no word from them on its format.
//!
//! Each line is a whole puzzle, one row of a puzzle, a rule between rows, or prose. Rows are then
//! gathered into grids.

use std::collections::VecDeque;

use crate::games::sudoku::{Grid, Size};
use crate::input::{Word, is_blank};
use crate::language::quoted;
use crate::{Error, Result};

/// A puzzle, or why it cannot be read, with the line that it starts on.
pub type Found = (usize, Result<Grid>);

/// A line with more cells than this is meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 12;

/// Whether `text` is more likely a puzzle, even a mistyped one, than the name of a file.
pub fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| Grid::cell_value(c).is_some() || "-?*".contains(c)).count();
    cells >= 9 && 2 * cells > text.chars().filter(|c| !c.is_whitespace()).count()
}

pub fn read_puzzles(text: &str) -> Vec<Found> {
    if let Some(found) = from_json(text) {
        return found;
    }
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        reader.read_line(number, line);
    }
    reader.end_grid();
    without_solutions(reader.found)
}

/// Drops each full grid that solves the puzzle before it, or one of the first still unanswered.
fn without_solutions(mut found: Vec<Found>) -> Vec<Found> {
    let mut unanswered = VecDeque::<Grid>::new();
    if found.iter().flat_map(|(_, grid)| grid).all(|grid| grid.digits().contains(&0)) {
        return found;
    }
    found.retain(|(_, grid)| {
        let Ok(grid) = grid else { return true };
        if grid.digits().contains(&0) {
            unanswered.push_back(*grid);
            return true;
        }
        let is_solved = |&at: &usize| {
            let mut cells = unanswered[at].digits().iter().zip(grid.digits());
            unanswered[at].size() == grid.size() && cells.all(|(&given, &digit)| given == 0 || given == digit)
        };
        // Looking further would make a large file of unrelated grids slow.
        let mut likely = (0..unanswered.len().min(64)).chain(unanswered.len().checked_sub(1));
        let answered = likely.find(is_solved).filter(|_| grid.clashes().is_empty());
        answered.and_then(|at| unanswered.remove(at)).is_none()
    });
    found
}

/// An array of objects with a "puzzle" key, as we write it or as a JSON tool lays it out again.
fn from_json(text: &str) -> Option<Vec<Found>> {
    #[derive(serde::Deserialize)]
    struct Object {
        puzzle: String,
    }
    let objects: Vec<Object> = serde_json::from_str(text).ok()?;
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| line.contains("\"puzzle\"")).map(|(number, _)| number);
    Some(
        lines
            .chain(std::iter::repeat(1))
            .zip(objects)
            .map(|(line, object)| (line, object.puzzle.parse()))
            .collect(),
    )
}

struct GridRow {
    line: usize,
    cells: Result<Vec<u8>>,
}

#[derive(Default)]
struct Reader {
    found: Vec<Found>,
    /// Rows that wait for the rest of their grid.
    grid: Vec<GridRow>,
    /// Rows since the last empty line.
    block: Vec<GridRow>,
    /// In a box drawing, whether the last row goes on: padding gives it several lines.
    is_inside_row: bool,
    /// The column that a header called "puzzle".
    column: Option<usize>,
    /// Whether this is a section of an .sdk file that holds a player's progress.
    is_skipping: bool,
}

impl Reader {
    fn read_line(&mut self, number: usize, whole: &str) {
        let line = whole.trim_matches(is_blank);
        // By far the most common line in a large file, so it skips the questions below.
        if line.len() == Size::Nine.cells()
            && !self.is_skipping
            && let Ok(puzzle) = line.parse()
        {
            self.end_grid();
            return self.found.push((number, Ok(puzzle)));
        }
        if let Some(section) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && section.chars().all(|c| c.is_alphabetic() || c == ' ')
        {
            self.is_skipping = ["state", "pencilmarks"].contains(&section.to_lowercase().as_str());
            return self.end_grid();
        }
        if self.is_skipping || line.starts_with('#') {
            return;
        }
        let line = line.split('#').next().unwrap_or_default();
        if line.starts_with(['┃', '║', '│']) {
            return self.read_drawn_row(number, line);
        }
        self.is_inside_row = false;
        if line.starts_with(['┗', '╚', '└']) {
            return self.end_grid();
        }
        if line.chars().all(|c| is_spacing(c) || is_rule(c)) {
            if !line.chars().any(is_rule) {
                self.end_block();
            }
            return;
        }
        match spreadsheet_row(whole).or_else(|| self.cells_of(line)) {
            Some(cells) if cells.chars().count() > LONGEST_ROW => {
                self.end_grid();
                self.found.push((number, cells.parse()));
            }
            Some(cells) => {
                self.block.push(GridRow { line: number, cells: cells.chars().map(value).collect() })
            }
            None => {
                self.end_grid();
                let mut names = line.split([',', ';', '\t']).map(|name| name.trim_matches(is_spacing));
                self.column = names.position(|name| name.eq_ignore_ascii_case("puzzle")).or(self.column);
            }
        }
    }

    /// The characters of the puzzle or row on a line; `None` for prose.
    fn cells_of(&self, line: &str) -> Option<String> {
        let squeezed = |text: &str| -> String { text.chars().filter(|&c| !is_spacing(c)).collect() };
        let is_cell = |c: char| Grid::cell_value(c).is_some();
        // A slip of the finger must not turn a puzzle into prose that is passed over in silence.
        let is_mostly_cells = |text: &String| {
            let (cells, all) = (text.chars().filter(|&c| is_cell(c)).count(), text.chars().count());
            let has_other_blanks = [9, 81].contains(&all)
                && text.contains(|c: char| c.is_ascii_digit())
                && !text.contains(char::is_alphabetic);
            let is_long_word = (70..=90).contains(&all) && cells >= 17 && line.contains(text.as_str());
            cells >= 3 && 4 * cells >= 3 * all || has_other_blanks || is_long_word
        };
        let is_whole = |text: &String| {
            Size::ALL.iter().any(|size| size.cells() == text.len()) && text.chars().all(is_cell)
        };
        let is_long = |text: &String| text.len() > LONGEST_ROW && is_mostly_cells(text);

        let fields = || line.split([',', ';', '\t']).map(squeezed);
        let words = || line.split(|c: char| c != '/' && is_spacing(c) || c == ':').map(squeezed);
        let named = self.column.and_then(|column| fields().nth(column)).filter(is_long);
        // An identifier in hex may come first, so a field with the full 81 cells is preferred.
        named
            .or_else(|| words().find(|word| word.len() == Size::Nine.cells() && is_whole(word)))
            .or_else(|| {
                Some(squeezed(line)).filter(|all| {
                    all.len() == Size::Nine.cells() && is_whole(all) && !words().any(|word| is_long(&word))
                })
            })
            .or_else(|| words().find(is_long))
            .or_else(|| fields().find(is_long))
            .or_else(|| Some(squeezed(line)).filter(is_mostly_cells))
    }

    fn read_drawn_row(&mut self, number: usize, line: &str) {
        let inner = line.trim_end().split(['┃', '║', '│']).collect::<Vec<_>>();
        let cells =
            inner[1..(inner.len() - 1).max(1)].iter().flat_map(|cell| match cell.trim_matches(is_blank) {
                "" => vec![Ok(0)],
                digits => digits.chars().filter(|&c| !is_blank(c)).map(value).collect(),
            });
        let row = GridRow { line: number, cells: cells.collect() };
        let is_empty =
            |row: &GridRow| row.cells.as_ref().is_ok_and(|cells| cells.iter().all(|&cell| cell == 0));
        let goes_on = std::mem::replace(&mut self.is_inside_row, true);
        match self.block.last_mut() {
            Some(_) if goes_on && is_empty(&row) => {}
            Some(last) if goes_on && is_empty(last) => *last = row,
            _ => self.block.push(row),
        }
    }

    /// Empty lines part grids, but also bands and padded rows. So a block joins the rows before
    /// it unless that would make too many.
    fn end_block(&mut self) {
        // A number such as "10." above whole grids is their heading.
        if let [first, rest @ ..] = &self.block[..]
            && let Some(side) = usual_length(rest).filter(|&side| rest.len().is_multiple_of(side))
            && first.cells.as_ref().is_ok_and(|cells| cells.len() < side.min(5))
        {
            self.block.remove(0);
        }
        let Some(side) = usual_length(self.grid.iter().chain(&self.block)) else { return };
        if self.grid.len() + self.block.len() > side {
            self.emit_grid();
        }
        let block = std::mem::take(&mut self.block);
        let side = usual_length(self.grid.iter().chain(&block)).unwrap_or(side);
        let splits_evenly = block.len().is_multiple_of(side);
        for row in block {
            self.grid.push(row);
            if self.grid.len() == side && splits_evenly {
                self.emit_grid();
            }
        }
        if self.grid.len() >= side {
            self.emit_grid();
        }
    }

    fn end_grid(&mut self) {
        self.end_block();
        self.emit_grid();
    }

    fn emit_grid(&mut self) {
        let rows = std::mem::take(&mut self.grid);
        let Some(side) = usual_length(&rows) else { return };
        let (first_line, count) = (rows[0].line, rows.len());
        let mut digits = Vec::new();
        for GridRow { line, cells } in rows {
            match cells {
                Ok(cells) if cells.len() == side => digits.extend(cells),
                Ok(cells) => {
                    let message = format!("a row has {} cells, not {side}", cells.len());
                    return self.found.push((line, Err(Error::input(message))));
                }
                Err(error) => return self.found.push((line, Err(error))),
            }
        }
        let too_few = || Error::input(format!("the grid that starts here has {count} rows, not {side}"));
        self.found
            .push((first_line, if count == side { Grid::from_digits(&digits) } else { Err(too_few()) }));
    }
}

/// The side of the grid that most of `rows` belong to; `None` if there are none.
fn usual_length<'a>(rows: impl IntoIterator<Item = &'a GridRow> + Clone) -> Option<usize> {
    let votes = |side: &usize| {
        rows.clone()
            .into_iter()
            .filter(|row| row.cells.as_ref().is_ok_and(|cells| cells.len() == *side))
            .count()
    };
    rows.clone().into_iter().next()?;
    Size::ALL.iter().map(|size| size.side()).max_by_key(votes)
}

/// A row saved from a spreadsheet, where a blank is an empty field.
fn spreadsheet_row(line: &str) -> Option<String> {
    let fields = line.split([',', ';', '\t']).map(|field| field.trim_matches(is_spacing));
    let cells: Option<String> = fields
        .map(|field| if field.is_empty() { Some(".") } else { (field.len() == 1).then_some(field) })
        .collect();
    let is_row = |cells: &String| cells.chars().all(|c| Grid::cell_value(c).is_some());
    cells.filter(is_row).filter(|cells| Size::ALL.iter().any(|size| size.side() == cells.len()))
}

fn value(symbol: char) -> Result<u8> {
    Grid::cell_value(symbol)
        .ok_or_else(|| Error::input(format!("{} is not a sudoku cell", quoted(&symbol.to_string()))))
}

fn is_spacing(c: char) -> bool {
    is_blank(c) || matches!(c, '|' | '!' | ',' | ';' | '/' | '"' | '\'' | '[' | ']')
}

fn is_rule(c: char) -> bool {
    matches!(c, '-' | '+' | '=' | '*' | '\u{2500}'..='\u{257f}')
}
