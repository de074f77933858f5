//! Who won each prize first.

mod write;

use std::path::PathBuf;

use serde::Serialize;

use super::evidence::{RUNS_DESCRIBED, describe_proofs};
use super::files::StoredRecord;
use super::round::Round;
use super::warning::Task;
use super::{CallsRequest, RoundFacts, RoundRequest, Warned, World};
use crate::english::joined;
use crate::games::bingo::{Award, DOT, Race};
use crate::language::Language;

#[derive(Debug, Serialize)]
pub struct Winners {
    pub awards: Vec<Award>,
    pub round: RoundFacts,
    /// The files that this rests on.
    inputs: Vec<PathBuf>,
    /// The run whose title, paper and font suit a record of the round. It holds the run seed.
    #[serde(skip)]
    run: Option<StoredRecord>,
}

pub fn winners(world: &dyn World, request: &RoundRequest, calls: &CallsRequest) -> Warned<Winners> {
    Task::run(world, |task| {
        let Round { facts, tickets, entrants } = Round::load(task, request, calls)?;
        let evidence = &tickets.evidence;
        let awards =
            facts.stakes.prizes.iter().map(|prize| Race::new(prize, &entrants, &facts.calls).award());
        let inputs = [request.files(), calls.files(), evidence.record_files(world)].concat();
        let run =
            evidence.records().into_iter().min_by_key(|stored| stored.record.run.parts()[0].start).cloned();
        Ok(Winners { awards: awards.collect(), round: facts, inputs, run })
    })
}

impl Winners {
    /// The names and values that a report gives beside the winners.
    pub fn facts(&self, words: &Language) -> Vec<(String, String)> {
        let (round, mut facts) = (&self.round, Vec::new());
        for proof in round.proofs.iter().take(RUNS_DESCRIBED) {
            let serials = proof
                .run
                .spans()
                .iter()
                .map(|span| words.span(span.serial(span.first), span.serial(span.last)));
            facts.extend([
                (&words.serials, joined(serials, ", ")),
                (&words.fingerprint, proof.fingerprint.to_string()),
            ]);
        }
        facts.extend(describe_proofs(&round.proofs, words).into_iter().map(|line| (&words.proof, line)));
        let billing = round.stakes.billing.as_ref();
        let heading = billing.into_iter().flat_map(|billing| billing.heading(words));
        facts.push((&words.game_heading, joined([round.game.to_string()].into_iter().chain(heading), DOT)));
        facts.extend(
            billing.and_then(|billing| billing.sponsor.clone()).map(|sponsor| (&words.sponsor, sponsor)),
        );
        facts.extend([
            (&words.prize_set, round.stakes.set.label(words)),
            (&words.calls, round.calls.describe(words)),
            (&words.sales, round.describe_sales(words)),
            (&words.in_play, round.deal.shape().count_in(words, round.tickets_in_play)),
        ]);
        facts.into_iter().map(|(name, value)| (name.clone(), value)).collect()
    }
}
