//! Makes a listed run again from a recorded run seed. This finds a sheet that was replaced, seed and all.

use super::list::ListedRun;
use super::problem::differences;
use super::{Entry, Problem, RunRecord, generate};
use crate::Result;
use crate::games::Item;
use crate::run::Run;
use crate::seed::Fingerprint;

/// What an audit is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Leave no doubt: make each recorded run again.
    Proof,
    /// Be quick, as a room is waiting. A run is made again only to find the rows at fault.
    Claim,
}

#[derive(Default)]
pub struct Comparison {
    pub problems: Vec<Problem>,
    /// For a claim, the items as they were really printed, if the run was made again.
    pub printed: Option<Vec<Item>>,
}

/// The record that knows most about a listed run.
enum Witness<'a> {
    /// The record of that very run.
    Own(&'a RunRecord),
    /// That run as another record of its batch gives it: with its seeds, but not its books.
    Relative(Run),
}

impl<'a> Witness<'a> {
    fn choose(listed: &ListedRun, fingerprint: Fingerprint, records: &[&'a RunRecord]) -> Option<Self> {
        // The same serials may have been printed twice, in books of different sizes.
        let namesakes = || records.iter().copied().filter(|record| record.run.label() == listed.label);
        match namesakes().find(|record| record.fingerprint == fingerprint).or(namesakes().next()) {
            Some(record) => Some(Self::Own(record)),
            None => records.iter().find_map(|record| record.run.relative(&listed.label)).map(Self::Relative),
        }
    }

    fn run(&self) -> &Run {
        match self {
            Self::Own(record) => &record.run,
            Self::Relative(run) => run,
        }
    }
}

/// `fingerprint` is that of the `listed` rows as they stand.
pub fn against_records(
    listed: &ListedRun,
    fingerprint: Fingerprint,
    records: &[&RunRecord],
    purpose: Purpose,
) -> Result<Comparison> {
    let Some(witness) = Witness::choose(listed, fingerprint, records) else {
        return Ok(Comparison::default());
    };
    let Witness::Own(record) = witness else { return Ok(rebuild(listed, &witness, purpose)?.comparison) };
    if purpose == Purpose::Claim && fingerprint == record.fingerprint {
        return Ok(Comparison::default());
    }
    let Rebuilt { fingerprint: rebuilt, mut comparison } = rebuild(listed, &witness, purpose)?;
    if rebuilt != record.fingerprint {
        // Rows cannot be blamed on the word of a record that contradicts itself.
        let message = "the run record was altered: its seed and options do not give its fingerprint";
        comparison = Comparison { problems: vec![Problem::general(message.into())], printed: None };
    }
    if fingerprint != record.fingerprint {
        let message =
            format!("run {} does not have its record's fingerprint, {}", listed.label, record.fingerprint);
        comparison.problems.push(Problem::general(message));
    }
    Ok(comparison)
}

struct Rebuilt {
    fingerprint: Fingerprint,
    comparison: Comparison,
}

fn rebuild(listed: &ListedRun, witness: &Witness, purpose: Purpose) -> Result<Rebuilt> {
    let (mut problems, mut printed) = (Vec::new(), Vec::new());
    // Both come in serial order, so each item's entries are next, or else missing.
    let mut groups = listed.groups().filter(|group| listed.label.contains(group[0].serial)).peekable();
    let fingerprint = generate(witness.run(), |items, _| {
        for item in items {
            let entries = groups.next_if(|group| Some(group[0].serial) == item.serial).unwrap_or_default();
            let item = match witness {
                Witness::Own(_) => *item,
                Witness::Relative(_) if entries.is_empty() => continue,
                Witness::Relative(_) => Item { placing: Entry::main_of(entries).listed.placing, ..*item },
            };
            for entry in entries {
                problems.extend(differences(entry, &item, "the run record"));
            }
            if purpose == Purpose::Claim {
                printed.push(item);
            }
        }
        Ok(())
    })?;
    Ok(Rebuilt { fingerprint, comparison: Comparison { problems, printed: Some(printed) } })
}
