//! `gridpress sudoku`.

use anyhow::Result;

use crate::Error;
use crate::cli::Exit;
use crate::cli::args::{BARE_SOLUTIONS, positive, word};
use crate::cli::console::{self, Console};
use crate::cli::look::per_page;
use crate::cli::produce::{self, RunArgs};
use crate::cli::top_up::Origin;
use crate::games::sudoku::{Level, Recipe, Size, Symmetry};
use crate::games::{Game, Part, Variant};
use crate::language::listed;
use crate::layout::Look;
use crate::run::Run;
use crate::seed::Books;
use crate::template::{PuzzlesPerPage, Solutions};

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

/// The flags of every command that prints sudoku.
#[derive(clap::Args)]
#[command(next_help_heading = "Sudoku pages")]
pub struct PuzzlePageArgs {
    /// Where solutions go: beside each puzzle (the bare flag), after the last, or in NAME.solutions.EXT
    #[arg(long, value_name = "WHERE", num_args = 0..=1, default_missing_value = BARE_SOLUTIONS, value_parser = word::<Solutions>(), ignore_case = true)]
    pub solutions: Option<Solutions>,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: the least of 1, 2 and 4 that holds them]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<PuzzlesPerPage>,
}

impl PuzzlePageArgs {
    pub fn apply(&self, look: &mut Look, default: Solutions) {
        look.printing.solutions = self.solutions.unwrap_or(default);
        look.template.puzzles_per_page = self.per_page.unwrap_or(look.template.puzzles_per_page);
    }
}

pub fn run(args: &SudokuArgs, console: Console) -> Result<Exit> {
    let origin = Origin::new(&args.shared.seed, &args.shared.output, Game::Sudoku)?;
    let run = args.plan(&origin)?;
    let (target, mut dressing) = args.shared.resolve(&run, origin.earlier.as_ref())?;
    let look = &mut dressing.look;
    args.pages.apply(
        look,
        origin.earlier.as_ref().map_or(Solutions::Back, |earlier| earlier.record.printing.solutions),
    );

    let solutions = args.pages.solutions.filter(|_| !args.solved);
    match target.text_format() {
        None => produce::new_pdf(&run, &dressing, None, &target, console)?,
        Some(format) => {
            produce::new_text(&run, args.shared.drawing.text_options(format, solutions)?, &target, console)?
        }
    }
    Ok(Exit::Yes)
}

impl SudokuArgs {
    fn plan(&self, origin: &Origin) -> Result<Run> {
        let earlier = origin.earlier_run().map_or(&[][..], Run::parts);
        let recipes = self.recipes(earlier)?;
        let count = self.count.or(origin.earlier_run().map(|run| run.count() as u32)).unwrap_or(1);
        let levels = recipes.len() as u32;
        if let Some(left_out) = recipes.get(count as usize..).filter(|rest| !rest.is_empty()) {
            let names = listed(left_out.iter().map(|recipe| Level::label(recipe.level())), "or");
            console::warn(&format!("a count of {count} leaves none for {names}; raise it with -n"));
        }
        let parts = (0..count).zip(recipes).map(|(index, recipe)| {
            let variant = Variant::Sudoku(recipe);
            Part {
                variant,
                start: origin.start(variant),
                count: count / levels + u32::from(index < count % levels),
            }
        });
        Ok(Run::new(origin.seed.clone(), parts.collect(), Books::NONE)?)
    }

    fn recipes(&self, earlier: &[Part]) -> Result<Vec<Recipe>> {
        let recipe_of =
            |part: &Part| if let Variant::Sudoku(recipe) = part.variant { Some(recipe) } else { None };
        let earlier: Vec<Recipe> = earlier.iter().filter_map(recipe_of).collect();
        let first = earlier.first();
        let size =
            Origin::inherit("--size", self.size, first.map(|recipe| recipe.size()))?.unwrap_or_default();
        let symmetry = Origin::inherit("--symmetry", self.symmetry, first.map(|recipe| recipe.symmetry()))?;
        if self.solved {
            return Ok(vec![Recipe::solved(size)]);
        }
        let levels = match &self.difficulty[..] {
            [] if first.is_some() => return Ok(earlier),
            [] => &[Recipe::default_level(size)][..],
            levels => levels,
        };
        if let Some((_, level)) = levels.iter().enumerate().find(|(at, level)| levels[..*at].contains(level))
        {
            return Err(Error::input(format!("--difficulty names {level} twice"))
                .with_hint("name each level once")
                .into());
        }
        Ok(levels
            .iter()
            .map(|&level| Recipe::puzzle(size, level, symmetry.unwrap_or_default()))
            .collect::<crate::Result<_>>()?)
    }
}
