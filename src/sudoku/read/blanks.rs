//! Blanks written with symbols that also have other uses: in rules, comments and words.

use super::cells::is_spacing;

pub const ODD_BLANKS: [char; 5] = ['-', '*', 'o', 'O', '#'];

/// For a row or a puzzle whose blanks are all one of [`ODD_BLANKS`]: that blank, and its cells with dots for the blanks.
/// `None` unless `line` has nothing else, and is as long as a row or a puzzle.
pub fn oddly_blanked(line: &str) -> Option<(char, String)> {
    let blank = line.chars().find(|c| ODD_BLANKS.contains(c))?;
    let cell = |symbol: char| match symbol {
        '1'..='9' => Some(symbol),
        _ => (symbol == blank).then_some('.'),
    };
    let cells: String = line.chars().filter(|&c| !is_spacing(c)).map(cell).collect::<Option<_>>()?;
    let is_likely = match blank {
        // "# 12345678" and "1234 # 5" are comments.
        '#' => [9, 81].contains(&cells.len()) && (!line.starts_with("# ") || cells.matches('.').count() > 1),
        _ => [4, 6, 8, 9, 16, 36, 64, 81].contains(&cells.len()),
    };
    is_likely.then_some((blank, cells))
}

/// The cells of a puzzle that starts with a blank of `#`, and so looks like a comment. It may be a few short or long.
pub fn leading_hash_puzzle(line: &str) -> Option<String> {
    let rest = line.strip_prefix('#')?;
    let word = &line[..1 + rest.find(|c| !matches!(c, '1'..='9' | '#')).unwrap_or(rest.len())];
    let blanks = word.matches('#').count();
    ((70..=90).contains(&word.len()) && (2..word.len()).contains(&blanks)).then(|| word.replace('#', "."))
}
