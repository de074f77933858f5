//! Embeds each font with just the glyphs that were used.
//!
//! Pages name glyphs by two-byte *codes*. In the label fonts a code below 256 is a Latin-1
//! character, so labels need no look-up. A shaped glyph gets a further code for each text that it stands for.

use std::collections::BTreeMap;
use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, dictionary};
use sha2::{Digest, Sha256};

use super::cmap;
use super::file::{PdfFile, deflated, nearest};
use crate::Result;
use crate::paper::font::{CAP_HEIGHT, Face, Glyph, GlyphRun, Label, Weight, label_glyph};

/// The two label fonts come first, in the order of their weights.
pub struct FontTable {
    fonts: Vec<UsedFont>,
    label_codes: [[bool; 256]; 2],
}

pub struct UsedFont {
    face: Face,
    /// The glyph and its text for each code.
    codes: BTreeMap<u16, (u16, String)>,
    shaped_codes: BTreeMap<(u16, String), u16>,
    first_shaped_code: u16,
}

/// printpdf takes F1 to F14 for the standard fonts.
pub fn font_name(index: usize) -> String {
    format!("T{index}")
}

impl FontTable {
    pub fn new() -> Self {
        let fonts = [Weight::Regular, Weight::Bold].map(|weight| UsedFont::new(Face::latin(weight), 256));
        Self { fonts: fonts.into(), label_codes: [[false; 256]; 2] }
    }

    pub fn admit_label(&mut self, text: &Label, weight: Weight) {
        text.codes().for_each(|code| self.label_codes[weight as usize][usize::from(code)] = true);
    }

    pub fn admit_digits(&mut self, weight: Weight) {
        self.label_codes[weight as usize][b'0'.into()..=b'9'.into()].fill(true);
    }

    pub fn admit_run(&mut self, run: &GlyphRun) {
        let index = self.fonts.iter().position(|font| font.face == run.face).unwrap_or_else(|| {
            self.fonts.push(UsedFont::new(&run.face, 1));
            self.fonts.len() - 1
        });
        let font = &mut self.fonts[index];
        for glyph in &run.glyphs {
            let next = font.first_shaped_code + font.shaped_codes.len() as u16;
            let meaning = (glyph.id, glyph.text.clone());
            let code = *font.shaped_codes.entry(meaning.clone()).or_insert(next);
            font.codes.entry(code).or_insert(meaning);
        }
    }

    /// The name and codes of a face that was admitted.
    pub fn find(&self, face: &Face) -> Option<(String, &UsedFont)> {
        let index = self.fonts.iter().position(|font| font.face == *face)?;
        Some((font_name(index), &self.fonts[index]))
    }

    /// Writes the fonts, and returns the dictionary that names them.
    pub fn write(mut self, file: &mut PdfFile<impl Write>) -> Result<Dictionary> {
        for weight in [Weight::Regular, Weight::Bold] {
            let used = (0..=u8::MAX).filter(|&code| self.label_codes[weight as usize][usize::from(code)]);
            let codes = used.map(|code| (code.into(), (label_glyph(code, weight), char::from(code).into())));
            self.fonts[weight as usize].codes.extend(codes);
        }
        let mut names = Dictionary::new();
        for (index, font) in self.fonts.iter().enumerate().filter(|(_, font)| !font.codes.is_empty()) {
            names.set(font_name(index), font.write(file)?);
        }
        Ok(names)
    }
}

impl UsedFont {
    fn new(face: &Face, first_shaped_code: u16) -> Self {
        Self { face: face.clone(), codes: BTreeMap::new(), shaped_codes: BTreeMap::new(), first_shaped_code }
    }

    /// The code of an admitted glyph.
    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.shaped_codes[&(glyph.id, glyph.text.clone())]
    }

    /// The advance that a viewer will use, in thousandths of an em.
    pub fn width(&self, glyph: u16) -> i32 {
        nearest(self.face.advance(glyph) * 1000.0)
    }

    fn write(&self, file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
        let program = self.face.program(self.codes.values().map(|&(glyph, _)| glyph))?;
        let mut name = self.face.name().to_owned();
        if program.is_subset {
            let digest = Sha256::digest(&program.data);
            name = format!(
                "{}+{name}",
                String::from_iter(digest[..6].iter().map(|byte| char::from(b'A' + byte % 26)))
            );
        }
        let (kind, key, stream) = match program.is_cff {
            true => ("CIDFontType0", "FontFile3", dictionary! { "Subtype" => "CIDFontType0C" }),
            false => ("CIDFontType2", "FontFile2", dictionary! { "Length1" => program.data.len() as i64 }),
        };
        let mut descriptor = self.descriptor(&name);
        descriptor.set(key, file.add(deflated(stream, &program.data))?);

        // A PDF goes from code to CID to glyph. For TrueType the second step has a table. For CFF it
        // cannot, so the first has one.
        let numbers: Vec<(u16, u16)> =
            self.codes.iter().map(|(&code, &(glyph, _))| (code, program.number_of(glyph))).collect();
        let widths = self.codes.iter().map(|(&code, &(glyph, _))| {
            (if program.is_cff { program.number_of(glyph) } else { code }, self.width(glyph))
        });
        let widths = BTreeMap::from_iter(widths)
            .into_iter()
            .flat_map(|(cid, width)| [cid.into(), vec![width.into()].into()]);
        let mut glyphs = dictionary! {
            "Type" => "Font",
            "Subtype" => kind,
            "BaseFont" => name.as_str(),
            "CIDSystemInfo" => cmap::system_info(),
            "FontDescriptor" => file.add(descriptor)?,
            "W" => widths.collect::<Vec<Object>>(),
        };
        let mut encoding = Object::from("Identity-H");
        if !program.is_cff {
            glyphs.set("CIDToGIDMap", file.add(cmap::cid_to_glyph(&numbers))?);
        } else if numbers.iter().any(|(code, number)| code != number) {
            encoding = file.add(cmap::code_to_cid(&numbers))?.into();
        }
        let texts = self.codes.iter().map(|(&code, (_, text))| (code, text.as_str()));
        let font = dictionary! {
            "Type" => "Font",
            "Subtype" => "Type0",
            "BaseFont" => name.as_str(),
            "Encoding" => encoding,
            "DescendantFonts" => vec![Object::from(file.add(glyphs)?)],
            "ToUnicode" => file.add(cmap::code_to_text(texts, 2))?,
        };
        file.add(font)
    }

    fn descriptor(&self, name: &str) -> Dictionary {
        const SYMBOLIC: i64 = 4;
        let thousandths = |ems: f64| Object::from(nearest(ems * 1000.0));
        dictionary! {
            "Type" => "FontDescriptor",
            "FontName" => name,
            "Flags" => SYMBOLIC,
            "FontBBox" => self.face.bounds().map(thousandths).to_vec(),
            "ItalicAngle" => 0,
            "Ascent" => thousandths(crate::paper::font::ASCENT),
            "Descent" => thousandths(-crate::paper::font::DESCENT),
            "CapHeight" => thousandths(CAP_HEIGHT),
            "StemV" => 80,
        }
    }
}
