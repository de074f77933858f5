//! `gridpress show`.

use anyhow::Result;

use crate::cli::args::{
    BARE_SOLUTIONS, DeckArgs, DrawingArgs, EvidenceArgs, LookArgs, OutputArgs, PuzzleArgs, TableArgs,
    TicketArgs, cited, per_page, tickets_per_page, word,
};
use crate::cli::console::{self, Console};
use crate::cli::exit::Exit;
use crate::cli::summary;
use crate::diagnostic::Front;
use crate::english::harmless;
use crate::paper::template::{Settings, Solutions};
use crate::run::{self, ShowRequest};

pub const EXAMPLES: &str = "Examples:
  gridpress show B1-00T6-CY3D-F3KZ-Y3V5
  gridpress show S1-99Y7-VMYN-TBSQ-EMYT --solutions
  gridpress show 17-3 --run fete.run.toml -o ticket.png
  gridpress show CY3D-F3 --run fete.run.toml
  gridpress show --numbers \"16 41 61 70 25\" --run fete.run.toml";

#[derive(clap::Args)]
pub struct ShowArgs {
    /// A printed seed or a QR code's text; or, with --run or --list, a serial or part of a seed, with ? or * for what is lost
    #[arg(value_name = "SEED", required_unless_present_any = ["numbers", "list"])]
    cited: Vec<String>,
    /// For a torn ticket: the numbers or words that can still be read
    #[arg(long, value_name = "NUMBERS", requires = "EvidenceArgs")]
    numbers: Option<String>,
    #[command(flatten)]
    evidence: EvidenceArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    /// Where a sudoku's solution goes: beside it (the bare flag), after it, or in NAME.solutions.EXT
    #[arg(long, value_name = "WHERE", num_args = 0..=1, default_missing_value = BARE_SOLUTIONS, value_parser = word::<Solutions>(), ignore_case = true, help_heading = "Look")]
    solutions: Option<Solutions>,
    /// Tickets or puzzles on a page
    #[arg(long, value_name = "N", help_heading = "Look")]
    per_page: Option<String>,
    #[command(flatten)]
    each_ticket: TicketArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    tables: TableArgs,
    #[command(flatten)]
    each_puzzle: PuzzleArgs,
}

pub fn run(args: &ShowArgs, console: &Console) -> Result<Exit> {
    let world = console.world();
    let mut evidence = args.evidence.request();
    let request = ShowRequest {
        text: cited(world, &args.cited, &mut evidence),
        numbers: args.numbers.clone(),
        evidence,
        deck: args.deck.source(&args.tables),
    };
    let mut look = args.look.request(&args.drawing);
    args.each_ticket.apply(&mut look);
    look.set(Settings { solutions: args.solutions, ..args.each_puzzle.settings() });

    let found = console.heed(run::show(world, &request))?;

    match args.per_page.as_deref() {
        Some(count) if found.item.as_ref().is_some_and(|item| !item.game().has_cards()) => {
            look.settings.puzzles_per_page = Some(per_page(count)?)
        }
        Some(count) => look.settings.tickets_per_page = Some(tickets_per_page(count)?),
        None => {}
    }
    let target = found.target(world, &args.output.request(), &look)?;
    for remark in found.remarks.iter().map(|remark| remark.worded(Front::Command)) {
        match target.format {
            None => console::print(&format!("{}\n", harmless(&remark)))?,
            Some(_) if found.is_sound => console.say(&remark),
            Some(_) => console::warn(&remark),
        }
    }
    summary::files(&console.heed_output(found.write(world, &target, &look))?, console);
    Ok(Exit::of(found.is_sound))
}
