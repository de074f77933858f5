//! The compression of all that a PDF holds without loss.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status, compress_bound};

/// A page of tickets is shorter than this, and a run may have 100,000. Level 1 takes a third as long over each as
/// level 2, and leaves it 200 bytes larger.
const SHORT: usize = 4096;

thread_local! {
    /// Making one costs as much as compressing a page. At this level, what it did before has no bearing on its output.
    static QUICK: RefCell<Deflate> = RefCell::new(Deflate::new_with_config(DeflateConfig::new(1)));
}

/// As a zlib stream, which is the same on every computer and thread.
pub fn deflate(data: &[u8]) -> Vec<u8> {
    match data.len() < SHORT {
        true => QUICK.with_borrow_mut(|quick| deflate_with(quick, data)),
        false => deflate_with(&mut Deflate::new_with_config(DeflateConfig::new(2)), data),
    }
}

fn deflate_with(compressor: &mut Deflate, data: &[u8]) -> Vec<u8> {
    let mut room = vec![0; compress_bound(data.len())];
    compressor.reset();
    let status = compressor.compress(data, &mut room, DeflateFlush::Finish);
    assert_eq!(status, Ok(Status::StreamEnd), "the bound leaves room for any data");
    room.truncate(compressor.total_out() as usize);
    room
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::Stream;

    fn noise(length: usize, least: u8, kinds: usize) -> Vec<u8> {
        let mut stream = Stream::of_text(&length.to_be_bytes());
        (0..length).map(|_| least + stream.below(kinds) as u8).collect()
    }

    #[test]
    fn the_dearest_bytes_have_room_at_either_level() {
        for length in [0, 1, SHORT - 1, SHORT, 300_000] {
            // Level 1 spends nine bits on each of these.
            let (data, mut room) = (noise(length, 144, 112), vec![0; length + 1]);
            let (inflated, code) = zlib_rs::decompress_slice(&mut room, &deflate(&data), Default::default());
            assert!(code.is_ok() && inflated == data, "{length}: {code:?}");
        }
    }

    #[test]
    fn what_a_thread_compressed_before_changes_nothing() {
        for length in (0..SHORT).step_by(7) {
            // With so few kinds of byte, what was left past the end would often lengthen a match.
            let data = noise(length, 0, 2);
            deflate(&noise(SHORT - 1 - length % 100, 0, 2));
            let afresh = deflate_with(&mut Deflate::new_with_config(DeflateConfig::new(1)), &data);
            assert_eq!(deflate(&data), afresh, "{length}");
        }
    }
}
