//! One font file.

use std::sync::{Arc, LazyLock};

use harfrust::font::Blob;
use harfrust::{Font, GlyphId, ShaperFont};

use super::Weight;
use crate::{Error, Result};

/// Clones share the font, and are equal.
#[derive(Clone)]
pub struct Face(Arc<Loaded>);

struct Loaded {
    name: &'static str,
    data: Blob,
    font: Font,
    is_cff: bool,
}

impl Face {
    /// Noto Sans: Latin, Greek and Cyrillic, with digits of one width.
    pub fn latin(weight: Weight) -> &'static Self {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [
                Face::bundled("NotoSans-Regular", include_bytes!("../../assets/fonts/NotoSans-Regular.ttf")),
                Face::bundled("NotoSans-Bold", include_bytes!("../../assets/fonts/NotoSans-Bold.ttf")),
            ]
        });
        &FACES[weight as usize]
    }

    pub fn devanagari(weight: Weight) -> &'static Self {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [
                Face::bundled(
                    "NotoSansDevanagari-Regular",
                    include_bytes!("../../assets/fonts/NotoSansDevanagari-Regular.ttf"),
                ),
                Face::bundled(
                    "NotoSansDevanagari-Bold",
                    include_bytes!("../../assets/fonts/NotoSansDevanagari-Bold.ttf"),
                ),
            ]
        });
        &FACES[weight as usize]
    }

    fn bundled(name: &'static str, data: &'static [u8]) -> Self {
        let font = Font::new(data, 0).expect("every test that makes a page loads the bundled fonts");
        Self(Arc::new(Loaded { name, data: data.into(), font, is_cff: false }))
    }

    /// Loads a user's TrueType or OpenType font, or the first font of a collection.
    pub fn load(data: Vec<u8>) -> Result<Self> {
        let refuse = |why: &str| {
            Error::input(why).with_hint("give a whole .ttf, .otf or .ttc file, such as a Noto font")
        };
        let is_cff = check_tables(&data).map_err(refuse)?;
        let data = Blob::from(data);
        let font = Font::new(data.clone(), 0).filter(|font| font.units_per_em() >= 16);
        let font = font.ok_or_else(|| refuse(DAMAGED))?;
        Ok(Self(Arc::new(Loaded { name: "OrganisersFont", data, font, is_cff })))
    }

    pub fn name(&self) -> &'static str {
        self.0.name
    }

    pub fn data(&self) -> &[u8] {
        &self.0.data
    }

    /// Whether the outlines are PostScript's, as against TrueType's.
    pub fn is_cff(&self) -> bool {
        self.0.is_cff
    }

    pub(super) fn shaper(&self) -> ShaperFont<'_, '_> {
        ShaperFont::new(&self.0.font)
    }

    pub(super) fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.0.font.units_per_em())
    }

    pub(super) fn glyph(&self, symbol: char) -> Option<u16> {
        let glyph = self.0.font.charmap().map_unicode(symbol)?;
        u16::try_from(glyph.to_u32()).ok().filter(|&glyph| glyph != 0)
    }

    pub fn advance(&self, glyph: u16) -> f64 {
        self.ems(self.0.font.glyph_metrics().h_advance(GlyphId::new(glyph.into())))
    }

    /// The box that holds every glyph: left, bottom, right, top.
    pub fn bounds(&self) -> [f64; 4] {
        let bounds = self.0.font.metrics().bounds;
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|edge| self.ems(edge.to_f64()))
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

const DAMAGED: &str = "the font is cut short or damaged";

/// Checks that the file is whole and can be embedded, and says whether its outlines are CFF.
///
/// Font libraries pass over a broken table, and what they then print is silently wrong.
fn check_tables(data: &[u8]) -> Result<bool, &'static str> {
    let word = |at: usize| data.get(at..)?.first_chunk().map(|bytes| u32::from_be_bytes(*bytes));
    let start = match data.first_chunk() {
        Some(b"ttcf") => word(12).ok_or(DAMAGED)? as usize,
        Some(b"\0\x01\0\0" | b"OTTO" | b"true") => 0,
        _ => return Err("this is not a TrueType or OpenType font"),
    };
    let mut tables = Vec::new();
    for index in 0..word(start.saturating_add(4)).ok_or(DAMAGED)? as usize >> 16 {
        let field = |field: usize| word(start + 12 + 16 * index + 4 * field).ok_or(DAMAGED);
        let (tag, offset, length) = (field(0)?.to_be_bytes(), field(2)? as usize, field(3)? as usize);
        let table = data.get(offset..).and_then(|rest| rest.get(..length)).ok_or(DAMAGED)?;
        let shapes_text = [b"glyf", b"loca", b"CFF ", b"cmap", b"hmtx", b"GSUB", b"GPOS"].contains(&&tag);
        if shapes_text && checksum(table) != field(1)? {
            return Err(DAMAGED);
        }
        tables.push((tag, table));
    }
    let table = |tag: &[u8; 4]| tables.iter().find(|(own, _)| own == tag).map(|(_, table)| *table);
    if [b"head", b"hhea", b"hmtx", b"maxp", b"cmap"].iter().any(|tag| table(tag).is_none()) {
        return Err(DAMAGED);
    }
    const RESTRICTED_LICENCE: u8 = 2;
    if table(b"OS/2").and_then(|os2| os2.get(9)).is_some_and(|rights| rights % 16 == RESTRICTED_LICENCE) {
        return Err("the font's licence forbids embedding it in a PDF");
    }
    let is_coloured = [b"COLR", b"CBDT", b"sbix"].iter().any(|tag| table(tag).is_some());
    match (table(b"glyf"), table(b"CFF ")) {
        (Some(_), _) if !is_coloured => Ok(false),
        (None, Some(_)) if !is_coloured => Ok(true),
        _ => Err("colour, bitmap and variable CFF fonts cannot be embedded"),
    }
}

fn checksum(table: &[u8]) -> u32 {
    let padded = |bytes: &[u8]| std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
    table.chunks(4).map(|bytes| u32::from_be_bytes(padded(bytes))).fold(0, u32::wrapping_add)
}
