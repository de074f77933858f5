//! The pages of one role: their banner and footer, and where their grids go.

use std::sync::Arc;

use super::tile::{Tile, Tiling};
use crate::Result;
use crate::games::Outline;
use crate::layout::{
    Align, Anchor, Banner, BannerText, Division, Footer, FooterText, Look, Style, Tiled, does_not_fit, tiled,
};
use crate::page::{Extent, Length, Mark, Point, Rect, Stamp, point};
use crate::seed::Fingerprint;

pub struct Section {
    pub size: Extent,
    stationery: Arc<Stamp>,
    fingerprint: Option<Arc<Stamp>>,
    pub footer: Footer,
    pub tile: Tile,
    pub origins: Vec<Point>,
}

/// What a section's pages say, beside the title. Either may be empty.
#[derive(Default)]
pub struct SectionText<'a> {
    pub heading: &'a str,
    pub note: &'a str,
}

impl Section {
    /// `None` if no count of tiles fits. A page that `is_cropped` has one column, and ends after it.
    pub fn new(
        style: &Style,
        outline: &Outline,
        text: &SectionText,
        tiling: &Tiling,
        is_cropped: bool,
    ) -> Result<Option<Self>> {
        let (look, colour, gap) = (style.look, style.look.colour(None).colour, style.gap(2.0 + style.ease));
        let large = style.text(style.template().title_size.get() * 0.7);
        let heading = look.field(text.heading, large);
        let corner = Extent { width: heading.width, height: heading.height() };
        let banner = Banner::new(
            style,
            &BannerText { title: outline.title(look), corner, ..BannerText::default() },
            colour,
        )?;
        let mut marks = banner.marks(style, colour, banner.height());
        if !text.heading.is_empty() {
            let at = banner.corner(style, corner, banner.height());
            marks.push(look.label(
                Anchor::new(at.x, at.y + heading.ascent, Align::Right),
                text.heading,
                large,
            ));
        }
        let number = if is_cropped { String::new() } else { look.language.page.of(2 * outline.count() + 1) };
        let footer = Footer::new(
            style,
            &FooterText { note: text.note, number: &number, has_fingerprint: outline.has_serials() },
        )?;
        let (top, mut size) = (banner.height() + gap, style.area);

        let (tile, origins) = if is_cropped {
            let Some(tile) = Tile::new(style, outline, size.width, tiling) else { return Ok(None) };
            let below = |tiles: usize| top + (tile.size.height + gap).times(tiles);
            size.height = below(tiling.counts[0]) + footer.height;
            let origins = (0..tiling.counts[0]).map(|index| point(Length::ZERO, below(index))).collect();
            (tile, origins)
        } else {
            let body = Rect::new(Length::ZERO, top, size.width, size.height - footer.height - gap - top);
            if body.size.height <= Length::ZERO {
                return Err(does_not_fit("the title, subtitle and footer"));
            }
            let best = tiling.counts.iter().find_map(|&count| largest(style, outline, tiling, body, count));
            let Some(Tiled { tile, origins, .. }) = best else { return Ok(None) };
            (tile, origins)
        };
        let footer = footer.lowered(size.height);
        marks.extend(footer.marks.clone());
        Ok(Some(Self { size, stationery: Stamp::new(size, marks), fingerprint: None, footer, tile, origins }))
    }

    pub fn stamps(&self) -> Vec<Mark> {
        [&self.stationery]
            .into_iter()
            .chain(&self.fingerprint)
            .map(|stamp| stamp.at(Point::default()))
            .collect()
    }

    pub fn sign(&mut self, look: &Look, fingerprint: Fingerprint) {
        self.fingerprint = Some(Stamp::new(self.size, self.footer.fingerprint(look, fingerprint)));
    }
}

/// The way to put `count` tiles in `body` that gives the largest.
fn largest(
    style: &Style,
    outline: &Outline,
    tiling: &Tiling,
    body: Rect,
    count: usize,
) -> Option<Tiled<Tile>> {
    let can_use = |columns: &usize| {
        count.is_multiple_of(*columns) && (!tiling.in_pairs || count == 2 || columns.is_multiple_of(2))
    };
    let make = |side| {
        let tile = Tile::new(style, outline, side, tiling)?;
        let size = tile.size;
        Some((tile, size))
    };
    let divisions = (1..=count).filter(can_use).map(|columns| Division { rows: count / columns, columns });
    let fitting = divisions.filter_map(|division| tiled(style, body, division, make));
    fitting.reduce(|best, other| if other.width > best.width { other } else { best })
}
