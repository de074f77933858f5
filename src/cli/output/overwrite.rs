//! When an existing file may be replaced. A lost seed list is this product's data loss.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::Staging;
use crate::Error;
use crate::cli::console;
use crate::cli::files::{LIST_SUFFIX, RECORD_SUFFIX, Stem, StoredRecord, has_suffix, read_list};
use crate::language::hex;
use crate::seed::Fingerprint;

/// Checks that a run whose list is staged, and whose `pdfs` are to come, may take its names.
///
/// Existing files give way to the same tickets, or to `force`. A list or record of other tickets
/// is first kept under a name with its fingerprint.
pub fn make_way_for_run(
    staging: &mut Staging,
    stem: &Stem,
    pdfs: &[PathBuf],
    fingerprint: Fingerprint,
    force: bool,
) -> Result<()> {
    let (list, record) = (stem.with(LIST_SUFFIX), stem.with(RECORD_SUFFIX));
    let existing: Vec<&PathBuf> =
        [&list, &record].into_iter().chain(pdfs).filter(|path| path.exists()).collect();
    let mut archives: Vec<Archive> =
        [&list, &record].into_iter().filter_map(|path| Archive::at(path)).collect();
    let in_the_way: Vec<Archive> = pdfs.iter().filter_map(|path| Archive::at(path)).collect();
    let is_same_run = in_the_way.is_empty()
        && archives.first().is_some_and(|archive| archive.fingerprint == Some(fingerprint));
    if let Some(path) = existing.first().filter(|_| !is_same_run && !force) {
        return Err(refusal(path, "already exists, and is not of this run").into());
    }
    // The organiser may have added columns to it.
    if is_same_run && list.is_file() {
        staging.withdraw(&list);
    }
    archives.retain(|archive| archive.fingerprint != Some(fingerprint) || !is_same_run);
    staging.to_keep.extend(archives.into_iter().chain(in_the_way));
    Ok(())
}

/// The same for staged files that are not a run's. They give way to the same bytes, or to `force`.
pub fn make_way_for_files(staging: &mut Staging, force: bool) -> Result<()> {
    let mut archives = Vec::new();
    for staged in staging.files().iter().filter(|staged| staged.path.exists()) {
        if digest(&staged.path).ok() != Some(digest(&staged.temporary)?) {
            if !force {
                return Err(refusal(&staged.path, "already exists").into());
            }
            archives.extend(Archive::at(&staged.path));
        }
    }
    staging.to_keep.extend(archives);
    Ok(())
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::input(format!("{} {why}", path.display()))
        .with_hint("choose another name with -o, or pass --force to replace it")
}

/// An existing seed list or run record.
pub struct Archive {
    path: PathBuf,
    /// `None` if it cannot be read as one run's.
    fingerprint: Option<Fingerprint>,
}

impl Archive {
    /// `None` unless the file at `path` is one by its name or by its content.
    fn at(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        let fingerprint =
            match path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
                true => StoredRecord::read(path).ok().map(|stored| stored.record.fingerprint),
                false => read_list(path).ok().and_then(|list| list.sole_fingerprint()),
            };
        let is_named_so = [LIST_SUFFIX, RECORD_SUFFIX].iter().any(|suffix| has_suffix(path, suffix));
        (is_named_so || fingerprint.is_some()).then(|| Self { path: path.into(), fingerprint })
    }

    /// Gives it a second name, `fete.FINGERPRINT.seeds.csv`, that no run will write to.
    pub fn keep(&self) -> Result<()> {
        let Self { path, fingerprint } = self;
        let cannot_keep = || format!("cannot keep the old {}", path.display());
        let content = digest(path).with_context(cannot_keep)?;
        let stem = Stem::of_any(path);
        let suffix = &path.to_string_lossy()[stem.with("").to_string_lossy().len()..];
        // A file that cannot be read, or a second version of one, is named by its bytes instead.
        let marks =
            fingerprint.map(Fingerprint::compact).into_iter().chain([hex(&content[..16]), hex(&content)]);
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
