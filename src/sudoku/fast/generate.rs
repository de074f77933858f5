//! Version 1 of the fill and the dig. Printed seeds freeze every draw here: see `docs/seeds.md`.
//!
//! The dig asks only whether one solution is left, so how that is answered may change freely.

use super::board::{Board, Geometry};
use super::cells::CellSet;
use super::search::Search;
use crate::seed::Stream;
use crate::sudoku::{Grid, Size, Symmetry};

/// A full grid: each cell in turn takes a random digit that fits, stepping back where none does.
pub fn fill(stream: &mut Stream, size: Size) -> Grid {
    let geometry = Geometry::of(size);
    let every_digit = (1_u16 << size.side()) - 1;
    let mut grid = Grid::blank(size);
    let mut used = [[0_u16; 9]; 3];
    let mut untried = [every_digit; 82];
    let mut cell = 0;
    while cell < size.cells() {
        let [row, column, block] = geometry.units[cell].map(usize::from);
        // Coming back to a cell frees the digit that it held.
        let held = (1 << grid.cells[cell]) >> 1;
        let fitting = untried[cell] & !(used[0][row] | used[1][column] | used[2][block]);
        grid.cells[cell] = if fitting == 0 { 0 } else { stream.pick(fitting) as u8 + 1 };
        let taken = (1 << grid.cells[cell]) >> 1;
        for (kind, unit) in [row, column, block].into_iter().enumerate() {
            used[kind][unit] ^= held | taken;
        }
        if fitting == 0 {
            untried[cell] = every_digit;
            cell -= 1;
        } else {
            untried[cell] ^= taken;
            cell += 1;
        }
    }
    grid
}

/// Blanks cells in random order, each with its twin under `symmetry`, wherever that leaves one
/// solution and at least `floor` givens.
pub fn dig(stream: &mut Stream, solution: &Grid, symmetry: Symmetry, floor: usize) -> Grid {
    let size = solution.size();
    let geometry = Geometry::of(size);
    let mut order = [0; 81];
    let mut count = 0;
    for cell in (0..size.cells()).filter(|&cell| cell <= symmetry.twin(size, cell)) {
        (order[count], count) = (cell, count + 1);
    }
    stream.shuffle(&mut order[..count]);

    let mut puzzle = *solution;
    let (mut givens, mut given_count) = (Board::givens(solution), size.cells());
    for &cell in &order[..count] {
        let pair = [cell, symmetry.twin(size, cell)];
        let cells = if pair[0] == pair[1] { &pair[..1] } else { &pair[..] };
        if given_count < floor + cells.len() {
            continue;
        }
        let hole = geometry.cell(pair[0]) | geometry.cell(pair[1]);
        let fewer = Board(givens.0.map(|cells| cells - hole));
        if !has_other_solution(geometry, fewer, solution, cells) {
            (givens, given_count) = (fewer, given_count - cells.len());
            cells.iter().for_each(|&cell| puzzle.cells[cell] = 0);
        }
    }
    puzzle
}

/// The puzzle had one solution before `dug` was blanked, so any other differs in one of those.
fn has_other_solution(geometry: &'static Geometry, givens: Board, solution: &Grid, dug: &[usize]) -> bool {
    let mut board = givens.with_candidates(geometry);
    for &cell in dug {
        let (digit, cell) = (usize::from(solution.cells[cell]) - 1, geometry.cell(cell));
        let mut differing = board;
        differing.0[digit] -= cell;
        let is_single = !differing.census().once.meets(cell) || is_alone(board.0[digit], cell);
        if !is_single && Search::run(geometry, differing, 1).found > 0 {
            return true;
        }
        board.0.iter_mut().for_each(|cells| *cells -= cell);
        board.0[digit] = (board.0[digit] - cell.reach()) | cell;
    }
    false
}

fn is_alone(candidates: CellSet, cell: CellSet) -> bool {
    cell.meets(candidates.alone_in_box() | candidates.alone_in_row() | candidates.alone_in_column())
}
