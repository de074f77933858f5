//! The page of a night's record that is signed.

use std::collections::BTreeMap;

use super::round::RoundResult;
use crate::games::bingo::{RecordRow, RecordTable, SoldTickets, total_of};
use crate::language::Language;
use crate::ops::Awarded;
use crate::ops::evidence::Proof;
use crate::ops::night::{History, PaidTicket};
use crate::ops::winners::{facts_of_runs, owned};

pub fn facts(
    history: &History,
    proofs: &[Proof],
    results: &[RoundResult],
    doubts: &[String],
    words: &Language,
) -> Vec<(String, String)> {
    let mut facts = facts_of_runs(proofs, words);
    if let Some(set) = &history.prize_set {
        facts.push((&words.prize_set, set.label(words)));
        facts.push((
            &words.late_claims,
            if history.opening.strict { &words.refused } else { &words.allowed }.clone(),
        ));
    }
    facts.push((
        &words.draw,
        if history.opening.manual { &words.draw_by_hand } else { &words.draw_sealed }.clone(),
    ));
    for result in results {
        facts.extend(
            result
                .flags(words)
                .into_iter()
                .map(|flag| (&words.warning, words.pair(result.name(words), flag))),
        );
    }
    facts.extend(doubts.iter().map(|doubt| (&words.warning, doubt.clone())));
    facts.extend(history.notes.iter().map(|note| (&words.note, note.clone())));
    owned(facts)
}

/// Each ticket that was paid, with its award.
fn wins<'a>(results: &'a [RoundResult]) -> impl Iterator<Item = (&'a Awarded, &'a PaidTicket)> {
    let awards = results.iter().flat_map(|result| &result.prizes).filter_map(|prize| prize.awarded.as_ref());
    awards.flat_map(|awarded| awarded.winners.iter().map(move |winner| (awarded, winner)))
}

/// Money that could not be divided counts once, with its first winner.
fn money_of<'a>((awarded, winner): (&'a Awarded, &PaidTicket)) -> Option<&'a str> {
    awarded
        .each
        .as_deref()
        .or(awarded.money.as_deref().filter(|_| awarded.winners[0].serial == winner.serial))
}

pub fn payouts(results: &[RoundResult], words: &Language) -> RecordTable {
    let (mut rows, mut remainders) = (Vec::new(), Vec::new());
    for result in results {
        let row = |cells: [String; 5]| RecordRow {
            number: Some(result.played.number()),
            turn: result.turn(),
            cells: cells.into(),
        };
        for prize in &result.prizes {
            let mut title = prize.own.prize.title_in(words);
            if result.played.abandoned().is_some() {
                title = words.in_abandoned.with(&[("prize", &title)]);
            }
            let paid =
                |PaidTicket { serial, name, seller, .. }: &PaidTicket, now: String, had: Option<&String>| {
                    let [name, seller] = [name, seller].map(|who| who.clone().unwrap_or_default());
                    let had = had.filter(|had| !had.is_empty());
                    let share = had
                        .map_or(now.clone(), |had| words.paid_before.with(&[("now", &now), ("before", had)]));
                    row([title.clone(), serial.to_string(), name, seller, share])
                };
            if let Some(old) = &prize.taken_back {
                rows.extend(
                    old.winners
                        .iter()
                        .map(|winner| paid(winner, words.taken_back.clone(), Some(&old.for_one(words)))),
                );
            }
            let Some(awarded) = &prize.awarded else {
                let is_played = result.played.abandoned().is_none() && prize.own.payees().is_empty();
                rows.extend(is_played.then(|| {
                    row([title.clone(), words.not_given.clone(), String::new(), String::new(), String::new()])
                }));
                continue;
            };
            let overtaken = awarded.overtaken(words);
            for winner in &awarded.winners {
                let had = overtaken.iter().find(|(old, _)| old.serial == winner.serial).map(|(_, had)| had);
                rows.push(paid(winner, awarded.for_one(words), had));
            }
            let dropped = overtaken.iter().filter(|(old, _)| !awarded.has(old.serial));
            rows.extend(dropped.map(|(old, had)| paid(old, words.taken_back.clone(), Some(had))));
            remainders.extend(awarded.remainder.as_deref());
        }
    }
    for (name, sum) in [
        (&words.total, total_of(wins(results).filter_map(money_of))),
        (&words.left_over, total_of(remainders)),
    ] {
        let cells = vec![name.clone(), String::new(), String::new(), String::new(), sum.clone()];
        rows.extend((!sum.is_empty()).then_some(RecordRow { number: None, turn: None, cells }));
    }
    let columns = [&words.prize, &words.winning_serials, &words.name, &words.seller, &words.paid];
    RecordTable { heading: words.payouts.clone(), columns: columns.map(String::clone).into(), rows }
}

/// It has no rows unless a sale names its seller.
pub fn sellers(sold: &SoldTickets, results: &[RoundResult], words: &Language) -> RecordTable {
    let mut counts = if sold.sales.has_sellers() { sold.by_seller() } else { BTreeMap::new() };
    // A ticket may have been sold, or made void, only after it won.
    let seller_of = |winner: &PaidTicket| sold.seller_of(winner.serial);
    for (_, winner) in wins(results).filter(|_| sold.sales.has_sellers()) {
        counts.entry(seller_of(winner)).or_default();
    }
    let mut rows = Vec::new();
    for (seller, count) in counts {
        let won = Vec::from_iter(wins(results).filter(|(_, winner)| seller_of(winner) == seller));
        let figures = [count.sheets, count.tickets, won.len()].map(|figure| figure.to_string());
        let cells = [
            vec![seller.unwrap_or(&words.no_seller).to_owned()],
            figures.into(),
            vec![total_of(won.into_iter().filter_map(money_of))],
        ];
        rows.push(RecordRow { number: None, turn: None, cells: cells.concat() });
    }
    let columns = [&words.seller, &words.sheets_heading, &words.tickets_heading, &words.prizes, &words.paid];
    RecordTable { heading: words.by_seller.clone(), columns: columns.map(String::clone).into(), rows }
}
