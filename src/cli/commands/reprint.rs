//! `gridpress reprint`.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use crate::Error;
use crate::archive::{self, RunRecord};
use crate::cli::args::{DrawingArgs, OutputArgs};
use crate::cli::console::{self, Console};
use crate::cli::files::{LIST_SUFFIX, Stem, StoredRecord, is_same_file};
use crate::cli::look::AssetArgs;
use crate::cli::output::Target;
use crate::cli::{Exit, produce};
use crate::export::Format;
use crate::games::Game;
use crate::language::{counted, joined, span};
use crate::layout::Document;
use crate::ops::press::{self, OutputPart, Press};
use crate::ops::text::{TextOptions, TextWriter};
use crate::seed::{Fingerprint, Selection, Serial};

pub const EXAMPLES: &str = "Examples:
  gridpress reprint fete.run.toml -o again.pdf
  gridpress reprint fete.run.toml --serials 17,40-42 -o spoilt.pdf
  gridpress reprint fete.run.toml --pages 213- -o rest.pdf
  gridpress reprint fete.run.toml --format csv -o rebuilt.csv";

#[derive(clap::Args)]
pub struct ReprintArgs {
    /// The run record
    #[arg(value_name = "RUN.toml")]
    record: PathBuf,
    /// Only the pages with these sheets or puzzles, such as 17,40-42
    #[arg(long, value_name = "RANGES", help_heading = "Part of the run")]
    serials: Vec<Selection>,
    /// Only these pages of the PDF, such as 213- after a paper jam
    #[arg(long, value_name = "RANGES", conflicts_with = "serials", help_heading = "Part of the run")]
    pages: Vec<Selection>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    assets: AssetArgs,
}

pub fn run(args: &ReprintArgs, console: Console) -> Result<Exit> {
    let stored = StoredRecord::read(&args.record)?;
    let (record, stem) = (&stored.record, Stem::of_any(&args.record));
    let mut target = Target::new(&args.output, Some(Format::Pdf), || stem.with(".reprint"))?;
    // Putting a lost PDF back also writes the run's other PDFs, which must not be forced.
    target.force &=
        !target.file_for(OutputPart::Main)?.is_some_and(|path| is_same_file(&path, &stem.with(".pdf")));
    let serials = Selection::union(&args.serials);
    if let Some(serials) = &serials {
        serials
            .check(record.run.serials(), record.run.game().noun())
            .map_err(|error| error.at("--serials"))?;
    }
    args.spare_own_files(&stem, &target)?;
    target.spare(stored.files().chain(args.assets.files().cloned()))?;
    match target.text_format() {
        None => args.reprint_pdf(&stored, serials.as_ref(), &target, console)?,
        Some(_) if !args.pages.is_empty() => {
            return Err(Error::input("only a PDF has pages")
                .with_hint("use --serials with other formats")
                .into());
        }
        Some(format) => reprint_text(
            record,
            serials.as_ref(),
            args.drawing.text_options(format, None)?,
            &target,
            console,
        )?,
    }
    Ok(Exit::Yes)
}

impl ReprintArgs {
    /// A run's own names may be used only to put back, whole, a file that is lost.
    fn spare_own_files(&self, stem: &Stem, target: &Target) -> Result<()> {
        let Some(path) = target.file_for(OutputPart::Main)? else { return Ok(()) };
        let is_whole = self.serials.is_empty() && self.pages.is_empty();
        let own = [
            (stem.with(".pdf"), Some(Format::Pdf)),
            (stem.with(LIST_SUFFIX), Some(Format::Csv)),
            (stem.with(".solutions.pdf"), None),
            (stem.with(".organiser.pdf"), None),
            (self.record.clone(), None),
        ];
        let restores = |format: Option<Format>| is_whole && format == target.format && !path.exists();
        if own.iter().any(|(own, format)| is_same_file(own, &path) && !restores(*format)) {
            return Err(Error::input(format!(
                "{} is one of the run's own files, which reprint never replaces",
                path.display()
            ))
            .with_hint("choose another name with -o; a whole reprint also makes the run's other PDFs again")
            .into());
        }
        Ok(())
    }

    fn reprint_pdf(
        &self,
        stored: &StoredRecord,
        serials: Option<&Selection>,
        target: &Target,
        console: Console,
    ) -> Result<()> {
        let RunRecord { run, template, prizes, date, logo, font, .. } = &stored.record;
        let mut dressing = self.assets.dress(template.clone(), Some(stored))?;
        for (what, used, recorded) in [("logo", &dressing.logo, logo), ("font", &dressing.font, font)] {
            if used.as_ref().map(|used| &used.sha256) != recorded.as_ref().map(|recorded| &recorded.sha256) {
                console::warn(&format!("this {what} is not the run's, so the pages will look different"));
            }
        }
        let printing = &mut dressing.look.printing;
        printing.show_seed = self.drawing.show_seed().unwrap_or(printing.show_seed);
        let mut press = Press::for_run(run, &dressing.look, prizes.as_ref(), *date)?;
        let all: Vec<Serial> = run.serials().collect();
        let selected = self.select(press.main(), &all, serials)?;

        let mut delivery = target.begin()?;
        let (fingerprint, items) =
            press::make(run, io::sink(), &mut console.progress("Making", run.count()))?;
        confirm(&stored.record, fingerprint)?;
        press.sign(fingerprint);
        let written =
            produce::write_pdfs(&press, &items, selected.as_deref(), &mut delivery, target, console)?;
        delivery.finish()?;

        let pages = selected.unwrap_or_else(|| (0..press.main().page_count()).collect());
        let mut printed: Vec<usize> = pages.iter().flat_map(|&page| press.main().items_on(page)).collect();
        printed.sort_unstable();
        printed.dedup();
        let stretches = printed.chunk_by(|&a, &b| a + 1 == b && all[a].batch == all[b].batch);
        console.say(&format!("Reprinted {} of run {}.", counted(pages.len(), "page"), run.label()));
        written.iter().for_each(|(name, file)| console.fact(name, file));
        console.fact(
            "Serials",
            joined(stretches.map(|some| span(all[some[0]], all[some[some.len() - 1]])), ", "),
        );
        console.fact("Fingerprint", fingerprint);
        produce::advise(&dressing.look, console);
        if run.game() == Game::Bingo {
            console.say(
                "These are the same tickets again: destroy the spoilt pages, so that none is sold twice.",
            );
        }
        Ok(())
    }

    /// The pages asked for; `None` for all.
    fn select(
        &self,
        document: &Document<crate::games::Item>,
        all: &[Serial],
        serials: Option<&Selection>,
    ) -> Result<Option<Vec<usize>>> {
        if let Some(pages) = Selection::union(&self.pages) {
            pages.check_up_to(document.page_count() as u32, "page").map_err(|error| error.at("--pages"))?;
            return Ok(Some(document.select(|page| pages.holds(page as u32 + 1))));
        }
        Ok(serials.map(|serials| {
            document.select(|page| document.items_on(page).any(|index| serials.contains(all[index])))
        }))
    }
}

/// The run is made once to confirm it, before a line is written that could be trusted wrongly.
fn reprint_text(
    record: &RunRecord,
    serials: Option<&Selection>,
    options: TextOptions,
    target: &Target,
    console: Console,
) -> Result<()> {
    let run = &record.run;
    let mut progress = console.progress("Confirming", run.count());
    confirm(
        record,
        archive::generate(run, |items, _| {
            progress(items.len());
            Ok(())
        })?,
    )?;
    drop(progress);
    target.deliver(|out| {
        let mut writer = TextWriter::new(out, options, run.game(), run.label().to_string())?;
        let is_wanted = |serial: Option<Serial>| {
            serials.zip(serial).is_none_or(|(serials, serial)| serials.contains(serial))
        };
        run.generate(|items| {
            items.iter().filter(|item| is_wanted(item.serial)).try_for_each(|item| writer.write(item))
        })?;
        writer.finish()
    })?;
    console.say(&format!("Rebuilt run {} from its record.", run.label()));
    console.fact("Fingerprint", record.fingerprint);
    Ok(())
}

fn confirm(record: &RunRecord, made: Fingerprint) -> crate::Result<()> {
    if made == record.fingerprint {
        return Ok(());
    }
    Err(Error::input(format!(
        "the record was altered: its seed and options give the fingerprint {made}, not {}",
        record.fingerprint
    ))
    .with_hint("use a copy of the record that has not been edited"))
}
