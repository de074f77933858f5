//! A JSON array that is written as it grows, one element a line.

use std::io::{self, Write};

use serde::Serialize;

use crate::Result;
use crate::english::steers;

#[derive(Default)]
pub struct JsonArray {
    is_open: bool,
}

impl JsonArray {
    pub fn push(&mut self, mut out: impl Write, element: &impl Serialize) -> Result<()> {
        self.begin_element(&mut out)?;
        Ok(serde_json::to_writer(out, element).map_err(io::Error::from)?)
    }

    pub fn push_with_users_text(&mut self, mut out: impl Write, element: &impl Serialize) -> Result<()> {
        self.begin_element(&mut out)?;
        let json = serde_json::to_string(element).map_err(io::Error::from)?;
        Ok(out.write_all(harmless_json(&json).as_bytes())?)
    }

    pub fn finish(self, mut out: impl Write) -> Result<()> {
        Ok(out.write_all(if self.is_open { b"\n]\n" } else { b"[]\n" })?)
    }

    fn begin_element(&mut self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.is_open, true) { b",\n  " } else { b"[\n  " })
    }
}

/// The same JSON, with escapes for what could steer a terminal that shows it.
pub fn harmless_json(json: &str) -> String {
    // Nearly all of it is plain, and a late claim can name a hundred thousand rivals.
    if json.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) {
        return json.into();
    }
    let mut safe = String::with_capacity(json.len());
    for symbol in json.chars() {
        if symbol != '\n' && steers(symbol) {
            safe += &format!("\\u{:04x}", u32::from(symbol))
        } else {
            safe.push(symbol)
        }
    }
    safe
}
