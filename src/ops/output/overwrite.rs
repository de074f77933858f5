//! When an existing file may be replaced. A lost seed list is this product's data loss.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::Target;
use crate::english::hex;
use crate::error::Cause;
use crate::export;
use crate::ops::files::{
    GUESTS_SUFFIX, LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, has_suffix, read_holders_at, read_list,
};
use crate::ops::{Keeping, StagedFile, World};
use crate::seed::Fingerprint;
use crate::{Error, Result};

pub struct WayForRun {
    pub is_same_run: bool,
    /// Whether the list that is there stays, as the organiser may have added columns to it.
    pub keeps_list: bool,
    pub replaced: Vec<OldArchive>,
}

/// A run's files replace those of the same tickets for the same guests, or any by force.
pub fn way_for_run(
    world: &dyn World,
    stem: &Stem,
    pages: &[PathBuf],
    fingerprint: Fingerprint,
    has_same_guests: bool,
    target: &Target,
) -> Result<WayForRun> {
    let mut own = vec![stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX)];
    let table = stem.with(GUESTS_SUFFIX);
    own.extend((!has_same_guests || !matches!(read_holders_at(world, &table), Ok(None))).then_some(table));
    for path in own.iter().chain(pages) {
        target.refuse_an_input(world, path)?;
    }
    let archives_at =
        |paths: &[PathBuf]| Vec::from_iter(paths.iter().filter_map(|path| OldArchive::at(world, path)));
    let (mut replaced, in_the_way) = (archives_at(&own), archives_at(pages));
    let is_same_run = has_same_guests
        && in_the_way.is_empty()
        && replaced.first().is_some_and(|archive| archive.fingerprint == Some(fingerprint));
    // A file may have the name of one of the run's files of pages without being one.
    let is_in_the_way = |path: &&PathBuf| {
        world.has(path) && !(is_same_run && (own.contains(path) || has_pages_of(world, path, fingerprint)))
    };
    if !target.force
        && let Some(path) = own.iter().chain(pages).find(is_in_the_way)
    {
        let why = match has_same_guests {
            true if is_same_run => "is not of this run, or has no fingerprint to show it",
            true => "is not of this run",
            false => "its tickets are for other guests",
        };
        return Err(refusal(path, &format!("already exists, and {why}")));
    }
    // An old table of guests is kept under the same name as its list, where it will be looked for.
    if let [list, .., table] = &mut replaced[..]
        && has_suffix(&table.path, GUESTS_SUFFIX)
    {
        table.fingerprint = list.fingerprint;
    }
    if is_same_run {
        replaced.retain(|archive| archive.fingerprint != Some(fingerprint));
    }
    replaced.extend(in_the_way);
    Ok(WayForRun { is_same_run, keeps_list: is_same_run && world.has_file(&own[0]), replaced })
}

/// Files that are not a run's replace those with the same bytes, or any by force.
pub fn way_for_files(world: &dyn World, files: &[StagedFile], target: &Target) -> Result<Vec<OldArchive>> {
    let mut replaced = Vec::new();
    for staged in files.iter().filter(|staged| world.has(&staged.path)) {
        if digest(world, &staged.path).ok() == Some(digest(world, &staged.temporary)?) {
            continue;
        }
        if !target.force {
            return Err(refusal(&staged.path, "already exists"));
        }
        if let Some(archive) = OldArchive::at(world, &staged.path) {
            replaced.push(archive);
        }
    }
    Ok(replaced)
}

fn has_pages_of(world: &dyn World, path: &Path, fingerprint: Fingerprint) -> bool {
    world.has_file(path) && world.open(path).is_ok_and(|file| export::is_of_run(file, fingerprint))
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::input(format!("{} {why}", path.display())).because(Cause::FileExists)
}

/// An existing seed list or run record, which is kept under another name if it is replaced.
pub struct OldArchive {
    path: PathBuf,
    /// `None` if it cannot be read as one run's.
    fingerprint: Option<Fingerprint>,
}

impl OldArchive {
    /// `None` unless the file at `path` is one by its name or by its content.
    fn at(world: &dyn World, path: &Path) -> Option<Self> {
        if !world.has_file(path) {
            return None;
        }
        let fingerprint = if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        {
            StoredRecord::read(world, path).ok().map(|stored| stored.record.fingerprint)
        } else {
            read_list(world, path).ok().and_then(|list| list.sole_fingerprint())
        };
        let is_named_so =
            [LIST_SUFFIX, RECORD_SUFFIX, GUESTS_SUFFIX].iter().any(|suffix| has_suffix(path, suffix));
        (is_named_so || fingerprint.is_some()).then(|| Self { path: path.into(), fingerprint })
    }

    /// Chooses its second name, `fete.FINGERPRINT.seeds.csv`, which no run will write to.
    pub fn keeping(&self, world: &dyn World) -> Result<Keeping> {
        let path = &self.path;
        let cannot_keep = || format!("cannot keep the old {}", path.display());
        let content = digest(world, path).map_err(|error| Error::from(error).at(cannot_keep()))?;
        let stem = Stem::of_any(path);
        let suffix = &path.to_string_lossy()[stem.with("").to_string_lossy().len()..];
        // A file that cannot be read, or a second version of one, is named by its bytes instead.
        let marks =
            [self.fingerprint.map(Fingerprint::compact), Some(hex(&content[..16])), Some(hex(&content))];
        let mut names = marks.iter().flatten().map(|mark| stem.with(&format!(".{mark}{suffix}")));
        let kept_as =
            names.find(|name| !world.has(name) || digest(world, name).is_ok_and(|other| other == content));
        Ok(Keeping { path: path.clone(), kept_as: kept_as.ok_or_else(|| Error::input(cannot_keep()))? })
    }
}

fn digest(world: &dyn World, path: &Path) -> io::Result<[u8; 32]> {
    let (mut file, mut hash) = (BufReader::with_capacity(1 << 16, world.open(path)?), Sha256::new());
    loop {
        let length = file.fill_buf().inspect(|bytes| hash.update(bytes))?.len();
        if length == 0 {
            return Ok(hash.finalize().into());
        }
        file.consume(length);
    }
}
