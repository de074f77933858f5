//! The least that makes a spreadsheet's own file.

use std::io::{Cursor, Write};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";

fn zipped(parts: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Its tab is called "Game 2". From each cell's place, like `B2`, and its text; and from areas like `B2:B4`.
/// A text that is XML stands as it is, and its number is shown with no decimals.
pub fn xlsx_of(cells: &[(String, &str)], merged: &[&str]) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let cell = |(place, text): &(String, &str)| match text.starts_with('<') {
        true => format!(r#"<c r="{place}" s="0">{text}</c>"#),
        false => format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let cells = String::from_iter(cells.iter().map(cell));
    let merged = String::from_iter(merged.iter().map(|area| format!(r#"<mergeCell ref="{area}"/>"#)));
    let tabs = format!(
        r#"<workbook xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Game 2" sheetId="1" r:id="r"/></sheets></workbook>"#
    );
    zipped(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/1.xml")),
        ("xl/workbook.xml", tabs),
        ("xl/styles.xml", r#"<styleSheet><cellXfs><xf numFmtId="1"/></cellXfs></styleSheet>"#.into()),
        (
            "xl/worksheets/1.xml",
            format!(
                "<worksheet><sheetData><row>{cells}</row></sheetData><mergeCells>{merged}</mergeCells></worksheet>"
            ),
        ),
    ])
}

pub fn xlsx(rows: &[Vec<&str>], merged: &[&str]) -> Vec<u8> {
    let mut cells = Vec::new();
    for (line, row) in (1..).zip(rows) {
        cells.extend(('A'..).zip(row).map(|(column, &text)| (format!("{column}{line}"), text)));
    }
    xlsx_of(&cells, merged)
}

/// From the XML of its rows.
pub fn ods_of(rows: &str) -> Vec<u8> {
    zipped(&[(
        "content.xml",
        format!("<office:document-content><table:table>{rows}</table:table></office:document-content>"),
    )])
}

pub fn ods(rows: &[Vec<&str>]) -> Vec<u8> {
    let cell = |text: &&str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |cells: &Vec<&str>| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(cells.iter().map(cell)))
    };
    ods_of(&String::from_iter(rows.iter().map(row)))
}
