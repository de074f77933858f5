//! Hints and steps.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Solved, SolvedPuzzle};
use crate::english::{capitalised, grouped};
use crate::input::limits;
use crate::paper::export::svg_of;
use crate::paper::layout::Look;
use crate::paper::template::Template;
use crate::print::sudoku::{StepCards, WalkThrough};
use crate::sudoku::{Pick, Walk, WalkStep};
use crate::{Error, Result};

pub const NOTHING_LEFT: &str = "Every cell is filled in, and right.";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Help {
    /// The next step.
    Hint,
    /// All that are left.
    Steps,
}

/// A step as JSON has it. A pick is a row, a column and a digit, each from 1.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownStep {
    technique: &'static str,
    /// The technique, for a person.
    heading: String,
    placed: Vec<[usize; 3]>,
    removed: Vec<[usize; 3]>,
    text: String,
}

impl ShownStep {
    pub(super) fn of(step: &WalkStep) -> Self {
        let shown = |&Pick { cell, digit }: &Pick| {
            let [row, column] = step.before.regions.row_and_column(cell);
            [row, column, digit]
        };
        Self {
            technique: step.deduction.name(),
            heading: step.deduction.heading(step.before.regions.kind),
            placed: step.deduction.placed.iter().map(shown).collect(),
            removed: step.deduction.removed.iter().map(shown).collect(),
            text: step.text(),
        }
    }
}

impl Solved {
    /// Empty unless the puzzle has one solution.
    pub(super) fn steps(&self, solved: &SolvedPuzzle, help: Help) -> Vec<WalkStep> {
        let Some(solution) = solved.solution() else { return Vec::new() };
        let walk = Walk::after(&solved.puzzle, solution, self.progress.as_ref().unwrap_or(&solved.puzzle));
        walk.into_iter().flatten().take(if help == Help::Hint { 1 } else { usize::MAX }).collect()
    }

    /// One for each puzzle that has one solution.
    pub(super) fn walk_throughs(&self, help: Help) -> Result<Vec<WalkThrough>> {
        let unique = Vec::from_iter(self.puzzles.iter().filter(|solved| solved.solution().is_some()));
        if unique.len() > limits::DRAWN_WALKS {
            let (count, limit) = (grouped(unique.len()), limits::DRAWN_WALKS);
            return Err(Error::limit(format!(
                "that draws the steps of {count} puzzles; the limit is {limit}"
            ))
            .with_hint("give fewer, or ask for the steps as text or JSON"));
        }
        let walk = |solved: &&SolvedPuzzle| {
            let (steps, heading) =
                (self.steps(solved, help), if help == Help::Hint { "A hint" } else { "Step by step" });
            let summary = capitalised(&solved.describe()) + ".";
            WalkThrough {
                heading: if unique.len() > 1 {
                    format!("{heading}: line {}", solved.line)
                } else {
                    heading.into()
                },
                summary: if steps.is_empty() { format!("{summary} {NOTHING_LEFT}") } else { summary },
                givens: solved.puzzle,
                steps,
            }
        };
        Ok(unique.par_iter().map(walk).collect())
    }

    /// Every step that is left, each with its picture as an SVG for a screen.
    pub fn pictured_steps(&self) -> Result<Vec<(ShownStep, String)>> {
        let (walks, look) = (
            self.walk_throughs(Help::Steps)?,
            Look { template: Template { bare: true, ..Template::default() }, ..Look::default() },
        );
        let cards = StepCards::new(&look, &walks)?;
        let steps = walks.iter().flat_map(|walk| &walk.steps).enumerate();
        steps.map(|(index, step)| Ok((ShownStep::of(step), svg_of(&cards, index)?))).collect()
    }
}
