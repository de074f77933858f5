//! `gridpress call`.

mod answers;
mod commands;
mod input;
mod screen;
mod session;

use std::path::PathBuf;

use anyhow::Result;

use crate::bingo::Balls;
use crate::cli::args::{DeckArgs, EvidenceArgs, SalesArgs, TableArgs, allow_only, word};
use crate::cli::console::Console;
use crate::cli::exit::Exit;
use crate::paper::export::Format;
use crate::play::{LogRequest, Night, NightRequest};

use session::Session;

pub const EXAMPLES: &str = "Examples:
  gridpress call --run night.run.toml --sales sales.csv --log night.log
  gridpress call --log night.log
  gridpress call --balls 75 --log church.log";

pub fn after_help() -> String {
    format!("Commands, one a line:\n{}", commands::HELP)
}

#[derive(clap::Args)]
pub struct CallArgs {
    /// The file that keeps the night. If it exists, the night goes on where it stopped, and needs no other flag
    #[arg(long, value_name = "FILE", help_heading = "The night")]
    log: PathBuf,
    #[command(flatten)]
    evidence: EvidenceArgs,
    /// The balls come from a real cage, and are typed in
    #[arg(long, help_heading = "The night")]
    manual: bool,
    /// Refuse a claim that was complete before the last call
    #[arg(long, help_heading = "Prizes")]
    strict: bool,
    /// What each game is played for [default: the programme in the run record]
    #[arg(long, alias = "program", value_name = "FILE", help_heading = "Prizes")]
    programme: Option<PathBuf>,
    /// A set that `gridpress template` lists, or a file [default: the set in the run record, else the game's usual one]
    #[arg(long, value_name = "NAME|FILE", help_heading = "Prizes")]
    prize_set: Option<PathBuf>,
    #[command(flatten)]
    sales: SalesArgs,
    /// With no run, only call: 90, 75, 80 or 30 balls
    #[arg(long, value_parser = word::<Balls>(), conflicts_with_all = ["words", "pictures"], help_heading = "The cards")]
    balls: Option<Balls>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    tables: TableArgs,
    /// json for an object a line; lines, double or plain for the drawing of a ticket
    #[arg(long, value_parser = word::<Format>(), ignore_case = true, hide_possible_values = true, help_heading = "Output")]
    format: Option<Format>,
}

pub fn run(args: &CallArgs, console: &Console) -> Result<Exit> {
    allow_only(args.format, "call", &[Format::Json, Format::Lines, Format::Double, Format::Plain])?;
    let request = NightRequest {
        files: LogRequest { log: args.log.clone(), evidence: args.evidence.request() },
        balls: args.balls,
        deck: args.deck.source(&args.tables),
        programme: args.programme.clone(),
        prize_set: args.prize_set.clone(),
        sales: args.sales.request(&args.tables),
        manual: args.manual,
        strict: args.strict,
    };
    let night = console.heed(Night::open(console.world(), &request))?;
    Session::new(night, &args.log, args.format.unwrap_or(Format::Lines), console)?.run()
}
