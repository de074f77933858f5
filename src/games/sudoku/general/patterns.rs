//! The named techniques. Each finds every step of its kind that is open.

use super::deduction::StrongLink;
use super::regions::RegionKind::{Box, Column, Row};
use super::{Bits, Deduction, Duty, Pencil, RegionKind, Why, chains};
use crate::games::sudoku::Technique;

pub fn open_steps(technique: Technique, pencil: &Pencil) -> Vec<Deduction> {
    let search = Finder { technique, pencil };
    match technique {
        Technique::LastCell => search.last_cells(),
        Technique::HiddenSingleInBox => search.hidden_singles(&[Box]),
        Technique::HiddenSingleInLine => search.hidden_singles(&[Row, Column]),
        Technique::NakedSingle => search.singles(pencil.empty.iter().map(|cell| Duty::Fill { cell })),
        Technique::Pointing => search.confined(&[Box]),
        Technique::Claiming => search.confined(&[Row, Column]),
        Technique::NakedPair => search.naked_subsets(2),
        Technique::HiddenPair => search.hidden_subsets(2),
        Technique::NakedTriple => search.naked_subsets(3),
        Technique::HiddenTriple => search.hidden_subsets(3),
        Technique::XWing => search.fish(2),
        Technique::Swordfish => search.fish(3),
        Technique::Skyscraper => search.two_links(&[[Row, Row], [Column, Column]]),
        Technique::TwoStringKite => search.two_links(&[[Row, Column]]),
        Technique::TurbotFish => search.two_links(&[[Box, Row], [Box, Column], [Box, Box]]),
        Technique::XyWing => search.wings(2),
        Technique::XyzWing => search.wings(3),
        Technique::Beyond => chains::shortest(pencil),
    }
}

struct Finder<'a> {
    technique: Technique,
    pencil: &'a Pencil,
}

impl Finder<'_> {
    fn singles(&self, duties: impl Iterator<Item = Duty>) -> Vec<Deduction> {
        let single = |duty: Duty| {
            let placed = Some(duty.pick(self.pencil.options(duty).only()?));
            Some(Deduction {
                technique: Some(self.technique),
                placed,
                removed: Vec::new(),
                why: Why::Single(duty),
            })
        };
        duties.filter_map(single).collect()
    }

    fn last_cells(&self) -> Vec<Deduction> {
        let Pencil { regions, empty, .. } = *self.pencil;
        self.singles((0..regions.all.len()).filter_map(|region| {
            let cell = (regions.all[region].cells & empty).only()?;
            Some(Duty::Place { digit: self.pencil.digits_in(cell).only()?, region })
        }))
    }

    fn hidden_singles(&self, kinds: &[RegionKind]) -> Vec<Deduction> {
        let regions = self.pencil.regions;
        let of_digit = |digit| regions.of_kind(kinds).map(move |region| Duty::Place { digit, region });
        self.singles(regions.digits().flat_map(of_digit))
    }

    /// Crosses `digits` out of `cells`.
    fn cross_out(&self, digits: Bits, cells: Bits, why: Why) -> Option<Deduction> {
        Deduction::removing(self.technique, self.pencil.among(cells, digits), || why)
    }

    fn confined(&self, kinds: &[RegionKind]) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, self.pencil.regions, Vec::new());
        for within in regions.of_kind(kinds) {
            for digit in regions.digits() {
                let places = pencil.places_in(within, digit);
                let Some(first) = places.iter().next() else { continue };
                for &along in &regions.around[first] {
                    let others = pencil.places_in(along, digit) - places;
                    if (places - regions.all[along].cells).is_empty() {
                        found.extend(self.cross_out(
                            Bits::of(digit),
                            others,
                            Why::Confined { digit, within, along },
                        ));
                    }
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
        let (pencil, regions, mut found) = (self.pencil, self.pencil.regions, Vec::new());
        for region in 0..regions.all.len() {
            let places = regions.digits().map(|digit| (digit, pencil.places_in(region, digit)));
            for (digits, cells) in tight_groups(size, places) {
                let others = Bits::from_iter(regions.digits()) - digits;
                found.extend(self.cross_out(others, cells, Why::HiddenSubset { region, cells, digits }));
            }
        }
        found
    }

    fn fish(&self, size: usize) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, self.pencil.regions, Vec::new());
        let cells_of = |lines: Bits| lines.iter().fold(Bits::NONE, |all, line| all | regions.all[line].cells);
        for digit in regions.digits() {
            for (base, cover) in [([Row], Column), ([Column], Row)] {
                let crossed = |line: usize| {
                    let around = pencil.places_in(line, digit).iter().flat_map(|cell| &regions.around[cell]);
                    (line, around.copied().filter(|&other| regions.all[other].kind == cover).collect())
                };
                for (bases, covers) in tight_groups(size, regions.of_kind(&base).map(crossed)) {
                    let others = (cells_of(covers) - cells_of(bases)) & pencil.cells_for(digit);
                    found.extend(self.cross_out(Bits::of(digit), others, Why::Fish { digit, bases, covers }));
                }
            }
        }
        found
    }

    /// Two strong links on one digit, in regions of one of these pairs of `kinds`.
    fn two_links(&self, kinds: &[[RegionKind; 2]]) -> Vec<Deduction> {
        let (pencil, regions, mut found) = (self.pencil, self.pencil.regions, Vec::new());
        for digit in regions.digits() {
            let links_in = |kind: RegionKind| -> Vec<StrongLink> {
                let kind = [kind];
                let duties = regions.of_kind(&kind).map(|region| Duty::Place { digit, region });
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
                        && Bits::from_iter([a, b, c, d]).len() == 4
                    {
                        found.extend(self.cross_out(
                            Bits::of(digit),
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
            Bits::from_iter(pencil.empty.iter().filter(|&cell| pencil.digits_in(cell).len() == count))
        };
        let pairs = holding(2);
        for pivot in holding(size).iter() {
            let (own, seen) = (pencil.digits_in(pivot), (pairs & peers[pivot]).iter());
            for (a, b) in seen.clone().flat_map(|a| seen.clone().filter(move |&b| a < b).map(move |b| (a, b)))
            {
                let (first, second) = (pencil.digits_in(a), pencil.digits_in(b));
                let Some(digit) = (first & second).only() else { continue };
                let sight = match size {
                    2 if own == (first | second) - Bits::of(digit) => peers[a] & peers[b],
                    3 if own == first | second => peers[a] & peers[b] & peers[pivot],
                    _ => continue,
                };
                found.extend(self.cross_out(
                    Bits::of(digit),
                    sight,
                    Why::Wing { digit, pivot, pincers: [a, b] },
                ));
            }
        }
        found
    }
}

/// Each group of `size` things that have only `size` options between them, with those options.
fn tight_groups(size: usize, things: impl Iterator<Item = (usize, Bits)>) -> Vec<(Bits, Bits)> {
    let mut groups = vec![(Bits::NONE, Bits::NONE)];
    for (thing, own) in things.filter(|(_, options)| (2..=size).contains(&options.len())) {
        for at in 0..groups.len() {
            let (members, options) = groups[at];
            if members.len() < size && (options | own).len() <= size {
                groups.push((members | Bits::of(thing), options | own));
            }
        }
    }
    groups.retain(|(members, _)| members.len() == size);
    groups
}
