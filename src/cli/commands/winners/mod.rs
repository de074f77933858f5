//! `gridpress winners`.

mod night;

use anyhow::Result;

use crate::cli::args::{CallsArgs, OutputArgs, ReportArgs, RoundArgs, allow_only};
use crate::cli::console::{self, Console, fact};
use crate::cli::exit::Exit;
use crate::cli::{diagrams, summary};
use crate::diagnostic::Front;
use crate::english::{counted, harmless, joined};
use crate::language::Language;
use crate::paper::export::Format;
use crate::play::{self, Award, Winners};
use crate::run::describe_proofs;

pub const EXAMPLES: &str = "Examples:
  gridpress winners --run fete.run.toml --calls-file game1.txt --sold-sheets 1-80,95
  gridpress winners --run night.run.toml --game 3 --calls-file game3.txt -o game3.pdf
  gridpress winners --log night.log -o record.pdf";

pub const FORMATS: [Format; 6] =
    [Format::Lines, Format::Csv, Format::Json, Format::Pdf, Format::Svg, Format::Png];

#[derive(clap::Args)]

pub struct WinnersArgs {
    #[command(flatten)]
    played: RoundArgs,
    #[command(flatten)]
    calls: CallsArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: ReportArgs,
}

pub fn run(args: &WinnersArgs, console: &Console) -> Result<Exit> {
    let (world, look, output) = (console.world(), args.look.request(), args.output.request());
    let (round, calls) = (args.played.request(), args.calls.request(&args.played.tables));
    if let Some(rounds) = args.calls.logged(&round) {
        return night::run(&rounds, &output, &look, console);
    }
    let winners = console.heed(play::winners(world, &round, &calls))?;
    let target = winners.target(world, &output, &look)?;
    allow_only(target.format, "winners", &FORMATS)?;
    let doubts: Vec<String> = winners.round.doubts.iter().map(|doubt| doubt.worded(Front::Command)).collect();
    doubts.iter().for_each(|doubt| console::warn(doubt));
    if target.has_pages() {
        if let Some(record) = console.heed_output(winners.write_record(world, &target, &look, &doubts))? {
            console.fact("Record", summary::names(&record));
        }
        return Ok(Exit::of(winners.round.is_sound));
    }
    let outcome = match target.format {
        Some(format) if format.is_table() => {
            describe_proofs(&winners.round.proofs, Language::english())
                .iter()
                .for_each(|proof| console.say(&format!("Proof: {proof}")));
            console.say(&format!("Calls: {}", winners.round.calls.describe(Language::english())));
            console.say(&format!("Sales: {}", winners.round.holders.describe_sales(Language::english())));
            winners.write_table(world, &target, &doubts)
        }
        // On a terminal the warnings are just above, but a file must hold them itself.
        _ => target.write_report(
            world,
            &report(&winners, if output.stream_is_screen && target.file().is_none() { &[] } else { &doubts }),
        ),
    };
    console.heed_output(outcome)?;
    Ok(Exit::of(winners.round.is_sound))
}

fn report(outcome: &Winners, doubts: &[String]) -> String {
    let (round, mut lines) = (&outcome.round, Vec::new());
    for Award { prize, call, winners } in &outcome.awards {
        let title = format!("{} ({})", harmless(&prize.title().to_uppercase()), prize.rule());
        let Some(call) = *call else {
            lines.push(format!("{title}: not won yet"));
            continue;
        };
        let tie = if winners.len() > 1 {
            format!(", a tie of {}", counted(winners.len(), round.deal.shape().noun()))
        } else {
            String::new()
        };
        let number = harmless(&round.calls.describe_number(round.calls.number_on(call)));
        lines.push(format!("{title}: won on call {call} ({number}){tie}"));
        let award = round.stakes.award(prize, winners.len());
        lines.extend(award.map(|award| format!("  Award: {}", harmless(&award))));
        for winner in winners {
            let serial = winner.serial();
            let parts = [
                Some(serial.to_string()),
                round.holders.name_on(serial).map(harmless),
                Some(format!("seed {}", winner.seed)),
                winner.placing.book.map(|book| format!("book {book}")),
                round.holders.sold.seller_of(serial).map(|seller| format!("sold by {}", harmless(seller))),
            ];
            lines.push(format!("  {}", joined(parts.into_iter().flatten(), "  ")));
        }
    }
    let diagrams = diagrams::strip(outcome.awards.iter().map(|award| &award.prize));
    lines.extend(if diagrams.is_empty() { vec![String::new()] } else { diagrams });
    lines.extend(outcome.facts(Language::english()).iter().map(|(name, value)| fact(name, value)));
    lines.extend(doubts.iter().map(|doubt| fact("Warning", doubt)));
    lines.join("\n") + "\n"
}
