//! Emoji as Type 3 fonts, whose glyphs are drawings. So each is held once, and is copied as its characters.

use std::collections::HashMap;
use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, dictionary};

use super::file::{PdfFile, deflated, nearest};
use super::stream::streams;
use super::{art, cmap};
use crate::Result;
use crate::paper::font::Emoji;

/// Such a font has codes of one byte.
const IN_A_FONT: usize = 256;

#[derive(Default)]
pub struct EmojiFonts {
    /// In the order of their numbers.
    used: Vec<Emoji>,
    numbers: HashMap<String, usize>,
}

impl EmojiFonts {
    pub fn admit(&mut self, emoji: &Emoji) {
        if !self.numbers.contains_key(&emoji.text) {
            self.numbers.insert(emoji.text.clone(), self.used.len());
            self.used.push(emoji.clone());
        }
    }

    /// The font and the code of one that was admitted.
    pub fn find(&self, emoji: &Emoji) -> (String, usize) {
        let number = self.numbers[&emoji.text];
        (font_name(number / IN_A_FONT), number % IN_A_FONT)
    }

    /// Writes the fonts, and adds them to the `names`.
    pub fn write(&self, names: &mut Dictionary, file: &mut PdfFile<impl Write>) -> Result<()> {
        for (index, glyphs) in self.used.chunks(IN_A_FONT).enumerate() {
            names.set(font_name(index), write_font(glyphs, file)?);
        }
        Ok(())
    }
}

fn font_name(index: usize) -> String {
    format!("E{index}")
}

fn write_font(glyphs: &[Emoji], file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
    let [side, bottom] = [Emoji::SIDE, Emoji::TOP - Emoji::SIDE].map(|ems| nearest(ems * 1000.0));
    let (mut drawings, mut order) = (Dictionary::new(), vec![Object::from(0)]);
    let paths = streams(glyphs.iter().map(|emoji| art::operations(&emoji.art)))?;
    for (code, (emoji, paths)) in glyphs.iter().zip(paths).enumerate() {
        let (name, scale) = (format!("emoji{code}"), side as f32 / emoji.art.width);
        let start = format!("{side} 0 d0\n{scale} 0 0 {scale} 0 {bottom} cm\n");
        drawings
            .set(name.as_str(), file.add(deflated(dictionary! {}, &[start.into_bytes(), paths].concat()))?);
        order.push(name.as_str().into());
    }
    let texts = (0..).zip(glyphs.iter().map(|emoji| emoji.text.as_str()));
    let font = dictionary! {
        "Type" => "Font",
        "Subtype" => "Type3",
        "FontBBox" => [0, bottom, side, bottom + side].map(Object::from).to_vec(),
        "FontMatrix" => [0.001, 0.0, 0.0, 0.001, 0.0, 0.0].map(Object::Real).to_vec(),
        "CharProcs" => drawings,
        "Encoding" => dictionary! { "Type" => "Encoding", "Differences" => order },
        "FirstChar" => 0,
        "LastChar" => glyphs.len() as i64 - 1,
        "Widths" => vec![Object::from(side); glyphs.len()],
        "Resources" => dictionary! {},
        "ToUnicode" => file.add(cmap::code_to_text(texts, 1))?,
    };
    file.add(font)
}
