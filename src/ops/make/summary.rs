//! What a run made.

use serde::Serialize;

use super::paper::ArchivePaths;
use crate::ops::WrittenFile;
use crate::run::Run;
use crate::seed::{Fingerprint, RunSeed, Span, TypedSerial};
use crate::template::Printing;

#[derive(Debug, Serialize)]
pub struct Made {
    pub count: usize,
    /// What is counted: "sheet" or "puzzle".
    pub noun: &'static str,
    /// In a game that has tickets.
    pub tickets: Option<usize>,
    /// Those at the end of the last sheet that were not asked for.
    pub spare_tickets: Vec<TypedSerial>,
    pub batches: Vec<MadeBatch>,
    pub run_seed: RunSeed,
    pub fingerprint: Fingerprint,
    pub files: Vec<WrittenFile>,
    /// Beside a PDF file.
    pub archive: Option<ArchivePaths>,
    /// For a PDF.
    pub printing: Option<Printing>,
}

#[derive(Debug, Serialize)]
pub struct MadeBatch {
    pub serials: Span,
    /// The first and the last.
    pub books: Option<(u32, u32)>,
    /// What tells it from the others.
    pub detail: Option<String>,
}

impl Made {
    pub(super) fn new(run: &Run, fingerprint: Fingerprint, files: Vec<WrittenFile>) -> Self {
        let batches = run.parts().iter().map(|part| {
            let (serials, books) = (run.span(part), run.books());
            let books = books.place(serials.first).book.zip(books.place(serials.last).book);
            MadeBatch { serials, books, detail: part.variant.detail() }
        });
        Self {
            count: run.count(),
            noun: run.game().noun(),
            tickets: run.game().card_shape().map(|shape| run.count() * usize::from(shape.cards_a_sheet)),
            spare_tickets: Vec::new(),
            batches: batches.collect(),
            run_seed: run.seed().clone(),
            fingerprint,
            files,
            archive: None,
            printing: None,
        }
    }
}
