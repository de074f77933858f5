//! Pages of sudoku and of their solutions.

use std::sync::Arc;

use super::frame::{Frame, Needs};
use super::leaf::{Leaf, Leaves, Painter, Role};
use super::strip::WIDEST_SEED;
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor, line_height};
use super::tile::{Tile, Tiling, tile_page};
use super::{Look, Outline, Volume};
use crate::Result;
use crate::error::Cause;
use crate::font::ASCENT;
use crate::games::sudoku::Level;
use crate::language::{capitalised, counted};
use crate::page::{Extent, Length, Mark, Point, Stamp, pt};
use crate::run::{Content, Game, Item};
use crate::seed::Fingerprint;
use crate::template::Solutions;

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

impl Puzzles {
    pub fn new(look: &Look, area: Extent, outline: &Outline) -> Result<Self> {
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
        let corner = Extent { width: large.width_of(heading), height: line_height(style.title()) };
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
