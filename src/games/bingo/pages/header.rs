//! The head of a panel: its game and colour, what is played for, and its book or sheet.

use std::sync::Arc;

use super::turns;
use crate::Result;
use crate::games::{Item, Outline};
use crate::layout::{Align, Anchor, Banner, BannerText, Look, Style};
use crate::page::{Extent, Length, Mark, Point, TextStyle};

/// With more rounds than this on one page, they run on and do not each start a line.
const LINES_OF_ROUNDS: usize = 8;

pub struct PanelHeader {
    /// The same for every game, so that a stack of pages can be cut together.
    pub height: Length,
    pub games: Vec<GameHeader>,
    number_style: TextStyle,
    has_books: bool,
}

pub struct GameHeader {
    pub marks: Vec<Mark>,
    number: Option<Anchor>,
}

impl PanelHeader {
    /// A panel that `may_span` sheets needs room for two numbers.
    pub fn new(style: &Style, outline: &Outline, may_span: bool) -> Result<Self> {
        let (look, words, has_books) = (style.look, &style.look.language, outline.books.size().is_some());
        let (small, large) = (style.aside().bold(), style.title());
        let heading = if has_books { &words.book_heading } else { &words.sheet_heading }.to_uppercase();
        // Room for four digits, so that a top-up's title breaks where the first run's did.
        let widest = format!("{:04}", outline.last_number());
        let widest = if may_span { format!("{widest}-{widest}") } else { widest };
        // A serial gives the sheet too, so in large print or on a crowded page the room goes to the numbers.
        let has_corner = outline.has_serials() && (has_books || style.ease > 0.0 && !look.is_large_print());
        let (word, number) = (look.field(&heading, small), look.field(&widest, large));
        let corner = Extent { width: word.or(number).width, height: word.height() + number.height() };
        let corner = if has_corner { corner } else { Extent::default() };

        let mut banners = Vec::new();
        for turn in turns(outline) {
            let text = BannerText { corner, ..banner_text(outline, look, turn) };
            banners.push((Banner::new(style, &text, look.colour(turn).colour)?, look.colour(turn).colour));
        }
        let height = banners.iter().fold(Length::ZERO, |tallest, (banner, _)| tallest.max(banner.height()));
        let finish = |(banner, colour): (Banner, _)| {
            let (mut marks, at) = (banner.marks(style, colour, height), banner.corner(style, corner, height));
            let below = |down: Length| Anchor::new(at.x, at.y + down, Align::Right);
            marks.extend(has_corner.then(|| look.label(below(word.ascent), &heading, small)));
            GameHeader { marks, number: has_corner.then(|| below(word.height() + number.ascent)) }
        };
        Ok(Self { height, games: banners.into_iter().map(finish).collect(), number_style: large, has_books })
    }

    /// The number of the book, or of the sheets from `first` to `last`, for a panel whose top left is `at`.
    pub fn number(&self, look: &Look, game: usize, [first, last]: [&Item; 2], at: Point) -> Option<Mark> {
        let number = |item: &Item| if self.has_books { item.placing.book } else { Some(item.serial?.number) };
        let text = match (number(first)?, number(last)?) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        Some(look.label(self.games[game].number?.moved(at), text, self.number_style))
    }
}

fn banner_text(outline: &Outline, look: &Look, turn: Option<u32>) -> BannerText {
    let (words, rounds) = (&look.language, || outline.event.played_on(turn.unwrap_or(1)));
    let mut details: Vec<String> = rounds().map(|(billing, _)| billing.describe(words)).collect();
    if details.len() > LINES_OF_ROUNDS {
        details = vec![details.join("  |  ")];
    }
    let mut adverts = Vec::new();
    for advert in rounds().filter_map(|(_, advert)| advert.as_ref()) {
        if !adverts.iter().any(|known| Arc::ptr_eq(known, advert)) {
            adverts.push(Arc::clone(advert));
        }
    }
    BannerText {
        badge: turn.map(|game| [words.game.of(game), look.colour(turn).name].map(|text| text.to_uppercase())),
        title: outline.title(look),
        details,
        adverts,
        corner: Extent::default(),
    }
}
