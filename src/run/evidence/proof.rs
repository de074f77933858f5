//! What one listed run was proved against, and what speaks against the whole of it.

use std::path::PathBuf;

use super::AuditedList;
use crate::language::Language;
use crate::run::archive::{ListedRun, RebuiltPrinting, RunAudit};
use crate::seed::{Fingerprint, RunLabel};

#[derive(Clone, Debug)]
pub struct Proof {
    pub list: String,
    pub run: RunLabel,
    pub rows: usize,
    /// Of the rows as they stand.
    pub fingerprint: Fingerprint,
    /// The run record whose seed and options give just these rows.
    pub record: Option<PathBuf>,
    /// Whether a fingerprint that was given is that of these rows.
    pub by_fingerprint: bool,
    /// Whether its record has prizes or guests that its fingerprint does not cover.
    pub has_uncovered_terms: bool,
    /// Why no row of the run can be trusted.
    pub contradiction: Option<String>,
}

impl Proof {
    /// `strange` is a fingerprint that was given and that no run has, neither as listed nor as recorded.
    pub(super) fn new(
        list: &AuditedList,
        run: &ListedRun,
        audit: &RunAudit,
        given: &[Fingerprint],
        strange: Option<Fingerprint>,
    ) -> Self {
        let by_fingerprint = given.contains(&audit.fingerprint);
        let agreeing = audit
            .recorded
            .as_ref()
            .filter(|recorded| [recorded.stated, recorded.rebuilt] == [audit.fingerprint; 2]);
        Self {
            list: list.name.clone(),
            run: run.label.clone(),
            rows: run.entries.iter().map(|entry| entry.rows().count()).sum(),
            fingerprint: audit.fingerprint,
            record: agreeing.map(|recorded| list.printings[recorded.index].path.clone()),
            by_fingerprint,
            has_uncovered_terms: list
                .printing_of(audit)
                .is_some_and(|stored| stored.printing.has_uncovered_terms),
            contradiction: other_terms(list, run, audit, given).or_else(|| {
                contradiction(list, run, audit, strange).filter(|_| !is_vouched_for(audit, given))
            }),
        }
    }

    pub fn is_proved(&self) -> bool {
        self.contradiction.is_none() && (self.record.is_some() || self.by_fingerprint)
    }

    /// "the run record fete.run.toml and the fingerprint given"; `None` if it was not proved.
    pub fn witnesses(&self) -> Option<String> {
        match (&self.record, self.by_fingerprint) {
            _ if !self.is_proved() => None,
            (Some(record), true) => {
                Some(format!("the run record {} and the fingerprint given", record.display()))
            }
            (Some(record), false) => Some(format!("the run record {}", record.display())),
            (None, _) => Some("the fingerprint given".into()),
        }
    }

    pub fn describe(&self, words: &Language) -> String {
        let phrase = match (&self.record, self.by_fingerprint) {
            _ if !self.is_proved() => &words.not_proved,
            (Some(_), true) => &words.proved_by_both,
            (Some(_), false) => &words.proved_by_record,
            (None, _) => &words.proved_by_fingerprint,
        };
        let line =
            phrase.with(&[("run", &self.run), ("file", &self.record.clone().unwrap_or_default().display())]);
        if self.has_uncovered_terms { format!("{line}; {}", words.terms_not_covered) } else { line }
    }
}

/// Whether one of the fingerprints `given` is of this run, as listed or as its record gives it.
pub(super) fn is_vouched_for(audit: &RunAudit, given: &[Fingerprint]) -> bool {
    given.contains(&audit.fingerprint)
        || audit.recorded.as_ref().is_some_and(|recorded| given.contains(&recorded.rebuilt))
}

/// The record of the run, if it can be believed where the list differs from it.
pub(super) fn trusted_record<'a>(audit: &'a RunAudit, given: &[Fingerprint]) -> Option<&'a RebuiltPrinting> {
    audit.recorded.as_ref().filter(|recorded| {
        let is_borne_out = given.contains(&recorded.rebuilt) || recorded.rebuilt == audit.fingerprint;
        is_borne_out || recorded.rebuilt == recorded.stated && !given.contains(&audit.fingerprint)
    })
}

/// A fingerprint does not say which row changed, so one that nothing explains condemns them all.
fn contradiction(
    list: &AuditedList,
    run: &ListedRun,
    audit: &RunAudit,
    strange: Option<Fingerprint>,
) -> Option<String> {
    if let Some(fingerprint) = strange {
        return Some(format!("run {} does not have the fingerprint given, {fingerprint}", run.label));
    }
    if let Some(recorded) = &audit.recorded
        && ![audit.fingerprint, recorded.rebuilt].contains(&recorded.stated)
    {
        return Some(format!(
            "neither its rows nor its record's seed give the recorded fingerprint, {}",
            recorded.stated
        ));
    }
    list.intruders.get(&run.label).cloned()
}

/// No one may be paid by terms that the list and its record disagree on, unless a printed page bears the record out.
fn other_terms(
    list: &AuditedList,
    run: &ListedRun,
    audit: &RunAudit,
    given: &[Fingerprint],
) -> Option<String> {
    let stored = list.printing_of(audit).filter(|stored| stored.printing.run.imprint().terms != run.terms)?;
    let is_borne_out = audit.recorded.as_ref().is_some_and(|recorded| given.contains(&recorded.rebuilt));
    (!is_borne_out).then(|| {
        format!("the guests or prizes in {} are not those of run {}", stored.path.display(), run.label)
    })
}
