//! Sudoku as the text formats draw them.

use super::{Grid, Level, Puzzle};
use crate::export::text::{Figure, NumberGrid};
use crate::games::Item;

pub fn puzzle_figure(item: &Item, puzzle: &Puzzle) -> Figure {
    figure(puzzle.givens(), notes(item, Level::label(puzzle.level())))
}

pub fn solution_figure(item: &Item, puzzle: &Puzzle) -> Figure {
    figure(puzzle.solution(), notes(item, "solution"))
}

fn figure(grid: &Grid, notes: Vec<String>) -> Figure {
    Figure { name: None, detail: None, notes, grid: grid.number_grid() }
}

fn notes(item: &Item, what: &str) -> Vec<String> {
    let (serial, seed) =
        (item.serial.map(|serial| serial.to_string()), item.seed.map(|seed| seed.to_string()));
    [serial, Some(what.into()), seed].into_iter().flatten().collect()
}

impl Grid {
    pub(crate) fn number_grid(&self) -> NumberGrid {
        let size = self.size();
        let (box_height, box_width) = (size.box_height(), size.box_width());
        NumberGrid {
            columns: size.side(),
            box_height,
            box_width,
            digits: 1,
            cells: self.digits().into(),
            words: None,
        }
    }
}
