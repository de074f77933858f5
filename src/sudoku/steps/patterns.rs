//! The named techniques. Each finds every step of its kind that is open.

use std::ops::Range;

use super::deduction::StrongLink;
use super::regions::Region;
use super::regions::RegionKind::{Box, Column, Diagonal, Row};
use super::{Deduction, Duty, Pencil, RegionKind, Why, cages, chains, overhangs};
use crate::sudoku::Technique;
use crate::sudoku::bits::{Bits, Cells, Digits, RegionSet};

pub fn open_steps(technique: Technique, pencil: &Pencil) -> Vec<Deduction> {
    let search = Finder { technique, pencil };
    let (boxes, lines) = (pencil.regions.of_kind(Box), pencil.regions.of_kinds(Row, Diagonal));
    match technique {
        Technique::LastCell => search.last_cells(),
        Technique::HiddenSingleInBox => search.hidden_singles(boxes),
        Technique::HiddenSingleInLine => search.hidden_singles(lines),
        Technique::NakedSingle => search.naked_singles(),
        Technique::Pointing => search.confined(boxes),
        Technique::Claiming => search.confined(lines),
        Technique::NakedPair => search.naked_subsets(2),
        Technique::HiddenPair => search.hidden_subsets(2),
        Technique::NakedTriple => search.naked_subsets(3),
        Technique::HiddenTriple => search.hidden_subsets(3),
        Technique::XWing => search.fish(2),
        Technique::Swordfish => search.fish(3),
        Technique::Skyscraper => search.two_links(&[[Row, Row], [Column, Column]]),
        Technique::TwoStringKite => search.two_links(&[[Row, Column]]),
        Technique::TurbotFish => search.two_links(&[
            [Box, Row],
            [Box, Column],
            [Box, Box],
            [Diagonal, Box],
            [Diagonal, Row],
            [Diagonal, Column],
            [Diagonal, Diagonal],
        ]),
        Technique::XyWing => search.wings(2),
        Technique::XyzWing => search.wings(3),
        Technique::Beyond => chains::shortest(pencil),
        Technique::LastInCage => cages::last_cells(pencil),
        Technique::CageCombinations => cages::combinations(pencil),
        Technique::CagePointing => cages::pointing(pencil),
        Technique::RuleOf45 => overhangs::of_one_cell(pencil),
        Technique::InniesAndOuties => overhangs::of_several_cells(pencil),
        Technique::Leftovers => search.leftovers(),
    }
}

struct Finder<'a> {
    technique: Technique,
    pencil: &'a Pencil,
}

impl Finder<'_> {
    fn single(&self, duty: Duty, option: usize) -> Deduction {
        Deduction::placing(self.technique, duty.pick(option), Why::Single(duty))
    }

    fn last_cells(&self) -> Vec<Deduction> {
        let last = |(region, own): (usize, &Region)| {
            let cell = (own.cells & self.pencil.empty).only()?;
            Some(self.single(Duty::Place { digit: self.pencil.digits_in(cell).only()?, region }, cell))
        };
        self.pencil.regions.all.iter().enumerate().filter_map(last).collect()
    }

    fn hidden_singles(&self, regions: Range<usize>) -> Vec<Deduction> {
        let mut found = Vec::new();
        for digit in self.pencil.regions.digits() {
            let cells = self.pencil.cells_for(digit);
            for (region, own) in regions.clone().zip(&self.pencil.regions.all[regions.clone()]) {
                if let Some(cell) = (cells & own.cells).only() {
                    found.push(self.single(Duty::Place { digit, region }, cell));
                }
            }
        }
        found
    }

    fn naked_singles(&self) -> Vec<Deduction> {
        let single = |cell| Some(self.single(Duty::Fill { cell }, self.pencil.digits_in(cell).only()?));
        self.pencil.empty.iter().filter_map(single).collect()
    }

    /// Crosses `digits` out of `cells`.
    fn cross_out(&self, digits: Digits, cells: Cells, why: Why) -> Option<Deduction> {
        let is_any_there = digits.iter().any(|digit| self.pencil.cells_for(digit).meets(cells));
        is_any_there.then(|| Deduction::removing(self.technique, self.pencil.among(cells, digits), || why))?
    }

    /// A cell that sees all the places for a digit in one of these regions cannot have it.
    fn confined(&self, regions_within: Range<usize>) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, &self.pencil.regions, Vec::new());
        for within in regions_within {
            for digit in regions.digits() {
                let places = pencil.places_in(within, digit);
                let others = regions.seeing_all(places) & pencil.cells_for(digit);
                if !others.is_empty() {
                    let along = regions.all.iter().position(|own| (places | others).is_within(own.cells));
                    found.extend(self.cross_out(
                        Digits::of(digit),
                        others,
                        Why::Confined { digit, within, along },
                    ));
                }
            }
        }
        found
    }

    /// The first so many rows, or columns, hold the same digits as that many regions.
    fn leftovers(&self) -> Vec<Deduction> {
        /// With more cells left over on each side, no one would look for it.
        const MOST_LEFT_OVER: usize = 4;
        let (pencil, all, mut found) = (self.pencil, &*self.pencil.regions, Vec::new());
        for (kind, count) in
            [Row, Column].into_iter().flat_map(|kind| (1..all.side).map(move |count| (kind, count)))
        {
            let lines = RegionSet::from_iter(all.of_kind(kind).take(count));
            let area = all.cells_of(lines);
            let regions =
                all.of_kind(Box).filter(|&own| 2 * (all.all[own].cells & area).len() > all.side).collect();
            let (inside, outside) = (area - all.cells_of(regions), all.cells_of(regions) - area);
            if regions.len() == count && inside.len() <= MOST_LEFT_OVER {
                for (cells, others) in [(inside, outside), (outside, inside)] {
                    let lacking = all.every_digit() - pencil.written_in(others) - pencil.digits_among(others);
                    found.extend(self.cross_out(lacking, cells, Why::Leftovers { lines, regions }));
                }
            }
        }
        found
    }

    fn naked_subsets(&self, size: usize) -> Vec<Deduction> {
        let (pencil, mut found) = (self.pencil, Vec::new());
        for (region, own) in pencil.regions.all.iter().enumerate() {
            let empty = own.cells & pencil.empty;
            for (cells, digits) in tight_groups(size, empty.iter().map(|cell| (cell, pencil.digits_in(cell))))
            {
                found.extend(self.cross_out(
                    digits,
                    empty - cells,
                    Why::NakedSubset { region, cells, digits },
                ));
            }
        }
        found
    }

    fn hidden_subsets(&self, size: usize) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, &self.pencil.regions, Vec::new());
        for region in 0..regions.all.len() {
            let places = regions.digits().map(|digit| (digit, pencil.places_in(region, digit)));
            for (digits, cells) in tight_groups(size, places) {
                let others = regions.every_digit() - digits;
                found.extend(self.cross_out(others, cells, Why::HiddenSubset { region, cells, digits }));
            }
        }
        found
    }

    fn fish(&self, size: usize) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, &self.pencil.regions, Vec::new());
        for digit in regions.digits() {
            for (base, cover) in [(Row, Column), (Column, Row)] {
                let crossing = RegionSet::from_iter(regions.of_kind(cover));
                let crossed = |line: usize| {
                    let around = pencil.places_in(line, digit).iter().map(|cell| regions.around[cell]);
                    (line, around.fold(RegionSet::NONE, |all, own| all | own) & crossing)
                };
                for (bases, covers) in tight_groups(size, regions.of_kind(base).map(crossed)) {
                    let others = regions.cells_of(covers) - regions.cells_of(bases);
                    found.extend(self.cross_out(
                        Digits::of(digit),
                        others,
                        Why::Fish { digit, bases, covers },
                    ));
                }
            }
        }
        found
    }

    /// Two strong links on one digit, in regions of one of these pairs of `kinds`.
    fn two_links(&self, kinds: &[[RegionKind; 2]]) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, &self.pencil.regions, Vec::new());
        for digit in regions.digits() {
            let links_in = |kind: RegionKind| -> Vec<StrongLink> {
                let duties = regions.of_kind(kind).map(|region| Duty::Place { digit, region });
                duties.filter_map(|duty| chains::strong_links(pencil, duty)).flatten().collect()
            };
            for [firsts, seconds] in kinds.iter().map(|pair| pair.map(links_in)) {
                for (&first, &second) in
                    firsts.iter().flat_map(|first| seconds.iter().map(move |own| (first, own)))
                {
                    let [a, b, c, d] =
                        [first.unless, first.then, second.unless, second.then].map(|end| end.cell);
                    let others = regions.peers[a] & regions.peers[d] & pencil.cells_for(digit);
                    if regions.peers[b].has(c)
                        && !others.is_empty()
                        && Cells::from_iter([a, b, c, d]).len() == 4
                    {
                        found.extend(self.cross_out(
                            Digits::of(digit),
                            others,
                            Why::Chain(vec![first, second]),
                        ));
                    }
                }
            }
        }
        found
    }

    /// A pivot with `size` candidates sees two cells with two each, and the three have three digits between them.
    fn wings(&self, size: usize) -> Vec<Deduction> {
        let (pencil, peers, mut found) = (self.pencil, &self.pencil.regions.peers, Vec::new());
        let holding = |count| {
            Cells::from_iter(pencil.empty.iter().filter(|&cell| pencil.digits_in(cell).len() == count))
        };
        let pairs = holding(2);
        for pivot in holding(size).iter() {
            let (own, seen) = (pencil.digits_in(pivot), (pairs & peers[pivot]).iter());
            for (a, b) in seen.clone().flat_map(|a| seen.clone().filter(move |&b| a < b).map(move |b| (a, b)))
            {
                let (first, second) = (pencil.digits_in(a), pencil.digits_in(b));
                let Some(digit) = (first & second).only() else { continue };
                let sight = match size {
                    2 if own == (first | second) - Digits::of(digit) => peers[a] & peers[b],
                    3 if own == first | second => peers[a] & peers[b] & peers[pivot],
                    _ => continue,
                };
                found.extend(self.cross_out(
                    Digits::of(digit),
                    sight,
                    Why::Wing { digit, pivot, pincers: [a, b] },
                ));
            }
        }
        found
    }
}

/// Each group of `size` things, 2 or 3, that have only `size` options between them, with those options.
fn tight_groups<const A: usize, const B: usize>(
    size: usize,
    things: impl Iterator<Item = (usize, Bits<B>)>,
) -> Vec<(Bits<A>, Bits<B>)> {
    let (mut groups, mut earlier, mut count) = (Vec::new(), [(0, Bits::NONE); 16], 0);
    for (last, own) in
        things.filter(|(_, options)| options.only().is_none() && !options.is_empty() && options.len() <= size)
    {
        for (at, &(second, options)) in earlier[..count].iter().enumerate() {
            let options = options | own;
            if options.len() > size {
                continue;
            }
            if size == 2 {
                groups.push((Bits::from_iter([second, last]), options));
                continue;
            }
            let firsts = earlier[..at].iter().filter(|first| (first.1 | options).len() <= size);
            groups.extend(firsts.map(|first| (Bits::from_iter([first.0, second, last]), first.1 | options)));
        }
        (earlier[count], count) = ((last, own), count + 1);
    }
    groups
}
