//! A ruled grid of cells with numbers in it.

use crate::paper::font::{CAP_HEIGHT, DIGIT_WIDTH};
use crate::paper::page::{Blanks, Colour, Length, Mark, Point, Rect, Shape, Stroke, TextStyle, point, pt};

#[derive(Clone, Copy)]
pub struct RuledGrid {
    /// Along the middle of the border.
    pub rect: Rect,
    pub rows: usize,
    pub columns: usize,
    /// Of the border's corners.
    pub radius: Length,
}

impl RuledGrid {
    /// With square corners.
    pub fn new(rect: Rect, rows: usize, columns: usize) -> Self {
        Self { rect, rows, columns, radius: Length::ZERO }
    }

    pub fn rounded(self, radius: Length) -> Self {
        Self { radius: radius.min(self.cell_height().min(self.cell_width()) * 0.25), ..self }
    }

    pub fn border(self) -> Shape {
        Shape::rounded(self.rect, self.radius)
    }

    pub fn cell_width(self) -> Length {
        self.rect.size.width / self.columns as f64
    }

    pub fn cell_height(self) -> Length {
        self.rect.size.height / self.rows as f64
    }

    pub fn moved(self, by: Point) -> Self {
        Self { rect: Rect { origin: self.rect.origin + by, ..self.rect }, ..self }
    }

    /// The block of `height` by `width` cells whose top left cell is at `row` and `column`.
    pub fn block(self, row: usize, column: usize, height: usize, width: usize) -> Rect {
        let (across, down) = (self.cell_width(), self.cell_height());
        let origin = self.rect.origin + point(across.times(column), down.times(row));
        Rect::new(origin.x, origin.y, across.times(width), down.times(height))
    }

    /// The largest size at which `digits` digits sit well in a cell.
    pub fn digit_size(self, digits: usize) -> Length {
        self.size_filling(if digits == 1 { 0.68 } else { 0.83 }, 0.78 / digits as f64)
    }

    /// For large print: as large as two digits can be while neighbours still read as two numbers.
    pub fn large_digit_size(self) -> Length {
        self.size_filling(0.9, 0.84 / 2.0)
    }

    /// The largest size at which two digits stay clear of the lines.
    pub fn tightest_digit_size(self) -> Length {
        self.size_filling(0.95, 0.88 / 2.0)
    }

    /// In half points, for type that takes these shares of a cell's height and, a digit, its width.
    fn size_filling(self, of_height: f64, of_width: f64) -> Length {
        let size = (self.cell_height() * of_height).min(self.cell_width() * of_width / DIGIT_WIDTH);
        pt((size.to_pt() * 2.0).floor() / 2.0)
    }

    /// Light lines between cells, and heavy ones around each box of `box_height` by `box_width`.
    pub fn rules(self, boxes: [usize; 2], light: Stroke, heavy: Stroke) -> Vec<Mark> {
        [self.inner_rules(boxes, light, heavy), vec![Mark::Outline { shape: self.border(), stroke: heavy }]]
            .concat()
    }

    /// The same without the border.
    pub fn inner_rules(self, [box_height, box_width]: [usize; 2], light: Stroke, heavy: Stroke) -> Vec<Mark> {
        let across = (1..self.rows).map(|row| (self.block(row, 0, 0, self.columns), row % box_height == 0));
        let down =
            (1..self.columns).map(|column| (self.block(0, column, self.rows, 0), column % box_width == 0));
        let mut lines: Vec<(Rect, bool)> = across.chain(down).collect();
        lines.sort_by_key(|&(_, is_heavy)| is_heavy);
        let rules = lines.into_iter().map(|(line, is_heavy)| Mark::Rule {
            from: line.origin,
            to: point(line.right(), line.bottom()),
            stroke: if is_heavy { heavy } else { light },
        });
        rules.collect()
    }

    /// Light lines between cells, and a heavy border.
    pub fn plain_rules(self, light: Stroke, heavy: Stroke) -> Vec<Mark> {
        self.rules([self.rows, self.columns], light, heavy)
    }

    /// One row of numbers, where 0 is a blank.
    pub fn numbers(self, row: usize, numbers: &[u8], style: TextStyle) -> Mark {
        let cells = std::array::from_fn(|column| numbers.get(column).copied().unwrap_or(0));
        let baseline = self.cell_height() * (row as f64 + 0.5) + style.size * (CAP_HEIGHT / 2.0);
        Mark::Numbers {
            at: self.rect.origin + point(Length::ZERO, baseline),
            pitch: self.cell_width(),
            cells,
            style,
        }
    }

    /// Tints the cells of a ticket whose `rows` have 0. The tint has square corners.
    pub fn blanks<'a>(self, rows: impl Iterator<Item = &'a [u8]>, colour: Colour) -> Mark {
        let mut blanks = Blanks { rect: self.rect, rows: Default::default(), colour };
        for (bits, numbers) in blanks.rows.iter_mut().zip(rows) {
            *bits = numbers.iter().rfold(0, |bits, &number| bits << 1 | u16::from(number == 0));
        }
        Mark::Blanks(blanks)
    }

    /// Hides what such a tint has outside the rounded border.
    pub fn corner_masks(self) -> impl Iterator<Item = Mark> {
        let corners = self.border().bends().into_iter().zip(Shape::from(self.rect).bends());
        corners.map(|(round, square)| Mark::Solid { bends: vec![round, square], colour: Colour::WHITE })
    }

    /// Tints the cells of `row` that `is_tinted` picks, neighbours as one.
    pub fn tints(
        self,
        row: usize,
        numbers: &[u8],
        is_tinted: impl Fn(u8) -> bool,
        colour: Colour,
    ) -> Vec<Mark> {
        let (mut marks, mut column) = (Vec::new(), 0);
        for alike in numbers.chunk_by(|&a, &b| is_tinted(a) == is_tinted(b)) {
            if is_tinted(alike[0]) {
                marks.push(Mark::Fill {
                    shape: self.border().part(self.block(row, column, 1, alike.len())),
                    colour,
                });
            }
            column += alike.len();
        }
        marks
    }
}
