//! Reads the built-in emoji, which `assets/tools/emoji.py` writes.
//!
//! The file has, for each, its characters and then its drawing, both after their lengths. A drawing is its layers:
//! each has red, green and blue, its count of steps, the kind of each step, and then their points. A point is its
//! change from the one before, with the sign in the lowest bit. A number has seven bits to a byte, lowest first.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use tiny_skia::PathBuilder;

use super::{Art, Layer};
use crate::paper::colour::{Colour, Inks};

const SIDE: f32 = 768.0;

struct Entry {
    drawing: &'static [u8],
    /// For each of the [`Inks`].
    read: [OnceLock<Arc<Art>>; 2],
}

static ALL: LazyLock<HashMap<&[u8], Entry>> = LazyLock::new(|| {
    let (mut file, mut all) = (Reader(include_bytes!("../../../assets/art/emoji.bin")), HashMap::new());
    while !file.0.is_empty() {
        all.insert(file.counted(), Entry { drawing: file.counted(), read: Default::default() });
    }
    all
});

/// The set has no skin tones, and makes nothing of the marks that ask for colour or for none.
fn entry(text: &str) -> Option<&'static Entry> {
    ALL.get(text.replace(|c| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'), "").as_bytes())
}

pub fn has_emoji(text: &str) -> bool {
    entry(text).is_some()
}

/// The square picture of `text`, if that is one emoji of the set.
pub fn emoji(text: &str, inks: Inks) -> Option<Arc<Art>> {
    let entry = entry(text)?;
    Some(Arc::clone(entry.read[inks as usize].get_or_init(|| Reader(entry.drawing).art(inks).into())))
}

/// What is still to be read.
struct Reader(&'static [u8]);

impl Reader {
    fn bytes(&mut self, count: usize) -> &'static [u8] {
        self.0.split_off(..count).expect("a test reads every emoji")
    }

    fn number(&mut self) -> usize {
        match usize::from(self.bytes(1)[0]) {
            last @ ..128 => last,
            low => low - 128 + 128 * self.number(),
        }
    }

    fn counted(&mut self) -> &'static [u8] {
        let count = self.number();
        self.bytes(count)
    }

    /// Moves the `pen` there.
    fn point(&mut self, pen: &mut [f32; 2]) -> [f32; 2] {
        for axis in pen.iter_mut() {
            let change = self.number();
            *axis += change.div_ceil(2) as f32 * if change.is_multiple_of(2) { 1.0 } else { -1.0 };
        }
        *pen
    }

    fn art(mut self, inks: Inks) -> Art {
        const MOVE: u8 = 0;
        const LINE: u8 = 1;
        let (mut layers, mut pen) = (Vec::new(), [0.0; 2]);
        while !self.0.is_empty() {
            let (colour, mut path) = (Colour([(); 3].map(|()| self.bytes(1)[0])), PathBuilder::new());
            for &step in self.counted() {
                let [x, y] = self.point(&mut pen);
                match step {
                    MOVE => path.move_to(x, y),
                    LINE => path.line_to(x, y),
                    _ => {
                        let [[x2, y2], [x3, y3]] = [(); 2].map(|()| self.point(&mut pen));
                        path.cubic_to(x, y, x2, y2, x3, y3);
                    }
                }
            }
            layers.extend(path.finish().map(|path| Layer { colour: colour.in_inks(inks), path }));
        }
        Art { width: SIDE, height: SIDE, layers }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_has_a_drawing_within_its_box_and_a_grey_one() {
        assert_eq!(ALL.len(), 1601);
        for text in ALL.keys().map(|bytes| str::from_utf8(bytes).unwrap()) {
            let (art, grey) = (emoji(text, Inks::All).unwrap(), emoji(text, Inks::BlackOnly).unwrap());
            let edges = art.layers.iter().flat_map(|layer| layer.path.points()).flat_map(|at| [at.x, at.y]);
            let (least, most) = edges.fold((SIDE, 0.0), |(least, most), at| (at.min(least), at.max(most)));
            assert!(least >= 0.0 && most <= SIDE && most - least > SIDE / 8.0, "{text}");
            assert!(grey.layers.iter().all(|layer| layer.colour.is_grey()), "{text}");
        }
    }
}
