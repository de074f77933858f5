//! Who won each prize first, or by a night's log who was paid.

mod night;
mod write;

pub use night::night_winners;

use super::report::Sources;
use super::round::{Need, Round};
use super::{Award, CallsRequest, Race, RoundFacts, RoundRequest};
use crate::bingo::DOT;
use crate::english::joined;
use crate::language::Language;
use crate::run::evidence::{Proof, RUNS_DESCRIBED, describe_proofs};
use crate::run::task::Task;
use crate::run::{Warned, World};

#[derive(Debug)]
pub struct Winners {
    pub awards: Vec<Award>,
    pub round: RoundFacts,
    sources: Sources,
}

pub fn winners(world: &dyn World, request: &RoundRequest, calls: &CallsRequest) -> Warned<Winners> {
    Task::run(world, |task| {
        let Round { facts, tickets, entrants } = Round::load(task, request, calls, Need::EveryTicket, false)?;
        let awards =
            facts.stakes.prizes.iter().map(|prize| Race::new(prize, &entrants, &facts.calls).award());
        let sources = Sources::new(world, [request.files(), calls.files()].concat(), Some(&tickets.evidence));
        Ok(Winners { awards: awards.collect(), round: facts, sources })
    })
}

impl Winners {
    /// The names and values that a report gives beside the winners.
    pub fn facts(&self, words: &Language) -> Vec<(String, String)> {
        let (round, mut facts) = (&self.round, facts_of_runs(&self.round.proofs, words));
        let scheduled = round.stakes.scheduled.as_ref();
        let heading = scheduled.into_iter().flat_map(|scheduled| scheduled.heading(words));
        facts.push((&words.game_heading, joined([round.game.to_string()].into_iter().chain(heading), DOT)));
        facts.extend(
            scheduled
                .and_then(|scheduled| scheduled.sponsor.clone())
                .map(|sponsor| (&words.sponsor, sponsor)),
        );
        facts.extend([
            (&words.prize_set, round.stakes.set.label(words)),
            (&words.calls, round.calls.describe(words)),
            (&words.sales, round.holders.describe_sales(words)),
            (&words.in_play, round.deal.shape().count_in(words, round.tickets_in_play)),
        ]);
        owned(facts)
    }
}

/// Names from a language, each with its value.
type Facts<'a> = Vec<(&'a String, String)>;

fn facts_of_runs<'a>(proofs: &[Proof], words: &'a Language) -> Facts<'a> {
    let mut facts = Vec::new();
    for proof in proofs.iter().take(RUNS_DESCRIBED) {
        let serials =
            proof.run.spans().iter().map(|span| words.span(span.serial(span.first), span.serial(span.last)));
        facts.extend([
            (&words.serials, joined(serials, ", ")),
            (&words.fingerprint, proof.fingerprint.to_string()),
        ]);
    }
    facts.extend(describe_proofs(proofs, words).into_iter().map(|line| (&words.proof, line)));
    facts
}

fn owned(facts: Facts) -> Vec<(String, String)> {
    facts.into_iter().map(|(name, value)| (name.clone(), value)).collect()
}
