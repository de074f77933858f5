//! Two strong links on one digit.
//!
//! A *strong link* is a unit with just two places for the digit. If an end of one link sees an end
//! of another, one of the two far ends holds the digit, so no cell that sees both far ends can.

use super::subsets::UNIT_CELLS;
use crate::sudoku::fast::cells::CellSet;

/// What a digit with these candidates loses to links in parallel lines.
pub fn skyscrapers(candidates: CellSet) -> CellSet {
    lost_among(Links::new(candidates, ROWS).all()) | lost_among(Links::new(candidates, COLUMNS).all())
}

/// The same for a link in a row and one in a column.
pub fn kites(candidates: CellSet) -> CellSet {
    lost(Links::new(candidates, ROWS).all(), Links::new(candidates, COLUMNS).all())
}

/// The same for a link in a box and any other.
pub fn turbot_fish(candidates: CellSet) -> CellSet {
    let boxes = Links::new(candidates, BOXES);
    if boxes.all().is_empty() {
        return CellSet::EMPTY;
    }
    lost(boxes.all(), Links::new(candidates, ROWS).all())
        | lost(boxes.all(), Links::new(candidates, COLUMNS).all())
        | lost_among(boxes.all())
}

/// Where each kind of unit starts among all 27.
const ROWS: usize = 0;
const COLUMNS: usize = 9;
const BOXES: usize = 18;

#[derive(Clone, Copy, Default)]
struct End {
    cell: CellSet,
    sees: CellSet,
}

/// The links in one kind of unit.
#[derive(Default)]
struct Links {
    ends: [[End; 2]; 9],
    count: usize,
}

impl Links {
    #[inline(always)]
    fn new(candidates: CellSet, first_unit: usize) -> Self {
        let mut links = Self::default();
        for &unit in &UNIT_CELLS[first_unit..first_unit + 9] {
            let places = (candidates & unit).bits();
            let past_first = places & places.wrapping_sub(1);
            if past_first != 0 && past_first & (past_first - 1) == 0 {
                let cells = [places ^ past_first, past_first].map(CellSet::from_bits);
                links.ends[links.count] = cells.map(|cell| End { cell, sees: cell.reach() - cell });
                links.count += 1;
            }
        }
        links
    }

    fn all(&self) -> &[[End; 2]] {
        &self.ends[..self.count]
    }
}

/// The cells ruled out by any two of `links`.
fn lost_among(links: &[[End; 2]]) -> CellSet {
    (1..links.len()).fold(CellSet::EMPTY, |cells, last| cells | lost(&links[last..=last], &links[..last]))
}

/// The cells ruled out by one link of `these` and one of `those`.
fn lost(these: &[[End; 2]], those: &[[End; 2]]) -> CellSet {
    let mut lost = CellSet::EMPTY;
    for [a, b] in these {
        for [c, d] in those.iter().filter(|[c, d]| !(a.cell | b.cell).meets(c.cell | d.cell)) {
            for (near, far, other_near, other_far) in [(a, b, c, d), (a, b, d, c), (b, a, c, d), (b, a, d, c)]
            {
                let are_joined = near.sees.meets(other_near.cell);
                lost |=
                    std::hint::select_unpredictable(are_joined, far.sees & other_far.sees, CellSet::EMPTY);
            }
        }
    }
    lost
}
