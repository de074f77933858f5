//! The regions of a jigsaw: boxes that have traded cells.

use super::pick;
use crate::seed::Stream;
use crate::sudoku::Size;
use crate::sudoku::bits::Cells;
use crate::sudoku::steps::Cage;

/// For each cell of the grid. Fewer leave the boxes in plain sight, and more give thin, winding shapes.
const TRADES_TRIED: usize = 2;

/// `None` if one of them comes out a rectangle.
pub fn regions(stream: &mut Stream, size: Size) -> Option<Vec<Cage>> {
    let mut regions = vec![Cells::NONE; size.side()];
    (0..size.cells()).for_each(|cell| regions[size.units_of(cell)[2]].insert(cell));
    for _ in 0..TRADES_TRIED * size.cells() {
        trade(stream, size, &mut regions);
    }
    let parts = regions.iter().map(|&cells| (!is_rectangle(size, cells)).then_some(Cage { cells, sum: 0 }));
    parts.collect()
}

/// A cell goes to a region beside it, which gives one back, if both regions then stay in one piece.
fn trade(stream: &mut Stream, size: Size, regions: &mut [Cells]) -> Option<()> {
    let region_of = |cell: usize| regions.iter().position(|region| region.has(cell));
    let given = stream.below(size.cells());
    let giver = region_of(given)?;
    let taker = region_of(pick(stream, Cells::of(given).beside(size) - regions[giver])?)?;
    let kept = regions[giver] - Cells::of(given);
    let returned = pick(stream, regions[taker] & kept.beside(size))?;
    let traded = [kept | Cells::of(returned), (regions[taker] | Cells::of(given)) - Cells::of(returned)];
    traded.iter().all(|region| region.is_connected(size)).then(|| [regions[giver], regions[taker]] = traded)
}

fn is_rectangle(size: Size, cells: Cells) -> bool {
    let lines = |axis: usize| Cells::from_iter(cells.iter().map(|cell| size.units_of(cell)[axis])).len();
    lines(0) * lines(1) == cells.len()
}
