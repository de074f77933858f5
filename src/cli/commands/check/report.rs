//! A judged claim, for a person.

use anstyle::Style;

use crate::cli::console::{DOUBTFUL, facts, styled};
use crate::cli::diagrams;
use crate::diagnostic::Front;
use crate::english::{counted, harmless};
use crate::paper::export::text::{Drawing, Marking};
use crate::play::{Checked, JudgedTicket, RoundFacts};

/// The verdict comes first, and again last, so that a small window always shows it.
pub fn text(checked: &Checked, drawing: Drawing) -> String {
    let (headline, round) = (styled(&checked.headline(&checked.claim)), &checked.round);
    let mut lines = vec![headline.clone()];
    lines.extend(checked.rivals().iter().map(|rivals| format!("{DOUBTFUL}But {rivals}{DOUBTFUL:#}")));
    lines.extend(checked.award().map(|award| format!("Award: {}", harmless(&award))));
    lines.extend(doubts(round));
    lines.push(String::new());
    lines.extend(facts(checked.facts()));
    lines.extend(details(checked.claim.best(), round, drawing));
    lines.extend(checked.other_tickets().iter().map(|other| format!("  {}", harmless(other))));

    let warned = match round.doubts.len() {
        0 => String::new(),
        count => format!(" {DOUBTFUL}({} above){DOUBTFUL:#}", counted(count, "warning")),
    };
    lines.push(headline + &warned);
    lines.join("\n") + "\n"
}

pub fn doubts(round: &RoundFacts) -> impl Iterator<Item = String> {
    round
        .doubts
        .iter()
        .map(|doubt| format!("{DOUBTFUL}Warning:{DOUBTFUL:#} {}", harmless(&doubt.worded(Front::Command))))
}

/// The ticket under a caption, if its numbers are known.
pub fn marked_ticket(ticket: &JudgedTicket, round: &RoundFacts, drawing: Drawing) -> Vec<String> {
    let Some(entrant) = ticket.entrant else { return Vec::new() };
    let called = Style::new().invert();
    let mark = |number: u8, text: &str| {
        if round.calls.has(number) { format!("{called}[{text}]{called:#}") } else { format!(" {text} ") }
    };
    let grid = entrant.card.grid(round.deal, round.calls.deck());
    let grid = drawing.draw_marked(&grid, Marking { show: &mark, width: 2 });
    vec![format!("{}, from its seed; called numbers are in [brackets]", ticket.name), grid.trim_end().into()]
}

fn details(ticket: &JudgedTicket, round: &RoundFacts, drawing: Drawing) -> Vec<String> {
    let mut lines = marked_ticket(ticket, round, drawing);
    if lines.is_empty() {
        return lines;
    }
    lines.extend(ticket.bar.as_ref().map(|bar| format!("  It {}.", harmless(&bar.describe()))));
    lines.extend(facts(ticket.prize_facts(&round.calls)));
    lines.extend(diagrams::strip(ticket.standings.iter().map(|standing| &standing.prize)));
    lines
}
