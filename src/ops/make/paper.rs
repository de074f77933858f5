//! A run as pages, with its seed list and run record beside them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::Made;
use super::guests::GuestsTable;
use super::top_up::{TopUp, warn_of_overlaps};
use crate::Result;
use crate::archive::{Medium, RunRecord};
use crate::games::Outline;
use crate::games::bingo::{Event, Guest, PrizeSet, Seating, fewer_on_a_page};
use crate::games::sudoku::Sequence;
use crate::layout::Look;
use crate::ops::deck::DeckFiles;
use crate::ops::files::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, folder_of};
use crate::ops::issued::Survey;
use crate::ops::look::{Dressing, LoadedProgramme, event};
use crate::ops::output::{Delivery, Press, listed_items};
use crate::ops::warning::Task;
use crate::ops::world::meter;
use crate::ops::{FileRole, Stage, Target, Warning, World};
use crate::run::Run;
use crate::seed::Fingerprint;
use crate::template::{Imposition, TicketsPerPage};

#[derive(Debug, Serialize)]
pub struct ArchivePaths {
    pub seed_list: PathBuf,
    pub run_record: PathBuf,
    pub guests: Option<PathBuf>,
}

pub struct PaperRun {
    pub dressing: Dressing,
    /// Without its ranking, which only the puzzles themselves can give.
    pub sequence: Sequence,
    pub prizes: Option<PrizeSet>,
    pub programme: Option<LoadedProgramme>,
    pub seating: Option<Seating>,
    pub deck: Option<DeckFiles>,
    pub spare_tickets: u8,
    /// How many tickets on a page were asked for, if any were.
    pub per_page: Option<TicketsPerPage>,
    pub top_up: Option<TopUp>,
}

impl PaperRun {
    /// Without its words or pictures.
    pub fn event(&self, run: &Run) -> Result<Event> {
        event(run.books().games(), self.prizes.clone(), self.programme.as_ref(), self.seating.clone())
    }

    /// Refuses pages that do not fit.
    pub fn press(&self, task: &mut Task, run: &Run, target: &Target, date: Option<i64>) -> Result<Press<'_>> {
        let look = &self.dressing.look;
        let event = Arc::new(self.event(run)?.with_deck(task.world, self.deck.as_ref(), look.inks())?);
        warn_of_the_event(task, &event, run, look);
        let outline =
            Outline { event, sequence: self.sequence.clone(), is_split: target.is_split, ..run.outline() };
        if let Some(cards) =
            self.per_page.filter(|_| !target.is_split).and_then(|_| fewer_on_a_page(&outline, look))
        {
            task.warn(Warning::FewerOnAPage { cards });
        }
        Press::new(outline, look, date)
    }

    pub fn print(mut self, task: &mut Task, run: &Run, target: &Target) -> Result<Made> {
        let (top_up, world, date) = (self.top_up.take(), task.world, task.world.date()?);
        let mut press = self.press(task, run, target, date)?;
        let pages = press.paths(target)?;
        let mut delivery = Delivery::begin(task, target)?;
        let progress = meter(world, Stage::Making, run.count())?;

        let (mut archive, mut sequence) = (None, self.sequence.clone());
        let make = |list: &mut dyn io::Write| {
            let (fingerprint, items) = listed_items(run, list, progress)?;
            Ok((fingerprint, sequence.arrange(&run.outline().groups, items)))
        };
        let (fingerprint, items) = match target.file() {
            None => make(&mut io::sink())?,
            Some(main) => {
                let stem = Stem::of(main);
                let (seed_list, run_record) = (stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX));
                let (fingerprint, items) = delivery.write_at(Some(&seed_list), make)?;
                if top_up.is_none() {
                    warn_of_earlier_pages(task, run, &run_record);
                }
                let table = GuestsTable::new(world, &stem, self.seating.as_ref());
                let is_same_run = delivery.make_way_for_run(
                    &stem,
                    &pages,
                    fingerprint,
                    table.has_same_guests(world, &stem),
                )?;
                let guests = table.write(task, is_same_run, &mut delivery)?;
                let record =
                    RunRecord { sequence, ..self.record(world, run, folder_of(main), fingerprint, date)? };
                warn_of_new_prizes(task, &record, &run_record);
                let text = record.to_checked_toml()?;
                delivery.write_at(Some(&run_record), |out| Ok(out.write_all(text.as_bytes())?))?;
                archive = Some(ArchivePaths { seed_list, run_record, guests });
                (fingerprint, items)
            }
        };
        // Noted before a page exists: a failure then skips some numbers, where a kill could have repeated them.
        if let Some(top_up) = top_up {
            top_up.note(task, run, Medium::Pages, target);
        }
        press.sign(fingerprint);
        let files = press.deliver(task, &items, None, &mut delivery)?;
        delivery.finish(task)?;

        warn_of_leftovers(task, &press, target);
        Ok(Made { archive, ..self.summary(task, run, target, &press, Made::new(run, fingerprint, files))? })
    }

    /// Adds to what was `made` all that its pages tell.
    pub fn summary(
        &self,
        task: &mut Task,
        run: &Run,
        target: &Target,
        press: &Press,
        made: Made,
    ) -> Result<Made> {
        let look = &self.dressing.look;
        warn_of_a_shared_colour(task, look, run.books().games());
        if target.is_split && (look.options.cover || look.options.impose != Imposition::None) {
            task.warn(Warning::SplitIsUnbound);
        }
        Ok(Made {
            tickets: made
                .tickets
                .map(|all| self.seating.as_ref().map_or(all, |seating| seating.holders().count())),
            deck: self.deck.as_ref().map(|files| Arc::clone(&files.deck)),
            dates: self.sequence.date_label(0).zip(self.sequence.date_label(run.count() - 1)).map(Into::into),
            guests: self.seating.as_ref().map(|seating| seating.guests().len()),
            rounds: self.programme.as_ref().map(LoadedProgramme::rounds),
            lacks_paper_list: press.pack().map(|pack| pack.has_seed_list()).transpose()? == Some(false)
                && look.options.pack_seed_list.is_none(),
            advice: (!target.is_split).then(|| press.advice()),
            ..made
        })
    }

    /// For a record that will lie in `folder`.
    fn record(
        &self,
        world: &dyn World,
        run: &Run,
        folder: &Path,
        fingerprint: Fingerprint,
        date: Option<i64>,
    ) -> Result<RunRecord> {
        let Dressing { look, logo, font } = &self.dressing;
        let (programme, adverts) =
            self.programme.as_ref().map(|own| own.noted(world, folder)).transpose()?.unzip();
        Ok(RunRecord {
            programme,
            adverts: adverts.unwrap_or_default(),
            seating: self.seating.clone(),
            deck: self.deck.as_ref().map(|files| files.noted(world, folder)).transpose()?,
            language: look.language.clone(),
            run: run.clone(),
            fingerprint,
            spare_tickets: self.spare_tickets,
            sequence: self.sequence.clone(),
            options: look.options,
            template: look.template.clone(),
            prizes: self.prizes.clone(),
            logo: logo.as_ref().map(|logo| logo.attachment(world, folder)).transpose()?,
            font: font.as_ref().map(|font| font.attachment(world, folder)).transpose()?,
            font_face: font.as_ref().map(|font| font.content.index + 1).filter(|&number| number > 1),
            date,
        })
    }
}

fn warn_of_earlier_pages(task: &mut Task, run: &Run, own_record: &Path) {
    let mut issued = Survey::of(task, &[folder_of(own_record)], &[own_record.into()]).issued;
    issued.retain(|issued| issued.medium == Medium::Pages);
    warn_of_overlaps(task, run, &issued);
}

fn warn_of_new_prizes(task: &mut Task, new: &RunRecord, path: &Path) {
    let old = task.world.has_file(path).then(|| StoredRecord::read(task.world, path).ok()).flatten();
    let Some(old) = old.map(|old| old.record).filter(|old| old.fingerprint == new.fingerprint) else {
        return;
    };
    if old.programme.is_some() && old.programme != new.programme {
        task.warn(Warning::ProgrammeReplaced { record: path.into() });
    }
    if let Some(set) = old.prizes.filter(|set| Some(set) != new.prizes.as_ref()) {
        task.warn(Warning::PrizeSetReplaced { name: set.name, record: path.into() });
    }
}

fn warn_of_the_event(task: &mut Task, event: &Event, run: &Run, look: &Look) {
    let games: Vec<u32> =
        (1..=run.books().games()).filter(|&game| event.played_on(game).next().is_none()).collect();
    if !event.bill.is_empty() && !games.is_empty() {
        task.warn(Warning::GamesNotBilled { games });
    }
    let in_a_book =
        run.books().size().unwrap_or(1) / run.books().games() * run.edition().rows_an_item() as u32;
    let shares_a_book = |guest: &Guest| !guest.tickets.is_multiple_of(in_a_book);
    if look.options.raffle_stub
        && event
            .seating
            .as_ref()
            .is_some_and(|seating| seating.guests().iter().rev().skip(1).any(shares_a_book))
    {
        task.warn(Warning::SharedStubs);
    }
}

fn warn_of_leftovers(task: &mut Task, press: &Press, target: &Target) {
    for role in [FileRole::Solutions, FileRole::OrganiserPack] {
        if !press.roles().contains(&role)
            && let Ok(Some(path)) = target.file_for(role)
            && task.world.has(&path)
        {
            task.warn(Warning::Leftover { path, others: 0 });
        }
    }
}

/// A caller announces a game by its colour, so two with one name would have players mark the wrong page.
fn warn_of_a_shared_colour(task: &mut Task, look: &Look, games: u32) {
    let name = |game: u32| look.colour(Some(game)).name;
    let mut pairs = (2..=games).flat_map(|later| (1..later).map(move |earlier| [earlier, later]));
    if let Some(games) = pairs.find(|&[a, b]| name(a).to_lowercase() == name(b).to_lowercase()) {
        task.warn(Warning::SharedColour { games, name: name(games[1]) });
    }
}
