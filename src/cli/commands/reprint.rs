//! `gridpress reprint`.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::args::{AssetArgs, DeckArgs, DrawingArgs, OutputArgs, PackArgs};
use crate::cli::console::Console;
use crate::cli::{Exit, summary};
use crate::english::{counted, joined};
use crate::ops::{self, Portion, ReprintRequest};
use crate::seed::Selection;

pub const EXAMPLES: &str = "Examples:
  gridpress reprint fete.run.toml -o again.pdf
  gridpress reprint fete.run.toml --serials 17,40-42 -o spoilt.pdf
  gridpress reprint night.run.toml --book 24 -o book-24.pdf
  gridpress reprint fete.run.toml --pages 213- -o rest.pdf
  gridpress reprint fete.run.toml --format csv -o rebuilt.csv";

#[derive(clap::Args)]
pub struct ReprintArgs {
    /// The run record
    #[arg(value_name = "RUN.toml")]
    record: PathBuf,
    /// Only the pages with these sheets or puzzles, such as 17,40-42
    #[arg(long, value_name = "RANGES", help_heading = "Part of the run")]
    serials: Vec<Selection>,
    /// Only these pages of the PDF, such as 213- after a paper jam
    #[arg(long, value_name = "RANGES", conflicts_with = "serials", help_heading = "Part of the run")]
    pages: Vec<Selection>,
    /// Only these books, with their covers, such as 24 or 3-5,9
    #[arg(long, alias = "books", value_name = "RANGES", conflicts_with_all = ["serials", "pages"], help_heading = "Part of the run")]
    book: Vec<Selection>,
    /// A programme to use in place of the run's, say if an advert has moved
    #[arg(long, alias = "program", value_name = "FILE", help_heading = "Look")]
    programme: Option<PathBuf>,
    #[command(flatten)]
    pack: PackArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    assets: AssetArgs,
    #[command(flatten)]
    deck: DeckArgs,
}

pub fn run(args: &ReprintArgs, console: &Console) -> Result<Exit> {
    let request = ReprintRequest {
        record: args.record.clone(),
        portion: match (Selection::union(&args.serials), Selection::union(&args.pages)) {
            (Some(serials), _) => Portion::Serials(serials),
            (None, Some(pages)) => Portion::Pages(pages),
            (None, None) => Selection::union(&args.book).map_or(Portion::Whole, Portion::Books),
        },
        assets: args.assets.request(),
        programme: args.programme.clone(),
        deck: args.deck.source(),
        pack_seed_list: args.pack.seed_list(),
        show_seed: args.drawing.show_seed(),
        padding: args.drawing.padding,
        output: args.output.request(),
    };
    let reprinted = console.heed(ops::reprint(console.world(), &request))?;
    let Some(paper) = reprinted.paper else {
        console.say(&format!("Rebuilt run {} from its record.", reprinted.run));
        console.fact("Fingerprint", reprinted.fingerprint);
        return Ok(Exit::Yes);
    };
    console.say(&format!(
        "Reprinted {} of run {}.",
        counted(paper.pages, if paper.advice.is_some() { "page" } else { "file" }),
        reprinted.run
    ));
    summary::files(&paper.files, console);
    console.fact("Serials", joined(paper.serials.iter().map(|span| span.describe()), ", "));
    console.fact("Fingerprint", reprinted.fingerprint);
    if let Some(advice) = paper.advice {
        summary::advise(advice, console);
    }
    if paper.has_tickets {
        console
            .say("These are the same tickets again: destroy the spoilt pages, so that none is sold twice.");
    }
    Ok(Exit::Yes)
}
