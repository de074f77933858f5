//! What a run made.

use std::sync::Arc;

use super::filing::ArchivePaths;
use crate::bingo::Deck;
use crate::run::items::Run;
use crate::run::{PrintAdvice, WrittenFile};
use crate::seed::{Fingerprint, RunSeed, Span};

#[derive(Debug)]
pub struct Made {
    pub count: usize,
    /// What is counted: "sheet", "card" or "puzzle".
    pub noun: &'static str,
    /// Where a sheet has several.
    pub tickets: Option<usize>,
    /// What those are called.
    pub ticket_noun: &'static str,
    /// The words or pictures that are on pages.
    pub deck: Option<Arc<Deck>>,
    pub batches: Vec<MadeBatch>,
    /// Of the first puzzle and the last.
    pub dates: Option<[String; 2]>,
    pub run_seed: RunSeed,
    pub fingerprint: Fingerprint,
    pub files: Vec<WrittenFile>,
    /// Unless nothing was recorded.
    pub archive: Option<ArchivePaths>,
    /// For pages that are to be printed.
    pub advice: Option<PrintAdvice>,
    pub guests: Option<usize>,
    /// Those of the programme, and the printed games that they are played on.
    pub rounds: Option<usize>,
    pub games: u32,
    /// Whether the pack left the seed list out for its length.
    pub lacks_paper_list: bool,
}

#[derive(Debug)]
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
            let serials = run.span(part);
            MadeBatch { serials, books: run.books().ends_of(serials), detail: part.edition.detail() }
        });
        let on_a_sheet = run.edition().rows_an_item();
        Self {
            count: run.count(),
            noun: run.edition().noun(),
            tickets: (on_a_sheet > 1).then_some(run.rows()),
            ticket_noun: run.edition().row_noun(),
            deck: None,

            batches: batches.collect(),
            dates: None,
            run_seed: run.seed().clone(),
            fingerprint,
            files,
            archive: None,
            advice: None,
            guests: None,
            rounds: None,
            games: run.books().games(),
            lacks_paper_list: false,
        }
    }
}
