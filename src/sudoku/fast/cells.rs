//! A set of cells as one 128-bit vector, so that a rule acts on every row, column or box at once.
//!
//! A *band* is a row of boxes and a *stack* a column of them. Each band has a 32-bit lane, in which
//! each of its rows takes ten bits: nine cells, and a guard bit that catches carries. Smaller sizes
//! keep the 9x9 layout and leave places empty. A *triad* is the three cells that a row or a column
//! shares with a box.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use wide::u32x4;

use crate::sudoku::Size;

const ROW: u32 = 0o777;
/// Multiplying a pattern of nine bits by this repeats it in each row of a band.
const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
const BAND: u32 = ROW * EACH_ROW;
const BOX_STARTS: u32 = 0o111;

#[derive(Clone, Copy, Debug, Default)]
pub struct CellSet(u32x4);

/// Where a cell's bit lies, from 0 to 92.
pub type Place = usize;

pub const fn place_of(size: Size, row: usize, column: usize) -> Place {
    let (height, width) = (size.box_height(), size.box_width());
    row / height * 32 + row % height * 10 + column / width * 3 + column % width
}

impl CellSet {
    pub const EMPTY: Self = Self::from_bits(0);

    pub const fn from_bits(bits: u128) -> Self {
        Self(u32x4::from_array([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32, 0]))
    }

    const fn in_each_band(bits: u32) -> Self {
        Self(u32x4::from_array([bits, bits, bits, 0]))
    }

    pub fn at(place: Place) -> Self {
        Self::from_bits(1 << place)
    }

    pub fn bits(self) -> u128 {
        let [top, middle, bottom, _] = self.0.to_array();
        u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64
    }

    pub fn is_empty(self) -> bool {
        self.0 == u32x4::ZERO
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let place = (bits != 0).then(|| bits.trailing_zeros() as Place)?;
            bits &= bits - 1;
            Some(place)
        })
    }

    /// The nine rows of the layout, each as nine bits.
    pub fn rows(self) -> [u16; 9] {
        let bands = self.0.to_array();
        std::array::from_fn(|row| (bands[row / 3] >> (row % 3 * 10) & ROW) as u16)
    }

    fn shifted_up(self, by: u32) -> Self {
        Self(self.0 << by)
    }

    fn shifted_down(self, by: u32) -> Self {
        Self(self.0 >> by)
    }

    fn masked(self, in_band: u32) -> Self {
        self & Self::in_each_band(in_band)
    }

    /// Turns groups of three fields, `width` bits each, by one place and by two.
    #[inline(always)]
    fn turns(self, width: u32, first_fields: u32) -> [Self; 2] {
        let last_fields = first_fields << (2 * width);
        let all = first_fields | first_fields << width | last_fields;
        [
            self.shifted_down(width).masked(all ^ last_fields)
                | self.masked(first_fields).shifted_up(2 * width),
            self.shifted_up(width).masked(all ^ first_fields)
                | self.masked(last_fields).shifted_down(2 * width),
        ]
    }

    /// The set as seen from the next row of the band, and from the one after.
    #[inline(always)]
    fn other_rows(self) -> [Self; 2] {
        self.turns(10, ROW)
    }

    #[inline(always)]
    fn other_stacks(self) -> [Self; 2] {
        self.turns(3, 0o7 * EACH_ROW)
    }

    #[inline(always)]
    fn other_columns(self) -> [Self; 2] {
        self.turns(1, BOX_STARTS * EACH_ROW)
    }

    #[inline(always)]
    fn other_bands(self) -> [Self; 2] {
        let [a, b, c, unused] = self.0.to_array();
        [Self(u32x4::from_array([b, c, a, unused])), Self(u32x4::from_array([c, a, b, unused]))]
    }

    /// A mark on the first cell of each row triad that holds a cell.
    #[inline(always)]
    fn row_triads(self) -> Self {
        (self | self.shifted_down(1) | self.shifted_down(2)).masked(BOX_STARTS * EACH_ROW)
    }

    #[inline(always)]
    fn fill_row_triads(self) -> Self {
        Self((self.0 << 3) - self.0)
    }

    /// A mark on the top cell of each column triad that holds a cell.
    #[inline(always)]
    fn column_triads(self) -> Self {
        (self | self.shifted_down(10) | self.shifted_down(20)).masked(ROW)
    }

    #[inline(always)]
    fn fill_column_triads(self) -> Self {
        self | self.shifted_up(10) | self.shifted_up(20)
    }

    /// Every row that holds a cell of the set.
    #[inline(always)]
    pub fn whole_rows(self) -> Self {
        let guards = Self(self.0 + u32x4::splat(BAND)).masked(EACH_ROW << 9);
        Self(guards.0 - (guards.0 >> 9))
    }

    /// Every row, column and box that holds a cell of the set.
    #[inline(always)]
    pub fn reach(self) -> Self {
        let columns = self.column_triads();
        let boxes = columns.row_triads().fill_row_triads();
        self.whole_rows() | (columns | either(columns.other_bands()) | boxes).fill_column_triads()
    }

    /// The cells that have no other of the set in their row.
    #[inline(always)]
    pub fn alone_in_row(self) -> Self {
        // Subtracting one from each row clears its lowest bit, and the guard stops the borrow.
        let guarded = self | Self::in_each_band(EACH_ROW << 9);
        self - (self & Self(guarded.0 - u32x4::splat(EACH_ROW))).whole_rows()
    }

    pub fn alone_in_column(self) -> Self {
        let other_bands = either(self.column_triads().other_bands()).fill_column_triads();
        self - either(self.other_rows()) - other_bands
    }

    pub fn alone_in_box(self) -> Self {
        let other_rows = either(self.row_triads().other_rows()).fill_row_triads();
        self - either(self.other_columns()) - other_rows
    }

    /// What a digit with these candidates loses because a box confines it to one line.
    pub fn pointed_at(self) -> Self {
        let (rows, columns) = (self.row_triads(), self.column_triads());
        either((rows - either(rows.other_rows())).other_stacks()).fill_row_triads()
            | either((columns - either(columns.other_columns())).other_bands()).fill_column_triads()
    }

    /// What a digit with these candidates loses because a line confines it to one box.
    pub fn claimed(self) -> Self {
        let (rows, columns) = (self.row_triads(), self.column_triads());
        either((rows - either(rows.other_stacks())).other_rows()).fill_row_triads()
            | either((columns - either(columns.other_bands())).other_columns()).fill_column_triads()
    }

    /// Keeps the candidates of one digit whose row triad is part of some way to give each row of
    /// the band a box of its own. A band with no such way is emptied.
    #[inline(always)]
    pub fn matched_in_bands(self, stand_ins: Self) -> Self {
        let [next, after] = (self.row_triads() | stand_ins).other_stacks();
        let ([next_1, next_2], [after_1, after_2]) = (next.other_rows(), after.other_rows());
        self & (next_1 & after_2 | next_2 & after_1).fill_row_triads()
    }

    /// The same for the columns and boxes of each stack.
    #[inline(always)]
    pub fn matched_in_stacks(self, stand_ins: Self) -> Self {
        let [next, after] = (self.column_triads() | stand_ins).other_columns();
        let ([next_1, next_2], [after_1, after_2]) = (next.other_bands(), after.other_bands());
        self & (next_1 & after_2 | next_2 & after_1).fill_column_triads()
    }

    /// Every band that holds no cell of the set.
    #[inline(always)]
    pub fn empty_bands(self) -> Self {
        Self(self.0.simd_eq(u32x4::ZERO))
    }

    /// A size with two boxes to a band or a stack is matched as one with three, whose missing
    /// third box always holds the digit in its missing third line. These are those triads, for
    /// [`Self::matched_in_bands`] and [`Self::matched_in_stacks`].
    pub const fn stand_ins(size: Size) -> [Self; 2] {
        let in_bands = if size.box_height() == 2 { 1 << 26 } else { 0 };
        let in_stacks = if size.box_width() == 2 { 0o444 << 64 } else { 0 };
        [Self::in_each_band(in_bands), Self::from_bits(in_stacks)]
    }
}

#[inline(always)]
fn either([a, b]: [CellSet; 2]) -> CellSet {
    a | b
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for CellSet {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The difference of two sets.
impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
