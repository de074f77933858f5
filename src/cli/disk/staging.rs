//! Files are written under temporary names and synced, and only then renamed.
//!
//! A lock keeps a second run off the same stem. That lets temporary names be fixed, so that a run
//! clears away whatever a killed one left.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::interrupt;
use super::named_writer::{NamedWriter, cannot_write};
use crate::ops::{Keeping, StagedFile, Staging, Stem, folder_of};
use crate::{Error, Result};

pub struct DiskStaging {
    /// Held until the run ends. The system frees it if the run is killed.
    _lock: File,
    /// Each temporary file, by the path that it is for.
    open: Vec<(PathBuf, File)>,
}

impl DiskStaging {
    /// Takes the stem of `path` for this run.
    pub fn hold(path: &Path) -> Result<Self> {
        interrupt::watch()?;
        let lock_path = hidden(&Stem::of_any(path).with(""), ".lock");
        let mut litter = interrupt::litter();
        loop {
            let lock =
                File::options().create(true).append(true).open(&lock_path).map_err(cannot_write(path))?;
            // Some network drives have no locks, which is no reason to refuse to print.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(Error::input(format!("another run is writing {}", path.display()))
                    .with_hint("wait for it to end, or choose another name with -o"));
            }
            // The last holder may have removed the file between our opening and locking it.
            let held = lock.try_clone().and_then(same_file::Handle::from_file).map_err(cannot_write(path))?;
            match same_file::Handle::from_path(&lock_path) {
                Ok(named) if named == held => {
                    litter.push(lock_path);
                    return Ok(Self { _lock: lock, open: Vec::new() });
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(cannot_write(path)(error));
                }
                _ => {}
            }
        }
    }
}

impl Staging for DiskStaging {
    fn create(&mut self, name: &Path) -> Result<(StagedFile, Box<dyn Write>)> {
        // A link is written through, as it would be by any other program.
        let path =
            if name.is_symlink() { name.canonicalize().map_err(cannot_write(name))? } else { name.into() };
        if path.exists() && !path.is_file() || self.open.iter().any(|(staged, _)| *staged == path) {
            return Err(Error::input(format!(
                "cannot write {}: a folder or another file of this run has that name",
                name.display()
            ))
            .with_hint("choose another name with -o"));
        }
        let temporary = hidden(&path, ".partial");
        let file = {
            let mut litter = interrupt::litter();
            litter.push(temporary.clone());
            let _ = fs::remove_file(&temporary);
            File::create_new(&temporary).map_err(cannot_write(name))?
        };
        self.open.push((path.clone(), file.try_clone().map_err(cannot_write(name))?));
        Ok((StagedFile { temporary, path }, Box::new(NamedWriter::new(file, name))))
    }

    fn commit(&mut self, keep: &[Keeping], files: &[StagedFile]) -> Result<()> {
        for (path, file) in self.open.drain(..) {
            file.sync_all().map_err(cannot_write(&path))?;
        }
        // Ctrl-C waits for this, so that it cannot leave some files old and some new.
        let _uninterrupted = interrupt::litter();
        for Keeping { path, kept_as } in keep.iter().filter(|keeping| !keeping.kept_as.exists()) {
            // Where there are no hard links, as on a memory stick, a rename is as safe and as whole.
            let link = |original: PathBuf| {
                fs::hard_link(&original, kept_as).or_else(|_| fs::rename(&original, kept_as))
            };
            path.canonicalize()
                .and_then(link)
                .map_err(|error| Error::from(error).at(format!("cannot keep the old {}", path.display())))?;
        }
        for StagedFile { temporary, path } in files {
            fs::rename(temporary, path).map_err(cannot_write(path))?;
            // Windows cannot sync a folder, and does not need to.
            let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

impl Drop for DiskStaging {
    fn drop(&mut self) {
        self.open.clear();
        interrupt::sweep(&mut interrupt::litter());
    }
}

/// `dir/.name.suffix` for `dir/name`.
fn hidden(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}
