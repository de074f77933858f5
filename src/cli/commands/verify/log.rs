//! What `verify` says of a night's log.

use anstyle::Style;

use crate::cli::console::{DOUBTFUL, GOOD, fact};
use crate::cli::warnings;
use crate::english::{counted, harmless};
use crate::language::Language;
use crate::ops::{VerifiedLog, VerifiedRound, describe_proofs};

/// For `logs` that have no problem.
pub fn headline(logs: &[VerifiedLog]) -> (Style, String) {
    let count = |is_flagged: fn(&VerifiedRound) -> bool| {
        logs.iter().flat_map(|log| &log.rounds).filter(|round| is_flagged(round)).count()
    };
    let flags = [
        (count(|round| round.abandoned.is_some()), "ABANDONED"),
        (count(|round| round.is_unproved), "UNPROVED"),
        (count(|round| round.secret.is_none()), "NOT FINISHED"),
    ];
    let flags = String::from_iter(
        flags
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, flag)| format!("; {} {flag}", counted(count, "round"))),
    );
    if logs.iter().any(|log| log.unchecked.is_some()) {
        (DOUBTFUL, format!("NOT CHECKED against the lists, though the chain and the draws hold{flags}"))
    } else if logs.iter().all(VerifiedLog::is_proved) {
        (
            if flags.is_empty() { GOOD } else { DOUBTFUL },
            format!("VERIFIED: the log is the one that was signed, and keeps the rules{flags}"),
        )
    } else {
        (DOUBTFUL, format!("CONSISTENT: the log keeps the rules, but not all of it could be proved{flags}"))
    }
}

pub fn describe(log: &VerifiedLog) -> Vec<String> {
    let mut lines = vec![format!("\n{}", harmless(&log.name))];
    lines.extend(log.problems.iter().map(|problem| fact("Problem", problem)));
    lines.extend(log.doubts.iter().map(|doubt| fact("Warning", warnings::worded(doubt))));
    lines.extend(describe_proofs(&log.runs, Language::english()).iter().map(|proof| fact("Tickets", proof)));
    if let Some(head) = log.head {
        lines.push(fact("Head", head.grouped()));
        lines.push(match log.lines_unwitnessed {
            Some(0) => fact("Agrees with", "the head given"),
            Some(count) => fact(
                "Not proved",
                format!(
                    "the last {}, after the head given; all before that agrees with it",
                    counted(count, "line")
                ),
            ),
            None => fact(
                "Not proved",
                "that it was not rewritten or cut short: compare the signed record with --head",
            ),
        });
    }
    lines.extend(log.rounds.iter().flat_map(describe_round));
    lines
}

fn describe_round(round: &VerifiedRound) -> Vec<String> {
    let again = if round.attempt > 1 { format!(", start {}", round.attempt) } else { String::new() };
    let taken_back =
        if round.taken_back > 0 { format!(" ({} taken back)", round.taken_back) } else { String::new() };
    let [calls, claims, awards] =
        [counted(round.calls, "call"), counted(round.claims, "claim"), counted(round.awards, "award")];
    let mut lines = vec![format!(
        "\nRound {}{again}, game {}: {calls}{taken_back}, {claims}, {awards}",
        round.round, round.game
    )];
    lines.extend(round.abandoned.as_ref().map(|reason| fact("ABANDONED", reason)));
    lines.push(fact("Seal", round.seal.grouped()));
    lines.extend(round.is_seal_witnessed.then(|| fact("Agrees with", "the seal given")));
    lines.extend(round.words.as_ref().map(|words| fact("Words", words)));
    lines.push(fact(
        "Secret",
        round.secret.map_or("not shown, as the round is open".into(), |secret| secret.grouped()),
    ));
    lines.push(match (round.is_manual, round.is_unproved) {
        (true, _) => fact("Draw", "by hand, so the log cannot prove its order"),
        (false, true) => {
            fact("Draw", "UNPROVED: the room gave no words, so the host could have known the order")
        }
        (false, false) => fact("Draw", "in the order that the seal and the words fixed"),
    });
    lines
}
