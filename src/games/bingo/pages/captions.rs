//! What names a bingo sheet and its tickets on the page.

use super::game_name;
use crate::Result;
use crate::font::{ASCENT, Line};
use crate::games::{Item, Outline};
use crate::layout::{Align, Anchor, Field, Strip, Style, WIDEST_SEED, does_not_fit, line_height};
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stroke, TextStyle};

/// The small type above each ticket: serial, game, title and seed. Sheets get cut apart.
pub struct Captions {
    pub strip: Strip<4>,
    pub title: Line,
    pub title_style: TextStyle,
    pub games: Vec<Line>,
}

impl Captions {
    pub fn new(style: &Style, outline: &Outline) -> Result<Self> {
        let (label, games) = (style.label(), outline.books.games());
        let (left, right) = (label.size * 0.4, style.area.width - label.size * 0.4);

        let games = (1..=games)
            .filter(|_| games > 1)
            .map(|game| style.shape("a colour's name", &game_name(style.look, game), label.bold()));
        let games = games.collect::<Result<Vec<_>>>()?;
        let serial = if outline.has_serials() { outline.widest_serial() + "-0" } else { "Ticket 0".into() };

        // The title takes the size, and the fields the grouping, that need the least height.
        let mut best: Option<Self> = None;
        for size in [label.size, (label.size * 0.85).max(style.min_size())] {
            let (title, title_style) = style.fit_line(
                "the title",
                &outline.title(style.look),
                TextStyle { size, ..label },
                right - left,
            )?;
            let fields = [
                Field::label(&serial, label.bold()),
                Field::any_of(&games, label.bold()),
                Field::any_of([&title], title_style),
                Field::label(if style.look.printing.show_seed { WIDEST_SEED } else { "" }, label),
            ];
            for groups in [&[&[2, 1][..], &[0, 3]][..], &[&[2], &[0, 1, 3]], &[&[0, 1, 2, 3]]] {
                let Some(strip) = Strip::grouped(fields, groups, left, right) else { continue };
                if best.as_ref().is_none_or(|best| strip.height < best.strip.height - label.size / 2.0) {
                    best = Some(Self { strip, title: title.clone(), title_style, games: games.clone() });
                }
            }
        }
        best.ok_or_else(|| does_not_fit("a ticket's serial, game and seed"))
    }
}

/// The top right of a panel: the sheet's number, and under it the book and the game.
pub struct Corner {
    pub size: Extent,
    number: Anchor,
    number_style: TextStyle,
    book: Anchor,
    book_style: TextStyle,
    badge: Rect,
    has_books: bool,
}

impl Corner {
    pub fn new(style: &Style, outline: &Outline) -> Self {
        let (right, large, small) = (style.area.width, style.title(), style.subtitle().bold());
        let last = outline.books.place(outline.last_number());
        let number_width = if outline.has_serials() {
            large.width_of(&format!("{:04}", outline.last_number()))
        } else {
            Length::ZERO
        };
        let games = outline.books.games();
        let badge_width =
            if games > 1 { small.width_of(&format!("Game {games}")) + small.size } else { Length::ZERO };
        let badge = Rect::new(right - badge_width, line_height(large), badge_width, small.size * 1.5);
        let book_right = badge.origin.x - if games > 1 { small.size * 0.6 } else { Length::ZERO };
        // Room for four digits, so that a top-up's title breaks where the first run's did.
        let book_left =
            last.book.map_or(right, |book| book_right - small.width_of(&format!("Book {book:04}")));
        let height = if last.book.is_some() { badge.bottom() } else { line_height(large) };
        Self {
            size: Extent { width: number_width.max(right - book_left), height },
            number: Anchor::new(right, large.size * ASCENT, Align::Right),
            number_style: large,
            book: Anchor::new(book_right, badge.origin.y + small.size * 1.1, Align::Right),
            book_style: small,
            badge,
            has_books: last.book.is_some(),
        }
    }

    pub fn badge(&self, game: u32, tint: Option<Colour>, stroke: Stroke) -> Vec<Mark> {
        let rect = self.badge.inset(stroke.width / 2.0);
        let middle = Anchor::new((rect.origin.x + rect.right()) / 2.0, self.book.at.y, Align::Centre);
        let mut marks = Vec::new();
        if let Some(colour) = tint {
            marks.push(Mark::Fill { shape: rect.into(), colour });
        }
        marks.extend([
            Mark::Outline { shape: rect.into(), stroke },
            middle.label(format!("Game {game}"), self.book_style),
        ]);
        marks
    }

    /// Adds the number and book of `item`, for a panel whose top left is `at`.
    pub fn draw(&self, item: &Item, at: Point, marks: &mut Vec<Mark>) {
        if let Some(serial) = item.serial {
            marks.push(self.number.label(format!("{:04}", serial.number), self.number_style).moved(at));
        }
        if let Some(book) = item.placing.book.filter(|_| self.has_books) {
            marks.push(self.book.label(format!("Book {book}"), self.book_style).moved(at));
        }
    }
}
