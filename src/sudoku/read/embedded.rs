//! Finds unbroken 9x9 puzzles among other things on a line: fields, a link, markup or HoDoKu's colons.

use super::blanks::ODD_BLANKS;
use super::solutions::without_full_grids;
use crate::Result;
use crate::sudoku::{Grid, Size};

/// So many cells in a row, with so many givens, are meant as a puzzle.
const LEAST_CELLS: usize = 60;
const LEAST_GIVENS: usize = 8;

/// Each run of cells that is meant as a puzzle, with an error for one that is not whole.
pub fn puzzles_in(line: &str) -> Vec<Result<Grid>> {
    let may_be_in_a_run =
        |c: char| Grid::cell_value(c).is_some() || ODD_BLANKS.contains(&c) || "/+".contains(c);
    let runs = line.split(|c| !may_be_in_a_run(c)).filter(|run| run.len() >= LEAST_CELLS);
    without_full_grids(runs.flat_map(read_run).collect())
}

/// Tries each kind of blank in turn, since the other kinds may stand around the puzzle.
fn read_run(run: &str) -> Vec<Result<Grid>> {
    let usual = read_with(run, true, |c| Grid::cell_value(c) == Some(0));
    if usual.iter().any(Result::is_ok) {
        return usual;
    }
    let mut odd = ODD_BLANKS.iter().map(|&blank| read_with(run, false, |c| c == blank));
    match odd.find(|puzzles| puzzles.iter().any(Result::is_ok)) {
        Some(puzzles) => puzzles,
        None if is_meant(run) => vec![run.parse()],
        None => Vec::new(),
    }
}

/// A killer has no givens, but a line of dashes or stars is no puzzle. So only the usual blanks `may_be_empty`.
fn read_with(run: &str, may_be_empty: bool, is_blank: impl Fn(char) -> bool) -> Vec<Result<Grid>> {
    let mut puzzles = Vec::new();
    for piece in run.split(|c: char| !matches!(c, '1'..='9' | '/' | '+') && !is_blank(c)) {
        let piece = without_progress(&piece.replace(&is_blank, "."));
        // A slash parts the rows of one puzzle, or the steps of a link.
        let is_a_path = piece.split('/').any(|step| step.len() >= LEAST_CELLS);
        let parts: Vec<&str> = if is_a_path { piece.split('/').collect() } else { vec![&piece] };
        let meant = parts
            .into_iter()
            .filter(|part| is_meant(part) || is_whole(part) && (may_be_empty || part.contains(is_given)));
        puzzles.extend(meant.map(str::parse));
    }
    puzzles
}

/// HoDoKu puts `+` before each digit that the player has filled in.
fn without_progress(cells: &str) -> String {
    let mut pieces = cells.split('+');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, piece| {
        all + &piece.strip_prefix(is_given).map_or(piece.into(), |rest| format!(".{rest}"))
    })
}

fn is_given(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

fn is_whole(text: &str) -> bool {
    text.chars().filter(|&c| c != '/').count() == Size::Nine.cells()
}

fn is_meant(text: &str) -> bool {
    text.len() >= LEAST_CELLS && text.matches(is_given).count() >= LEAST_GIVENS
}
