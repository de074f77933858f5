//! Who won each prize first, or by a night's log who was paid.

mod night;
mod sources;
mod write;

pub use night::night_winners;
pub(super) use sources::{Sources, write_pages};

use super::evidence::{Proof, RUNS_DESCRIBED, describe_proofs};
use super::round::{Need, Round};
use super::warning::Task;
use super::{CallsRequest, RoundFacts, RoundRequest, Warned, World};
use crate::english::joined;
use crate::games::bingo::{Award, DOT, Race};
use crate::language::Language;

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
        let billing = round.stakes.billing.as_ref();
        let heading = billing.into_iter().flat_map(|billing| billing.heading(words));
        facts.push((&words.game_heading, joined([round.game.to_string()].into_iter().chain(heading), DOT)));
        facts.extend(
            billing.and_then(|billing| billing.sponsor.clone()).map(|sponsor| (&words.sponsor, sponsor)),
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
