//! Who won each prize first.

mod write;

use std::path::PathBuf;

use serde::Serialize;

use super::evidence::{RUNS_DESCRIBED, describe_proofs};
use super::files::StoredRecord;
use super::round::Round;
use super::warning::Task;
use super::{RoundFacts, RoundRequest, Warned, World};
use crate::english::counted;
use crate::games::bingo::{Award, Race};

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

pub fn winners(world: &dyn World, request: &RoundRequest) -> Warned<Winners> {
    Task::run(world, |task| {
        let Round { facts, evidence, entrants, .. } = Round::load(task, request)?;
        let awards =
            facts.prizes.prizes.iter().map(|prize| Race::new(prize, &entrants, &facts.calls).award());
        let inputs = [request.files(), evidence.record_files(world)].concat();
        let run =
            evidence.records().into_iter().min_by_key(|stored| stored.record.run.parts()[0].start).cloned();
        Ok(Winners { awards: awards.collect(), round: facts, inputs, run })
    })
}

impl Winners {
    /// The names and values that a report gives beside the winners.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let (round, mut facts) = (&self.round, Vec::new());
        for proof in round.proofs.iter().take(RUNS_DESCRIBED) {
            facts.extend([("Serials", proof.run.describe()), ("Fingerprint", proof.fingerprint.to_string())]);
        }
        facts.extend(describe_proofs(&round.proofs).into_iter().map(|line| ("Proof", line)));
        facts.extend([
            ("Game", round.game.to_string()),
            ("Prize set", round.prizes.name.clone()),
            ("Calls", round.calls.describe()),
            ("Sales", round.sales.describe()),
            ("In play", counted(round.tickets_in_play, "ticket")),
        ]);
        facts
    }
}
