//! Tells a puzzle's solution, printed with it, from a further puzzle.

use std::collections::VecDeque;

use super::Reading;
use crate::Result;
use crate::sudoku::Grid;

/// Looking further back would make a large file of unrelated grids slow.
const OLDEST_TRIED: usize = 64;

/// Drops each full grid that solves the puzzle before it, or one of the first still unanswered.
pub fn without_solutions(mut readings: Vec<Reading>) -> Vec<Reading> {
    if !readings.iter().any(|reading| reading.puzzle.as_ref().is_ok_and(is_full)) {
        return readings;
    }
    let mut unanswered = VecDeque::new();
    readings.retain(|reading| {
        let Ok(grid) = &reading.puzzle else { return true };
        if !is_full(grid) {
            unanswered.push_back(*grid);
            return true;
        }
        let Some(answered) = answered_by(grid, &unanswered) else { return true };
        unanswered.remove(answered);
        false
    });
    readings
}

/// Full grids on the line of a puzzle are its solution, before it or after.
pub fn without_full_grids(mut puzzles: Vec<Result<Grid>>) -> Vec<Result<Grid>> {
    let is_solution = |puzzle: &Result<Grid>| puzzle.as_ref().is_ok_and(is_full);
    if puzzles.iter().all(is_solution) {
        puzzles.dedup_by(|a, b| a.as_ref().ok() == b.as_ref().ok());
    } else {
        puzzles.retain(|puzzle| !is_solution(puzzle));
    }
    puzzles
}

fn answered_by(full: &Grid, unanswered: &VecDeque<Grid>) -> Option<usize> {
    let newest = unanswered.len().checked_sub(1)?;
    let mut likely = (0..newest.min(OLDEST_TRIED)).chain([newest]);
    likely.find(|&at| solves(full, &unanswered[at]))
}

fn is_full(grid: &Grid) -> bool {
    !grid.digits().contains(&0)
}

/// It need not repeat the rules of a variant.
fn solves(full: &Grid, puzzle: &Grid) -> bool {
    let mut cells = puzzle.digits().iter().zip(full.digits());
    puzzle.size() == full.size()
        && cells.all(|(&given, &digit)| given == 0 || given == digit)
        && puzzle.with_digits(full.digits()).clashes().is_empty()
}
