//! Files are written under temporary names and synced, and only then renamed.
//!
//! A lock keeps a second run off the same stem. That lets temporary names be fixed, so that a run
//! clears away whatever a killed one left.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::overwrite::Archive;
use super::{buffered, interrupt};
use crate::Error;
use crate::cli::files::{Stem, folder_of, is_same_file};

pub struct Staging {
    /// Held until the run ends. The system frees it if the run is killed.
    _lock: File,
    /// In the order in which they will be renamed.
    files: Vec<Staged>,
    /// Old files that get a second name just before they are replaced.
    pub(super) to_keep: Vec<Archive>,
}

pub struct Staged {
    pub temporary: PathBuf,
    pub path: PathBuf,
}

impl Staging {
    /// Takes the stem of `path` for this run.
    pub fn hold(path: &Path) -> Result<Self> {
        interrupt::watch()?;
        let lock_path = hidden(&Stem::of_any(path).with(""), ".lock");
        let cannot_write = || format!("cannot write {}", path.display());
        let mut litter = interrupt::litter();
        loop {
            let lock =
                File::options().create(true).append(true).open(&lock_path).with_context(cannot_write)?;
            // Some network drives have no locks, which is no reason to refuse to print.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(Error::input(format!("another run is writing {}", path.display()))
                    .with_hint("wait for it to end, or choose another name with -o")
                    .into());
            }
            // The last holder may have removed the file between our opening and locking it.
            let held = lock.try_clone().and_then(same_file::Handle::from_file).with_context(cannot_write)?;
            match same_file::Handle::from_path(&lock_path) {
                Ok(named) if named == held => {
                    litter.push(lock_path);
                    return Ok(Self { _lock: lock, files: Vec::new(), to_keep: Vec::new() });
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(error).with_context(cannot_write);
                }
                _ => {}
            }
        }
    }

    pub fn write<T>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> crate::Result<T>,
    ) -> Result<T> {
        let name = path.display().to_string();
        let cannot_write = || format!("cannot write {name}");
        // A link is written through, as it would be by any other program.
        let path =
            if path.is_symlink() { path.canonicalize().with_context(cannot_write)? } else { path.into() };
        if path.exists() && !path.is_file() || self.files.iter().any(|staged| staged.path == path) {
            return Err(Error::input(format!(
                "cannot write {name}: a folder or another file of this run has that name"
            ))
            .with_hint("choose another name with -o")
            .into());
        }
        let temporary = hidden(&path, ".partial");
        let file = {
            let mut litter = interrupt::litter();
            litter.push(temporary.clone());
            let _ = fs::remove_file(&temporary);
            File::create_new(&temporary).with_context(cannot_write)?
        };
        let (value, file) = buffered(file, &name, write)?;
        file.sync_all().with_context(cannot_write)?;
        self.files.push(Staged { temporary, path });
        Ok(value)
    }

    pub fn files(&self) -> &[Staged] {
        &self.files
    }

    /// Leaves the existing file at `path` in place of the one that was staged for it.
    pub fn withdraw(&mut self, path: &Path) {
        self.files.retain(|staged| !is_same_file(&staged.path, path));
    }

    pub fn commit(self) -> Result<()> {
        // Ctrl-C waits for this, so that it cannot leave some files old and some new.
        let _uninterrupted = interrupt::litter();
        self.to_keep.iter().try_for_each(Archive::keep)?;
        for Staged { temporary, path } in &self.files {
            fs::rename(temporary, path).with_context(|| format!("cannot write {}", path.display()))?;
            // Windows cannot sync a folder, and does not need to.
            let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        interrupt::sweep(&mut interrupt::litter());
    }
}

/// `dir/.name.suffix` for `dir/name`.
fn hidden(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}
