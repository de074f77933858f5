//! `gridpress solve`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use crate::Error;
use crate::cli::args::{BindingArgs, DrawingArgs, LookArgs, OutputArgs, PuzzlePageArgs};
use crate::cli::console::{self, Console};
use crate::cli::{Exit, summary};
use crate::english::counted;
use crate::ops::{self, PUZZLE_HINT, PuzzleSource, STREAM, SolveOutput, Solved};

pub const EXAMPLES: &str = "Examples:
  gridpress solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  gridpress solve puzzles.txt --format csv
  gridpress solve puzzles.txt --title \"Club puzzles\" -o club.pdf";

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

pub fn run(args: &SolveArgs, console: &Console) -> Result<Exit> {
    let world = console.world();
    let source = PuzzleSource::guess(world, args.source.clone().unwrap_or(STREAM.into()));
    let mut look = args.look.request(&args.drawing);
    args.binding.apply(&mut look);
    args.pages.apply(&mut look);
    let output = console.heed(SolveOutput::new(world, &source, &args.output.request(), &look))?;
    if args.source.is_none() && io::stdin().is_terminal() {
        return Err(Error::input("there is no puzzle to solve")
            .with_hint("give a puzzle or a file, or - to type one in")
            .into());
    }

    let solved = ops::solve(world, &source)?;

    let mut exit = Exit::Yes;
    for unread in &solved.unread {
        console::error(&format!("{}: line {}: {}", solved.name, unread.line, unread.why), PUZZLE_HINT);
        exit = Exit::Failed;
    }
    for failed in solved.puzzles.iter().filter(|puzzle| puzzle.solution().is_none()) {
        exit = exit.max(Exit::No);
        if !output.explains(failed) {
            console::warn(&format!("{}: line {}: {}", solved.name, failed.line, failed.describe()));
        }
    }
    let files = console.heed_output(output.write(world, &solved))?;
    console.say(&tally(&solved));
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
