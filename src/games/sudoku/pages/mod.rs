//! Pages of sudoku and of their solutions.

mod section;
mod tile;

use super::{Level, Recipe};
use crate::Result;
use crate::english::counted;
use crate::error::Cause;
use crate::games::{Item, Outline, Volume};
use crate::language::Language;
use crate::layout::{
    CoverText, Design, Leaf, Leaves, Legend, Look, Painter, Piece, Pieces, Role, Schedule, Style, Supply,
    WIDEST_SEED, does_not_fit,
};
use crate::page::{Extent, Length, Mark, pt};
use crate::seed::Fingerprint;
use crate::template::Solutions;
use section::{Section, SectionText};
use tile::{TileCaptions, Tiling};

/// Solutions are packed no tighter than this size of digit.
const LEAST_SOLUTION_DIGIT: Length = pt(8.0);

pub fn design(outline: &Outline, look: &Look, area: Extent, volume: Volume) -> Result<Design<Item>> {
    let (words, painter) = (&*look.language, Puzzles::new(look, area, outline, false)?);
    let mut contents = Vec::new();
    for (group, recipe) in outline.groups.iter().zip(recipes(outline)) {
        if let Some(span) = group.span {
            let serials = words.span(span.serial(span.first), span.serial(span.last));
            let detail = format!("{}, {serials}", words.count(&words.puzzles, group.count));
            contents.push(words.pair(level_name(look, recipe.level()), detail));
        }
    }
    let cover = CoverText {
        title: outline.title(look),
        colour: look.colour(None).colour,
        numbering: None,
        schedule: Schedule::default(),
        legend: Legend::default(),
        contents,
        rules: Look::rules(
            &look.template.sudoku_rules,
            &Language::english().sudoku_rules,
            &words.sudoku_rules,
        ),
        has_fingerprint: outline.has_serials(),
    };
    Ok(Design { leaves: painter.leaves(outline, look, volume), painter: Box::new(painter), cover, strips: 1 })
}

pub fn pieces(outline: &Outline, look: &Look, area: Extent) -> Result<Pieces<Item>> {
    let (painter, digits) = (Puzzles::new(look, area, outline, true)?, outline.count().to_string().len());
    let piece = |(index, serial): (usize, Option<_>)| Piece {
        name: serial.map_or(format!("{:0digits$}", index + 1), |serial| format!("{serial}")),
        painter: 0,
        leaves: vec![Leaf::single(Role::PLAY, index)],
    };
    let pieces = outline.serials().enumerate().map(piece).collect();
    Ok(Pieces::new(&look.printing, pieces, vec![(painter.puzzles.size, Box::new(painter))]))
}

/// One for each group.
fn recipes(outline: &Outline) -> impl Iterator<Item = Recipe> {
    outline.groups.iter().filter_map(|group| group.variant.recipe())
}

struct Puzzles {
    look: Look,
    puzzles: Section,
    solutions: Option<Section>,
    is_together: bool,
    is_cropped: bool,
    /// Whether each puzzle is in a file of its own, so that a solution has no page to point to.
    is_split: bool,
    per_page: usize,
}

impl Puzzles {
    fn new(look: &Look, area: Extent, outline: &Outline, is_cropped: bool) -> Result<Self> {
        Style::new(look, area).roomiest(|style| Self::styled(style, outline, is_cropped))
    }

    fn styled(style: &Style, outline: &Outline, is_cropped: bool) -> Result<Self> {
        let (look, words, is_split) = (style.look, &style.look.language, outline.is_split);
        let has_puzzles = recipes(outline).any(|recipe| recipe.level().is_some());
        let solutions = if has_puzzles { look.printing.solutions } else { Solutions::None };
        let is_together = solutions == Solutions::Together;
        let by_count = [1, 2].into_iter().find(|&count| outline.count() <= count).unwrap_or(4);
        let per_page =
            if is_cropped { 1 } else { look.template.puzzles_per_page.fixed().unwrap_or(by_count) };
        let show_seed = look.printing.show_seed;

        let note = if show_seed && has_puzzles && !is_together { words.solution_note.as_str() } else { "" };
        let below = &if show_seed { format!("{} {WIDEST_SEED}", words.seed) } else { String::new() };
        let counts = &[per_page << usize::from(is_together)];
        let tiles = Tiling { counts, in_pairs: is_together, below, least_digit: style.min_size() };
        let puzzles =
            Section::new(style, outline, &SectionText { heading: "", note }, &tiles, is_cropped)?
                .ok_or_else(|| does_not_fit(counted(per_page, "puzzle")).because(Cause::TooManyOnAPage))?;

        let mut packed = None;
        if matches!(solutions, Solutions::Back | Solutions::Separate) && !is_cropped {
            let below = &if is_split { String::new() } else { words.puzzle_on_page.of(outline.count() + 1) };
            let least_digit = style.min_size().max(LEAST_SOLUTION_DIGIT);
            let tiles = Tiling { counts: &[12, 9, 6, 4, 2, 1], in_pairs: false, below, least_digit };
            let section = Section::new(
                style,
                outline,
                &SectionText { heading: &words.solutions, note: "" },
                &tiles,
                false,
            )?;
            packed = Some(section.ok_or_else(|| does_not_fit("a solution"))?);
        }
        Ok(Self {
            look: look.clone(),
            puzzles,
            solutions: packed,
            is_together,
            is_cropped,
            is_split,
            per_page,
        })
    }

    fn leaves(&self, outline: &Outline, look: &Look, volume: Volume) -> Leaves {
        let count = outline.count();
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        if volume == Volume::Main {
            if look.printing.cover {
                pages.push(Leaf::single(Role::Cover, 0));
            }
            if outline.has_serials() {
                let mut first = 0;
                for (group, recipe) in outline.groups.iter().zip(recipes(outline)) {
                    bookmarks.push((level_name(look, recipe.level()), self.page_of(first) - 1));
                    first += group.count;
                }
            }
            pages.extend(Leaf::series(Role::PLAY, 0, count, 1, self.per_page));
        }
        let holds_solutions = (volume == Volume::Solutions)
            == (look.printing.solutions == Solutions::Separate || self.is_split);
        if let Some(section) = self.solutions.as_ref().filter(|_| holds_solutions) {
            bookmarks.push((look.language.solutions.clone(), pages.len()));
            pages.extend(Leaf::series(Role::Solutions, 0, count, 1, section.origins.len()));
        }
        Leaves { stacks: vec![vec![pages.len()]], leaves: pages, bookmarks }
    }

    /// The page, counted from 1, of the puzzle at `index`.
    fn page_of(&self, index: usize) -> usize {
        usize::from(self.look.printing.cover) + index / self.per_page + 1
    }
}

impl Painter<Item> for Puzzles {
    fn draw(&self, leaf: Leaf, number: usize, items: Supply<Item>) -> Vec<Mark> {
        let packed = self.solutions.as_ref().filter(|_| leaf.role == Role::Solutions);
        let (look, words, section) = (&self.look, &self.look.language, packed.unwrap_or(&self.puzzles));
        let (mut marks, Section { footer, tile, origins, .. }) = (section.stamps(), section);
        if !self.is_cropped {
            marks.push(look.label(footer.number, words.page.of(number), footer.label.bold()));
        }

        let mut tiles = Vec::new();
        for index in leaf.indices() {
            let Some(item) = items.get(index) else { continue };
            let Some(puzzle) = item.content.puzzle() else { continue };
            let name = match item.serial {
                Some(serial) => format!("{} {}", level_name(look, puzzle.level()), serial.number),
                None if items.count() > 1 => format!("{} {}", level_name(look, puzzle.level()), index + 1),
                None => level_name(look, puzzle.level()),
            };
            let captions = |name: String, below: Option<String>| TileCaptions {
                name,
                serial: item.serial.map(|serial| serial.to_string()),
                below,
            };
            let (givens, solution) = (puzzle.givens(), Some(puzzle.solution()));
            if packed.is_some() {
                let page = (!self.is_split).then(|| words.puzzle_on_page.of(self.page_of(index)));
                tiles.push(tile.draw(look, givens, solution, captions(name, page)));
                continue;
            }
            let seed =
                item.seed.filter(|_| look.printing.show_seed).map(|seed| format!("{} {seed}", words.seed));
            tiles.push(tile.draw(look, givens, None, captions(name, seed)));
            if self.is_together {
                tiles.push(tile.draw(look, givens, solution, captions(words.solution.clone(), None)));
            }
        }
        for (drawn, &origin) in tiles.into_iter().zip(origins) {
            marks.extend(drawn.into_iter().map(|mark| mark.moved(origin)));
        }
        marks
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        self.puzzles.sign(&self.look, fingerprint);
        if let Some(section) = &mut self.solutions {
            section.sign(&self.look, fingerprint);
        }
    }
}

fn level_name(look: &Look, level: Option<Level>) -> String {
    look.language.levels.translate(Level::label(level))
}
