//! Takes a run through to bytes. The library's [`Job`](crate::Job) and the commands both use it.

use std::io::Write;

use crate::Result;
use crate::archive::{self, csv_header};
use crate::export::pdf::{self, Metadata};
use crate::games::bingo::{Pack, PrizeSet};
use crate::games::{Game, Item, Outline, Volume};
use crate::layout::{Document, Look};
use crate::ops::text::{TextOptions, TextWriter};
use crate::page::Pages;
use crate::run::Run;
use crate::seed::Fingerprint;
use crate::template::{Imposition, Solutions};

/// Told how many more items or pages are done.
pub type Progress<'a> = &'a mut dyn FnMut(usize);

/// Writes a run as text. Returns its fingerprint, and its items if their solutions go elsewhere.
pub fn write_text(
    run: &Run,
    options: TextOptions,
    out: impl Write,
    progress: Progress,
) -> Result<(Fingerprint, Vec<Item>)> {
    let mut writer = TextWriter::new(out, options, run.game(), run.label().to_string())?;
    let mut kept = Vec::new();
    let fingerprint = archive::generate(run, |items, lines| {
        if options.solutions == Solutions::Separate {
            kept.extend_from_slice(items);
        }
        progress(items.len());
        writer.write_listed(items, lines)
    })?;
    writer.finish()?;
    Ok((fingerprint, kept))
}

/// Makes a run's items for printing, and writes their seed list to `list`.
pub fn make(run: &Run, mut list: impl Write, progress: Progress) -> Result<(Fingerprint, Vec<Item>)> {
    let mut made = Vec::with_capacity(run.count());
    list.write_all(csv_header(run.game()).as_bytes())?;
    let fingerprint = archive::generate(run, |items, lines| {
        made.extend_from_slice(items);
        progress(items.len());
        Ok(list.write_all(lines)?)
    })?;
    Ok((fingerprint, made))
}

/// One of the files that go together, in any format.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputPart {
    Main,
    Solutions,
    OrganiserPack,
}

/// The PDFs for some content, laid out and known to fit before that content is made.
pub struct Press<'a> {
    look: &'a Look,
    report_look: Look,
    game: Game,
    date: Option<i64>,
    main: Document<Item>,
    solutions: Option<Document<Item>>,
    pack: Option<Pack<'a>>,
}

impl<'a> Press<'a> {
    pub fn new(outline: &Outline, look: &'a Look, date: Option<i64>) -> Result<Self> {
        let main = outline.document(look, Volume::Main)?;
        let solutions = (look.printing.solutions == Solutions::Separate)
            .then(|| outline.document(look, Volume::Solutions));
        let solutions = solutions.transpose()?.filter(|document| document.page_count() > 0);
        Ok(Self {
            look,
            report_look: look.for_reports(),
            game: outline.game(),
            date,
            main,
            solutions,
            pack: None,
        })
    }

    pub fn for_run(
        run: &Run,
        look: &'a Look,
        prizes: Option<&'a PrizeSet>,
        date: Option<i64>,
    ) -> Result<Self> {
        let titles = prizes.iter().flat_map(|set| &set.prizes).map(|prize| prize.title());
        let outline = run.outline(titles.collect());
        let mut press = Self::new(&outline, look, date)?;
        if let Some(prizes) = prizes
            && look.printing.organiser_pack
            && let Some(pack) = Pack::new(&outline, prizes)
        {
            pack.lay_out(&press.report_look, &[]).map_err(|error| error.at("the organiser's pack"))?;
            press.pack = Some(pack);
        }
        Ok(press)
    }

    pub fn pdfs(&self) -> Vec<OutputPart> {
        let others = [
            self.solutions.as_ref().map(|_| OutputPart::Solutions),
            self.pack.as_ref().map(|_| OutputPart::OrganiserPack),
        ];
        [OutputPart::Main].into_iter().chain(others.into_iter().flatten()).collect()
    }

    pub fn main(&self) -> &Document<Item> {
        &self.main
    }

    /// Puts the fingerprint on every page.
    pub fn sign(&mut self, fingerprint: Fingerprint) {
        [&mut self.main]
            .into_iter()
            .chain(&mut self.solutions)
            .for_each(|document| document.sign(fingerprint));
        self.pack.iter_mut().for_each(|pack| pack.sign(fingerprint));
    }

    /// Writes one of [`Self::pdfs`], or only `selected` pages of the main one. Returns the pages written.
    pub fn write(
        &self,
        which: OutputPart,
        items: &[Item],
        selected: Option<&[usize]>,
        out: impl Write,
        progress: Progress,
    ) -> Result<usize> {
        let write = |pages: &dyn Pages, suffix: &str| {
            let is_booklet =
                which != OutputPart::OrganiserPack && self.look.printing.impose == Imposition::Booklet;
            let metadata =
                Metadata { title: self.game.title(self.look) + suffix, date: self.date, is_booklet };
            pdf::write(pages, &metadata, out, progress).map(|()| pages.count())
        };
        match (which, &self.solutions, &self.pack) {
            (OutputPart::Solutions, Some(solutions), _) => {
                write(&solutions.pages(items, None), ": solutions")
            }
            (OutputPart::OrganiserPack, _, Some(pack)) => {
                write(&pack.lay_out(&self.report_look, items)?, ": organiser's pack")
            }
            _ => write(&self.main.pages(items, selected), ""),
        }
    }
}
