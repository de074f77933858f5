//! What a bingo cover says, and its table of games, which the pack has too.

use super::legend::legend;
use super::{deal_of, turns};
use crate::bingo::{DOT, Deal, Prize, ScheduledRound};
use crate::english::joined;
use crate::language::Language;
use crate::paper::layout::{CoverText, Look, Numbering, Schedule, ScheduleColumn, ScheduleRow, Token};
use crate::print::Outline;

/// With more kinds of prize than this, one column has them all.
const PRIZE_COLUMNS: usize = 3;

pub fn text(outline: &Outline, look: &Look) -> CoverText {
    let (words, event, price) = (&*look.language, &outline.event, look.template.price.trim());
    let priced = if outline.books.size().is_some() { &words.price_of_book } else { &words.price_of_sheet };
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
        token: Token::Ball,
        price: if price.is_empty() { String::new() } else { priced.with(&[("price", &price)]) },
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
    let schedule: Vec<&ScheduledRound> = event.schedule.iter().map(|(scheduled, _)| scheduled).collect();
    let mut kinds: Vec<&Prize> = Vec::new();
    for (prize, _) in schedule.iter().flat_map(|scheduled| &scheduled.prizes) {
        if !kinds.contains(&prize) {
            kinds.push(prize);
        }
    }
    // Columns could not show that a round plays its prizes in another order.
    let column_of = |prize: &Prize| kinds.iter().position(|&kind| kind == prize);
    let is_in_order =
        |scheduled: &&ScheduledRound| scheduled.prizes.iter().map(|(prize, _)| column_of(prize)).is_sorted();
    let has_columns = kinds.len() <= PRIZE_COLUMNS && schedule.iter().all(is_in_order);
    let has_sponsors = schedule.iter().any(|scheduled| scheduled.sponsor.is_some());

    let column = |heading: String, is_bold| ScheduleColumn { heading, is_bold, is_figure: false };
    let mut columns = vec![column(String::new(), false)];
    match has_columns {
        true => columns.extend(kinds.iter().map(|prize| column(prize.title_in(words), true))),
        false => columns.push(column(words.prizes.clone(), true)),
    }
    columns.extend(has_sponsors.then(|| column(words.sponsor.clone(), false)));

    let row = |game: u32, scheduled: Option<&ScheduledRound>, picture| {
        let turn = outline.books.turn(game);
        let heading = scheduled.map(|scheduled| scheduled.heading(words)).unwrap_or_default();
        let mut cells =
            vec![[Vec::from_iter(turn.map(|_| look.colour(turn).name)), heading].concat().join(DOT)];
        if let Some(scheduled) = scheduled {
            match has_columns {
                true => cells.extend(kinds.iter().map(|prize| cell(scheduled, prize, words))),
                false => cells.push(scheduled.awards(words).join(DOT)),
            }
            cells.extend(scheduled.sponsor.clone());
        }
        cells.resize(columns.len(), String::new());
        // Where every round is on the one printed game, its number would tell nothing.
        let number = turn.or(scheduled.map(|scheduled| scheduled.round)).unwrap_or(game);
        ScheduleRow {
            number: Some(number),
            colour: look.colour(turn).colour,
            cells,
            picture,
            is_total: false,
        }
    };
    let mut rows = Vec::from_iter(
        event.schedule.iter().map(|(scheduled, advert)| row(scheduled.game, Some(scheduled), advert.clone())),
    );
    let unscheduled = turns(outline).flatten().filter(|&game| event.played_on(game).next().is_none());
    rows.extend(unscheduled.map(|game| row(game, None, None)));
    let heading = match (schedule.is_empty(), rows.is_empty()) {
        (false, _) => words.programme.clone(),
        (true, false) => words.games.clone(),
        (true, true) => String::new(),
    };
    Schedule { heading, columns, rows, is_packed: false }
}

/// A prize that is played for nothing stated is named, to tell it from one that is not played.
fn cell(scheduled: &ScheduledRound, prize: &Prize, words: &Language) -> String {
    match scheduled.reward(prize).map(|reward| reward.describe()) {
        Some(award) if award.is_empty() => prize.title_in(words),
        Some(award) => award,
        None if scheduled.prizes.is_empty() => String::new(),
        None => "–".into(),
    }
}
