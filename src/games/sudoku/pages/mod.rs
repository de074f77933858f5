//! Pages of sudoku and of their solutions.

mod tile;

use std::sync::Arc;

use super::{Level, Recipe};
use crate::Result;
use crate::english::{capitalised, counted};
use crate::error::Cause;
use crate::font::ASCENT;
use crate::games::{Item, Outline, Volume};
use crate::layout::{
    Align, Anchor, CoverText, Design, Division, Frame, Leaf, Leaves, Look, Needs, Painter, Role, Style,
    Tiled, WIDEST_SEED, does_not_fit, line_height, tiled,
};
use crate::page::{Extent, Length, Mark, Point, Stamp, pt};
use crate::seed::Fingerprint;
use crate::template::Solutions;
use tile::{Tile, TileCaptions, Tiling};

const NOTE: &str = "For a solution, run: gridpress show SEED --solutions";
/// Solutions are packed no tighter than this size of digit.
const LEAST_SOLUTION_DIGIT: Length = pt(8.0);

pub fn design(outline: &Outline, look: &Look, area: Extent, volume: Volume) -> Result<Design<Item>> {
    let painter = Puzzles::new(look, area, outline)?;
    let mut contents = Vec::new();
    for (group, recipe) in outline.groups.iter().zip(recipes(outline)) {
        if let Some(span) = group.span {
            let (level, count) = (level_name(recipe.level()), counted(group.count, "puzzle"));
            contents.push(format!("{level}: {count}, {}", span.describe()));
        }
    }
    let cover = CoverText {
        title: outline.title(look),
        numbering: None,
        contents,
        swatches: Vec::new(),
        rules: look.template.sudoku_rules.clone(),
        prizes: outline.prizes.clone(),
    };
    Ok(Design { leaves: painter.leaves(outline, look, volume), painter: Box::new(painter), cover })
}

/// One for each group.
fn recipes(outline: &Outline) -> impl Iterator<Item = Recipe> {
    outline.groups.iter().filter_map(|group| group.variant.recipe())
}

struct Puzzles {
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

impl Puzzles {
    fn new(look: &Look, area: Extent, outline: &Outline) -> Result<Self> {
        let style = Style::new(look, area);
        let has_puzzles = recipes(outline).any(|recipe| recipe.level().is_some());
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
        let puzzles = Section::new(&style, outline, "", note, &tiles)?
            .ok_or_else(|| does_not_fit(counted(per_page, "puzzle")).because(Cause::TooManyOnAPage))?;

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

    fn leaves(&self, outline: &Outline, look: &Look, volume: Volume) -> Leaves {
        let count = outline.count();
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        if volume == Volume::Main {
            if look.printing.cover {
                pages.push(Leaf::cover(0, count));
            }
            if outline.has_serials() {
                let mut first = 0;
                for (group, recipe) in outline.groups.iter().zip(recipes(outline)) {
                    bookmarks.push((level_name(recipe.level()), self.page_of(first) - 1));
                    first += group.count;
                }
            }
            pages.extend(Leaf::series(Role::Play { from: 0 }, 0, count, 1, self.per_page));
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

impl Painter<Item> for Puzzles {
    fn draw(&self, leaf: Leaf, number: usize, items: &[Item]) -> Vec<Mark> {
        let packed = self.solutions.as_ref().filter(|_| leaf.role == Role::Solutions);
        let Section { frame, stationery, fingerprint, tile, origins } = packed.unwrap_or(&self.puzzles);
        let mut marks = vec![stationery.at(Point::default())];
        if let Some(stamp) = fingerprint {
            marks.push(stamp.at(Point::default()));
        }
        marks.push(frame.page_number.label(format!("Page {number}"), tile.label.bold()));

        let mut tiles = Vec::new();
        for index in leaf.indices() {
            let item = &items[index];
            let Some(puzzle) = item.content.puzzle() else { continue };
            let name = match item.serial {
                Some(serial) => format!("{} {}", level_name(puzzle.level()), serial.number),
                None if items.len() > 1 => format!("{} {}", level_name(puzzle.level()), index + 1),
                None => level_name(puzzle.level()),
            };
            let captions = |name: String, below: Option<String>| TileCaptions {
                name,
                serial: item.serial.map(|serial| serial.to_string()),
                below,
            };
            let (givens, solution) = (puzzle.givens(), Some(puzzle.solution()));
            if packed.is_some() {
                let page = format!("Puzzle on page {}", self.page_of(index));
                tiles.push(tile.draw(givens, solution, captions(name, Some(page))));
                continue;
            }
            let seed = item.seed.filter(|_| self.show_seed).map(|seed| format!("Seed {seed}"));
            tiles.push(tile.draw(givens, None, captions(name, seed)));
            if self.is_together {
                tiles.push(tile.draw(givens, solution, captions("Solution".into(), None)));
            }
        }
        for (drawn, &origin) in tiles.into_iter().zip(origins) {
            marks.extend(drawn.into_iter().map(|mark| mark.moved(origin)));
        }
        marks
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        self.puzzles.sign(fingerprint);
        if let Some(section) = &mut self.solutions {
            section.sign(fingerprint);
        }
    }
}

fn level_name(level: Option<Level>) -> String {
    capitalised(Level::label(level))
}

impl Section {
    fn sign(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = Some(self.frame.fingerprint(fingerprint));
    }

    /// `None` if no count of tiles fits.
    fn new(
        style: &Style,
        outline: &Outline,
        heading: &str,
        note: &str,
        tiling: &Tiling,
    ) -> Result<Option<Self>> {
        let large = style.text(style.template().title_size.get() * 0.7);
        let corner = Extent { width: large.width_of(heading), height: line_height(style.title()) };
        let page_number = &format!("Page {}", 2 * outline.count() + 1);
        let frame = Frame::new(
            style,
            &Needs {
                title: &outline.title(style.look),
                corner,
                note,
                page_number,
                fingerprint: outline.has_serials(),
            },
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
            let make = |side| {
                let tile = Tile::new(style, outline, side, tiling)?;
                let size = tile.size;
                Some((tile, size))
            };
            let divisions =
                (1..=count).filter(can_use).map(|columns| Division { rows: count / columns, columns });
            let fitting = divisions.filter_map(|division| tiled(style, frame.body, division, make));
            fitting.reduce(|best, other| if other.width > best.width { other } else { best })
        };
        let Some(Tiled { tile, origins, .. }) = tiling.counts.iter().find_map(best_for) else {
            return Ok(None);
        };
        Ok(Some(Self { stationery: Stamp::new(style.area, marks), fingerprint: None, frame, tile, origins }))
    }
}
