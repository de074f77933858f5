//! The browser's folder, with a disk that can fill up and a user who can cancel.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::Result;
use crate::paper::export::Format;
use crate::run::{LogFile, PathKind, Progress, Stage, Staging, World};
use crate::web::{Browser, Folder};

const NOW: i64 = 1_800_000_000;
pub const STILL_BROWSER: Browser = Browser { random_byte: || 0xab, now: || NOW, progress: |_| {} };

pub struct Memory {
    folder: Folder,
    pub heard: RefCell<Vec<Progress>>,
    /// Whether logs can take no more.
    pub is_full: Rc<Cell<bool>>,
    pub cancel_at: Cell<Option<Stage>>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            folder: Folder::new(STILL_BROWSER),
            heard: RefCell::default(),
            is_full: Rc::default(),
            cancel_at: Cell::default(),
        }
    }
}

impl Memory {
    pub fn names(&self) -> Vec<String> {
        self.folder.names().iter().map(|path| path.display().to_string()).collect()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.folder.get(Path::new(name)).unwrap().to_vec()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn put(&self, name: impl Into<PathBuf>, content: impl Into<Vec<u8>>) {
        self.folder.put(&name.into(), content);
    }
}

impl World for Memory {
    fn kind_of(&self, path: &Path) -> Option<PathKind> {
        self.folder.kind_of(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.folder.open(path)
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        self.folder.entries(folder)
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.folder.real_path(path)
    }

    fn are_one(&self, a: &Path, b: &Path) -> bool {
        self.folder.are_one(a, b)
    }

    fn stage(&self, main: &Path) -> Result<Box<dyn Staging + '_>> {
        self.folder.stage(main)
    }

    fn lock(&self, path: &Path, doing: &str) -> Result<Box<dyn Any>> {
        self.folder.lock(path, doing)
    }

    fn hold_log(&self, path: &Path) -> Result<Box<dyn LogFile>> {
        Ok(Box::new(MemoryLog { file: self.folder.hold_log(path)?, is_full: self.is_full.clone() }))
    }

    fn stream(&self, device: Option<&Path>, format: Option<Format>) -> Result<Box<dyn Write + '_>> {
        self.folder.stream(device, format)
    }

    fn fill_with_entropy(&self, bytes: &mut [u8]) -> Result<()> {
        self.folder.fill_with_entropy(bytes)
    }

    fn date(&self) -> Result<Option<i64>> {
        Ok(Some(NOW))
    }

    fn now(&self) -> Option<i64> {
        self.folder.now()
    }

    fn progress(&self, progress: Progress) -> ControlFlow<()> {
        self.heard.borrow_mut().push(progress);
        let cancels = self.cancel_at.get() == Some(progress.stage) && progress.done > 0;
        if cancels { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct MemoryLog {
    file: Box<dyn LogFile>,
    is_full: Rc<Cell<bool>>,
}

impl LogFile for MemoryLog {
    fn read(&self) -> io::Result<Box<dyn Read + '_>> {
        self.file.read()
    }
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.file.append(bytes)
    }

    fn cut(&mut self, length: u64) -> io::Result<()> {
        self.file.cut(length)
    }
}
