//! A judged claim, for a person.

use anstyle::Style;

use crate::cli::console::{BAD, DOUBTFUL, GOOD, fact};
use crate::cli::{diagrams, warnings};
use crate::english::{counted, harmless, joined, listed};
use crate::export::text::{Drawing, Marking};
use crate::games::bingo::{Calls, Entrant, Standing, Verdict};
use crate::language::Language;
use crate::ops::{Bar, Checked, Claim, JudgedTicket, RoundFacts, describe_proofs};

/// A person is told of this many rivals by name. JSON has them all.
const NAMED_RIVALS: usize = 8;

/// The verdict comes first, and again last, so that a small window always shows it.
pub fn text(checked: &Checked, drawing: Drawing) -> String {
    let Checked { verdict, claim, round, .. } = checked;
    let headline = headline(checked, claim);
    let (best, mut lines) = (claim.best(), vec![headline.clone()]);
    if let Some(standing) =
        best.standings.first().filter(|standing| verdict.is_some() && standing.winning_call().is_some())
    {
        lines.extend(rivals(standing).iter().map(|rivals| format!("{DOUBTFUL}But {rivals}{DOUBTFUL:#}")));
    }
    if let Some(standing) = best.standings.first().filter(|_| verdict.is_some() && checked.is_upheld) {
        let award = round.stakes.award(&standing.prize, standing.ties.len() + 1);
        lines.extend(award.map(|award| format!("Award: {}", harmless(&award))));
    }
    for doubt in &round.doubts {
        lines.push(format!("{DOUBTFUL}Warning:{DOUBTFUL:#} {}", harmless(&warnings::worded(doubt))));
    }

    lines.extend([String::new(), fact("Serial", &claim.name)]);
    lines.extend(
        best.holder
            .as_ref()
            .map(|name| fact(if round.holders.has_guests() { "Guest" } else { "Sold to" }, name)),
    );
    lines.extend(best.seller.as_ref().map(|seller| fact("Sold by", seller)));
    if let Some(Entrant { placing, seed, .. }) = best.entrant {
        let book = placing.book.map(|book| format!(", in book {book}")).unwrap_or_default();
        lines.extend([fact("Game", format!("{}{book}", placing.game)), fact("Seed", seed)]);
    }
    lines.extend(
        round.stakes.billing.as_ref().map(|billing| fact("Programme", billing.describe(Language::english()))),
    );
    lines
        .extend(describe_proofs(&round.proofs, Language::english()).iter().map(|proof| fact("Proof", proof)));
    lines.extend([
        fact("Prize set", round.stakes.set.label(Language::english())),
        fact("Calls", round.calls.describe(Language::english())),
        fact("Sales", round.holders.describe_sales(Language::english())),
    ]);
    lines.extend(round.settled.iter().map(|fate| fact("On the night", fate)));
    lines.extend(details(best, round, drawing));
    lines.extend(
        claim
            .tickets
            .iter()
            .filter(|ticket| ticket.name != best.name)
            .filter_map(|ticket| in_brief(ticket, best)),
    );

    let warned = match round.doubts.len() {
        0 => String::new(),
        count => format!(" {DOUBTFUL}({} above){DOUBTFUL:#}", counted(count, "warning")),
    };
    lines.push(headline + &warned);
    lines.join("\n") + "\n"
}

/// Another ticket of the sheet, if there is anything to say of it.
fn in_brief(ticket: &JudgedTicket, best: &JudgedTicket) -> Option<String> {
    if let Some(bar) =
        ticket.bar.as_ref().filter(|&bar| Some(bar.verdict()) != best.bar.as_ref().map(Bar::verdict))
    {
        return Some(format!("  {} {}", ticket.name, harmless(&reason(bar))));
    }
    let completed =
        |standing: &Standing| Some(format!("{} (call {})", standing.prize.title(), standing.winning_call()?));
    let prizes: Vec<String> = ticket.standings.iter().filter_map(completed).collect();
    (!prizes.is_empty()).then(|| {
        format!("  {} also has {}", harmless(&with_holder(ticket)), harmless(&listed(prizes, "and")))
    })
}

/// What follows a barred ticket's name.
pub fn reason(bar: &Bar) -> String {
    match bar {
        Bar::Altered { fault } => format!("has been ALTERED in the list ({fault})"),
        Bar::Unsold => "was NOT SOLD, or is void".into(),
        Bar::NeverPrinted => "was NEVER PRINTED, as no guest has it".into(),
        Bar::OtherSeed { seed } => format!("is NOT IN THE LIST with the seed {seed}"),
        Bar::WrongGame { own, played } => format!("is for GAME {own}, not game {played}"),
        Bar::NotListed => "is NOT IN THE LIST".into(),
        Bar::OtherBatch { batch } => format!("is of batch {batch}, which is not in the list"),
    }
}

/// "KTRW-0017-3 (Asha Rao)".
fn with_holder(ticket: &JudgedTicket) -> String {
    ticket.holder.as_ref().map_or(ticket.name.clone(), |holder| format!("{} ({holder})", ticket.name))
}

/// The verdict on `claim`, which is that of `checked` or a part of it.
pub fn headline(checked: &Checked, claim: &Claim) -> String {
    let (style, words) = verdict_in_words(checked, claim);
    format!("{style}{}{style:#}", harmless(&words))
}

fn verdict_in_words(Checked { verdict, is_upheld, round, .. }: &Checked, claim: &Claim) -> (Style, String) {
    let JudgedTicket { bar, standings, .. } = claim.best();
    let name = &with_holder(claim.best());
    if let Some(why) = bar.as_ref().map(reason) {
        let is_whole_sheet = claim.tickets.iter().all(|ticket| ticket.bar == *bar);
        return (
            BAD,
            format!(
                "NO: {} {why}",
                if is_whole_sheet && claim.tickets.len() > 1 { &claim.name } else { name }
            ),
        );
    }
    let Some(standing) = standings.first().filter(|_| verdict.is_some()) else {
        return overview(claim, round);
    };
    let prize = standing.prize.title().to_uppercase();
    let Some(call) = standing.winning_call() else {
        return match claim.tickets.len() {
            1 => (BAD, format!("NO: {name} has NOT won {prize}; it {}", shortfall(standing, &round.calls))),
            _ => (BAD, format!("NO: no ticket of {} has completed {prize}", claim.name)),
        };
    };
    let when = format!("call {call} ({})", round.calls.describe_number(round.calls.number_on(call)));
    let late = format!(
        "{name} completed {prize} on {when}, {} before the last",
        counted(round.calls.count() - call, "call")
    );
    match standing.verdict {
        Verdict::Wins => (GOOD, format!("YES: {name} completes {prize} on the last call, {when}")),
        _ if !is_upheld => (BAD, format!("NO, TOO LATE: {late}")),
        _ => (DOUBTFUL, format!("YES, BUT LATE: {late}")),
    }
}

/// Names both what is complete and what is not, so that a line cannot be taken for a full house.
fn overview(claim: &Claim, round: &RoundFacts) -> (Style, String) {
    let (mut won, mut open) = (Vec::new(), Vec::new());
    for (index, prize) in round.stakes.prizes.iter().enumerate() {
        let has_it =
            |ticket: &JudgedTicket| ticket.standings.get(index).and_then(Standing::winning_call).is_some();
        let holders: Vec<usize> =
            (1..).zip(&claim.tickets).filter(|(_, ticket)| has_it(ticket)).map(|(at, _)| at).collect();
        match (holders.len(), claim.tickets.len()) {
            (0, _) => open.push(prize.title().to_lowercase()),
            (_, 1) => won.push(prize.title().to_uppercase()),
            _ => won.push(format!("{} (ticket {})", prize.title().to_uppercase(), joined(holders, ", "))),
        }
    }
    let name = if let [only] = &claim.tickets[..] { with_holder(only) } else { claim.name.clone() };
    match (won.is_empty(), open.is_empty()) {
        (true, _) => (BAD, format!("NO PRIZE: {name} has completed nothing")),
        (_, true) => (GOOD, format!("{name} has {}", listed(won, "and"))),
        _ => (DOUBTFUL, format!("{name} has {} ONLY; not {}", listed(won, "and"), listed(open, "or"))),
    }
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
    if let Some(bar) = &ticket.bar {
        lines.push(format!("  It {}.", harmless(&reason(bar))));
    }
    for standing in &ticket.standings {
        let state = match standing.winning_call() {
            Some(call) => format!(
                "COMPLETE on call {call}, {}",
                round.calls.describe_number(round.calls.number_on(call))
            ),
            None => format!("no; it {}", shortfall(standing, &round.calls)),
        };
        lines.push(fact(&harmless(&standing.prize.title()), format!("{}: {state}", standing.prize.rule())));
        lines.extend(rivals(standing).iter().map(|rivals| fact("", rivals)));
    }
    lines.extend(diagrams::strip(ticket.standings.iter().map(|standing| &standing.prize)));
    lines
}

fn shortfall(standing: &Standing, calls: &Calls) -> String {
    // A word may itself be a number, so its place in the call list is left out.
    let name = |&number: &u8| calls.item(number).map_or(number.to_string(), |item| format!("'{item}'"));
    let (count, numbers) = (standing.missing.count, standing.missing.numbers.iter().map(name));
    if let Some(why) = &standing.held_back {
        return why.clone();
    }
    match standing.place {
        Some(place) => {
            format!("finished in place {place}, and this prize is for place {}", standing.prize.place())
        }
        None if count < numbers.len() => format!("needs any {count} of {}", joined(numbers, ", ")),
        None => format!("needs {}", joined(numbers, ", ")),
    }
}

pub fn rivals(standing: &Standing) -> Vec<String> {
    let earlier = standing.earlier.iter().map(|rival| format!("{} (call {})", rival.serial, rival.call));
    let current = standing.on_last_call.iter().map(|rival| rival.serial.to_string());
    let ties = standing.ties.iter().map(|rival| rival.serial.to_string());
    [
        rival_line("finished earlier", earlier),
        rival_line("finished on the last call", current),
        rival_line("tied on the same call", ties),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn rival_line(what: &str, names: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let count = names.len();
    let more = if count > NAMED_RIVALS { ", ..." } else { "" };
    (count > 0).then(|| {
        format!("{} {what}: {}{more}", counted(count, "other ticket"), joined(names.take(NAMED_RIVALS), ", "))
    })
}
