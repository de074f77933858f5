//! The top of a cover: its garland, logo, title, a row of balls, and the subtitle with the price.

use super::{CoverText, Token};
use crate::Result;
use crate::english::joined;
use crate::paper::font::{Fonts, Weight};
use crate::paper::layout::{Align, Anchor, Band, Style};
use crate::paper::page::{Colour, Extent, Length, Mark, Shape, point};

pub struct Masthead {
    garland: Band,
    parts: Vec<Band>,
    /// The least between two parts.
    gap: Length,
}

impl Masthead {
    pub fn new(style: &Style, zoom: f64, text: &CoverText) -> Result<Self> {
        let (look, whole) = (style.look, style.area.width);
        let centred = |block| Band::text(&[block], whole / 2.0, Align::Centre);
        let mut parts = Vec::new();
        if let Some(logo) = &look.logo {
            let room = Extent { width: whole * 0.4, height: style.gap(26.0 * zoom) };
            let (logo, width) = Band::pictures(std::slice::from_ref(logo), room);
            parts.push(logo.moved((whole - width) / 2.0));
        }
        let (words, game) = look.parted(&text.title);
        let tokens = tokens(style, zoom, text.token, game);
        let title = if tokens.is_some() { words } else { &text.title };
        let (display, large) =
            (style.in_display(), style.text(50.0 * zoom).bold().coloured(heading_colour(style)));
        // A short title has one line, and can be larger.
        let short =
            display.fit("the cover's title", title, large.sized(large.size * 1.4), whole * 0.9, 0.7).ok();
        parts.push(centred(
            match short.filter(|block| block.lines.len() == 1 && block.style.size >= large.size) {
                Some(short) => short,
                None => display.headline("the cover's title", title, large, whole * 0.94)?,
            },
        ));
        parts.extend(tokens);

        let told = [style.template().subtitle.trim(), &text.price];
        let told = joined(told.iter().filter(|own| !own.is_empty()), " · ");
        parts.push(centred(style.fit(
            "the cover's subtitle or price",
            &told,
            style.text(17.0 * zoom),
            whole,
            0.85,
        )?));
        parts.retain(|part| !part.marks.is_empty());
        Ok(Self { garland: style.with_decor(zoom.min(1.15)).garland(), parts, gap: style.gap(4.0 * zoom) })
    }

    pub fn least_height(&self) -> Length {
        self.garland.height + self.parts.iter().map(|part| part.height + self.gap).sum()
    }

    /// `height` is its least, or more.
    pub fn marks(self, height: Length) -> Vec<Mark> {
        let spare = height - self.least_height();
        let more = (spare * 0.1).min(self.gap * 1.5);
        let above = Band::gap((spare - more.times(self.parts.len())) * 0.5);
        let parts = self.parts.into_iter().flat_map(|part| [Band::gap(self.gap + more), part]);
        Band::stacked([self.garland, above].into_iter().chain(parts)).marks
    }
}

/// Without a theme it is the accent, if that is a colour.
pub fn heading_colour(style: &Style) -> Colour {
    let accent = Some(style.look.colour(None).colour)
        .filter(|&own| own != Colour::BLACK && style.look.theme.is_none());
    style.look.display_colour(accent.unwrap_or(style.look.theme_or_plain().heading))
}

/// They spell the `game`, or have numbers or stars if that is empty. `None` if they would be too small.
fn tokens(style: &Style, zoom: f64, token: Token, game: &str) -> Option<Band> {
    let (look, theme, whole) = (style.look, style.look.theme_or_plain(), style.area.width);
    let faces: Vec<String> = match (game, token) {
        ("", Token::Ball) => ["7", "22", "11", "30", "16"].map(String::from).into(),
        ("", Token::Star) => ["★"; 5].map(String::from).into(),
        ("", Token::Tile) => ["2", "4", "1", "3"].map(String::from).into(),
        _ => game.to_uppercase().chars().map(String::from).collect(),
    };
    let motif = if theme.motifs.is_empty() { Length::ZERO } else { style.gap(30.0 * zoom).min(whole * 0.15) };
    let pitch = ((whole - (motif * 2.3).max(whole * 0.16)) / faces.len() as f64).min(style.gap(30.0 * zoom));
    let (radius, text) = (
        pitch * 0.48,
        style
            .title()
            .sized(pitch * if faces.iter().all(|face| face.chars().count() == 1) { 0.52 } else { 0.42 }),
    );
    if text.size < style.min_size() || zoom < 0.5 {
        return None;
    }
    let fonts = Fonts { own: None, ..look.figure_fonts() };
    let height = (radius * 2.24).max(motif);
    let distance = (pitch.times(faces.len()) + motif * 1.3) / 2.0;
    let mut marks = style.flanking_motifs(point(whole / 2.0, height / 2.0), distance, motif);
    for (turn, face) in faces.iter().enumerate() {
        let bob = radius * if turn % 2 == 0 { -0.12 } else { 0.12 };
        let centre =
            point((whole - pitch.times(faces.len() - 1)) / 2.0 + pitch.times(turn), height / 2.0 + bob);
        for (share, colour) in [(1.0, theme.colour(turn).in_inks(look.inks())), (0.74, Colour::WHITE)] {
            let ball = Shape::circle(centre, radius * share);
            let tile = Shape::rounded(ball.rect, radius * (share - 0.6));
            marks.push(Mark::Fill { shape: if token == Token::Tile { tile } else { ball }, colour });
        }
        let middle = Anchor::new(centre.x, centre.y + text.size * 0.35, Align::Centre);
        marks.push(middle.text(&fonts.line(face, Weight::Bold), text));
    }
    Some(Band { height, marks })
}
