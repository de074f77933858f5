//! What the readers of people's own tables share.

use unicode_normalization::UnicodeNormalization;

use super::{is_blank, not_utf8};
use crate::Result;
use crate::english::joined;

/// With single spaces, and accents composed.
pub fn tidy(text: &str) -> String {
    Vec::from_iter(text.split(is_blank).filter(|word| !word.is_empty())).join(" ").nfc().collect()
}

/// `text` with the lines emptied that only frame it: the fences of a chat, and Excel's `sep=`.
/// Names will be printed, so one that was not UTF-8 is refused.
pub fn unframed(text: &str) -> Result<String> {
    if let Some(index) = text.lines().position(|line| line.contains('\u{fffd}')) {
        return Err(not_utf8(index + 1));
    }
    let is_frame = |line: &str| line.starts_with("```") || line.starts_with("sep=");
    Ok(joined(text.lines().map(|line| if is_frame(line) { "" } else { line }), "\n"))
}

/// The lines that have more than separators, each with its number.
pub fn filled_lines(text: &str) -> Vec<(usize, &str)> {
    let is_filled = |line: &str| line.chars().any(|c| !is_blank(c) && !",;\"".contains(c));
    (1..).zip(text.lines()).filter(|(_, line)| is_filled(line)).collect()
}

/// What parts the cells of `line`, if it has several.
pub fn separator_in(line: &str) -> Option<u8> {
    [b'\t', b';', b','].into_iter().find(|separator| line.as_bytes().contains(separator))
}

pub fn csv_reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The tidied cells of one line.
pub fn cells_of(line: &str, separator: Option<u8>) -> Vec<String> {
    let record = csv_reader(line, separator.unwrap_or(b',')).into_records().next().and_then(Result::ok);
    record.unwrap_or_default().iter().map(tidy).collect()
}

/// The same as headings to look for: in lower case, and with no colon or underscore.
pub fn headings_of(line: &str) -> Vec<String> {
    let plain = |cell: String| cell.trim_end_matches(':').to_lowercase().replace('_', " ");
    cells_of(line, separator_in(line)).into_iter().map(plain).collect()
}

/// A whole number without the ".00" that a spreadsheet may have added.
pub fn without_decimals(text: &str) -> &str {
    match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    }
}
