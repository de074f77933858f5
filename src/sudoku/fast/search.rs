//! Counts solutions by propagation and guessing. Nothing here allocates.

use super::board::{Board, Geometry};
use super::cells::CellSet;
use super::thorough::Thorough;
use crate::sudoku::Grid;

/// The hardest puzzles take a few hundred. Past this, the thorough search is the quicker.
const GUESSES_BEFORE_GIVING_UP: usize = 2_000;

/// How many solutions `puzzle` has, counted up to `limit`, and the last one found. `None` if it has none.
pub fn first_solutions(puzzle: &Grid, limit: usize) -> Option<(usize, Grid)> {
    let geometry = Geometry::of(puzzle.size());
    let search = Search::within(
        GUESSES_BEFORE_GIVING_UP,
        geometry,
        Board::givens(puzzle).with_candidates(geometry),
        limit,
    );
    if search.allowance == 0 {
        let solutions = Thorough::run(puzzle, limit).solutions;
        return Some((solutions.len(), *solutions.last()?));
    }
    Some((search.found, search.last?.to_grid(geometry)))
}

/// The solutions of a board, counted up to a limit.
pub struct Search {
    geometry: &'static Geometry,
    limit: usize,
    /// How many more guesses it may make.
    pub allowance: usize,
    pub found: usize,
    pub last: Option<Board>,
}

impl Search {
    /// For a board that is close to one with a single solution, where no guess goes far astray.
    pub fn run(geometry: &'static Geometry, candidates: Board, limit: usize) -> Self {
        Self::within(usize::MAX, geometry, candidates, limit)
    }

    pub fn within(allowance: usize, geometry: &'static Geometry, candidates: Board, limit: usize) -> Self {
        let mut search = Self { geometry, limit, allowance, found: 0, last: None };
        search.explore(candidates);
        search
    }

    fn explore(&mut self, mut board: Board) {
        while self.found < self.limit && self.allowance > 0 && self.propagate(&mut board) {
            let Some((digit, cell)) = choose_guess(&board) else {
                (self.found, self.last) = (self.found + 1, Some(board));
                return;
            };
            self.allowance -= 1;
            let mut guess = Board(board.0.map(|cells| cells - cell));
            guess.0[digit] = (board.0[digit] - cell.reach()) | cell;
            self.explore(guess);
            board.0[digit] -= cell;
        }
    }

    /// Removes candidates until none can go. Returns false on a contradiction.
    ///
    /// Matching in bands and stacks does the work of pointing, claiming and every hidden single,
    /// so a digit is placed simply where it is alone in its row. A round has no branches, and its
    /// digits do not wait for each other.
    fn propagate(&self, board: &mut Board) -> bool {
        let [in_bands, in_stacks] = self.geometry.stand_ins;
        let side = self.geometry.size.side();
        let mut open = board.census().twice;
        loop {
            let before = *board;
            let mut placed = [CellSet::EMPTY; 9];
            let (mut taken, mut broken) = (CellSet::EMPTY, CellSet::EMPTY);
            for (cells, placed) in board.0[..side].iter_mut().zip(&mut placed) {
                let naked_singles = *cells - open;
                *cells -= naked_singles.whole_rows() & open;
                *cells = cells.matched_in_bands(in_bands).matched_in_stacks(in_stacks);
                *placed = cells.alone_in_row();
                broken |= taken & *placed | cells.empty_bands();
                taken |= *placed;
            }
            let mut changed = CellSet::EMPTY;
            for ((cells, placed), before) in board.0.iter_mut().zip(placed).zip(before.0) {
                *cells = (*cells - taken) | placed;
                changed |= *cells ^ before;
            }
            let census = board.census();
            if (self.geometry.all & broken | (self.geometry.all - census.once)).meets(self.geometry.all) {
                return false;
            }
            if changed.is_empty() {
                return true;
            }
            open = census.twice;
        }
    }
}

/// A digit to try in a cell; `None` if the board is solved.
///
/// Of the cells with two candidates it takes the one that reaches most open cells, as both
/// answers there tend to settle much.
fn choose_guess(board: &Board) -> Option<(usize, CellSet)> {
    let census = board.census();
    let pairs = census.twice - census.thrice;
    let choices = if pairs.is_empty() { census.twice } else { pairs };
    let open_in_reach = |&place: &usize| (CellSet::at(place).reach() & census.twice).bits().count_ones();
    let place = choices.places().max_by_key(open_in_reach)?;
    Some((board.digits_at(place).trailing_zeros() as usize, CellSet::at(place)))
}
