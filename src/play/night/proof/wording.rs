//! What came of verifying a log, in words.

use crate::diagnostic::{Advice, Front};
use crate::english::{counted, grouped};
use crate::language::Language;
use crate::play::{VerifiedLog, VerifiedRaffle, VerifiedRound};
use crate::run::describe_proofs;
use crate::run::facts::{Fact, fact_of};

const PROVED: &str = "in the order that the seal and the words fixed";
const UNPROVED: &str = "UNPROVED: the room gave no words, so the host could have known the order";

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
