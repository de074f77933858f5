//! One sudoku with its captions, and the division of a page into such tiles.

use std::sync::Arc;

use super::Outline;
use super::grid::RuledGrid;
use super::strip::{Field, Strip};
use super::style::{Style, tint};
use super::text::{Align, Anchor, line_height};
use crate::font::{ASCENT, Weight};
use crate::games::sudoku::{self, Puzzle};
use crate::input::Word;
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stamp, TextStyle, point, pt};

/// How a section would like its page divided.
pub struct Tiling<'a> {
    /// Numbers of tiles, of which the first that fits is taken.
    pub counts: &'a [usize],
    /// Whether each two tiles must stand side by side.
    pub in_pairs: bool,
    /// The widest caption below a grid.
    pub below: &'a str,
    pub least_digit: Length,
}

pub struct Tile {
    /// The lines, tints and cells for each size of sudoku.
    grids: Vec<(sudoku::Size, Arc<Stamp>, RuledGrid)>,
    pub size: Extent,
    name: Anchor,
    serial: Anchor,
    below: (Footnote, Point),
    heading: TextStyle,
    pub label: TextStyle,
}

/// The largest tile of which `rows` by `columns` fit in `body`, and where each goes.
pub fn tile_page(
    style: &Style,
    outline: &Outline,
    body: Rect,
    [rows, columns]: [usize; 2],
    tiling: &Tiling,
) -> Option<(Tile, Vec<Point>)> {
    let (across, down) = (style.gap(if rows * columns > 6 { 6.0 } else { 9.0 }), style.gap(4.0));
    let width = (body.size.width - across.times(columns - 1)) / columns as f64;
    let height = (body.size.height - down.times(rows - 1)) / rows as f64;
    let mut side = width.min(height);
    let tile = loop {
        // A narrower tile may wrap its captions, and so be taller again.
        let tile = Tile::new(style, outline, side, tiling)?;
        if tile.size.height <= height {
            break tile;
        }
        side = side - (tile.size.height - height) - pt(0.01);
    };
    // Spare room is shared out, but not so that the tiles drift apart.
    let spare = (height - tile.size.height).min(tile.size.height * 0.2);
    let pitch = width.min(side * 1.2) + across;
    let origin = |index: usize| {
        let x = (body.size.width - pitch.times(columns - 1) - side) / 2.0 + pitch.times(index % columns);
        body.origin + point(x, (tile.size.height + spare + down).times(index / columns) + spare / 2.0)
    };
    let origins = (0..rows * columns).map(origin).collect();
    Some((tile, origins))
}

impl Tile {
    /// A tile whose grid is `side` square; `None` if its digits or captions would not fit.
    fn new(style: &Style, outline: &Outline, side: Length, tiling: &Tiling) -> Option<Self> {
        let template = style.template();
        let (label, colour) = (style.label(), style.look.colour(None).colour);
        let heading = TextStyle {
            size: (side / 21.0).min(style.subtitle().size * 1.4).max(label.size),
            ..label.bold()
        };
        let heading = TextStyle { size: pt(heading.size.to_pt().floor()).max(label.size), ..heading };
        let (left, right, pad) = (label.size * 0.4, side - label.size * 0.4, label.size * 0.2);
        let name = Field::label(&format!("Extreme {}", outline.last_number()), heading);
        let above = Strip::new([name, Field::label(&outline.widest_serial(), label.bold())], left, right)?;
        let below = Footnote::new(tiling.below, label, style.min_size(), right - left)?;
        let grid_top = above.height + pad * 2.0;
        let size = Extent { width: side, height: grid_top + side + pad + below.height() };

        let (light, mut heavy) = (style.line(colour), style.border(colour));
        heavy.width = heavy.width * (side.to_mm() / 75.0).clamp(0.8, 1.6);
        let rect = Rect::new(Length::ZERO, grid_top, side, side).inset(heavy.width / 2.0);
        let mut grids = Vec::new();
        for &kind in sudoku::Size::ALL.iter().filter(|&&kind| {
            outline.groups.iter().any(|group| group.sudoku.is_some_and(|(own, _)| own == kind))
        }) {
            let cells = RuledGrid { rect, rows: kind.side(), columns: kind.side() };
            if cells.digit_size(1) < tiling.least_digit {
                return None;
            }
            let band = Rect::new(Length::ZERO, Length::ZERO, side, grid_top);
            let mut marks = Vec::from_iter(
                tint(colour, template.band_tint.get()).map(|colour| Mark::Fill { rect: band, colour }),
            );
            marks.extend(
                tint(colour, template.blank_tint.get())
                    .into_iter()
                    .flat_map(|colour| chequered(cells, kind, colour)),
            );
            marks.extend(cells.rules([kind.box_height(), kind.box_width()], light, heavy));
            grids.push((kind, Stamp::new(size, marks), cells));
        }
        let [name, serial] = above.anchors.map(|anchor| anchor.moved(point(Length::ZERO, pad)));
        let below = (below, point(right, grid_top + side + pad));
        Some(Self { grids, size, name, serial, below, heading, label })
    }

    /// Givens are bold and black; the digits that a solution adds are lighter.
    pub fn draw(&self, puzzle: &Puzzle, captions: [Option<String>; 3], is_solved: bool) -> Vec<Mark> {
        let (givens, solution) = (puzzle.givens(), puzzle.solution());
        let Some((_, lines, cells)) = self.grids.iter().find(|(kind, ..)| *kind == givens.size()) else {
            return Vec::new();
        };
        let mut marks = vec![lines.at(Point::default())];
        let [name, serial, below] = captions;
        marks.extend(name.map(|name| self.name.label(name, self.heading)));
        marks.extend(serial.map(|serial| self.serial.label(serial, self.label.bold())));
        marks.extend(below.iter().flat_map(|text| self.below.0.labels(text, self.below.1)));

        let given = TextStyle { size: cells.digit_size(1), ..self.heading };
        let filled = TextStyle { weight: Weight::Regular, colour: Colour::BLACK.tint(65.0), ..given };
        let mut add = |style: TextStyle, digit: &dyn Fn(usize, usize) -> Option<u8>| {
            for row in 0..cells.rows {
                let digits = std::array::from_fn(|column| digit(row, column).unwrap_or(0));
                marks.extend((digits != [0; 9]).then(|| cells.numbers(row, digits, style)));
            }
        };
        add(given, &|row, column| givens.get(row, column));
        if is_solved {
            add(filled, &|row, column| {
                solution.get(row, column).filter(|_| givens.get(row, column).is_none())
            });
        }
        marks
    }
}

/// A tint on every other box.
fn chequered(cells: RuledGrid, kind: sudoku::Size, colour: Colour) -> impl Iterator<Item = Mark> {
    let (height, width) = (kind.box_height(), kind.box_width());
    let boxes = (0..width).flat_map(move |band| (0..height).map(move |stack| (band, stack)));
    boxes.filter(|(band, stack)| (band + stack) % 2 == 1).map(move |(band, stack)| Mark::Fill {
        rect: cells.block(band * height, stack * width, height, width),
        colour,
    })
}

/// The caption under a grid. It shrinks to fit, and then a seed breaks before its last two groups.
struct Footnote {
    style: TextStyle,
    is_broken: bool,
}

impl Footnote {
    /// `None` if `widest` cannot be made to fit in `width`.
    fn new(widest: &str, label: TextStyle, least: Length, width: Length) -> Option<Self> {
        let size = (label.size * (width / label.width_of(widest) * 0.99).min(1.0)).max(least);
        let choices = [false, true].map(|is_broken| Self { style: TextStyle { size, ..label }, is_broken });
        let fitting = choices
            .into_iter()
            .find(|note| note.lines(widest).all(|line| note.style.width_of(line) <= width));
        fitting.map(|note| {
            if widest.is_empty() {
                Self { style: TextStyle { size: Length::ZERO, ..label }, ..note }
            } else {
                note
            }
        })
    }

    fn height(&self) -> Length {
        line_height(self.style).times(1 + usize::from(self.is_broken))
    }

    fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let at =
            text.rmatch_indices('-').nth(1).filter(|_| self.is_broken).map_or(text.len(), |(at, _)| at + 1);
        [&text[..at], &text[at..]].into_iter().filter(|line| !line.is_empty())
    }

    /// `at` is the top right corner.
    fn labels(&self, text: &str, at: Point) -> Vec<Mark> {
        let baseline = |line: usize| at.y + self.style.size * ASCENT + line_height(self.style).times(line);
        let label = |(line, text): (usize, &str)| {
            Anchor::new(at.x, baseline(line), Align::Right).label(text.into(), self.style)
        };
        self.lines(text).enumerate().map(label).collect()
    }
}
