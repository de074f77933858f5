//! CSV that opens rightly and safely in a spreadsheet.

/// A spreadsheet takes a cell that starts with one of these for a formula, unless the last stands before it.
const RISKY: [char; 5] = ['=', '+', '-', '@', '\''];

/// A user's `text` as a cell.
pub fn guarded(text: &str) -> String {
    let text = if text.starts_with(RISKY) { format!("'{text}") } else { text.into() };
    // Some spreadsheets part cells at a semicolon.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Such a cell as it was typed.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY)).unwrap_or(cell)
}

/// Excel reads a CSV file as UTF-8 only if it has a byte order mark.
pub fn for_excel(csv: Vec<u8>) -> Vec<u8> {
    if csv.is_ascii() { csv } else { ["\u{feff}".as_bytes(), &csv].concat() }
}
