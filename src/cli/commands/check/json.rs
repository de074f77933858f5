//! A judged claim, for a script. `docs/commands.md` explains each key.

use anyhow::Result;
use serde::Serialize;

use crate::bingo::{Calls, Prize};
use crate::diagnostic::Front;
use crate::language::Language;
use crate::paper::export::text::harmless_json;
use crate::play::{Bar, Checked, JudgedTicket, ProgrammeKeys, Standing, Verdict};
use crate::run::describe_proofs;
use crate::seed::{PrintedSeed, TypedSerial};

#[derive(Serialize)]
pub struct JsonClaim<'a> {
    verdict: Option<Verdict>,
    prize: Option<&'a str>,
    serial: &'a str,
    seed: Option<PrintedSeed>,
    book: Option<u32>,
    game: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seller: Option<&'a str>,
    #[serde(flatten)]
    scheduled: Option<ProgrammeKeys<'a>>,
    prize_set: String,
    calls: u8,
    last_number: u8,
    calls_read: String,
    sales: String,
    proved: bool,
    proof: Vec<String>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    on_the_night: &'a [String],
    results: Vec<JsonResult<'a>>,
}

#[derive(Default, Serialize)]
struct JsonResult<'a> {
    serial: &'a str,
    prize: &'a str,
    verdict: Option<Verdict>,
    reason: Option<String>,
    call: Option<u8>,
    number: Option<u8>,
    place: Option<usize>,
    needs: Option<usize>,
    missing: &'a [u8],
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_items: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    ties: Vec<TypedSerial>,
    earlier: Vec<TypedSerial>,
    on_last_call: Vec<TypedSerial>,
    rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    award: Option<String>,
}

impl<'a> JsonResult<'a> {
    fn barred(serial: &'a str, prize: &'a Prize, bar: &Bar) -> Self {
        Self {
            serial,
            prize: prize.name(),
            rule: prize.rule(),
            verdict: Some(bar.verdict()),
            reason: Some(bar.describe()),
            ..Self::default()
        }
    }

    fn in_play(serial: &'a str, standing: &'a Standing, calls: &'a Calls) -> Self {
        let missing = if standing.call.is_none() { &standing.missing.numbers[..] } else { &[] };
        Self {
            serial,
            prize: standing.prize.name(),
            verdict: Some(standing.verdict),
            reason: standing.held_back.clone(),
            call: standing.call,
            number: standing.call.map(|call| calls.number_on(call)),
            place: standing.place,
            needs: Some(standing.missing.count),
            missing,
            missing_items: calls.deck().map(|deck| missing.iter().map(|&number| deck.name(number)).collect()),
            item: standing.call.and_then(|call| calls.item(calls.number_on(call))),
            ties: standing.ties.iter().map(|rival| rival.serial).collect(),
            earlier: standing.earlier.iter().map(|rival| rival.serial).collect(),
            on_last_call: standing.on_last_call.iter().map(|rival| rival.serial).collect(),
            rule: standing.prize.rule(),
            ..Self::default()
        }
    }
}

pub fn json(checked: &Checked) -> Result<String> {
    let only_prize = if let [only] = &checked.round.stakes.prizes[..] { Some(only) } else { None };
    Ok(harmless_json(&serde_json::to_string_pretty(&keys(checked, checked.claim.best(), only_prize))?) + "\n")
}

/// The verdict is on the `best` ticket, and on one `prize` or none.
pub fn keys<'a>(checked: &'a Checked, best: &'a JudgedTicket, prize: Option<&'a Prize>) -> JsonClaim<'a> {
    let Checked { verdict, claim, round, .. } = checked;
    let (prizes, calls) = (&round.stakes.prizes, &round.calls);
    let mut results = Vec::new();
    for ticket in &claim.tickets {
        let first = results.len();
        match &ticket.bar {
            Some(bar) => {
                results.extend(prizes.iter().map(|prize| JsonResult::barred(&ticket.name, prize, bar)))
            }
            None => results.extend(
                ticket.standings.iter().map(|standing| JsonResult::in_play(&ticket.name, standing, calls)),
            ),
        }
        for (result, prize) in results[first..].iter_mut().zip(prizes) {
            (result.name, result.award) = (
                ticket.holder.as_deref(),
                round.stakes.award(prize, result.ties.len() + 1).filter(|_| !calls.is_sorted),
            );
        }
    }
    let entrant = best.entrant;
    JsonClaim {
        verdict: *verdict,
        prize: prize.map(Prize::name),
        serial: &claim.name,
        seed: entrant.map(|entrant| entrant.seed),
        book: entrant.and_then(|entrant| entrant.placing.book),
        game: entrant.map(|entrant| entrant.placing.game),
        name: best.holder.as_deref(),
        seller: best.seller.as_deref(),
        scheduled: round.stakes.scheduled(),
        prize_set: round.stakes.set.label(Language::english()),
        calls: calls.count(),
        last_number: calls.number_on(calls.count()),
        calls_read: calls.reading().to_string(),
        sales: round.holders.describe_sales(Language::english()),
        proved: round.is_proved(),
        proof: describe_proofs(&round.proofs, Language::english()),
        warnings: round.doubts.iter().map(|doubt| doubt.worded(Front::Command)).collect(),
        on_the_night: &round.on_the_night,
        results,
    }
}
