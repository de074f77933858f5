//! How many calls each prize will take, and how often it will be shared.

use std::io::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::RoundRequest;
use super::round::{Lineup, Need, stakes_of};
use crate::bingo::{Card, Deal, Outlook, Prize, fixed_seed, games_for};
use crate::english::harmless;
use crate::input::Within;
use crate::paper::export::text::JsonArray;
use crate::print::{Edition, Part};
use crate::run::games::CardsRequest;
use crate::run::output::NO_SPLIT;
use crate::run::task::Task;
use crate::run::world::meter;
use crate::run::{
    MakeRequest, OutputRequest, PrizePreview, Run, Stage, Target, Warned, World, preview_prizes,
};
use crate::seed::{Books, Serial};
use crate::{Error, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForecastRequest {
    pub round: RoundRequest,
    /// In place of the round's lists.
    pub supposed: Option<Supposed>,
    pub seconds_per_call: Within<1, 3600>,
}

/// Tickets that have not been made yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supposed {
    pub tickets: u32,
    pub cards: CardsRequest,
}

#[derive(Debug)]
pub struct Forecast {
    pub deal: Deal,
    pub tickets: usize,
    pub games: usize,
    pub seconds_per_call: f64,
    pub outlooks: Vec<Outlook>,
    /// Whether nothing is wrong with the lists.
    pub is_sound: bool,
    /// The files that this rests on.
    inputs: Vec<PathBuf>,
}

pub fn forecast(world: &dyn World, request: &ForecastRequest) -> Warned<Forecast> {
    Task::run(world, |task| {
        let (round, mut inputs, mut is_sound) = (&request.round, request.round.files(), true);
        let (deal, cards, prizes) = match &request.supposed {
            Some(supposed) => supposed.deal(task, round)?,
            None => {
                let Lineup { tickets, entrants, stakes, doubts, .. } =
                    Lineup::load(task, round, Need::EveryTicket)?;
                doubts.into_iter().for_each(|doubt| task.warn(doubt));
                inputs.extend(tickets.evidence.record_files(world));
                is_sound = tickets.evidence.is_sound();
                (tickets.deal, entrants.iter().map(|entrant| entrant.card).collect(), stakes.prizes)
            }
        };
        if cards.is_empty() {
            return Err(
                Error::input("no ticket is in play").with_hint("check the sales, the voids and the game")
            );
        }
        let (games, outlooks) = (games_for(cards.len()), simulate(world, &prizes, &cards)?);
        let seconds_per_call = request.seconds_per_call.get();
        Ok(Forecast { deal, tickets: cards.len(), games, seconds_per_call, outlooks, is_sound, inputs })
    })
}

/// How each prize of a run that is not made yet would go, if all of one game's tickets were sold.
pub fn forecast_run(world: &dyn World, request: &MakeRequest) -> Warned<Vec<Outlook>> {
    Task::run(world, |task| match preview_prizes(task, request)? {
        Some(PrizePreview { deal, tickets, prizes }) => {
            simulate(world, &prizes, &supposed_cards(deal, tickets)?.1)
        }
        None => Ok(Vec::new()),
    })
}

impl Supposed {
    fn deal(&self, task: &mut Task, round: &RoundRequest) -> Result<(Deal, Vec<Card>, Vec<Prize>)> {
        let deck = round.deck.as_ref().map(|source| source.read(task, None)).transpose()?;
        let deal = self.cards.deal(deck.as_ref().map(|files| &*files.deck), None)?;
        let (first, cards) = supposed_cards(deal, self.tickets)?;
        Ok((deal, cards, stakes_of(task.world, round, deal, first)?.prizes))
    }
}

/// So many `tickets` of no real run, and the serial of the first.
fn supposed_cards(deal: Deal, tickets: u32) -> Result<(Serial, Vec<Card>)> {
    let count = tickets.div_ceil(deal.shape().cards_a_sheet.into());
    let run =
        Run::new(fixed_seed(), vec![Part { edition: Edition::Bingo(deal), start: 1, count }], Books::NONE)
            .map_err(|error| error.with_hint("ask about fewer tickets"))?;
    let mut cards = Vec::new();
    run.generate(|sheets| {
        cards.extend(sheets.iter().filter_map(|item| item.content.sheet()).flat_map(|sheet| sheet.cards()));
        Ok(())
    })?;
    cards.truncate(tickets as usize);
    Ok((run.label().spans()[0].serial(1), cards))
}

/// There is at least one of the `cards`.
fn simulate(world: &dyn World, prizes: &[Prize], cards: &[Card]) -> Result<Vec<Outlook>> {
    let mut progress = meter(world, Stage::Simulating, prizes.len())?;
    let simulate = |prize: &Prize| {
        let outlook = Outlook::simulate(prize, cards, games_for(cards.len()));
        progress(1).map(|()| outlook)
    };
    prizes.iter().map(simulate).collect()
}

#[derive(Serialize)]
struct OutlookRow<'a> {
    prize: &'a str,
    mean: Option<f64>,
    p5: Option<usize>,
    p50: Option<usize>,
    p95: Option<usize>,
    tie_chance: Option<f64>,
    minutes: Option<f64>,
    rule: String,
    tickets: usize,
    games: usize,
    chance_by_call: Vec<f64>,
}

fn rounded(number: f64, decimals: i32) -> f64 {
    (number * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}

impl Forecast {
    pub fn minutes(&self, calls: f64) -> f64 {
        calls * self.seconds_per_call / 60.0
    }

    pub fn target(&self, world: &dyn World, output: &OutputRequest) -> Result<Target> {
        if output.split {
            return Err(Error::input("a forecast cannot be split").advising(NO_SPLIT).about("split"));
        }
        let mut target = Target::new(world, output, None, "forecast")?;
        target.spare(world, &self.inputs)?;
        Ok(target)
    }

    /// As JSON if that is the target's format, and else as CSV.
    pub fn write_table(&self, world: &dyn World, target: &Target) -> Warned<()> {
        target.write_table(world, |out| self.write_json(out), |out| self.write_csv(out))
    }

    fn rows(&self) -> impl Iterator<Item = OutlookRow<'_>> {
        self.outlooks.iter().map(|outlook| OutlookRow {
            prize: outlook.prize.name(),
            mean: outlook.mean().map(|mean| rounded(mean, 2)),
            p5: outlook.percentile(5),
            p50: outlook.percentile(50),
            p95: outlook.percentile(95),
            tie_chance: outlook.tie_chance().map(|chance| rounded(chance, 4)),
            minutes: outlook.mean().map(|mean| rounded(self.minutes(mean), 1)),
            rule: outlook.prize.rule(),
            tickets: self.tickets,
            games: self.games,
            chance_by_call: outlook.chance_by_call().into_iter().map(|chance| rounded(chance, 5)).collect(),
        })
    }

    fn write_json(&self, mut out: &mut dyn Write) -> Result<()> {
        let mut array = JsonArray::default();
        self.rows().try_for_each(|row| array.push_with_users_text(&mut out, &row))?;
        array.finish(out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "prize,mean,p5,p50,p95,tie_chance")?;
        for OutlookRow { prize, mean, p5, p50, p95, tie_chance, .. } in self.rows() {
            let figures = match (mean, p5, p50, p95, tie_chance) {
                (Some(mean), Some(p5), Some(p50), Some(p95), Some(tie)) => {
                    format!("{mean:.2},{p5},{p50},{p95},{tie:.4}")
                }
                _ => ",,,,".into(),
            };
            // A prize's name has been checked, and needs no quoting.
            writeln!(out, "{},{figures}", harmless(prize))?;
        }
        Ok(())
    }
}
