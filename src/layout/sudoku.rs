//! Pages of sudoku and of their solutions. A *tile* is one grid with its captions.

use std::sync::Arc;

use super::frame::{Frame, Needs};
use super::grid::Cells;
use super::leaf::{Leaf, Leaves, Painter, Role};
use super::strip::{Field, Strip, WIDEST_SEED};
use super::style::{Style, does_not_fit, tint};
use super::text::{Align, Anchor, line_height};
use super::{Look, Outline, Volume};
use crate::Result;
use crate::archive::Fingerprint;
use crate::font::{ASCENT, Weight};
use crate::input::Word;
use crate::page::{Colour, Length, Mark, Point, Rect, Size, Stamp, TextStyle, point, pt};
use crate::printing::Solutions;
use crate::run::{Content, Game, Item};
use crate::sudoku::{self, Level, Puzzle};
use crate::wording::{capitalised, counted};

const NOTE: &str = "For a solution, run: gridpress show SEED --solutions";
/// Solutions are packed no tighter than this size of digit.
const LEAST_SOLUTION_DIGIT: Length = pt(8.0);

pub struct Puzzles {
    puzzles: Section,
    solutions: Option<Section>,
    is_together: bool,
    /// The leaves before the first puzzle.
    front_matter: usize,
    per_page: usize,
    show_seed: bool,
}

/// The pages of one role.
struct Section {
    frame: Frame,
    stationery: Arc<Stamp>,
    fingerprint: Option<Arc<Stamp>>,
    tile: Tile,
    origins: Vec<Point>,
}

struct Tile {
    /// The lines, tints and cells for each size of sudoku.
    grids: Vec<(sudoku::Size, Arc<Stamp>, Cells)>,
    size: Size,
    name: Anchor,
    serial: Anchor,
    below: (Anchor, TextStyle),
    heading: TextStyle,
    label: TextStyle,
}

impl Puzzles {
    pub fn new(look: &Look, area: Size, outline: &Outline) -> Result<Self> {
        let style = Style::new(look, area);
        let has_puzzles = outline.groups.iter().any(|group| matches!(group.sudoku, Some((_, Some(_)))));
        let solutions = if has_puzzles { look.printing.solutions } else { Solutions::None };
        let is_together = solutions == Solutions::Together;
        let by_count = [1, 2].into_iter().find(|&count| outline.count() <= count).unwrap_or(4);
        let per_page = look.template.puzzles_per_page.fixed().unwrap_or(by_count);

        let show_seed = look.printing.show_seed;
        let note = if show_seed && has_puzzles && !is_together { NOTE } else { "" };
        let below = if show_seed { WIDEST_SEED } else { "" };
        let tiles = Tiling {
            counts: &[per_page << usize::from(is_together)],
            in_pairs: is_together,
            below,
            least_digit: style.min_size(),
        };
        let puzzles = Section::new(&style, outline, "", note, &tiles)?.ok_or_else(|| {
            does_not_fit(counted(per_page, "puzzle"))
                .with_hint("use a smaller --per-page, larger paper, or another --template")
        })?;

        let mut packed = None;
        if matches!(solutions, Solutions::Back | Solutions::Separate) {
            let below = &format!("Puzzle on page {}", outline.count() + 1);
            let least_digit = style.min_size().max(LEAST_SOLUTION_DIGIT);
            let tiles = Tiling { counts: &[12, 9, 6, 4, 2, 1], in_pairs: false, below, least_digit };
            packed = Some(
                Section::new(&style, outline, "Solutions", "", &tiles)?
                    .ok_or_else(|| does_not_fit("a solution"))?,
            );
        }
        Ok(Self {
            puzzles,
            solutions: packed,
            is_together,
            front_matter: look.printing.cover.into(),
            per_page,
            show_seed,
        })
    }

    pub fn leaves(&self, outline: &Outline, look: &Look, volume: Volume) -> Leaves {
        let count = outline.count();
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        if volume == Volume::Main {
            pages.extend(look.printing.cover.then(|| Leaf::cover(0, count)));
            let mut first = 0;
            for group in outline.groups.iter().filter(|_| outline.has_serials()) {
                bookmarks
                    .push((level_name(group.sudoku.and_then(|(_, level)| level)), self.page_of(first) - 1));
                first += group.count;
            }
            pages.extend(Leaf::series(Role::Puzzles, 0, count, 1, self.per_page));
        }
        let holds_solutions =
            (volume == Volume::Solutions) == (look.printing.solutions == Solutions::Separate);
        if let Some(section) = self.solutions.as_ref().filter(|_| holds_solutions) {
            bookmarks.push(("Solutions".into(), pages.len()));
            pages.extend(Leaf::series(Role::Solutions, 0, count, 1, section.origins.len()));
        }
        Leaves { stacks: vec![vec![pages.len()]], leaves: pages, bookmarks }
    }

    /// The page, counted from 1, of the puzzle at `index`.
    fn page_of(&self, index: usize) -> usize {
        self.front_matter + index / self.per_page + 1
    }
}

impl Painter for Puzzles {
    fn draw(&self, leaf: Leaf, number: usize, items: &[Item]) -> Vec<Mark> {
        let packed = self.solutions.as_ref().filter(|_| leaf.role == Role::Solutions);
        let Section { frame, stationery, fingerprint, tile, origins } = packed.unwrap_or(&self.puzzles);
        let mut marks = vec![stationery.at(Point::default())];
        marks.extend(fingerprint.as_ref().map(|stamp| stamp.at(Point::default())));
        marks.push(frame.page_number.label(format!("Page {number}"), tile.label.bold()));

        let mut origins = origins.iter();
        for index in leaf.indices() {
            let item = &items[index];
            let Content::Puzzle(puzzle) = &item.content else { continue };
            let number =
                item.serial.map(|serial| serial.number as usize).or((items.len() > 1).then_some(index + 1));
            let name =
                level_name(puzzle.level()) + &number.map(|number| format!(" {number}")).unwrap_or_default();
            let serial = item.serial.map(|serial| serial.to_string());
            let mut add = |captions: [Option<String>; 3], is_solved: bool| {
                let drawn = tile.draw(puzzle, captions, is_solved);
                marks.extend(
                    origins
                        .next()
                        .into_iter()
                        .flat_map(|&at| drawn.iter().map(move |mark| mark.clone().moved(at))),
                );
            };
            if packed.is_some() {
                add([Some(name), serial, Some(format!("Puzzle on page {}", self.page_of(index)))], true);
                continue;
            }
            let seed = item.seed.filter(|_| self.show_seed).map(|seed| format!("Seed {seed}"));
            add([Some(name), serial.clone(), seed], false);
            if self.is_together {
                add([Some("Solution".into()), serial, None], true);
            }
        }
        marks
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        for section in [&mut self.puzzles].into_iter().chain(&mut self.solutions) {
            section.fingerprint = Some(section.frame.fingerprint(fingerprint));
        }
    }
}

pub fn level_name(level: Option<Level>) -> String {
    capitalised(Level::label(level))
}

/// How a section would like its page divided.
struct Tiling<'a> {
    /// Numbers of tiles, of which the first that fits is taken.
    counts: &'a [usize],
    /// Whether each two tiles must stand side by side.
    in_pairs: bool,
    /// The widest caption below a grid.
    below: &'a str,
    least_digit: Length,
}

impl Section {
    /// `None` if no count of tiles fits.
    fn new(
        style: &Style,
        outline: &Outline,
        heading: &str,
        note: &str,
        tiling: &Tiling,
    ) -> Result<Option<Self>> {
        let large = style.text(style.template().title_size.get() * 0.7);
        let corner = Size { width: large.width_of(heading), height: line_height(style.title()) };
        let page_number = &format!("Page {}", 2 * outline.count() + 1);
        let frame = Frame::new(
            style,
            &Needs { game: Game::Sudoku, corner, note, page_number, fingerprint: outline.has_serials() },
        )?;
        let mut marks = frame.marks.clone();
        if !heading.is_empty() {
            marks.push(
                Anchor::new(style.area.width, style.title().size * ASCENT, Align::Right)
                    .label(heading.into(), large),
            );
        }
        let best_for = |&count: &usize| {
            let can_use = |columns: &usize| {
                count % columns == 0 && (!tiling.in_pairs || count == 2 || columns.is_multiple_of(2))
            };
            let tilings = (1..=count).filter(can_use).filter_map(|columns| {
                tile_page(style, outline, frame.body, [count / columns, columns], tiling)
            });
            tilings.reduce(|best, other| if other.0.size.width > best.0.size.width { other } else { best })
        };
        let Some((tile, origins)) = tiling.counts.iter().find_map(best_for) else { return Ok(None) };
        Ok(Some(Self { stationery: Stamp::new(style.area, marks), fingerprint: None, frame, tile, origins }))
    }
}

/// The largest tile of which `rows` by `columns` fit in `body`, and where each goes.
fn tile_page(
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
    // Spare height is shared out, but not so that the tiles drift apart.
    let spare = (height - tile.size.height).min(tile.size.height * 0.2);
    let origin = |index: usize| {
        let x = (width + across).times(index % columns) + (width - side) / 2.0;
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
        let to_fit = ((right - left) / label.width_of(tiling.below) * 0.99).min(1.0);
        let small = TextStyle { size: (label.size * to_fit).max(style.min_size()), ..label };
        let below = Strip::new([Field::default(), Field::label(tiling.below, small)], left, right)?;
        let grid_top = above.height + pad * 2.0;
        let size = Size { width: side, height: grid_top + side + pad + below.height };

        let (light, mut heavy) = (style.line(colour), style.border(colour));
        heavy.width = heavy.width * (side.to_mm() / 75.0).clamp(0.8, 1.6);
        let rect = Rect::new(Length::ZERO, grid_top, side, side).inset(heavy.width / 2.0);
        let mut grids = Vec::new();
        for &kind in sudoku::Size::ALL.iter().filter(|&&kind| {
            outline.groups.iter().any(|group| group.sudoku.is_some_and(|(own, _)| own == kind))
        }) {
            let cells = Cells { rect, rows: kind.side(), columns: kind.side() };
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
        let below = (below.anchors[1].moved(point(Length::ZERO, grid_top + side + pad)), small);
        Some(Self { grids, size, name, serial, below, heading, label })
    }

    /// Givens are bold and black; the digits that a solution adds are lighter.
    fn draw(&self, puzzle: &Puzzle, captions: [Option<String>; 3], is_solved: bool) -> Vec<Mark> {
        let (givens, solution) = (puzzle.givens(), puzzle.solution());
        let Some((_, lines, cells)) = self.grids.iter().find(|(kind, ..)| *kind == givens.size()) else {
            return Vec::new();
        };
        let mut marks = vec![lines.at(Point::default())];
        let places = [(self.name, self.heading), (self.serial, self.label.bold()), self.below];
        marks.extend(
            places
                .into_iter()
                .zip(captions)
                .filter_map(|((anchor, style), text)| Some(anchor.label(text?, style))),
        );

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
fn chequered(cells: Cells, kind: sudoku::Size, colour: Colour) -> impl Iterator<Item = Mark> {
    let (height, width) = (kind.box_height(), kind.box_width());
    let boxes = (0..width).flat_map(move |band| (0..height).map(move |stack| (band, stack)));
    boxes.filter(|(band, stack)| (band + stack) % 2 == 1).map(move |(band, stack)| Mark::Fill {
        rect: cells.block(band * height, stack * width, height, width),
        colour,
    })
}
