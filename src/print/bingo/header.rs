//! The head of a panel: its game and colour, what is played for, and its book or sheet; and under that the
//! diagrams of its prizes.

use std::sync::Arc;

use super::legend::legend;
use super::{deal_of, turns};
use crate::Result;
use crate::diagnostic::Cause;
use crate::paper::layout::{Align, Anchor, Band, Banner, BannerText, Look, Style};
use crate::paper::page::{Extent, Length, Mark, Point, TextStyle};
use crate::print::{Item, Outline};

/// With more rounds than this on one page, they run on and do not each start a line.
const LINES_OF_ROUNDS: usize = 8;

/// A card of words has room for a title of so many characters above it, at any size.
const CARD_TITLE_CHARS: usize = 24;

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
        let has_sheets = outline.edition().rows_an_item() > 1;
        let has_corner =
            outline.has_serials() && (has_books || has_sheets && style.ease > 0.0 && !look.is_large_print());
        let legends = legends(style, outline)?;
        let for_legend = legends.iter().fold(Length::ZERO, |tallest, band| tallest.max(band.height));
        if !has_corner
            && for_legend == Length::ZERO
            && style.decor == 0.0
            && has_nothing_to_add(outline, look)
        {
            let games = vec![GameHeader { marks: Vec::new(), number: None }];
            return Ok(Self { height: Length::ZERO, games, number_style: large, has_books });
        }
        let (word, number) = (look.field(&heading, small), look.field(&widest, large));
        let corner = Extent { width: word.or(number).width, height: word.height() + number.height() };
        let corner = if has_corner { corner } else { Extent::default() };

        let mut banners = Vec::new();
        for turn in turns(outline) {
            let text = BannerText { corner, ..banner_text(outline, look, turn) };
            banners.push((Banner::new(style, &text, look.colour(turn).colour)?, look.colour(turn).colour));
        }
        let height = banners.iter().fold(Length::ZERO, |tallest, (banner, _)| tallest.max(banner.height()));
        let gap = if for_legend > Length::ZERO { style.gap(2.5) } else { Length::ZERO };
        let garland = style.garland();
        let finish = |((banner, colour), legend): ((Banner, _), Band)| {
            let (mut marks, at) = (banner.marks(style, colour, height), banner.corner(style, corner, height));
            let below = |down: Length| Anchor::new(at.x, at.y + down, Align::Right);
            marks.extend(has_corner.then(|| look.label(below(word.ascent), &heading, small)));
            let Band { marks, .. } =
                Band::stacked([garland.clone(), Band { marks, height: height + gap }, legend]);
            GameHeader {
                marks,
                number: has_corner.then(|| below(garland.height + word.height() + number.ascent)),
            }
        };
        let games = banners.into_iter().zip(legends).map(finish).collect();
        Ok(Self { height: garland.height + height + gap + for_legend, games, number_style: large, has_books })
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

/// For each game. Where room is short a long one is left to the cover and the pack.
fn legends(style: &Style, outline: &Outline) -> Result<Vec<Band>> {
    let (deal, event) = (deal_of(outline), &outline.event);
    // Everyone knows a line and a full card, and a card of words needs the room.
    let is_plain =
        deal.balls().is_none() && event.schedule.is_empty() && event.prizes == Some(deal.usual_prizes());
    let of_game = |(game, turn): (u32, Option<u32>)| {
        let legend = legend(event.prizes_in(game..=game), &style.look.language);
        let bands = match legend.bands(style, style.label(), style.look.colour(turn).colour) {
            Err(error) if error.cause() == Some(Cause::NoRoom) => Vec::new(),
            bands => bands?,
        };
        let band = Band::stacked(bands);
        let has_room = band.height <= style.area.height * 0.22 * style.ease;
        Ok(if has_room && !is_plain { band } else { Band::default() })
    };
    (1..).zip(turns(outline)).map(of_game).collect()
}

/// Whether a banner would only repeat the title that stands above each card of words.
fn has_nothing_to_add(outline: &Outline, look: &Look) -> bool {
    let has_own_title =
        deal_of(outline).balls().is_none() && outline.event.seating.is_none() && !look.is_large_print();
    let is_short = outline.title(look).chars().count() <= CARD_TITLE_CHARS;
    let has_more =
        look.logo.is_some() || !look.template.subtitle.is_empty() || !outline.event.schedule.is_empty();
    has_own_title && is_short && !has_more && outline.books.games() == 1
}

fn banner_text(outline: &Outline, look: &Look, turn: Option<u32>) -> BannerText {
    let (words, rounds) = (&look.language, || outline.event.played_on(turn.unwrap_or(1)));
    let mut details: Vec<String> = rounds().map(|(scheduled, _)| scheduled.describe(words)).collect();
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
        ..BannerText::default()
    }
}
