//! The cages of a killer: grown at random, and then split until the puzzle can be solved.

use super::pick;
use crate::seed::Stream;
use crate::sudoku::bits::{Cells, Digits};
use crate::sudoku::steps::cages::count_alike;
use crate::sudoku::steps::{Cage, Ladder, Pencil, Regions};
use crate::sudoku::{Grid, Level, Technique, Variant};

/// The most cells of a swap that cages keep clear of.
const SMALL_SWAP: usize = 6;

/// A puzzle with cages of two cells or more and no givens, and the hardest technique that it needs. `None` if the
/// cages that are drawn do not come to one that `level` solves.
pub fn cage(stream: &mut Stream, solution: &Grid, level: Level) -> Option<(Grid, Technique)> {
    let (blank, ladder) = (Grid::blank(solution.size()), Ladder::up_to(level, Variant::Killer));
    let caged = |cages: &[Cells]| {
        let summed = |&cells: &Cells| Cage { cells, sum: digits_of(solution, cells).iter().sum() };
        blank.with_parts(Variant::Killer, &Vec::from_iter(cages.iter().map(summed)))
    };
    let mut cages = grow(stream, solution, level)?;
    let mut pencil = Pencil::new(&caged(&cages));
    let mut hardest = ladder.climb_to_the_end(&mut pencil);
    if !pencil.empty.is_empty() {
        while !pencil.empty.is_empty() {
            split(stream, &pencil, &mut cages)?;
            (pencil.regions, pencil.unsettled) = (Regions::of(&caged(&cages)).into(), pencil.empty);
            ladder.climb_to_the_end(&mut pencil);
        }
        // What was worked out before a split may have rested on the whole cage.
        pencil = Pencil::new(&caged(&cages));
        hardest = ladder.climb_to_the_end(&mut pencil);
    }
    pencil.empty.is_empty().then_some((caged(&cages), hardest?))
}

/// The most combinations of a pair that is caged at once, and the numbers of cells that other cages are drawn from.
fn habits(level: Level) -> (usize, &'static [usize]) {
    match level {
        Level::Beginner | Level::Easy => (2, &[2, 2, 3]),
        Level::Medium => (1, &[2, 2, 3, 4]),
        Level::Hard => (0, &[2, 3, 3, 4, 5]),
        Level::Expert | Level::Extreme => (0, &[2, 3, 4, 4, 5]),
    }
}

fn digits_of(solution: &Grid, cells: Cells) -> Digits {
    cells.iter().map(|cell| solution.digits()[cell].into()).collect()
}

/// For each cell, those that should not share its cage: any with its digit, and those of its small *swaps*.
///
/// A swap is a set of cells whose two digits could change places, if it were not for the sums. A cage that has both of
/// its digits does not stop it, and such swaps are the usual cause of a second solution.
fn kept_apart(solution: &Grid) -> Vec<Cells> {
    let (regions, mut holding) = (Regions::of(solution), [Cells::NONE; 10]);
    solution.digits().iter().enumerate().for_each(|(cell, &digit)| holding[usize::from(digit)].insert(cell));
    let mut apart = Vec::from_iter(solution.digits().iter().map(|&digit| holding[usize::from(digit)]));
    for (a, b) in regions.digits().flat_map(|a| (1..a).map(move |b| (a, b))) {
        let mut rest = holding[a] | holding[b];
        while let Some(first) = rest.first() {
            let (mut swap, mut found) = (Cells::NONE, Cells::of(first));
            while !found.is_empty() {
                (swap, rest) = (swap | found, rest - found);
                found = found.iter().fold(Cells::NONE, |seen, cell| seen | regions.peers[cell]) & rest;
            }
            if swap.len() <= SMALL_SWAP {
                swap.iter().for_each(|cell| apart[cell] |= swap);
            }
        }
    }
    apart
}

/// A cage takes the cells that leave it the fewest combinations, which gives a solver somewhere to start.
fn grow(stream: &mut Stream, solution: &Grid, level: Level) -> Option<Vec<Cells>> {
    let (size, (most_ways, sizes), apart) = (solution.size(), habits(level), kept_apart(solution));
    let (mut cages, mut free) = (Vec::new(), Cells::from_iter(0..size.cells()));
    let ways = |cage: Cells| count_alike(digits_of(solution, cage));
    let joiners = |cage: Cells, free: Cells| {
        (cage.beside(size) & free).iter().filter(|&cell| !apart[cell].meets(cage)).collect::<Cells>()
    };
    for wanted in 1..=most_ways {
        for first in 0..size.cells() {
            let pairs =
                joiners(Cells::of(first), free).iter().map(|second| Cells::from_iter([first, second]));
            if let Some(pair) = pairs.filter(|_| free.has(first)).find(|&pair| ways(pair) == wanted) {
                cages.push(pair);
                free -= pair;
            }
        }
    }
    while let Some(first) = free.first() {
        let mut cage = Cells::of(first);
        for _ in 1..sizes[stream.below(sizes.len())] {
            let (choices, ways_with) = (joiners(cage, free).iter(), |cell| ways(cage | Cells::of(cell)));
            let fewest = choices.clone().map(ways_with).min();
            let best: Cells = choices.filter(|&cell| Some(ways_with(cell)) == fewest).collect();
            cage |= pick(stream, best).into_iter().collect();
        }
        cages.push(cage);
        free -= cage;
    }
    while let Some(at) = cages.iter().position(|cage| cage.only().is_some()) {
        let lone = cages.remove(at);
        let (cell, around, digit) = (lone.first()?, lone.beside(size), digits_of(solution, lone));
        let hosts =
            cages.iter_mut().filter(|host| host.meets(around) && !digits_of(solution, **host).meets(digit));
        hosts.min_by_key(|host| (apart[cell].meets(**host), host.len()))?.insert(cell);
    }
    Some(cages)
}

/// Cuts two cells off the cage that has the most candidates, of those that can spare them. `None` if none can.
fn split(stream: &mut Stream, pencil: &Pencil, cages: &mut Vec<Cells>) -> Option<()> {
    let size = pencil.regions.kind.size;
    let cuts = |cage: Cells| {
        let seconds =
            move |first: usize| (Cells::of(first).beside(size) & cage).iter().filter(move |&own| own > first);
        let pairs = cage
            .iter()
            .flat_map(move |first| seconds(first).map(move |second| Cells::from_iter([first, second])));
        pairs.filter(move |&pair| (cage - pair).is_connected(size))
    };
    let candidates = |cage: Cells| cage.iter().map(|cell| pencil.digits_in(cell).len()).sum::<usize>();
    let can_split = |cage: Cells| cage.len() >= 4 && cage.meets(pencil.empty) && cuts(cage).next().is_some();
    let cage = cages
        .iter_mut()
        .filter(|cage| can_split(**cage))
        .min_by_key(|cage| std::cmp::Reverse(candidates(**cage)))?;
    let pair = cuts(*cage).nth(stream.below(cuts(*cage).count()))?;
    *cage -= pair;
    cages.push(pair);
    Some(())
}
