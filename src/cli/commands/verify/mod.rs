//! `gridpress verify`.

mod log;

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::args::DeckArgs;
use crate::cli::console::{self, BAD, Console, DOUBTFUL, GOOD, fact};
use crate::cli::{Exit, warnings};
use crate::english::{counted, harmless};
use crate::games::bingo::CopiedSha;
use crate::ops::{self, VerifiedList, VerifyRequest, Warning, Witnesses};
use crate::seed::Fingerprint;

pub const EXAMPLES: &str = "Examples:
  gridpress verify fete.seeds.csv more.seeds.csv
  gridpress verify fete.seeds.csv --fingerprint \"3f9a 61c0 d27e 84b5 0c7d e412 9b68 a5f3\"
  gridpress verify night.log --head \"5be1f0a2 77c3d9e4 0a1b6c58 f2e9d437\"";

/// Runs or problems past this many in a file are only counted.
const SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Seed lists of bingo or sudoku, or the log of a night
    #[arg(value_name = "FILE", required = true)]
    lists: Vec<PathBuf>,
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
}

pub fn run(args: &VerifyArgs, console: &Console) -> Result<Exit> {
    let request = VerifyRequest {
        lists: args.lists.clone(),
        fingerprints: args.fingerprint.clone(),
        deck: args.deck.source(),
        witnesses: Witnesses { seals: args.seal.clone(), words: args.mix.clone(), heads: args.head.clone() },
    };
    let mut verified = console.heed(ops::verify(console.world(), &request))?;

    let mut lines: Vec<String> = verified.lists.iter().flat_map(describe).collect();
    lines.extend(verified.logs.iter().flat_map(log::describe));
    for given in &verified.strange_fingerprints {
        lines.push(format!("\nNo run here has the fingerprint {given}: that page was not printed from this list as it stands."));
    }
    let (style, headline) = match verified.problems() {
        0 if verified.has_unproved_runs() => {
            (DOUBTFUL, "CONSISTENT: every row agrees with its seed, but not all could be proved".into())
        }
        0 if !verified.logs.is_empty() => log::headline(&verified.logs),
        0 => (GOOD, "VERIFIED: whole and unaltered".into()),
        problems => (BAD, format!("FAILED: {}", counted(problems, "problem"))),
    };
    console::print(&format!("{style}{headline}{style:#}\n{}\n", lines.join("\n")))?;

    if let Some(error) =
        verified.logs.iter_mut().find_map(|log| log.unchecked.take()).filter(|_| verified.problems() == 0)
    {
        return Err(error.into());
    }
    // A claim can do without the record, but whoever verifies an archive must not miss that it is spoilt.
    for doubt in verified
        .lists
        .iter()
        .flat_map(|list| &list.doubts)
        .chain(verified.logs.iter().flat_map(|log| &log.doubts))
    {
        if let Warning::SpoiltRecord { why } = doubt {
            console::error(why, "put back a whole copy of the run record, or move it away");
            return Ok(Exit::Failed);
        }
    }
    Ok(Exit::of(verified.problems() == 0))
}

fn describe(VerifiedList { name, runs, problems, doubts }: &VerifiedList) -> Vec<String> {
    let mut lines = vec![format!("\n{}", harmless(name))];
    for run in runs.iter().take(SHOWN) {
        lines.push(fact("Serials", format!("{} ({})", run.run.describe(), counted(run.rows, "row"))));
        lines.push(fact("Fingerprint", run.fingerprint));
        match run.witnesses() {
            Some(witnesses) => lines.push(fact("Agrees with", witnesses)),
            None if !problems.is_empty() || run.contradiction.is_some() => {
                lines.push(fact("Not proved", "by a run record or a fingerprint"))
            }
            None => {
                lines.push(fact(
                    "Not proved",
                    "that this is the list that was printed: whole rows could have been replaced,",
                ));
                lines.push(fact(
                    "",
                    "seeds and all. Compare a printed page with --fingerprint, or put the run record here.",
                ));
            }
        }
    }
    if runs.len() > SHOWN {
        lines.push(fact("", format!("and {}", counted(runs.len() - SHOWN, "more run"))));
    }
    lines.extend(doubts.iter().map(|doubt| fact("Warning", warnings::worded(doubt))));
    lines.extend(problems.iter().take(SHOWN).map(|problem| fact("Problem", problem)));
    if problems.len() > SHOWN {
        lines.push(fact("", format!("and {} more", problems.len() - SHOWN)));
    }
    lines
}
