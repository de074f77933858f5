//! Reads a log as far as its chain holds. No message quotes a line, which may have a secret.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{LOG_FORMAT, LogLine, Step, WHOLE_LOG};
use crate::bingo::Sha;
use crate::run::files::LOG_START;
use crate::{Error, Result};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Default)]
pub struct ReadLog {
    pub lines: Vec<ReadLine>,
    /// What is wrong with the line after those, unless it is only torn.
    pub fault: Option<Error>,
    pub torn: Option<TornLine>,
}

pub struct ReadLine {
    /// From 1.
    pub number: usize,
    pub hash: Sha,
    pub line: LogLine,
}

/// A last line that is not whole JSON. Lines are synced one by one, so a crash can spoil no other.
pub struct TornLine {
    pub number: usize,
    /// In bytes from the start of the file.
    pub offset: usize,
    /// Whether it has its line end and no unwritten bytes, which a crash is not known to leave.
    pub looks_edited: bool,
}

/// Whether a file that starts with this `text` is meant for a log, whole or not.
pub fn looks_like_a_log(text: &[u8]) -> bool {
    text.trim_ascii_start().starts_with(b"{") || memchr::memmem::find(text, br#""previous":""#).is_some()
}

impl ReadLog {
    /// A file that is no log at all is refused, so that nothing of it is ever moved aside.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let mut offset = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let (mut log, end) = (Self::default(), bytes.trim_ascii_end().len());
        for (number, raw) in (1..).zip(bytes[offset..].split_inclusive(|&byte| byte == b'\n')) {
            let (text, is_last) = (raw.trim_ascii(), offset + raw.len() >= end);
            if log.lines.is_empty() && !text.is_empty() {
                check_first_line(text, is_last, bytes)?;
            }
            if is_last && !text.is_empty() && serde_json::from_slice::<IgnoredAny>(text).is_err() {
                log.torn = Some(TornLine {
                    number,
                    offset,
                    looks_edited: raw.ends_with(b"\n") && !raw.contains(&0),
                });
                break;
            }
            if !text.is_empty()
                && let Err(fault) = log.push(number, text)
            {
                log.fault = Some(Error::input(fault).advising(WHOLE_LOG));
                break;
            }
            offset += raw.len();
        }
        Ok(log)
    }

    fn push(&mut self, number: usize, text: &[u8]) -> Result<(), String> {
        let line: LogLine = serde_json::from_slice(text).map_err(|_| format!("line {number} is damaged"))?;
        match self.lines.last() {
            Some(last) if line.previous != Some(last.hash) => {
                return Err(format!(
                    "line {number} does not follow from line {}: one of them was changed, or lines between them were taken out",
                    last.number
                ));
            }
            None if line.previous.is_some() || !matches!(line.step, Step::Night(_)) => {
                return Err("its first lines are missing".into());
            }
            _ => self.lines.push(ReadLine { number, hash: Sha::of(&[text]), line }),
        }
        Ok(())
    }
}

fn check_first_line(text: &[u8], is_last: bool, whole: &[u8]) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        event: String,
        format: u32,
    }
    // A power cut may leave zeros for what was not written yet.
    let written = text.split(|&byte| byte == 0).next().unwrap_or_default();
    let is_cut_short = LOG_START.starts_with(written) && text[written.len()..].iter().all(|&byte| byte == 0);
    let has_a_chain = memchr::memmem::find(whole, br#""previous":"#).is_some();
    match serde_json::from_slice(text) {
        Ok(Versioned { event, format }) if event == "night" && format > LOG_FORMAT => Err(Error::input(
            format!("the log has format {format}, and this gridpress knows format {LOG_FORMAT}"),
        )
        .with_hint("install a newer gridpress")),
        Ok(Versioned { event, .. }) if event == "night" => Ok(()),
        _ if text.starts_with(LOG_START) || is_last && is_cut_short || has_a_chain && !is_last => Ok(()),
        _ => Err(Error::input("this is not the log of a night").with_hint(
            "give the log as gridpress wrote it, in UTF-8; a new night needs a name that is not in use",
        )),
    }
}
