//! A puzzle in progress, with its pencil marks.

use std::sync::Arc;

use super::{Regions, cages};
use crate::sudoku::Grid;
use crate::sudoku::bits::{Cells, Digits};
use crate::sudoku::grid::MOST_CELLS;

/// Digits index arrays from 1.
pub(super) const DIGIT_SLOTS: usize = 17;

/// A digit in a cell. It is a *candidate* for as long as nothing has ruled it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub cell: usize,
    pub digit: usize,
}

/// Something that just one pick must do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Fill { cell: usize },
    Place { digit: usize, region: usize },
}

#[derive(Clone, Debug)]
pub struct Pencil {
    pub regions: Arc<Regions>,
    /// 0 for an empty cell.
    written: [u8; MOST_CELLS],
    pub empty: Cells,
    /// The cells that have changed since a ladder last went through the cages. Other cages have no more to tell.
    pub unsettled: Cells,
    /// The candidates twice over: the digits of each cell, and the cells of each digit.
    digits: Vec<Digits>,
    cells: [Cells; DIGIT_SLOTS],
}

impl Pencil {
    /// With every candidate that the digits of `grid` leave.
    pub fn new(grid: &Grid) -> Self {
        Self::within(Regions::of(grid).into(), grid.digits())
    }

    /// The same, without those that the sum of a cage rules out.
    pub fn at_first_sight(grid: &Grid) -> Self {
        let mut pencil = Self::new(grid);
        cages::combinations(&pencil).iter().for_each(|step| step.apply(&mut pencil));
        pencil
    }

    /// For these `givens`, with 0 for a blank.
    pub fn within(regions: Arc<Regions>, givens: &[u8]) -> Self {
        let (mut written, mut empty, mut barred) = ([0; MOST_CELLS], Cells::NONE, [Cells::NONE; DIGIT_SLOTS]);
        written[..givens.len()].copy_from_slice(givens);
        for (cell, &digit) in givens.iter().enumerate() {
            match digit {
                0 => empty.insert(cell),
                _ => barred[usize::from(digit)] |= regions.barred[cell],
            }
        }
        let (mut digits, mut cells) = (vec![Digits::NONE; givens.len()], [Cells::NONE; DIGIT_SLOTS]);
        for digit in regions.digits() {
            cells[digit] = empty - barred[digit];
            cells[digit].iter().for_each(|cell| digits[cell].insert(digit));
        }
        Self { regions, written, empty, unsettled: empty, digits, cells }
    }

    /// Row by row, with 0 for an empty cell.
    pub fn written(&self) -> &[u8] {
        &self.written[..self.regions.peers.len()]
    }

    /// The digits that are written in `cells`.
    pub fn written_in(&self, cells: Cells) -> Digits {
        (cells - self.empty).iter().map(|cell| self.written[cell].into()).collect()
    }

    /// The digits that are candidates in any of `cells`.
    pub fn digits_among(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.digits[cell])
    }

    pub fn digits_in(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    pub fn cells_for(&self, digit: usize) -> Cells {
        self.cells[digit]
    }

    pub fn places_in(&self, region: usize, digit: usize) -> Cells {
        self.cells[digit] & self.regions.all[region].cells
    }

    pub fn candidates(&self) -> impl Iterator<Item = Pick> {
        self.among(self.empty, self.regions.every_digit())
    }

    /// The candidates that are one of `digits` in one of `cells`.
    pub fn among(&self, cells: Cells, digits: Digits) -> impl Iterator<Item = Pick> {
        let in_cell =
            move |cell: usize| (self.digits[cell] & digits).iter().map(move |digit| Pick { cell, digit });
        cells.iter().flat_map(in_cell)
    }

    /// The candidates that cannot stand together with `pick`.
    pub fn rivals(&self, Pick { cell, digit }: Pick) -> impl Iterator<Item = Pick> + use<> {
        let in_cell = (self.digits[cell] - Digits::of(digit)).iter().map(move |digit| Pick { cell, digit });
        in_cell.chain(
            (self.cells[digit] & self.regions.barred[cell]).iter().map(move |cell| Pick { cell, digit }),
        )
    }

    /// What can still do `duty`: digits for a cell, or cells for a digit. One that is done has none.
    pub fn options(&self, duty: Duty) -> Cells {
        match duty {
            Duty::Fill { cell } => self.digits[cell].widened(),
            Duty::Place { digit, region } => self.places_in(region, digit),
        }
    }

    /// Those of the regions come first, as a person finds them sooner.
    pub fn duties(&self) -> impl Iterator<Item = Duty> + use<> {
        let digits = self.regions.digits();
        let of_region = move |region| digits.clone().map(move |digit| Duty::Place { digit, region });
        (0..self.regions.all.len())
            .flat_map(of_region)
            .chain(self.empty.iter().map(|cell| Duty::Fill { cell }))
    }

    /// Those that `pick` would do.
    pub fn duties_of(&self, Pick { cell, digit }: Pick) -> impl Iterator<Item = Duty> + use<> {
        let in_regions = self.regions.around[cell].iter().map(move |region| Duty::Place { digit, region });
        in_regions.chain([Duty::Fill { cell }])
    }

    pub fn place(&mut self, Pick { cell, digit }: Pick) {
        let barred = self.cells[digit] & self.regions.barred[cell];
        barred.iter().for_each(|other| self.digits[other].remove(digit));
        self.cells[digit] -= barred;
        std::mem::take(&mut self.digits[cell]).iter().for_each(|own| self.cells[own].remove(cell));
        self.written[cell] = digit as u8;
        self.empty.remove(cell);
        self.unsettled |= barred | Cells::of(cell);
    }

    pub fn remove(&mut self, Pick { cell, digit }: Pick) {
        self.digits[cell].remove(digit);
        self.cells[digit].remove(cell);
        self.unsettled.insert(cell);
    }
}

impl Duty {
    /// The pick that one of its [options](Pencil::options) stands for.
    pub fn pick(self, option: usize) -> Pick {
        match self {
            Self::Fill { cell } => Pick { cell, digit: option },
            Self::Place { digit, .. } => Pick { cell: option, digit },
        }
    }

    /// The cells that it is about.
    pub fn cells(self, regions: &Regions) -> Cells {
        match self {
            Self::Fill { cell } => Cells::of(cell),
            Self::Place { region, .. } => regions.all[region].cells,
        }
    }
}
