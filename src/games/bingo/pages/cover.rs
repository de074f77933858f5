//! What a bingo cover says, and its table of games, which the pack has too.

use super::legend::legend;
use super::{deal_of, turns};
use crate::english::joined;
use crate::games::Outline;
use crate::games::bingo::{Billing, DOT, Deal, Prize};
use crate::language::Language;
use crate::layout::{CoverText, Look, Numbering, Schedule, ScheduleColumn, ScheduleRow};
use crate::page::Colour;

/// For a book of coloured pages whose accent is black. It is none of the games' colours.
const NAVY: Colour = Colour([0x1e, 0x3a, 0x8a]);
/// With more kinds of prize than this, one column has them all.
const PRIZE_COLUMNS: usize = 3;

pub fn text(outline: &Outline, look: &Look) -> CoverText {
    let (words, event, accent) = (&*look.language, &outline.event, look.colour(None).colour);
    let has_colour = outline.books.games() > 1 && !look.template.mono;
    let (games, deal) = (1..=outline.books.games(), deal_of(outline));
    let usual_prizes =
        event.prizes.as_ref().filter(|_| !games.clone().all(|game| event.awards_every_round(game)));
    let rules = match (deal, deal.balls()) {
        (Deal::Ninety(_), _) => &words.bingo_rules,
        (Deal::Square(_), Some(_)) => &words.card_rules,
        (Deal::Square(_), None) => &words.word_rules,
    };
    let prizes = usual_prizes.map(|set| joined(set.prizes.iter().map(|prize| prize.title_in(words)), ", "));
    CoverText {
        title: outline.title(look),
        colour: if accent == Colour::BLACK && has_colour { NAVY } else { accent },
        price: look.template.price.clone(),
        numbering: outline.groups[0].span.map(|span| Numbering { span, books: outline.books }),
        schedule: schedule(outline, look),
        contents: Vec::from_iter(prizes.map(|prizes| words.pair(&words.prizes, prizes))),
        rules: Look::rules(&look.template.bingo_rules, &Language::english().bingo_rules, rules),
        legend: legend(event.prizes_in(games), words),
        has_fingerprint: outline.has_serials(),
    }
}

/// A row for each round, and then for each printed game that has none.
pub fn schedule(outline: &Outline, look: &Look) -> Schedule {
    let (words, event) = (&*look.language, &outline.event);
    let bill: Vec<&Billing> = event.bill.iter().map(|(billing, _)| billing).collect();
    let mut kinds: Vec<&Prize> = Vec::new();
    for (prize, _) in bill.iter().flat_map(|billing| &billing.prizes) {
        if !kinds.contains(&prize) {
            kinds.push(prize);
        }
    }
    // Columns could not show that a round plays its prizes in another order.
    let column_of = |prize: &Prize| kinds.iter().position(|&kind| kind == prize);
    let is_in_order =
        |billing: &&Billing| billing.prizes.iter().map(|(prize, _)| column_of(prize)).is_sorted();
    let has_columns = kinds.len() <= PRIZE_COLUMNS && bill.iter().all(is_in_order);
    let has_sponsors = bill.iter().any(|billing| billing.sponsor.is_some());

    let column = |heading: String, is_bold| ScheduleColumn { heading, is_bold, is_figure: false };
    let mut columns = vec![column(String::new(), false)];
    match has_columns {
        true => columns.extend(kinds.iter().map(|prize| column(prize.title_in(words), true))),
        false => columns.push(column(words.prizes.clone(), true)),
    }
    columns.extend(has_sponsors.then(|| column(words.sponsor.clone(), false)));

    let row = |game: u32, billing: Option<&Billing>, picture| {
        let turn = outline.books.turn(game);
        let heading = billing.map(|billing| billing.heading(words)).unwrap_or_default();
        let mut cells =
            vec![[Vec::from_iter(turn.map(|_| look.colour(turn).name)), heading].concat().join(DOT)];
        if let Some(billing) = billing {
            match has_columns {
                true => cells.extend(kinds.iter().map(|prize| cell(billing, prize, words))),
                false => cells.push(billing.awards(words).join(DOT)),
            }
            cells.extend(billing.sponsor.clone());
        }
        cells.resize(columns.len(), String::new());
        // Where every round is on the one printed game, its number would tell nothing.
        let number = turn.or(billing.map(|billing| billing.round)).unwrap_or(game);
        ScheduleRow {
            number: Some(number),
            colour: look.colour(turn).colour,
            cells,
            picture,
            is_total: false,
        }
    };
    let mut rows = Vec::from_iter(
        event.bill.iter().map(|(billing, advert)| row(billing.game, Some(billing), advert.clone())),
    );
    let unbilled = turns(outline).flatten().filter(|&game| event.played_on(game).next().is_none());
    rows.extend(unbilled.map(|game| row(game, None, None)));
    let heading = match (bill.is_empty(), rows.is_empty()) {
        (false, _) => words.programme.clone(),
        (true, false) => words.games.clone(),
        (true, true) => String::new(),
    };
    Schedule { heading, columns, rows, is_packed: false }
}

/// A prize that is played for nothing stated is named, to tell it from one that is not played.
fn cell(billing: &Billing, prize: &Prize, words: &Language) -> String {
    match billing.reward(prize).map(|reward| reward.describe()) {
        Some(award) if award.is_empty() => prize.title_in(words),
        Some(award) => award,
        None if billing.prizes.is_empty() => String::new(),
        None => "–".into(),
    }
}
