//! The lines of a grid, and where its digits and candidates go.

use crate::font::Weight;
use crate::games::sudoku::Size;
use crate::layout::{RuledGrid, Style, tint};
use crate::page::{Colour, Length, Mark, Rect, Stroke, TextStyle, pt};

/// However small the grid, the lines around its boxes are so many times as wide as those between its cells.
const LEAST_CONTRAST: f64 = 2.4;

#[derive(Clone, Copy)]
pub struct SudokuRuling {
    pub size: Size,
    pub cells: RuledGrid,
    pub light: Stroke,
    heavy: Stroke,
}

impl SudokuRuling {
    /// All of its ink lies within `square`.
    pub fn new(style: &Style, size: Size, square: Rect) -> Self {
        let colour = style.look.colour(None).colour;
        let (light, mut heavy) = (style.line(colour), style.border(colour));
        let weight = (square.size.width.to_mm() / 75.0).clamp(0.8, 1.6);
        heavy.width = (heavy.width * weight).max(light.width * LEAST_CONTRAST);
        Self {
            size,
            cells: RuledGrid::new(square.inset(heavy.width / 2.0), size.side(), size.side()),
            light,
            heavy,
        }
    }

    pub fn lines(self) -> Vec<Mark> {
        self.cells.rules([self.size.box_height(), self.size.box_width()], self.light, self.heavy)
    }

    /// The template's tint on every other box.
    pub fn chequers(self, style: &Style) -> Vec<Mark> {
        let Some(colour) = tint(style.look.colour(None).colour, style.template().blank_tint.get()) else {
            return Vec::new();
        };
        let (height, width) = (self.size.box_height(), self.size.box_width());
        let boxes = (0..width).flat_map(|band| (0..height).map(move |stack| (band, stack)));
        let fill = |(band, stack): (usize, usize)| Mark::Fill {
            shape: self.cells.block(band * height, stack * width, height, width).into(),
            colour,
        };
        boxes.filter(|(band, stack)| (band + stack) % 2 == 1).map(fill).collect()
    }

    pub fn cell(self, cell: usize) -> Rect {
        self.cells.block(cell / self.size.side(), cell % self.size.side(), 1, 1)
    }

    /// Candidates stand in a cell as its box's cells do in the box, so each digit has its own spot.
    pub fn spots(self, cell: usize) -> RuledGrid {
        let margin = (self.cells.cell_width() * 0.05).max(self.heavy.width * 0.6);
        RuledGrid::new(self.cell(cell).inset(margin), self.size.box_height(), self.size.box_width())
    }

    pub fn spot(self, cell: usize, digit: usize) -> Rect {
        let across = self.size.box_width();
        self.spots(cell).block((digit - 1) / across, (digit - 1) % across, 1, 1)
    }

    pub fn given_style(self) -> TextStyle {
        TextStyle { weight: Weight::Bold, size: self.cells.digit_size(1), colour: Colour::BLACK }
    }

    /// For the digits that a solution adds.
    pub fn entry_style(self) -> TextStyle {
        TextStyle { weight: Weight::Regular, colour: Colour::BLACK.tint(65.0), ..self.given_style() }
    }

    /// `None` if candidates would be under the `least` size.
    pub fn candidate_style(self, least: Length) -> Option<TextStyle> {
        let spot = self.spot(0, 1).size;
        let size = pt((spot.width.min(spot.height).to_pt() * 0.82 * 2.0).floor() / 2.0);
        let size = size.min(self.given_style().size * 0.4).max(size.min(least));
        (size >= least).then(|| TextStyle { size, colour: Colour::BLACK.tint(75.0), ..self.entry_style() })
    }
}
