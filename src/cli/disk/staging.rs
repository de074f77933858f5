//! Files are written under temporary names and synced, and only then renamed.
//!
//! A lock keeps a second run off the same stem. That lets temporary names be fixed, so that a run
//! can clear away, or finish, whatever a killed one left.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::interrupt::{self, Litter};
use super::lock::{FileLock, LockError};
use super::named_writer::{NamedWriter, cannot_write};
use super::system;
use crate::run::{Keeping, Readers, StagedFile, Staging, Stem, folder_of, hidden, page_number_in};
use crate::{Error, Result};

const PARTIAL: &str = ".partial";
const PREVIOUS: &str = ".previous";
/// Some systems let a program have only 256 files open.
const MOST_OPEN: usize = 64;

pub struct DiskStaging {
    /// The paths that there are temporary files for.
    paths: HashSet<PathBuf>,
    /// Those of the temporary files that have yet to be synced.
    open: Vec<(PathBuf, File)>,
    temporaries: Vec<Litter>,
    /// After `temporaries`, so that they are empty when they are dropped.
    folders: Vec<Litter>,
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
        let staging = Self {
            paths: HashSet::new(),
            open: Vec::new(),
            temporaries: Vec::new(),
            folders: Vec::new(),
            marker: stem.unfinished_marker(),
            _lock: lock,
        };
        staging.clear_up_after_a_kill(
            &[stem.usual_files(main), unfinished_images(&stem), unfinished_in(&stem.with(""))].concat(),
        )?;
        Ok(staging)
    }

    fn sync(&mut self) -> Result<()> {
        self.open.drain(..).try_for_each(|(path, file)| system::sync(&file).map_err(cannot_write(&path)))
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
    fn add_folder(&mut self, path: &Path) -> Result<()> {
        if !path.is_dir() {
            let mut uninterrupted = interrupt::uninterrupted();
            fs::create_dir(path).map_err(cannot_write(path))?;
            self.folders.push(uninterrupted.litter(path.into()));
        }
        Ok(())
    }

    fn create(&mut self, name: &Path, readers: Readers) -> Result<(StagedFile, Box<dyn Write>)> {
        // A link is written through, as it would be by any other program.
        let path =
            if name.is_symlink() { name.canonicalize().map_err(cannot_write(name))? } else { name.into() };
        if path.exists() && !path.is_file() || !self.paths.insert(path.clone()) {
            return Err(Error::input(format!(
                "cannot write {}: a folder or another file of this run has that name",
                name.display()
            ))
            .with_hint("choose another name with -o"));
        }
        if self.open.len() == MOST_OPEN {
            self.sync()?;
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
        self.sync()?;
        let wanted: HashSet<&PathBuf> = files.iter().map(|staged| &staged.path).collect();
        for path in self.paths.iter().filter(|path| !wanted.contains(path)) {
            let _ = fs::remove_file(hidden(path, PARTIAL));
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

/// The images of `stem` that a killed run left hidden files for.
fn unfinished_images(stem: &Stem) -> Vec<PathBuf> {
    let names = [".svg", ".png", ".solutions.svg", ".solutions.png"].map(|suffix| stem.with(suffix));
    let mut paths = unfinished_in(folder_of(&names[0]));
    // A live run may be writing a file that only looks like one of ours.
    let is_held = |path: &Path| hidden(&path.with_extension(""), ".lock").exists();
    paths.retain(|path| names.iter().any(|name| page_number_in(path, name).is_some()) && !is_held(path));
    [paths, names.into()].concat()
}

fn unfinished_in(folder: &Path) -> Vec<PathBuf> {
    let meant = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let name = name.strip_prefix('.')?;
        Some(folder.join(name.strip_suffix(PARTIAL).or(name.strip_suffix(PREVIOUS))?))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(meant).collect()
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
            system::sync_folder_of(marker);
        }
        for (index, StagedFile { temporary, path }) in files.iter().enumerate() {
            fs::rename(temporary, path).map_err(cannot_write(path))?;
            self.renamed.push(path);
            // A list and a record must be safe before any page is. Among images, the order is of no account.
            if files.get(index + 1).is_none_or(|next| next.path.extension() != path.extension()) {
                system::sync_folder_of(path);
            }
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
