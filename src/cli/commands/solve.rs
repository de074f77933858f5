//! `gridpress solve`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::sudoku::PuzzlePageArgs;
use crate::Error;
use crate::cli::args::{DrawingArgs, OutputArgs};
use crate::cli::console::{self, Console};
use crate::cli::look::{BindingArgs, LookArgs};
use crate::cli::output::Target;
use crate::cli::{Exit, files, produce};
use crate::export::Format;
use crate::export::text::{Drawing, JsonArray};
use crate::games::sudoku::{Grid, Outcome, Puzzle, Solution, Technique, read_puzzles, solve};
use crate::games::{Content, Item};
use crate::input::{Word, limits, read_text};
use crate::language::joined;
use crate::template::Solutions;

pub const EXAMPLES: &str = "Examples:
  gridpress solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  gridpress solve puzzles.txt --format csv
  gridpress solve puzzles.txt --title \"Club puzzles\" -o club.pdf";

const HINT: &str = "a puzzle is 81 cells on one line or nine lines of nine, with . 0 _ or x for a blank";

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A puzzle, a file of puzzles, or - for standard input [default: standard input]
    #[arg(value_name = "PUZZLE|FILE")]
    source: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    pages: PuzzlePageArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    binding: BindingArgs,
}

struct Solved {
    line: usize,
    puzzle: Grid,
    outcome: Outcome,
}

pub fn run(args: &SolveArgs, console: Console) -> Result<Exit> {
    let target = Target::new(&args.output, None, || "sudoku".into())?;
    let drawing = args.drawing.text_options(target.format.unwrap_or(Format::Lines), None)?.drawing;
    let mut look = args.look.resolve(None)?.look;
    args.binding.apply(&mut look);
    args.pages.apply(&mut look, Solutions::Back);
    look.printing.show_seed = false;

    target.spare(args.source.iter().chain(args.look.files()))?;
    let (name, text) = read_source(args.source.as_deref())?;
    let found = read_puzzles(&text);
    if found.is_empty() {
        return Err(Error::input(format!("{name} holds no puzzle")).with_hint(HINT).into());
    }
    let mut exit = Exit::Yes;
    let mut puzzles = Vec::with_capacity(found.len());
    for (line, puzzle) in found {
        match puzzle {
            Ok(puzzle) => puzzles.push((line, puzzle)),
            Err(error) => {
                console::error(&format!("{name}: line {line}: {error}"), HINT);
                exit = Exit::Failed;
            }
        }
    }
    let solved: Vec<Solved> = puzzles
        .into_par_iter()
        .map(|(line, puzzle)| Solved { line, puzzle, outcome: solve(&puzzle) })
        .collect();
    for failed in solved.iter().filter(|solved| solved.solution().is_none()) {
        exit = exit.max(Exit::No);
        // A report gives the reason itself, and a table gives all but a clash.
        if target.format.is_some_and(|format| !format.is_table() || !failed.puzzle.clashes().is_empty()) {
            console::warn(&format!("{name}: line {}: {}", failed.line, failed.describe()));
        }
    }

    if target.is_pdf() {
        let brought =
            solved.iter().filter_map(|solved| Some(Puzzle::brought(solved.puzzle, solved.solution()?)));
        let items: Vec<Item> = brought.map(|puzzle| Item::loose(None, Content::Puzzle(puzzle))).collect();
        if !items.is_empty() {
            produce::loose_pdf(&items, &look, None, &target, console)?;
        }
    } else if !solved.is_empty() {
        target.deliver(|out| write_text(&solved, target.format, drawing, out))?;
    }
    Ok(exit)
}

/// What to call the input, and its text.
fn read_source(source: Option<&Path>) -> Result<(String, String)> {
    if source.is_none() && io::stdin().is_terminal() {
        return Err(Error::input("there is no puzzle to solve")
            .with_hint("give a puzzle or a file, or - to type one in")
            .into());
    }
    let path = source.unwrap_or(Path::new("-"));
    let typed = path.to_string_lossy();
    let cells = typed.chars().filter(|&c| Grid::cell_value(c).is_some() || "-?*".contains(c)).count();
    if cells >= 9 && 2 * cells > typed.chars().filter(|c| !c.is_whitespace()).count() && !path.exists() {
        return Ok(("the puzzle given".into(), read_text(typed.as_bytes(), limits::PUZZLES_MB)?));
    }
    Ok((files::name_of(path), files::read_text(path, limits::PUZZLES_MB)?))
}

fn write_text(
    solved: &[Solved],
    format: Option<Format>,
    drawing: Drawing,
    mut out: &mut dyn Write,
) -> crate::Result<()> {
    if format == Some(Format::Json) {
        let mut array = JsonArray::default();
        solved.iter().try_for_each(|solved| array.push(&mut out, &solved.record(Grid::to_string)))?;
        return array.finish(out);
    }
    let piece = |solved: &Solved| {
        let grid = || solved.solution().map(|solution| drawing.draw(&solution.grid.number_grid()));
        match format {
            None => {
                Some(format!("Line {}: {}\n{}", solved.line, solved.describe(), grid().unwrap_or_default()))
            }
            Some(Format::Csv) => Some(solved.record(Grid::slashed).to_csv()),
            Some(Format::Oneliner) => grid().map(|line| line + "\n"),
            Some(_) => grid(),
        }
    };
    let is_line_each = matches!(format, Some(Format::Csv | Format::Oneliner));
    let mut before =
        if format == Some(Format::Csv) { "puzzle,status,level,technique,solution\n" } else { "" };
    for some in solved.chunks(1024) {
        for piece in some.par_iter().filter_map(piece).collect::<Vec<_>>() {
            write!(out, "{before}{piece}")?;
            before = if is_line_each { "" } else { "\n" };
        }
    }
    Ok(())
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
    fn to_csv(&self) -> String {
        let later = [self.level, self.technique, self.solution.as_deref()].map(Option::unwrap_or_default);
        format!("{},{},{}\n", self.puzzle, self.status, later.join(","))
    }
}

impl Solved {
    fn solution(&self) -> Option<&Solution> {
        if let Outcome::Unique(solution) = &self.outcome { Some(solution) } else { None }
    }

    fn record(&self, show: fn(&Grid) -> String) -> SolvedRow {
        let solution = self.solution();
        SolvedRow {
            puzzle: show(&self.puzzle),
            status: match self.outcome {
                Outcome::Unique(_) => "unique",
                Outcome::Multiple => "multiple",
                Outcome::None => "none",
            },
            level: solution.map(|solution| solution.level.word()),
            technique: solution.and_then(|solution| solution.technique).map(Technique::name),
            solution: solution.map(|solution| show(&solution.grid)),
        }
    }

    fn describe(&self) -> String {
        match self.outcome {
            Outcome::Unique(Solution { technique: Some(technique), level, .. }) => {
                format!("one solution; level: {level}; hardest technique: {technique}")
            }
            Outcome::Unique(_) => "a full grid that keeps every rule".into(),
            Outcome::Multiple => "more than one solution".into(),
            Outcome::None => match &self.puzzle.clashes()[..] {
                [] => "no solution".into(),
                clashes => format!("no solution: {}", joined(clashes.iter().take(5), "; ")),
            },
        }
    }
}
