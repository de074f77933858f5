//! Two strong links on one digit.
//!
//! A *strong link* is a unit with just two places for the digit. If an end of one link sees an end
//! of another, one of the two far ends holds the digit, so no cell that sees both far ends can.

use crate::sudoku::cells::Cells;

/// A digit's candidates, from which links are picked by unit.
pub struct Links(Cells);

const ROW: u128 = 0o777;
const COLUMN: u128 = (1 | 1 << 10 | 1 << 20) * (1 | 1 << 32 | 1 << 64);
const BOX: u128 = 0o7 * (1 | 1 << 10 | 1 << 20);

/// The links in one kind of unit, each as its two ends.
struct InUnits {
    ends: [[Cells; 2]; 9],
    count: usize,
}

impl Links {
    pub fn of(candidates: Cells) -> Self {
        Self(candidates)
    }

    pub fn skyscrapers(&self) -> Cells {
        let (rows, columns) = (self.in_rows(), self.in_columns());
        rows.lost_with(&rows) | columns.lost_with(&columns)
    }

    pub fn kites(&self) -> Cells {
        self.in_rows().lost_with(&self.in_columns())
    }

    pub fn turbot_fish(&self) -> Cells {
        let boxes = self.in_units(|index| BOX << (index / 3 * 32 + index % 3 * 3));
        boxes.lost_with(&self.in_rows()) | boxes.lost_with(&self.in_columns()) | boxes.lost_with(&boxes)
    }

    fn in_rows(&self) -> InUnits {
        self.in_units(|index| ROW << (index / 3 * 32 + index % 3 * 10))
    }

    fn in_columns(&self) -> InUnits {
        self.in_units(|index| COLUMN << index)
    }

    #[inline(always)]
    fn in_units(&self, unit: impl Fn(usize) -> u128) -> InUnits {
        let mut links = InUnits { ends: [[Cells::EMPTY; 2]; 9], count: 0 };
        for index in 0..9 {
            let places = self.0.bits() & unit(index);
            let past_first = places & places.wrapping_sub(1);
            if past_first != 0 && past_first & (past_first - 1) == 0 {
                links.ends[links.count] = [places ^ past_first, past_first].map(Cells::from_bits);
                links.count += 1;
            }
        }
        links
    }
}

impl InUnits {
    /// The cells ruled out by one link of these and one of `others`.
    fn lost_with(&self, others: &Self) -> Cells {
        let mut lost = Cells::EMPTY;
        for &[a, b] in &self.ends[..self.count] {
            let (from_a, from_b) = (a.reach(), b.reach());
            for &[c, d] in &others.ends[..others.count] {
                if (a | b).meets(c | d) {
                    continue;
                }
                for (near, far) in [(from_a, from_b - b), (from_b, from_a - a)] {
                    for (other_near, other_far) in [(c, d), (d, c)] {
                        if near.meets(other_near) {
                            lost |= far & other_far.reach() - other_far;
                        }
                    }
                }
            }
        }
        lost
    }
}
