//! The head of a panel: its game and colour, what is played for, and its book or sheet. That of a guest's
//! own file is an invitation.

use std::sync::Arc;

use super::{Packing, colour_name, rounds, turns};
use crate::Result;
use crate::bingo::{Guest, Seating};
use crate::english::quoted;
use crate::paper::layout::{Align, Anchor, Band, Banner, BannerText, Look, Style};
use crate::paper::page::{Extent, Length, Mark, Point, TextStyle};
use crate::print::{Item, Outline};

/// With more rounds than this on one page, they stand in a table.
const LINES_OF_ROUNDS: usize = 3;

#[derive(Default)]
pub struct PanelHeader {
    /// The same for every game, so that a stack of pages can be cut together.
    pub height: Length,
    pub games: Vec<GameHeader>,
    /// A line for each guest, and how far down it stands.
    guests: (Vec<Band>, Length),
    has_books: bool,
}

#[derive(Default)]
pub struct GameHeader {
    pub marks: Vec<Mark>,
    number: Option<(Anchor, TextStyle)>,
}

impl PanelHeader {
    pub fn new(style: &Style, outline: &Outline, packing: Packing) -> Result<Self> {
        let (look, words, has_books) = (style.look, &style.look.language, outline.books.size().is_some());
        if packing.has_card_heads {
            return Ok(Self { games: vec![GameHeader::default()], ..Self::default() });
        }
        let (small, large) = (style.aside().bold(), style.title());
        let heading = if has_books { &words.book_heading } else { &words.sheet_heading }.to_uppercase();
        // Room for four digits, so that a top-up's title breaks where the first run's did.
        let (widest, on_a_sheet) =
            (format!("{:04}", outline.last_number()), outline.edition().rows_an_item());
        let widest =
            if on_a_sheet.is_multiple_of(packing.cards) { widest } else { format!("{widest}-{widest}") };
        // A serial gives the sheet too, so in large print or on a crowded page the room goes to the numbers.
        let has_sheets = on_a_sheet > 1 && style.ease > 0.0 && !look.is_large_print();
        let has_corner = outline.has_serials() && !packing.is_cropped && (has_books || has_sheets);
        let (word, number) = (look.field(&heading, small), look.field(&widest, large));
        let corner = Extent { width: word.or(number).width, height: word.height() + number.height() };
        let corner = if has_corner { corner } else { Extent::default() };

        let (mut banners, mut tables) = (Vec::new(), Vec::new());
        for turn in turns(outline) {
            let (text, table) = banner_text(style, outline, turn);
            let (text, colour) =
                (BannerText { corner, is_open: packing.is_cropped, ..text }, look.colour(turn).colour);
            banners.push((Banner::new(style, &text, colour)?, colour));
            tables.push(table);
        }
        let height = banners.iter().fold(Length::ZERO, |tallest, (banner, _)| tallest.max(banner.height()));
        let garland = style.garland();
        let finish = |(banner, colour): (Banner, _)| {
            let (mut marks, at) = (banner.marks(style, colour, height), banner.corner(style, corner, height));
            let below = |down: Length| Anchor::new(at.x, at.y + down, Align::Right);
            marks.extend(has_corner.then(|| look.label(below(word.ascent), &heading, small)));
            let number = has_corner.then(|| (below(garland.height + word.height() + number.ascent), large));
            GameHeader { marks: Band::stacked([garland.clone(), Band { marks, height }]).marks, number }
        };
        let guests = outline.event.seating.iter().filter(|_| packing.is_cropped).flat_map(Seating::guests);
        let guests = guests.map(|guest| dedication(style, guest)).collect::<Result<Vec<_>>>()?;
        let top = garland.height + height;
        let games = banners.into_iter().map(finish).collect();
        let mut header =
            Self { height: top + Band::tallest(&guests), games, guests: (guests, top), has_books };
        header.add(style, &tables);
        Ok(header)
    }

    /// Puts one of the `bands` under each game's.
    pub fn add(&mut self, style: &Style, bands: &[Band]) {
        if Band::tallest(bands) > Length::ZERO {
            let top = self.height + style.gap(2.5);
            self.games
                .iter_mut()
                .zip(bands)
                .for_each(|(game, band)| game.marks.extend(band.at(Length::ZERO, top)));
            self.height = top + Band::tallest(bands);
        }
    }

    /// The number of the book, or of the sheets from `first` to `last`, for a panel whose top left is `at`.
    pub fn number(&self, look: &Look, game: usize, [first, last]: [&Item; 2], at: Point) -> Option<Mark> {
        let (anchor, style) = self.games[game].number?;
        let number = |item: &Item| if self.has_books { item.placing.book } else { Some(item.serial?.number) };
        let text = match (number(first)?, number(last)?) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        Some(look.label(anchor.moved(at), text, style))
    }

    /// Nothing, unless this is an invitation.
    pub fn dedication(&self, guest: Option<usize>) -> impl Iterator<Item = Mark> {
        let (lines, top) = &self.guests;
        guest.and_then(|guest| lines.get(guest)).into_iter().flat_map(|line| line.at(Length::ZERO, *top))
    }
}

/// "for Asha Rao".
fn dedication(style: &Style, Guest { name, .. }: &Guest) -> Result<Band> {
    let (text, width) = (style.look.language.for_guest.with(&[("name", name)]), style.area.width);
    let wanted = style.title().sized(style.serial().size * 1.4);
    let block = style.fit(&format!("the name {}", quoted(name)), &text, wanted, width, 0.6)?;
    let gap = Band::gap(style.gap(1.5));
    Ok(Band::stacked([gap.clone(), Band::text(&[block], width / 2.0, Align::Centre), gap]))
}

/// With the table of its rounds, which may be empty.
fn banner_text(style: &Style, outline: &Outline, turn: Option<u32>) -> (BannerText, Band) {
    let (look, words, played) =
        (style.look, &style.look.language, || outline.event.played_on(turn.unwrap_or(1)));
    let rounds = Vec::from_iter(played().map(|(scheduled, _)| scheduled));
    let lines = Vec::from_iter(rounds.iter().map(|scheduled| scheduled.describe(words)));
    let has_room = |table: &Band| table.height <= style.area.height * 0.3 * style.ease;
    let (details, table) = match rounds.len() > LINES_OF_ROUNDS {
        false => (lines, Band::default()),
        true => match rounds::side_by_side(style, &rounds).filter(has_room) {
            Some(table) => (Vec::new(), table),
            None => (vec![lines.join("  |  ")], Band::default()),
        },
    };
    let mut adverts = Vec::new();
    for advert in played().filter_map(|(_, advert)| advert.as_ref()) {
        if !adverts.iter().any(|known| Arc::ptr_eq(known, advert)) {
            adverts.push(Arc::clone(advert));
        }
    }
    let names = |game| [words.game.of(game), colour_name(look, game).unwrap_or_default()];
    let badge = turn.map(|game| names(game).map(|text| text.to_uppercase()));
    (BannerText { badge, title: outline.title(look), details, adverts, ..BannerText::default() }, table)
}
