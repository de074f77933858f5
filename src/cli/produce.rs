//! Writes sheets or puzzles to their target, and sums up what was written.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::{DrawingArgs, OutputArgs, SeedArgs};
use super::console::{self, Console};
use super::files::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, folder_of};
use super::look::{BindingArgs, Dressing, LookArgs, source_date};
use super::output::{Delivery, Target, make_way_for_run};
use super::top_up::warn_of_overlaps;
use crate::archive::RunRecord;
use crate::export::Format;
use crate::games::bingo::PrizeSet;
use crate::games::{Game, Item, Outline};
use crate::language::{self, counted};
use crate::layout::Look;
use crate::ops::press::{self, OutputPart, Press};
use crate::ops::text::{TextOptions, TextWriter};
use crate::run::Run;
use crate::seed::Fingerprint;
use crate::template::{Imposition, Order, Solutions};

/// The flags that `bingo` and `sudoku` share.
#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub seed: SeedArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub drawing: DrawingArgs,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    binding: BindingArgs,
}

impl RunArgs {
    /// Where a new run goes and how it looks.
    pub fn resolve(&self, run: &Run, earlier: Option<&StoredRecord>) -> Result<(Target, Dressing)> {
        let stem = || format!("{}-{}", run.game().name(), run.label().spans()[0]).into();
        let target = Target::new(&self.output, Some(Format::Pdf), stem)?;
        target.spare(self.look.files().cloned().chain(earlier.into_iter().flat_map(StoredRecord::files)))?;
        let mut dressing = self.look.resolve(earlier)?;
        self.binding.apply(&mut dressing.look);
        let printing = &mut dressing.look.printing;
        printing.show_seed = self.drawing.show_seed().unwrap_or(printing.show_seed);
        Ok((target, dressing))
    }
}

/// What a summary says of each file: a name, and the rest.
pub type Written = Vec<(&'static str, String)>;

/// Prints a new run as a PDF. Beside a PDF file go its seed list and run record.
pub fn new_pdf(
    run: &Run,
    dressing: &Dressing,
    prizes: Option<PrizeSet>,
    target: &Target,
    console: Console,
) -> Result<()> {
    let (look, date) = (&dressing.look, source_date()?);
    let mut press = Press::for_run(run, look, prizes.as_ref(), date)?;
    let paths = press.pdfs().into_iter().map(|which| target.file_for(which)).collect::<Result<Vec<_>>>()?;
    let paths: Vec<PathBuf> = paths.into_iter().flatten().collect();
    let mut delivery = target.begin()?;
    let mut archives = Written::new();
    let make =
        |list: &mut dyn io::Write| press::make(run, list, &mut console.progress("Making", run.count()));

    let (fingerprint, items) = match delivery.staging.as_mut().zip(paths.first()) {
        None => make(&mut io::sink())?,
        Some((staging, main)) => {
            let stem = Stem::of(main);
            let (list_path, record_path) = (stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX));
            let (fingerprint, items) = staging.write(&list_path, make)?;
            warn_of_overlaps(run, &record_path);
            make_way_for_run(staging, &stem, &paths, fingerprint, target.force)?;

            let [logo, font] = [&dressing.logo, &dressing.font]
                .map(|asset| asset.as_ref().map(|asset| asset.attachment(folder_of(main))).transpose());
            let (run, template, prizes) = (run.clone(), look.template.clone(), prizes.clone());
            let record = RunRecord {
                run,
                fingerprint,
                printing: look.printing,
                template,
                prizes,
                logo: logo?,
                font: font?,
                date,
            };
            warn_of_new_prizes(&record, &record_path);
            staging.write(&record_path, |out| Ok(out.write_all(record.to_toml()?.as_bytes())?))?;
            archives = vec![
                ("Seed list", list_path.display().to_string()),
                ("Run record", record_path.display().to_string()),
            ];
            (fingerprint, items)
        }
    };
    press.sign(fingerprint);
    let mut written = write_pdfs(&press, &items, None, &mut delivery, target, console)?;
    delivery.staging.map(|staging| staging.commit()).transpose()?;

    warn_of_leftovers(&press, target);
    written.extend(archives);
    summarise(run, fingerprint, &written, console);
    advise(look, console);
    Ok(())
}

/// Writes a new run as text.
pub fn new_text(run: &Run, options: TextOptions, target: &Target, console: Console) -> Result<()> {
    let mut delivery = target.begin()?;
    let solutions = (options.solutions == Solutions::Separate)
        .then(|| target.file_for(OutputPart::Solutions))
        .transpose()?;
    // A bar would be torn by text that scrolls past it.
    let is_on_screen = delivery.staging.is_none() && io::stdout().is_terminal();
    let mut progress =
        if is_on_screen { Console::new(true) } else { console }.progress("Making", run.count());
    let (fingerprint, items) =
        delivery.write(OutputPart::Main, |out| press::write_text(run, options, out, &mut progress))?;
    let mut written = Written::from_iter(
        target.file_for(OutputPart::Main)?.map(|path| ("File", path.display().to_string())),
    );
    if let Some(path) = solutions.flatten() {
        write_text_solutions(&items, options, &mut delivery)?;
        written.push(("Solutions", path.display().to_string()));
    }
    delivery.finish()?;
    summarise(run, fingerprint, &written, console);
    Ok(())
}

pub fn write_text_solutions(items: &[Item], options: TextOptions, delivery: &mut Delivery) -> Result<()> {
    delivery.write(OutputPart::Solutions, |out| {
        let mut writer = TextWriter::new(out, options, Game::Sudoku, String::new())?;
        items.iter().try_for_each(|item| writer.write_solution(item))?;
        writer.finish()
    })
}

/// Writes every PDF of `press`, or only the `selected` pages of the main one.
pub fn write_pdfs(
    press: &Press,
    items: &[Item],
    selected: Option<&[usize]>,
    delivery: &mut Delivery,
    target: &Target,
    console: Console,
) -> Result<Written> {
    let mut written = Written::new();
    for which in press.pdfs().into_iter().filter(|&which| which == OutputPart::Main || selected.is_none()) {
        let total = selected.map_or(press.main().page_count(), <[usize]>::len);
        let mut progress =
            if which == OutputPart::Main { console } else { Console::new(true) }.progress("Printing", total);
        let pages = delivery.write(which, |out| press.write(which, items, selected, out, &mut progress))?;
        let name = match which {
            OutputPart::Main => "Pages",
            OutputPart::Solutions => "Solutions",
            OutputPart::OrganiserPack => "Pack",
        };
        written.extend(
            target
                .file_for(which)?
                .map(|path| (name, format!("{} ({})", path.display(), counted(pages, "page")))),
        );
    }
    Ok(written)
}

/// Prints items that are not a run.
pub fn loose_pdf(
    items: &[Item],
    look: &Look,
    fingerprint: Option<Fingerprint>,
    target: &Target,
    console: Console,
) -> Result<()> {
    let mut press = Press::new(&Outline::of_items(items), look, source_date()?)?;
    fingerprint.into_iter().for_each(|fingerprint| press.sign(fingerprint));
    press.pdfs().into_iter().try_for_each(|which| target.file_for(which).map(drop))?;
    let mut delivery = target.begin()?;
    let written = write_pdfs(&press, items, None, &mut delivery, target, console)?;
    delivery.finish()?;
    written.iter().for_each(|(name, file)| console.fact(name, file));
    Ok(())
}

fn warn_of_new_prizes(new: &RunRecord, path: &Path) {
    let old = path.is_file().then(|| StoredRecord::read(path).ok()).flatten().map(|stored| stored.record);
    let old = old.filter(|old| old.fingerprint == new.fingerprint && old.prizes != new.prizes);
    if let Some(set) = old.and_then(|old| old.prizes) {
        console::warn(&format!(
            "this replaces the prize set '{}' in {}; --prize-set chooses one",
            set.name,
            path.display()
        ));
    }
}

fn warn_of_leftovers(press: &Press, target: &Target) {
    let unwritten = [OutputPart::Solutions, OutputPart::OrganiserPack]
        .into_iter()
        .filter(|which| !press.pdfs().contains(which));
    for path in unwritten.filter_map(|which| target.file_for(which).ok()?).filter(|path| path.exists()) {
        console::warn(&format!("{} is left from an earlier run", path.display()));
    }
}

fn summarise(run: &Run, fingerprint: Fingerprint, written: &Written, console: Console) {
    let made = counted(run.count(), run.game().noun());
    match run.game() {
        Game::Bingo => console.say(&format!("Made {made}, with {}.", counted(6 * run.count(), "ticket"))),
        Game::Sudoku => console.say(&format!("Made {made}.")),
    }
    written.iter().for_each(|(name, file)| console.fact(name, file));
    for part in run.parts() {
        let (span, books) = (run.span(part), run.books());
        let detail = match books.place(span.first).book.zip(books.place(span.last).book) {
            Some((first, last)) => {
                format!(" (book{} {})", if first == last { "" } else { "s" }, language::span(first, last))
            }
            None if run.game() == Game::Sudoku => format!(" ({})", part.variant.describe()),
            None => String::new(),
        };
        console.fact("Serials", span.describe() + &detail);
    }
    console.fact("Run seed", run.seed().as_str());
    console.fact("Fingerprint", fingerprint);
}

/// How to set the printer, and what to do with the paper.
pub fn advise(look: &Look, console: Console) {
    console.say(match look.printing.impose {
        Imposition::None => "Print at 100% (actual size).",
        Imposition::Booklet => {
            "Print at 100% on both sides, with duplex set to flip on the SHORT edge. Then fold and staple each booklet."
        }
        Imposition::CutStack => "Print at 100% on one side. Cut the stack down the middle, and put the left pile on the right one.",
    });
    if look.printing.order == Order::Game {
        console.say("Pages come game by game, and the PDF's bookmarks show where to change the paper.");
    }
}
