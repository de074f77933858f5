//! Embeds each font with just the glyphs that were used.
//!
//! Pages name glyphs by two-byte *codes*. In the label fonts a code below 256 is a Latin-1
//! character, so labels need no look-up. Shaped glyphs get further codes as they are first met.

use std::collections::BTreeMap;
use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, dictionary};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use super::file::{PdfFile, deflated, nearest};
use crate::english::hex;
use crate::error::Cause;
use crate::font::{CAP_HEIGHT, Face, GlyphRun, Weight, label_glyph};
use crate::{Error, Result};

/// The two label fonts come first, in the order of their weights.
pub struct FontTable {
    fonts: Vec<UsedFont>,
    label_codes: [[bool; 256]; 2],
}

pub struct UsedFont {
    face: Face,
    /// The glyph and its text for each code.
    codes: BTreeMap<u16, (u16, String)>,
    code_of_glyph: BTreeMap<u16, u16>,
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

    pub fn admit_label(&mut self, text: &str, weight: Weight) {
        text.chars().for_each(|code| self.label_codes[weight as usize][usize::from(code as u8)] = true);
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
            let next = font.first_shaped_code + font.code_of_glyph.len() as u16;
            let code = *font.code_of_glyph.entry(glyph.id).or_insert(next);
            font.codes.entry(code).or_insert_with(|| (glyph.id, glyph.text.clone()));
        }
    }

    /// The name and codes of a face that was admitted.
    pub fn find(&self, face: &Face) -> Option<(String, &UsedFont)> {
        let index = self.fonts.iter().position(|font| font.face == *face)?;
        Some((font_name(index), &self.fonts[index]))
    }

    /// Writes the fonts, and returns the dictionary that names them.
    pub fn write(mut self, file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
        for weight in [Weight::Regular, Weight::Bold] {
            let used = (0..=u8::MAX).filter(|&code| self.label_codes[weight as usize][usize::from(code)]);
            let codes = used.map(|code| (code.into(), (label_glyph(code, weight), char::from(code).into())));
            self.fonts[weight as usize].codes.extend(codes);
        }
        let mut names = Dictionary::new();
        for (index, font) in self.fonts.iter().enumerate().filter(|(_, font)| !font.codes.is_empty()) {
            names.set(font_name(index), font.write(file)?);
        }
        file.add(names)
    }
}

impl UsedFont {
    fn new(face: &Face, first_shaped_code: u16) -> Self {
        Self { face: face.clone(), codes: BTreeMap::new(), code_of_glyph: BTreeMap::new(), first_shaped_code }
    }

    /// The code of an admitted glyph, and the text that a viewer copies for it.
    pub fn code(&self, glyph: u16) -> (u16, &str) {
        let code = self.code_of_glyph[&glyph];
        (code, &self.codes[&code].1)
    }

    /// The advance that a viewer will use, in thousandths of an em.
    pub fn width(&self, glyph: u16) -> i32 {
        nearest(self.face.advance(glyph) * 1000.0)
    }

    fn write(&self, file: &mut PdfFile<impl Write>) -> Result<ObjectId> {
        // A CFF font has no table from codes to glyphs. It needs none: its codes count from 1, and
        // the subset numbers its glyphs in the same order.
        let mut remapper = GlyphRemapper::new();
        let mut glyph_of_code = Vec::new();
        for (&code, &(glyph, _)) in &self.codes {
            glyph_of_code.resize(2 * usize::from(code), 0);
            glyph_of_code.extend(remapper.remap(glyph).to_be_bytes());
        }
        let subset = subsetter::subset(self.face.data(), 0, &remapper).map_err(|error| {
            Error::input(format!("the font cannot be embedded: {error}")).because(Cause::UnusableFont)
        })?;
        let tag: String =
            Sha256::digest(&subset)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = format!("{tag}+{}", self.face.name());

        let (kind, key, program) = match self.face.is_cff() {
            true => ("CIDFontType0", "FontFile3", dictionary! { "Subtype" => "OpenType" }),
            false => ("CIDFontType2", "FontFile2", dictionary! { "Length1" => subset.len() as i64 }),
        };
        let mut descriptor = self.descriptor(&name);
        descriptor.set(key, file.add(deflated(program, &subset))?);
        let widths = self.codes.iter().flat_map(|(&code, &(glyph, _))| {
            [Object::from(code), vec![Object::from(self.width(glyph))].into()]
        });
        let mut glyphs = dictionary! {
            "Type" => "Font",
            "Subtype" => kind,
            "BaseFont" => name.as_str(),
            "CIDSystemInfo" => dictionary! {
                "Registry" => Object::string_literal("Adobe"),
                "Ordering" => Object::string_literal("Identity"),
                "Supplement" => 0,
            },
            "FontDescriptor" => file.add(descriptor)?,
            "W" => widths.collect::<Vec<_>>(),
        };
        if !self.face.is_cff() {
            glyphs.set("CIDToGIDMap", file.add(deflated(dictionary! {}, &glyph_of_code))?);
        }
        let font = dictionary! {
            "Type" => "Font",
            "Subtype" => "Type0",
            "BaseFont" => name.as_str(),
            "Encoding" => "Identity-H",
            "DescendantFonts" => vec![Object::from(file.add(glyphs)?)],
            "ToUnicode" => file.add(deflated(dictionary! {}, self.to_unicode().as_bytes()))?,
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
            "Ascent" => thousandths(crate::font::ASCENT),
            "Descent" => thousandths(-crate::font::DESCENT),
            "CapHeight" => thousandths(CAP_HEIGHT),
            "StemV" => 80,
        }
    }

    /// The table that lets a viewer search and copy the text.
    fn to_unicode(&self) -> String {
        let entry = |(code, (_, text)): (&u16, &(u16, String))| {
            // A glyph with no text of its own would be copied as its code, or as U+FFFD.
            let text = if text.is_empty() { "\u{200b}" } else { text };
            let units: Vec<u8> = text.encode_utf16().take(128).flat_map(u16::to_be_bytes).collect();
            format!("<{code:04x}> <{}>\n", hex(&units))
        };
        let entries: Vec<String> = self.codes.iter().map(entry).collect();
        let blocks = entries
            .chunks(100)
            .map(|block| format!("{} beginbfchar\n{}endbfchar\n", block.len(), block.concat()));
        format!(
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
             /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
             /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n\
             1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n{}\
             endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n",
            blocks.collect::<String>()
        )
    }
}
