//! Run records where they lie.

use std::path::{Path, PathBuf};

use super::{
    GUESTS_SUFFIX, Stem, TOP_UPS_SUFFIX, files_in, folder_of, has_suffix, is_same_file, locate, read_own_file,
};
use crate::Result;
use crate::archive::{Attachment, RunRecord};
use crate::ops::warning::Task;
use crate::ops::{Warning, World};
use crate::seed::Batch;

#[derive(Clone, Debug)]
pub struct StoredRecord {
    pub path: PathBuf,
    pub record: RunRecord,
}

impl StoredRecord {
    pub fn read(world: &dyn World, path: &Path) -> Result<Self> {
        Ok(Self { path: path.into(), record: read_own_file(world, path, RunRecord::read)? })
    }

    /// For the record that a reprint or a top-up starts from.
    pub fn read_to_use(task: &mut Task, path: &Path) -> Result<Self> {
        let stem = Stem::of_any(path);
        if task.world.has(&stem.unfinished_marker()) {
            task.warn(Warning::Unfinished { stem: stem.with("") });
        }
        Self::read(task.world, path)
    }

    /// Every run record in `folder` but those at `except`, by name. A record may have been renamed,
    /// say to `a.run (1).toml`, so any TOML file is tried.
    pub fn all_in(task: &mut Task, folder: &Path, except: &[PathBuf]) -> Vec<Self> {
        let mut records = Vec::new();
        for path in files_in(task.world, folder, ".toml") {
            if except.iter().any(|except| is_same_file(task.world, &path, except))
                || has_suffix(&path, TOP_UPS_SUFFIX)
            {
                continue;
            }
            let is_named_as_one =
                path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains(".run"));
            match Self::read(task.world, &path) {
                Ok(record) => records.push(record),
                Err(error) if is_named_as_one => task.warn(Warning::PassedOver { why: error.to_string() }),
                Err(_) => {}
            }
        }
        records
    }

    pub fn path_of(&self, world: &dyn World, attachment: &Attachment) -> PathBuf {
        locate(world, folder_of(&self.path), &attachment.path)
    }

    pub fn has_batch(&self, batch: Batch) -> bool {
        self.record.run.label().has_batch(batch)
    }

    /// The pictures and the font that it names.
    pub fn attachments(&self, world: &dyn World) -> Vec<PathBuf> {
        let attachments =
            [&self.record.logo, &self.record.font].into_iter().flatten().chain(&self.record.adverts);
        let pictures =
            self.record.deck.iter().flat_map(|deck| &deck.items).filter_map(|item| item.path.as_ref());
        let noted = attachments.map(|attachment| &attachment.path).chain(pictures);
        noted.map(|path| locate(world, folder_of(&self.path), path)).collect()
    }

    /// Those, the record itself, its guests, and the notes of its top-ups.
    pub fn files(&self, world: &dyn World) -> Vec<PathBuf> {
        let stem = Stem::of_any(&self.path);
        [
            self.attachments(world),
            vec![self.path.clone(), stem.with(GUESTS_SUFFIX), stem.with(TOP_UPS_SUFFIX)],
        ]
        .concat()
    }
}
