//! All that the engine needs from outside itself.

use std::any::Any;
use std::cell::OnceCell;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::paper::export::Format;
use crate::paper::page::{Inks, Picture};
use crate::{Error, Result};

/// In place of a file's name, this stands for the front's own input or output.
pub const STREAM: &str = "-";

/// Files, entropy, the clock, progress and cancelling. To the engine a path is only a name.
pub trait World {
    /// What is at `path`, once links are followed.
    fn kind_of(&self, path: &Path) -> Option<PathKind>;

    /// Opens a file, or [`STREAM`].
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// The paths of what is in `folder`; none if it cannot be read.
    fn entries(&self, folder: &Path) -> Vec<PathBuf>;

    /// The whole path of something that exists, with no links in it.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    /// Whether two existing files, or folders, are one under two names.
    fn are_one(&self, a: &Path, b: &Path) -> bool;

    /// For the file at `path` as it is now. A front that asks again at every keystroke keeps these, and any other need not.
    fn memo(&self, _path: &Path) -> Rc<Memo> {
        Rc::default()
    }

    /// Starts writing the files that go with `main`, which no one else may then write. If the last
    /// run of that name was cut off among its renames, this finishes them.
    fn stage(&self, main: &Path) -> Result<Box<dyn Staging + '_>>;

    /// Holds `path` until the result is dropped, so as to be alone in `doing` something. If another
    /// has it, this waits a while. An error of the kind [`ErrorKind::Io`](crate::ErrorKind::Io) means
    /// that no one can hold it.
    fn lock(&self, path: &Path, doing: &str) -> Result<Box<dyn Any>>;

    /// Holds a log until the result is dropped, and refuses at once if another has it. The first append makes the file.
    fn hold_log(&self, path: &Path) -> Result<Box<dyn LogFile>>;

    /// Opens a device, or else the front's own output, for something in `format`.
    fn stream(&self, device: Option<&Path>, format: Option<Format>) -> Result<Box<dyn Write + '_>>;

    fn fill_with_entropy(&self, bytes: &mut [u8]) -> Result<()>;

    /// The date for a PDF, in seconds since 1970. Without one, the same input gives the same bytes.
    fn date(&self) -> Result<Option<i64>>;

    /// The time for a log, in seconds since 1970.
    fn now(&self) -> Option<i64>;

    /// Hears how far long work has come, and breaks to cancel it.
    fn progress(&self, progress: Progress) -> ControlFlow<()>;
}

impl dyn World + '_ {
    pub fn has(&self, path: &Path) -> bool {
        self.kind_of(path).is_some()
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.kind_of(path) == Some(PathKind::File)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathKind {
    File,
    Folder,
    /// A device or a named pipe, which is written to and never replaced.
    Device,
}

/// What has been worked out from a file, and would take long to work out again.
#[derive(Default)]
pub struct Memo {
    pub(super) sha256: OnceCell<String>,
    /// As a logo or an advert, and as the picture of a cell; each in all inks, and in black.
    pictures: [[OnceCell<Arc<Picture>>; 2]; 2],
}

impl Memo {
    pub(super) fn picture(&self, is_small: bool, inks: Inks) -> &OnceCell<Arc<Picture>> {
        &self.pictures[usize::from(is_small)][usize::from(inks == Inks::BlackOnly)]
    }
}

/// Only its owner may read it. Once a call has succeeded, no crash can undo it; one that fails changes nothing.
pub trait LogFile {
    /// A network share may refuse to let a locked file be read in any other way.
    fn read(&self) -> io::Result<Box<dyn Read + '_>>;
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Keeps only the first `length` bytes.
    fn cut(&mut self, length: u64) -> io::Result<()>;
}

/// Files that take their names together, or not at all. Dropping it throws them away.
pub trait Staging {
    /// Makes a folder for some of the files, unless it is there. It goes again if none ends up in it.
    fn add_folder(&mut self, path: &Path) -> Result<()>;

    /// `readers` applies to a new file. One that replaces another keeps that one's.
    fn create(&mut self, path: &Path, readers: Readers) -> Result<(StagedFile, Box<dyn Write>)>;

    /// Gives old files their second names, and then puts `files` in place, in order.
    fn commit(&mut self, keep: &[Keeping], files: &[StagedFile]) -> Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readers {
    Usual,
    /// For a file that holds a secret.
    Owner,
}

pub struct StagedFile {
    /// Where it can be read until it is committed.
    pub temporary: PathBuf,
    pub path: PathBuf,
}

/// A file that is about to be replaced, and the name under which it is to live on.
pub struct Keeping {
    pub path: PathBuf,
    pub kept_as: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub stage: Stage,
    /// 0 at the start of a stage, and `total` at its end.
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Counts items.
    Making,
    /// Counts items that are made only to prove a record.
    Confirming,
    /// Counts pictures.
    Shrinking,
    /// Counts prizes.
    Simulating,
    /// Counts pages.
    Printing,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Making => "Making",
            Self::Confirming => "Confirming",
            Self::Shrinking => "Shrinking pictures",
            Self::Simulating => "Simulating",
            Self::Printing => "Printing",
        }
    }
}

/// Starts a stage, and returns a function to tell it how many more are done.
pub fn meter(world: &dyn World, stage: Stage, total: usize) -> Result<impl FnMut(usize) -> Result<()>> {
    let mut done = 0;
    let mut advance = move |more: usize| {
        done += more;
        match world.progress(Progress { stage, done, total }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => {
                Err(Error::from(io::Error::other("cancelled")).with_hint("no file was changed"))
            }
        }
    };
    advance(0)?;
    Ok(advance)
}
