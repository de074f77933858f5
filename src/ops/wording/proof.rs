//! What came of verifying lists and logs.

use super::{Fact, Headline, Tone, fact_of};
use crate::english::{counted, grouped};
use crate::error::{Advice, Front};
use crate::language::Language;
use crate::ops::{Verified, VerifiedList, VerifiedLog, VerifiedRaffle, VerifiedRound, describe_proofs};

/// Runs or problems past this many in a file are only counted.
const SHOWN: usize = 50;
const PROVED: &str = "in the order that the seal and the words fixed";
const UNPROVED: &str = "UNPROVED: the room gave no words, so the host could have known the order";

impl Verified {
    pub fn headline(&self) -> Headline {
        match self.problems() {
            0 if self.has_unproved_runs() => Headline::new(
                Tone::Doubtful,
                "CONSISTENT",
                "every row agrees with its seed, but not all could be proved",
            ),
            0 if !self.logs.is_empty() => self.headline_of_logs(),
            0 if self.has_uncovered_terms() => Headline::new(
                Tone::Doubtful,
                "VERIFIED",
                "the tickets are as printed, but their prizes and guests are NOT COVERED",
            ),
            0 => Headline::new(Tone::Good, "VERIFIED", "whole and unaltered"),
            problems => Headline::new(Tone::Bad, "FAILED", counted(problems, "problem")),
        }
    }

    fn headline_of_logs(&self) -> Headline {
        let count = |is_flagged: fn(&VerifiedRound) -> bool| {
            self.logs.iter().flat_map(|log| &log.rounds).filter(|round| is_flagged(round)).count()
        };
        let raffles = self.logs.iter().flat_map(|log| &log.raffles);
        let flags = [
            (count(|round| round.abandoned.is_some()), "round", "ABANDONED"),
            (count(|round| round.is_unproved), "round", "UNPROVED"),
            (count(|round| round.secret.is_none()), "round", "NOT FINISHED"),
            (count(|round| round.gave_nothing), "round", "with NO PRIZE GIVEN"),
            (raffles.filter(|raffle| raffle.words.is_none()).count(), "raffle", "UNPROVED"),
        ];
        let flags = flags.iter().filter(|(count, ..)| *count > 0);
        let flags =
            String::from_iter(flags.map(|(count, noun, flag)| format!("; {} {flag}", counted(count, noun))));
        if self.logs.iter().any(|log| log.unchecked.is_some()) {
            let detail = format!("NOT CHECKED against the lists, though the chain and the draws hold{flags}");
            Headline { tone: Tone::Doubtful, answer: None, detail }
        } else if self.logs.iter().all(VerifiedLog::is_proved) {
            let tone = if flags.is_empty() { Tone::Good } else { Tone::Doubtful };
            Headline::new(
                tone,
                "VERIFIED",
                format!("the log is the one that was signed, and keeps the rules{flags}"),
            )
        } else {
            Headline::new(
                Tone::Doubtful,
                "CONSISTENT",
                format!("the log keeps the rules, but not all of it could be proved{flags}"),
            )
        }
    }

    pub fn describe_strange_fingerprints(&self) -> impl Iterator<Item = String> {
        self.strange_fingerprints.iter().map(|given| {
            format!("No run here has the fingerprint {given}: that page was not printed from this list as it stands.")
        })
    }
}

impl VerifiedList {
    pub fn facts(&self, front: Front) -> Vec<Fact> {
        let (Self { runs, problems, doubts, .. }, mut facts) = (self, Vec::new());
        for run in runs.iter().take(SHOWN) {
            facts.push(fact_of("Serials", format!("{} ({})", run.run.describe(), counted(run.rows, "row"))));
            facts.push(fact_of("Fingerprint", run.fingerprint));
            facts.extend(run.has_uncovered_terms.then(|| {
                fact_of("Not covered", "the prizes and guests, as 1.0.0 left those out of a fingerprint")
            }));
            match run.witnesses() {
                Some(witnesses) => facts.push(fact_of("Agrees with", witnesses)),
                None if !problems.is_empty() || run.contradiction.is_some() => {
                    facts.push(fact_of("Not proved", "by a run record or a fingerprint"))
                }
                None => facts.extend([
                    fact_of(
                        "Not proved",
                        "that this is the list that was printed: whole rows could have been replaced,",
                    ),
                    fact_of("", Advice::new("seeds and all. <Compare a printed page with --fingerprint, or put the run record here|Give the fingerprint from a printed page, or add the run record>.").shown(front)),
                ]),
            }
        }
        if runs.len() > SHOWN {
            facts.push(fact_of("", format!("and {}", counted(runs.len() - SHOWN, "more run"))));
        }
        facts.extend(doubts.iter().map(|doubt| fact_of("Warning", doubt.worded(front))));
        facts.extend(problems.iter().take(SHOWN).map(|problem| fact_of("Problem", problem)));
        if problems.len() > SHOWN {
            facts.push(fact_of("", format!("and {} more", problems.len() - SHOWN)));
        }
        facts
    }
}

impl VerifiedLog {
    /// Each round and raffle, with its heading.
    pub fn draws(&self) -> impl Iterator<Item = (String, Vec<Fact>)> {
        let rounds = self.rounds.iter().map(|round| (round.heading(), round.facts()));
        rounds.chain(self.raffles.iter().map(|raffle| (raffle.heading(), raffle.facts())))
    }
    pub fn facts(&self, front: Front) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.problems.iter().map(|problem| fact_of("Problem", problem)));
        facts.extend(self.doubts.iter().map(|doubt| fact_of("Warning", doubt.worded(front))));
        facts.extend(
            describe_proofs(&self.runs, Language::english()).iter().map(|proof| fact_of("Tickets", proof)),
        );
        if let Some(head) = self.head {
            facts.push(fact_of("Head", head.grouped()));
            facts.push(match self.lines_unwitnessed {
                Some(0) => fact_of("Agrees with", "the head given"),
                Some(count) => {
                    let lines = counted(count, "line");
                    fact_of(
                        "Not proved",
                        format!("the last {lines}, after the head given; all before that agrees with it"),
                    )
                }
                None => {
                    fact_of("Not proved", Advice::new("that it was not rewritten or cut short: <compare the signed record with --head|give the head from the signed record>").shown(front))
                }
            });
        }
        facts
    }
}

impl VerifiedRound {
    fn heading(&self) -> String {
        let again = if self.attempt > 1 { format!(", start {}", self.attempt) } else { String::new() };
        let taken_back =
            if self.taken_back > 0 { format!(" ({} taken back)", self.taken_back) } else { String::new() };
        let [calls, claims, awards] =
            [counted(self.calls, "call"), counted(self.claims, "claim"), counted(self.awards, "award")];
        format!("Round {}{again}, game {}: {calls}{taken_back}, {claims}, {awards}", self.round, self.game)
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.abandoned.as_ref().map(|reason| fact_of("ABANDONED", reason)));
        facts.push(fact_of("Seal", self.seal.grouped()));
        facts.extend(self.is_seal_witnessed.then(|| fact_of("Agrees with", "the seal given")));
        facts.extend(self.words.as_ref().map(|words| fact_of("Words", words)));
        facts.push(fact_of(
            "Secret",
            self.secret.map_or("not shown, as the round is open".into(), |secret| secret.grouped()),
        ));
        let draw = match (self.is_manual, self.is_unproved) {
            (true, _) => "by hand, so the log cannot prove its order",
            (false, true) => UNPROVED,
            (false, false) => PROVED,
        };
        facts.push(fact_of("Draw", draw));
        facts
    }
}

impl VerifiedRaffle {
    fn heading(&self) -> String {
        format!("Raffle among {}: {}", grouped(self.entries), self.winners.join(", "))
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = vec![fact_of("Seal", self.seal.grouped())];
        facts.extend(self.is_seal_witnessed.then(|| fact_of("Agrees with", "the seal given")));
        facts.extend(self.words.as_ref().map(|words| fact_of("Words", words)));
        facts.push(fact_of("Secret", self.secret.grouped()));
        facts.push(fact_of("Draw", if self.words.is_some() { PROVED } else { UNPROVED }));
        facts
    }
}
