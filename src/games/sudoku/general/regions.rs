//! The shape of a puzzle. A *region* is a set of cells that holds each digit once.

use std::sync::LazyLock;

use super::Bits;
use crate::games::sudoku::Size;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RegionKind {
    Box,
    Row,
    Column,
}

#[derive(Debug, PartialEq)]
pub struct Region {
    pub kind: RegionKind,
    pub cells: Bits,
    /// As it stands in a sentence: "row 3", "the top left box".
    pub name: String,
}

/// Cells are numbered row by row from 0, and digits from 1.
#[derive(Debug, PartialEq)]
pub struct Regions {
    pub side: usize,
    pub all: Vec<Region>,
    /// The regions that each cell is in.
    pub around: Vec<Vec<usize>>,
    /// The other cells that each cell *sees*, by sharing a region with them.
    pub peers: Vec<Bits>,
}

impl Regions {
    pub fn of(size: Size) -> &'static Self {
        static CLASSIC: LazyLock<[Regions; 3]> =
            LazyLock::new(|| [Size::Four, Size::Six, Size::Nine].map(Regions::classic));
        match size {
            Size::Four => &CLASSIC[0],
            Size::Six => &CLASSIC[1],
            Size::Nine => &CLASSIC[2],
        }
    }

    fn new(side: usize, all: Vec<Region>) -> Self {
        let holding = |cell| Vec::from_iter((0..all.len()).filter(|&region| all[region].cells.has(cell)));
        let around = Vec::from_iter((0..side * side).map(holding));
        let seen_from = |(cell, regions): (usize, &Vec<usize>)| {
            regions.iter().fold(Bits::NONE, |seen, &region| seen | all[region].cells) - Bits::of(cell)
        };
        Self { side, peers: around.iter().enumerate().map(seen_from).collect(), around, all }
    }

    fn classic(size: Size) -> Self {
        let (side, height, width) = (size.side(), size.box_height(), size.box_width());
        let block = |kind, name, [top, left]: [usize; 2], [height, width]: [usize; 2]| {
            let cells = (0..side).map(|at| (top + at / width % height) * side + left + at % width);
            Region { kind, name, cells: cells.collect() }
        };
        let boxes = (0..side).map(|at| {
            let (band, stack) = (at / height, at % height);
            let name = box_name([band, stack], [side / height, side / width]);
            block(RegionKind::Box, name, [band * height, stack * width], [height, width])
        });
        let rows = (0..side).map(|at| block(RegionKind::Row, format!("row {}", at + 1), [at, 0], [1, side]));
        let columns =
            (0..side).map(|at| block(RegionKind::Column, format!("column {}", at + 1), [0, at], [side, 1]));
        Self::new(side, boxes.chain(rows).chain(columns).collect())
    }

    pub fn digits(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        1..self.side + 1
    }

    /// The indices of the regions of these `kinds`.
    pub fn of_kind<'a>(&'a self, kinds: &'a [RegionKind]) -> impl Iterator<Item = usize> + Clone + 'a {
        (0..self.all.len()).filter(|&region| kinds.contains(&self.all[region].kind))
    }

    /// Each counted from 1.
    pub fn row_and_column(&self, cell: usize) -> [usize; 2] {
        [cell / self.side + 1, cell % self.side + 1]
    }
}

fn box_name([band, stack]: [usize; 2], [bands, stacks]: [usize; 2]) -> String {
    let word = |at: usize, count: usize, [first, between, last]: [&'static str; 3]| match at {
        0 => first,
        _ if at + 1 == count => last,
        _ => between,
    };
    match (word(band, bands, ["top", "middle", "bottom"]), word(stack, stacks, ["left", "centre", "right"])) {
        ("middle", "centre") => "the centre box".into(),
        (down, across) => format!("the {down} {across} box"),
    }
}
