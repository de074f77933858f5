//! Turns a spreadsheet's own file into CSV, so that every reader of tables takes one.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Range, Reader, Xlsx};

use super::{limits, read_bytes};
use crate::english::{listed, quoted};
use crate::{Error, Result};

/// Which tabs of a workbook hold the table.
#[derive(Clone, Copy)]
pub enum Tabs {
    /// Just one may have anything on it.
    One,
    /// Each that has a cell with this heading, one after another.
    WithHeading(&'static str),
}

/// `source` as it is, unless it is an .xlsx or .ods file.
pub fn as_text<'a>(mut source: impl Read + 'a, tabs: Tabs) -> Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(4).read_to_end(&mut head)?;
    if head.starts_with(b"\xd0\xcf\x11") {
        return Err(Error::input("this is an old .xls file, or a spreadsheet with a password")
            .with_hint("open it and save it as .xlsx or CSV, with no password"));
    }
    let is_workbook = head == b"PK\x03\x04";
    let source = Cursor::new(head).chain(source);
    if !is_workbook {
        return Ok(Box::new(source));
    }
    let mut filled = read_tabs(&read_bytes(source, limits::WORKBOOK_MB)?)?;
    filled.retain(|tab| !tab.csv.is_empty());
    match tabs {
        Tabs::One if filled.len() > 1 => {
            let names = listed(filled.iter().map(|tab| quoted(&tab.name)), "and");
            return Err(Error::input(format!(
                "the spreadsheet has several tabs that are filled in: {names}"
            ))
            .with_hint("open the one that is meant, and save it as CSV"));
        }
        Tabs::One => {}
        Tabs::WithHeading(heading) => filled.retain(|tab| tab.csv.to_lowercase().contains(heading)),
    }
    Ok(Box::new(Cursor::new(filled.into_iter().map(|tab| tab.csv).collect::<String>())))
}

struct Tab {
    name: String,
    csv: String,
}

fn read_tabs(file: &[u8]) -> Result<Vec<Tab>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
    }
    if unpacked > limits::UNPACKED_WORKBOOK_MB << 20 {
        return Err(Error::limit(format!(
            "the spreadsheet unpacks to more than the limit of {} MB",
            limits::UNPACKED_WORKBOOK_MB
        ))
        .with_hint("save the table as CSV"));
    }
    if archive.by_name("content.xml").is_ok() {
        tabs_of(Ods::new(Cursor::new(file)).map_err(damaged)?)
    } else {
        tabs_of(Xlsx::new(Cursor::new(file)).map_err(damaged)?)
    }
}

fn tabs_of<'a, R: Reader<Cursor<&'a [u8]>, Error: std::fmt::Display>>(mut workbook: R) -> Result<Vec<Tab>> {
    let mut tabs = Vec::new();
    for name in workbook.sheet_names() {
        let csv = csv(&workbook.worksheet_range(&name).map_err(damaged)?);
        tabs.push(Tab { name, csv });
    }
    Ok(tabs)
}

/// A line for each row from the top, so that a line's number is the row's.
fn csv(cells: &Range<Data>) -> String {
    let mut csv = "\n".repeat(cells.start().map_or(0, |(row, _)| row as usize));
    for row in cells.rows() {
        let texts: Vec<String> = row.iter().map(text).collect();
        csv += &texts.join(",");
        csv.push('\n');
    }
    csv
}

fn text(cell: &Data) -> String {
    let text = match cell {
        // A count of days. Only that it is a time matters, not which.
        Data::DateTime(moment) => {
            let seconds = (moment.as_f64().fract().abs() * 86_400.0).round() as u32;
            format!("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
        }
        // PT19H30M00S
        Data::DurationIso(length) => length.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"),
        other => other.to_string().replace(['\n', '\r'], " "),
    };
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("this is not a whole .xlsx or .ods spreadsheet ({cause})"))
        .with_hint("open it and save it again, or save it as CSV")
}
