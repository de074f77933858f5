//! Gathers rows into grids.
//!
//! Empty lines part grids, but also bands and padded rows. So a *block* of rows between two empty
//! lines joins the rows before it, unless that would make too many.

use super::Reading;
use crate::games::sudoku::{Grid, Size};
use crate::input::Word;
use crate::{Error, Result};

struct GridRow {
    line: usize,
    cells: Result<Vec<u8>>,
}

impl GridRow {
    /// `None` if it cannot be read.
    fn length(&self) -> Option<usize> {
        self.cells.as_ref().ok().map(Vec::len)
    }

    fn is_blank(&self) -> bool {
        self.cells.as_ref().is_ok_and(|cells| cells.iter().all(|&cell| cell == 0))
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
}

impl RowGatherer {
    pub fn add_puzzle(&mut self, reading: Reading) {
        self.end_grid();
        self.readings.push(reading);
    }

    pub fn add_row(&mut self, line: usize, cells: Result<Vec<u8>>) {
        self.end_row();
        self.block.push(GridRow { line, cells });
    }

    pub fn add_drawn_row(&mut self, line: usize, cells: Result<Vec<u8>>) {
        let row = GridRow { line, cells };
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
        let mut block = std::mem::take(&mut self.block);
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
    Size::ALL.iter().max_by_key(votes).copied().unwrap_or_default().side()
}

/// `rows` is not empty.
fn read_grid(rows: Vec<GridRow>) -> Reading {
    let (side, first_line, count) = (usual_side(rows.iter()), rows[0].line, rows.len());
    let refusal = |line: usize, message: String| Reading { line, puzzle: Err(Error::input(message)) };
    let mut digits = Vec::new();
    for GridRow { line, cells } in rows {
        match cells {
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
