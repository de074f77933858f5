//! Turns bytes into text. No encoding is ever guessed: a guess misreads short tables, `£5` as `Ł5` among them.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Result};

/// Streams `source` without its byte order mark, and as UTF-8 if that mark is of UTF-16.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Reads all of `source`, or refuses as soon as it passes `megabytes`.
pub fn read_bytes(source: impl Read, megabytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take((megabytes << 20) + 1).read_to_end(&mut bytes)?;
    check_size(&bytes, megabytes).map(|()| bytes)
}

pub(super) fn check_size(bytes: &[u8], megabytes: u64) -> Result<()> {
    if bytes.len() as u64 > megabytes << 20 {
        return Err(Error::limit(format!("the file is larger than the limit of {megabytes} MB"))
            .with_hint("check that it is the right file, or use a smaller one"));
    }
    Ok(())
}

/// Bytes that are not UTF-8 become U+FFFD, for the parser to judge: they do no harm in a comment.
pub fn read_text(source: impl Read, megabytes: u64) -> Result<String> {
    read_bytes(decoded(source), megabytes).map(lossy)
}

pub(super) fn lossy(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// For a file that gridpress wrote, in which U+FFFD is a character like any other.
pub fn read_exact_text(source: impl Read, megabytes: u64) -> Result<String> {
    String::from_utf8(read_bytes(decoded(source), megabytes)?).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        not_utf8(sound.split(|&byte| byte == b'\n').count())
    })
}

pub fn not_utf8(line: usize) -> Error {
    Error::input(format!("line {line}: the text is not UTF-8"))
        .with_hint("save the file again and choose UTF-8 as its encoding")
}
