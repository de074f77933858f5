//! A run as PDFs, with its seed list and run record beside them.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Made, top_up};
use crate::Result;
use crate::archive::RunRecord;
use crate::games::bingo::PrizeSet;
use crate::layout::Look;
use crate::ops::files::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, folder_of};
use crate::ops::look::{Asset, Dressing};
use crate::ops::output::{Delivery, Press, listed_items};
use crate::ops::warning::Task;
use crate::ops::world::meter;
use crate::ops::{FileRole, Stage, Target, Warning};
use crate::run::Run;

#[derive(Debug, Serialize)]
pub struct ArchivePaths {
    pub seed_list: PathBuf,
    pub run_record: PathBuf,
}

pub fn print(
    task: &mut Task,
    run: &Run,
    dressing: &Dressing,
    prizes: Option<PrizeSet>,
    spare_tickets: u8,
    target: &Target,
) -> Result<Made> {
    let (world, look, date) = (task.world, &dressing.look, task.world.date()?);
    let mut press = Press::for_run(run, look, prizes.as_ref(), date)?;
    let pdfs = press.paths(target)?;
    let mut delivery = Delivery::begin(world, target)?;
    let progress = meter(world, Stage::Making, run.count())?;

    let mut archive = None;
    let (fingerprint, items) = match target.file() {
        None => listed_items(run, io::sink(), progress)?,
        Some(main) => {
            let stem = Stem::of(main);
            let (seed_list, run_record) = (stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX));
            let (fingerprint, items) =
                delivery.write_at(Some(&seed_list), |list| listed_items(run, list, progress))?;
            top_up::warn_of_overlaps(task, run, &run_record);
            delivery.make_way_for_run(&stem, &pdfs, fingerprint)?;

            let attach = |asset: &Option<Asset>| {
                asset.as_ref().map(|asset| asset.attachment(world, folder_of(main))).transpose()
            };
            let record = RunRecord {
                run: run.clone(),
                fingerprint,
                spare_tickets,
                printing: look.printing,
                template: look.template.clone(),
                prizes: prizes.clone(),
                logo: attach(&dressing.logo)?,
                font: attach(&dressing.font)?,
                date,
            };
            warn_of_new_prizes(task, &record, &run_record);
            delivery.write_at(Some(&run_record), |out| Ok(out.write_all(record.to_toml()?.as_bytes())?))?;
            archive = Some(ArchivePaths { seed_list, run_record });
            (fingerprint, items)
        }
    };
    press.sign(fingerprint);
    let files = press.deliver(&items, None, &mut delivery)?;
    delivery.finish(task)?;

    warn_of_leftovers(task, &press, target);
    warn_of_a_shared_colour(task, look, run.books().games());
    Ok(Made { archive, printing: Some(look.printing), ..Made::new(run, fingerprint, files) })
}

fn warn_of_new_prizes(task: &mut Task, new: &RunRecord, path: &Path) {
    if task.world.has_file(path)
        && let Ok(StoredRecord { record: old, .. }) = StoredRecord::read(task.world, path)
        && (old.fingerprint == new.fingerprint && old.prizes != new.prizes)
        && let Some(set) = old.prizes
    {
        task.warn(Warning::PrizeSetReplaced { name: set.name, record: path.into() });
    }
}

fn warn_of_leftovers(task: &mut Task, press: &Press, target: &Target) {
    for role in [FileRole::Solutions, FileRole::OrganiserPack] {
        if !press.roles().contains(&role)
            && let Ok(Some(path)) = target.file_for(role)
            && task.world.has(&path)
        {
            task.warn(Warning::Leftover { path });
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
