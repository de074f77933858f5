//! Checks one seed list against its own seeds, its runs' names, and the run records found with it.

use std::collections::HashSet;

use super::list::ListedRun;
use super::seeds::{against_seeds, missing};
use super::witness::{against_relatives, rebuild};
use super::{Items, Printing, Problem, SeedList};
use crate::Result;
use crate::print::Item;
use crate::seed::{Fingerprint, TypedSerial};

pub struct Audit {
    pub problems: Vec<Problem>,
    /// For each run of the list, in its order.
    pub runs: Vec<RunAudit>,
}

pub struct RunAudit {
    /// Of the rows as they stand.
    pub fingerprint: Fingerprint,
    /// What their seeds give, unless the rows are exactly the recorded run.
    pub listed_items: Vec<Item>,
    pub recorded: Option<RebuiltPrinting>,
}

/// The run as its own record gives it.
pub struct RebuiltPrinting {
    /// Which of the printings given.
    pub index: usize,
    /// The fingerprint that the record states, and the one that its seed and options give.
    pub stated: Fingerprint,
    pub rebuilt: Fingerprint,
    pub items: Vec<Item>,
}

/// Of two `printings` that both fit, the earlier is believed.
pub fn audit(list: &SeedList, printings: &[&Printing], keep: Items) -> Result<Audit> {
    let mut auditor = Auditor {
        printings,
        keep,
        damaged: list.damaged.iter().filter_map(|row| row.serial).collect(),
        problems: list.damaged.clone(),
    };
    let runs = list.runs.iter().map(|run| auditor.audit(run)).collect::<Result<Vec<_>>>()?;

    let mut problems = auditor.problems;
    let unrecorded = list.runs.iter().zip(&runs).filter(|(_, audit)| audit.recorded.is_none());
    if !printings.is_empty() {
        problems.extend(against_relatives(unrecorded.flat_map(|(run, _)| &run.entries), printings)?);
    }
    // One message for each row is enough, and the first found is the most direct.
    problems.sort_by_key(|problem| problem.line.unwrap_or(u32::MAX));
    problems.dedup_by(|later, first| later.line.is_some() && later.line == first.line);
    Ok(Audit { problems, runs })
}

struct Auditor<'a> {
    printings: &'a [&'a Printing],
    keep: Items,
    damaged: HashSet<TypedSerial>,
    problems: Vec<Problem>,
}

impl Auditor<'_> {
    fn audit(&mut self, run: &ListedRun) -> Result<RunAudit> {
        let Some(index) = self.own_printing(run) else { return Ok(self.without_record(run)) };
        let printing = self.printings[index];

        // A record's fingerprint is never taken on trust, since a forger can paste in any.
        let rebuilt = rebuild(run, printing, self.keep)?;
        let stated = printing.fingerprint.unwrap_or(rebuilt.fingerprint);
        let mut audit = if rebuilt.is_exact {
            RunAudit { fingerprint: rebuilt.fingerprint, listed_items: Vec::new(), recorded: None }
        } else {
            self.without_record(run)
        };
        self.problems.extend(rebuilt.problems);
        if rebuilt.fingerprint != stated {
            self.report(
                "the run record was altered: its seed, options and terms do not give its fingerprint".into(),
            );
        }
        if let Err(error) = printing.true_deck() {
            self.report(error.to_string());
        }
        if audit.fingerprint != stated {
            self.report(format!("run {} does not have its record's fingerprint, {stated}", run.label));
        }
        audit.recorded =
            Some(RebuiltPrinting { index, stated, rebuilt: rebuilt.fingerprint, items: rebuilt.items });
        Ok(audit)
    }

    fn without_record(&mut self, run: &ListedRun) -> RunAudit {
        let listed_items = against_seeds(run, self.keep, &mut self.problems);
        self.problems.extend(missing(run, &self.damaged));
        RunAudit { fingerprint: run.fingerprint(), listed_items, recorded: None }
    }

    fn own_printing(&self, run: &ListedRun) -> Option<usize> {
        let namesakes = Vec::from_iter(
            (0..self.printings.len()).filter(|&at| self.printings[at].run.label() == run.label),
        );
        let [first, _, ..] = namesakes[..] else { return namesakes.first().copied() };
        // The same serials may have been printed twice, in books of different sizes.
        let fingerprint = run.fingerprint();
        let fitting = namesakes.into_iter().find(|&at| self.printings[at].fingerprint == Some(fingerprint));
        Some(fitting.unwrap_or(first))
    }

    fn report(&mut self, message: String) {
        self.problems.push(Problem::general(message));
    }
}
