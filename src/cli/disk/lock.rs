//! A file that one run at a time can hold.
//!
//! The system's lock is best, as a kill frees it. Some network drives have none, and there the
//! file's very existence is the lock. Its holder then writes in it, to warn off runs that can lock.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use same_file::Handle;

use super::interrupt::{self, Litter};
use crate::Error;
use crate::run::folder_of;

/// Between two tries.
const PAUSE: Duration = Duration::from_millis(10);
/// For a file that keeps going away just as it is opened.
const TRIES: u32 = 100;

pub struct FileLock {
    /// The name goes before the lock does, or it could be another run's by then.
    _name: Litter,
    _file: File,
}

pub enum LockError {
    Held,
    /// It cannot be told whether its holder is still running.
    MaybeHeld,
    Io(io::Error),
}

impl From<io::Error> for LockError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl FileLock {
    /// Waits for up to `patience` if another run has it.
    pub fn take(path: &Path, mut patience: Duration) -> Result<Self, LockError> {
        interrupt::watch()?;
        let mut tries = 0;
        loop {
            match Self::try_once(path) {
                Err(LockError::Held | LockError::MaybeHeld) if !patience.is_zero() => {
                    patience = patience.saturating_sub(PAUSE)
                }
                Err(LockError::Io(error)) if is_passing(&error, path) && tries < TRIES => tries += 1,
                outcome => return outcome,
            }
            std::thread::sleep(PAUSE);
        }
    }

    fn try_once(path: &Path) -> Result<Self, LockError> {
        let mut uninterrupted = interrupt::uninterrupted();
        // Windows cannot lock a file that is open only for appending.
        let open = || File::options().read(true).write(true).clone();
        let (mut file, is_new) = match open().create_new(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => (open().open(path)?, false),
            created => (created?, true),
        };
        match file.try_lock() {
            Ok(()) if file.metadata()?.len() > 0 => return Err(LockError::MaybeHeld),
            // The last holder may have removed the file between our opening and locking it.
            Ok(()) if Handle::from_path(path)? != Handle::from_file(file.try_clone()?)? => {
                return Err(
                    io::Error::new(io::ErrorKind::NotFound, "its lock file keeps being replaced").into()
                );
            }
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(LockError::Held),
            Err(TryLockError::Error(_)) if is_new => file.write_all(b"A gridpress run holds this file.\n")?,
            Err(TryLockError::Error(_)) => return Err(LockError::MaybeHeld),
        }
        Ok(Self { _name: uninterrupted.litter(path.into()), _file: file })
    }
}

/// Whether the last holder may just be removing the file. Windows denies access meanwhile.
fn is_passing(error: &io::Error, path: &Path) -> bool {
    match error.kind() {
        io::ErrorKind::NotFound => folder_of(path).is_dir(),
        io::ErrorKind::PermissionDenied => cfg!(windows),
        _ => false,
    }
}

impl LockError {
    /// `doing` is what the holder of the `lock` does, such as "writing a.pdf". The system's own errors are left as they are.
    pub fn worded(self, lock: &Path, doing: &str) -> Error {
        match self {
            Self::Held => {
                Error::input(format!("another run is {doing}")).with_hint("wait for it to end, and try again")
            }
            Self::MaybeHeld => Error::input(format!("another run is {doing}, or was stopped while it was"))
                .with_hint(format!("if no gridpress is running, delete {}", lock.display())),
            Self::Io(error) => error.into(),
        }
    }
}
