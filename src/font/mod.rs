//! Fonts, shaping and measuring. Every length here is in ems, so nothing depends on a type size.

mod face;
mod label;
mod paragraph;
mod shape;

pub use face::Face;
pub use label::{CAP_HEIGHT, DIGIT_WIDTH, label_glyph, label_width};
pub use paragraph::Paragraph;
pub use shape::{GlyphRun, Line};

use crate::Result;

/// The room that a line takes above and below its baseline, unless its ink needs more.
pub const ASCENT: f64 = 0.92;
pub const DESCENT: f64 = 0.28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

/// The fonts that users' text is set in: their own, if they gave one, and then the bundled ones.
#[derive(Clone, Default)]
pub struct Fonts {
    pub own: Option<Face>,
}

impl Fonts {
    /// Chooses a font for each part of `text`, or names a character that none has.
    pub fn paragraph(&self, text: &str, weight: Weight) -> Result<Paragraph> {
        let (latin, devanagari) = (Face::latin(weight), Face::devanagari(weight));
        match &self.own {
            Some(own) => Paragraph::new(text, &[own, latin, devanagari]),
            None => Paragraph::new(text, &[latin, devanagari]),
        }
    }
}
