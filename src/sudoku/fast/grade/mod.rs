//! Solves as a person would, to learn the hardest technique that a puzzle needs.

mod links;
mod subsets;
#[cfg(test)]
mod tests;
mod wings;

use super::board::{Board, Geometry};
use super::cells::CellSet;
use crate::sudoku::{Grid, Level, Technique};
use subsets::Subset;

/// A technique, and the step that applies it and says whether anything changed.
type Rung = (Technique, fn(&mut Position) -> bool);

const LADDER: [Rung; 17] = [
    (Technique::LastCell, Position::fill_last_cells),
    (Technique::HiddenSingleInBox, |at| at.place(CellSet::alone_in_box)),
    (Technique::HiddenSingleInLine, |at| at.place(|c| c.alone_in_row() | c.alone_in_column())),
    (Technique::NakedSingle, Position::place_naked_singles),
    (Technique::Pointing, |at| at.remove_from_each(CellSet::pointed_at)),
    (Technique::Claiming, |at| at.remove_from_each(CellSet::claimed)),
    (Technique::NakedPair, |at| subsets::in_units(at, Subset::Naked, 2)),
    (Technique::HiddenPair, |at| subsets::in_units(at, Subset::Hidden, 2)),
    (Technique::NakedTriple, |at| subsets::in_units(at, Subset::Naked, 3)),
    (Technique::HiddenTriple, |at| subsets::in_units(at, Subset::Hidden, 3)),
    (Technique::XWing, |at| at.remove_from_each(|cells| subsets::fish(cells, 2))),
    (Technique::Swordfish, |at| at.remove_from_each(|cells| subsets::fish(cells, 3))),
    (Technique::Skyscraper, |at| at.remove_from_each(links::skyscrapers)),
    (Technique::TwoStringKite, |at| at.remove_from_each(links::kites)),
    (Technique::TurbotFish, |at| at.remove_from_each(links::turbot_fish)),
    (Technique::XyWing, |at| wings::apply(at, 2)),
    (Technique::XyzWing, |at| wings::apply(at, 3)),
];

/// The hardest technique needed by a puzzle that has one solution; `None` for a full grid.
///
/// Techniques above `ceiling` are not tried: a puzzle that needs one gives [`Technique::Beyond`].
pub fn hardest_technique(puzzle: &Grid, ceiling: Level) -> Option<Technique> {
    let rungs = LADDER.partition_point(|(technique, _)| technique.level() <= ceiling);
    let mut position = Position::new(puzzle);
    let mut hardest = None;
    while !position.open.is_empty() {
        let Some(rung) = (0..rungs).find(|&rung| position.climb(rung)) else {
            return Some(Technique::Beyond);
        };
        hardest = hardest.max(Some(LADDER[rung].0));
    }
    hardest
}

/// The pencil marks of a puzzle in progress.
struct Position {
    /// Only open cells have candidates.
    candidates: Board,
    open: CellSet,
    /// The candidates as each rung last saw them. It need not look again at what has not changed.
    seen: [Board; LADDER.len()],
    /// The candidates that have changed for the rung at work.
    news: Board,
}

impl Position {
    fn new(puzzle: &Grid) -> Self {
        let geometry = Geometry::of(puzzle.size());
        let givens = Board::givens(puzzle);
        let open = geometry.all - givens.census().once;
        let candidates = Board(givens.with_candidates(geometry).0.map(|cells| cells & open));
        Self { candidates, open, seen: [Board([CellSet::EMPTY; 9]); LADDER.len()], news: candidates }
    }

    /// Applies one rung of the ladder, and says whether anything changed.
    fn climb(&mut self, rung: usize) -> bool {
        let seen = std::mem::replace(&mut self.seen[rung], self.candidates);
        self.news = Board(std::array::from_fn(|digit| seen.0[digit] ^ self.candidates.0[digit]));
        LADDER[rung].1(self)
    }

    /// Writes each digit into the cells that `choose` picks from its candidates.
    #[inline(always)]
    fn place(&mut self, choose: impl Fn(CellSet) -> CellSet) -> bool {
        let mut filled = CellSet::EMPTY;
        for cells in &mut self.candidates.0 {
            let chosen = choose(*cells);
            *cells -= chosen.reach();
            filled |= chosen;
        }
        self.open -= filled;
        self.candidates.0.iter_mut().for_each(|cells| *cells -= filled);
        !filled.is_empty()
    }

    fn place_in(&mut self, sure: CellSet) -> bool {
        !sure.is_empty() && self.place(|cells| cells & sure)
    }

    fn fill_last_cells(&mut self) -> bool {
        let open = self.open;
        self.place_in(open.alone_in_row() | open.alone_in_column() | open.alone_in_box())
    }

    fn place_naked_singles(&mut self) -> bool {
        self.place_in(self.open - self.candidates.census().twice)
    }

    fn remove(&mut self, digit: usize, cells: CellSet) -> bool {
        let changed = self.candidates.0[digit].meets(cells);
        self.candidates.0[digit] -= cells;
        changed
    }

    /// Removes from each digit the cells that `rule` rules out, given its candidates.
    fn remove_from_each(&mut self, rule: impl Fn(CellSet) -> CellSet) -> bool {
        (0..9).fold(false, |changed, digit| {
            let cells = self.candidates.0[digit];
            let has_news = !cells.is_empty() && !self.news.0[digit].is_empty();
            changed | (has_news && self.remove(digit, rule(cells)))
        })
    }
}

/// The positions of the set bits of `bits`, from the lowest.
fn members(mut bits: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(member)
    })
}
