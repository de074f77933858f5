//! What a PDF says about itself: title, date, bookmarks and print settings.

use std::io::Write;

use lopdf::{Object, ObjectId, StringFormat, dictionary};
use time::OffsetDateTime;

use super::file::{PdfFile, utf16};
use crate::error::Cause;
use crate::{Error, Result};

pub struct Metadata {
    pub title: String,
    /// Seconds since 1970.
    pub date: Option<i64>,
    /// Whether to ask for two-sided printing, turned over the short edge.
    pub is_booklet: bool,
}

fn text(text: &str) -> Object {
    Object::String(utf16(text), StringFormat::Hexadecimal)
}

pub fn finish(
    mut file: PdfFile<impl Write>,
    pages: ObjectId,
    bookmarks: &[(String, ObjectId)],
    metadata: &Metadata,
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
    let producer = Object::string_literal(concat!("gridpress ", env!("CARGO_PKG_VERSION")));
    let mut info = dictionary! { "Title" => text(&metadata.title), "Producer" => producer };
    if let Some(seconds) = metadata.date {
        info.set("CreationDate", Object::string_literal(date(seconds)?));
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

fn date(seconds: i64) -> Result<String> {
    let moment = OffsetDateTime::from_unix_timestamp(seconds).ok().filter(|_| seconds >= 0);
    let moment = moment.ok_or_else(|| {
        Error::input(format!("the date {seconds} is not between the years 1970 and 9999"))
            .because(Cause::Date)
    })?;
    let (year, month, day) = moment.to_calendar_date();
    let (hour, minute, second) = moment.to_hms();
    Ok(format!("D:{year:04}{:02}{day:02}{hour:02}{minute:02}{second:02}Z", u8::from(month)))
}
