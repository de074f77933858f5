//! The run record: all that is needed to print a run again.
//!
//! Records of every released format version must stay readable. Only the newest is written.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::RecordSections;
use crate::games::bingo::{BingoSection, Deck, Guest, PrizeSet, Programme, Seating, WrittenSet};
use crate::games::sudoku::{Sequence, SudokuSection};
use crate::input::{limits, read_exact_settings, read_exact_text};
use crate::language::{Language, LanguageSource};
use crate::run::Run;
use crate::seed::{Fingerprint, RunSeed};
use crate::template::{PrintOptions, Template, is_usual};
use crate::{Error, Result};

const NEWEST_FORMAT: u32 = 2;

const PREAMBLE: &str = "\
# A gridpress run record. `gridpress reprint` makes the same pages from it again.
# Keep it with the seed list, and keep it private: its seed gives away every ticket and solution.

";

#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub run: Run,
    pub fingerprint: Fingerprint,
    /// How many tickets at the end of the last sheet were not asked for.
    pub spare_tickets: u8,
    pub sequence: Sequence,
    pub options: PrintOptions,
    pub template: Template,
    /// For bingo.
    pub prizes: Option<PrizeSet>,
    /// The path of each advert in it is that of one of the `adverts`.
    pub programme: Option<Programme>,
    pub adverts: Vec<Attachment>,
    pub seating: Option<Seating>,
    /// As it stands in the file, which may not be as it was printed: see [`Self::true_deck`].
    pub deck: Option<Arc<Deck>>,
    pub language: Arc<Language>,
    pub logo: Option<Attachment>,
    pub font: Option<Attachment>,
    /// Counted from 1, if it is not the first of its file.
    pub font_face: Option<usize>,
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
    spare_tickets: Option<u8>,
    font_face: Option<usize>,
    language: Option<LanguageSource>,
    bingo: Option<BingoSection>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sudoku: Vec<SudokuSection>,
    #[serde(default, skip_serializing_if = "is_usual")]
    sequence: Sequence,
    #[serde(rename = "printing")]
    options: PrintOptions,
    logo: Option<Attachment>,
    font: Option<Attachment>,
    template: Template,
    prizes: Option<WrittenSet>,
    programme: Option<Programme>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    advert: Vec<Attachment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guest: Vec<Guest>,
    deck: Option<Deck>,
}

impl RunRecord {
    pub fn read(text: &str) -> Result<Self> {
        let file: RecordFile = match format_of(text)? {
            1 => read_exact_settings(text)?,
            // Later releases add keys to this version.
            format => read_exact_settings(text).map_err(|error| {
                error.at(format!("this run record has format version {format}")).with_hint(
                    "install a newer gridpress, or use a copy of the record that has not been edited",
                )
            })?,
        };
        file.template.check()?;
        file.programme.as_ref().map(Programme::check).transpose()?;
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
        file.sequence.check(&run.outline().groups)?;
        Ok(Self {
            sequence: file.sequence,
            seating: (!file.guest.is_empty()).then(|| run.seat(file.guest)).transpose()?,
            prizes: file
                .prizes
                .zip(run.edition().card_shape())
                .map(|(set, shape)| set.for_cards(shape))
                .transpose()?,
            run,
            fingerprint: file.fingerprint,
            spare_tickets: file.spare_tickets.unwrap_or(0),
            options: file.options,
            template: file.template,
            programme: file.programme,
            adverts: file.advert,
            deck: file.deck.map(Arc::new),
            language: file.language.map_or_else(|| Ok(Language::default()), Language::from_source)?.into(),
            logo: file.logo,
            font: file.font,
            font_face: file.font_face,
            date: file.date,
        })
    }

    /// The words or pictures that the run was printed with. It is refused if they are not those.
    pub fn true_deck(&self) -> Result<Option<Arc<Deck>>> {
        let deal = self.run.edition().deal();
        let stated = deal.and_then(|deal| deal.deck_counts().zip(deal.deck_hash()));
        let found = self.deck.as_ref().map(|deck| (deck.counts().ok(), deck.hash()));
        if found != stated.map(|(counts, hash)| (Some(counts), hash)) {
            return Err(Error::input(
                "the run record was altered: its words or pictures are not those that were printed",
            )
            .with_hint("use a copy of the record that has not been edited"));
        }
        Ok(self.deck.clone())
    }

    /// The text of the file, which is sure to read back as this.
    pub fn to_checked_toml(&self) -> Result<String> {
        let text = self.to_toml()?;
        let cause =
            match read_exact_text(text.as_bytes(), limits::GUESTS_MB).and_then(|text| Self::read(&text)) {
                Ok(again) if again == *self => return Ok(text),
                Ok(_) => "it differs".into(),
                Err(error) => error.to_string(),
            };
        Err(Error::input(format!("the run record would not read back, so nothing was written: {cause}"))
            .with_hint("use a shorter or plainer prize set, template or title"))
    }

    fn to_toml(&self) -> Result<String> {
        let RecordSections { bingo, sudoku } = RecordSections::new(self.run.parts(), self.run.books());
        let own = self.clone();
        let file = RecordFile {
            format: NEWEST_FORMAT,
            program: concat!("gridpress ", env!("CARGO_PKG_VERSION")).into(),
            run: own.run.label().to_string(),
            fingerprint: own.fingerprint,
            seed: own.run.seed().as_str().into(),
            date: own.date,
            spare_tickets: (own.spare_tickets > 0).then_some(own.spare_tickets),
            font_face: own.font_face,
            language: Some(own.language.source.clone()).filter(|source| *source != LanguageSource::default()),
            bingo,
            sudoku,
            sequence: own.sequence,
            options: own.options,
            logo: own.logo,
            font: own.font,
            template: own.template,
            prizes: own.prizes.map(WrittenSet::from),
            programme: own.programme,
            advert: own.adverts,
            deck: own.deck.map(Arc::unwrap_or_clone),
            guest: own.seating.map_or(Vec::new(), |seating| seating.guests().to_vec()),
        };
        let text = toml::to_string(&file).map_err(|error| Error::input(error.to_string()))?;
        Ok(format!("{PREAMBLE}{text}"))
    }
}

/// Looks at the version alone, so that a newer record is not refused for its unknown keys.
fn format_of(text: &str) -> Result<u32> {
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
    match read_exact_settings::<Version>(text)?.format {
        Some(format @ 1..=NEWEST_FORMAT) => Ok(format),
        Some(newer) if newer > NEWEST_FORMAT => Err(Error::input(format!(
            "this run record has format version {newer}, and this release reads up to {NEWEST_FORMAT}"
        ))
        .with_hint("install a newer gridpress")),
        _ => Err(not_a_record()),
    }
}
