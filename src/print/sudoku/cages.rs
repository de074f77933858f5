//! The cages of a killer: a dashed line just inside each, and its sum in a gap at its first corner.

use super::ruling::SudokuRuling;
use crate::paper::font::{CAP_HEIGHT, DIGIT_WIDTH};
use crate::paper::layout::RuledGrid;
use crate::paper::page::{Length, Mark, Point, Rect, Stroke, TextStyle, point, pt};
use crate::sudoku::{Cage, Grid};

/// Across and down, in cells.
type Step = [isize; 2];

/// Each side of a cell: the way out through it, and the way along it.
const SIDES: [(Step, Step); 4] = [([0, -1], [1, 0]), ([0, 1], [1, 0]), ([-1, 0], [0, 1]), ([1, 0], [0, 1])];

impl SudokuRuling {
    /// Where the sum of a cage stands, if it starts at `cell`.
    pub(super) fn sum_place(self, cell: usize, sum: usize, style: TextStyle) -> Rect {
        let (corner, inset) = (self.cell(cell).origin, self.cage_inset());
        let width = (style.size * DIGIT_WIDTH).times(sum.to_string().len());
        let back = self.cells.cell_width() * 0.02;
        Rect::new(corner.x + inset - back, corner.y + inset - back, width, style.size * CAP_HEIGHT)
    }

    pub(super) fn cages(self, grid: &Grid, sums: TextStyle) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cage in grid.cages() {
            let place = self.sum_place(cage.cells.first().unwrap_or_default(), cage.sum, sums);
            marks.push(RuledGrid::new(place, 1, 1).numbers(0, &[cage.sum as u8], sums));
            let clear = point(place.right() + sums.size * 0.15, place.bottom() + sums.size * 0.2);
            marks.extend(self.outline(cage, clear).into_iter().filter_map(|ends| self.dashes(ends)));
        }
        marks
    }

    /// Its straight stretches, each from left to right or downwards. The two at its first corner start only at `clear`.
    fn outline(self, cage: Cage, clear: Point) -> Vec<[Point; 2]> {
        let (side, half, inset) =
            (self.kind.size.side() as isize, self.cells.cell_width() / 2.0, self.cage_inset());
        let has = |[x, y]: Step| {
            (0..side).contains(&x) && (0..side).contains(&y) && cage.cells.has((y * side + x) as usize)
        };
        let moved = |[x, y]: Step, [across, down]: Step, times: isize| [x + across * times, y + down * times];
        let mut stretches = Vec::new();
        for (cell, (out, along)) in cage.cells.iter().flat_map(|cell| SIDES.map(|own| (cell, own))) {
            let first = [cell as isize % side, cell as isize / side];
            let is_on_edge = |at: Step| has(at) && !has(moved(at, out, 1));
            if !is_on_edge(first) || is_on_edge(moved(first, along, -1)) {
                continue;
            }
            let last = (0..)
                .map(|count| moved(first, along, count))
                .take_while(|&at| is_on_edge(at))
                .last()
                .unwrap_or(first);
            // At an inner corner a stretch runs on past its cell, and at an outer one it stops short.
            let end = |at: Step, way: isize| {
                let reach = if has(moved(at, along, way)) { half + inset } else { half - inset } * way as f64;
                let offset = |axis: usize| (half - inset) * out[axis] as f64 + reach * along[axis] as f64;
                self.cell((at[1] * side + at[0]) as usize).centre() + point(offset(0), offset(1))
            };
            let mut from = end(first, -1);
            match out {
                _ if cage.cells.first() != Some(cell) => {}
                [0, -1] => from.x = clear.x,
                [-1, 0] => from.y = clear.y,
                _ => {}
            }
            stretches.push([from, end(last, 1)]);
        }
        stretches
    }

    /// The dashes are stretched so that one ends at each end, which keeps the corners sharp.
    fn dashes(self, [from, to]: [Point; 2]) -> Option<Mark> {
        /// A gap, in dashes.
        const GAP: f64 = 0.7;
        let (length, usual) =
            ((to.x - from.x) + (to.y - from.y), (self.cells.cell_width() * 0.06).max(pt(1.5)).min(pt(3.0)));
        let count = ((length / usual + GAP) / (1.0 + GAP)).round().max(1.0);
        let dash = length / (count + (count - 1.0) * GAP);
        let stroke = Stroke { dashes: Some([dash, dash * GAP]), ..self.cage_line };
        (length > Length::ZERO).then_some(Mark::Rule { from, to, stroke })
    }
}
