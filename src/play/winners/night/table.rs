//! Those who were paid, a row each, for a script or a spreadsheet.

use std::io::Write;

use serde::Serialize;

use super::NightWinners;
use super::round::RoundResult;
use crate::Result;
use crate::bingo::Sha;
use crate::english::{harmless, joined};
use crate::input::table::guarded;
use crate::language::Language;
use crate::paper::export::text::JsonArray;
use crate::play::night::Raffle;
use crate::run::evidence::{Proof, describe_proofs};

/// A raffle's has no call, number, round or game.
#[derive(Default, Serialize)]
struct PaidRow<'a> {
    prize: &'a str,
    serial: String,
    /// The one that completed the pattern.
    call: Option<u8>,
    number: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    round: Option<u32>,
    game: Option<u32>,
    name: Option<&'a str>,
    seller: Option<&'a str>,
    money: Option<String>,
    award: Option<&'a str>,
    abandoned: bool,
    remainder: Option<&'a str>,
    rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    paid_before: Option<String>,
}

#[derive(Serialize)]
struct JsonPaidRow<'a> {
    #[serde(flatten)]
    row: PaidRow<'a>,
    prize_set: &'a str,
    proved: bool,
    proof: &'a [String],
    warnings: &'a [String],
    head: Sha,
}

/// For `only` the prize of that name, if one is given.
fn rows<'a>(results: &'a [RoundResult], raffles: &'a [Raffle], only: Option<&str>) -> Vec<PaidRow<'a>> {
    let mut rows = Vec::new();
    for RoundResult { played, calls, prizes, .. } in results {
        let wanted = prizes
            .iter()
            .enumerate()
            .filter(|&(place, _)| only.is_none_or(|name| played.find(name).ok() == Some(place)));
        for (prize, awarded) in
            wanted.filter_map(|(_, prize)| Some((&prize.own.prize, prize.awarded.as_ref()?)))
        {
            let overtaken = awarded.overtaken(Language::english());
            rows.extend(awarded.winners.iter().map(|winner| PaidRow {
                prize: prize.name(),
                serial: winner.serial.to_string(),
                call: Some(winner.call),
                number: Some(calls.number_on(winner.call)),
                item: calls.item(calls.number_on(winner.call)),
                round: Some(played.number()),
                game: Some(played.terms.plan.game),
                name: winner.name.as_deref(),
                seller: winner.seller.as_deref(),
                money: awarded.money_for_one(Language::english()),
                award: awarded.award.as_deref(),
                abandoned: played.abandoned().is_some(),
                remainder: awarded.remainder.as_deref(),
                rule: prize.rule(),
                paid_before:
                    overtaken.iter().find(|(old, _)| old.serial == winner.serial).map(|(_, had)| had.clone()),
            }));
        }
    }
    for raffle in raffles.iter().filter(|_| only.is_none()) {
        let paid = raffle.winners.iter().filter(|winner| winner.unclaimed.is_none());
        rows.extend(paid.map(|winner| PaidRow {
            prize: "raffle",
            serial: raffle.label(&winner.drawn, Language::english()),
            name: winner.drawn.name.as_deref(),
            seller: winner.drawn.seller.as_deref(),
            money: winner.money().map(String::from),
            award: winner.drawn.prize.as_deref().filter(|_| winner.money().is_none()),
            ..PaidRow::default()
        }));
    }
    rows
}

impl NightWinners {
    pub(super) fn write_json(&self, warnings: &[String], mut out: &mut dyn Write) -> Result<()> {
        let (results, mut array, head) = (self.results()?, JsonArray::default(), self.head()?);
        let (english, set) = (Language::english(), self.evening.history.prize_set.as_ref());
        let proved = !self.evening.lacks_its_lists() && self.proofs().iter().all(Proof::is_proved);
        let proof = &describe_proofs(self.proofs(), english);
        let prize_set = &set.map(|set| set.label(english)).unwrap_or_default();
        for row in rows(&results, self.raffles(), self.request.prize.as_deref()) {
            array.push_with_users_text(
                &mut out,
                &JsonPaidRow { row, prize_set, proved, proof, warnings, head },
            )?;
        }
        array.finish(out)
    }

    pub(super) fn write_csv(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "prize,serial,call,number,round,game,name,seller,money,award,abandoned")?;
        for PaidRow {
            prize, serial, call, number, round, game, name, seller, money, award, abandoned, ..
        } in rows(&self.results()?, self.raffles(), self.request.prize.as_deref())
        {
            let texts = [name, seller, money.as_deref(), award]
                .map(|text| guarded(&harmless(text.unwrap_or_default())));
            let figures =
                [call.map(u32::from), number.map(u32::from), round, game].map(|figure| joined(figure, ""));
            // A prize's name has been checked, and needs no quoting.
            writeln!(
                out,
                "{},{serial},{},{},{abandoned}",
                harmless(prize),
                figures.join(","),
                texts.join(",")
            )?;
        }
        Ok(())
    }
}
