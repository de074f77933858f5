//! `gridpress solve`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use crate::Error;
use crate::cli::args::{BindingArgs, DrawingArgs, LookArgs, OutputArgs, PuzzlePageArgs, word};
use crate::cli::console::{self, Console};
use crate::cli::exit::Exit;
use crate::cli::summary;
use crate::english::counted;
use crate::run::{self, Help, PuzzleSource, STREAM, SolveOutput, SolveRequest, Solved};
use crate::sudoku::Variant;

pub const EXAMPLES: &str = "Examples:
  gridpress solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  gridpress solve S1-99Y7-VMYN-TBSQ-EMYT --hint
  gridpress solve S1-99Y7-VMYN-TBSQ-EMYT --steps -o steps.pdf
  gridpress solve puzzles.txt --rate --format csv
  gridpress solve puzzles.txt --title \"Club puzzles\" -o club.pdf";

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A puzzle, its printed seed, a file of puzzles, or - for standard input [default: standard input]
    #[arg(value_name = "PUZZLE|SEED|FILE")]
    source: Option<PathBuf>,
    /// The variant of puzzles that do not say which they are, such as x
    #[arg(long, value_parser = word::<Variant>(), ignore_case = true)]
    variant: Option<Variant>,
    /// Tell the next step, and not the solution
    #[arg(long, conflicts_with = "steps")]
    hint: bool,
    /// Tell every step. A PDF or an image draws each
    #[arg(long)]
    steps: bool,
    /// The puzzle as far as you have filled it in, or a file with that, for --hint or --steps to go on from
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    progress: Option<PathBuf>,
    /// Add the minutes that a practised person can expect to take
    #[arg(long)]
    rate: bool,
    /// Put the puzzles in order of level, and within it from the quickest to the slowest
    #[arg(long)]
    rising: bool,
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

pub fn run(args: &SolveArgs, console: &Console) -> Result<Exit> {
    let world = console.world();
    let request = SolveRequest {
        source: PuzzleSource::guess(world, args.source.clone().unwrap_or(STREAM.into())),
        variant: args.variant,
        rate: args.rate,
        rising: args.rising,
        help: args.hint.then_some(Help::Hint).or(args.steps.then_some(Help::Steps)),
        progress: args.progress.clone().map(|word| PuzzleSource::guess(world, word)),
    };
    let mut look = args.look.request(&args.drawing);
    args.binding.apply(&mut look);
    args.pages.apply(&mut look);
    let output = console.heed(SolveOutput::new(world, &request, &args.output.request(), &look))?;
    if args.source.is_none() && io::stdin().is_terminal() {
        return Err(Error::input("there is no puzzle to solve")
            .with_hint("give a puzzle or a file, or - to type one in")
            .into());
    }

    let solved = run::solve(world, &request, output.shows_grades())?;

    let mut exit = Exit::Yes;
    for unread in &solved.unread {
        console::error(&format!("{}: line {}: {}", solved.name, unread.line, unread.why), &unread.hint);
        exit = Exit::Failed;
    }
    for failed in solved.puzzles.iter().filter(|puzzle| puzzle.solution().is_none()) {
        exit = exit.max(Exit::No);
        if !output.explains(failed) {
            console::warn(&format!("{}: line {}: {}", solved.name, failed.line, failed.describe()));
        }
    }
    let files = console.heed_output(output.write(world, &solved))?;
    if request.help().is_none() || !solved.is_of_one() {
        console.say(&tally(&solved));
    }
    summary::files(&files, console);
    Ok(exit)
}

fn tally(solved: &Solved) -> String {
    let mut tally = format!("Read {}", counted(solved.puzzles.len(), "puzzle"));
    if !solved.unread.is_empty() {
        tally += &format!(", and could not read {}", solved.unread.len());
    }
    tally += &format!("; passed over {}", counted(solved.lines_passed_over, "line"));
    if solved.solutions_passed_over > 0 {
        tally += &format!(" and {}", counted(solved.solutions_passed_over, "solution"));
    }
    tally + "."
}
