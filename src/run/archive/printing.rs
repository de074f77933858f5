//! One printing of a run, the first or a top-up: all that is needed to print it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bingo::{Deck, Guest, Programme, Terms, WrittenSet};
use crate::language::{Language, LanguageSource};
use crate::paper::template::{PrintOptions, Template, is_usual};
use crate::paper::theme::Theme;
use crate::print::Sequence;
use crate::run::games::{BingoSection, RecordSections, SudokuSection};
use crate::run::items::Run;
use crate::seed::{Fingerprint, RunSeed};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Printing {
    pub run: Run,
    /// `None` for a top-up by 1.0.0 of which only the numbers are known.
    pub fingerprint: Option<Fingerprint>,
    /// The path of each advert in their programme is that of one of the `adverts`.
    pub terms: Terms,
    /// Whether 1.0.0 made it with terms, which its list and fingerprint know nothing of.
    pub has_uncovered_terms: bool,
    /// How many tickets 1.0.0 printed at the end of the last sheet that were not asked for.
    pub spare_tickets: u8,
    pub sequence: Sequence,
    pub options: PrintOptions,
    pub template: Template,
    pub adverts: Vec<Attachment>,
    /// As it stands in the file, which may not be as it was printed: see [`Self::true_deck`].
    pub deck: Option<Arc<Deck>>,
    pub language: Arc<Language>,
    pub theme: Option<Arc<Theme>>,
    /// One for each of the theme's files.
    pub motifs: Vec<Attachment>,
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

impl Printing {
    /// The words or pictures that the run was printed with. It is refused if they are not those.
    pub fn true_deck(&self) -> Result<Option<Arc<Deck>>> {
        let deal = self.run.edition().deal();
        let stated = deal.and_then(|deal| deal.deck_counts().zip(deal.deck_hash()));
        let found = self.deck.as_ref().map(|deck| (deck.counts().ok(), deck.hash()));
        if found != stated.map(|(counts, hash)| (Some(counts), hash)) {
            return Err(edited(
                "the run record was altered: its words or pictures are not those that were printed",
            ));
        }
        Ok(self.deck.clone())
    }

    /// The fingerprint that was `made` from its run, if it is the one that it states.
    pub fn confirm(&self, made: Fingerprint) -> Result<Fingerprint> {
        match self.fingerprint.filter(|&stated| stated != made) {
            Some(stated) => Err(edited(format!(
                "the record was altered: its seed, options and terms give the fingerprint {made}, not {stated}"
            ))),
            None => Ok(made),
        }
    }

    /// Whether making `run` under `terms` would give the same tickets, to the same people, for the same prizes.
    pub fn is_made_by(&self, run: &Run, terms: &Terms) -> bool {
        let own = &self.run;
        (own.seed(), own.parts(), own.books()) == (run.seed(), run.parts(), run.books())
            && self.terms.pays_as(terms)
            && self.terms.left_out.max(self.spare_tickets) == terms.left_out
    }

    /// The sequence of the printing that comes next.
    pub fn sequel(&self) -> Sequence {
        self.sequence.after(self.run.count() as u32)
    }

    /// The path of every picture and font that it names.
    pub fn paths(&mut self) -> impl Iterator<Item = &mut String> {
        let attachments =
            self.logo.iter_mut().chain(&mut self.font).chain(&mut self.adverts).chain(&mut self.motifs);
        let rounds = self.terms.programme.iter_mut().flat_map(|programme| &mut programme.rounds);
        let items = self.deck.iter_mut().flat_map(|deck| &mut Arc::make_mut(deck).items);
        attachments
            .map(|attachment| &mut attachment.path)
            .chain(rounds.filter_map(|round| round.advert.as_mut()))
            .chain(items.filter_map(|item| item.path.as_mut()))
    }
}

fn edited(message: impl Into<String>) -> Error {
    Error::input(message).with_hint("use a copy of the record that has not been edited")
}

/// A `[[printing]]` of the record.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct PrintingTable {
    run: String,
    fingerprint: Option<Fingerprint>,
    date: Option<i64>,
    #[serde(default, skip_serializing_if = "is_usual")]
    left_out: u8,
    #[serde(default, skip_serializing_if = "is_usual")]
    spare_tickets: u8,
    #[serde(default, skip_serializing_if = "is_usual")]
    uncovered_terms: bool,
    font_face: Option<usize>,
    language: Option<LanguageSource>,
    bingo: Option<BingoSection>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sudoku: Vec<SudokuSection>,
    #[serde(default, skip_serializing_if = "is_usual")]
    sequence: Sequence,
    options: PrintOptions,
    logo: Option<Attachment>,
    font: Option<Attachment>,
    template: Template,
    theme: Option<Arc<Theme>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    motif: Vec<Attachment>,
    prizes: Option<WrittenSet>,
    programme: Option<Programme>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    advert: Vec<Attachment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guest: Vec<Guest>,
    deck: Option<Deck>,
}

impl PrintingTable {
    pub fn read(self, seed: &RunSeed) -> Result<Printing> {
        self.template.check()?;
        if self.theme.as_ref().map_or(0, |theme| theme.files().len()) != self.motif.len() {
            return Err(edited("the record was altered: it does not note each picture of its theme"));
        }
        self.programme.as_ref().map(Programme::check).transpose()?;
        let (parts, books) = RecordSections { bingo: self.bingo, sudoku: self.sudoku }.read()?;
        let run = Run::new(seed.clone(), parts, books)?;
        let (stated, label) = (&self.run, run.label().to_string());
        if !label.eq_ignore_ascii_case(stated) {
            return Err(edited(format!(
                "the record was altered: it is of run {stated}, but its seed and options give {label}"
            )));
        }
        self.sequence.check(&run.outline().groups)?;
        let terms = Terms {
            prizes: self
                .prizes
                .zip(run.edition().card_shape())
                .map(|(set, shape)| set.for_cards(shape))
                .transpose()?,
            programme: self.programme,
            seating: (!self.guest.is_empty()).then(|| run.seat(self.guest)).transpose()?,
            left_out: self.left_out,
        };
        if self.uncovered_terms && terms.left_out > 0 {
            return Err(edited("the record was altered: it leaves out tickets that are in its list"));
        }
        if self.fingerprint.is_none() && !self.uncovered_terms && !terms.are_none() {
            return Err(edited("the record was altered: it has terms, and no fingerprint to cover them"));
        }
        Ok(Printing {
            run: if self.uncovered_terms { run } else { run.under(&terms)? },
            fingerprint: self.fingerprint,
            has_uncovered_terms: self.uncovered_terms && !terms.are_none(),
            terms,
            spare_tickets: self.spare_tickets,
            sequence: self.sequence,
            options: self.options,
            template: self.template,
            theme: self.theme,
            motifs: self.motif,
            adverts: self.advert,
            deck: self.deck.map(Arc::new),
            language: self.language.map_or_else(|| Ok(Language::default()), Language::from_source)?.into(),
            logo: self.logo,
            font: self.font,
            font_face: self.font_face,
            date: self.date,
        })
    }
}

impl From<Printing> for PrintingTable {
    fn from(own: Printing) -> Self {
        let RecordSections { bingo, sudoku } = RecordSections::new(own.run.parts(), own.run.books());
        Self {
            run: own.run.label().to_string(),
            fingerprint: own.fingerprint,
            date: own.date,
            left_out: own.terms.left_out,
            spare_tickets: own.spare_tickets,
            uncovered_terms: own.has_uncovered_terms,
            font_face: own.font_face,
            language: Some(own.language.source.clone()).filter(|source| !is_usual(source)),
            bingo,
            sudoku,
            sequence: own.sequence,
            options: own.options,
            logo: own.logo,
            font: own.font,
            template: own.template,
            theme: own.theme,
            motif: own.motifs,
            prizes: own.terms.prizes.map(WrittenSet::from),
            programme: own.terms.programme,
            advert: own.adverts,
            deck: own.deck.map(Arc::unwrap_or_clone),
            guest: own.terms.seating.map_or(Vec::new(), |seating| seating.guests().to_vec()),
        }
    }
}
