//! The game IDs of Simon Tatham's Solo, such as `3x3:4_2_1a5b...`, in which a letter is a run of blanks.
//!
//! After commas, a jigsaw (`9j`) has the borders of its regions, and a killer (`3x3k`) those of its cages and their sums.

use crate::english::quoted;
use crate::input::Keyword;
use crate::sudoku::bits::Cells;
use crate::sudoku::grid::Cage;
use crate::sudoku::{Grid, GridKind, Size, Variant};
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
        (is_kind && is_encoded).then(|| {
            decode(kind, cells).map_err(|error| {
                error.with_hint("copy the whole game ID from Solo, as its Game menu shows it under Specific")
            })
        })
    })
}

fn decode(kind: &str, text: &str) -> Result<Grid> {
    let GridKind { size, variant } = kind_of(kind).ok_or_else(|| {
        Error::input(format!(
            "this is a Solo puzzle of the kind {}; only 2x2, 2x3, 2x4, 3x3, 3x4 and 4x4 can be read, with at most one of x, j and k",
            quoted(kind)
        ))
    })?;
    let fields = Vec::from_iter(text.split(','));
    let grid = Grid::from_digits(&numbers(size, fields[0])?)?;
    match (variant, &fields[1..]) {
        (Variant::Classic | Variant::X, []) => Ok(grid.with_parts(variant, &[])),
        (Variant::Jigsaw, [borders]) => grid.with_checked_parts(variant, &parts(size, borders)?),
        (Variant::Killer, [borders, sums]) => {
            let (mut cages, sums) = (parts(size, borders)?, numbers(size, sums)?);
            for cage in &mut cages {
                let own = Cells::from_iter(cage.cells.iter().filter(|&cell| sums[cell] != 0)).only();
                cage.sum = sums
                    [own.ok_or_else(|| Error::input("a cage of a Solo puzzle has no sum, or several"))?]
                .into();
            }
            grid.with_checked_parts(variant, &cages)
        }
        _ => Err(Error::input(format!(
            "a Solo puzzle of the kind {} has too many commas or too few",
            quoted(kind)
        ))),
    }
}

/// Its other letters are for symmetry and difficulty.
fn kind_of(text: &str) -> Option<GridKind> {
    Size::ALL.iter().find_map(|&size| {
        let boxed = text.strip_prefix(&format!("{}x{}", size.box_height(), size.box_width()));
        let options =
            boxed.or(text.strip_prefix(&size.side().to_string()).filter(|rest| rest.starts_with('j')))?;
        let variant = match &String::from_iter(options.matches(['x', 'j', 'k']))[..] {
            _ if options.starts_with(|c: char| c.is_ascii_digit()) => return None,
            "" => Variant::Classic,
            "x" => Variant::X,
            "j" => Variant::Jigsaw,
            "k" => Variant::Killer,
            _ => return None,
        };
        Some(GridKind { size, variant })
    })
}

fn misplaced(symbol: char) -> Error {
    Error::input(format!("{} has no place in a Solo puzzle", quoted(&symbol.to_string())))
}

/// One for each cell, with 0 for a blank.
fn numbers(size: Size, text: &str) -> Result<Vec<u8>> {
    let (mut numbers, mut is_in_number) = (Vec::<u8>::new(), false);
    // Where no number has two digits, the `_` between them may be left out.
    let has_long_numbers = size.has_letters()
        || text.contains('0')
        || text.matches(|c: char| c.is_ascii_digit()).count() + blanks(text) > size.cells();
    for symbol in text.chars() {
        match (symbol, numbers.last_mut()) {
            ('a'..='z', _) => numbers.resize(numbers.len() + run_length(symbol), 0),
            ('0'..='9', Some(last)) if is_in_number && has_long_numbers => {
                *last = last.saturating_mul(10).saturating_add(symbol as u8 - b'0');
            }
            ('1'..='9', _) => numbers.push(symbol as u8 - b'0'),
            ('_', _) => {}
            _ => return Err(misplaced(symbol)),
        }
        is_in_number = symbol.is_ascii_digit();
    }
    if numbers.len() != size.cells() {
        return Err(Error::input(format!("a Solo puzzle has {} cells, not {}", numbers.len(), size.cells())));
    }
    Ok(numbers)
}

fn run_length(letter: char) -> usize {
    usize::from(letter as u8 - b'a') + 1
}

fn blanks(text: &str) -> usize {
    text.chars().filter(char::is_ascii_lowercase).map(run_length).sum()
}

/// The sides between cells are listed along each row, and then down each column. A letter is a run of sides that are no
/// border, and then one that is; `_` is a border alone, and `z` is 25 with no border after them. One more border ends the list.
fn parts(size: Size, text: &str) -> Result<Vec<Cage>> {
    let (side, mut are_borders) = (size.side(), Vec::new());
    for symbol in text.chars() {
        match symbol {
            'a'..='z' => are_borders.resize(are_borders.len() + run_length(symbol).min(25), false),
            '_' => {}
            _ => return Err(misplaced(symbol)),
        }
        are_borders.extend((symbol != 'z').then_some(true));
    }
    if are_borders.len() != 2 * side * (side - 1) + 1 {
        return Err(Error::input("the borders of a Solo puzzle do not fit its grid"));
    }
    let steps = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let across = steps().map(|(row, at)| [row * side + at - 1, row * side + at]);
    let down = steps().map(|(column, at)| [(at - 1) * side + column, at * side + column]);
    let mut parts = Vec::from_iter((0..size.cells()).map(Cells::of));
    for (pair, _) in across.chain(down).zip(are_borders).filter(|&(_, is_border)| !is_border) {
        let joined =
            parts.extract_if(.., |part| part.meets(Cells::from_iter(pair))).fold(Cells::NONE, |a, b| a | b);
        parts.push(joined);
    }
    Ok(parts.into_iter().map(|cells| Cage { cells, sum: 0 }).collect())
}
