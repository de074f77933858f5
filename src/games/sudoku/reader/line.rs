//! Tells what one line is.

use super::cells::{LONGEST_ROW, cells_in, fields, is_spacing, spreadsheet_row, value};
use crate::Result;
use crate::games::sudoku::{Grid, Size};
use crate::input::is_blank;

const BARS: [char; 3] = ['┃', '║', '│'];
const BOTTOM_LEFT_CORNERS: [char; 3] = ['┗', '╚', '└'];

pub enum LineKind {
    /// A comment, or a line of a section that holds no puzzle.
    Ignored,
    Puzzle(Result<Grid>),
    Row(Result<Vec<u8>>),
    /// A line of a box drawing that lies between two rules.
    DrawnRow(Result<Vec<u8>>),
    Rule,
    Empty,
    /// Something that no grid goes on past: prose, a section's name, or the foot of a drawing.
    Break,
}

/// What earlier lines have said about those to come.
#[derive(Default)]
pub struct LineReader {
    /// The column that a header called "puzzle".
    puzzle_column: Option<usize>,
    /// Whether this is a section of an .sdk file that holds a player's progress.
    is_skipping: bool,
}

impl LineReader {
    pub fn kind_of(&mut self, untrimmed: &str) -> LineKind {
        let line = untrimmed.trim_matches(is_blank);
        // By far the most common line in a large file, so it skips the questions below.
        if line.len() == Size::Nine.cells()
            && !self.is_skipping
            && let Ok(puzzle) = line.parse()
        {
            return LineKind::Puzzle(Ok(puzzle));
        }
        if let Some(section) = section_name(line) {
            self.is_skipping = ["state", "pencilmarks"].contains(&section.to_lowercase().as_str());
            return LineKind::Break;
        }
        if self.is_skipping || line.starts_with('#') {
            return LineKind::Ignored;
        }
        let line = line.split('#').next().unwrap_or_default();
        if line.starts_with(BARS) {
            return LineKind::DrawnRow(drawn_cells(line));
        }
        if line.starts_with(BOTTOM_LEFT_CORNERS) {
            return LineKind::Break;
        }
        if line.chars().all(is_spacing) {
            return LineKind::Empty;
        }
        if line.chars().all(|c| is_spacing(c) || is_rule(c)) {
            return LineKind::Rule;
        }
        match spreadsheet_row(untrimmed).or_else(|| cells_in(line, self.puzzle_column)) {
            Some(cells) if cells.chars().count() > LONGEST_ROW => LineKind::Puzzle(cells.parse()),
            Some(cells) => LineKind::Row(cells.chars().map(value).collect()),
            None => {
                self.note_header(line);
                LineKind::Break
            }
        }
    }

    fn note_header(&mut self, line: &str) {
        let is_puzzle = |name: &str| name.trim_matches(is_spacing).eq_ignore_ascii_case("puzzle");
        if let Some(column) = fields(line).position(is_puzzle) {
            self.puzzle_column = Some(column);
        }
    }
}

/// "Puzzle" for `[Puzzle]`.
fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|c| c.is_alphabetic() || c == ' ').then_some(name)
}

/// The cells between the first bar and the last, where nothing but space is a blank.
fn drawn_cells(line: &str) -> Result<Vec<u8>> {
    let pieces: Vec<&str> = line.trim_end().split(BARS).collect();
    let mut cells = Vec::new();
    for piece in &pieces[1..pieces.len() - 1] {
        if piece.chars().all(is_blank) {
            cells.push(0);
        }
        for symbol in piece.chars().filter(|&c| !is_blank(c)) {
            cells.push(value(symbol)?);
        }
    }
    Ok(cells)
}

fn is_rule(c: char) -> bool {
    matches!(c, '-' | '+' | '=' | '*' | '\u{2500}'..='\u{257f}')
}
