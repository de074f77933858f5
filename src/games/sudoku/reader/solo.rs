//! The game IDs of Simon Tatham's Solo, such as `3x3:4_2_1a5b...`, in which a letter is a run of blanks.

use crate::english::quoted;
use crate::games::sudoku::{Grid, Size};
use crate::input::Word;
use crate::{Error, Result};

/// `None` unless a word of `line` is such an ID.
pub fn read(line: &str) -> Option<Result<Grid>> {
    line.split([' ', '\t', '"', '\'', '#', '=']).find_map(|word| {
        let (kind, cells) = word.split_once(':')?;
        let is_kind = kind.starts_with(|c: char| c.is_ascii_digit())
            && kind.contains(['x', 'j'])
            && kind.chars().all(|c| c.is_ascii_alphanumeric());
        // A plain puzzle may stand after such a word too.
        let is_encoded =
            cells.len() >= 8 && cells.contains(|c: char| c.is_ascii_lowercase() && c != 'x' && c != 'o');
        (is_kind && is_encoded).then(|| decode(kind, cells))
    })
}

fn decode(kind: &str, cells: &str) -> Result<Grid> {
    let options_of = |size: &Size| {
        Some((*size, kind.strip_prefix(&format!("{}x{}", size.box_height(), size.box_width()))?))
    };
    let plain =
        Size::ALL.iter().filter_map(options_of).find(|(_, options)| !options.contains(['x', 'j', 'k']));
    let Some((size, _)) = plain else {
        return Err(Error::input(format!(
            "this is a Solo puzzle of the kind {}; only 2x2, 2x3 and 3x3 can be read",
            quoted(kind)
        )));
    };
    let mut digits = Vec::new();
    for symbol in cells.chars() {
        match symbol {
            'a'..='z' => digits.resize(digits.len() + usize::from(symbol as u8 - b'a') + 1, 0),
            '1'..='9' => digits.push(symbol as u8 - b'0'),
            '_' => {}
            _ => {
                return Err(Error::input(format!(
                    "{} has no place in a Solo puzzle",
                    quoted(&symbol.to_string())
                )));
            }
        }
    }
    if digits.len() != size.cells() {
        return Err(Error::input(format!("a Solo puzzle has {} cells, not {}", digits.len(), size.cells())));
    }
    Grid::from_digits(&digits)
}
