//! Reads users' files, naming the file in every error, and finds the files that go together.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::console;
use crate::Error;
use crate::archive::{Audit, Problem, Purpose, RunRecord, SeedList, audit};
use crate::games::bingo::{BUILT_IN_PRIZES, PrizeSet};
use crate::input::{self, limits};
use crate::language::{listed, quoted};

pub const LIST_SUFFIX: &str = ".seeds.csv";
pub const RECORD_SUFFIX: &str = ".run.toml";

/// A file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(file.with_context(|| format!("cannot read {}", path.display()))?))
}

fn read<T>(path: &Path, parse: impl FnOnce(Box<dyn Read>) -> crate::Result<T>) -> Result<T> {
    parse(open(path)?).with_context(|| name_of(path))
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    read(path, |file| input::read_bytes(file, megabytes))
}

pub fn read_text(path: &Path, megabytes: u64) -> Result<String> {
    read(path, |file| input::read_text(file, megabytes))
}

/// Reads a small text file with `parse`.
pub fn read_settings<T>(path: &Path, parse: impl FnOnce(&str) -> crate::Result<T>) -> Result<T> {
    read(path, |file| parse(&input::read_text(file, limits::SETTINGS_MB)?))
}

pub fn read_list(path: &Path) -> Result<SeedList> {
    read(path, SeedList::read)
}

/// The built-in thing of this name, else the one in this file.
pub fn built_in_or_file<T>(
    what: &str,
    name: &Path,
    names: &[&str],
    built_in: impl Fn(&str) -> Option<T>,
    parse: impl FnOnce(&str) -> crate::Result<T>,
) -> Result<T> {
    match name.to_str().and_then(built_in) {
        Some(found) => Ok(found),
        None if name.exists() || name == Path::new("-") => read_settings(name, parse),
        None => Err(Error::input(format!(
            "{} is neither a built-in {what} nor a file",
            quoted(&name.to_string_lossy())
        ))
        .with_hint(format!("choose {}, or check the file's name", listed(names, "or")))
        .into()),
    }
}

pub fn prize_set(name: &Path) -> Result<PrizeSet> {
    built_in_or_file(
        "prize set",
        name,
        &BUILT_IN_PRIZES.map(|(name, _)| name),
        PrizeSet::built_in,
        PrizeSet::read,
    )
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(suffix)
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let whole = |path: &Path| Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    (a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false))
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

pub struct StoredRecord {
    pub path: PathBuf,
    pub record: RunRecord,
}

impl StoredRecord {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: path.into(), record: read_settings(path, RunRecord::read)? })
    }

    /// The record itself, and the logo and font that it notes.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let attachments = self.record.logo.iter().chain(&self.record.font);
        attachments.map(|attachment| folder_of(&self.path).join(&attachment.path)).chain([self.path.clone()])
    }

    /// Every run record in `folder` but `except`, by name. One that cannot be read gets a warning.
    pub fn all_in(folder: &Path, except: Option<&Path>) -> Vec<Self> {
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_record = |path: &PathBuf| {
            // macOS leaves a ._ twin of each file on a memory stick.
            let is_twin = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("._"));
            has_suffix(path, RECORD_SUFFIX) && !is_twin && path.is_file()
        };
        let is_wanted = |path: &PathBuf| except.is_none_or(|except| !is_same_file(path, except));
        let mut paths: Vec<PathBuf> = paths.filter(is_record).filter(is_wanted).collect();
        paths.sort();
        let read = |path: PathBuf| {
            let path = path.strip_prefix(".").unwrap_or(&path);
            Self::read(path).inspect_err(|error| console::warn(&format!("passing over {error:#}"))).ok()
        };
        paths.into_iter().filter_map(read).collect()
    }
}

/// A seed list, checked against its seeds and against the run records in its folder.
pub struct AuditedList {
    pub name: String,
    pub list: SeedList,
    /// Those of its runs, and then any others of its batches.
    pub records: Vec<StoredRecord>,
    pub audit: Audit,
}

impl AuditedList {
    pub fn read_all(paths: &[PathBuf], purpose: Purpose) -> Result<Vec<Self>> {
        paths.iter().map(|path| Self::read(path, purpose)).collect()
    }

    fn read(path: &Path, purpose: Purpose) -> Result<Self> {
        let list = read_list(path)?;
        let is_listed =
            |stored: &StoredRecord| list.runs.iter().any(|run| run.label == stored.record.run.label());

        let beside = Stem::of_any(path).with(RECORD_SUFFIX);
        let own = match beside.is_file().then(|| StoredRecord::read(&beside)).transpose() {
            // On the night, a spoilt record must not keep a sound list from settling a claim.
            Err(error) if purpose == Purpose::Claim => {
                console::warn(&format!("passing over {error:#}"));
                None
            }
            own => own?,
        };
        let stranger =
            own.as_ref().filter(|own| has_suffix(path, LIST_SUFFIX) && !is_listed(own)).map(|own| {
                let (name, label) = (own.path.display(), own.record.run.label());
                Problem::general(format!(
                    "{name}, the record beside it, is of run {label}, which the list does not hold"
                ))
            });
        let own_label = own.as_ref().map(|own| own.record.run.label());
        let mut records = Vec::from_iter(own);
        if list.runs.iter().any(|run| Some(&run.label) != own_label.as_ref()) && path != Path::new("-") {
            let others = StoredRecord::all_in(folder_of(path), Some(&beside)).into_iter();
            records.extend(others.filter(|other| Some(other.record.run.label()) != own_label));
        }
        records.retain(|stored| list.runs.iter().any(|run| stored.record.run.relative(&run.label).is_some()));
        records.sort_by_key(|stored| !is_listed(stored));
        let mut audit =
            audit(&list, &records.iter().map(|stored| stored.record.clone()).collect::<Vec<_>>(), purpose)?;
        audit.problems.extend(stranger);
        Ok(Self { name: name_of(path), list, records, audit })
    }
}
