//! Fonts, shaping and measuring. Every length here is in ems, so nothing depends on a type size.

mod face;
mod label;
mod own;
mod paragraph;
mod shape;
mod tables;

pub use face::Face;
pub use label::{CAP_HEIGHT, DIGIT_WIDTH, Label, label_glyph};
pub use own::OwnFont;
pub use paragraph::Paragraph;
pub use shape::{Glyph, GlyphRun, Line};

use unicode_segmentation::UnicodeSegmentation;

use crate::Result;
use crate::english::steers;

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
    pub own: Option<OwnFont>,
}

impl Fonts {
    /// `text` with whatever these fonts cannot set written as its code, such as `[U+1F389]`.
    pub fn printable(&self, text: &str) -> String {
        let can_set = |text: &str| {
            let is_set =
                |weight| self.paragraph(text, weight).and_then(|paragraph| paragraph.one_line()).is_ok();
            !text.contains(steers) && is_set(Weight::Regular) && is_set(Weight::Bold)
        };
        if can_set(text) {
            return text.into();
        }
        let code = |symbol: char| format!("[U+{:04X}]", u32::from(symbol));
        let letters = text.graphemes(true).map(|letter| {
            if can_set(letter) { letter.into() } else { letter.chars().map(code).collect::<String>() }
        });
        let spelt: String = letters.collect();
        // A word whose letters are in different fonts cannot be set either.
        if can_set(&spelt) {
            spelt
        } else {
            spelt.chars().map(|c| if c.is_ascii() { c.into() } else { code(c) }).collect()
        }
    }

    /// `text` on one line, as [`printable`](Self::printable) gives it.
    pub fn line(&self, text: &str, weight: Weight) -> Line {
        let set = |text: &str| self.paragraph(text, weight)?.one_line();
        set(text).or_else(|_| set(&self.printable(text))).unwrap_or_else(|_| Line::new(Vec::new()))
    }

    /// Chooses a font for each part of `text`, or names a character that none has.
    pub fn paragraph(&self, text: &str, weight: Weight) -> Result<Paragraph> {
        let (latin, devanagari) = (Face::latin(weight), Face::devanagari(weight));
        match &self.own {
            Some(own) => Paragraph::new(text, &[own.face(weight), latin, devanagari]),
            None => Paragraph::new(text, &[latin, devanagari]),
        }
    }
}
