//! Gathers rows into grids.
//!
//! Empty lines part grids, but also bands and padded rows. So a *block* of rows between two empty
//! lines joins the rows before it, unless that would make too many.

use std::collections::BTreeSet;

use super::Reading;
use crate::input::Keyword;
use crate::sudoku::{Grid, Size};
use crate::{Error, Result};

pub struct RowCells {
    digits: Result<Vec<u8>>,
    /// The symbol for its blanks, if that also draws rules or starts comments.
    odd_blank: Option<char>,
    /// Whether it has only such blanks, or only a spreadsheet's empty cells, and so may be no row at all.
    may_be_a_rule: bool,
}

impl RowCells {
    pub fn new(digits: Result<Vec<u8>>, odd_blank: Option<char>) -> Self {
        Self { digits, odd_blank, may_be_a_rule: false }
    }

    pub fn blank_or_rule(length: usize, odd_blank: Option<char>) -> Self {
        Self { digits: Ok(vec![0; length]), odd_blank, may_be_a_rule: true }
    }
}

struct GridRow {
    line: usize,
    cells: RowCells,
}

impl GridRow {
    /// `None` if it cannot be read.
    fn length(&self) -> Option<usize> {
        self.cells.digits.as_ref().ok().map(Vec::len)
    }

    fn is_blank(&self) -> bool {
        self.cells.digits.as_ref().is_ok_and(|cells| cells.iter().all(|&cell| cell == 0))
    }
}

#[derive(Default)]
pub struct RowGatherer {
    readings: Vec<Reading>,
    /// Rows that wait for the rest of their grid.
    grid: Vec<GridRow>,
    /// Rows since the last empty line.
    block: Vec<GridRow>,
    /// In a box drawing, whether the last row goes on: padding gives it several lines.
    is_inside_row: bool,
    /// The last line that could not be read, and why.
    unreadable: Option<(usize, &'static str)>,
}

impl RowGatherer {
    pub fn add_puzzle(&mut self, reading: Reading) {
        self.end_grid();
        self.readings.push(reading);
    }

    /// The lines of one unreadable grid, and of the rules in it, make one error.
    pub fn add_unreadable(&mut self, line: usize, cause: &'static str) {
        let goes_on = self.unreadable.is_some_and(|(last, same)| same == cause && line - last <= 2);
        if !goes_on {
            self.add_puzzle(Reading { line, puzzle: Err(Error::input(cause)) });
        }
        self.unreadable = Some((line, cause));
    }

    pub fn add_row(&mut self, line: usize, cells: RowCells) {
        self.end_row();
        self.block.push(GridRow { line, cells });
    }

    pub fn add_drawn_row(&mut self, line: usize, cells: Result<Vec<u8>>) {
        let row = GridRow { line, cells: RowCells::new(cells, None) };
        match self.block.last_mut() {
            Some(_) if self.is_inside_row && row.is_blank() => {}
            Some(padding) if self.is_inside_row && padding.is_blank() => *padding = row,
            _ => self.block.push(row),
        }
        self.is_inside_row = true;
    }

    pub fn end_row(&mut self) {
        self.is_inside_row = false;
    }

    pub fn end_block(&mut self) {
        self.end_row();
        let mut block = without_rules(&self.grid, std::mem::take(&mut self.block));
        if starts_with_a_heading(&block) {
            block.remove(0);
        }
        if self.grid.len() + block.len() > usual_side(self.grid.iter().chain(&block)) {
            self.emit_grid();
        }
        let side = usual_side(self.grid.iter().chain(&block));
        let holds_whole_grids = block.len().is_multiple_of(side);
        for row in block {
            self.grid.push(row);
            if self.grid.len() == side && holds_whole_grids {
                self.emit_grid();
            }
        }
        if self.grid.len() >= side {
            self.emit_grid();
        }
    }

    pub fn end_grid(&mut self) {
        self.end_block();
        self.emit_grid();
    }

    pub fn finish(mut self) -> Vec<Reading> {
        self.end_grid();
        self.readings
    }

    fn emit_grid(&mut self) {
        if !self.grid.is_empty() {
            self.readings.push(read_grid(std::mem::take(&mut self.grid)));
        }
    }
}

/// Settles which of the rows that may be rules are blank rows: those that make whole grids.
fn without_rules(waiting: &[GridRow], mut block: Vec<GridRow>) -> Vec<GridRow> {
    let is_doubtful = |row: &GridRow| row.cells.may_be_a_rule;
    if !block.iter().any(is_doubtful) {
        return block;
    }
    let sure = waiting.iter().chain(&block).filter(|row| !is_doubtful(row));
    let (side, sure_count) = (usual_side(sure.clone()), sure.clone().count());
    let blanks: BTreeSet<Option<char>> = sure.map(|row| row.cells.odd_blank).collect();
    block.retain(|row| {
        !is_doubtful(row) || row.length() == Some(side) && blanks.contains(&row.cells.odd_blank)
    });

    let total = waiting.len() + block.len();
    let is_between_grids = |run: &[GridRow]| run.len().is_multiple_of(side);
    if sure_count.is_multiple_of(side)
        && (!total.is_multiple_of(side) || block.split(is_doubtful).all(is_between_grids))
    {
        block.retain(|row| !is_doubtful(row));
    }
    // With one at each end it cannot be told which is the row, and the grid is refused for its length.
    let is_ambiguous = block.first().is_some_and(is_doubtful) && block.last().is_some_and(is_doubtful);
    if total.is_multiple_of(side) || is_ambiguous {
        return block;
    }
    let (mut rows, mut has_skipped) = (waiting.len(), false);
    block.retain(|row| {
        has_skipped = is_doubtful(row) && rows > 0 && rows.is_multiple_of(side) && !has_skipped;
        rows += usize::from(!has_skipped);
        !has_skipped
    });
    while block.last().is_some_and(is_doubtful) && !rows.is_multiple_of(side) && rows > side {
        block.pop();
        rows -= 1;
    }
    block
}

/// Whether the first row is a number such as "10." above whole grids.
fn starts_with_a_heading(block: &[GridRow]) -> bool {
    let [first, rest @ ..] = block else { return false };
    let side = usual_side(rest.iter());
    !rest.is_empty()
        && rest.len().is_multiple_of(side)
        && first.length().is_some_and(|length| length < side.min(5))
}

/// The side of the grid that most of `rows` belong to. The largest wins a tie.
fn usual_side<'a>(rows: impl Iterator<Item = &'a GridRow> + Clone) -> usize {
    let votes = |size: &&Size| rows.clone().filter(|row| row.length() == Some(size.side())).count();
    Size::ALL.iter().filter(|size| !size.has_letters()).max_by_key(votes).copied().unwrap_or_default().side()
}

/// `rows` is not empty.
fn read_grid(rows: Vec<GridRow>) -> Reading {
    let (side, first_line, count) = (usual_side(rows.iter()), rows[0].line, rows.len());
    let refusal = |line: usize, message: String| Reading { line, puzzle: Err(Error::input(message)) };
    let mut digits = Vec::new();
    for GridRow { line, cells } in rows {
        match cells.digits {
            Ok(cells) if cells.len() == side => digits.extend(cells),
            Ok(cells) => return refusal(line, format!("a row has {} cells, not {side}", cells.len())),
            Err(error) => return Reading { line, puzzle: Err(error) },
        }
    }
    if count != side {
        return refusal(first_line, format!("the grid that starts here has {count} rows, not {side}"));
    }
    Reading { line: first_line, puzzle: Grid::from_digits(&digits) }
}
