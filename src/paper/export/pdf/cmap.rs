//! The tables that take a font's codes to its glyphs, and to the text that a viewer copies.

use lopdf::{Dictionary, Object, Stream, dictionary};

use super::file::deflated;
use crate::english::hex;

pub fn system_info() -> Dictionary {
    dictionary! {
        "Registry" => Object::string_literal("Adobe"),
        "Ordering" => Object::string_literal("Identity"),
        "Supplement" => 0,
    }
}

/// `pairs` are in rising order of CID.
pub fn cid_to_glyph(pairs: &[(u16, u16)]) -> Stream {
    let mut table = Vec::new();
    for &(cid, glyph) in pairs {
        table.resize(2 * usize::from(cid), 0);
        table.extend(glyph.to_be_bytes());
    }
    deflated(dictionary! {}, &table)
}

pub fn code_to_cid(pairs: &[(u16, u16)]) -> Stream {
    let entries: Vec<String> = pairs.iter().map(|(code, cid)| format!("<{code:04x}> {cid}\n")).collect();
    let about = dictionary! { "Type" => "CMap", "CMapName" => "Codes", "CIDSystemInfo" => system_info() };
    deflated(
        about,
        cmap("Identity", "/CMapName /Codes def\n/CMapType 1 def", "cidchar", 2, &entries).as_bytes(),
    )
}

/// A code has so many `bytes`.
pub fn code_to_text<'a>(pairs: impl Iterator<Item = (u16, &'a str)>, bytes: usize) -> Stream {
    let entry = |(code, text): (u16, &str)| {
        // A glyph with no text of its own would be copied as its code, or as U+FFFD.
        let text = if text.is_empty() { "\u{200b}" } else { text };
        let units: Vec<u8> = text.encode_utf16().take(128).flat_map(u16::to_be_bytes).collect();
        format!("<{}> <{}>\n", hex(&code.to_be_bytes()[2 - bytes..]), hex(&units))
    };
    let (entries, about) =
        (Vec::from_iter(pairs.map(entry)), "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def");
    deflated(dictionary! {}, cmap("UCS", about, "bfchar", bytes, &entries).as_bytes())
}

fn cmap(ordering: &str, about: &str, kind: &str, bytes: usize, entries: &[String]) -> String {
    let [first, last] = ["00", "ff"].map(|byte| byte.repeat(bytes));
    let block = |block: &[String]| format!("{} begin{kind}\n{}end{kind}\n", block.len(), block.concat());
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 0 >> def\n{about}\n\
         1 begincodespacerange\n<{first}> <{last}>\nendcodespacerange\n{}\
         endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n",
        entries.chunks(100).map(block).collect::<String>()
    )
}
