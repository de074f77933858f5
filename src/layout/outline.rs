//! All that a layout must know of the content before the content exists.

use crate::games::sudoku::{Level, Size};
use crate::run::{Content, Game, Item, Run, Variant};
use crate::seed::{Books, Span};

pub struct Outline {
    pub game: Game,
    pub books: Books,
    pub groups: Vec<Group>,
    /// The titles of the prizes, for a cover.
    pub prizes: Vec<String>,
}

/// Consecutive items that are alike.
pub struct Group {
    /// `None` if the items have no serials.
    pub span: Option<Span>,
    pub count: usize,
    pub sudoku: Option<(Size, Option<Level>)>,
}

impl Outline {
    pub fn of_run(run: &Run, prizes: Vec<String>) -> Self {
        let groups = run.parts().iter().map(|part| Group {
            span: Some(run.span(part)),
            count: part.count as usize,
            sudoku: match part.variant {
                Variant::Bingo(_) => None,
                Variant::Sudoku(recipe) => Some((recipe.size(), recipe.level())),
            },
        });
        Self { game: run.game(), books: run.books(), groups: groups.collect(), prizes }
    }

    /// For items of one game that are not a run.
    pub fn of_items(items: &[Item]) -> Self {
        let groups = items.iter().map(|item| Group {
            span: item.serial.map(|at| Span { batch: at.batch, first: at.number, last: at.number }),
            count: 1,
            sudoku: match &item.content {
                Content::Sheet(_) => None,
                Content::Puzzle(puzzle) => Some((puzzle.givens().size(), puzzle.level())),
            },
        });
        let game = items.first().map_or(Game::Sudoku, |item| item.content.game());
        Self { game, books: Books::NONE, groups: groups.collect(), prizes: Vec::new() }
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
        if self.has_serials() { format!("WWWW-{:04}", self.last_number()) } else { String::new() }
    }
}
