//! A whole PDF's worth of pages: margins, gutter, covers and imposition around a game's leaves.

use super::cover::Cover;
use super::impose::{Side, impose};
use super::leaf::{Leaves, Painter, Role};
use super::style::{cut_line, does_not_fit};
use super::{Look, Outline, bingo, sudoku};
use crate::error::Cause;
use crate::input::limits;
use crate::page::{Extent, Length, Mark, Pages, mm, point};
use crate::run::{Game, Item};
use crate::seed::Fingerprint;
use crate::template::{Imposition, Order};
use crate::{Error, Result};

/// Which PDF of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Volume {
    Main,
    /// Sudoku solutions that go in a file of their own.
    Solutions,
}

pub struct Document {
    paper: Extent,
    margin: Length,
    gutter: Length,
    imposition: Imposition,
    leaves: Leaves,
    sides: Vec<Side>,
    painter: Box<dyn Painter>,
    cover: Option<Cover>,
}

impl Document {
    pub fn new(outline: &Outline, look: &Look, volume: Volume) -> Result<Self> {
        let (template, imposition) = (&look.template, look.printing.impose);
        if look.printing.order == Order::Game && (look.printing.cover || imposition == Imposition::Booklet) {
            return Err(Error::input("pages in game order cannot have covers or be folded into booklets")
                .because(Cause::BoundInGameOrder));
        }
        let mut paper = template.paper.size();
        let mut leaf = paper;
        if imposition != Imposition::None {
            paper = Extent { width: paper.width.max(paper.height), height: paper.width.min(paper.height) };
            leaf = Extent { width: paper.width / 2.0, ..paper };
        }
        let (margin, gutter) = (mm(template.margin.get()), mm(template.gutter.get()));
        let area = inside(leaf, margin, gutter)?;

        let (painter, leaves): (Box<dyn Painter>, _) = match outline.game {
            Game::Bingo => {
                (Box::new(bingo::Tickets::new(look, area, outline)?), bingo::leaves(outline, look))
            }
            Game::Sudoku => {
                let painter = sudoku::Puzzles::new(look, area, outline)?;
                let leaves = painter.leaves(outline, look, volume);
                (Box::new(painter), leaves)
            }
        };
        let sides = impose(imposition, &leaves.stacks);
        limits::check_pages(sides.len())?;
        let cover = look.printing.cover.then(|| Cover::new(look, area, outline)).transpose()?;
        Ok(Self { paper, margin, gutter, imposition, leaves, sides, painter, cover })
    }

    pub fn page_count(&self) -> usize {
        self.sides.len()
    }

    /// The indices of the items that a page shows for playing: not on a cover, nor as solutions.
    pub fn items_on(&self, page: usize) -> impl Iterator<Item = usize> {
        let leaves = self.sides[page].into_iter().flatten().map(|leaf| self.leaves.leaves[leaf]);
        leaves
            .filter(|leaf| !matches!(leaf.role, Role::Cover | Role::Solutions))
            .flat_map(|leaf| leaf.indices())
    }

    /// The pages that `is_wanted`, with the other side of each if they are printed on both.
    pub fn select(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_two_sided = self.imposition == Imposition::Booklet;
        (0..self.page_count())
            .filter(|&page| is_wanted(page) || is_two_sided && is_wanted(page ^ 1))
            .collect()
    }

    pub fn sign(&mut self, fingerprint: Fingerprint) {
        self.painter.sign(fingerprint);
        self.cover.iter_mut().for_each(|cover| cover.sign(fingerprint));
    }

    /// The `selected` pages, or all, filled with the items that the outline promised.
    pub fn pages<'a>(&'a self, items: &'a [Item], selected: Option<&'a [usize]>) -> impl Pages + 'a {
        Filled { document: self, items, selected }
    }

    fn draw(&self, page: usize, items: &[Item]) -> Vec<Mark> {
        let (mut marks, middle) = (Vec::new(), self.paper.width / 2.0);
        for (half, index) in self.sides[page].into_iter().enumerate() {
            let Some(index) = index else { continue };
            let leaf = self.leaves.leaves[index];
            let painter: &dyn Painter = match &self.cover {
                Some(cover) if leaf.role == Role::Cover => cover,
                _ => self.painter.as_ref(),
            };
            // A booklet is bound at its fold, and anything else at its left edge.
            let is_bound_right = self.imposition == Imposition::Booklet && half == 0;
            let left =
                middle.times(half) + self.margin + if is_bound_right { Length::ZERO } else { self.gutter };
            marks.extend(
                painter
                    .draw(leaf, index + 1, items)
                    .into_iter()
                    .map(|mark| mark.moved(point(left, self.margin))),
            );
        }
        if self.imposition == Imposition::CutStack {
            let (from, to) = (point(middle, self.margin), point(middle, self.paper.height - self.margin));
            marks.push(Mark::Rule { from, to, stroke: cut_line() });
        }
        marks
    }
}

/// What is left of `page` inside its margins.
pub fn inside(page: Extent, margin: Length, gutter: Length) -> Result<Extent> {
    let area = Extent { width: page.width - margin * 2.0 - gutter, height: page.height - margin * 2.0 };
    if area.width.min(area.height) < mm(20.0) {
        return Err(does_not_fit("anything inside the margins and gutter"));
    }
    Ok(area)
}

struct Filled<'a> {
    document: &'a Document,
    items: &'a [Item],
    selected: Option<&'a [usize]>,
}

impl Pages for Filled<'_> {
    fn size(&self) -> Extent {
        self.document.paper
    }

    fn count(&self) -> usize {
        self.selected.map_or(self.document.page_count(), <[usize]>::len)
    }

    fn page(&self, index: usize) -> Vec<Mark> {
        self.document.draw(self.selected.map_or(index, |selected| selected[index]), self.items)
    }

    fn bookmarks(&self) -> Vec<(String, usize)> {
        let Document { leaves, sides, .. } = self.document;
        if self.selected.is_some() {
            return Vec::new();
        }
        let mut page_of_leaf = vec![0; leaves.leaves.len()];
        for (page, side) in sides.iter().enumerate() {
            side.iter().flatten().for_each(|&leaf| page_of_leaf[leaf] = page);
        }
        leaves.bookmarks.iter().map(|(title, leaf)| (title.clone(), page_of_leaf[*leaf])).collect()
    }
}
