//! A world whose files are held in memory, as a browser's would be.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::Result;
use crate::export::Format;
use crate::ops::{Keeping, LogFile, PathKind, Progress, Readers, STREAM, Stage, StagedFile, Staging, World};

type Files = Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>;

/// One folder. Its stream is the file called [`STREAM`].
#[derive(Default)]
pub struct Memory {
    files: Files,
    pub heard: RefCell<Vec<Progress>>,
    /// Whether logs can take no more.
    pub is_full: Rc<Cell<bool>>,
    pub cancel_at: Cell<Option<Stage>>,
}

impl Memory {
    pub fn names(&self) -> Vec<String> {
        self.files.borrow().keys().map(|path| path.display().to_string()).collect()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.files.borrow()[Path::new(name)].clone()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn put(&self, name: impl Into<PathBuf>, content: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), content.into());
    }

    fn writer(&self, path: &Path) -> Box<dyn Write> {
        self.put(path, "");
        Box::new(FileWriter { files: self.files.clone(), path: path.into() })
    }
}

fn plain(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

impl World for Memory {
    fn kind_of(&self, path: &Path) -> Option<PathKind> {
        self.files.borrow().contains_key(plain(path)).then_some(PathKind::File)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let bytes = self.files.borrow().get(plain(path)).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(io::Cursor::new(bytes)))
    }

    fn entries(&self, _: &Path) -> Vec<PathBuf> {
        self.files.borrow().keys().cloned().collect()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(Path::new("/").join(plain(path)))
    }

    fn are_one(&self, a: &Path, b: &Path) -> bool {
        plain(a) == plain(b)
    }

    fn stage(&self, main: &Path) -> Result<Box<dyn Staging + '_>> {
        Ok(Box::new(MemoryStaging(self, Path::new("staged").join(main))))
    }

    fn lock(&self, _: &Path, _: &str) -> Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn hold_log(&self, path: &Path) -> Result<Box<dyn LogFile>> {
        Ok(Box::new(MemoryLog {
            files: self.files.clone(),
            path: path.into(),
            is_full: self.is_full.clone(),
        }))
    }

    fn stream(&self, _: Option<&Path>, _: Option<Format>) -> Result<Box<dyn Write + '_>> {
        Ok(self.writer(Path::new(STREAM)))
    }

    fn fill_with_entropy(&self, bytes: &mut [u8]) -> Result<()> {
        bytes.fill(0xab);
        Ok(())
    }

    fn date(&self) -> Result<Option<i64>> {
        Ok(Some(1_800_000_000))
    }

    fn now(&self) -> Option<i64> {
        Some(1_800_000_000)
    }

    fn progress(&self, progress: Progress) -> ControlFlow<()> {
        self.heard.borrow_mut().push(progress);
        let cancels = self.cancel_at.get() == Some(progress.stage) && progress.done > 0;
        if cancels { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct FileWriter {
    files: Files,
    path: PathBuf,
}

impl Write for FileWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.files.borrow_mut().get_mut(&self.path).unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct MemoryLog {
    files: Files,
    path: PathBuf,
    is_full: Rc<Cell<bool>>,
}

impl LogFile for MemoryLog {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.borrow_mut().entry(self.path.clone()).or_default().write_all(bytes)
    }

    fn cut(&mut self, length: u64) -> io::Result<()> {
        self.files.borrow_mut().get_mut(&self.path).unwrap().truncate(length as usize);
        Ok(())
    }
}

/// With the folder that its temporary files are in.
struct MemoryStaging<'a>(&'a Memory, PathBuf);

impl Staging for MemoryStaging<'_> {
    fn add_folder(&mut self, _: &Path) -> Result<()> {
        Ok(())
    }

    fn create(&mut self, path: &Path, _: Readers) -> Result<(StagedFile, Box<dyn Write>)> {
        let temporary = self.1.join(path);
        let out = self.0.writer(&temporary);
        Ok((StagedFile { temporary, path: path.into() }, out))
    }

    fn commit(&mut self, keep: &[Keeping], files: &[StagedFile]) -> Result<()> {
        let kept = keep.iter().map(|old| (&old.path, &old.kept_as));
        for (from, to) in kept.chain(files.iter().map(|file| (&file.temporary, &file.path))) {
            let bytes = self.0.files.borrow()[from].clone();
            self.0.put(to, bytes);
        }
        Ok(())
    }
}

impl Drop for MemoryStaging<'_> {
    fn drop(&mut self) {
        self.0.files.borrow_mut().retain(|path, _| !path.starts_with(&self.1));
    }
}
