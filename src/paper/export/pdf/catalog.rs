//! What a PDF says about itself: title, date, bookmarks and print settings.

use std::io::Write;

use lopdf::{Object, ObjectId, StringFormat, dictionary};

use super::archival;
use super::file::{PdfFile, utf16};
use crate::Result;
use crate::paper::export::metadata::Metadata;

fn text(text: &str) -> Object {
    Object::String(utf16(text), StringFormat::Hexadecimal)
}

pub fn finish(
    mut file: PdfFile<impl Write>,
    pages: ObjectId,
    bookmarks: &[(String, ObjectId)],
    metadata: &Metadata,
    is_archival: bool,
) -> Result<()> {
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    if metadata.is_booklet {
        preferences.set("Duplex", "DuplexFlipShortEdge");
    }
    let mut catalog =
        dictionary! { "Type" => "Catalog", "Pages" => pages, "ViewerPreferences" => preferences };
    if !bookmarks.is_empty() {
        catalog.set("Outlines", outline(&mut file, bookmarks)?);
        catalog.set("PageMode", "UseOutlines");
    }
    if is_archival {
        archival::declare(&mut catalog, metadata, &mut file)?;
    }
    let mut info = dictionary! { "Title" => text(&metadata.title) };
    if let Some(name) = metadata.producer() {
        info.set("Producer", Object::string_literal(name));
    }
    if let Some(moment) = metadata.moment()? {
        info.set(
            "CreationDate",
            Object::string_literal(format!("D:{}", moment.replace(['-', 'T', ':'], ""))),
        );
    }
    let trailer = dictionary! { "Root" => file.add(catalog)?, "Info" => file.add(info)? };
    file.finish(trailer)
}

fn outline(file: &mut PdfFile<impl Write>, bookmarks: &[(String, ObjectId)]) -> Result<ObjectId> {
    let root = file.reserve();
    let ids: Vec<ObjectId> = bookmarks.iter().map(|_| file.reserve()).collect();
    for (at, (title, page)) in bookmarks.iter().enumerate() {
        let destination: Vec<Object> = vec![(*page).into(), "Fit".into()];
        let mut entry = dictionary! { "Title" => text(title), "Parent" => root, "Dest" => destination };
        for (key, neighbour) in [("Prev", ids[..at].last()), ("Next", ids.get(at + 1))] {
            if let Some(&id) = neighbour {
                entry.set(key, id);
            }
        }
        file.put(ids[at], entry)?;
    }
    let (first, last, count) = (ids[0], ids[ids.len() - 1], ids.len() as i64);
    file.put(root, dictionary! { "Type" => "Outlines", "First" => first, "Last" => last, "Count" => count })?;
    Ok(root)
}
