//! The worked example of "How to play".

use crate::games::Edition;
use crate::games::sudoku::general::{Pencil, open_steps};
use crate::games::sudoku::{Grid, Level, Puzzle, Recipe, Size, Symmetry, Technique, WalkStep};
use crate::seed::RunSeed;
use crate::{Error, Result};

/// A puzzle, with a hidden single in a box and a naked single that are open at its start.
pub struct Example {
    pub givens: Grid,
    pub steps: [WalkStep; 2],
}

impl Example {
    /// The same for every book of one size of grid.
    pub fn of(size: Size) -> Result<Self> {
        let recipe = Recipe::puzzle(size, Level::Easy, Symmetry::Rotational)?;
        let key = Edition::Sudoku(recipe).batch_key(&"worked example".parse::<RunSeed>()?);
        let mut puzzles = (1..=100).filter_map(|number| Puzzle::candidate(key.candidate(number, 0), recipe));
        puzzles
            .find_map(|puzzle| Self::within(*puzzle.givens()))
            .ok_or_else(|| Error::layout("there is no example to show"))
    }

    /// Each step must show its idea well: two rays that cross, and digits from the row, the column and the box.
    fn within(givens: Grid) -> Option<Self> {
        let before = Pencil::new(&givens);
        let steps = |technique| {
            open_steps(technique, &before)
                .into_iter()
                .map(|deduction| WalkStep { before: before.clone(), deduction })
        };
        let in_box = steps(Technique::HiddenSingleInBox).find(|step| {
            let is_along_a_row = |[from, to]: [usize; 2]| from.abs_diff(to) < givens.size().side();
            matches!(step.emphasis().rays[..], [a, b] if is_along_a_row(a) != is_along_a_row(b))
        })?;
        let in_cell = steps(Technique::NakedSingle).find(|step| {
            let (regions, ringed) = (before.regions, step.emphasis().ringed);
            let around = step.deduction.placed.iter().flat_map(|pick| &regions.around[pick.cell]);
            step.deduction.placed != in_box.deduction.placed
                && around.into_iter().all(|&own| regions.all[own].cells.meets(ringed))
        })?;
        Some(Self { givens, steps: [in_box, in_cell] })
    }
}
