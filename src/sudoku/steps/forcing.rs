//! Forcing chains: suppose a candidate, and write what must follow until
//! something has no place. If that comes to a halt, it branches on a duty and follows each option in turn,
//! so every wrong candidate has such a proof. In a killer, a digit also rules out those that cannot make its cage's sum with it.

use std::cell::Cell;
use std::collections::VecDeque;

use super::deduction::Case;
use super::pencil::DIGIT_SLOTS;
use super::{Deduction, Duty, Pencil, Pick, Why, cages};
use crate::sudoku::bits::Cells;
use crate::sudoku::{Grid, Technique};

/// A proof with branches is costly to find, so it is sought only for this many of the candidates that force the most.
const BRANCHED_TRIES: usize = 10;
/// The search for one proof ends after supposing so many candidates. The hardest 9x9 known stay well below it.
const MOST_SUPPOSED: usize = 4_000;

/// The shortest that is found, if any is. The `solution` only spares the search the candidates that have no proof.
pub fn shortest(pencil: &Pencil, solution: &Grid) -> Option<Deduction> {
    let start = Trial::new(pencil);
    let mut trials = Vec::from_iter(wrong(pencil, solution).map(|pick| start.supposing(pick)));
    if trials.iter().any(|trial| trial.impasse.is_some()) {
        trials.retain(|trial| trial.impasse.is_some());
    } else {
        trials.sort_by_key(Trial::leeway);
        trials.truncate(BRANCHED_TRIES);
    }
    let case = trials
        .iter()
        .filter_map(|trial| Some(trial.refutation(&Cell::new(MOST_SUPPOSED))?.0))
        .min_by_key(Case::length)?;
    Deduction::removing(Technique::Beyond, [case.supposed].into_iter(), || Why::Forcing(case))
}

/// The candidates that have a proof without branches.
pub fn refuted(pencil: &Pencil, solution: &Grid) -> Vec<Pick> {
    let start = Trial::new(pencil);
    wrong(pencil, solution).filter(|&pick| start.supposing(pick).impasse.is_some()).collect()
}

fn wrong(pencil: &Pencil, solution: &Grid) -> impl Iterator<Item = Pick> {
    pencil.candidates().filter(|pick| usize::from(solution.digits()[pick.cell]) != pick.digit)
}

/// A position that rests on what was supposed. Each digit that was written is known by its cell.
#[derive(Clone)]
struct Trial<'a> {
    start: &'a Pencil,
    pencil: Pencil,
    supposed: Option<Pick>,
    /// Since the last that was supposed.
    forced: Vec<(Pick, Duty)>,
    /// For each candidate that is gone, the cell that ruled it out.
    ruled_out_by: Vec<[u8; DIGIT_SLOTS]>,
    /// For each cell that was written, all those that it rests on, and itself.
    grounds: Vec<Cells>,
    /// A duty that nothing can do.
    impasse: Option<Duty>,
}

impl<'a> Trial<'a> {
    fn new(start: &'a Pencil) -> Self {
        Self {
            start,
            pencil: start.clone(),
            supposed: None,
            forced: Vec::new(),
            ruled_out_by: vec![[0; DIGIT_SLOTS]; start.written().len()],
            grounds: vec![Cells::NONE; start.written().len()],
            impasse: None,
        }
    }

    /// What follows soonest is written first, which keeps proofs short.
    fn supposing(&self, supposed: Pick) -> Self {
        let mut trial = Self { supposed: Some(supposed), forced: Vec::new(), ..self.clone() };
        let mut singles = VecDeque::new();
        trial.write(supposed, Cells::NONE, &mut singles);
        while let (None, Some(duty)) = (trial.impasse, singles.pop_front()) {
            if let Some(option) = trial.pencil.options(duty).only() {
                trial.forced.push((duty.pick(option), duty));
                trial.write(duty.pick(option), trial.grounds_of(duty), &mut singles);
            }
        }
        trial
    }

    fn write(&mut self, pick: Pick, grounds: Cells, singles: &mut VecDeque<Duty>) {
        self.grounds[pick.cell] = grounds | Cells::of(pick.cell);
        let rivals = self.pencil.rivals(pick);
        self.pencil.place(pick);
        let mut misfits = Vec::new();
        if let Some(cage) = self.pencil.regions.cage_of(pick.cell) {
            misfits.extend(cages::misfits(&self.pencil, cage));
            misfits.iter().for_each(|&misfit| self.pencil.remove(misfit));
            self.grounds[pick.cell] =
                cage.cells.iter().fold(Cells::NONE, |all, cell| all | self.grounds[cell]);
        }
        for rival in rivals.chain(misfits) {
            self.ruled_out_by[rival.cell][rival.digit] = pick.cell as u8;
            for duty in self.pencil.duties_of(rival) {
                let options = self.pencil.options(duty);
                if options.only().is_some() {
                    singles.push_back(duty);
                } else if options.is_empty() && !self.pencil.duties_of(pick).any(|done| done == duty) {
                    self.impasse.get_or_insert(duty);
                }
            }
        }
    }

    /// The cells that took options from `duty`, and all that those rest on.
    fn grounds_of(&self, duty: Duty) -> Cells {
        let lost =
            (self.start.options(duty) - self.pencil.options(duty)).iter().map(|option| duty.pick(option));
        lost.fold(Cells::NONE, |all, lost| {
            all | self.grounds[usize::from(self.ruled_out_by[lost.cell][lost.digit])]
        })
    }

    /// How far it is from an impasse, by the cells that are still empty.
    fn leeway(&self) -> usize {
        if self.impasse.is_some() { 0 } else { self.pencil.empty.len() }
    }

    /// The proof that what was supposed is wrong, and the cells that it rests on. `None` if it is right,
    /// or if the proof takes more suppositions than the `allowance` has left.
    fn refutation(&self, allowance: &Cell<usize>) -> Option<(Case, Cells)> {
        let (end, trials) = match self.impasse {
            Some(duty) => (duty, Vec::new()),
            None => self.best_branching(allowance)?,
        };
        let (mut needed, mut branches) = (self.grounds_of(end), Vec::new());
        for trial in trials {
            let (branch, grounds) = trial.refutation(allowance)?;
            needed |= grounds - self.pencil.empty;
            branches.push(branch);
        }
        let forced = self.forced.iter().copied().filter(|(pick, _)| needed.has(pick.cell)).collect();
        Some((Case { supposed: self.supposed?, forced, end, branches }, needed))
    }

    /// Of the duties with the fewest options, the one whose options come nearest to an impasse.
    fn best_branching(&self, allowance: &Cell<usize>) -> Option<(Duty, Vec<Self>)> {
        let count = |duty: Duty| self.pencil.options(duty).len();
        let fewest = self.pencil.duties().map(count).filter(|&count| count > 0).min()?;
        let supposed = fewest * self.pencil.duties().filter(|&duty| count(duty) == fewest).count();
        allowance.set(allowance.get().checked_sub(supposed)?);
        let trials = |duty: Duty| {
            (
                duty,
                Vec::from_iter(
                    self.pencil.options(duty).iter().map(|option| self.supposing(duty.pick(option))),
                ),
            )
        };
        let branchings = self.pencil.duties().filter(|&duty| count(duty) == fewest).map(trials);
        branchings.min_by_key(|(duty, trials)| {
            let length = |trial: &Self| trial.impasse.map_or(0, |end| trial.grounds_of(end).len());
            let leeway: usize = trials.iter().map(Self::leeway).sum();
            (leeway, trials.iter().map(length).sum::<usize>() + self.grounds_of(*duty).len())
        })
    }
}
