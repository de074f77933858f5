//! A banner with no box: its title is centred, and a theme's motifs stand beside it.

use super::BannerText;
use super::badge::Badge;
use crate::Result;
use crate::paper::font::DisplayFont;
use crate::paper::layout::{Align, Band, Block, Style};
use crate::paper::page::{Colour, Extent, Length, Point, Rect, point};

pub struct Open {
    pub band: Band,
    /// The top right of what is left free.
    pub corner: Point,
}

impl Open {
    pub fn new(style: &Style, text: &BannerText, colour: Colour) -> Result<Self> {
        let (whole, gap) = (style.area.width, style.ornament(3.0, 4.0));
        let picture_height = style.ornament(11.0, 21.0);
        let (mut row, mut left, mut right) = (vec![Band::gap(text.corner.height)], Length::ZERO, whole);
        if let Some(lines) = &text.badge {
            let Badge { width, lines, fill } =
                Badge::new(&style.narrowed(whole * 0.8), lines, colour, 0.5 * style.ease)?;
            let rect = Rect::new(Length::ZERO, Length::ZERO, width, lines.height + gap);
            let panel = Band {
                height: rect.size.height,
                marks: vec![style.panel(rect, style.radius(), fill, colour)],
            };
            row.extend([panel, lines]);
            left = width + gap;
        }
        if text.corner.width > Length::ZERO {
            right = right - text.corner.width - gap;
        }
        if let Some(logo) = &style.look.logo {
            let (part, width) = Band::pictures(
                std::slice::from_ref(logo),
                Extent { width: whole * 0.14, height: picture_height },
            );
            // It balances a badge.
            if text.badge.is_some() {
                row.push(part.moved(right - width));
                right = right - width - gap;
            } else {
                row.push(part);
                left = width + gap;
            }
        }
        if !text.adverts.is_empty() {
            let height = picture_height.times(text.adverts.len().div_ceil(3).min(3));
            let (part, width) = Band::pictures(&text.adverts, Extent { width: whole * 0.18, height });
            row.push(part.moved(right - width));
            right = right - width - gap;
        }
        // It is in the middle of the page, unless that would leave it little room.
        let edge = left.max(whole - right);
        let (left, right) = if edge < whole * 0.24 { (edge, whole - edge) } else { (left, right) };
        row.push(middle(style, right - left, &text.title, colour)?.moved(left));

        let row = Band::abreast(&row);
        let corner = point(whole, (row.height - text.corner.height) / 2.0);
        let details = style.fit_alike("the programme", &text.details, style.subtitle().bold(), whole)?;
        let gap = Band::gap(if details.is_empty() { Length::ZERO } else { gap * 0.3 });
        Ok(Self { band: Band::stacked([row, gap, Band::text(&details, whole / 2.0, Align::Centre)]), corner })
    }
}

/// The title and subtitle, between the motifs if there is room for those.
fn middle(style: &Style, whole: Length, title: &str, colour: Colour) -> Result<Band> {
    let subtitle = &style.template().subtitle;
    let Some(theme) = style.look.theme.as_ref().filter(|_| style.decor > 0.0) else {
        let size = (style.title().size * (0.5 + 0.75 * style.ease)).max(style.min_size());
        let blocks = [
            style.fit(
                "the title",
                title,
                style.title().sized(size).coloured(colour.readable()),
                whole,
                0.5,
            )?,
            style.fit("the subtitle", subtitle, style.subtitle(), whole, 0.85)?,
        ];
        return Ok(Band::text(&blocks, whole / 2.0, Align::Centre));
    };
    let (side, gap) = (style.ornament(9.0, 31.0).min(whole * 0.17), style.ornament(2.0, 5.0));
    let small = style.display_text(3.4, 5.2, theme.subheading.readable());
    let small = if style.template().mono { small.coloured(Colour::BLACK) } else { small };
    let texts = |width: Length| -> Result<Vec<Block>> {
        let subtitle = style.fit("the subtitle", subtitle, small, width, 0.8)?;
        let height = style.ornament(9.0, 33.0) - subtitle.height() * 0.5;
        Ok(title_blocks(style, title, Extent { width, height })?.into_iter().chain([subtitle]).collect())
    };
    let between = texts(whole - (side + gap) * 2.0).ok().filter(|blocks| {
        !theme.motifs.is_empty()
            && blocks[0].style.size >= style.title().size * 0.8
            && blocks.iter().all(|own| own.lines.len() < 3)
    });
    let Some(blocks) = between else { return Ok(Band::text(&texts(whole)?, whole / 2.0, Align::Centre)) };
    let widest = blocks.iter().map(Block::width).fold(Length::ZERO, Length::max);
    let distance = ((widest + side) / 2.0 + gap * 2.5).min((whole - side) / 2.0);
    let motifs =
        Band { height: side, marks: style.flanking_motifs(point(whole / 2.0, side / 2.0), distance, side) };
    Ok(Band::abreast(&[motifs, Band::text(&blocks, whole / 2.0, Align::Centre)]))
}

/// Under a title in script, the game's name stands in spaced capitals if there is `room`.
fn title_blocks(style: &Style, title: &str, room: Extent) -> Result<Vec<Block>> {
    let (theme, what) = (style.look.theme_or_plain(), "the title");
    let large = style.display_text(7.5, 18.0, theme.heading);
    let (words, game) = style.look.parted(title);
    if theme.font == DisplayFont::Script && style.decor >= 0.7 && !words.is_empty() && !game.is_empty() {
        let capitals = style.display_text(2.0, 8.5, theme.subheading);
        let line = style.shape(what, &game.to_uppercase(), capitals)?.spaced(0.35);
        let game = Block { lines: vec![line], style: capitals };
        let words = style.in_display().fit_box(
            what,
            words,
            large,
            Extent { height: room.height - game.height(), ..room },
        );
        if let Ok(words) = words
            && words.style.size > capitals.size * 1.3
            && game.width() <= room.width
        {
            return Ok(vec![words, game]);
        }
    }
    Ok(vec![style.in_display().fit_box(what, title, large, room)?])
}
