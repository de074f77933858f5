//! Recognises a PDF of ours by a label on its first page.

use std::io::Read;

use memchr::memmem;
use zlib_rs::{InflateConfig, decompress_slice};

/// The first page's stamps and content come first in a file, after its logo and its rows of blanks at most.
const STREAMS: usize = 32 + 126;
const BYTES: u64 = 200 << 20;
const STREAM_BYTES: usize = 1 << 20;

/// `text` is of ASCII letters, digits and spaces.
pub fn opens_with_label(file: impl Read, text: &str) -> bool {
    let mut start = Vec::new();
    if file.take(BYTES).read_to_end(&mut start).is_err() {
        return false;
    }
    let encoded: Vec<u8> = text.bytes().flat_map(|byte| [0, byte]).collect();
    let mut room = vec![0; STREAM_BYTES];
    memmem::find_iter(&start, b">>stream\n").take(STREAMS).any(|at| {
        let stream = &start[at + b">>stream\n".len()..];
        let (content, _) = decompress_slice(&mut room, stream, InflateConfig::default());
        memmem::find(content, &encoded).is_some()
    })
}
