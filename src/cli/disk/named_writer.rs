//! Puts the name of the destination into a failure to write.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;

pub fn cannot_write(name: &Path) -> impl Fn(io::Error) -> Error {
    |error| Error::from(error).at(format!("cannot write {}", name.display()))
}

pub struct NamedWriter<W> {
    out: W,
    name: PathBuf,
}

impl<W> NamedWriter<W> {
    pub fn new(out: W, name: impl Into<PathBuf>) -> Self {
        Self { out, name: name.into() }
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), cannot_write(&self.name)(error))
    }
}

impl<W: Write> Write for NamedWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.named(error))
    }
}
