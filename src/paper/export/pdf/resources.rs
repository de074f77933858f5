//! The fonts, stamps and pictures that pages share, each written once.

use std::io::Write;
use std::mem;
use std::sync::Arc;

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};

use super::file::{PdfFile, bounding_box, deflated};
use super::names::Names;
use super::stream::streams;
use super::{art, blanks, content, image};
use crate::Result;
use crate::paper::art::Art;
use crate::paper::font::Run;
use crate::paper::page::{MOST_IN_A_ROW, Mark, Picture, Stamp};

pub struct Resources {
    pub names: Names,
    /// Of the dictionary that every page uses.
    pub id: ObjectId,
    fonts: ObjectId,
    stamps: Dictionary,
    /// With the drawings, and the rows of blanks.
    pictures: Dictionary,
    has_blank_row: [bool; 1 << MOST_IN_A_ROW],
    pub has_bare_cmyk: bool,
}

impl Resources {
    pub fn new(file: &mut PdfFile<impl Write>) -> Self {
        Self {
            names: Names::new(),
            id: file.reserve(),
            fonts: file.reserve(),
            stamps: Dictionary::new(),
            pictures: Dictionary::new(),
            has_blank_row: [false; _],
            has_bare_cmyk: false,
        }
    }

    /// Notes what `marks` use, and writes any stamp or picture that is new.
    pub fn admit(&mut self, marks: &[Mark], file: &mut PdfFile<impl Write>) -> Result<()> {
        for mark in marks {
            match mark {
                Mark::Text { line, .. } => line.runs.iter().for_each(|run| match run {
                    Run::Glyphs(run) => self.names.fonts.admit_run(run),
                    Run::Emoji(emoji) => self.names.emoji.admit(emoji),
                }),
                Mark::Art { art, .. } => self.admit_art(art, file)?,
                Mark::Label { text, style, .. } => self.names.fonts.admit_label(text, style.weight),
                Mark::Numbers { style, .. } => self.names.fonts.admit_digits(style.weight),
                Mark::Image { picture, .. } => self.admit_picture(picture, file)?,
                Mark::Stamp { stamp, .. } => self.admit_stamp(stamp, file)?,
                Mark::Blanks(blanks) => {
                    blanks.rows.iter().try_for_each(|&row| self.admit_blank_row(row, file))?
                }
                Mark::Rule { .. }
                | Mark::Outline { .. }
                | Mark::Fill { .. }
                | Mark::Solid { .. }
                | Mark::Qr { .. } => {}
            }
        }
        Ok(())
    }

    pub fn finish(mut self, file: &mut PdfFile<impl Write>) -> Result<()> {
        let mut fonts = self.names.fonts.write(file)?;
        self.names.emoji.write(&mut fonts, file)?;
        file.put(self.fonts, fonts)?;
        self.stamps.extend(&self.pictures);
        file.put(self.id, dictionary! { "Font" => self.fonts, "XObject" => self.stamps })
    }

    fn admit_picture(&mut self, picture: &Arc<Picture>, file: &mut PdfFile<impl Write>) -> Result<()> {
        if !self.names.pictures.has(picture) {
            self.pictures.set(self.names.pictures.add(picture), image::write(picture, file)?);
            self.has_bare_cmyk |= picture.is_bare_cmyk();
        }
        Ok(())
    }

    fn admit_art(&mut self, art: &Arc<Art>, file: &mut PdfFile<impl Write>) -> Result<()> {
        if !self.names.art.has(art) {
            let form = drawing([0.0, 0.0, art.width, art.height], &streams([art::operations(art)])?.concat());
            self.pictures.set(self.names.art.add(art), file.add(form)?);
        }
        Ok(())
    }

    fn admit_blank_row(&mut self, row: u16, file: &mut PdfFile<impl Write>) -> Result<()> {
        if !mem::replace(&mut self.has_blank_row[usize::from(row)], true) {
            let (mut name, form) =
                (String::new(), drawing(blanks::ROW_BOUNDS, blanks::row_operators(row).as_bytes()));
            blanks::push_row_name(&mut name, row);
            self.pictures.set(name, file.add(form)?);
        }
        Ok(())
    }

    fn admit_stamp(&mut self, stamp: &Arc<Stamp>, file: &mut PdfFile<impl Write>) -> Result<()> {
        if self.names.stamps.has(stamp) {
            return Ok(());
        }
        self.admit(&stamp.marks, file)?;
        // printpdf writes a form without the BBox that readers require, so we make our own. Its
        // resources stand within it, as poppler takes two forms that share theirs for a loop.
        let form = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => bounding_box(stamp.size),
            "Resources" => dictionary! { "Font" => self.fonts, "XObject" => self.pictures.clone() },
        };
        let stream = content::encode([&stamp.marks[..]], stamp.size.height, &self.names)?.concat();
        self.stamps.set(self.names.stamps.add(stamp), file.add(deflated(form, &stream))?);
        Ok(())
    }
}

/// A form that uses no font or other form.
fn drawing(bounds: [f32; 4], operators: &[u8]) -> Stream {
    let bounds = bounds.map(Object::Real).to_vec();
    let form = dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => bounds, "Resources" => dictionary! {} };
    deflated(form, operators)
}
