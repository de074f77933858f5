//! `gridpress winners --log`.

use anyhow::Result;

use super::FORMATS;
use crate::cli::args::allow_only;
use crate::cli::columns::{facts, table, text_of};
use crate::cli::console::{self, Console};
use crate::cli::exit::Exit;
use crate::cli::summary;
use crate::diagnostic::Front;
use crate::english::joined;
use crate::language::Language;
use crate::play::report::NightRecord;
use crate::play::{self, LoggedRounds};
use crate::run::{LookRequest, OutputRequest};

pub fn run(
    rounds: &LoggedRounds,
    output: &OutputRequest,
    look: &LookRequest,
    console: &Console,
) -> Result<Exit> {
    let (world, winners) = (console.world(), console.heed(play::night_winners(console.world(), rounds))?);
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
    lines.extend(table(&record.payouts));
    lines.push(String::new());
    lines
        .extend(facts(&[record.remarks.clone(), vec![(words.head.clone(), record.head.grouped())]].concat()));
    lines.extend(table(&record.sellers));
    for (heading, proof) in &record.proofs {
        lines.extend([String::new(), heading.clone()].into_iter().chain(facts(proof)));
    }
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
    text_of(&lines)
}
