//! The pages that go together, laid out and known to fit before their content is made.

use std::io::Write;
use std::path::PathBuf;

use super::{Delivery, FileRole, PageFiles, Target, WrittenFile};
use crate::Result;
use crate::archive::{self, csv_header};
use crate::export::Metadata;
use crate::games::bingo::{Pack, PrizeSet};
use crate::games::{Item, Outline, Volume};
use crate::layout::{Document, Look};
use crate::ops::Warning;
use crate::ops::warning::Task;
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
    let written = press.deliver(task, items, None, &mut delivery)?;
    delivery.finish(task)?;
    Ok(written)
}

pub struct Press<'a> {
    look: &'a Look,
    report_look: Look,
    title: String,
    date: Option<i64>,
    fingerprint: Option<Fingerprint>,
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
            fingerprint: None,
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

    /// The parts that there are.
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
        Ok(self.files(&[], None, target)?.iter().flat_map(|(files, _)| files.paths()).collect())
    }

    pub fn main(&self) -> &Document<Item> {
        &self.main
    }

    /// Puts the fingerprint on every page.
    pub fn sign(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = Some(fingerprint);
        self.main.sign(fingerprint);
        if let Some(solutions) = &mut self.solutions {
            solutions.sign(fingerprint);
        }
        if let Some(pack) = &mut self.pack {
            pack.sign(fingerprint);
        }
    }

    /// Writes every part, or only the `selected` pages of the main one.
    pub fn deliver(
        &self,
        task: &mut Task,
        items: &[Item],
        selected: Option<&[usize]>,
        delivery: &mut Delivery,
    ) -> Result<Vec<WrittenFile>> {
        let mut written = Vec::new();
        for (files, metadata) in self.files(items, selected, delivery.target)? {
            written.extend(files.write(&metadata, delivery)?);
            if let [path, others @ ..] = &files.leftovers(task.world)[..] {
                task.warn(Warning::Leftover { path: path.clone(), others: others.len() });
            }
        }
        Ok(written)
    }

    /// The `items` are needed only once pages are drawn.
    fn files<'f>(
        &'f self,
        items: &'f [Item],
        selected: Option<&'f [usize]>,
        target: &Target,
    ) -> Result<Vec<(PageFiles<'f>, Metadata)>> {
        let about = |suffix: &str| Metadata {
            title: format!("{}{suffix}", self.title),
            date: self.date,
            is_booklet: self.look.printing.impose == Imposition::Booklet,
            fingerprint: self.fingerprint,
        };
        let mut files =
            vec![(PageFiles::new(target, FileRole::Main, self.main.pages(items, selected))?, about(""))];
        if let (Some(solutions), None) = (&self.solutions, selected) {
            files.push((
                PageFiles::new(target, FileRole::Solutions, solutions.pages(items, None))?,
                about(": solutions"),
            ));
        }
        if let (Some(pack), None) = (&self.pack, selected) {
            let pages =
                PageFiles::new(target, FileRole::OrganiserPack, pack.lay_out(&self.report_look, items)?)?;
            files.push((pages, Metadata { is_booklet: false, ..about(": organiser's pack") }));
        }
        Ok(files)
    }
}
