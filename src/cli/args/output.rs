//! The flags for where output goes, and in what form.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use super::values::dpi;
use super::{switch, word};
use crate::english::listed;
use crate::input::Keyword;
use crate::paper::export::{Dpi, Format};
use crate::run::OutputRequest;
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write [default: by the extension of --output]
    #[arg(long, value_parser = word::<Format>(), ignore_case = true)]
    format: Option<Format>,
    /// Pixels to the inch of a PNG [default: 300]
    #[arg(long, value_name = "N", value_parser = dpi)]
    dpi: Option<Dpi>,
    /// Write a folder NAME/ with a cropped file for each guest, or else for each ticket or puzzle
    #[arg(long)]
    split: bool,
    /// Replace existing files. An old seed list and run record are kept under new names
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    pub fn request(&self) -> OutputRequest {
        let stream_is_screen = io::stdout().is_terminal();
        OutputRequest {
            path: self.output.clone(),
            format: self.format,
            dpi: self.dpi,
            split: self.split,
            force: self.force,
            stream_is_screen,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct DrawingArgs {
    /// Spaces beside each cell in text formats
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub padding: usize,
    /// Show printed seeds, as a PDF does by default
    #[arg(long, overrides_with = "hide_seed")]
    show_seed: bool,
    /// Leave printed seeds out, as text does by default
    #[arg(long, overrides_with = "show_seed")]
    hide_seed: bool,
}

impl DrawingArgs {
    pub fn show_seed(&self) -> Option<bool> {
        switch(self.show_seed, self.hide_seed)
    }
}

/// Refuses any format but `allowed`.
pub fn allow_only(format: Option<Format>, command: &str, allowed: &[Format]) -> Result<()> {
    match format.filter(|format| !allowed.contains(format)) {
        Some(format) => Err(Error::input(format!("{command} cannot write the format {}", format.word()))
            .with_hint(format!("choose {}", listed(allowed.iter().map(|format| format.word()), "or")))),
        None => Ok(()),
    }
}
