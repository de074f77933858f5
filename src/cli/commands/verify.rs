//! `gridpress verify`.

use std::path::PathBuf;

use anyhow::Result;

use crate::bingo::CopiedSha;
use crate::cli::args::{DeckArgs, TableArgs};
use crate::cli::console::{self, Console, facts, styled};
use crate::cli::exit::Exit;
use crate::diagnostic::Front;
use crate::english::harmless;
use crate::play::{self, Verified, VerifyRequest, Witnesses};
use crate::seed::Fingerprint;

pub const EXAMPLES: &str = "Examples:
  gridpress verify fete.run.toml
  gridpress verify fete.run.toml --fingerprint \"3f9a 61c0 d27e 84b5 0c7d e412 9b68 a5f3\"
  gridpress verify night.log --head \"5be1f0a2 77c3d9e4 0a1b6c58 f2e9d437\"";

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// A run record, with the lists beside it; seed lists; or the log of a night
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The fingerprint at the foot of a printed page. Repeat it for several runs
    #[arg(long, value_name = "HEX")]
    fingerprint: Vec<Fingerprint>,
    /// A round's seal, as it was photographed. Repeat it for several rounds
    #[arg(long, value_name = "HEX", help_heading = "A night's log")]
    seal: Vec<CopiedSha>,
    /// The room's words for that round
    #[arg(long, value_name = "WORDS", help_heading = "A night's log")]
    mix: Vec<String>,
    /// The head of the log, from the signed record
    #[arg(long, value_name = "HEX", help_heading = "A night's log")]
    head: Vec<CopiedSha>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    tables: TableArgs,
}

pub fn run(args: &VerifyArgs, console: &Console) -> Result<Exit> {
    let request = VerifyRequest {
        files: args.files.clone(),
        fingerprints: args.fingerprint.clone(),
        deck: args.deck.source(&args.tables),
        witnesses: Witnesses { seals: args.seal.clone(), words: args.mix.clone(), heads: args.head.clone() },
    };
    let verified = console.heed(play::verify(console.world(), &request))?;

    console::print(&report(&verified))?;

    Ok(Exit::of(verified.verdict()?))
}

fn report(verified: &Verified) -> String {
    let mut lines = vec![styled(&verified.headline())];
    for (heading, all) in verified.sections(Front::Command) {
        lines.push(format!("\n{}", harmless(&heading)));
        lines.extend(facts(all));
    }
    lines.join("\n") + "\n"
}
