//! `gridpress show`.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::args::{DrawingArgs, LookArgs, OutputArgs, PuzzlePageArgs};
use crate::cli::console::{self, Console};
use crate::cli::{Exit, summary};
use crate::english::{harmless, listed};
use crate::ops::{self, LookUpRequest, Remark};
use crate::seed::Fingerprint;

pub const EXAMPLES: &str = "Examples:
  gridpress show B1-00T6-CY3D-F3KZ-Y3V5
  gridpress show S1-99Y7-VMYN-TBSQ-EMYT --solutions
  gridpress show 17-3 --list fete.seeds.csv";

#[derive(clap::Args)]
pub struct ShowArgs {
    /// A printed seed; or, with --list, a serial
    #[arg(value_name = "SEED", required = true)]
    words: Vec<String>,
    /// A seed list to look it up in. Repeat it for top-ups
    #[arg(long, value_name = "FILE")]
    list: Vec<PathBuf>,
    /// The fingerprint at the foot of a printed page, to prove the list against
    #[arg(long, value_name = "HEX", requires = "list")]
    fingerprint: Vec<Fingerprint>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    pages: PuzzlePageArgs,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &ShowArgs, console: &Console) -> Result<Exit> {
    let world = console.world();
    let request = LookUpRequest {
        text: args.words.join(" "),
        lists: args.list.clone(),
        fingerprints: args.fingerprint.clone(),
    };
    let mut look = args.look.request(&args.drawing);
    args.pages.apply(&mut look);

    let found = console.heed(ops::look_up(world, &request))?;

    let target = found.target(world, &args.output.request(), &look)?;
    for remark in found.remarks.iter().map(worded) {
        match target.format {
            None => console::print(&format!("{}\n", harmless(&remark)))?,
            Some(_) if found.is_sound => console.say(&remark),
            Some(_) => console::warn(&remark),
        }
    }
    summary::files(&console.heed_output(found.write(world, &target, &look))?, console);
    Ok(Exit::of(found.is_sound))
}

fn worded(remark: &Remark) -> String {
    match remark {
        Remark::Listed { list, noun, serial, placing, line, seed } => {
            let placing =
                placing.caption().map(|caption| format!(" ({})", caption.to_lowercase())).unwrap_or_default();
            format!("{list} has {noun} {serial}{placing} at line {line}, with seed {seed}")
        }
        Remark::NotListed { wanted, lists } => {
            format!("NOT LISTED: {wanted} is not in {}", listed(lists, "or"))
        }
        Remark::Altered { problem } => format!("ALTERED: {problem}"),
        Remark::Proof(proof) => format!("Run {}", proof.describe()),
        Remark::DrawnAsPrinted => {
            "The drawing is what its seed or the run record gives, not what the list says".into()
        }
    }
}
