//! All that a layout must know of the content before the content exists.

use super::{Game, Item, Variant};
use crate::Result;
use crate::layout::{self, Document, Look};
use crate::seed::{Books, Span};

pub struct Outline {
    pub books: Books,
    /// At least one, and all of one game.
    pub groups: Vec<Group>,
    /// The titles of the prizes, for a cover.
    pub prizes: Vec<String>,
}

/// Consecutive items that are alike.
pub struct Group {
    pub variant: Variant,
    /// `None` if the items have no serials.
    pub span: Option<Span>,
    pub count: usize,
}

/// Which PDF of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Volume {
    Main,
    /// Solutions that go in a file of their own.
    Solutions,
}

impl Outline {
    /// For one or more items of one game that are not a run.
    pub fn of_items(items: &[Item]) -> Self {
        let groups = items.iter().map(|item| Group {
            variant: item.content.variant(),
            span: item.serial.map(|at| Span { batch: at.batch, first: at.number, last: at.number }),
            count: 1,
        });
        Self { books: Books::NONE, groups: groups.collect(), prizes: Vec::new() }
    }

    pub fn game(&self) -> Game {
        self.groups[0].variant.game()
    }

    pub fn title(&self, look: &Look) -> String {
        self.game().title(look)
    }

    pub fn document(&self, look: &Look, volume: Volume) -> Result<Document<Item>> {
        Document::new(look, |area| self.game().design(self, look, area, volume))
    }

    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// The highest number that any item is printed with.
    pub fn last_number(&self) -> u32 {
        let numbered = self.groups.iter().filter_map(|group| group.span).map(|span| span.last);
        numbered.max().unwrap_or(self.count() as u32)
    }

    pub fn has_serials(&self) -> bool {
        self.groups.iter().any(|group| group.span.is_some())
    }

    /// A serial at least as wide as any here; empty if there are none.
    pub fn widest_serial(&self) -> String {
        if self.has_serials() { layout::widest_serial(self.last_number()) } else { String::new() }
    }
}
