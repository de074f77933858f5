//! `gridpress winners`.

use anyhow::Result;

use crate::cli::args::{OutputArgs, ReportArgs, RoundArgs, allow_only};
use crate::cli::console::{self, Console, fact, harmless};
use crate::cli::{Exit, warnings};
use crate::export::Format;
use crate::games::bingo::Award;
use crate::language::counted;
use crate::ops::{self, Winners};

pub const EXAMPLES: &str = "Examples:
  gridpress winners --list fete.seeds.csv --calls-file game1.txt --sold-sheets 1-80,95
  gridpress winners --list night.seeds.csv --game 3 --calls-file game3.txt -o game3.pdf";

#[derive(clap::Args)]
pub struct WinnersArgs {
    #[command(flatten)]
    round: RoundArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: ReportArgs,
}

pub fn run(args: &WinnersArgs, console: &Console) -> Result<Exit> {
    let (world, look) = (console.world(), args.look.request());

    let winners = console.heed(ops::winners(world, &args.round.request()))?;

    let target = winners.target(world, &args.output.request(), &look)?;
    allow_only(target.format, "winners", &[Format::Lines, Format::Csv, Format::Json, Format::Pdf])?;
    winners.round.doubts.iter().for_each(console::warn_of);
    match target.format {
        Some(Format::Pdf) => {
            let doubts = winners.round.doubts.iter().map(|doubt| harmless(&warnings::worded(doubt)));
            console.heed(winners.write_record(world, &target, &look, doubts.collect()))?;
            if let Some(path) = target.file() {
                console.fact("Record", path.display());
            }
        }
        Some(format) if format.is_table() => {
            console.say(&format!("Sales: {}", winners.round.sales.describe()));
            console.heed(winners.write_table(world, &target))?;
        }
        _ => console.heed(target.write_report(world, &report(&winners)))?,
    }
    Ok(Exit::of(winners.round.is_sound))
}

fn report(outcome: &Winners) -> String {
    let mut lines = Vec::new();
    for Award { prize, call, winners } in &outcome.awards {
        let title = harmless(&prize.title().to_uppercase());
        let Some(call) = *call else {
            lines.push(format!("{title}: not won yet"));
            continue;
        };
        let tie = if winners.len() > 1 {
            format!(", a tie of {}", counted(winners.len(), "ticket"))
        } else {
            String::new()
        };
        lines.push(format!(
            "{title}: won on call {call} (number {}){tie}",
            outcome.round.calls.number_on(call)
        ));
        for winner in winners {
            let book = winner.placing.book.map(|book| format!("  book {book}")).unwrap_or_default();
            lines.push(format!("  {}  seed {}{book}", winner.serial(), winner.seed));
        }
    }
    lines.push(String::new());
    lines.extend(outcome.facts().iter().map(|(name, value)| fact(name, value)));
    lines.join("\n") + "\n"
}
