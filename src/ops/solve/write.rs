//! Solved puzzles as text, or typeset.

use std::io::Write;

use rayon::prelude::*;
use serde::Serialize;

use super::{PuzzleSource, Solved, SolvedPuzzle};
use crate::Result;
use crate::export::Format;
use crate::export::text::{Drawing, JsonArray};
use crate::games::sudoku::{Grid, Outcome, Puzzle, Technique};
use crate::games::{Content, Item, Outline};
use crate::input::Word;
use crate::layout::Look;
use crate::ops::output::print_loose_items;
use crate::ops::warning::Task;
use crate::ops::{LookRequest, OutputRequest, Target, Warned, World, WrittenFile};
use crate::template::Solutions;

/// Where and how to write the answer. It is settled first, so that a mistake in it costs no wait.
pub struct SolveOutput {
    target: Target,
    drawing: Drawing,
    look: Look,
}

impl SolveOutput {
    pub fn new(
        world: &dyn World,
        source: &PuzzleSource,
        output: &OutputRequest,
        request: &LookRequest,
    ) -> Warned<Self> {
        Task::run(world, |task| {
            let mut target = Target::new(world, output, None, "sudoku")?;
            let drawing = Drawing::new(target.format.unwrap_or(Format::Lines), request.padding)?;
            let mut look = request.resolve(task, None, Solutions::Back, None, &target)?.look;
            look.printing.show_seed = false;
            let mut inputs = request.files();
            if let PuzzleSource::File(path) = source {
                inputs.push(path.clone());
            }
            target.spare(world, &inputs)?;
            Ok(Self { target, drawing, look })
        })
    }

    /// Whether the output itself will say why `puzzle` has no single solution.
    pub fn explains(&self, puzzle: &SolvedPuzzle) -> bool {
        self.target.format.is_none_or(|format| format.is_table() && puzzle.puzzle.clashes().is_empty())
    }

    /// Returns the PDFs written.
    pub fn write(&self, world: &dyn World, solved: &Solved) -> Warned<Vec<WrittenFile>> {
        Task::run(world, |task| {
            if self.target.has_pages() {
                let puzzles = solved
                    .puzzles
                    .iter()
                    .filter_map(|solved| Some(Puzzle::brought(solved.puzzle, solved.solution()?)));
                let items: Vec<Item> =
                    puzzles.map(|puzzle| Item::loose(None, Content::Puzzle(puzzle))).collect();
                if !items.is_empty() {
                    return print_loose_items(
                        task,
                        Outline::of_items(&items),
                        &items,
                        &self.look,
                        None,
                        &self.target,
                    );
                }
            } else if !solved.puzzles.is_empty() {
                self.target.deliver(task, |out| self.write_text(&solved.puzzles, out))?;
            }
            Ok(Vec::new())
        })
    }

    fn write_text(&self, puzzles: &[SolvedPuzzle], mut out: &mut dyn Write) -> Result<()> {
        let (format, drawing) = (self.target.format, self.drawing);
        if format == Some(Format::Json) {
            let mut array = JsonArray::default();
            puzzles
                .iter()
                .try_for_each(|solved| array.push(&mut out, &SolvedRow::new(solved, Grid::to_string)))?;
            return array.finish(out);
        }
        let piece = |solved: &SolvedPuzzle| {
            let grid = || solved.solution().map(|solution| drawing.draw(&solution.grid.number_grid()));
            match format {
                None => Some(format!(
                    "Line {}: {}\n{}",
                    solved.line,
                    solved.describe(),
                    grid().unwrap_or_default()
                )),
                Some(Format::Csv) => Some(SolvedRow::new(solved, Grid::slashed).to_csv()),
                Some(Format::Oneliner) => grid().map(|line| line + "\n"),
                Some(_) => grid(),
            }
        };
        let is_line_each = matches!(format, Some(Format::Csv | Format::Oneliner));
        let mut before =
            if format == Some(Format::Csv) { "puzzle,status,level,technique,solution\n" } else { "" };
        for some in puzzles.chunks(1024) {
            for piece in some.par_iter().filter_map(piece).collect::<Vec<_>>() {
                write!(out, "{before}{piece}")?;
                before = if is_line_each { "" } else { "\n" };
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct SolvedRow {
    puzzle: String,
    status: &'static str,
    level: Option<&'static str>,
    technique: Option<&'static str>,
    solution: Option<String>,
}

impl SolvedRow {
    fn new(solved: &SolvedPuzzle, show: fn(&Grid) -> String) -> Self {
        let solution = solved.solution();
        Self {
            puzzle: show(&solved.puzzle),
            status: match solved.outcome {
                Outcome::Unique(_) => "unique",
                Outcome::Multiple => "multiple",
                Outcome::None => "none",
            },
            level: solution.map(|solution| solution.level.word()),
            technique: solution.and_then(|solution| solution.technique).map(Technique::name),
            solution: solution.map(|solution| show(&solution.grid)),
        }
    }

    fn to_csv(&self) -> String {
        let later = [self.level, self.technique, self.solution.as_deref()].map(Option::unwrap_or_default);
        format!("{},{},{}\n", self.puzzle, self.status, later.join(","))
    }
}
