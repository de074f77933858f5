//! Run records where they lie.

use std::path::{Path, PathBuf};

use super::{RECORD_SUFFIX, folder_of, has_suffix, is_same_file, read_settings};
use crate::Result;
use crate::archive::{Attachment, RunRecord};
use crate::ops::warning::Task;
use crate::ops::{Warning, World};

#[derive(Clone, Debug)]
pub struct StoredRecord {
    pub path: PathBuf,
    pub record: RunRecord,
}

impl StoredRecord {
    pub fn read(world: &dyn World, path: &Path) -> Result<Self> {
        Ok(Self { path: path.into(), record: read_settings(world, path, RunRecord::read)? })
    }

    /// One that cannot be read gets a warning.
    pub fn read_or_warn(task: &mut Task, path: &Path) -> Option<Self> {
        Self::read(task.world, path)
            .map_err(|error| task.warn(Warning::PassedOver { why: error.to_string() }))
            .ok()
    }

    /// Every run record in `folder` but `except`, by name.
    pub fn all_in(task: &mut Task, folder: &Path, except: Option<&Path>) -> Vec<Self> {
        let world = task.world;
        let mut paths = world.entries(folder);
        paths.retain(|path| {
            // macOS leaves a ._ twin of each file on a memory stick.
            let is_twin = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("._"));
            let is_record = has_suffix(path, RECORD_SUFFIX) && !is_twin && world.has_file(path);
            is_record && except.is_none_or(|except| !is_same_file(world, path, except))
        });
        paths.sort();
        paths
            .iter()
            .filter_map(|path| Self::read_or_warn(task, path.strip_prefix(".").unwrap_or(path)))
            .collect()
    }

    pub fn path_of(&self, attachment: &Attachment) -> PathBuf {
        folder_of(&self.path).join(&attachment.path)
    }

    /// The record itself, and the logo and font that it notes.
    pub fn files(&self) -> Vec<PathBuf> {
        let attachments = [&self.record.logo, &self.record.font].into_iter().flatten();
        attachments.map(|attachment| self.path_of(attachment)).chain([self.path.clone()]).collect()
    }
}
