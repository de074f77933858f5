//! `gridpress verify`.

use std::path::PathBuf;

use anyhow::Result;

use crate::archive::{Purpose, repeats};
use crate::cli::Exit;
use crate::cli::console::{self, BAD, DOUBTFUL, GOOD, fact, harmless};
use crate::cli::files::AuditedList;
use crate::language::counted;
use crate::seed::{Fingerprint, Span};

pub const EXAMPLES: &str = "Examples:
  gridpress verify fete.seeds.csv more.seeds.csv
  gridpress verify fete.seeds.csv --fingerprint \"3f9a 61c0 d27e 84b5 0c7d e412 9b68 a5f3\"";

/// Problems past this many in a file are only counted.
const SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Seed lists of bingo or sudoku
    #[arg(value_name = "LIST", required = true)]
    lists: Vec<PathBuf>,
    /// The fingerprint at the foot of a printed page. Repeat it for several runs
    #[arg(long, value_name = "HEX")]
    fingerprint: Vec<Fingerprint>,
}

#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    problems: usize,
    unwitnessed: usize,
    fingerprints: Vec<Fingerprint>,
    spans: Vec<(String, Span)>,
}

pub fn run(args: &VerifyArgs) -> Result<Exit> {
    let mut findings = Findings::default();
    let mut lists = AuditedList::read_all(&args.lists, Purpose::Proof)?;
    for (index, problem) in repeats(&lists.iter().map(|list| &list.list).collect::<Vec<_>>()) {
        lists[index].audit.problems.push(problem);
    }
    lists.iter().for_each(|list| findings.add(list, &args.fingerprint));
    for given in args.fingerprint.iter().filter(|given| !findings.fingerprints.contains(given)) {
        findings.lines.push(format!("\nNo run here has the fingerprint {given}: that page was not printed from this list as it stands."));
        findings.problems += 1;
    }
    let (style, headline) = match findings {
        Findings { problems: 0, unwitnessed: 0, .. } => (GOOD, "VERIFIED: whole and unaltered".into()),
        Findings { problems: 0, .. } => {
            (DOUBTFUL, "CONSISTENT: every row agrees with its seed, but not all could be proved".into())
        }
        Findings { problems, .. } => (BAD, format!("FAILED: {}", counted(problems, "problem"))),
    };
    console::print(&format!("{style}{headline}{style:#}\n{}\n", findings.lines.join("\n")))?;
    Ok(Exit::of(findings.problems == 0))
}

impl Findings {
    fn add(&mut self, AuditedList { name, list, records, audit }: &AuditedList, given: &[Fingerprint]) {
        let mut problems: Vec<String> = audit.problems.iter().map(ToString::to_string).collect();
        self.lines.push(format!("\n{}", harmless(name)));
        for (run, &fingerprint) in list.runs.iter().zip(&audit.fingerprints) {
            let rows: usize = run.entries.iter().map(|entry| entry.rows().count()).sum();
            self.lines.push(fact("Serials", format!("{} ({})", run.label.describe(), counted(rows, "row"))));
            self.lines.push(fact("Fingerprint", fingerprint));
            self.fingerprints.push(fingerprint);

            let record = records.iter().find(|stored| stored.record.fingerprint == fingerprint);
            let mut witnesses =
                Vec::from_iter(record.map(|stored| format!("the run record {}", stored.path.display())));
            witnesses.extend(given.contains(&fingerprint).then(|| "the fingerprint given".into()));
            if !witnesses.is_empty() {
                self.lines.push(fact("Agrees with", witnesses.join(" and ")));
            } else if problems.is_empty() {
                self.lines.push(fact(
                    "Not proved",
                    "that this is the list that was printed: whole rows could have been replaced,",
                ));
                self.lines.push(fact(
                    "",
                    "seeds and all. Compare a printed page with --fingerprint, or put the run record here.",
                ));
            }
            self.unwitnessed += usize::from(witnesses.is_empty());

            for &span in run.label.spans() {
                let shared = self
                    .spans
                    .iter()
                    .filter_map(|(other, earlier)| Some((other, span.overlap(*earlier)?, earlier)));
                problems.extend(shared.take(1).map(|(other, shared, earlier)| {
                    format!("serials used twice: {} are also in run {earlier} of {other}", shared.describe())
                }));
                self.spans.push((name.clone(), span));
            }
        }
        self.lines.extend(problems.iter().take(SHOWN).map(|problem| fact("Problem", problem)));
        self.lines.extend(
            (problems.len() > SHOWN).then(|| fact("", format!("and {} more", problems.len() - SHOWN))),
        );
        self.problems += problems.len();
    }
}
