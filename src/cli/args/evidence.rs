//! The flags that say which tickets are spoken of.

use std::path::PathBuf;

use clap::Args;

use crate::run::{EvidenceRequest, Printings, World};
use crate::seed::Fingerprint;

#[derive(Args)]
pub struct EvidenceArgs {
    /// The run record, NAME.run.toml, which holds every printing
    #[arg(long, value_name = "FILE", help_heading = "The tickets")]
    run: Vec<PathBuf>,
    /// Seed lists, in place of the record. Each finds its record in its folder
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "The tickets")]
    list: Vec<PathBuf>,
    /// The printings in play, if the run has top-ups: 1 is the first [default: as the sales or the lists say]
    #[arg(long, alias = "printings", value_name = "1,2|all", help_heading = "The tickets")]
    printing: Option<Printings>,
    /// The fingerprint at the foot of a player's sheet, to prove the record or list against. Repeat it for top-ups
    #[arg(long, value_name = "HEX", help_heading = "The tickets")]
    fingerprint: Vec<Fingerprint>,
}

impl EvidenceArgs {
    pub fn request(&self) -> EvidenceRequest {
        EvidenceRequest {
            runs: self.run.clone(),
            lists: self.list.clone(),
            printings: self.printing.clone(),
            fingerprints: self.fingerprint.clone(),
        }
    }
}

/// What a command is asked about. `--list` takes all that follows it, so this takes back what is no file.
pub fn cited(world: &dyn World, given: &[String], request: &mut EvidenceRequest) -> String {
    if !given.is_empty() || request.lists.len() < 2 {
        return given.join(" ");
    }
    let is_a_file = |path: &PathBuf| world.has(path) || path.extension().is_some();
    let lists = request.lists.iter().rposition(is_a_file).unwrap_or(0) + 1;
    Vec::from_iter(request.lists.split_off(lists).iter().map(|word| word.to_string_lossy())).join(" ")
}
