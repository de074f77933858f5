//! The way from a puzzle to its solution, always by the easiest step that is open.

use super::{Deduction, Pencil, Pick, Why, forcing, open_steps};
use crate::sudoku::{Grid, Technique, symbol};
use crate::{Error, Result};

/// Every step of the easiest technique that `is_tried` and has any, up to the shortest chains.
pub fn easiest_steps(pencil: &Pencil, is_tried: fn(Technique) -> bool) -> Vec<Deduction> {
    let ladder = Technique::ladder(pencil.regions.kind.variant).filter(|&own| is_tried(own));
    let mut found = ladder.map(|own| open_steps(own, pencil));
    found.find(|steps| !steps.is_empty()).unwrap_or_default()
}

/// The steps of a puzzle that has one solution. Each is worked out only when it is asked for.
pub struct Walk {
    pencil: Pencil,
    solution: Grid,
    wrong_entries: Vec<Pick>,
}

pub struct WalkStep {
    /// It has only the entries that are right.
    pub before: Pencil,
    pub deduction: Deduction,
}

impl Walk {
    pub fn new(givens: &Grid, solution: &Grid) -> Self {
        Self { pencil: Pencil::new(givens), solution: *solution, wrong_entries: Vec::new() }
    }

    /// Goes on from someone's `progress`, which may leave the givens out.
    pub fn after(givens: &Grid, solution: &Grid, progress: &Grid) -> Result<Self> {
        let not_its_own = |why: String| {
            Error::input(format!("the progress is not of this puzzle: {why}"))
                .with_hint("give the same grid, with your entries filled in")
        };
        if progress.size() != givens.size() {
            return Err(not_its_own(format!(
                "it is {}, and the puzzle is {}",
                progress.size(),
                givens.size()
            )));
        }
        let mut walk = Self::new(givens, solution);
        for (cell, &entry) in progress.digits().iter().enumerate().filter(|&(_, &entry)| entry != 0) {
            let pick = Pick { cell, digit: entry.into() };
            match givens.digits()[cell] {
                0 if entry == solution.digits()[cell] => walk.pencil.place(pick),
                0 => walk.wrong_entries.push(pick),
                given if given == entry => {}
                given => {
                    let [row, column] = walk.pencil.regions.row_and_column(cell);
                    let [entry, given] = [entry, given].map(|digit| symbol(digit.into()));
                    return Err(not_its_own(format!(
                        "it has {entry} at row {row} column {column}, where the puzzle gives {given}"
                    )));
                }
            }
        }
        Ok(walk)
    }

    fn next_deduction(&mut self) -> Option<Deduction> {
        if !self.wrong_entries.is_empty() {
            let removed = std::mem::take(&mut self.wrong_entries);
            return Some(Deduction { technique: None, placed: None, removed, why: Why::WrongEntries });
        }
        let steps = easiest_steps(&self.pencil, |_| true);
        // Of equally easy steps, one that leaves a digit to write comes first.
        let leads_to_a_digit = |step: &&Deduction| {
            let mut after = self.pencil.clone();
            step.apply(&mut after);
            let mut duties = step.removed.iter().flat_map(|&gone| after.duties_of(gone));
            step.placed.is_some() || duties.any(|duty| after.options(duty).only().is_some())
        };
        let step = steps.iter().find(leads_to_a_digit).or(steps.first()).cloned();
        match step {
            Some(step) if step.technique != Some(Technique::Beyond) => Some(step),
            // Of two that are as long, the plain chain is the easier to follow.
            chain => chain
                .into_iter()
                .chain(forcing::shortest(&self.pencil, &self.solution))
                .min_by_key(Deduction::length)
                .or_else(|| self.last_resort()),
        }
    }

    /// Fills a cell that has the fewest candidates.
    fn last_resort(&self) -> Option<Deduction> {
        let cell = self.pencil.empty.iter().min_by_key(|&cell| self.pencil.digits_in(cell).len())?;
        let pick = Pick { cell, digit: self.solution.digits()[cell].into() };
        Some(Deduction::placing(Technique::Beyond, pick, Why::Search))
    }
}

impl Iterator for Walk {
    type Item = WalkStep;

    fn next(&mut self) -> Option<WalkStep> {
        let (deduction, before) = (self.next_deduction()?, self.pencil.clone());
        // A wrong entry is rubbed out, but that it is wrong is nothing that a solver has proved.
        if deduction.technique.is_some() {
            deduction.apply(&mut self.pencil);
        }
        Some(WalkStep { before, deduction })
    }
}
