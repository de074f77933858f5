//! The log as `call` holds it: saved a line at a time, and mended after a crash.

use std::path::{Path, PathBuf};

use crate::bingo::Sha;
use crate::diagnostic::{Cause, Diagnostic};
use crate::input::{limits, read_bytes};
use crate::play::log::{LogLine, ReadLog, Step};
use crate::run::files::name_of;
use crate::run::task::Task;
use crate::run::{LogFile, PathKind, STREAM, World};
use crate::{Error, Result};

pub struct Journal {
    path: PathBuf,
    file: Box<dyn LogFile>,
    /// Of its whole lines.
    length: usize,
    lacks_a_line_end: bool,
    /// What follows them, until it has been moved aside.
    torn: Vec<u8>,
}

impl Journal {
    /// Holds the log, and reads what it has. Nothing is written yet.
    pub fn hold(world: &dyn World, path: &Path) -> Result<(Self, ReadLog)> {
        if path == Path::new(STREAM) || world.kind_of(path).is_some_and(|kind| kind != PathKind::File) {
            return Err(Error::input(format!("{} cannot be the log, which must be a file", name_of(path)))
                .with_hint("give it a name such as night.log"));
        }
        let file = world.hold_log(path)?;
        let read = || read_bytes(file.read()?, limits::LOG_MB);
        let mut bytes = read().map_err(|error| error.at(name_of(path)))?;
        let log = ReadLog::new(&bytes).map_err(|error| error.at(name_of(path)))?;
        let torn = bytes.split_off(log.torn.as_ref().map_or(bytes.len(), |torn| torn.offset));
        let lacks_a_line_end = !log.lines.is_empty() && !bytes.ends_with(b"\n");
        Ok((Self { path: path.into(), file, length: bytes.len(), lacks_a_line_end, torn }, log))
    }

    /// Tells of the torn `line`, and moves it aside. On a disk that is still full, that waits for the next line.
    pub fn mend(&mut self, task: &mut Task, line: usize) {
        let kept_in = self.set_aside(task.world).ok().map(|()| self.aside());
        task.warn(torn_line(&self.path, line, kept_in));
    }

    fn aside(&self) -> PathBuf {
        self.path.with_added_extension("torn")
    }

    fn set_aside(&mut self, world: &dyn World) -> Result<()> {
        if !self.torn.is_empty() {
            world.hold_log(&self.aside())?.append(&[self.torn.trim_ascii_end(), b"\n"].concat())?;
            self.file.cut(self.length as u64)?;
            self.torn.clear();
        }
        Ok(())
    }

    /// Returns the line and its hash once it is safe on the disk.
    pub fn save(&mut self, world: &dyn World, step: Step, previous: Option<Sha>) -> Result<(LogLine, Sha)> {
        let line = LogLine::new(step, world.now(), previous);
        let text = line.text()?;
        let bytes = format!("{}{text}\n", if self.lacks_a_line_end { "\n" } else { "" });
        if (self.length + bytes.len()) as u64 > limits::LOG_MB << 20 {
            return Err(Error::limit(format!("the log has reached its limit of {} MB", limits::LOG_MB))
                .with_hint("begin a new log"));
        }
        let saved = self.set_aside(world).and_then(|()| Ok(self.file.append(bytes.as_bytes())?));
        saved.map_err(|error| {
            error
                .at(format!("cannot save to {}", self.path.display()))
                .with_hint("that step was not taken; free some space or put the disk back, and try again")
                .because(Cause::StepNotSaved)
        })?;
        (self.length, self.lacks_a_line_end) = (self.length + bytes.len(), false);
        Ok((line, Sha::of(&[text.as_bytes()])))
    }
}

/// For the last `line` of a log, which was cut short. `call` moves it to the file that it is `kept_in`.
pub fn torn_line(log: &Path, line: usize, kept_in: Option<PathBuf>) -> Diagnostic {
    let fate = kept_in.map_or("is passed over".into(), |file| format!("is set aside in {}", file.display()));
    let message = format!("line {line}, the last of {}, is torn, as by a crash, and {fate}", log.display());
    Diagnostic::new(message, "a ball is shown only once its line is whole")
}
