//! Checks a font file's tables. Font libraries pass over a broken one, and what they then print is silently wrong.

pub const DAMAGED: &str = "the font is cut short or damaged";

/// Bits of `fsType`, in which a font's maker says what its licence allows.
const USAGE: u16 = 0x000f;
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// How much of a font a PDF is to hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Embedding {
    UsedGlyphs,
    EveryGlyph,
}

fn word(data: &[u8], at: usize) -> Result<u32, &'static str> {
    data.get(at..).and_then(<[u8]>::first_chunk).map(|bytes| u32::from_be_bytes(*bytes)).ok_or(DAMAGED)
}

/// Where each face of a file starts. Only a collection has more than one.
pub fn face_starts(data: &[u8]) -> Result<Vec<usize>, &'static str> {
    const MOST_FACES: usize = 1000;
    match data.first_chunk() {
        Some(b"ttcf") => match word(data, 8)? as usize {
            count @ 1..=MOST_FACES => {
                (0..count).map(|face| Ok(word(data, 12 + 4 * face)? as usize)).collect()
            }
            _ => Err(DAMAGED),
        },
        Some(b"\0\x01\0\0" | b"OTTO" | b"true") => Ok(vec![0]),
        _ => Err("this is not a TrueType or OpenType font"),
    }
}

/// Checks that the face at `start` is whole and may be embedded, and says how.
pub fn check_face(data: &[u8], start: usize) -> Result<Embedding, &'static str> {
    let mut tables = Vec::new();
    for index in 0..word(data, start.saturating_add(4))? as usize >> 16 {
        let field = |field: usize| word(data, start + 12 + 16 * index + 4 * field);
        let (tag, offset, length) = (field(0)?.to_be_bytes(), field(2)? as usize, field(3)? as usize);
        let table = data.get(offset..).and_then(|rest| rest.get(..length)).ok_or(DAMAGED)?;
        let shapes_text =
            [b"glyf", b"loca", b"gvar", b"CFF ", b"CFF2", b"cmap", b"hmtx", b"GSUB", b"GPOS"].contains(&&tag);
        if shapes_text && checksum(table) != field(1)? {
            return Err(DAMAGED);
        }
        tables.push((tag, table));
    }
    let table = |tag: &[u8; 4]| tables.iter().find(|(own, _)| own == tag).map(|(_, table)| *table);
    let has_any = |tags: &[&[u8; 4]]| tags.iter().any(|tag| table(tag).is_some());
    if [b"head", b"hhea", b"hmtx", b"maxp", b"cmap"].iter().any(|tag| table(tag).is_none()) {
        return Err(DAMAGED);
    }
    if has_any(&[b"COLR", b"CBDT", b"sbix"]) || !has_any(&[b"glyf", b"CFF ", b"CFF2"]) {
        return Err("colour and bitmap fonts cannot be embedded");
    }
    let rights = table(b"OS/2").and_then(|os2| os2.get(8..)?.first_chunk());
    match rights.map_or(0, |bytes| u16::from_be_bytes(*bytes)) {
        rights if rights & USAGE == RESTRICTED => Err("the font's licence forbids embedding it in a PDF"),
        rights if rights & BITMAPS_ONLY != 0 => Err("the font's licence allows embedding only its bitmaps"),
        rights if rights & NO_SUBSETTING != 0 => Ok(Embedding::EveryGlyph),
        _ => Ok(Embedding::UsedGlyphs),
    }
}

fn checksum(table: &[u8]) -> u32 {
    let padded = |bytes: &[u8]| std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
    table.chunks(4).map(|bytes| u32::from_be_bytes(padded(bytes))).fold(0, u32::wrapping_add)
}

/// A table of a file that has one face.
pub fn table<'a>(data: &'a [u8], tag: &[u8; 4]) -> Option<&'a [u8]> {
    let mut entries = (0..word(data, 4).ok()? as usize >> 16).map(|index| 12 + 16 * index);
    let entry = entries.find(|&entry| data.get(entry..entry + 4) == Some(tag))?;
    data.get(word(data, entry + 8).ok()? as usize..)?.get(..word(data, entry + 12).ok()? as usize)
}
