//! A puzzle in progress, with its pencil marks.

use super::{Bits, Regions};
use crate::games::sudoku::Grid;

pub(super) const MOST_CELLS: usize = 81;
/// Digits index arrays from 1.
pub(super) const DIGIT_SLOTS: usize = 10;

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
    pub regions: &'static Regions,
    /// 0 for an empty cell.
    written: [u8; MOST_CELLS],
    pub empty: Bits,
    /// The candidates twice over: the digits of each cell, and the cells of each digit.
    digits: [Bits; MOST_CELLS],
    cells: [Bits; DIGIT_SLOTS],
}

impl Pencil {
    /// With every candidate that the digits of `grid` leave.
    pub fn new(grid: &Grid) -> Self {
        let regions = Regions::of(grid.size());
        let empty = Bits::from_iter(0..grid.digits().len());
        let mut pencil = Self {
            regions,
            written: [0; MOST_CELLS],
            empty,
            digits: [Bits::from_iter(regions.digits()); MOST_CELLS],
            cells: [empty; DIGIT_SLOTS],
        };
        for (cell, &digit) in grid.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            pencil.place(Pick { cell, digit: digit.into() });
        }
        pencil
    }

    /// Row by row, with 0 for an empty cell.
    pub fn written(&self) -> &[u8] {
        &self.written[..self.regions.peers.len()]
    }

    pub fn digits_in(&self, cell: usize) -> Bits {
        self.digits[cell]
    }

    pub fn cells_for(&self, digit: usize) -> Bits {
        self.cells[digit]
    }

    pub fn places_in(&self, region: usize, digit: usize) -> Bits {
        self.cells[digit] & self.regions.all[region].cells
    }

    pub fn candidates(&self) -> impl Iterator<Item = Pick> {
        self.among(self.empty, self.regions.digits().collect())
    }

    /// The candidates that are one of `digits` in one of `cells`.
    pub fn among(&self, cells: Bits, digits: Bits) -> impl Iterator<Item = Pick> {
        let in_cell =
            move |cell: usize| (self.digits[cell] & digits).iter().map(move |digit| Pick { cell, digit });
        cells.iter().flat_map(in_cell)
    }

    /// The candidates that cannot stand together with `pick`.
    pub fn rivals(&self, Pick { cell, digit }: Pick) -> impl Iterator<Item = Pick> + use<> {
        let in_cell = (self.digits[cell] - Bits::of(digit)).iter().map(move |digit| Pick { cell, digit });
        in_cell.chain(
            (self.cells[digit] & self.regions.peers[cell]).iter().map(move |cell| Pick { cell, digit }),
        )
    }

    /// What can still do `duty`: digits for a cell, or cells for a digit. One that is done has none.
    pub fn options(&self, duty: Duty) -> Bits {
        match duty {
            Duty::Fill { cell } => self.digits[cell],
            Duty::Place { digit, region } => self.places_in(region, digit),
        }
    }

    /// Those of the regions come first, as a person finds them sooner.
    pub fn duties(&self) -> impl Iterator<Item = Duty> + use<> {
        let regions = self.regions;
        let of_region = move |region| regions.digits().map(move |digit| Duty::Place { digit, region });
        (0..regions.all.len()).flat_map(of_region).chain(self.empty.iter().map(|cell| Duty::Fill { cell }))
    }

    /// Those that `pick` would do.
    pub fn duties_of(&self, Pick { cell, digit }: Pick) -> impl Iterator<Item = Duty> + use<> {
        let in_regions = self.regions.around[cell].iter().map(move |&region| Duty::Place { digit, region });
        in_regions.chain([Duty::Fill { cell }])
    }

    pub fn place(&mut self, pick: Pick) {
        self.rivals(pick).chain([pick]).for_each(|gone| self.remove(gone));
        self.written[pick.cell] = pick.digit as u8;
        self.empty -= Bits::of(pick.cell);
    }

    pub fn remove(&mut self, Pick { cell, digit }: Pick) {
        self.digits[cell] -= Bits::of(digit);
        self.cells[digit] -= Bits::of(cell);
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
    pub fn cells(self, regions: &Regions) -> Bits {
        match self {
            Self::Fill { cell } => Bits::of(cell),
            Self::Place { region, .. } => regions.all[region].cells,
        }
    }
}
