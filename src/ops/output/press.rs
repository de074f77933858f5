//! The PDFs that go together, laid out and known to fit before their content is made.

use std::io::Write;
use std::path::PathBuf;

use super::{Delivery, FileRole, Target, WrittenFile};
use crate::Result;
use crate::archive::{self, csv_header};
use crate::export::{Metadata, pdf};
use crate::games::bingo::{Pack, PrizeSet};
use crate::games::{Item, Outline, Volume};
use crate::layout::{Document, Look};
use crate::ops::Stage;
use crate::ops::warning::Task;
use crate::ops::world::meter;
use crate::page::Pages;
use crate::run::Run;
use crate::seed::Fingerprint;
use crate::template::{Imposition, Solutions};

/// Makes a run's items for printing, and writes their seed list to `list`.
pub fn listed_items(
    run: &Run,
    mut list: impl Write,
    mut progress: impl FnMut(usize) -> Result<()>,
) -> Result<(Fingerprint, Vec<Item>)> {
    let mut made = Vec::with_capacity(run.count());
    list.write_all(csv_header(run.game()).as_bytes())?;
    let fingerprint = archive::generate(run, |items, lines| {
        made.extend_from_slice(items);
        list.write_all(lines)?;
        progress(items.len())
    })?;
    Ok((fingerprint, made))
}

/// Prints one or more items that are not a run.
pub fn print_loose_items(
    task: &mut Task,
    items: &[Item],
    look: &Look,
    fingerprint: Option<Fingerprint>,
    target: &Target,
) -> Result<Vec<WrittenFile>> {
    let mut press = Press::new(&Outline::of_items(items), look, task.world.date()?)?;
    if let Some(fingerprint) = fingerprint {
        press.sign(fingerprint);
    }
    press.paths(target)?;
    let mut delivery = Delivery::begin(task, target)?;
    let written = press.deliver(items, None, &mut delivery)?;
    delivery.finish(task)?;
    Ok(written)
}

pub struct Press<'a> {
    look: &'a Look,
    report_look: Look,
    title: String,
    date: Option<i64>,
    main: Document<Item>,
    solutions: Option<Document<Item>>,
    pack: Option<Pack<'a>>,
}

impl<'a> Press<'a> {
    fn new(outline: &Outline, look: &'a Look, date: Option<i64>) -> Result<Self> {
        let main = outline.document(look, Volume::Main)?;
        let mut solutions = None;
        if look.printing.solutions == Solutions::Separate {
            solutions =
                Some(outline.document(look, Volume::Solutions)?).filter(|document| document.page_count() > 0);
        }
        Ok(Self {
            look,
            report_look: look.for_reports(),
            title: outline.title(look),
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
        let outline = run.outline(prizes.map(PrizeSet::titles).unwrap_or_default());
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

    /// The PDFs that there are.
    pub fn roles(&self) -> Vec<FileRole> {
        let mut roles = vec![FileRole::Main];
        if self.solutions.is_some() {
            roles.push(FileRole::Solutions);
        }
        if self.pack.is_some() {
            roles.push(FileRole::OrganiserPack);
        }
        roles
    }

    /// The files that they will be. Refuses a `target` that cannot take them all.
    pub fn paths(&self, target: &Target) -> Result<Vec<PathBuf>> {
        self.roles().into_iter().filter_map(|role| target.file_for(role).transpose()).collect()
    }

    pub fn main(&self) -> &Document<Item> {
        &self.main
    }

    /// Puts the fingerprint on every page.
    pub fn sign(&mut self, fingerprint: Fingerprint) {
        self.main.sign(fingerprint);
        if let Some(solutions) = &mut self.solutions {
            solutions.sign(fingerprint);
        }
        if let Some(pack) = &mut self.pack {
            pack.sign(fingerprint);
        }
    }

    /// Writes every PDF, or only the `selected` pages of the main one.
    pub fn deliver(
        &self,
        items: &[Item],
        selected: Option<&[usize]>,
        delivery: &mut Delivery,
    ) -> Result<Vec<WrittenFile>> {
        let (world, target, mut written) = (delivery.world, delivery.target, Vec::new());
        let mut write = |role: FileRole, pages: &dyn Pages, title_suffix: &str| -> Result<()> {
            let is_booklet =
                role != FileRole::OrganiserPack && self.look.printing.impose == Imposition::Booklet;
            let metadata =
                Metadata { title: format!("{}{title_suffix}", self.title), date: self.date, is_booklet };
            let progress = meter(world, Stage::Printing, pages.count())?;
            delivery.write(role, |out| pdf::write(pages, &metadata, out, progress))?;
            if let Some(path) = target.file_for(role)? {
                written.push(WrittenFile { role, path, pages: Some(pages.count()) });
            }
            Ok(())
        };
        write(FileRole::Main, &self.main.pages(items, selected), "")?;
        if selected.is_none() {
            if let Some(solutions) = &self.solutions {
                write(FileRole::Solutions, &solutions.pages(items, None), ": solutions")?;
            }
            if let Some(pack) = &self.pack {
                write(
                    FileRole::OrganiserPack,
                    &pack.lay_out(&self.report_look, items)?,
                    ": organiser's pack",
                )?;
            }
        }
        Ok(written)
    }
}
