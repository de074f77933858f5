//! The names of a run's files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::ops::{STREAM, World};

pub const LIST_SUFFIX: &str = ".seeds.csv";
pub const RECORD_SUFFIX: &str = ".run.toml";

/// What messages call an input.
pub fn name_of(path: &Path) -> String {
    if path == Path::new(STREAM) { "standard input".into() } else { path.display().to_string() }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(suffix)
}

/// Whether two names lead to one file, or would once it was written.
pub fn is_same_file(world: &dyn World, a: &Path, b: &Path) -> bool {
    let whole = |path: &Path| Some(world.real_path(folder_of(path)).ok()?.join(path.file_name()?));
    (world.has_file(a) && world.has_file(b) && world.are_one(a, b))
        || whole(a).is_some_and(|a| Some(a) == whole(b))
}

/// What the files of a run share: `out/fete` for `out/fete.pdf` and `out/fete.seeds.csv`.
#[derive(Clone)]
pub struct Stem(OsString);

impl Stem {
    /// For the main file of a run.
    pub fn of(main: &Path) -> Self {
        Self(main.with_extension("").into())
    }

    /// For any file of a run.
    pub fn of_any(path: &Path) -> Self {
        let inner = path.with_extension("");
        let is_part = |part: &std::ffi::OsStr| {
            ["seeds", "run", "solutions", "organiser"].iter().any(|own| part.eq_ignore_ascii_case(own))
        };
        Self::of(if inner.extension().is_some_and(is_part) { &inner } else { path })
    }

    pub fn with(&self, suffix: &str) -> PathBuf {
        let mut path = self.0.clone();
        path.push(suffix);
        path.into()
    }
}
