//! A run, or part of it, made again from its record.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::deck::DeckFiles;
use super::files::{GUESTS_SUFFIX, LIST_SUFFIX, Stem, StoredRecord, is_same_file};
use super::look::{Dressing, ProgrammeFiles, event};
use super::output::{Delivery, MainPart, Press, TextOptions, TextWriter, listed_items};
use super::warning::Task;
use super::world::meter;
use super::{
    AssetRequest, DeckRequest, DeckSource, OutputRequest, PrintAdvice, Stage, Target, Warned, Warning, World,
    WrittenFile,
};
use crate::archive::{self, RunRecord};
use crate::error::{Cause, Setting};
use crate::export::Format;
use crate::games::{Extract, Item, Outline};
use crate::layout::Look;
use crate::run::Run;
use crate::seed::{Fingerprint, RunLabel, Selection, Serial, Span};
use crate::template::PrintOptions;
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReprintRequest {
    pub record: PathBuf,
    pub portion: Portion,
    pub assets: AssetRequest,
    /// In place of the run's, say if an advert has moved.
    pub programme: Option<PathBuf>,
    /// The run's own words or pictures, say if those have moved.
    pub deck: Option<DeckSource>,
    pub pack_seed_list: Option<bool>,
    pub show_seed: Option<bool>,
    pub padding: usize,
    pub output: OutputRequest,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Portion {
    #[default]
    Whole,
    /// In a PDF, the pages that have these.
    Serials(Selection),
    Pages(Selection),
    /// These and nothing else, laid out afresh.
    Books(Selection),
}

impl Portion {
    /// Whether the item of this `serial` is in it. Pages say nothing of that.
    fn has(&self, run: &Run, serial: Serial) -> bool {
        match self {
            Self::Whole | Self::Pages(_) => true,
            Self::Serials(serials) => serials.contains(serial),
            Self::Books(books) => run.books().book_of(serial).is_some_and(|book| books.contains(book)),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Reprinted {
    pub run: RunLabel,
    pub fingerprint: Fingerprint,
    /// `None` for text.
    pub paper: Option<ReprintedPaper>,
}

#[derive(Debug, Serialize)]
pub struct ReprintedPaper {
    /// Or files, if the run is split.
    pub pages: usize,
    pub serials: Vec<Span>,
    pub has_tickets: bool,
    pub files: Vec<WrittenFile>,
    /// `None` if the run is split.
    pub advice: Option<PrintAdvice>,
}

pub fn reprint(world: &dyn World, request: &ReprintRequest) -> Warned<Reprinted> {
    Task::run(world, |task| {
        let stored = StoredRecord::read_to_use(task, &request.record)?;
        let (mut target, deck) = (request.target(world, &stored)?, request.deck(task, &stored)?);
        target.spare(world, &deck.as_ref().map(DeckFiles::picture_paths).unwrap_or_default())?;
        let paper = match target.text_format() {
            None => Some(request.print(task, &stored, deck.as_ref(), &target)?),
            Some(format) => {
                request.write_text(task, &stored.record, deck, format, &target)?;
                None
            }
        };
        Ok(Reprinted { run: stored.record.run.label(), fingerprint: stored.record.fingerprint, paper })
    })
}

impl ReprintRequest {
    fn target(&self, world: &dyn World, stored: &StoredRecord) -> Result<Target> {
        let (run, stem) = (&stored.record.run, Stem::of_any(&self.record));
        let mut target = Target::new(world, &self.output, Some(Format::Pdf), stem.with(".reprint"))?;
        // Putting a lost PDF back also writes the run's other PDFs, which must not be forced.
        if target.file().is_some_and(|path| is_same_file(world, path, &stem.with(".pdf"))) {
            target.force = false;
        }
        if let Portion::Serials(serials) = &self.portion {
            serials
                .check(run.serials(), run.edition().noun())
                .map_err(|error| error.in_setting(Setting::Serials))?;
        }
        if let Portion::Books(books) = &self.portion {
            books
                .resolve_books(&run.serials().filter_map(|sheet| run.books().book_of(sheet)).collect())
                .map_err(|error| error.in_setting(Setting::Books))?;
        }
        self.spare_own_files(world, &stem, &target)?;
        target.spare(
            world,
            &[
                stored.files(world),
                self.assets.files(),
                Vec::from_iter(self.programme.clone()),
                Vec::from_iter(self.deck.as_ref().map(|own| own.path().into())),
            ]
            .concat(),
        )?;
        Ok(target)
    }

    /// A run's own names may be used only to put back, whole, a file that is lost.
    fn spare_own_files(&self, world: &dyn World, stem: &Stem, target: &Target) -> Result<()> {
        let Some(path) = target.file().filter(|_| !target.is_split) else { return Ok(()) };
        let own = [
            (stem.with(".pdf"), Some(Format::Pdf)),
            (stem.with(LIST_SUFFIX), Some(Format::Csv)),
            (stem.with(".solutions.pdf"), None),
            (stem.with(".organiser.pdf"), None),
            (stem.with(GUESTS_SUFFIX), None),
            (self.record.clone(), None),
        ];
        let is_whole = matches!(self.portion, Portion::Whole);
        let restores = |format: Option<Format>| is_whole && format == target.format && !world.has(path);
        if own.iter().any(|(own, format)| is_same_file(world, own, path) && !restores(*format)) {
            return Err(Error::input(format!(
                "{} is one of the run's own files, which reprint never replaces",
                path.display()
            ))
            .because(Cause::RunsOwnFile));
        }
        Ok(())
    }

    fn deck(&self, task: &mut Task, stored: &StoredRecord) -> Result<Option<DeckFiles>> {
        let files =
            DeckRequest { source: self.deck.clone(), ..DeckRequest::default() }.find(task, Some(stored))?;
        if let (Some(files), Some(source), Some(deal)) =
            (&files, &self.deck, stored.record.run.edition().deal())
        {
            files.confirm(deal, source)?;
        }
        Ok(files)
    }

    fn print(
        &self,
        task: &mut Task,
        stored: &StoredRecord,
        deck: Option<&DeckFiles>,
        target: &Target,
    ) -> Result<ReprintedPaper> {
        let (RunRecord { run, prizes, seating, date, sequence, .. }, look) =
            (&stored.record, self.look(task, stored, target)?);
        let programme = ProgrammeFiles::find(task.world, self.programme.as_deref(), Some(stored))?;
        if self.programme.is_some() {
            task.warn(Warning::OtherAttachment { what: "programme" });
        }
        let programme = programme.map(|files| files.load(task, look.inks(), target)).transpose()?;
        let event = event(run.books().games(), prizes.clone(), programme.as_ref(), seating.clone())?;
        let event = event.with_deck(task.world, deck, look.inks())?.into();
        let extract = if let Portion::Books(books) = &self.portion {
            Extract::Books(books.clone())
        } else {
            Extract::Whole
        };
        let outline = Outline {
            event,
            extract,
            sequence: sequence.clone(),
            is_split: target.is_split,
            ..run.outline()
        };
        let mut press = Press::new(outline, &look, *date)?;
        let (all, groups) = (Vec::from_iter(run.serials()), run.outline().groups);
        let indices = sequence.indices(&groups);
        let selected =
            self.select(&press.main, run, &Vec::from_iter(indices.iter().map(|&index| all[index])))?;

        let mut delivery = Delivery::begin(task, target)?;
        let (fingerprint, items) =
            listed_items(run, io::sink(), meter(task.world, Stage::Making, run.count())?)?;
        confirm(&stored.record, fingerprint)?;
        press.sign(fingerprint);
        let items = sequence.clone().arrange(&groups, items);
        let files = press.deliver(task, &items, selected.as_deref(), &mut delivery)?;
        delivery.finish(task)?;

        let units = selected.unwrap_or_else(|| (0..press.main.units()).collect());
        Ok(ReprintedPaper {
            pages: units.len(),
            serials: stretches(
                units
                    .iter()
                    .flat_map(|&unit| press.main.items_on(unit))
                    .map(|place| indices[place])
                    .collect(),
                &all,
            ),
            has_tickets: run.game().has_cards(),
            files,
            advice: (!target.is_split).then(|| press.advice()),
        })
    }

    fn look(&self, task: &mut Task, stored: &StoredRecord, target: &Target) -> Result<Look> {
        let RunRecord { mut template, options, language, logo, font, .. } = stored.record.clone();
        template.hide_codes &= self.show_seed != Some(true);
        let options = PrintOptions {
            show_seed: self.show_seed.unwrap_or(options.show_seed),
            organiser_pack: options.organiser_pack || self.pack_seed_list == Some(true),
            pack_seed_list: self.pack_seed_list.or(options.pack_seed_list),
            ..options
        };
        let bare = Look { template, options, language, ..Look::default() };
        let dressing = Dressing::new(task, bare, &self.assets, Some(stored), target)?;
        let used = [dressing.logo.map(|logo| logo.sha256), dressing.font.map(|font| font.sha256)];
        for ((what, recorded), used) in [("logo", logo), ("font", font)].into_iter().zip(used) {
            if used != recorded.map(|recorded| recorded.sha256) {
                task.warn(Warning::OtherAttachment { what });
            }
        }
        Ok(dressing.look)
    }

    /// The units of `main` that are asked for; `None` for the whole. `all` has the serial of each place.
    fn select(&self, main: &MainPart, run: &Run, all: &[Serial]) -> Result<Option<Vec<usize>>> {
        let has_any =
            |unit: usize| main.items_on(unit).into_iter().any(|index| self.portion.has(run, all[index]));
        Ok(match (&self.portion, main) {
            (Portion::Whole, _) => None,
            (Portion::Books(_), MainPart::Bound(_)) => Some(main.select(|_| true)),
            (Portion::Serials(_) | Portion::Books(_), _) => Some(main.select(has_any)),
            (Portion::Pages(pages), MainPart::Bound(_)) => {
                pages
                    .check_up_to(main.units() as u32, "page")
                    .map_err(|error| error.in_setting(Setting::Pages))?;
                Some(main.select(|page| pages.holds(page as u32 + 1)))
            }
            (Portion::Pages(_), MainPart::Loose(_)) => {
                return Err(
                    Error::input("files that are split have no page numbers").because(Cause::PagesWithoutPdf)
                );
            }
        })
    }

    /// The run is made once to confirm it, before a line is written that could be trusted wrongly.
    fn write_text(
        &self,
        task: &mut Task,
        record: &RunRecord,
        deck: Option<DeckFiles>,
        format: Format,
        target: &Target,
    ) -> Result<()> {
        if let Portion::Pages(_) = self.portion {
            return Err(Error::input("only a PDF has pages").because(Cause::PagesWithoutPdf));
        }
        let options = TextOptions {
            show_seed: self.show_seed == Some(true),
            ..TextOptions::new(format, self.padding)?
        };
        let run = &record.run;
        let mut progress = meter(task.world, Stage::Confirming, run.count())?;
        confirm(record, archive::generate(run, |items, _| progress(items.len()))?)?;

        let is_wanted = |item: &&Item| item.serial.is_some_and(|serial| self.portion.has(run, serial));
        // A seed list has every ticket, but a drawing could be played on.
        let seating = record.seating.as_ref().filter(|_| !format.is_table());
        target.deliver(task, |out| {
            let mut writer = TextWriter::new(
                out,
                options,
                run.edition(),
                deck.map(|files| files.deck),
                run.label().to_string(),
            )?;
            if options.follows(&record.sequence) {
                let (_, items) = listed_items(run, io::sink(), |_| Ok(()))?;
                let items = record.sequence.clone().arrange(&run.outline().groups, items);
                writer.write_arranged(&items, &record.sequence, |item| is_wanted(&item))?;
                return writer.finish();
            }
            let mut write = |item: &Item| match (seating, item.serial) {
                (Some(seating), Some(sheet)) => {
                    let mut held = (1..=run.edition().rows_an_item() as u8)
                        .filter(|&ticket| seating.holder(sheet, ticket).is_some());
                    held.try_for_each(|ticket| writer.write_ticket(item, ticket))
                }
                _ => writer.write(item),
            };
            run.generate(|items| items.iter().filter(is_wanted).try_for_each(&mut write))?;
            writer.finish()
        })
    }
}

/// The serials at `indices` of `all`, with neighbours joined.
fn stretches(mut indices: Vec<usize>, all: &[Serial]) -> Vec<Span> {
    indices.sort_unstable();
    indices.dedup();
    let stretch = |indices: &[usize]| {
        let (first, last) = (all[indices[0]], all[indices[indices.len() - 1]]);
        Span { batch: first.batch, first: first.number, last: last.number }
    };
    indices.chunk_by(|&a, &b| a + 1 == b && all[a].batch == all[b].batch).map(stretch).collect()
}

fn confirm(record: &RunRecord, made: Fingerprint) -> Result<()> {
    if made == record.fingerprint {
        return Ok(());
    }
    Err(Error::input(format!(
        "the record was altered: its seed and options give the fingerprint {made}, not {}",
        record.fingerprint
    ))
    .with_hint("use a copy of the record that has not been edited"))
}
