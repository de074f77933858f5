//! Pairs, triples and fish. All are one argument: if `n` things have only `n` options between
//! them, nothing else can have those options.

use super::{Position, members};
use crate::sudoku::Size;
use crate::sudoku::fast::cells::{CellSet, place_of};

/// For each of nine things, a bit for each option that it has.
type Options = [u16; 9];

#[derive(Clone, Copy, PartialEq)]
pub enum Subset {
    /// The things are cells, and their options digits.
    Naked,
    /// The things are digits, and their options cells.
    Hidden,
}

/// The places of each row, then each column, then each box. Smaller sizes leave some unused.
static UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = Size::Nine.units_of(cell);
        let place = place_of(Size::Nine, row, column) as u8;
        units[row][column] = place;
        units[9 + column][row] = place;
        units[18 + block][row % 3 * 3 + column % 3] = place;
        cell += 1;
    }
    units
};

/// The same units as sets.
pub static UNIT_CELLS: [CellSet; 27] = {
    let mut sets = [CellSet::EMPTY; 27];
    let (mut index, mut bits) = (0, 0);
    while index < 27 * 9 {
        bits = if index % 9 == 0 { 0 } else { bits } | 1 << UNITS[index / 9][index % 9];
        sets[index / 9] = CellSet::from_bits(bits);
        index += 1;
    }
    sets
};

/// How many bits are set. Baseline x86-64 has no instruction for it.
static COUNT: [u8; 512] = {
    let mut counts = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};

fn count(bits: u16) -> u8 {
    COUNT[usize::from(bits) % 512]
}

/// Applies every naked or hidden subset of `size` in a row, column or box.
pub fn in_units(position: &mut Position, subset: Subset, size: u8) -> bool {
    let mut digits_at = [0_u16; 96];
    for (digit, cells) in position.candidates.0.iter().enumerate() {
        cells.places().for_each(|place| digits_at[place] |= 1 << digit);
    }
    let mut changed = false;
    let news = position.news.census().once;
    for (unit, _) in UNITS.iter().zip(&UNIT_CELLS).filter(|(_, cells)| cells.meets(news)) {
        let by_cell = unit.map(|place| digits_at[usize::from(place)]);
        // In a unit with fewer open cells, the rest would be a smaller subset, already applied.
        if count(by_cell.iter().fold(0, |all, digits| all | digits)) < 2 * size {
            continue;
        }
        let lost_by_digit = match subset {
            Subset::Naked => lost_options(&by_cell, size).map(|lost| transposed(&lost)),
            Subset::Hidden => lost_options(&transposed(&by_cell), size),
        };
        for (digit, &cells) in lost_by_digit.iter().flatten().enumerate() {
            for cell in members(cells) {
                changed |= position.remove(digit, CellSet::at(unit[cell].into()));
            }
        }
    }
    changed
}

/// What a digit with these candidates loses to an X-wing (`size` 2) or a swordfish (3).
pub fn fish(candidates: CellSet, size: u8) -> CellSet {
    let rows = candidates.rows();
    let by_rows = lost_options(&rows, size);
    let by_columns = lost_options(&transposed(&rows), size).map(|lost| transposed(&lost));
    let mut lost = CellSet::EMPTY;
    for rows in [by_rows, by_columns].iter().flatten() {
        for (row, &columns) in rows.iter().enumerate() {
            lost |= CellSet::from_bits(u128::from(columns) << UNITS[row][0]);
        }
    }
    lost
}

/// The options that each thing loses to groups of `size` (2 or 3) others, if any does.
fn lost_options(options: &Options, size: u8) -> Option<Options> {
    let mut small = 0_u16;
    for (thing, &own) in options.iter().enumerate() {
        small |= u16::from((2..=size).contains(&count(own))) << thing;
    }
    if count(small) < size {
        return None;
    }
    let mut lost = [0; 9];
    let mut claim = |group: u16, shared: u16| {
        for thing in members(!group & 0o777) {
            lost[thing] |= options[thing] & shared;
        }
    };
    let after = |thing: usize| members(small & !1 << thing);
    for a in members(small) {
        for b in after(a).filter(|&b| count(options[a] | options[b]) <= size) {
            let (pair, shared) = (1 << a | 1 << b, options[a] | options[b]);
            if size == 2 {
                claim(pair, shared);
                continue;
            }
            for c in after(b).filter(|&c| count(shared | options[c]) <= size) {
                claim(pair | 1 << c, shared | options[c]);
            }
        }
    }
    (lost != [0; 9]).then_some(lost)
}

/// Swaps things and options.
fn transposed(options: &Options) -> Options {
    /// Each bit of the index moved to the start of a nine-bit field of its own.
    static SPREAD: [u128; 512] = {
        let mut table = [0; 512];
        let mut bits = 1;
        while bits < 512 {
            table[bits] = table[bits >> 1] << 9 | (bits & 1) as u128;
            bits += 1;
        }
        table
    };
    let fields = (0..9).fold(0, |all, thing| all | SPREAD[usize::from(options[thing]) % 512] << thing);
    std::array::from_fn(|option| (fields >> (9 * option)) as u16 & 0o777)
}
