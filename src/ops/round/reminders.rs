//! What the organiser may have forgotten to say about sales.

use std::path::{Path, PathBuf};

use crate::archive::Medium;
use crate::games::bingo::Entrant;
use crate::ops::Warning;
use crate::ops::evidence::Evidence;
use crate::ops::files::{RECORD_SUFFIX, Stem, folder_of};
use crate::ops::issued::{Issued, Survey};
use crate::ops::warning::Task;
use crate::seed::Span;

/// One for each run known beside the `lists` that printed further sheets of a listed batch.
pub fn forgotten_top_ups(task: &mut Task, lists: &[PathBuf], evidence: &Evidence) -> Vec<Warning> {
    let listed: Vec<Span> = evidence.proofs.iter().flat_map(|proof| proof.run.spans().to_vec()).collect();
    let is_forgotten = |span: &&Span| {
        listed.iter().any(|own| own.batch == span.batch)
            && listed.iter().all(|own| own.overlap(**span).is_none())
    };
    let folders: Vec<&Path> = lists.iter().map(|list| folder_of(list)).collect();
    // The evidence has read these, and has told of any that is spoilt.
    let own: Vec<PathBuf> = lists.iter().map(|list| Stem::of_any(list).with(RECORD_SUFFIX)).collect();
    let reminder = |issued: Issued| {
        let serials =
            *issued.run.spans().iter().find(is_forgotten).filter(|_| issued.medium == Medium::Pages)?;
        Some(Warning::ForgottenTopUp { record: issued.source, serials })
    };
    Survey::of(task, &folders, &own).issued.into_iter().filter_map(reminder).collect()
}

/// One for each run whose spare tickets are among the `entrants`, which are in serial order.
pub fn spare_tickets(evidence: &Evidence, entrants: &[Entrant]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for stored in evidence.records() {
        let mut tickets = stored.record.run.last_tickets(stored.record.spare_tickets);
        tickets.retain(|ticket| entrants.binary_search_by_key(ticket, Entrant::serial).is_ok());
        if !tickets.is_empty() {
            warnings.push(Warning::SpareTickets { tickets });
        }
    }
    warnings
}
