//! The run record: all that is needed to print a run again.
//!
//! Records of every released format version must stay readable, so a key added here needs a
//! default, and any other change needs a new version with a migration.

use serde::{Deserialize, Serialize};

use crate::games::bingo::{Columns, PrizeSet};
use crate::games::sudoku::{Level, Recipe, Size, Symmetry};
use crate::input::{Word, read_settings};
use crate::run::{Part, Run, Variant};
use crate::seed::{Books, Fingerprint, RunSeed};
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
    bingo: Option<Bingo>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sudoku: Vec<Sudoku>,
    printing: Printing,
    logo: Option<Attachment>,
    font: Option<Attachment>,
    template: Template,
    prizes: Option<PrizeSet>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Bingo {
    start: u32,
    count: u32,
    columns: String,
    book_size: Option<u32>,
    games: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sudoku {
    start: u32,
    count: u32,
    size: usize,
    level: String,
    symmetry: String,
}

impl RunRecord {
    pub fn read(text: &str) -> Result<Self> {
        check_format(text)?;
        let file: RecordFile = read_settings(text)?;
        file.template.check()?;
        file.prizes.as_ref().map(PrizeSet::check).transpose()?;
        let (parts, books) = match (&file.bingo, &file.sudoku[..]) {
            (Some(bingo), []) => {
                let variant = Variant::Bingo(Columns::from_word(&bingo.columns)?);
                let part = Part { variant, start: bingo.start, count: bingo.count };
                (vec![part], Books::new(bingo.book_size, bingo.games)?)
            }
            (None, parts @ [_, ..]) => {
                (parts.iter().map(Sudoku::to_part).collect::<Result<_>>()?, Books::NONE)
            }
            _ => return Err(Error::input("the record needs either [bingo] or [[sudoku]]")),
        };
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
        let (mut bingo, mut sudoku) = (None, Vec::new());
        for &Part { variant, start, count } in self.run.parts() {
            match variant {
                Variant::Bingo(columns) => {
                    let (book_size, games) = (self.run.books().size(), self.run.books().games());
                    bingo = Some(Bingo { start, count, columns: columns.word().into(), book_size, games });
                }
                Variant::Sudoku(recipe) => sudoku.push(Sudoku {
                    start,
                    count,
                    size: recipe.size().side(),
                    level: Level::label(recipe.level()).into(),
                    symmetry: recipe.symmetry().word().into(),
                }),
            }
        }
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

impl Sudoku {
    fn to_part(&self) -> Result<Part> {
        let size = Size::from_word(&self.size.to_string())?;
        let recipe = match self.level.as_str() {
            level if level == Level::label(None) => Recipe::solved(size),
            level => Recipe::puzzle(size, Level::from_word(level)?, Symmetry::from_word(&self.symmetry)?)?,
        };
        Ok(Part { variant: Variant::Sudoku(recipe), start: self.start, count: self.count })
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
