//! A JSON array that is written as it grows, one element a line.

use std::io::{self, Write};

use serde::Serialize;

use crate::Result;

#[derive(Default)]
pub struct JsonArray {
    is_open: bool,
}

impl JsonArray {
    pub fn push(&mut self, mut out: impl Write, element: &impl Serialize) -> Result<()> {
        out.write_all(if std::mem::replace(&mut self.is_open, true) { b",\n  " } else { b"[\n  " })?;
        Ok(serde_json::to_writer(out, element).map_err(io::Error::from)?)
    }

    pub fn finish(self, mut out: impl Write) -> Result<()> {
        Ok(out.write_all(if self.is_open { b"\n]\n" } else { b"[]\n" })?)
    }
}
