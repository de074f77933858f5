//! The command line: each command parses its flags, runs one operation and prints the answer.

mod args;
mod columns;
mod commands;
mod console;
mod diagrams;
mod disk;
mod exit;
mod help;
mod progress;
mod summary;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::input::Keyword;
use crate::run::games::BingoName;
use commands::{
    accounts, bingo, call, check, forecast, manual, reprint, show, solve, sudoku, template, verify, winners,
};
use console::Console;
use exit::Exit;

const EXAMPLES: &str = "Examples:
  gridpress bingo --sheets 100 --title \"Winter Charity Bingo\" -o fete.pdf
  gridpress check 17-3 --list fete.seeds.csv --called \"5 23 61 7 80\" --prize line
  gridpress sudoku -n 7 --difficulty easy,medium,hard -o week.pdf";

/// Print-ready bingo and sudoku, reproducible from their printed seeds
#[derive(Parser)]
#[command(
    name = "gridpress",
    bin_name = "gridpress",
    version,
    before_help = EXAMPLES,
    max_term_width = 100,
    args_override_self = true,
    after_help = "Run `gridpress COMMAND -h` for a command's usual flags, and `--help` for all.\n\
                  Exit codes: 0 done or yes, 1 a clean no, 2 bad input or a failure."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Leave out the summary and the progress bar
    #[arg(short, long, global = true)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Make bingo tickets and cards: 90, 75, 80 or 30 balls, words or pictures
    #[command(visible_aliases = ["tambola", "housie", "loto", "tombola"], before_help = bingo::EXAMPLES)]
    Bingo(bingo::BingoArgs),
    /// Make sudoku puzzles or solved grids
    #[command(before_help = sudoku::EXAMPLES)]
    Sudoku(sudoku::SudokuArgs),
    /// Solve, grade or print your own sudoku
    #[command(before_help = solve::EXAMPLES)]
    Solve(solve::SolveArgs),
    /// Draw the sheet or puzzle that a printed seed stands for
    #[command(before_help = show::EXAMPLES)]
    Show(show::ShowArgs),
    /// Run the night: draw the balls, judge claims, give the prizes, and keep a log of it all
    #[command(before_help = call::EXAMPLES, after_help = call::after_help())]
    Call(call::CallArgs),
    /// Judge one claim against the called numbers
    #[command(before_help = check::EXAMPLES)]
    Check(check::CheckArgs),
    /// Find who won each prize first, with ties; or from a log, write the record of who was paid
    #[command(before_help = winners::EXAMPLES)]
    Winners(winners::WinnersArgs),
    /// Work out what each seller owes, and the event's takings, prizes, expenses and profit
    #[command(before_help = accounts::EXAMPLES)]
    Accounts(accounts::AccountsArgs),
    /// Estimate how many calls and minutes each prize will take
    #[command(before_help = forecast::EXAMPLES)]
    Forecast(forecast::ForecastArgs),
    /// Prove that a seed list or a night's log is whole and unaltered
    #[command(before_help = verify::EXAMPLES)]
    Verify(verify::VerifyArgs),
    /// Print a run, or part of it, again
    #[command(before_help = reprint::EXAMPLES)]
    Reprint(reprint::ReprintArgs),
    /// List the built-in templates, prize sets and languages, or print one to start from
    #[command(before_help = template::EXAMPLES)]
    Template(template::TemplateArgs),
    /// Print a completion script for a shell
    #[command(before_help = manual::COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(before_help = manual::MAN_EXAMPLES)]
    Man,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let words = args::with_bare_solutions_filled_in(std::env::args_os().collect());
    let typed = Vec::from_iter(words.iter().skip(1).map(|word| word.to_string_lossy().into_owned()));
    let parse = |command: clap::Command| {
        let flags = command.try_get_matches_from(&words)?;
        Cli::from_arg_matches(&flags).map(|cli| (cli, flags))
    };
    let outcome = match parse(Cli::command()) {
        Ok((cli, flags)) => run(cli, &flags, &typed),
        Err(help) if !help.use_stderr() => {
            let help = parse(help::arranged(Cli::command(), typed.iter().any(|word| word == "-h")))
                .err()
                .unwrap_or(help);
            console::print(&help.render().ansi().to_string()).map(|()| Exit::Yes)
        }
        Err(mistake) => {
            Err(console::usage_error(&mistake, help::suggestion(&mistake, &Cli::command(), &typed)).into())
        }
    };
    ExitCode::from(outcome.unwrap_or_else(|error| console::fail(&error)) as u8)
}

fn run(cli: Cli, flags: &clap::ArgMatches, typed: &[String]) -> anyhow::Result<Exit> {
    flags.subcommand().map(|(_, own)| args::TableArgs::check(own)).transpose()?;
    let console = &Console::new(cli.quiet);
    match cli.command {
        None => console::print(&Cli::command().render_help().ansi().to_string()).map(|()| Exit::Yes),
        Some(Command::Bingo(args)) => bingo::run(&args, typed_name(typed), console),
        Some(Command::Sudoku(args)) => sudoku::run(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Show(args)) => show::run(&args, console),
        Some(Command::Call(args)) => call::run(&args, console),
        Some(Command::Check(args)) => check::run(&args, console),
        Some(Command::Winners(args)) => winners::run(&args, console),
        Some(Command::Accounts(args)) => accounts::run(&args, console),
        Some(Command::Forecast(args)) => forecast::run(&args, console),
        Some(Command::Verify(args)) => verify::run(&args, console),
        Some(Command::Reprint(args)) => reprint::run(&args, console),
        Some(Command::Template(args)) => template::run(&args),
        Some(Command::Completions { shell }) => manual::completions(shell, Cli::command()),
        Some(Command::Man) => manual::man(Cli::command()),
    }
}

/// The command's name as typed. clap does not tell which alias was used.
fn typed_name(typed: &[String]) -> BingoName {
    let name = typed.iter().find(|word| !word.starts_with('-'));
    name.and_then(|name| BingoName::from_word(name).ok()).unwrap_or_default()
}
