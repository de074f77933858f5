//! `gridpress winners`.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use crate::cli::Exit;
use crate::cli::args::OutputArgs;
use crate::cli::console::{self, Console, fact, harmless};
use crate::cli::game::{Round, RoundArgs};
use crate::cli::look::{ReportArgs, source_date};
use crate::cli::output::{Target, allow_only};
use crate::export::Format;
use crate::export::pdf::{self, Metadata};
use crate::export::text::JsonArray;
use crate::games::bingo::{Award, GameRecord};
use crate::language::counted;
use crate::ops::press::OutputPart;

pub const EXAMPLES: &str = "Examples:
  gridpress winners --list fete.seeds.csv --calls-file game1.txt --sold-sheets 1-80,95
  gridpress winners --list night.seeds.csv --game 3 --calls-file game3.txt -o game3.pdf";

#[derive(clap::Args)]
pub struct WinnersArgs {
    #[command(flatten)]
    game: RoundArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    look: ReportArgs,
}

#[derive(Serialize)]
struct Win<'a> {
    prize: &'a str,
    serial: String,
    call: u8,
    number: u8,
}

pub fn run(args: &WinnersArgs, console: Console) -> Result<Exit> {
    let game = Round::load(&args.game)?;
    let target = Target::new(&args.output, None, || format!("winners-game-{}", game.number).into())?;
    target.spare(args.game.files().chain(&args.look.font))?;
    target.spare(game.lists.iter().flat_map(|list| &list.records).flat_map(|stored| stored.files()))?;
    allow_only(target.format, "winners", &[Format::Lines, Format::Csv, Format::Json, Format::Pdf])?;
    let awards: Vec<Award> =
        game.prizes.prizes.iter().map(|prize| Award::new(prize, &game.entrants, &game.calls)).collect();
    game.warnings().iter().for_each(|warning| console::warn(warning));

    match target.format {
        Some(Format::Pdf) => write_record(args, &game, &awards, &target, console)?,
        Some(format) if format.is_table() => {
            console.say(&format!("Sales: {}", game.sales.describe()));
            target.deliver(|out| write_table(&game, &awards, format, out))?;
        }
        _ => target.deliver(|out| write_report(&game, &awards, out))?,
    }
    Ok(Exit::of(game.faults().is_empty()))
}

fn facts(game: &Round) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    for list in &game.lists {
        for (run, fingerprint) in list.list.runs.iter().zip(&list.audit.fingerprints) {
            facts.extend([("Serials", run.label.describe()), ("Fingerprint", fingerprint.to_string())]);
        }
    }
    facts.extend([
        ("Game", game.number.to_string()),
        ("Prize set", game.prizes.name.clone()),
        ("Calls", game.describe_calls()),
        ("Sales", game.sales.describe()),
        ("In play", counted(game.entrants.len(), "ticket")),
    ]);
    facts
}

fn write_report(game: &Round, awards: &[Award], out: &mut dyn Write) -> crate::Result<()> {
    for Award { prize, finish } in awards {
        let title = harmless(&prize.title().to_uppercase());
        let Some(finish) = finish else {
            writeln!(out, "{title}: not won yet")?;
            continue;
        };
        let tie = if finish.entrants.len() > 1 {
            format!(", a tie of {}", counted(finish.entrants.len(), "ticket"))
        } else {
            String::new()
        };
        writeln!(
            out,
            "{title}: won on call {} (number {}){tie}",
            finish.call,
            game.calls.number_on(finish.call)
        )?;
        for entrant in &finish.entrants {
            let book = entrant.placing.book.map(|book| format!("  book {book}")).unwrap_or_default();
            writeln!(out, "  {}  seed {}{book}", entrant.serial(), entrant.seed)?;
        }
    }
    writeln!(out)?;
    facts(game).iter().try_for_each(|(name, value)| Ok(writeln!(out, "{}", fact(name, value))?))
}

fn write_table(game: &Round, awards: &[Award], format: Format, mut out: &mut dyn Write) -> crate::Result<()> {
    let finishes = awards.iter().filter_map(|award| Some((award.prize.name(), award.finish.as_ref()?)));
    let mut wins = finishes.flat_map(|(prize, finish)| {
        let (call, number) = (finish.call, game.calls.number_on(finish.call));
        finish.entrants.iter().map(move |entrant| Win {
            prize,
            serial: entrant.serial().to_string(),
            call,
            number,
        })
    });
    if format == Format::Json {
        let mut array = JsonArray::default();
        wins.try_for_each(|win| array.push(&mut out, &win))?;
        return array.finish(out);
    }
    // A prize's name has been checked, and needs no quoting.
    writeln!(out, "prize,serial,call,number")?;
    wins.try_for_each(|Win { prize, serial, call, number }| {
        Ok(writeln!(out, "{prize},{serial},{call},{number}")?)
    })
}

fn write_record(
    args: &WinnersArgs,
    game: &Round,
    awards: &[Award],
    target: &Target,
    console: Console,
) -> Result<()> {
    let look = args.look.resolve(game.lists.iter().flat_map(|list| &list.records).next())?;
    let mut facts = facts(game);
    facts.extend(game.warnings().iter().map(|warning| ("Warning", harmless(warning))));
    let heading = format!("Record of game {}", game.number);
    let metadata = Metadata {
        title: format!("{}: {heading}", crate::games::Game::Bingo.title(&look)),
        date: source_date()?,
        is_booklet: false,
    };
    let pages = GameRecord { heading, facts, calls: &game.calls, awards }.lay_out(&look)?;
    target.deliver(|out| pdf::write(&pages, &metadata, out, |_| ()))?;
    target.file_for(OutputPart::Main)?.into_iter().for_each(|path| console.fact("Record", path.display()));
    Ok(())
}
