//! Turns a file as it was saved into UTF-8 with `\n` line ends.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::input::limits;
use crate::{Error, Result};

/// Reads all of `source`, or refuses as soon as it passes `megabytes`.
pub fn read_bytes(source: impl Read, megabytes: u64) -> Result<Vec<u8>> {
    let limit = megabytes << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(Error::limit(format!("the file is larger than the limit of {megabytes} MB"))
            .with_hint("check that it is the right file, or use a smaller one"));
    }
    Ok(bytes)
}

/// Reads a text file. Bytes that are not UTF-8 become U+FFFD, for the parser to judge.
pub fn read_text(source: impl Read, megabytes: u64) -> Result<String> {
    Ok(lossy(read_bytes(decoded(source)?, megabytes)?))
}

/// The same, but a line of JSON or XML may be as long as the file, as it is when they are minified.
pub fn read_structured_text(source: impl Read, megabytes: u64) -> Result<String> {
    Ok(lossy(read_bytes(UnifiedLines { long_line_starts: b"[{<", ..decoded(source)? }, megabytes)?))
}

/// Reads a text file in which bytes that are not UTF-8 may stand only in `#` comments.
pub fn read_exact_text(source: impl Read, megabytes: u64) -> Result<String> {
    let bytes = read_bytes(decoded(source)?, megabytes)?;
    let is_damaged =
        |line: &[u8]| !line.trim_ascii_start().starts_with(b"#") && str::from_utf8(line).is_err();
    match bytes.split(|&byte| byte == b'\n').position(is_damaged) {
        Some(index) if !bytes.starts_with(b"%PDF") => Err(not_utf8(index + 1)),
        _ => Ok(lossy(bytes)),
    }
}

pub fn not_utf8(line: usize) -> Error {
    Error::input(format!("line {line}: the text is not UTF-8"))
        .with_hint("save the file again and choose UTF-8 as its encoding")
}

fn lossy(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// Streams `source` as UTF-8 with `\n` line ends.
pub fn decoded(source: impl Read) -> Result<UnifiedLines<impl Read>> {
    let source = as_utf8(source)?;
    Ok(UnifiedLines { source, after_return: false, line: 1, length: 0, first_byte: 0, long_line_starts: b"" })
}

/// Streams `source` without its byte order mark, decoding UTF-16 with or without one.
pub fn as_utf8(mut source: impl Read) -> Result<impl Read> {
    let mut head = Vec::new();
    source.by_ref().take(4).read_to_end(&mut head)?;
    let unmarked = match head[..] {
        [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(unmarked)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(head).chain(source)))
}

/// A reader that makes every line end `\n` and refuses a line that is too long.
pub struct UnifiedLines<R> {
    source: R,
    after_return: bool,
    line: u64,
    length: usize,
    first_byte: u8,
    /// A line that starts with one of these has no limit.
    long_line_starts: &'static [u8],
}

impl<R> UnifiedLines<R> {
    /// Rewrites `\r\n` and a lone `\r` in place, and returns the new length.
    fn unify_ends(&mut self, bytes: &mut [u8]) -> usize {
        if !self.after_return && memchr::memchr(b'\r', bytes).is_none() {
            return bytes.len();
        }
        let mut kept = 0;
        for at in 0..bytes.len() {
            let byte = bytes[at];
            if !(self.after_return && byte == b'\n') {
                bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += 1;
            }
            self.after_return = byte == b'\r';
        }
        kept
    }

    fn check_lengths(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]) {
            if self.length == 0 && start < end {
                self.first_byte = bytes[start];
            }
            self.length += end - start;
            if self.length > limits::LINE_BYTES && !self.long_line_starts.contains(&self.first_byte) {
                let limit = limits::LINE_BYTES / 1024;
                let message = format!("line {} is longer than the limit of {limit} KB", self.line);
                let error = Error::limit(message).with_hint("check that it is the right file");
                return Err(io::Error::other(error));
            }
            if end < bytes.len() {
                (self.line, self.length, start) = (self.line + 1, 0, end + 1);
            }
        }
        Ok(())
    }
}

impl<R: Read> Read for UnifiedLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.source.read(buffer)?;
            let kept = self.unify_ends(&mut buffer[..read]);
            // Returning 0 for a read that held only a dropped `\n` would look like the end.
            if kept > 0 || read == 0 {
                self.check_lengths(&buffer[..kept])?;
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    struct OneByteAtATime<'a>(&'a [u8]);

    impl Read for OneByteAtATime<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(1);
            self.0.read(&mut buffer[..length])
        }
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let text = "ab\r\nfête\rc\n\r\nd";
        let marked = format!("\u{feff}{text}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let files: [Vec<u8>; 6] =
            [little(text), little(&marked), big(text), big(&marked), text.into(), marked.into()];
        for file in files {
            assert_eq!(read_text(&file[..], 1).unwrap(), "ab\nfête\nc\n\nd");
            assert_eq!(read_text(OneByteAtATime(&file), 1).unwrap(), "ab\nfête\nc\n\nd");
        }
    }

    #[test]
    fn endless_input_is_refused() {
        let long_line = read_text(b"a\nb\n".chain(io::repeat(b'x')), 1).unwrap_err();
        assert_eq!(long_line.to_string(), "line 3 is longer than the limit of 64 KB");
        assert_eq!(read_text(io::repeat(b'\n'), 1).unwrap_err().kind(), ErrorKind::Limit);
    }
}
