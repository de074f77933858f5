//! What the sum of one cage tells. A *combination* is a set of different digits that makes it.

use std::sync::LazyLock;

use super::{Cage, Deduction, Pencil, Pick, Why};
use crate::sudoku::Technique;
use crate::sudoku::bits::Digits;

/// A killer is at most 9x9.
const MOST_DIGITS: usize = 9;
const HIGHEST_SUM: usize = 45;

/// By their number of digits and their sum.
static COMBINATIONS: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
    let mut table = vec![vec![Vec::new(); HIGHEST_SUM + 1]; MOST_DIGITS + 1];
    for set in 0..1 << MOST_DIGITS {
        let digits = Digits::from_iter((1..=MOST_DIGITS).filter(|digit| set >> (digit - 1) & 1 == 1));
        table[digits.len()][digits.iter().sum::<usize>()].push(digits);
    }
    table.iter_mut().flatten().for_each(|all| all.sort_by(|a, b| a.iter().cmp(b.iter())));
    table
});

/// How many combinations have as many digits as these, and the same sum.
pub fn count_alike(digits: Digits) -> usize {
    COMBINATIONS[digits.len()][digits.iter().sum::<usize>()].len()
}

/// What the empty cells of `cage` must add up to; `None` if it is past its sum already.
pub fn remainder(pencil: &Pencil, cage: Cage) -> Option<usize> {
    cage.sum
        .checked_sub((cage.cells - pencil.empty).iter().map(|cell| usize::from(pencil.written()[cell])).sum())
}

/// Those for the empty cells of `cage`, of digits that it does not have yet.
fn unused_combinations(pencil: &Pencil, cage: Cage) -> impl Iterator<Item = Digits> + use<> {
    let by_sum = &COMBINATIONS[(cage.cells & pencil.empty).len()];
    let all = remainder(pencil, cage).map_or(&[][..], |sum| &by_sum[sum]);
    let unused = pencil.regions.every_digit() - pencil.written_in(cage.cells);
    all.iter().copied().filter(move |own| own.is_within(unused))
}

/// The candidates of `cage` that its written digits alone rule out.
pub fn misfits(pencil: &Pencil, cage: Cage) -> impl Iterator<Item = Pick> {
    let fitting = unused_combinations(pencil, cage).fold(Digits::NONE, |all, own| all | own);
    pencil.among(cage.cells, pencil.regions.every_digit() - fitting)
}

/// Finds the ways to fill the empty cells of a cage with their candidates.
struct Filler {
    count: usize,
    candidates: [Digits; MOST_DIGITS],
    /// For each of those cells, the digits that some way has there.
    used: [Digits; MOST_DIGITS],
    /// For each set of digits that was tried in the last cells, whether it fits. This bounds the work.
    known: [Option<bool>; 1 << MOST_DIGITS],
}

impl Filler {
    fn new(pencil: &Pencil, cage: Cage) -> Self {
        let (mut count, mut candidates) = (0, [Digits::NONE; MOST_DIGITS]);
        for cell in (cage.cells & pencil.empty).iter() {
            (candidates[count], count) = (pencil.digits_in(cell), count + 1);
        }
        Self { count, candidates, used: [Digits::NONE; MOST_DIGITS], known: [None; 1 << MOST_DIGITS] }
    }

    /// Whether `digits` can go in the cells from number `at` on, one in each.
    fn fits(&mut self, at: usize, digits: Digits) -> bool {
        if at == self.count {
            return true;
        }
        if let Some(known) = self.known[digits.index()] {
            return known;
        }
        let mut fits = false;
        for digit in (self.candidates[at] & digits).iter() {
            if self.fits(at + 1, digits - Digits::of(digit)) {
                self.used[at].insert(digit);
                fits = true;
            }
        }
        self.known[digits.index()] = Some(fits);
        fits
    }
}

/// Those that the candidates of `cage` can still make. A full cage of the right sum has one, of no digits.
pub fn open_combinations(pencil: &Pencil, cage: Cage) -> impl Iterator<Item = Digits> + use<> {
    let mut filler = Filler::new(pencil, cage);
    unused_combinations(pencil, cage).filter(move |&digits| filler.fits(0, digits))
}

fn unfilled(pencil: &Pencil) -> impl Iterator<Item = Cage> {
    pencil.regions.cages.iter().copied().filter(|cage| cage.cells.meets(pencil.empty))
}

pub fn last_cells(pencil: &Pencil) -> Vec<Deduction> {
    let last = |cage: Cage| {
        let (cell, digit) = ((cage.cells & pencil.empty).only()?, remainder(pencil, cage)?);
        let step = || Deduction::placing(Technique::LastInCage, Pick { cell, digit }, Why::Sum(cage));
        pencil.digits_in(cell).has(digit).then(step)
    };
    unfilled(pencil).filter_map(last).collect()
}

/// A candidate goes if no way to fill its cage has it. The cages that are left with the fewest digits come first.
pub fn combinations(pencil: &Pencil) -> Vec<Deduction> {
    let mut found = Vec::new();
    for cage in unfilled(pencil).filter(|cage| cage.cells.meets(pencil.unsettled)) {
        let (mut filler, present) = (Filler::new(pencil, cage), pencil.digits_among(cage.cells));
        let open = unused_combinations(pencil, cage)
            .filter(|&own| own.is_within(present) && filler.fits(0, own))
            .count();
        if filler.used != filler.candidates {
            let cells = (cage.cells & pencil.empty).iter().zip(filler.used);
            let unused = cells.flat_map(|(cell, used)| {
                (pencil.digits_in(cell) - used).iter().map(move |digit| Pick { cell, digit })
            });
            found.extend(
                Deduction::removing(Technique::CageCombinations, unused, || Why::Sum(cage))
                    .map(|step| (open, step)),
            );
        }
    }
    found.sort_by_key(|&(open, _)| open);
    found.into_iter().map(|(_, step)| step).collect()
}

/// A digit that a cage must have cannot be in a cell that sees all its places there.
pub fn pointing(pencil: &Pencil) -> Vec<Deduction> {
    let mut found = Vec::new();
    for cage in unfilled(pencil) {
        for digit in open_combinations(pencil, cage).reduce(|a, b| a & b).unwrap_or_default().iter() {
            let others =
                pencil.regions.seeing_all(cage.cells & pencil.cells_for(digit)) & pencil.cells_for(digit);
            let removed = others.iter().map(|cell| Pick { cell, digit });
            found.extend(Deduction::removing(Technique::CagePointing, removed, || Why::CageNeeds {
                cage,
                digit,
            }));
        }
    }
    found
}
