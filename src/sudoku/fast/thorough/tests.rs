use rayon::prelude::*;

use super::*;
use crate::fuzz::Dice;
use crate::sudoku::fast::board::Board;
use crate::sudoku::fast::search::Search;
use crate::sudoku::{Outcome, solve};

/// So many take well under 50 ms.
const MOST_GUESSES: usize = 5_000;

/// `grid` with a given added, moved, changed or taken out, so that none clashes.
fn varied(dice: &mut Dice, grid: &Grid) -> Grid {
    let size = grid.size();
    loop {
        let mut other = *grid;
        let givens: Vec<usize> = (0..size.cells()).filter(|&cell| grid.cells[cell] != 0).collect();
        let mut digit = 1 + dice.below(size.side()) as u8;
        if !givens.is_empty() && dice.below(4) > 0 {
            let old = std::mem::take(&mut other.cells[*dice.pick(&givens)]);
            digit = *dice.pick(&[0, digit, old, old]);
        }
        other.cells[dice.below(size.cells())] = digit;
        if other.clashes().is_empty() {
            return other;
        }
    }
}

#[test]
fn it_counts_as_the_fast_search_does() {
    let (mut dice, mut counts) = (Dice::new("thorough"), [0; 3]);
    for size in [Size::Four, Size::Six, Size::Nine] {
        let geometry = Geometry::of(size);
        let mut full = Grid::blank(size);
        for _ in 0..1000 {
            let mut grid = full;
            (0..size.cells() / 2 + dice.below(size.cells() / 2))
                .for_each(|_| grid.cells[dice.below(size.cells())] = 0);
            let grid = varied(&mut dice, &grid);
            let thorough = Thorough::run(&grid, 2).solutions;
            let fast = Search::run(geometry, Board::givens(&grid).with_candidates(geometry), 2);
            assert_eq!(thorough.len(), fast.found, "{grid}");
            assert!(fast.found != 1 || thorough[0] == fast.last.unwrap().to_grid(geometry), "{grid}");
            counts[fast.found] += 1;
            full = thorough.last().copied().unwrap_or(full);
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn the_slowest_grids_known_take_few_guesses() {
    let cases = include_str!("../../../../tests/fixtures/slow-grids.txt").lines();
    for (grid, status) in cases.map(|line| line.split_once(' ').unwrap()) {
        let grid: Grid = grid.parse().unwrap();
        assert!(Thorough::run(&grid, 2).guesses < MOST_GUESSES, "{grid}");
        assert_eq!(solve(&grid), if status == "none" { Outcome::None } else { Outcome::Multiple }, "{grid}");
    }
}

/// The grid that costs most of those met on a climb from `grid`, with `least` givens or more.
fn climb(dice: &mut Dice, mut grid: Grid, least: usize, steps: usize, cost: impl Fn(&Grid) -> usize) -> Grid {
    let (mut current, mut worst) = (0, (0, grid));
    for _ in 0..steps {
        let other = varied(dice, &grid);
        // A few givens cost the guesses that fill the grid, and would hold the climb there.
        let own = if other.givens() < least { other.givens() } else { least + cost(&other) };
        if 10 * own >= 9 * current {
            (grid, current) = (other, own);
        }
        if own > worst.0 {
            worst = (own, other);
        }
    }
    worst.1
}

/// Climbs to a grid that defeats the fast search, and on from there against this one. Prints what it finds.
#[test]
#[ignore = "tries half a million grids"]
#[allow(clippy::disallowed_macros, reason = "what it finds goes into slow-grids.txt")]
fn no_climb_finds_a_slow_grid() {
    let geometry = Geometry::of(Size::Nine);
    let fast_guesses = |grid: &Grid| {
        5_000 - Search::within(5_000, geometry, Board::givens(grid).with_candidates(geometry), 2).allowance
    };
    let guesses = |grid: &Grid| Thorough::run(grid, 2).guesses;
    let worst = |index: usize| {
        let dice = &mut Dice::new(&format!("climb {index}"));
        let least = 8 + index / 2;
        let start = climb(dice, Grid::blank(Size::Nine), least, 4_000, fast_guesses);
        let end = climb(dice, start, least, 8_000, guesses);
        for grid in [start, end] {
            println!(
                "{grid} {:?}: {} fast guesses, {} thorough",
                solve(&grid),
                fast_guesses(&grid),
                guesses(&grid)
            );
        }
        guesses(&end)
    };
    assert!((0..40).into_par_iter().map(worst).max() < Some(MOST_GUESSES));
}
