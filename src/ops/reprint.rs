//! A run, or part of it, made again from its record.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{LIST_SUFFIX, Stem, StoredRecord, is_same_file};
use super::look::Dressing;
use super::output::{Delivery, Press, TextOptions, TextWriter, listed_items};
use super::warning::Task;
use super::world::meter;
use super::{AssetRequest, OutputRequest, Stage, Target, Warned, Warning, World, WrittenFile};
use crate::archive::{self, RunRecord};
use crate::error::{Cause, Setting};
use crate::export::Format;
use crate::games::Item;
use crate::layout::Document;
use crate::seed::{Fingerprint, RunLabel, Selection, Serial, Span};
use crate::template::Printing;
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReprintRequest {
    pub record: PathBuf,
    pub portion: Portion,
    pub assets: AssetRequest,
    pub show_seed: Option<bool>,
    pub padding: usize,
    pub output: OutputRequest,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Portion {
    #[default]
    Whole,
    /// In a PDF, the pages that have these.
    Serials(Selection),
    Pages(Selection),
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
    pub pages: usize,
    pub serials: Vec<Span>,
    pub has_tickets: bool,
    pub files: Vec<WrittenFile>,
    pub printing: Printing,
}

pub fn reprint(world: &dyn World, request: &ReprintRequest) -> Warned<Reprinted> {
    Task::run(world, |task| {
        let stored = StoredRecord::read_to_use(task, &request.record)?;
        let target = request.target(world, &stored)?;
        let paper = match target.text_format() {
            None => Some(request.print(task, &stored, &target)?),
            Some(format) => {
                request.write_text(task, &stored.record, format, &target)?;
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
                .check(run.serials(), run.game().noun())
                .map_err(|error| error.in_setting(Setting::Serials))?;
        }
        self.spare_own_files(world, &stem, &target)?;
        target.spare(world, &[stored.files(world), self.assets.files()].concat())?;
        Ok(target)
    }

    /// A run's own names may be used only to put back, whole, a file that is lost.
    fn spare_own_files(&self, world: &dyn World, stem: &Stem, target: &Target) -> Result<()> {
        let Some(path) = target.file() else { return Ok(()) };
        let own = [
            (stem.with(".pdf"), Some(Format::Pdf)),
            (stem.with(LIST_SUFFIX), Some(Format::Csv)),
            (stem.with(".solutions.pdf"), None),
            (stem.with(".organiser.pdf"), None),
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

    fn print(&self, task: &mut Task, stored: &StoredRecord, target: &Target) -> Result<ReprintedPaper> {
        let RunRecord { run, template, printing, prizes, date, logo, font, .. } = &stored.record;
        let printing = Printing { show_seed: self.show_seed.unwrap_or(printing.show_seed), ..*printing };
        let dressing = Dressing::new(task, &self.assets, template.clone(), printing, Some(stored))?;
        for (what, used, recorded) in [
            ("logo", dressing.logo.as_ref().map(|logo| &logo.sha256), logo),
            ("font", dressing.font.as_ref().map(|font| &font.sha256), font),
        ] {
            if used != recorded.as_ref().map(|recorded| &recorded.sha256) {
                task.warn(Warning::OtherAttachment { what });
            }
        }
        let mut press = Press::for_run(run, &dressing.look, prizes.as_ref(), *date)?;
        let all: Vec<Serial> = run.serials().collect();
        let selected = self.select(press.main(), &all)?;

        let mut delivery = Delivery::begin(task, target)?;
        let (fingerprint, items) =
            listed_items(run, io::sink(), meter(task.world, Stage::Making, run.count())?)?;
        confirm(&stored.record, fingerprint)?;
        press.sign(fingerprint);
        let files = press.deliver(task, &items, selected.as_deref(), &mut delivery)?;
        delivery.finish(task)?;

        let pages = selected.unwrap_or_else(|| (0..press.main().page_count()).collect());
        let serials = stretches(pages.iter().flat_map(|&page| press.main().items_on(page)).collect(), &all);
        Ok(ReprintedPaper {
            pages: pages.len(),
            serials,
            has_tickets: run.game().card_shape().is_some(),
            files,
            printing,
        })
    }

    /// The pages asked for; `None` for all.
    fn select(&self, document: &Document<Item>, all: &[Serial]) -> Result<Option<Vec<usize>>> {
        Ok(match &self.portion {
            Portion::Whole => None,
            Portion::Serials(serials) => Some(
                document.select(|page| document.items_on(page).any(|index| serials.contains(all[index]))),
            ),
            Portion::Pages(pages) => {
                pages
                    .check_up_to(document.page_count() as u32, "page")
                    .map_err(|error| error.in_setting(Setting::Pages))?;
                Some(document.select(|page| pages.holds(page as u32 + 1)))
            }
        })
    }

    /// The run is made once to confirm it, before a line is written that could be trusted wrongly.
    fn write_text(&self, task: &mut Task, record: &RunRecord, format: Format, target: &Target) -> Result<()> {
        let serials = match &self.portion {
            Portion::Whole => None,
            Portion::Serials(serials) => Some(serials),
            Portion::Pages(_) => {
                return Err(Error::input("only a PDF has pages").because(Cause::PagesWithoutPdf));
            }
        };
        let options = TextOptions {
            show_seed: self.show_seed == Some(true),
            ..TextOptions::new(format, self.padding)?
        };
        let run = &record.run;
        let mut progress = meter(task.world, Stage::Confirming, run.count())?;
        confirm(record, archive::generate(run, |items, _| progress(items.len()))?)?;

        let is_wanted =
            |item: &&Item| serials.zip(item.serial).is_none_or(|(serials, serial)| serials.contains(serial));
        target.deliver(task, |out| {
            let mut writer = TextWriter::new(out, options, run.game(), run.label().to_string())?;
            run.generate(|items| items.iter().filter(is_wanted).try_for_each(|item| writer.write(item)))?;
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
