//! What the host is told, in words or as JSON.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::cli::commands::check::json::{JsonClaim, keys};
use crate::cli::commands::check::report::{headline, marked_ticket, rivals};
use crate::cli::console::{DOUBTFUL, GOOD, fact};
use crate::cli::warnings;
use crate::english::{counted, harmless, joined, listed, quoted};
use crate::export::text::Drawing;
use crate::games::bingo::{DOT, Standing};
use crate::language::Language;
use crate::ops::{Answer, Awarded, CalledBall, ClosedRound, HallBoard, Night, Ruling};

#[derive(Serialize)]
struct JsonRuling<'a> {
    event: &'static str,
    upheld: bool,
    /// With a programme, the claim has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    #[serde(flatten)]
    claim: JsonClaim<'a>,
}

pub fn json(answer: &Answer) -> Result<String> {
    let Answer::Check(ruling) = answer else { return Ok(serde_json::to_string(answer)?) };
    let (checked, decisive) = (&ruling.checked, ruling.decisive_claim());
    Ok(serde_json::to_string(&JsonRuling {
        event: "check",
        upheld: checked.is_upheld,
        round: checked.round.stakes.billing.is_none().then_some(ruling.round),
        claim: keys(checked, decisive.best(), Some(&checked.round.stakes.prizes[ruling.decisive])),
    })?)
}

pub fn welcome(night: &Night, log: &Path) -> Vec<String> {
    let drawn = if night.is_manual() { "from a cage" } else { "drawn by gridpress" };
    let mut lines =
        vec![fact("Log", log.display()), fact("Game", format!("{}, {drawn}", night.deal().describe()))];
    if let Some(sales) = night.describe_sales() {
        let late = if night.is_strict() { "refused" } else { "allowed" };
        lines.extend([
            fact("Serials", night.runs().join(", ")),
            fact("Sales", sales),
            fact("Late claims", late),
        ]);
    }
    lines
}

pub fn farewell(night: &Night, log: &Path) -> [String; 3] {
    let name = log.display().to_string();
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
    [
        format!("Head    {}", night.head().grouped()),
        fact("To go on", format!("gridpress call --log {name}")),
        fact("The record", format!("gridpress winners --log {name} -o record.pdf")),
    ]
}

/// What the host most likely does next.
pub fn next_step(night: &Night) -> String {
    let Some(board) = night.board().filter(|board| board.is_open) else {
        let next = if night.is_over() {
            "The programme is over. Type `quit`."
        } else {
            "Type `start` to open a round."
        };
        return format!("{next} `help` lists the commands.");
    };
    let next_ball = if night.is_manual() { "Type the next ball" } else { "Press Enter for the next ball" };
    if let Some(claim) = night.waiting_claim() {
        format!("{}.\nCheck any other claims, then type `award`.", harmless(&claim))
    } else if board.numbers.is_empty() && board.words.is_none() && !night.is_manual() {
        "Show the room the seal. Then ask it for some words, and type `mix WORDS`.".into()
    } else if board.tickets.is_none() {
        format!("{next_ball}, or type `end`.")
    } else if board.prizes.iter().all(|prize| !prize.is_open) {
        "Every prize is settled. Type `end`.".into()
    } else {
        format!(
            "{next_ball}. A claim is like `{}`.",
            if night.deal().shape().is_square() { "check 17" } else { "17-3" }
        )
    }
}

pub fn text(answer: &Answer, night: &Night, drawing: Drawing) -> String {
    let in_play =
        |tickets: &usize| format!("{} in play, in all games", counted(tickets, night.deal().shape().noun()));
    let title_of = |name: &str| {
        night
            .board()
            .and_then(|board| board.prizes.into_iter().find(|own| own.prize == name))
            .map_or(name.into(), |own| own.title)
    };
    let lines = match answer {
        Answer::Check(ruling) => claim(ruling, drawing),
        Answer::Award(awarded) => award(awarded),
        Answer::Start(board) => vec![harmless(&heading(board)), fact("Seal", board.seal.grouped())],
        Answer::End(closed) => close(closed, "is over", &title_of),
        Answer::Abandon(closed) => close(closed, "is ABANDONED, and `start` plays it again", &title_of),
        Answer::Mix { words, .. } => vec![harmless(&format!("Mixed with {}", quoted(words)))],
        Answer::Call(ball) => vec![harmless(&format!("Call {}: {}", ball.call, said(ball)))],
        Answer::Undo(ball) => {
            let again = if night.is_manual() { "" } else { ", and comes out again next" };
            vec![harmless(&format!("Call {}, {}, is taken back{again}", ball.call, said(ball)))]
        }
        Answer::Skip { prize } => vec![harmless(&format!("{} is skipped", title_of(prize)))],
        Answer::Reopen { prize } => vec![harmless(&format!("{} is open again", title_of(prize)))],
        Answer::Sold { sold, name, seller, tickets } => {
            let people = [("by", seller), ("for", name)]
                .into_iter()
                .filter_map(|(word, who)| Some(format!(" {word} {}", who.as_ref()?)));
            vec![harmless(&format!("Sold {sold}{}: {}", String::from_iter(people), in_play(tickets)))]
        }
        Answer::Void { serials, tickets } => {
            vec![format!("Made {} void: {}", listed(serials, "and"), in_play(tickets))]
        }
        Answer::Unvoid { serials, tickets } => {
            vec![format!("Took back the void of {}: {}", listed(serials, "and"), in_play(tickets))]
        }
        Answer::List { runs, tickets } => {
            vec![format!("Added {}: {}", listed(runs, "and"), in_play(tickets))]
        }
        Answer::Note { .. } => vec!["Noted".into()],
        Answer::Board { .. } => Vec::new(),
    };
    lines.into_iter().map(|line| line + "\n").collect()
}

/// "Round 2 · Game 2 · Jackpot · 600 tickets".
pub fn heading(board: &HallBoard) -> String {
    let again = if board.attempt > 1 { format!(", start {}", board.attempt) } else { String::new() };
    let game = board.tickets.map(|_| format!("Game {}", board.game));
    let tickets = board.tickets.map(|tickets| counted(tickets, board.deal.shape().noun()));
    let parts = [Some(format!("Round {}{again}", board.round)), game, board.game_name.clone(), tickets];
    joined(parts.into_iter().flatten(), DOT)
}

/// "47", "N 33" or "Volcano".
pub fn said(ball: &CalledBall) -> String {
    match (&ball.item, ball.column) {
        (Some(item), _) => item.clone(),
        (None, Some(column)) => format!("{column} {}", ball.number),
        (None, None) => ball.number.to_string(),
    }
}

/// The verdict comes first, and the ticket under it.
fn claim(ruling: &Ruling, drawing: Drawing) -> Vec<String> {
    let (checked, decisive) = (&ruling.checked, ruling.decisive_claim());
    let (best, mut lines) = (decisive.best(), vec![headline(checked, &decisive)]);
    lines.extend(marked_ticket(best, &checked.round, drawing));
    lines.extend(best.entrant.map(|entrant| fact("Seed", entrant.seed)));
    lines.extend(best.seller.as_ref().map(|seller| fact("Sold by", seller)));
    for ticket in &checked.claim.tickets {
        let is_news = |&(index, standing): &(usize, &Standing)| {
            standing.winning_call().is_some() && (index != ruling.decisive || ticket.name != best.name)
        };
        let others = ticket.standings.iter().enumerate().filter(is_news);
        let others =
            Vec::from_iter(others.map(|(_, standing)| {
                format!("{} (call {})", standing.prize.title(), joined(standing.call, ""))
            }));
        lines.extend(
            (!others.is_empty())
                .then(|| fact("Complete too", format!("{}: {}", ticket.name, listed(others, "and")))),
        );
    }
    lines.extend(ruling.gone.iter().filter(|_| !checked.is_upheld).map(|fate| fact("Gone", fate)));
    let standing = best.standings.first().filter(|_| checked.is_upheld);
    lines.extend(standing.into_iter().flat_map(rivals).map(|rivals| fact("For the host", rivals)));
    lines.extend(
        checked
            .round
            .doubts
            .iter()
            .map(|doubt| format!("{DOUBTFUL}Warning:{DOUBTFUL:#} {}", harmless(&warnings::worded(doubt)))),
    );
    lines
}

fn award(awarded: &Awarded) -> Vec<String> {
    let winners = awarded.winners.iter().map(|winner| {
        winner.name.as_ref().map_or(winner.serial.to_string(), |name| format!("{} ({name})", winner.serial))
    });
    let given = format!("{} goes to {}", awarded.title.to_uppercase(), listed(winners, "and"));
    let paid = Some(awarded.describe(Language::english())).filter(|paid| !paid.is_empty());
    [format!("{GOOD}{}{GOOD:#}", harmless(&given))]
        .into_iter()
        .chain(paid.map(|paid| format!("Award: {}", harmless(&paid))))
        .collect()
}

fn close(closed: &ClosedRound, how: &str, title_of: &dyn Fn(&str) -> String) -> Vec<String> {
    let mut lines = vec![format!("Round {} {how}", closed.round)];
    lines.extend(
        (!closed.not_given.is_empty())
            .then(|| fact("Not given", joined(closed.not_given.iter().map(|name| title_of(name)), ", "))),
    );
    let hashes =
        [("Seal", closed.seal), ("Secret", closed.secret), ("Stakes", closed.stakes), ("Head", closed.head)];
    lines.extend(hashes.map(|(name, hash)| format!("{name:<7} {}", hash.grouped())));
    lines
}
