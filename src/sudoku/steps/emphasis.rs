//! The cells and candidates that matter in a step.

use super::{Duty, Pencil, Pick, RegionKind, WalkStep, Why};
use crate::sudoku::bits::{Cells, Digits};

#[derive(Default)]
pub struct Emphasis {
    /// The cells of the regions that the step is about.
    pub ground: Cells,
    /// The cells that make its pattern.
    pub cells: Cells,
    /// Written digits that it rests on.
    pub ringed: Cells,
    /// From such a digit along its line, to the farthest cell that it bars.
    pub rays: Vec<[usize; 2]>,
    /// Whether it cannot be followed from the written digits alone.
    pub needs_candidates: bool,
    /// Candidates that make its pattern, or that a chain takes to be so.
    pub held: Vec<Pick>,
    /// Candidates that a chain takes not to be so.
    pub denied: Vec<Pick>,
    /// The links of a chain in turn: a strong one, a weak one, and so on.
    pub arrows: Vec<[Pick; 2]>,
}

impl WalkStep {
    pub fn emphasis(&self) -> Emphasis {
        let (pencil, regions) = (&self.before, &self.before.regions);
        let cells_of = |own| regions.cells_of(own);
        let plain = |ground: Cells, cells: Cells| Emphasis {
            ground,
            cells,
            needs_candidates: self.deduction.placed.is_none(),
            ..Emphasis::default()
        };
        let pattern = |ground: Cells, cells: Cells, digits: Digits| {
            let held = Vec::from_iter(pencil.among(cells, digits));
            let cells = held.iter().map(|pick| pick.cell).collect();
            Emphasis { ground, cells, held, needs_candidates: true, ..Emphasis::default() }
        };
        match self.deduction.why {
            Why::WrongEntries => Emphasis::default(),
            Why::Single(duty) => {
                self.deduction.placed.map(|pick| single(pencil, duty, pick)).unwrap_or_default()
            }
            Why::Confined { digit, within, along } => pattern(
                cells_of(along.into_iter().chain([within]).collect()),
                regions.all[within].cells,
                Digits::of(digit),
            ),
            Why::NakedSubset { region, cells, digits } | Why::HiddenSubset { region, cells, digits } => {
                pattern(regions.all[region].cells, cells, digits)
            }
            Why::Fish { digit, bases, covers } => {
                pattern(cells_of(bases | covers), cells_of(bases), Digits::of(digit))
            }
            Why::Wing { pivot, pincers: [a, b], .. } => {
                pattern(Cells::NONE, Cells::from_iter([pivot, a, b]), regions.every_digit())
            }
            Why::Chain(ref links) => {
                let path = Vec::from_iter(links.iter().flat_map(|link| [link.unless, link.then]));
                Emphasis {
                    cells: path.iter().map(|pick| pick.cell).collect(),
                    needs_candidates: true,
                    held: links.iter().map(|link| link.then).collect(),
                    denied: links.iter().map(|link| link.unless).collect(),
                    arrows: path.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
                    ..Emphasis::default()
                }
            }
            Why::Forcing(ref case) => Emphasis {
                ground: case.end.cells(regions),
                cells: case.forced.iter().map(|(pick, _)| pick.cell).chain([case.supposed.cell]).collect(),
                needs_candidates: true,
                held: case.forced.iter().map(|&(pick, _)| pick).collect(),
                denied: case.branches.iter().map(|branch| branch.supposed).collect(),
                ..Emphasis::default()
            },
            Why::Search => plain(Cells::NONE, self.deduction.placed.iter().map(|pick| pick.cell).collect()),
            Why::Sum(cage) => plain(cage.cells, cage.cells & pencil.empty),
            Why::CageNeeds { cage, digit } => pattern(cage.cells, cage.cells, Digits::of(digit)),
            Why::Overhang(overhang) => plain(cells_of(overhang.area), overhang.cells),
            Why::Leftovers { lines, regions } => {
                let (lines, regions) = (cells_of(lines), cells_of(regions));
                plain(lines, (lines - regions) | (regions - lines))
            }
        }
    }
}

fn single(pencil: &Pencil, duty: Duty, Pick { cell, digit }: Pick) -> Emphasis {
    let regions = &pencil.regions;
    let holding =
        |digit: usize, cells: Cells| cells.iter().find(|&own| usize::from(pencil.written()[own]) == digit);
    let mut emphasis = Emphasis { cells: Cells::of(cell), ..Emphasis::default() };
    let Duty::Place { region, .. } = duty else {
        let seen = Vec::from_iter(regions.digits().filter_map(|other| holding(other, regions.barred[cell])));
        let needs_candidates = seen.len() + 1 < regions.side;
        return Emphasis {
            ground: regions.barred[cell],
            ringed: Cells::from_iter(seen),
            needs_candidates,
            ..emphasis
        };
    };
    emphasis.ground = regions.all[region].cells;
    let mut unexplained = (emphasis.ground & pencil.empty) - Cells::of(cell);
    // The digit that bars the most cells comes first, so that few are ringed.
    loop {
        let barring = regions
            .all
            .iter()
            .filter_map(|own| Some((holding(digit, own.cells)?, own.cells & unexplained, own.kind)));
        let Some((source, barred, kind)) =
            barring.filter(|own| !own.1.is_empty()).max_by_key(|own| own.1.len())
        else {
            return Emphasis { needs_candidates: !unexplained.is_empty(), ..emphasis };
        };
        let farthest =
            barred.iter().max_by_key(|own| own.abs_diff(source)).filter(|_| kind != RegionKind::Box);
        emphasis.rays.extend(farthest.map(|end| [source, end]));
        emphasis.ringed |= Cells::of(source);
        unexplained -= barred;
    }
}
