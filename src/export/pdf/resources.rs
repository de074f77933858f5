//! The fonts, stamps and images that pages share, each written once.

use std::io::Write;
use std::sync::Arc;

use lopdf::{Dictionary, ObjectId, dictionary};

use super::file::{PdfFile, bounding_box, deflated};
use super::names::{LOGO_NAME, Names};
use super::{content, image};
use crate::Result;
use crate::page::{Logo, Mark, Stamp};

pub struct Resources {
    pub names: Names,
    objects: Dictionary,
    /// What stamps may use. They cannot share the pages' dictionary, which names them.
    for_stamps: ObjectId,
}

impl Resources {
    pub fn new(file: &mut PdfFile<impl Write>) -> Self {
        let for_stamps = file.reserve();
        Self { names: Names::new(), objects: Dictionary::new(), for_stamps }
    }

    /// Notes what `marks` use, and writes any stamp or image that is new.
    pub fn admit(&mut self, marks: &[Mark], file: &mut PdfFile<impl Write>) -> Result<()> {
        for mark in marks {
            match mark {
                Mark::Text { line, .. } => line.runs.iter().for_each(|run| self.names.fonts.admit_run(run)),
                Mark::Label { text, style, .. } => self.names.fonts.admit_label(text, style.weight),
                Mark::Numbers { style, .. } => self.names.fonts.admit_digits(style.weight),
                Mark::Image { logo, .. } => self.admit_logo(logo, file)?,
                Mark::Stamp { stamp, .. } => self.admit_stamp(stamp, file)?,
                Mark::Rule { .. } | Mark::Outline { .. } | Mark::Fill { .. } => {}
            }
        }
        Ok(())
    }

    /// Writes the fonts, and returns the resources for the pages.
    pub fn finish(self, file: &mut PdfFile<impl Write>) -> Result<Dictionary> {
        let fonts = self.names.fonts.write(file)?;
        let mut images = Dictionary::new();
        if let Ok(logo) = self.objects.get(LOGO_NAME.as_bytes()) {
            images.set(LOGO_NAME, logo.clone());
        }
        file.put(self.for_stamps, dictionary! { "Font" => fonts, "XObject" => images })?;
        Ok(dictionary! { "Font" => fonts, "XObject" => self.objects })
    }

    fn admit_logo(&mut self, logo: &Logo, file: &mut PdfFile<impl Write>) -> Result<()> {
        if !self.objects.has(LOGO_NAME.as_bytes()) {
            self.objects.set(LOGO_NAME, image::write(logo, file)?);
        }
        Ok(())
    }

    fn admit_stamp(&mut self, stamp: &Arc<Stamp>, file: &mut PdfFile<impl Write>) -> Result<()> {
        if self.names.has_stamp(stamp) {
            return Ok(());
        }
        self.admit(&stamp.marks, file)?;
        self.names.add_stamp(stamp);
        // printpdf writes a form without the BBox that readers require, so we make our own.
        let form = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => bounding_box(stamp.size),
            "Resources" => self.for_stamps,
        };
        let stream = content::encode([&stamp.marks[..]], stamp.size.height, &self.names)?.concat();
        self.objects.set(self.names.of_stamp(stamp), file.add(deflated(form, &stream))?);
        Ok(())
    }
}
