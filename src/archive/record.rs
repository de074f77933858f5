//! The run record: all that is needed to print a run again.
//!
//! Records of every released format version must stay readable, so a key added here needs a
//! default, and any other change needs a new version with a migration.

use serde::{Deserialize, Serialize};

use crate::games::RecordSections;
use crate::games::bingo::{BingoSection, PrizeSet};
use crate::games::sudoku::SudokuSection;
use crate::input::read_settings;
use crate::run::Run;
use crate::seed::{Fingerprint, RunSeed};
use crate::template::{Printing, Template};
use crate::{Error, Result};

const FORMAT: u32 = 1;

const PREAMBLE: &str = "\
# A gridpress run record. `gridpress reprint` makes the same pages from it again.
# Keep it with the seed list, and keep it private: its seed gives away every ticket and solution.

";

#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub run: Run,
    pub fingerprint: Fingerprint,
    pub printing: Printing,
    pub template: Template,
    /// For bingo.
    pub prizes: Option<PrizeSet>,
    pub logo: Option<Attachment>,
    pub font: Option<Attachment>,
    /// The PDF's date, in seconds since 1970.
    pub date: Option<i64>,
}

/// A file that the pages depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attachment {
    /// From the record's folder, with `/` between names.
    pub path: String,
    pub sha256: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct RecordFile {
    format: u32,
    program: String,
    run: String,
    fingerprint: Fingerprint,
    seed: String,
    date: Option<i64>,
    bingo: Option<BingoSection>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sudoku: Vec<SudokuSection>,
    printing: Printing,
    logo: Option<Attachment>,
    font: Option<Attachment>,
    template: Template,
    prizes: Option<PrizeSet>,
}

impl RunRecord {
    pub fn read(text: &str) -> Result<Self> {
        check_format(text)?;
        let file: RecordFile = read_settings(text)?;
        file.template.check()?;
        file.prizes.as_ref().map(PrizeSet::check).transpose()?;
        let (parts, books) = RecordSections { bingo: file.bingo, sudoku: file.sudoku }.read()?;
        let run = Run::new(file.seed.parse::<RunSeed>()?, parts, books)?;
        if !run.label().to_string().eq_ignore_ascii_case(&file.run) {
            return Err(Error::input(format!(
                "the record was altered: it is of run {}, but its seed and options give {}",
                file.run,
                run.label()
            ))
            .with_hint("use a copy of the record that has not been edited"));
        }
        let RecordFile { fingerprint, printing, template, prizes, logo, font, date, .. } = file;
        Ok(Self { run, fingerprint, printing, template, prizes, logo, font, date })
    }

    pub fn to_toml(&self) -> Result<String> {
        let RecordSections { bingo, sudoku } = RecordSections::new(self.run.parts(), self.run.books());
        let Self { fingerprint, printing, template, prizes, logo, font, date, run } = self.clone();
        let file = RecordFile {
            format: FORMAT,
            program: concat!("gridpress ", env!("CARGO_PKG_VERSION")).into(),
            run: run.label().to_string(),
            seed: run.seed().as_str().into(),
            fingerprint,
            date,
            bingo,
            sudoku,
            printing,
            logo,
            font,
            template,
            prizes,
        };
        let text = toml::to_string(&file).map_err(|error| Error::input(error.to_string()))?;
        Ok(format!("{PREAMBLE}{text}"))
    }
}

/// Looks at the version alone, so that a newer record is not refused for its unknown keys.
fn check_format(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Version {
        format: Option<u32>,
    }
    let not_a_record = || {
        Error::input("this is not a run record")
            .with_hint("a run record is the NAME.run.toml that was written beside the PDF")
    };
    if !text.contains("fingerprint") && !text.contains("format") || text.starts_with("%PDF") {
        return Err(not_a_record());
    }
    match read_settings::<Version>(text)?.format {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(Error::input(format!(
            "this run record has format version {newer}, and this release reads up to {FORMAT}"
        ))
        .with_hint("install a newer gridpress")),
        _ => Err(not_a_record()),
    }
}
