//! One sudoku with its captions.

use std::sync::Arc;

use super::{level_name, recipes};
use crate::font::Weight;
use crate::games::Outline;
use crate::games::sudoku::{Grid, Size};
use crate::input::Word;
use crate::layout::{Anchor, Field, Footnote, Look, RuledGrid, Strip, Style, tint};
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
    grids: Vec<EmptyGrid>,
    pub size: Extent,
    name: Anchor,
    serial: Anchor,
    below: Footnote,
    /// The top right corner of that.
    below_at: Point,
    heading: TextStyle,
    serial_style: TextStyle,
}

/// The lines, tints and cells for one size of sudoku.
struct EmptyGrid {
    size: Size,
    lines: Arc<Stamp>,
    cells: RuledGrid,
}

pub struct TileCaptions {
    pub name: String,
    pub serial: Option<String>,
    pub below: Option<String>,
}

impl Tile {
    /// A tile whose grid is `side` square; `None` if its digits or captions would not fit.
    pub fn new(style: &Style, outline: &Outline, side: Length, tiling: &Tiling) -> Option<Self> {
        let template = style.template();
        let (label, colour) = (style.label(), style.look.colour(None).colour);
        let heading = TextStyle {
            size: (side / 21.0).min(style.subtitle().size * 1.4).max(label.size),
            ..label.bold()
        };
        let heading = TextStyle { size: pt(heading.size.to_pt().floor()).max(label.size), ..heading };
        let (left, right, pad) = (label.size * 0.4, side - label.size * 0.4, label.size * 0.2);
        let look = style.look;
        let levels = recipes(outline)
            .map(|recipe| format!("{} {}", level_name(look, recipe.level()), outline.last_number()));
        let names = levels.chain(tiling.in_pairs.then(|| look.language.solution.clone()));
        let name = names.map(|name| look.field(&name, heading)).fold(Field::default(), Field::or);
        // The serial is as large as on a ticket, unless the grid is small or that would cost it a line.
        let with_serial = |text: TextStyle| {
            let serials = outline.last_serials().map(|serial| look.field(&serial.to_string(), text));
            Some((Strip::new([name, serials.fold(Field::default(), Field::or)], left, right)?, text))
        };
        let large = with_serial(style.serial().sized(style.serial().size.min(heading.size.max(side / 18.0))));
        let (above, serial_style) =
            large.filter(|(strip, _)| strip.lines == 1).or_else(|| with_serial(label.bold()))?;
        let below = Footnote::new(style, tiling.below, right - left)?;

        let grid_top = above.height + pad * 2.0;
        let size = Extent { width: side, height: grid_top + side + pad + below.height() };

        let (light, mut heavy) = (style.line(colour), style.border(colour));
        heavy.width = heavy.width * (side.to_mm() / 75.0).clamp(0.8, 1.6);
        let rect = Rect::new(Length::ZERO, grid_top, side, side).inset(heavy.width / 2.0);
        let mut grids = Vec::new();
        let is_used = |&&size: &&Size| recipes(outline).any(|recipe| recipe.size() == size);
        for &kind in Size::ALL.iter().filter(is_used) {
            let cells = RuledGrid::new(rect, kind.side(), kind.side());
            if cells.digit_size(1) < tiling.least_digit {
                return None;
            }
            let mut marks = Vec::new();
            if let Some(colour) = tint(colour, template.blank_tint.get()) {
                marks.extend(chequered(cells, kind, colour));
            }
            marks.extend(cells.rules([kind.box_height(), kind.box_width()], light, heavy));
            grids.push(EmptyGrid { size: kind, lines: Stamp::new(size, marks), cells });
        }
        let [name, serial] = above.anchors.map(|anchor| anchor.moved(point(Length::ZERO, pad)));
        let below_at = point(right, grid_top + side + pad);
        Some(Self { grids, size, name, serial, below, below_at, heading, serial_style })
    }

    /// Givens are bold and black; the digits that a `solution` adds are lighter.
    pub fn draw(
        &self,
        look: &Look,
        givens: &Grid,
        solution: Option<&Grid>,
        captions: TileCaptions,
    ) -> Vec<Mark> {
        let Some(EmptyGrid { lines, cells, .. }) = self.grids.iter().find(|grid| grid.size == givens.size())
        else {
            return Vec::new();
        };
        let mut marks = vec![lines.at(Point::default()), look.label(self.name, captions.name, self.heading)];
        if let Some(serial) = captions.serial {
            marks.push(look.label(self.serial, serial, self.serial_style));
        }
        if let Some(text) = captions.below {
            marks.extend(self.below.labels(look, &text, self.below_at));
        }

        let mut add = |digits: &[u8], style: TextStyle| {
            let rows = digits.chunks(cells.columns).enumerate();
            let filled = rows.filter(|(_, digits)| digits.iter().any(|&digit| digit != 0));
            marks.extend(filled.map(|(row, digits)| cells.numbers(row, digits, style)));
        };
        let bold = TextStyle { size: cells.digit_size(1), ..self.heading };
        add(givens.digits(), bold);
        if let Some(solution) = solution {
            let pairs = givens.digits().iter().zip(solution.digits());
            let added: Vec<u8> = pairs.map(|(&given, &digit)| if given == 0 { digit } else { 0 }).collect();
            add(&added, TextStyle { weight: Weight::Regular, colour: Colour::BLACK.tint(65.0), ..bold });
        }
        marks
    }
}

/// A tint on every other box.
fn chequered(cells: RuledGrid, kind: Size, colour: Colour) -> impl Iterator<Item = Mark> {
    let (height, width) = (kind.box_height(), kind.box_width());
    let boxes = (0..width).flat_map(move |band| (0..height).map(move |stack| (band, stack)));
    boxes.filter(|(band, stack)| (band + stack) % 2 == 1).map(move |(band, stack)| Mark::Fill {
        shape: cells.block(band * height, stack * width, height, width).into(),
        colour,
    })
}
