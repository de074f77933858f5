//! Tables of what is played for: all of it for a cover or the pack, and one game's for its pages.

use super::{colour_name, turns};
use crate::bingo::{DOT, Prize, ScheduledRound};
use crate::language::Language;
use crate::paper::layout::{Band, Look, Schedule, ScheduleColumn, ScheduleRow, Style};
use crate::paper::page::Colour;
use crate::print::Outline;

/// With more kinds of prize than this, one column has them all.
const PRIZE_COLUMNS: usize = 3;

/// A row for each round, and then for each printed game that has none.
pub fn schedule(outline: &Outline, look: &Look) -> Schedule {
    let (words, event) = (&*look.language, &outline.event);
    let mut table = table(&Vec::from_iter(event.schedule.iter().map(|(scheduled, _)| scheduled)), words);
    for (row, (scheduled, advert)) in table.rows.iter_mut().zip(&event.schedule) {
        let turn = outline.books.turn(scheduled.game);
        let colour = turn.and_then(|game| colour_name(look, game));
        row.cells[0] = [Vec::from_iter(colour), scheduled.heading(words)].concat().join(DOT);
        // Where every round is on the one printed game, its number would tell nothing.
        row.number = Some(turn.unwrap_or(scheduled.round));
        (row.colour, row.picture) = (look.colour(turn).colour, advert.clone());
    }
    for game in turns(outline).flatten().filter(|&game| event.played_on(game).next().is_none()) {
        // With no colour and no programme, a row would have only its number.
        let name = colour_name(look, game).or((!event.schedule.is_empty()).then(String::new));
        let Some(mut cells) = name.map(|name| vec![name]) else { continue };
        cells.resize(table.columns.len(), String::new());
        table.rows.push(ScheduleRow {
            number: Some(game),
            colour: look.colour(Some(game)).colour,
            ..row(cells)
        });
    }
    table.heading = match (event.schedule.is_empty(), table.rows.is_empty()) {
        (false, _) => words.programme.clone(),
        (true, false) => words.games.clone(),
        (true, true) => String::new(),
    };
    table
}

/// The `rounds` of one page, in up to three tables side by side. `None` if they have no room.
pub fn side_by_side(style: &Style, rounds: &[&ScheduledRound]) -> Option<Band> {
    let (words, gap) = (&*style.look.language, style.gap(5.0));
    let Schedule { mut columns, rows, .. } = table(rounds, words);
    columns[0].heading = words.round.of("").trim().into();
    let abreast = |count: usize| {
        let width = (style.area.width - gap.times(count - 1)) / count as f64;
        let part = |(at, rows): (usize, &[ScheduleRow])| {
            let table = Schedule { columns: columns.clone(), rows: rows.into(), ..Schedule::default() };
            let bands = table.bands(&style.narrowed(width).with_ease(0.0), style.text(8.0), false).ok()?;
            Some(Band::stacked(bands).moved((width + gap).times(at)))
        };
        let parts: Vec<Band> =
            rows.chunks(rows.len().div_ceil(count)).enumerate().map(part).collect::<Option<_>>()?;
        let height = Band::tallest(&parts);
        Some(Band { height, marks: parts.into_iter().flat_map(|part| part.marks).collect() })
    };

    // Narrow tables wrap their cells and are harder to read, so they must save much.
    (1..=3)
        .filter_map(abreast)
        .reduce(|best, other| if other.height < best.height * 0.8 { other } else { best })
}

/// Each row starts with the number and name of its round.
fn table(rounds: &[&ScheduledRound], words: &Language) -> Schedule {
    let mut kinds: Vec<&Prize> = Vec::new();
    for (prize, _) in rounds.iter().flat_map(|scheduled| &scheduled.prizes) {
        if !kinds.contains(&prize) {
            kinds.push(prize);
        }
    }
    // Columns could not show that a round plays its prizes in another order.
    let column_of = |prize: &Prize| kinds.iter().position(|&kind| kind == prize);
    let is_in_order =
        |scheduled: &&ScheduledRound| scheduled.prizes.iter().map(|(prize, _)| column_of(prize)).is_sorted();
    let has_columns = kinds.len() <= PRIZE_COLUMNS && rounds.iter().all(is_in_order);
    let has_sponsors = rounds.iter().any(|scheduled| scheduled.sponsor.is_some());

    let column = |heading: String, is_bold| ScheduleColumn { heading, is_bold, is_figure: false };
    let mut columns = vec![column(String::new(), false)];
    match has_columns {
        true => columns.extend(kinds.iter().map(|prize| column(prize.title_in(words), true))),
        false => columns.push(column(words.prizes.clone(), true)),
    }
    columns.extend(has_sponsors.then(|| column(words.sponsor.clone(), false)));

    let of_round = |scheduled: &&ScheduledRound| {
        let mut cells = vec![
            [vec![scheduled.round.to_string()], Vec::from_iter(scheduled.name.clone())].concat().join(DOT),
        ];
        match has_columns {
            true => cells.extend(kinds.iter().map(|prize| cell(scheduled, prize, words))),
            false => cells.push(scheduled.awards(words).join(DOT)),
        }
        cells.extend(has_sponsors.then(|| scheduled.sponsor.clone().unwrap_or_default()));
        row(cells)
    };
    Schedule { rows: rounds.iter().map(of_round).collect(), columns, ..Schedule::default() }
}

fn row(cells: Vec<String>) -> ScheduleRow {
    ScheduleRow { number: None, colour: Colour::BLACK, cells, picture: None, is_total: false }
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
