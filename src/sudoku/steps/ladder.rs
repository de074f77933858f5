//! Solves by the techniques of a level, to learn how far they reach.
//!
//! Whatever a technique does in one position, it or a simpler one does in any that has fewer candidates. So the
//! order of the steps cannot change where they end, and a printed seed depends only on what `docs/levels.md` defines.

use super::{Pencil, Pick, cages, open_steps};
use crate::sudoku::bits::{Cells, Digits};
use crate::sudoku::{Level, Technique, Variant};

pub struct Ladder {
    /// From the simplest. [`Technique::Beyond`] stands here for a *trial*.
    rungs: Vec<Technique>,
    /// Those that follow up a trial or a guess: singles, and the sums of cages.
    basics: Vec<Technique>,
}

impl Ladder {
    pub fn up_to(level: Level, variant: Variant) -> Self {
        let all = Technique::ladder(variant);
        Self {
            rungs: all.clone().filter(|own| own.level_in(variant) <= level.graded()).collect(),
            basics: all.filter(|own| own.is_single() || own.level() == Level::Easy).collect(),
        }
    }

    /// Takes the easiest steps until the `wanted` cells are filled, or none is open. Returns the hardest technique of those.
    pub fn climb(&self, pencil: &mut Pencil, wanted: Cells) -> Option<Technique> {
        let mut highest = None;
        while pencil.empty.meets(wanted) {
            let takes_steps = |&technique: &Technique| match technique {
                Technique::Beyond => self.take_trials(pencil),
                _ => take_steps(technique, pencil),
            };
            let Some(rung) = self.rungs.iter().position(takes_steps) else { break };
            highest = highest.max(Some(rung));
        }
        highest.map(|rung| self.rungs[rung])
    }

    pub fn climb_to_the_end(&self, pencil: &mut Pencil) -> Option<Technique> {
        self.climb(pencil, pencil.empty)
    }

    /// The hardest technique that it takes to fill the grid, or [`Technique::Beyond`] if these do not. `None` if it is full.
    pub fn grade(&self, mut pencil: Pencil) -> Option<Technique> {
        let hardest = self.climb_to_the_end(&mut pencil);
        if pencil.empty.is_empty() { hardest } else { Some(Technique::Beyond) }
    }

    /// Takes the basic steps until none is open.
    pub fn follow_up(&self, pencil: &mut Pencil) {
        while self.basics.iter().any(|&technique| take_steps(technique, pencil)) {}
    }

    /// One of a cell's two candidates goes if the basic steps lead from it to a dead end. Says whether one did.
    fn take_trials(&self, pencil: &mut Pencil) -> bool {
        // A trial that follows from one that came to no dead end comes to none itself.
        let mut harmless = vec![Digits::NONE; pencil.written().len()];
        for cell in pencil.empty.iter() {
            for digit in pencil.digits_in(cell).pair().into_iter().flatten() {
                if harmless[cell].has(digit) {
                    continue;
                }
                let mut trial = pencil.clone();
                trial.place(Pick { cell, digit });
                self.follow_up(&mut trial);
                if is_dead_end(&trial) {
                    pencil.remove(Pick { cell, digit });
                    return true;
                }
                (pencil.empty - trial.empty)
                    .iter()
                    .for_each(|own| harmless[own].insert(trial.written()[own].into()));
            }
        }
        false
    }
}

/// Takes every step of `technique` that is open, and says whether there was one.
fn take_steps(technique: Technique, pencil: &mut Pencil) -> bool {
    let steps = open_steps(technique, pencil);
    steps.iter().for_each(|step| step.apply(pencil));
    if technique == Technique::CageCombinations {
        pencil.unsettled = Cells::NONE;
    }
    !steps.is_empty()
}

/// Whether a cell has no candidate, a region has no place for a digit, or a cage cannot make its sum.
pub fn is_dead_end(pencil: &Pencil) -> bool {
    let (regions, every_digit) = (&pencil.regions, pencil.regions.every_digit());
    pencil.empty.iter().any(|cell| pencil.digits_in(cell).is_empty())
        || regions
            .all
            .iter()
            .any(|own| pencil.written_in(own.cells) | pencil.digits_among(own.cells) != every_digit)
        || regions.cages.iter().any(|&cage| cages::open_combinations(pencil, cage).next().is_none())
}
