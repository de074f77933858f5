//! XY-wing and XYZ-wing.
//!
//! A *pivot* with candidates xy (or xyz) sees two *pincers*, xz and yz. One of the three must hold
//! z, so no cell that sees every z among them can.

use super::{Position, members};
use crate::sudoku::fast::cells::CellSet;

/// Applies every wing whose pivot has `pivot_size` candidates, 2 or 3.
pub fn apply(position: &mut Position, pivot_size: u32) -> bool {
    let board = position.candidates;
    let census = board.census();
    let pairs = census.twice - census.thrice;
    // A wing that was not there last time has a pivot or a pincer that has changed since.
    let news = position.news.census().once;
    let pivots = if pivot_size == 2 { pairs } else { census.thrice } & (news | (news & pairs).reach());
    let mut changed = false;
    for place in pivots.places() {
        let pivot = CellSet::at(place);
        let seen = pairs & (pivot.reach() - pivot);
        if seen.places().nth(1).is_none() {
            continue;
        }
        let digits = board.digits_at(place);
        if digits.count_ones() != pivot_size {
            continue;
        }
        let (z_choices, in_sight) = match pivot_size {
            2 => (!digits & 0o777, position.open),
            _ => (digits, pivot.reach() - pivot),
        };
        for z in members(z_choices).filter(|&z| seen.meets(board.0[z])) {
            // The cells that see some pincer holding z and `other`.
            let sight = |other: usize| {
                let pincers = (seen & board.0[z] & board.0[other]).places().map(CellSet::at);
                pincers.fold(CellSet::EMPTY, |cells, pincer| cells | (pincer.reach() - pincer))
            };
            let lost = members(digits & !(1 << z)).fold(in_sight, |lost, other| lost & sight(other));
            changed |= position.remove(z, lost);
        }
    }
    changed
}
