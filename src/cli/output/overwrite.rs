//! When an existing file may be replaced. A lost seed list is this product's data loss.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::Staging;
use crate::cli::console;
use crate::cli::files::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, read_list};
use crate::wording::hex;
use crate::{Error, Fingerprint};

/// Clears the way for a run whose list is staged and whose `others` are to come.
///
/// Existing files give way to the same tickets, or to `force`. A list or record of other tickets
/// is first kept under a name with its fingerprint.
pub fn make_way_for_run(
    staging: &mut Staging,
    stem: &Stem,
    others: &[PathBuf],
    fingerprint: Fingerprint,
    force: bool,
) -> Result<()> {
    let (list, record) = (stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX));
    let archives = [&list, &record].map(|path| path.is_file().then(|| (path, fingerprint_of(path))));
    let mut archives: Vec<_> = archives.into_iter().flatten().collect();
    let is_same_run = archives.first().is_some_and(|(_, found)| *found == Some(fingerprint));
    if let Some(existing) = [&list, &record]
        .into_iter()
        .chain(others)
        .find(|path| path.exists())
        .filter(|_| !is_same_run && !force)
    {
        return Err(refusal(existing, "already exists, and is not of this run").into());
    }
    // The organiser may have added columns to it.
    if is_same_run && list.is_file() {
        staging.withdraw_first();
    }
    archives.retain(|(_, found)| *found != Some(fingerprint));
    archives.into_iter().try_for_each(|(path, found)| keep(path, found))
}

/// Clears the way for staged files that are not a run's.
pub fn make_way_for_files(staging: &Staging, force: bool) -> Result<()> {
    for staged in staging.files().iter().filter(|staged| staged.path.exists()) {
        let path = &staged.path;
        if digest(path).ok() == Some(digest(&staged.temporary)?) {
            continue;
        }
        if !force {
            return Err(refusal(path, "already exists").into());
        }
        let found = fingerprint_of(path);
        if found.is_some()
            || [LIST_SUFFIX, RECORD_SUFFIX].iter().any(|suffix| Stem::of_any(path).with(suffix) == *path)
        {
            keep(path, found)?;
        }
    }
    Ok(())
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::input(format!("{} {why}", path.display()))
        .with_hint("choose another name with -o, or pass --force to replace it")
}

/// The fingerprint of a seed list or a run record.
fn fingerprint_of(path: &Path) -> Option<Fingerprint> {
    match path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        true => StoredRecord::read(path).ok().map(|stored| stored.record.fingerprint),
        false => read_list(path).ok()?.sole_fingerprint(),
    }
}

/// Gives `path` a second name, `fete.FINGERPRINT.seeds.csv`, that no run will write to.
fn keep(path: &Path, fingerprint: Option<Fingerprint>) -> Result<()> {
    let cannot_keep = || format!("cannot keep the old {}", path.display());
    let content = digest(path).with_context(cannot_keep)?;
    let stem = Stem::of_any(path);
    let suffix = &path.to_string_lossy()[stem.with("").to_string_lossy().len()..];
    // A file that cannot be read, or a second version of one, is named by its bytes instead.
    let marks = fingerprint.map(Fingerprint::compact).into_iter().chain([hex(&content[..16]), hex(&content)]);
    let mut names = marks.map(|mark| stem.with(&format!(".{mark}{suffix}")));
    let kept = names.find(|name| !name.exists() || digest(name).is_ok_and(|other| other == content));
    let kept = kept.with_context(cannot_keep)?;
    // Where there are no hard links, as on a memory stick, a rename is as safe and as whole.
    if !kept.exists() {
        let original = path.canonicalize().with_context(cannot_keep)?;
        fs::hard_link(&original, &kept)
            .or_else(|_| fs::rename(&original, &kept))
            .with_context(cannot_keep)?;
    }
    console::warn(&format!("the old {} is kept as {}", path.display(), kept.display()));
    Ok(())
}

fn digest(path: &Path) -> io::Result<[u8; 32]> {
    let (mut file, mut hash) = (BufReader::with_capacity(1 << 16, File::open(path)?), Sha256::new());
    loop {
        let length = file.fill_buf().inspect(|bytes| hash.update(bytes))?.len();
        if length == 0 {
            return Ok(hash.finalize().into());
        }
        file.consume(length);
    }
}
