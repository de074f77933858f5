//! What every answer to the page is made with.

use std::path::PathBuf;

use super::Folder;
use crate::Result;
use crate::diagnostic::{Diagnostic, Front};
use crate::paper::export::Format;
use crate::run::{OutputRequest, Warned};

/// One request under way.
pub struct Responder<'a> {
    pub folder: &'a Folder,
    pub warnings: Vec<String>,
}

impl Responder<'_> {
    pub fn heed<T>(&mut self, Warned { result, warnings }: Warned<T>) -> Result<T> {
        self.tell(&warnings);
        result
    }

    /// Adds those `warnings` that are new to the answer, and gives the words of all.
    pub fn tell(&mut self, warnings: &[Diagnostic]) -> Vec<String> {
        let worded = Vec::from_iter(warnings.iter().map(|warning| warning.worded(Front::Plain)));
        self.warnings
            .extend(Vec::from_iter(worded.iter().filter(|own| !self.warnings.contains(own)).cloned()));
        worded
    }
}

/// For a PDF that replaces any of its name.
pub fn pdf_at(path: PathBuf) -> OutputRequest {
    OutputRequest { path: Some(path), format: Some(Format::Pdf), force: true, ..OutputRequest::default() }
}
