//! A grid as bitboards: for each digit, the cells that hold it or may hold it.

use super::cells::{CellSet, Place, place_of};
use crate::sudoku::{Grid, Size};

/// The fixed facts about one size.
pub struct Geometry {
    pub size: Size,
    pub all: CellSet,
    /// The place of each cell, row by row.
    pub places: [u8; 81],
    /// The row, column and box of each cell.
    pub units: [[u8; 3]; 81],
    pub stand_ins: [CellSet; 2],
}

impl Geometry {
    pub fn of(size: Size) -> &'static Self {
        match size {
            Size::Four => &const { Self::new(Size::Four) },
            Size::Six => &const { Self::new(Size::Six) },
            Size::Nine => &const { Self::new(Size::Nine) },
            Size::Eight | Size::Twelve | Size::Sixteen => unreachable!("only the general engine has {size}"),
        }
    }

    const fn new(size: Size) -> Self {
        let (mut all, mut places, mut units) = (0, [0; 81], [[0; 3]; 81]);
        let mut cell = 0;
        while cell < size.cells() {
            let [row, column, block] = size.units_of(cell);
            places[cell] = place_of(size, row, column) as u8;
            units[cell] = [row as u8, column as u8, block as u8];
            all |= 1 << places[cell];
            cell += 1;
        }
        Self { size, all: CellSet::from_bits(all), places, units, stand_ins: CellSet::stand_ins(size) }
    }

    pub fn cell(&self, cell: usize) -> CellSet {
        CellSet::at(self.places[cell].into())
    }
}

/// One set of cells for each digit, counted from 0. Digits past the size's last have none.
#[derive(Clone, Copy)]
pub struct Board(pub [CellSet; 9]);

/// The cells that belong to at least one, two and three of a board's digits.
#[derive(Default)]
pub struct Census {
    pub once: CellSet,
    pub twice: CellSet,
    pub thrice: CellSet,
}

impl Board {
    /// The cells in which each digit is given.
    pub fn givens(grid: &Grid) -> Self {
        let mut bits = [0_u128; 10];
        for (&digit, place) in grid.digits().iter().zip(Geometry::of(grid.size()).places) {
            bits[usize::from(digit)] |= 1 << place;
        }
        Self(std::array::from_fn(|digit| CellSet::from_bits(bits[digit + 1])))
    }

    /// Takes these as givens, and offers each digit in the blanks that none of its givens reach.
    pub fn with_candidates(mut self, geometry: &Geometry) -> Self {
        let blanks = geometry.all - self.census().once;
        for cells in &mut self.0[..geometry.size.side()] {
            *cells |= blanks - cells.reach();
        }
        self
    }

    #[inline(always)]
    pub fn census(&self) -> Census {
        self.0.iter().fold(Census::default(), |so_far, &cells| Census {
            once: so_far.once | cells,
            twice: so_far.twice | so_far.once & cells,
            thrice: so_far.thrice | so_far.twice & cells,
        })
    }

    /// A bit for each digit that has the cell at `place`.
    pub fn digits_at(&self, place: Place) -> u16 {
        let cell = CellSet::at(place);
        (0..9).fold(0, |digits, digit| digits | u16::from(self.0[digit].meets(cell)) << digit)
    }

    /// The grid of a board that has one digit in each cell.
    pub fn to_grid(self, geometry: &Geometry) -> Grid {
        let mut by_place = [0; 96];
        for (digit, cells) in (1..).zip(self.0) {
            cells.places().for_each(|place| by_place[place] = digit);
        }
        let mut grid = Grid::blank(geometry.size);
        for cell in 0..geometry.size.cells() {
            grid.cells[cell] = by_place[usize::from(geometry.places[cell])];
        }
        grid
    }
}
