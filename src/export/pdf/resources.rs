//! The fonts, stamps and images that pages share, each written once.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use lopdf::{Dictionary, ObjectId, dictionary};

use super::file::{File, bounding_box, deflated};
use super::fonts::FontTable;
use super::{content, image};
use crate::Result;
use crate::page::{Logo, Mark, Stamp};

/// A PDF holds one logo at most.
pub const LOGO_NAME: &str = "I";

pub struct Resources {
    pub fonts: FontTable,
    /// By address. Holding the stamp keeps its address from being used again.
    stamps: HashMap<usize, (usize, Arc<Stamp>)>,
    objects: Dictionary,
    /// What stamps may use. They cannot share the pages' dictionary, which names them.
    for_stamps: ObjectId,
}

impl Resources {
    pub fn new(file: &mut File<impl Write>) -> Self {
        let for_stamps = file.reserve();
        Self { fonts: FontTable::new(), stamps: HashMap::new(), objects: Dictionary::new(), for_stamps }
    }

    /// Notes what `marks` use, and writes any stamp or image that is new.
    pub fn admit(&mut self, marks: &[Mark], file: &mut File<impl Write>) -> Result<()> {
        for mark in marks {
            match mark {
                Mark::Text { line, .. } => line.runs.iter().for_each(|run| self.fonts.admit_run(run)),
                Mark::Label { text, style, .. } => self.fonts.admit_label(text, style.weight),
                Mark::Numbers { style, .. } => self.fonts.admit_digits(style.weight),
                Mark::Image { logo, .. } => self.admit_logo(logo, file)?,
                Mark::Stamp { stamp, .. } => self.admit_stamp(stamp, file)?,
                Mark::Rule { .. } | Mark::Outline { .. } | Mark::Fill { .. } => {}
            }
        }
        Ok(())
    }

    pub fn stamp_name(&self, stamp: &Arc<Stamp>) -> String {
        format!("S{}", self.stamps[&Arc::as_ptr(stamp).addr()].0)
    }

    /// Writes the fonts, and returns the resources for the pages.
    pub fn finish(self, file: &mut File<impl Write>) -> Result<Dictionary> {
        let fonts = self.fonts.write(file)?;
        let logo = self.objects.get(LOGO_NAME.as_bytes()).map(|logo| (LOGO_NAME, logo.clone()));
        let images = Dictionary::from_iter(logo);
        file.put(self.for_stamps, dictionary! { "Font" => fonts, "XObject" => images })?;
        Ok(dictionary! { "Font" => fonts, "XObject" => self.objects })
    }

    fn admit_logo(&mut self, logo: &Logo, file: &mut File<impl Write>) -> Result<()> {
        if !self.objects.has(LOGO_NAME.as_bytes()) {
            self.objects.set(LOGO_NAME, image::write(logo, file)?);
        }
        Ok(())
    }

    fn admit_stamp(&mut self, stamp: &Arc<Stamp>, file: &mut File<impl Write>) -> Result<()> {
        let address = Arc::as_ptr(stamp).addr();
        if self.stamps.contains_key(&address) {
            return Ok(());
        }
        self.admit(&stamp.marks, file)?;
        self.stamps.insert(address, (self.stamps.len(), Arc::clone(stamp)));
        // printpdf writes a form without the BBox that readers require, so we make our own.
        let form = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => bounding_box(stamp.size),
            "Resources" => self.for_stamps,
        };
        let stream = content::encode([&stamp.marks[..]], stamp.size.height, self)?.concat();
        self.objects.set(self.stamp_name(stamp), file.add(deflated(form, &stream))?);
        Ok(())
    }
}
