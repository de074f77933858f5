//! A programme with its adverts, from a user's file or from a run record.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::{Asset, AssetSource};
use crate::Result;
use crate::bingo::{PrizeSet, Programme, ScheduledRound, Terms};
use crate::paper::page::{Inks, Picture};
use crate::print::Event;
use crate::run::archive::Attachment;
use crate::run::files::{StoredPrinting, folder_of, read_settings};
use crate::run::task::Task;
use crate::run::{Target, World};

pub fn read_programme(world: &dyn World, path: &Path) -> Result<Programme> {
    read_settings(world, path, Programme::read)
}

pub struct ProgrammeFiles {
    pub programme: Programme,
    /// For each round.
    adverts: Vec<Option<AssetSource>>,
}

impl ProgrammeFiles {
    /// The one in the file that is `given`, or else the `earlier` run's.
    pub fn find(
        world: &dyn World,
        given: Option<&Path>,
        earlier: Option<&StoredPrinting>,
    ) -> Result<Option<Self>> {
        let with = |programme: Programme, source: &dyn Fn(&str) -> AssetSource| Self {
            adverts: programme.rounds.iter().map(|round| round.advert.as_deref().map(source)).collect(),
            programme,
        };
        if let Some(path) = given {
            let beside =
                |advert: &str| AssetSource::given(&path.parent().unwrap_or(Path::new("")).join(advert));
            return Ok(Some(with(read_programme(world, path)?, &beside)));
        }
        let Some((stored, Some(programme))) =
            earlier.map(|stored| (stored, &stored.printing.terms.programme))
        else {
            return Ok(None);
        };
        let recorded = |advert: &str| match stored.printing.adverts.iter().find(|noted| noted.path == advert)
        {
            Some(noted) => AssetSource::recorded(world, stored, noted),
            None => AssetSource::given(&folder_of(&stored.path).join(advert)),
        };
        Ok(Some(with(programme.clone(), &recorded)))
    }

    pub fn advert_paths(&self) -> Vec<PathBuf> {
        self.adverts.iter().flatten().map(|source| source.path.clone()).collect()
    }

    /// Reads the adverts. One that several rounds have is read once, and so embedded once.
    pub fn load(self, task: &mut Task, inks: Inks, target: &Target) -> Result<LoadedProgramme> {
        let (mut pictures, mut picture_of_round) = (Vec::<Asset<_>>::new(), Vec::new());
        for source in self.adverts {
            let known = source
                .as_ref()
                .and_then(|source| pictures.iter().position(|known| known.path == source.path));
            picture_of_round.push(known.or(source.as_ref().map(|_| pictures.len())));
            if let (Some(source), None) = (source, known) {
                let advert = source.picture(task.world, "advert", "programme", inks)?;
                advert.warn_if_not_archival(task, target);
                pictures.push(advert);
            }
        }
        Ok(LoadedProgramme { programme: self.programme, pictures, picture_of_round })
    }
}

pub struct LoadedProgramme {
    programme: Programme,
    pictures: Vec<Asset<Arc<Picture>>>,
    picture_of_round: Vec<Option<usize>>,
}

impl LoadedProgramme {
    /// Each round with its advert, for a run of so many `games`.
    fn schedule(&self, games: u32, prizes: &PrizeSet) -> Result<Vec<(ScheduledRound, Option<Arc<Picture>>)>> {
        let adverts = self
            .picture_of_round
            .iter()
            .map(|index| index.map(|index| Arc::clone(&self.pictures[index].content)));
        Ok(self.programme.schedule(games, prizes)?.into_iter().zip(adverts).collect())
    }

    /// How a run record in `folder` notes the programme and its adverts.
    pub fn noted(&self, world: &dyn World, folder: &Path) -> Result<(Programme, Vec<Attachment>)> {
        let adverts = self
            .pictures
            .iter()
            .map(|advert| advert.attachment(world, folder))
            .collect::<Result<Vec<_>>>()?;
        let mut programme = self.programme.clone();
        for (round, index) in programme.rounds.iter_mut().zip(&self.picture_of_round) {
            round.advert = index.map(|index| adverts[index].path.clone());
        }
        Ok((programme, adverts))
    }
}

/// What the pages of a run with so many `games` say of its night, but for its deck. They tell only of the `programme` that is given.
pub fn event(games: u32, terms: &Terms, programme: Option<&LoadedProgramme>) -> Result<Event> {
    let schedule =
        programme.zip(terms.prizes.as_ref()).map(|(programme, prizes)| programme.schedule(games, prizes));
    Ok(Event {
        prizes: terms.prizes.clone(),
        schedule: schedule.transpose()?.unwrap_or_default(),
        seating: terms.seating.clone(),
        ..Event::default()
    })
}
