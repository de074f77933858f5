//! Files are written under temporary names and synced, and only then renamed.
//!
//! A lock keeps a second run off the same stem. That lets temporary names be fixed, so that a run
//! can clear away, or finish, whatever a killed one left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::interrupt::{self, Litter};
use super::lock::{FileLock, LockError};
use super::named_writer::{NamedWriter, cannot_write};
use super::system;
use crate::ops::{Keeping, Readers, StagedFile, Staging, Stem, folder_of, hidden};
use crate::{Error, Result};

const PARTIAL: &str = ".partial";
const PREVIOUS: &str = ".previous";

pub struct DiskStaging {
    /// Each temporary file, by the path that it is for.
    open: Vec<(PathBuf, File)>,
    temporaries: Vec<Litter>,
    /// Stands while several files are being renamed.
    marker: PathBuf,
    _lock: FileLock,
}

impl DiskStaging {
    /// Takes the stem of `main` for this run.
    pub fn hold(main: &Path) -> Result<Self> {
        let stem = Stem::of_any(main);
        let lock_path = hidden(&stem.with(""), ".lock");
        let lock = FileLock::take(&lock_path, Duration::ZERO).map_err(|error| match error {
            LockError::Io(error) => cannot_write(main)(error),
            held => held.worded(&lock_path, &format!("writing {}", main.display())),
        })?;
        let staging =
            Self { open: Vec::new(), temporaries: Vec::new(), marker: stem.unfinished_marker(), _lock: lock };
        staging.clear_up_after_a_kill(&stem.usual_files(main))?;
        Ok(staging)
    }

    /// The marker means that every temporary file is whole, and that some of them have their names already.
    fn clear_up_after_a_kill(&self, paths: &[PathBuf]) -> Result<()> {
        let _uninterrupted = interrupt::uninterrupted();
        let was_renaming = self.marker.exists();
        for path in paths {
            let path =
                &if path.is_symlink() { path.canonicalize().unwrap_or(path.clone()) } else { path.clone() };
            let temporary = hidden(path, PARTIAL);
            if was_renaming && temporary.exists() {
                fs::rename(&temporary, path).map_err(cannot_write(path))?;
            }
            let _ = (fs::remove_file(temporary), fs::remove_file(hidden(path, PREVIOUS)));
        }
        let _ = fs::remove_file(&self.marker);
        Ok(())
    }
}

impl Staging for DiskStaging {
    fn create(&mut self, name: &Path, readers: Readers) -> Result<(StagedFile, Box<dyn Write>)> {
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
        let temporary = hidden(&path, PARTIAL);
        let file = {
            let mut uninterrupted = interrupt::uninterrupted();
            self.temporaries.push(uninterrupted.litter(temporary.clone()));
            let _ = fs::remove_file(&temporary);
            system::create(&temporary, &path, readers).map_err(cannot_write(name))?
        };
        self.open.push((path.clone(), file.try_clone().map_err(cannot_write(name))?));
        Ok((StagedFile { temporary, path }, Box::new(NamedWriter::new(file, name))))
    }

    fn commit(&mut self, keep: &[Keeping], files: &[StagedFile]) -> Result<()> {
        for (path, file) in self.open.drain(..) {
            if files.iter().any(|staged| staged.path == path) {
                system::sync(&file).map_err(cannot_write(&path))?;
            } else {
                let _ = fs::remove_file(hidden(&path, PARTIAL));
            }
        }
        // Ctrl-C waits for this, so that it cannot leave some files old and some new.
        let _uninterrupted = interrupt::uninterrupted();
        let mut swap = Swap::default();
        let outcome = swap.run(&self.marker, keep, files);
        let is_settled = outcome.is_ok() || swap.roll_back().is_ok();
        if is_settled {
            swap.previous.iter().for_each(|path| drop(fs::remove_file(path)));
            let _ = fs::remove_file(&self.marker);
        } else {
            // The next run of this name needs them to finish the work.
            self.temporaries.drain(..).for_each(std::mem::forget);
        }
        outcome
    }
}

/// The putting of new files in place of old ones, with what is needed to undo it.
#[derive(Default)]
struct Swap<'a> {
    /// Second names that were given to old archives.
    kept: Vec<&'a Path>,
    /// Hidden names under which old files wait until all are replaced.
    previous: Vec<PathBuf>,
    renamed: Vec<&'a Path>,
}

impl<'a> Swap<'a> {
    fn run(&mut self, marker: &Path, keep: &'a [Keeping], files: &'a [StagedFile]) -> Result<()> {
        for Keeping { path, kept_as } in keep.iter().filter(|keeping| !keeping.kept_as.exists()) {
            duplicate(path, kept_as)
                .map_err(|error| Error::from(error).at(format!("cannot keep the old {}", path.display())))?;
            self.kept.push(kept_as);
        }
        // If the last rename fails it has changed nothing, so that file needs no way back.
        if let [earlier @ .., _] = files
            && !earlier.is_empty()
        {
            for StagedFile { path, .. } in earlier.iter().filter(|file| file.path.exists()) {
                self.previous.push(hidden(path, PREVIOUS));
                duplicate(path, &hidden(path, PREVIOUS)).map_err(cannot_write(path))?;
            }
            File::create(marker).map_err(cannot_write(marker))?;
            sync_folder_of(marker);
        }
        for StagedFile { temporary, path } in files {
            fs::rename(temporary, path).map_err(cannot_write(path))?;
            self.renamed.push(path);
            sync_folder_of(path);
        }
        Ok(())
    }

    /// Each new file goes back to its temporary name, so that a kill even now can be made good.
    fn roll_back(&self) -> io::Result<()> {
        for path in self.renamed.iter().rev() {
            fs::rename(path, hidden(path, PARTIAL))?;
            if self.previous.contains(&hidden(path, PREVIOUS)) {
                fs::rename(hidden(path, PREVIOUS), path)?;
            }
        }
        self.kept.iter().for_each(|path| drop(fs::remove_file(path)));
        Ok(())
    }
}

/// Gives a file a second name. Where there are no hard links, as on a memory stick, it is copied,
/// and takes the name only when it is whole.
fn duplicate(path: &Path, second: &Path) -> io::Result<()> {
    let original = path.canonicalize()?;
    // On Windows, a link to a file that a viewer holds could not be removed again.
    if !cfg!(windows) && fs::hard_link(&original, second).is_ok() {
        return Ok(());
    }
    let copy = hidden(path, ".copy");
    let copied = fs::copy(&original, &copy).and_then(|_| fs::rename(&copy, second));
    copied.inspect_err(|_| drop(fs::remove_file(&copy)))
}

/// Windows cannot sync a folder, and does not need to.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| system::sync(&folder));
}
