//! The engine's world on this computer: its files, its terminal and its environment.

mod interrupt;
mod lock;
mod log;
mod named_writer;
mod staging;
mod system;

use std::any::Any;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rand::TryRng;

use super::progress::ProgressDisplay;
use crate::english::quoted;
use crate::paper::export::Format;
use crate::run::{LogFile, PathKind, Progress, STREAM, Staging, Target, World};
use crate::{Error, Result};
use lock::FileLock;
use log::DiskLog;
use named_writer::{NamedWriter, cannot_write};
use staging::DiskStaging;

pub struct Computer {
    pub progress: RefCell<ProgressDisplay>,
}

impl World for Computer {
    fn kind_of(&self, path: &Path) -> Option<PathKind> {
        Some(match path.metadata().ok()? {
            found if found.is_file() => PathKind::File,
            found if found.is_dir() => PathKind::Folder,
            _ => PathKind::Device,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        if path == Path::new(STREAM) {
            return Ok(Box::new(io::stdin().lock()));
        }
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Box::new(File::open(path)?))
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        match fs::read_dir(folder) {
            Ok(entries) => entries.filter_map(|entry| Some(entry.ok()?.path())).collect(),
            Err(_) => Vec::new(),
        }
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn are_one(&self, a: &Path, b: &Path) -> bool {
        same_file::is_same_file(a, b).unwrap_or(false)
    }

    fn stage(&self, main: &Path) -> Result<Box<dyn Staging + '_>> {
        Ok(Box::new(DiskStaging::hold(main)?))
    }

    fn lock(&self, path: &Path, doing: &str) -> Result<Box<dyn Any>> {
        const PATIENCE: Duration = Duration::from_secs(20);
        Ok(Box::new(FileLock::take(path, PATIENCE).map_err(|error| error.worded(path, doing))?))
    }

    fn hold_log(&self, path: &Path) -> Result<Box<dyn LogFile>> {
        Ok(Box::new(DiskLog::hold(path)?))
    }

    fn stream(&self, device: Option<&Path>, format: Option<Format>) -> Result<Box<dyn Write + '_>> {
        let binary = format.filter(|format| format.is_binary());
        // A bar would be torn by text that scrolls past it.
        if binary.is_none() && io::stdout().is_terminal() {
            self.progress.borrow_mut().hide();
        }
        let Some(device) = device else {
            return Ok(Box::new(NamedWriter::new(io::stdout().lock(), "to standard output")));
        };
        let stream = File::options().append(true).open(device).map_err(cannot_write(device))?;
        if let Some(format) = binary.filter(|_| stream.is_terminal()) {
            return Err(Target::not_for_a_screen(format));
        }
        Ok(Box::new(NamedWriter::new(stream, device)))
    }

    fn fill_with_entropy(&self, bytes: &mut [u8]) -> Result<()> {
        rand::rngs::SysRng.try_fill_bytes(bytes).map_err(|error| {
            Error::input(format!("the system gave no random numbers: {error}")).with_hint("pass --seed")
        })
    }

    fn date(&self) -> Result<Option<i64>> {
        let Some(text) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let text = text.to_string_lossy();
        let seconds = text.trim().parse().map_err(|_| {
            Error::input(format!("SOURCE_DATE_EPOCH is {}, not a whole number", quoted(&text)))
                .with_hint("set it to seconds since 1970, or unset it")
        })?;
        Ok(Some(seconds))
    }

    #[allow(clippy::disallowed_methods, reason = "a log tells what happened, and is never made again")]
    fn now(&self) -> Option<i64> {
        SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs().try_into().ok()
    }

    /// Ctrl-C ends the process, so nothing is cancelled from here.
    fn progress(&self, progress: Progress) -> ControlFlow<()> {
        self.progress.borrow_mut().show(progress);
        ControlFlow::Continue(())
    }
}
