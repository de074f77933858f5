//! `gridpress winners --log`.

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::FORMATS;
use crate::cli::args::allow_only;
use crate::cli::console::{self, Console};
use crate::cli::{Exit, summary};
use crate::english::{harmless, joined};
use crate::error::Front;
use crate::games::bingo::{NightRecord, RecordRow, RecordTable};
use crate::language::Language;
use crate::ops::{self, LoggedRounds, LookRequest, OutputRequest};

pub fn run(
    rounds: &LoggedRounds,
    output: &OutputRequest,
    look: &LookRequest,
    console: &Console,
) -> Result<Exit> {
    let (world, winners) = (console.world(), console.heed(ops::night_winners(console.world(), rounds))?);
    let target = winners.target(world, output, look)?;
    allow_only(target.format, "winners", &FORMATS)?;
    let doubts: Vec<String> = winners.doubts.iter().map(|doubt| doubt.worded(Front::Command)).collect();
    doubts.iter().for_each(|doubt| console::warn(doubt));
    if target.has_pages() {
        if let Some(record) = console.heed_output(winners.write_record(world, &target, look, &doubts))? {
            console.fact("Record", summary::names(&record));
        }
        return Ok(Exit::Yes);
    }
    console.heed_output(match target.format {
        Some(format) if format.is_table() => winners.write_table(world, &target, &doubts),
        _ => target.write_report(world, &report(&winners.record(Language::english(), &doubts)?)),
    })?;
    Ok(Exit::Yes)
}

fn report(record: &NightRecord) -> String {
    let words = Language::english();
    let mut lines = vec![record.heading.to_uppercase()];
    lines.extend(facts(&[record.facts.clone(), vec![(words.head.clone(), record.head.grouped())]].concat()));
    lines.extend(record.tables.iter().flat_map(table));
    for round in &record.rounds {
        let calls = joined(round.calls.numbers().iter().map(|&number| round.calls.name_of(number)), " ");
        lines.extend([String::new(), round.heading.to_uppercase()]);
        lines.extend(facts(&[round.facts.clone(), vec![(words.calls.clone(), calls)]].concat()));
        lines.extend(table(&round.diary));
        for prize in &round.prizes {
            lines.extend([String::new(), prize.heading.clone()]);
            lines.extend(prize.paid.iter().chain(&prize.passed_over).map(|line| format!("  {line}")));
        }
    }
    lines.iter().map(|line| harmless(line.trim_end()) + "\n").collect()
}

fn facts(facts: &[(String, String)]) -> Vec<String> {
    aligned(facts.iter().map(|(name, value)| vec![name.clone(), value.clone()]).collect())
}

fn table(RecordTable { heading, columns, rows }: &RecordTable) -> Vec<String> {
    if rows.is_empty() {
        return Vec::new();
    }
    let cells = |row: &RecordRow| [vec![joined(row.number, "")], row.cells.clone()].concat();
    let rows = [[vec![String::new()], columns.clone()].concat()].into_iter().chain(rows.iter().map(cells));
    [vec![String::new(), heading.clone()], aligned(rows.collect())].concat()
}

fn aligned(rows: Vec<Vec<String>>) -> Vec<String> {
    let columns = rows.first().map_or(0, Vec::len);
    let widths = Vec::from_iter(
        (0..columns).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)),
    );
    let padded = |(cell, width): (&String, &usize)| format!("  {cell}{}", " ".repeat(width - cell.width()));
    rows.iter().map(|row| row.iter().zip(&widths).map(padded).collect()).collect()
}
