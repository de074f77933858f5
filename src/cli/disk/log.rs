//! A night's log on this computer's disk.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;

use super::lock::{FileLock, LockError};
use super::named_writer::cannot_write;
use super::system;
use crate::run::{LogFile, Readers, hidden};
use crate::{Error, Result};

pub struct DiskLog {
    path: PathBuf,
    file: Option<File>,
    /// Of all that has been synced.
    length: u64,
    /// Whether a write failed, and may have left something past that.
    has_scraps: bool,
    /// Windows would keep readers from a log that was itself locked, so the lock is a file beside it.
    _lock: FileLock,
}

impl DiskLog {
    pub fn hold(name: &Path) -> Result<Self> {
        let path = name.canonicalize().unwrap_or_else(|_| name.into());
        let lock_path = hidden(&path, ".lock");
        let refuse = |error: LockError| match error {
            LockError::Io(error) => cannot_write(name)(error),
            LockError::Held => Error::input(format!("{} is open in another gridpress", name.display()))
                .with_hint("go on in that window, or quit there first"),
            unsure @ LockError::MaybeHeld => {
                unsure.worded(&lock_path, &format!("calling {}", name.display()))
            }
        };
        let lock = FileLock::take(&lock_path, Duration::ZERO).map_err(refuse)?;
        let file = match File::options().read(true).write(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened.map_err(cannot_write(name))?),
        };
        if file.as_ref().is_some_and(is_held_under_another_name) {
            return Err(refuse(LockError::Held));
        }
        let length = match &file {
            Some(file) => file.metadata().map_err(cannot_write(name))?.len(),
            None => 0,
        };
        Ok(Self { path, file, length, has_scraps: false, _lock: lock })
    }

    /// The file, ending where we left it. What is saved to one that was deleted or replaced would be lost.
    fn as_we_left_it(&mut self) -> io::Result<&File> {
        let file = match self.file.take() {
            Some(file) => file,
            None => {
                let file = system::create(&self.path, &self.path, Readers::Owner)?;
                is_held_under_another_name(&file);
                system::sync_folder_of(&self.path);
                file
            }
        };
        let file = self.file.insert(file);
        let is_in_place = Handle::from_path(&self.path).ok() == Some(Handle::from_file(file.try_clone()?)?);
        if is_in_place && self.has_scraps {
            file.set_len(self.length)?;
            self.has_scraps = false;
        }
        if !is_in_place || file.metadata()?.len() != self.length {
            return Err(io::Error::other(
                "another program has moved or changed it, so it must be opened again",
            ));
        }
        Ok(file)
    }
}

/// Takes the system's lock, which a hard link shares, where that bars no reader.
fn is_held_under_another_name(file: &File) -> bool {
    cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

impl LogFile for DiskLog {
    fn read(&self) -> io::Result<Box<dyn Read + '_>> {
        let Some(mut file) = self.file.as_ref() else { return Ok(Box::new(io::empty())) };
        file.rewind()?;
        Ok(Box::new(file))
    }
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let (length, mut file) = (self.length, self.as_we_left_it()?);
        let saved = file
            .seek(SeekFrom::Start(length))
            .and_then(|_| file.write_all(bytes))
            .and_then(|()| system::sync(file));
        match saved {
            Ok(()) => self.length += bytes.len() as u64,
            Err(_) => self.has_scraps = file.set_len(length).is_err(),
        }
        saved
    }

    fn cut(&mut self, length: u64) -> io::Result<()> {
        self.as_we_left_it()?.set_len(length)?;
        self.length = length;
        system::sync(self.as_we_left_it()?)
    }
}
