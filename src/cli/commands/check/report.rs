//! A judged claim, for a person or for a script.

use anstyle::Style;
use anyhow::Result;
use serde::Serialize;

use super::claim::{Claim, Judged, Standing, Verdict};
use crate::cli::console::{BAD, DOUBTFUL, GOOD, fact, harmless};
use crate::cli::game::Round;
use crate::export::text::{Drawing, Marking};
use crate::language::{counted, joined, listed};

/// A person is told of this many rivals by name. JSON has them all.
const NAMED_RIVALS: usize = 8;

/// `verdict` is `None` for a report on every prize.
pub fn text(claim: &Claim, game: &Round, verdict: Option<Verdict>, strict: bool, drawing: Drawing) -> String {
    let (style, headline) = headline(claim, game, verdict, strict);
    let mut lines = vec![format!("{style}{}{style:#}", harmless(&headline))];
    let best = claim.best();
    if let Some(standing) =
        best.standings.first().filter(|standing| verdict.is_some() && standing.is_complete())
    {
        lines.extend(rivals(standing).map(|rivals| format!("{DOUBTFUL}But {rivals}{DOUBTFUL:#}")));
    }
    lines.extend(
        game.warnings().iter().map(|warning| format!("{DOUBTFUL}Warning:{DOUBTFUL:#} {}", harmless(warning))),
    );
    lines.extend([String::new(), fact("Serial", &claim.name)]);
    if let Some(entrant) = best.entrant {
        lines.push(fact("Book", entrant.placing.book.map_or_else(|| "none".into(), |book| book.to_string())));
        lines.extend([fact("Game", entrant.placing.game), fact("Seed", entrant.seed)]);
    }
    lines.extend([
        fact("Prize set", &game.prizes.name),
        fact("Calls", game.describe_calls()),
        fact("Sales", game.sales.describe()),
    ]);
    for ticket in &claim.tickets {
        lines.extend(details(ticket, game, drawing));
    }
    lines.join("\n") + "\n"
}

fn headline(claim: &Claim, game: &Round, verdict: Option<Verdict>, strict: bool) -> (Style, String) {
    let Judged { name, bar, standings, .. } = claim.best();
    if let Some((_, why)) = bar {
        let is_whole_sheet = claim.tickets.iter().all(|ticket| ticket.bar == *bar);
        return (BAD, format!("NO: {} {why}", if is_whole_sheet { &claim.name } else { name }));
    }
    let Some(standing) = standings.first().filter(|_| verdict.is_some()) else {
        return overview(claim, game);
    };
    let prize = standing.prize.title().to_uppercase();
    let Some(call) = standing.call.filter(|_| standing.is_complete()) else {
        return match claim.tickets.len() {
            1 => (BAD, format!("NO: {name} has NOT won {prize}; it {}", shortfall(standing))),
            _ => (BAD, format!("NO: no ticket of {} has completed {prize}", claim.name)),
        };
    };
    let when = format!("call {call} (number {})", game.calls.number_on(call));
    let late = format!(
        "{name} completed {prize} on {when}, {} before the last",
        counted(game.calls.count() - call, "call")
    );
    match standing.verdict {
        Verdict::Wins => (GOOD, format!("YES: {name} completes {prize} on the last call, {when}")),
        _ if strict => (BAD, format!("NO, TOO LATE: {late}")),
        _ => (DOUBTFUL, format!("YES, BUT LATE: {late}")),
    }
}

/// Names both what is complete and what is not, so that a line cannot be taken for a full house.
fn overview(claim: &Claim, game: &Round) -> (Style, String) {
    let (mut won, mut open) = (Vec::new(), Vec::new());
    for (index, prize) in game.prizes.prizes.iter().enumerate() {
        let has_it = |ticket: &Judged| ticket.standings.get(index).is_some_and(Standing::is_complete);
        let holders: Vec<usize> =
            (1..).zip(&claim.tickets).filter(|(_, ticket)| has_it(ticket)).map(|(at, _)| at).collect();
        match (holders.len(), claim.tickets.len()) {
            (0, _) => open.push(prize.title().to_lowercase()),
            (_, 1) => won.push(prize.title().to_uppercase()),
            _ => won.push(format!("{} (ticket {})", prize.title().to_uppercase(), joined(holders, ", "))),
        }
    }
    match (won.is_empty(), open.is_empty()) {
        (true, _) => (BAD, format!("NO PRIZE: {} has completed nothing", claim.name)),
        (_, true) => (GOOD, format!("{} has {}", claim.name, listed(won, "and"))),
        _ => {
            (DOUBTFUL, format!("{} has {} ONLY; not {}", claim.name, listed(won, "and"), listed(open, "or")))
        }
    }
}

fn details(ticket: &Judged, game: &Round, drawing: Drawing) -> Vec<String> {
    let Some(entrant) = ticket.entrant else { return Vec::new() };
    let called = Style::new().invert();
    let mark = |number: u8| {
        if game.calls.has(number) {
            format!("{called}[{number:2}]{called:#}")
        } else {
            format!(" {number:2} ")
        }
    };
    let grid = drawing.draw_marked(&entrant.card.grid(), Marking { show: &mark, width: 4 });
    let mut lines = vec![
        String::new(),
        format!("{}, from its seed; called numbers are in [brackets]", ticket.name),
        grid.trim_end().into(),
    ];
    lines.extend(ticket.bar.as_ref().map(|(_, why)| format!("  It {}.", harmless(why))));
    for standing in &ticket.standings {
        let state = match standing.call.filter(|_| standing.is_complete()) {
            Some(call) => format!("COMPLETE on call {call}, number {}", game.calls.number_on(call)),
            None => format!("no; it {}", shortfall(standing)),
        };
        lines.push(fact(&harmless(&standing.prize.title()), state));
        lines.extend(rivals(standing).map(|rivals| fact("", rivals)));
    }
    lines
}

fn shortfall(standing: &Standing) -> String {
    let (count, numbers) = (standing.missing.count, &standing.missing.numbers);
    match standing.place {
        Some(place) => {
            format!("finished in place {place}, and this prize is for place {}", standing.prize.place())
        }
        None if count < numbers.len() => format!("needs any {count} of {}", joined(numbers, ", ")),
        None => format!("needs {}", joined(numbers, ", ")),
    }
}

fn rivals(standing: &Standing) -> impl Iterator<Item = String> {
    let earlier = standing.earlier.iter().map(|(serial, call)| format!("{serial} (call {call})"));
    let groups = [
        ("finished earlier", standing.earlier.len(), joined(earlier.take(NAMED_RIVALS), ", ")),
        ("tied on the same call", standing.ties.len(), joined(standing.ties.iter().take(NAMED_RIVALS), ", ")),
    ];
    groups.into_iter().filter(|&(_, count, _)| count > 0).map(|(what, count, names)| {
        format!(
            "{} {what}: {names}{}",
            counted(count, "other ticket"),
            if count > NAMED_RIVALS { ", ..." } else { "" }
        )
    })
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Option<Verdict>,
    prize: Option<&'a str>,
    serial: &'a str,
    seed: Option<String>,
    book: Option<u32>,
    game: Option<u32>,
    prize_set: &'a str,
    calls: u8,
    last_number: u8,
    sales: String,
    warnings: Vec<String>,
    results: Vec<JsonResult<'a>>,
}

#[derive(Serialize)]
struct JsonResult<'a> {
    serial: &'a str,
    prize: &'a str,
    verdict: Option<Verdict>,
    reason: Option<&'a str>,
    call: Option<u8>,
    number: Option<u8>,
    place: Option<usize>,
    needs: Option<usize>,
    missing: &'a [u8],
    ties: Vec<String>,
    earlier: Vec<String>,
}

pub fn json(claim: &Claim, game: &Round, verdict: Option<Verdict>) -> Result<String> {
    let mut results = Vec::new();
    for ticket in &claim.tickets {
        for (index, prize) in game.prizes.prizes.iter().enumerate() {
            let (standing, bar) = (ticket.standings.get(index), ticket.bar.as_ref());
            let call = standing.and_then(|standing| standing.call);
            results.push(JsonResult {
                serial: &ticket.name,
                prize: prize.name(),
                verdict: bar.map(|(verdict, _)| *verdict).or(standing.map(|standing| standing.verdict)),
                reason: bar.map(|(_, why)| why.as_str()),
                call,
                number: call.map(|call| game.calls.number_on(call)),
                place: standing.and_then(|standing| standing.place),
                needs: standing.map(|standing| standing.missing.count),
                missing: standing
                    .filter(|_| call.is_none())
                    .map_or(&[], |standing| &standing.missing.numbers),
                ties: standing.iter().flat_map(|standing| &standing.ties).map(ToString::to_string).collect(),
                earlier: standing
                    .iter()
                    .flat_map(|standing| &standing.earlier)
                    .map(|(serial, _)| serial.to_string())
                    .collect(),
            });
        }
    }
    let entrant = claim.best().entrant;
    let report = Json {
        verdict,
        prize: if let [only] = &game.prizes.prizes[..] { Some(only.name()) } else { None },
        serial: &claim.name,
        seed: entrant.map(|entrant| entrant.seed.to_string()),
        book: entrant.and_then(|entrant| entrant.placing.book),
        game: entrant.map(|entrant| entrant.placing.game),
        prize_set: &game.prizes.name,
        calls: game.calls.count(),
        last_number: game.calls.number_on(game.calls.count()),
        sales: game.sales.describe(),
        warnings: game.warnings(),
        results,
    };
    Ok(serde_json::to_string_pretty(&report)? + "\n")
}
