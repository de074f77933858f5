//! The flags that tell `check`, `winners` and `forecast` of one game: lists, calls, sales and prizes.

use std::path::PathBuf;

use clap::Args;

use super::{DeckArgs, EvidenceArgs, SalesArgs, TableArgs, positive, word};
use crate::bingo::CallsForm;
use crate::play::{CallsRequest, CallsSource, LogRequest, LoggedRounds, RoundRequest};

#[derive(Args)]
pub struct RoundArgs {
    #[command(flatten)]
    evidence: EvidenceArgs,
    /// The game being played. Required when the list has several
    #[arg(long, value_name = "N", value_parser = positive, help_heading = "The game")]
    game: Option<u32>,
    /// The round of a log; or of the programme, where several are played on one page for different prizes
    #[arg(long, value_name = "N", value_parser = positive, help_heading = "The game")]
    round: Option<u32>,
    /// What each game is played for [default: the programme in the run record]
    #[arg(long, alias = "program", value_name = "FILE", help_heading = "Prizes")]
    programme: Option<PathBuf>,
    /// Judge this prize alone, such as line or full-house
    #[arg(long, value_name = "NAME", help_heading = "Prizes")]
    prize: Option<String>,
    /// A set that `gridpress template` lists, or a file [default: the set in the run record, else the game's usual one]
    #[arg(long, value_name = "NAME|FILE", help_heading = "Prizes")]
    prize_set: Option<PathBuf>,
    #[command(flatten)]
    sales: SalesArgs,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    pub tables: TableArgs,
}

impl RoundArgs {
    pub fn request(&self) -> RoundRequest {
        RoundRequest {
            evidence: self.evidence.request(),
            deck: self.deck.source(&self.tables),
            game: self.game,
            round: self.round,
            programme: self.programme.clone(),
            prize_set: self.prize_set.clone(),
            prize: self.prize.clone(),
            sales: self.sales.request(&self.tables),
        }
    }
}

#[derive(Args)]
pub struct CallsArgs {
    /// The numbers or words called so far, in order
    #[arg(
        long,
        value_name = "NUMBERS",
        num_args = 1,
        required_unless_present_any = ["calls_file", "log"],
        help_heading = "The game"
    )]
    called: Vec<String>,
    /// A text file or spreadsheet of the calls, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "called", help_heading = "The game")]
    calls_file: Option<PathBuf>,
    /// Read the calls as a list, in which every number is one, or as a table that counts them; as words or as numbers where the words are numbers too [default: by their look]
    #[arg(long, value_name = "FORM", value_parser = word::<CallsForm>(), ignore_case = true, help_heading = "The game")]
    calls_as: Option<CallsForm>,
    /// The calls really came in this order, though they look sorted
    #[arg(long, help_heading = "The game")]
    in_order: bool,
    /// The log of `gridpress call`, in place of the lists, calls, sales and prizes; --round chooses among its rounds
    #[arg(long, value_name = "FILE", help_heading = "The game",
        conflicts_with_all = ["called", "calls_file", "calls_as", "in_order", "programme", "prize_set", "SalesArgs", "DeckArgs"])]
    log: Option<PathBuf>,
}

impl CallsArgs {
    /// `None` without a log.
    pub fn logged(&self, played: &RoundRequest) -> Option<LoggedRounds> {
        let files = LogRequest { log: self.log.clone()?, evidence: played.evidence.clone() };
        Some(LoggedRounds { files, round: played.round, game: played.game, prize: played.prize.clone() })
    }

    pub fn request(&self, tables: &TableArgs) -> CallsRequest {
        let source = match &self.calls_file {
            Some(path) => CallsSource::File(tables.file(path)),
            None => CallsSource::Typed(self.called.join("\n")),
        };
        CallsRequest { source, form: self.calls_as, in_order: self.in_order }
    }
}
