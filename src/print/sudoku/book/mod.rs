//! The inside of a book: its chapters, and the *matter* that stands before and between them.

mod example;
mod flow;
mod matter;

use std::ops::Range;

use super::level_name;
use crate::Result;
use crate::paper::layout::{Document, Leaf, Look, Role, Style, is_left_hand};
use crate::paper::page::{Length, Mark};
use crate::paper::template::Template;
use crate::print::{Item, Outline};
use crate::sudoku::Level;
use matter::{ContentsEntry, Matter};

/// The least inside margin that print on demand takes, in inches, for up to so many pages.
const INSIDE_MARGINS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

/// What `plan` makes with the narrowest inside margin that its pages allow. The template's gutter comes on top of that.
pub fn with_inside_margin(
    look: &Look,
    plan: impl Fn(&Look) -> Result<Document<Item>>,
) -> Result<Document<Item>> {
    let (margin, gutter) = (look.template.margin.length().to_mm(), look.template.gutter.length().to_mm());
    let mut band = 0;
    loop {
        let (most_pages, inches) = INSIDE_MARGINS[band];
        let gutter = (gutter + (inches * 25.4 - margin).max(0.0)).try_into()?;
        let document =
            plan(&Look { template: Template { gutter, ..look.template.clone() }, ..look.clone() })?;
        if document.page_count() <= most_pages {
            return Ok(document);
        }
        band = INSIDE_MARGINS.partition_point(|&(most, _)| most < document.page_count());
    }
}

pub struct Book {
    pub leaves: Vec<Leaf>,
    /// The marks of each page of matter, and whether it shows its number.
    matter: Vec<(Vec<Mark>, bool)>,
    chapters: Vec<Chapter>,
    solutions: String,
}

struct Chapter {
    name: String,
    /// `None` if it has several, or full grids.
    level: Option<Level>,
    places: Range<usize>,
}

impl Book {
    /// `levels` has that of each place, and `foot` is the height of a page's footer.
    pub fn new(
        style: &Style,
        outline: &Outline,
        levels: &[Option<Level>],
        foot: Length,
        puzzles_a_page: usize,
        solutions_a_page: Option<usize>,
    ) -> Result<Self> {
        let (look, words, matter) = (style.look, &style.look.language, Matter::new(style, foot));
        let (solutions, title) = (words.solutions.clone(), outline.title(look));
        let mut book = Self { leaves: Vec::new(), matter: Vec::new(), chapters: Vec::new(), solutions };
        book.add([matter.title_page(&title, levels)?, matter.copyright_page(&title)?], false);
        book.add(matter.introduction()?, true);
        let mut entries = vec![ContentsEntry {
            name: words.how_to_play.clone(),
            detail: String::new(),
            page: book.leaves.len() + 1,
        }];
        book.add(matter.how_to_play(&super::kinds(outline))?, true);
        book.turn_to_the_right();
        let contents = book.matter.len();
        book.add([Vec::new()], true);

        for chapter in chapters(look, levels) {
            let Range { start, end } = chapter.places;
            let detail = match end - start {
                1 => words.numbered_puzzle.of(end),
                _ => words.puzzle_range.with(&[("range", &words.span(start + 1, end))]),
            };
            entries.push(book.divide(&matter, &chapter.name, detail, chapter.level)?);
            book.leaves.extend(Leaf::series(Role::PLAY, start, end - start, 1, puzzles_a_page));
            book.chapters.push(chapter);
        }
        if let Some(each) = solutions_a_page {
            entries.push(book.divide(&matter, &words.solutions, String::new(), None)?);
            book.leaves.extend(Leaf::series(Role::Solutions, 0, levels.len(), 1, each));
        }
        book.turn_to_the_right();
        book.matter[contents].0 = matter.contents(&entries)?;
        Ok(book)
    }

    /// All that a running head may say.
    pub fn chapter_names(look: &Look, outline: &Outline) -> Vec<String> {
        let mut names = Vec::from_iter(outline.groups.iter().map(|group| level_name(look, group.level())));
        names.extend([look.language.solutions.clone(), look.language.puzzles_heading.clone()]);
        names.sort();
        names.dedup();
        names
    }

    pub fn chapter_of(&self, leaf: Leaf) -> &str {
        let chapter = self.chapters.iter().find(|chapter| chapter.places.contains(&leaf.first));
        chapter.filter(|_| leaf.role != Role::Solutions).map_or(&self.solutions, |chapter| &chapter.name)
    }

    /// A leaf of matter. The `folio` is its page number.
    pub fn draw(&self, leaf: Leaf, folio: Mark) -> Vec<Mark> {
        let (marks, is_numbered) = &self.matter[leaf.first];
        marks.iter().cloned().chain(is_numbered.then_some(folio)).collect()
    }

    fn add(&mut self, pages: impl IntoIterator<Item = Vec<Mark>>, are_numbered: bool) {
        for marks in pages {
            self.leaves.push(Leaf { count: 0, ..Leaf::single(Role::Matter, self.matter.len()) });
            self.matter.push((marks, are_numbered));
        }
    }

    /// Leaves a page blank if the next would be a left-hand one.
    fn turn_to_the_right(&mut self) {
        self.add(is_left_hand(self.leaves.len() + 1).then(Vec::new), false);
    }

    fn divide(
        &mut self,
        matter: &Matter,
        name: &str,
        detail: String,
        level: Option<Level>,
    ) -> Result<ContentsEntry> {
        self.turn_to_the_right();
        self.add([matter.divider(name, &detail, level)?], false);
        Ok(ContentsEntry { name: name.into(), detail, page: self.leaves.len() })
    }
}

/// One for each level, or just one if the levels are mixed.
fn chapters(look: &Look, levels: &[Option<Level>]) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for alike in levels.chunk_by(|a, b| a == b) {
        let (level, start) = (alike[0], chapters.last().map_or(0, |last| last.places.end));
        if chapters.iter().any(|chapter| chapter.level == level) {
            return vec![Chapter {
                name: look.language.puzzles_heading.clone(),
                level: None,
                places: 0..levels.len(),
            }];
        }
        chapters.push(Chapter { name: level_name(look, level), level, places: start..start + alike.len() });
    }
    chapters
}
