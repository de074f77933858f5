//! The first part of a night's record: who was paid what, and what that rests on.

use std::collections::BTreeMap;

use super::round::RoundResult;
use crate::bingo::total_of;
use crate::language::Language;
use crate::play::Awarded;
use crate::play::night::{History, PaidTicket, Raffle, RaffleWinner};
use crate::play::report::{RecordRow, RecordTable};
use crate::play::sales::{Sale, SoldTickets};
use crate::play::winners::{facts_of_runs, owned};
use crate::run::Fact;
use crate::run::evidence::Proof;

/// That of the tickets, and the rules that were played by.
pub fn proof(history: &History, proofs: &[Proof], words: &Language) -> (String, Vec<Fact>) {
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
    (words.proof.clone(), owned(facts))
}

/// `None` unless it was drawn.
pub fn proof_of_a_raffle(raffle: &Raffle, words: &Language) -> Option<(String, Vec<Fact>)> {
    let among = Sale::from(raffle.among.clone()).describe(words);
    let mut facts = vec![(&words.in_play, among), (&words.seal, raffle.draw.seal().grouped())];
    facts.extend(raffle.words.clone().map(|mix| (&words.rooms_words, mix)));
    facts
        .extend([(&words.secret, raffle.secret()?.grouped()), (&words.stakes, raffle.draw.stakes.grouped())]);
    Some((words.raffle.clone(), owned(facts)))
}

pub fn remarks(
    history: &History,
    results: &[RoundResult],
    raffles: &[Raffle],
    doubts: &[String],
    words: &Language,
) -> Vec<Fact> {
    let mut facts = Vec::new();
    for result in results {
        facts.extend(
            result
                .flags(words)
                .into_iter()
                .map(|flag| (&words.warning, words.pair(result.name(words), flag))),
        );
    }
    let is_unproved = raffles.iter().any(Raffle::is_unproved);
    facts.extend(is_unproved.then(|| (&words.warning, words.pair(&words.raffle, &words.draw_unproved))));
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

pub fn payouts(results: &[RoundResult], raffles: &[Raffle], words: &Language) -> RecordTable {
    let (mut rows, mut remainders) = (Vec::new(), Vec::new());
    for result in results {
        let row = |cells: [String; 5]| RecordRow {
            number: Some(result.played.number()),
            turn: result.turn(),
            ..RecordRow::of(cells)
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
            let taken_back = prize.taken_back.iter().flat_map(|nothing| nothing.overtaken(words));
            rows.extend(taken_back.map(|(old, had)| paid(old, words.taken_back.clone(), Some(&had))));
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
    for raffle in raffles {
        rows.extend(raffle.winners.iter().map(|winner| raffle_row(raffle, winner, words)));
    }
    let from_raffles = raffles.iter().flat_map(|raffle| &raffle.winners).filter_map(RaffleWinner::money);
    let total = total_of(wins(results).filter_map(money_of).chain(from_raffles));
    for (name, sum) in [(&words.total, total), (&words.left_over, total_of(remainders))] {
        let cells = [name.clone(), String::new(), String::new(), String::new(), sum.clone()];
        rows.extend(
            (!sum.is_empty()).then(|| RecordRow { is_total: *name == words.total, ..RecordRow::of(cells) }),
        );
    }
    RecordTable::new(
        &words.payouts,
        &[&words.prize, &words.winning_serials, &words.name, &words.seller, &words.paid],
        &[],
        rows,
    )
}

fn raffle_row(
    raffle: &Raffle,
    RaffleWinner { drawn, unclaimed }: &RaffleWinner,
    words: &Language,
) -> RecordRow {
    let [name, seller, prize] =
        [&drawn.name, &drawn.seller, &drawn.prize].map(|own| own.clone().unwrap_or_default());
    let paid = match unclaimed.as_deref() {
        None => prize,
        Some("") => words.taken_back.clone(),
        Some(note) => words.pair(&words.taken_back, note),
    };
    RecordRow::of([words.raffle.clone(), raffle.label(drawn, words), name, seller, paid])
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
        rows.push(RecordRow::of(cells.concat()));
    }
    let figures = [&words.sheets_heading, &words.tickets_heading, &words.prizes_won, &words.buyers_won];
    RecordTable::new(&words.by_seller, &[&words.seller], &figures.map(String::as_str), rows)
}
