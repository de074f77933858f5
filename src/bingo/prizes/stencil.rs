//! A pattern that is drawn: rows of `X` and `.`, which may be turned or moved.

use super::goal::Places;
use crate::bingo::CardShape;

const MARKED: &str = "Xx#*■█";
const PLAIN: &str = ".-_·□";

#[derive(Clone, Debug, PartialEq)]
pub struct Stencil {
    /// As they were written.
    pub rows: Vec<String>,
    /// Whether any quarter turn counts.
    pub turns: bool,
    /// Whether any position counts.
    pub anywhere: bool,
}

/// The row and column of each marked cell.
type Spots = Vec<[usize; 2]>;

impl Stencil {
    /// Each way to lay it on a card of this `shape`, as it is drawn first. Fails with what it needs.
    pub fn placements(&self, shape: CardShape) -> Result<Vec<Places>, String> {
        let (height, width) = (usize::from(shape.rows), shape.numbers_a_row());
        let (mut spots, size) = self.read()?;
        if size != [height, width] && !self.anywhere {
            return Err(format!("a pattern of {height} rows of {width}, or else anywhere = true"));
        }
        if self.turns && height != width && !self.anywhere {
            return Err("a square card for its turns, or else anywhere = true".into());
        }
        let mut placements = Vec::new();
        for _ in 0..if self.turns { 4 } else { 1 } {
            for moved in if self.anywhere { shifts(&spots, height, width) } else { vec![spots.clone()] } {
                let places = moved.iter().map(|[row, column]| 1 << (row * width + column)).sum();
                placements.extend((!placements.contains(&places)).then_some(places));
            }
            let last = size[0].max(size[1]) - 1;
            spots = spots.iter().map(|&[row, column]| [column, last - row]).collect();
        }
        if placements.is_empty() {
            return Err(format!("a pattern that fits in {height} rows of {width}"));
        }
        Ok(placements)
    }

    /// With its height and width. Spaces between the cells do not count.
    fn read(&self) -> Result<(Spots, [usize; 2]), String> {
        let rows: Vec<Vec<char>> =
            self.rows.iter().map(|row| row.chars().filter(|c| !c.is_whitespace()).collect()).collect();
        if let Some(strange) = rows.iter().flatten().find(|&&c| !MARKED.contains(c) && !PLAIN.contains(c)) {
            return Err(format!("a pattern of X for a marked cell and . for any other, not '{strange}'"));
        }
        let width = rows.first().map_or(0, Vec::len);
        let cells = (0..rows.len()).flat_map(|row| (0..width).map(move |column| [row, column]));
        if rows.iter().any(|row| row.len() != width) {
            return Err("a pattern whose rows are all of one length".into());
        }
        let spots: Spots = cells.filter(|&[row, column]| MARKED.contains(rows[row][column])).collect();
        if spots.is_empty() {
            return Err("a pattern with at least one X".into());
        }
        Ok((spots, [rows.len(), width]))
    }
}

/// `spots` in each position that is within a grid of `height` and `width`.
fn shifts(spots: &Spots, height: usize, width: usize) -> Vec<Spots> {
    let along = |axis: usize| spots.iter().map(move |spot| spot[axis]);
    let [top, left] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let [bottom, right] = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
    let mut shifts = Vec::new();
    for down in 0..height.saturating_sub(bottom - top) {
        for across in 0..width.saturating_sub(right - left) {
            shifts
                .push(spots.iter().map(|[row, column]| [row - top + down, column - left + across]).collect());
        }
    }
    shifts
}
