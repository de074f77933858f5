//! Whether run records, seed lists and logs are whole and unaltered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::night::{is_a_log, verify_log};
use super::{LogRequest, VerifiedLog, VerifiedRound, Witnesses};
use crate::diagnostic::Front;
use crate::english::counted;
use crate::run::evidence::EvidenceRequest;
use crate::run::files::is_a_record;
use crate::run::task::Task;
use crate::run::verify::verify_lists;
use crate::run::{DeckSource, Fact, Headline, Tone, VerifiedList, Warned, World, fact_of};
use crate::seed::Fingerprint;
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerifyRequest {
    /// Run records, seed lists, and logs of nights.
    pub files: Vec<PathBuf>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
    /// Words or pictures that every run must have been made with.
    pub deck: Option<DeckSource>,
    /// For one log.
    pub witnesses: Witnesses,
}

#[derive(Debug, Default)]
pub struct Verified {
    pub lists: Vec<VerifiedList>,
    pub logs: Vec<VerifiedLog>,
    /// Those given that no run has.
    pub strange_fingerprints: Vec<Fingerprint>,
}

impl Verified {
    pub fn problems(&self) -> usize {
        let of_logs = self.logs.iter().map(|log| log.problems.len());
        self.lists.iter().map(|list| list.problems.len()).chain(of_logs).sum::<usize>()
            + self.strange_fingerprints.len()
    }

    /// Whether a run by 1.0.0 has prizes or guests that its fingerprint says nothing of.
    pub fn has_uncovered_terms(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| run.has_uncovered_terms)
    }

    pub fn has_unproved_runs(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.runs).any(|run| !run.is_proved())
    }
}

pub fn verify(world: &dyn World, request: &VerifyRequest) -> Warned<Verified> {
    Task::run(world, |task| {
        let VerifyRequest { files, fingerprints, witnesses, .. } = request;
        // A log may have been cut so short that only its witnesses say what it is.
        let is_a_log = |file: &PathBuf| files.len() == 1 && !witnesses.is_empty() || is_a_log(world, file);
        let (logs, rest): (Vec<PathBuf>, Vec<PathBuf>) = files.iter().cloned().partition(is_a_log);
        let (runs, lists) = rest.into_iter().partition(|file| is_a_record(world, file));
        let mut evidence =
            EvidenceRequest { runs, lists, printings: None, fingerprints: fingerprints.clone() };
        if !witnesses.is_empty() && logs.len() != 1 {
            return Err(Error::input("seals, words and heads are compared with one log")
                .with_hint("give the log of that night alone"));
        }
        let of_log = |log| verify_log(task, &LogRequest { log, evidence: evidence.clone() }, witnesses);
        let logs = logs.into_iter().map(of_log).collect::<Result<Vec<_>>>()?;
        evidence.fingerprints.retain(|given| logs.iter().all(|log| !log.fingerprints.contains(given)));
        let (mut lists, strange_fingerprints) = verify_lists(task, evidence, request.deck.as_ref())?;
        // What proves a list in a log proves it by itself too.
        for run in lists.iter_mut().flat_map(|list| &mut list.runs) {
            run.by_fingerprint |= logs
                .iter()
                .flat_map(|log| &log.runs)
                .any(|own| own.by_fingerprint && own.fingerprint == run.fingerprint);
        }
        Ok(Verified { lists, logs, strange_fingerprints })
    })
}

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

    /// What was found in each file, under a heading.
    pub fn sections(&self, front: Front) -> Vec<(String, Vec<Fact>)> {
        let strange = |given| {
            (
                format!(
                    "No run here has the fingerprint {given}: that page was not printed from this list as it stands."
                ),
                Vec::new(),
            )
        };
        let mut sections = Vec::from_iter(self.strange_fingerprints.iter().map(strange));
        sections.extend(self.lists.iter().map(|list| (list.name.clone(), list.facts(front))));
        for log in &self.logs {
            // The command ends with that error, if it is the verdict.
            let unchecked = log
                .unchecked
                .as_ref()
                .filter(|_| front == Front::Plain || self.problems() > 0)
                .map(|why| fact_of("Not checked", why.diagnostic().worded(front)));
            sections.push((log.name.clone(), log.facts(front).into_iter().chain(unchecked).collect()));
            sections.extend(log.draws());
        }
        sections
    }

    /// Whether all is sound. An error if nothing is wrong, but a log's lists could not be read.
    pub fn verdict(self) -> Result<bool> {
        let is_sound = self.problems() == 0;
        self.logs.into_iter().find_map(|log| log.unchecked).filter(|_| is_sound).map_or(Ok(is_sound), Err)
    }
}
