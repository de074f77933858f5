//! A picture for a cell of a card, where a phone's photo would be many times larger than can be printed.

use jpeg_encoder::{ColorType, Encoder};

use super::{Inks, Picture, Pixels, bitmap, damaged};
use crate::Result;
use crate::paper::deflate::deflate;

/// The largest cell on A4, of 60 mm, has 300 pixels to the inch at about 700.
const MOST_ACROSS: u32 = 900;
const QUALITY: u8 = 80;

impl Picture {
    /// A small JPEG of it, for a preview. It is made once, however many show it.
    pub fn thumbnail(&self) -> Result<&[u8]> {
        if let Some(known) = self.thumbnail.get() {
            return Ok(known);
        }
        let small = bitmap::upright(self, MOST_ACROSS / 2);
        let mut data = Vec::new();
        Encoder::new(&mut data, QUALITY)
            .encode(&small, small.width() as u16, small.height() as u16, ColorType::Rgb)
            .map_err(damaged)?;
        Ok(self.thumbnail.get_or_init(|| data))
    }

    /// Reads a PNG or a JPEG, and makes it upright, small and of sRGB or grey.
    pub fn read_small(file: &[u8], inks: Inks) -> Result<Self> {
        let small = bitmap::upright(&Self::read(file, Inks::All)?, MOST_ACROSS);
        let (width, height) = small.dimensions();
        let mut plain = Self::new(width, height, 3, Pixels::Raw(small.into_raw()));
        if inks == Inks::BlackOnly {
            plain = plain.in_grey();
        }
        let Pixels::Raw(samples) = &plain.pixels else { return Ok(plain) };
        let (mut data, colours) =
            (Vec::new(), if plain.channels == 1 { ColorType::Luma } else { ColorType::Rgb });
        Encoder::new(&mut data, QUALITY)
            .encode(samples, width as u16, height as u16, colours)
            .map_err(damaged)?;
        // A drawing packs about as small without loss, and its edges then stay clean.
        if deflate(samples).len() < 2 * data.len() {
            return Ok(plain);
        }
        Ok(Self { pixels: Pixels::Jpeg { data, is_inverted: false }, ..plain })
    }
}
