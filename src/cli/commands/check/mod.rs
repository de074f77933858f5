//! `gridpress check`.

mod claim;
mod report;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::Error;
use crate::cli::args::{positive, word};
use crate::cli::game::{Round, RoundArgs};
use crate::cli::output::allow_only;
use crate::cli::{Exit, console};
use crate::export::Format;
use crate::language::listed;
use crate::ops::text::TextOptions;
use crate::seed::TypedSerial;
use claim::{Claim, Verdict};

pub const EXAMPLES: &str = "Examples:
  gridpress check 17-3 --list fete.seeds.csv --called \"5 23 61 7 80\" --prize line
  gridpress check KTRW-0017 --list fete.seeds.csv --calls-file game1.txt --sold-sheets 1-80
  gridpress check --book 17 --game 5 --ticket 3 --list night.seeds.csv --calls-file game5.txt";

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The ticket, such as KTRW-0017-3 or 17-3; or a sheet, for its six tickets
    #[arg(value_name = "SERIAL", required_unless_present = "book")]
    words: Vec<String>,
    /// With --game and --ticket, stands for the serial
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "words", help_heading = "The claim")]
    book: Option<u32>,
    /// The ticket's place on its sheet, from the top
    #[arg(long, value_name = "1-6", value_parser = clap::value_parser!(u8).range(1..=6), help_heading = "The claim")]
    ticket: Option<u8>,
    /// Refuse a claim that was complete before the last call
    #[arg(long, requires = "prize", help_heading = "The claim")]
    strict: bool,
    #[command(flatten)]
    game: RoundArgs,
    /// json for scripts; lines, double or plain for the drawing of the ticket
    #[arg(long, value_parser = word::<Format>(), ignore_case = true, hide_possible_values = true, help_heading = "Output")]
    format: Option<Format>,
}

pub fn run(args: &CheckArgs) -> Result<Exit> {
    allow_only(args.format, "check", &[Format::Json, Format::Lines, Format::Double, Format::Plain])?;
    let typed = args.typed_serial()?;
    let game = Round::load(&args.game)?;
    let claim = match typed.map_or_else(|| args.serial_in_book(&game), |serial| Ok(Some(serial)))? {
        Some(serial) => Claim::judge(serial, &game)?,
        None => Claim::unlisted(format!("book {}", args.book.unwrap_or_default())),
    };
    let verdict =
        claim.verdict().filter(|verdict| args.game.prize.is_some() || verdict.is_about_the_ticket());
    match args.format.unwrap_or(Format::Lines) {
        Format::Json => console::print(&report::json(&claim, &game, verdict)?)?,
        format => console::print(&report::text(
            &claim,
            &game,
            verdict,
            args.strict,
            TextOptions::new(format, 0)?.drawing,
        ))?,
    }
    Ok(Exit::of(match verdict {
        None | Some(Verdict::Wins) => true,
        Some(Verdict::Late) => !args.strict,
        Some(_) => false,
    }))
}

impl CheckArgs {
    fn typed_serial(&self) -> Result<Option<TypedSerial>> {
        if self.words.is_empty() {
            return Ok(None);
        }
        let serial: TypedSerial = self.words.join(" ").parse()?;
        if let Some((own, flag)) = serial.ticket.zip(self.ticket).filter(|(own, flag)| own != flag) {
            return Err(Error::input(format!("{serial} is ticket {own}, but --ticket says {flag}"))
                .with_hint("leave out --ticket")
                .into());
        }
        Ok(Some(TypedSerial { ticket: serial.ticket.or(self.ticket), ..serial }))
    }

    /// The sheet of `--book` for this game; `None` if the lists have none.
    fn serial_in_book(&self, game: &Round) -> Result<Option<TypedSerial>> {
        let entries = game.lists.iter().flat_map(|list| list.list.main_entries());
        let sheets = entries.filter(|entry| {
            entry.listed.placing.book == self.book && entry.listed.placing.game == game.number
        });
        let sheets = BTreeSet::from_iter(sheets.map(|entry| entry.serial));
        if sheets.len() > 1 {
            let (book, some) = (self.book.unwrap_or_default(), listed(sheets.iter().take(2), "and"));
            return Err(Error::input(format!(
                "book {book} has {} sheets for game {}, such as {some}",
                sheets.len(),
                game.number
            ))
            .with_hint("give the serial that is printed above the ticket")
            .into());
        }
        Ok(sheets.first().map(|&sheet| TypedSerial { ticket: self.ticket, ..sheet.into() }))
    }
}
