//! What the host is told, in words or as JSON.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::cli::commands::check::json::{JsonClaim, keys};
use crate::cli::commands::check::report::{doubts, marked_ticket};
use crate::cli::console::{GOOD, fact, facts, styled};
use crate::english::{harmless, joined};
use crate::language::Language;
use crate::paper::export::text::Drawing;
use crate::play::{Answer, Night, Ruling};
use crate::run::Fact;

const ASK_FOR_WORDS: &str = "Show the room the seal. Then ask it for some words, and type `mix WORDS`.";

#[derive(Serialize)]
struct JsonRuling<'a> {
    event: &'static str,
    upheld: bool,
    /// With a programme, the claim has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    #[serde(flatten)]
    claim: JsonClaim<'a>,
}

pub fn json(answer: &Answer) -> Result<String> {
    let Answer::Check(ruling) = answer else { return Ok(serde_json::to_string(answer)?) };
    let (checked, decisive) = (&ruling.checked, ruling.decisive_claim());
    Ok(serde_json::to_string(&JsonRuling {
        event: "check",
        upheld: checked.is_upheld,
        round: checked.round.stakes.scheduled.is_none().then_some(ruling.round),
        claim: keys(checked, decisive.best(), Some(&checked.round.stakes.prizes[ruling.decisive])),
    })?)
}

pub fn welcome(night: &Night, log: &Path) -> Vec<String> {
    [fact("Log", log.display())].into_iter().chain(facts(night.facts())).collect()
}

pub fn farewell(night: &Night, log: &Path) -> [String; 3] {
    let name = log.display().to_string();
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
    [
        format!("Head    {}", night.head().grouped()),
        fact("To go on", format!("gridpress call --log {name}")),
        fact("The record", format!("gridpress winners --log {name} -o record.pdf")),
    ]
}

/// What the host most likely does next.
pub fn next_step(night: &Night) -> String {
    let Some(board) = night.board().filter(|board| board.is_open) else {
        let next = match (night.raffle_state(), night.is_over()) {
            (Some((false, false)), _) => return ASK_FOR_WORDS.into(),
            (Some((true, false)), _) => return "Type `raffle PRIZE` to draw the winner.".into(),
            (Some(_), true) => "Type `raffle PRIZE` for another winner, or `quit`.",
            (Some(_), false) => "Type `raffle PRIZE` for another winner, or `start`.",
            (None, true) => "The programme is over. Type `quit`.",
            (None, false) => "Type `start` to open a round.",
        };
        return format!("{next} `help` lists the commands.");
    };
    let next_ball = if night.is_manual() { "Type the next ball" } else { "PagePlan Enter for the next ball" };
    if let Some((claim, due)) = night.waiting_claim(None).zip(night.due()) {
        let late = match joined(&due.not_paid, ", ") {
            none if none.is_empty() => none,
            late => format!("\nLate, and paid only if `award` names them too: {late}."),
        };
        format!("{}.{late}\nCheck any other claims, then type `award`.", harmless(&claim))
    } else if board.numbers.is_empty() && board.words.is_none() && !night.is_manual() {
        ASK_FOR_WORDS.into()
    } else if board.tickets.is_none() {
        format!("{next_ball}, or type `end`.")
    } else if board.prizes.iter().all(|prize| !prize.is_open) {
        "Every prize is settled. Type `end`.".into()
    } else {
        format!(
            "{next_ball}. A claim is like `{}`.",
            if night.deal().shape().is_square() { "check 17" } else { "17-3" }
        )
    }
}

pub fn text(answer: &Answer, night: &Night, drawing: Drawing) -> String {
    let said = harmless(&night.describe(answer));
    let lines = match answer {
        Answer::Check(ruling) => claim(ruling, drawing),
        Answer::Award(awarded) => {
            let paid = Some(awarded.describe(Language::english())).filter(|paid| !paid.is_empty());
            [format!("{GOOD}{said}{GOOD:#}")]
                .into_iter()
                .chain(paid.map(|paid| format!("Award: {}", harmless(&paid))))
                .chain(facts(awarded.cautions()))
                .collect()
        }
        Answer::Start(board) => [said, fact("Seal", board.seal.grouped())]
            .into_iter()
            .chain(facts(board.given_earlier()))
            .collect(),
        Answer::End(closed) => with_proof(said, night.not_given(closed), closed.hashes()),
        Answer::Abandon(closed) => {
            with_proof(said + ", and `start` plays it again", night.not_given(closed), closed.hashes())
        }
        Answer::Seal { seal, .. } => vec![said, fact("Seal", seal.grouped())],
        Answer::Raffle(draw) => with_proof(format!("{GOOD}{said}{GOOD:#}"), draw.facts(), draw.hashes()),
        Answer::Board { .. } => Vec::new(),
        _ => vec![said],
    };
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The verdict comes first, and the ticket under it.
fn claim(ruling: &Ruling, drawing: Drawing) -> Vec<String> {
    let (checked, decisive) = (&ruling.checked, ruling.decisive_claim());
    let mut lines = vec![styled(&checked.headline(&decisive))];
    lines.extend(marked_ticket(decisive.best(), &checked.round, drawing));
    lines.extend(facts(ruling.facts()).chain(doubts(&checked.round)));
    lines
}

fn with_proof(said: String, others: impl IntoIterator<Item = Fact>, hashes: [Fact; 4]) -> Vec<String> {
    let hashes = hashes.map(|(name, hash)| format!("{name:<7} {hash}"));
    [said].into_iter().chain(facts(Vec::from_iter(others))).chain(hashes).collect()
}
