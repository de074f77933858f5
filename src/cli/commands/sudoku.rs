//! `gridpress sudoku`.

use anyhow::Result;

use crate::cli::args::{PuzzlePageArgs, RunArgs, positive, word};
use crate::cli::console::Console;
use crate::cli::{Exit, summary};
use crate::games::ContentRequest;
use crate::games::sudoku::{Level, Size, SudokuRequest, Symmetry};
use crate::ops;

pub const EXAMPLES: &str = "Examples:
  gridpress sudoku -n 7 --difficulty easy,medium,hard -o week.pdf
  gridpress sudoku --continue week.run.toml -o next-week.pdf
  gridpress sudoku -n 30 --size 6 --per-page 6 --solutions separate -o class.pdf
  gridpress sudoku --solved --format lines";

#[derive(clap::Args)]
#[command(next_help_heading = "What to make")]
pub struct SudokuArgs {
    /// How many puzzles [default: 1]
    #[arg(short = 'n', long, value_name = "N", value_parser = positive)]
    count: Option<u32>,
    /// A level, or a list that shares the count out in its order [default: medium; easy for size 4]
    #[arg(long, visible_alias = "level", value_name = "LEVELS", value_delimiter = ',', value_parser = word::<Level>(), ignore_case = true)]
    difficulty: Vec<Level>,
    /// Cells in a row [default: 9]
    #[arg(long, value_parser = word::<Size>())]
    size: Option<Size>,
    /// The pattern of the givens [default: rotational]
    #[arg(long, value_parser = word::<Symmetry>(), ignore_case = true)]
    symmetry: Option<Symmetry>,
    /// Make full grids, not puzzles
    #[arg(long, conflicts_with_all = ["difficulty", "symmetry"])]
    solved: bool,
    #[command(flatten)]
    pages: PuzzlePageArgs,
    #[command(flatten)]
    shared: RunArgs,
}

pub fn run(args: &SudokuArgs, console: &Console) -> Result<Exit> {
    let &SudokuArgs { count, size, symmetry, solved, .. } = args;
    let content = SudokuRequest { count, levels: args.difficulty.clone(), size, symmetry, solved };
    let mut request = args.shared.request(ContentRequest::Sudoku(content));
    args.pages.apply(&mut request.look);
    summary::made(ops::make(console.world(), &request), console)?;
    Ok(Exit::Yes)
}
