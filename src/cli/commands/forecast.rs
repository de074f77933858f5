//! `gridpress forecast`.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use crate::bingo::Outlook;
use crate::cli::args::{CardArgs, OutputArgs, RoundArgs, allow_only, positive, seconds};
use crate::cli::console::Console;
use crate::cli::diagrams;
use crate::cli::exit::Exit;
use crate::english::{counted, harmless, span};
use crate::input::Within;
use crate::paper::export::Format;
use crate::play::{self, Forecast, ForecastRequest, Supposed};

pub const EXAMPLES: &str = "Examples:
  gridpress forecast --tickets 600
  gridpress forecast --balls 75 --cards 200 --prize coverall --seconds-per-call 15
  gridpress forecast --run night.run.toml --game 1 --sold-books 1-80 --format csv";

/// The most columns that a chart takes.
const CHART_WIDTH: usize = 50;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
#[command(mut_group("EvidenceArgs", |evidence| evidence.conflicts_with("CardArgs")))]
pub struct ForecastArgs {
    /// In place of a run: this many tickets or cards, of the game that the flags for cards give
    #[arg(long, visible_alias = "cards", value_name = "N", value_parser = positive, help_heading = "The game",
        conflicts_with_all = ["EvidenceArgs", "SalesArgs"])]
    tickets: Option<u32>,
    /// The time from one call to the next
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10", help_heading = "The game")]
    seconds_per_call: Within<1, 3600>,
    #[command(flatten)]
    played: RoundArgs,
    #[command(flatten)]
    cards: CardArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &ForecastArgs, console: &Console) -> Result<Exit> {
    let request = ForecastRequest {
        round: args.played.request(),
        supposed: args.tickets.map(|tickets| Supposed { tickets, cards: args.cards.request() }),
        seconds_per_call: args.seconds_per_call,
    };
    let (world, forecast) = (console.world(), console.heed(play::forecast(console.world(), &request))?);
    let target = forecast.target(world, &args.output.request())?;
    allow_only(target.format, "forecast", &[Format::Lines, Format::Csv, Format::Json])?;
    console.heed_output(match target.format {
        Some(format) if format.is_table() => forecast.write_table(world, &target),
        _ => target.write_report(world, &report(&forecast)),
    })?;
    Ok(Exit::of(forecast.is_sound))
}

fn report(forecast: &Forecast) -> String {
    let Forecast { deal, tickets, games, seconds_per_call, outlooks, .. } = forecast;
    let title = |outlook: &Outlook| harmless(&outlook.prize.title());
    let width = outlooks.iter().map(|outlook| title(outlook).width()).fold("Prize".len(), usize::max);
    let line = |name: &str, rest: &str| format!("{name}{}  {rest}", " ".repeat(width - name.width()));

    let mut lines = vec![
        format!(
            "{} of {}, in {}, at {seconds_per_call} seconds a call",
            counted(tickets, deal.shape().noun()),
            deal.describe(),
            counted(games, "simulated game")
        ),
        String::new(),
        line("Prize", &columns(["Calls", "9 games in 10", "Minutes", "Tie"].map(String::from))),
    ];
    lines.extend(
        outlooks
            .iter()
            .map(|outlook| line(&title(outlook), &figures(forecast, outlook).unwrap_or("never won".into()))),
    );

    let balls = usize::from(deal.shape().balls);
    let step = [1, 2].into_iter().find(|step| balls <= step * CHART_WIDTH).unwrap_or(4);
    lines.extend([String::new(), "The call on which each is won".into()]);
    lines.extend(outlooks.iter().map(|outlook| line(&title(outlook), &chart(outlook, step))));
    lines.push(line("", &axis(balls, step)));
    lines.extend(diagrams::strip(outlooks.iter().map(|outlook| &outlook.prize)));
    lines.join("\n").trim_end().to_owned() + "\n"
}

fn columns([calls, range, minutes, tie]: [String; 4]) -> String {
    format!("{calls:>5}  {range:>13}  {minutes:>7}  {tie:>4}")
}

fn figures(forecast: &Forecast, outlook: &Outlook) -> Option<String> {
    let (mean, won) = (outlook.mean()?, *outlook.chance_by_call().last()?);
    let figures = columns([
        format!("{mean:.1}"),
        span(outlook.percentile(5)?, outlook.percentile(95)?),
        format!("{:.1}", forecast.minutes(mean)),
        format!("{:.0}%", 100.0 * outlook.tie_chance()?),
    ]);
    Some(if won < 0.995 { format!("{figures}  (won in {:.0}% of games)", 100.0 * won) } else { figures })
}

/// A bar for each `step` calls, after a column for 0.
fn chart(outlook: &Outlook, step: usize) -> String {
    let counts: Vec<u32> = outlook.wins.chunks(step).map(|wins| wins.iter().sum()).collect();
    let tallest = counts.iter().copied().fold(1, u32::max);
    let bar = |&count: &u32| match count * 100 < tallest {
        true => ' ',
        false => BARS[(count * BARS.len() as u32).div_ceil(tallest) as usize - 1],
    };
    format!("│{}│", String::from_iter(counts.iter().map(bar)))
}

/// Each figure starts under the bar that has its call.
fn axis(balls: usize, step: usize) -> String {
    let figures = (0..=balls).step_by(5 * step).map(|call| format!("{call:<5}"));
    String::from_iter(figures).trim_end().into()
}
