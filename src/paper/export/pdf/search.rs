//! Recognises a PDF of ours by a label on its first page.

use std::io::Read;

use memchr::memmem;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The first page's stamps and content come first in a file, after its logo at most.
const STREAMS: usize = 32;
const BYTES: u64 = 200 << 20;
const STREAM_BYTES: usize = 1 << 20;

/// `text` is of ASCII letters, digits and spaces.
pub fn opens_with_label(file: impl Read, text: &str) -> bool {
    let mut start = Vec::new();
    if file.take(BYTES).read_to_end(&mut start).is_err() {
        return false;
    }
    let encoded: Vec<u8> = text.bytes().flat_map(|byte| [0, byte]).collect();
    memmem::find_iter(&start, b">>stream\n").take(STREAMS).any(|at| {
        let content = decompress_to_vec_zlib_with_limit(&start[at + b">>stream\n".len()..], STREAM_BYTES);
        content.is_ok_and(|content| memmem::find(&content, &encoded).is_some())
    })
}
