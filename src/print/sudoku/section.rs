//! The pages of one role: their head and foot, and where their grids go.

use std::sync::Arc;

use super::head::{PageHead, gap};
use super::tile::{Tile, TileNeeds};
use crate::Result;
use crate::paper::layout::{
    Align, Anchor, Division, Footer, FooterText, Look, Style, Tiled, does_not_fit, is_left_hand, tiled,
};
use crate::paper::page::{Extent, Length, Mark, Point, Rect, Stamp, TextStyle, point};
use crate::seed::Fingerprint;

pub struct Section {
    pub size: Extent,
    /// The right-hand page, and the left-hand one if that differs.
    sides: Vec<PageSide>,
    pub slots: Layout,
}

pub struct PageSide {
    stationery: Arc<Stamp>,
    fingerprint: Option<Arc<Stamp>>,
    pub footer: Footer,
    pub chapter: Option<(Anchor, TextStyle)>,
}

/// How a section would like its page divided.
#[derive(Clone, Copy)]
pub enum Tiling<'a> {
    /// Into the first of these numbers of tiles that fits.
    Alike(&'a [usize]),
    /// Into so many pairs, each side by side unless it is alone.
    Pairs(usize),
    /// Into a large tile, and under it a small one with these needs.
    WithSmall(&'a TileNeeds),
}

pub struct SectionPlan<'a> {
    /// One for each side.
    pub heads: Vec<PageHead>,
    pub footer: FooterText<'a>,
    pub needs: &'a TileNeeds,
    pub tiling: Tiling<'a>,
    /// Whether a page has one column, and ends after it.
    pub is_cropped: bool,
}

/// For each grid of a page, its tile and where that stands.
type Layout = Vec<(Arc<Tile>, Point)>;

impl Section {
    /// `None` if its tiles do not fit.
    pub fn new(style: &Style, plan: SectionPlan) -> Result<Option<Self>> {
        let edges = if plan.heads.len() > 1 { [Some(Align::Right), Some(Align::Left)] } else { [None; 2] };
        let footer =
            |&number_at: &Option<Align>| Footer::new(style, &FooterText { number_at, ..plan.footer });
        let footers = edges[..plan.heads.len()].iter().map(footer).collect::<Result<Vec<_>>>()?;
        let top = plan.heads.iter().map(|head| head.height).fold(Length::ZERO, Length::max);
        let foot = footers.iter().map(|footer| footer.height).fold(Length::ZERO, Length::max);
        let trim = style.trim();
        let foot = if style.template().bare { foot } else { foot + gap(style) + trim.height };

        let mut size = style.area;
        let body = Rect::new(Length::ZERO, top, size.width, size.height - foot - top);
        if body.size.height <= Length::ZERO && !plan.is_cropped {
            return Err(does_not_fit("the title, subtitle and footer"));
        }
        let layout = match plan.tiling {
            Tiling::Alike(_) if plan.is_cropped => column(style, body, body.size.width, plan.needs, None),
            Tiling::Pairs(_) if plan.is_cropped => {
                column(style, body, body.size.width, plan.needs, Some((plan.needs, 1.0)))
            }
            Tiling::Alike(counts) => {
                counts.iter().find_map(|&count| largest(style, body, plan.needs, count, false))
            }
            Tiling::Pairs(count) => largest(style, body, plan.needs, 2 * count, true),
            Tiling::WithSmall(small) => with_small(style, body, plan.needs, small, plan.is_cropped),
        };
        let Some(layout) = layout else { return Ok(None) };
        if plan.is_cropped {
            size.height = bottom(&layout) + foot;
        }
        let side = |(head, footer): (PageHead, Footer)| {
            let footer = footer.lowered(size.height);
            let stationery = Stamp::new(
                size,
                [head.marks, trim.at(Length::ZERO, size.height - foot).collect(), footer.marks.clone()]
                    .concat(),
            );
            PageSide { stationery, fingerprint: None, footer, chapter: head.chapter }
        };
        let sides = plan.heads.into_iter().zip(footers).map(side).collect();
        Ok(Some(Self { size, sides, slots: layout }))
    }

    /// Whether it has as many grids as the `plain` one, and their digits are within a tenth of those.
    pub fn is_as_good_as(&self, plain: &Self) -> bool {
        let mut pairs = self.slots.iter().zip(&plain.slots);
        self.slots.len() == plain.slots.len()
            && pairs.all(|((own, _), (plain, _))| own.digit_size() >= plain.digit_size() * 0.905)
    }

    /// That of the page with this `number`.
    pub fn side(&self, number: usize) -> &PageSide {
        &self.sides[usize::from(is_left_hand(number)) % self.sides.len()]
    }

    pub fn sign(&mut self, look: &Look, fingerprint: Fingerprint) {
        for side in &mut self.sides {
            side.fingerprint = Some(Stamp::new(self.size, side.footer.fingerprint(look, fingerprint)));
        }
    }
}

impl PageSide {
    pub fn stamps(&self) -> Vec<Mark> {
        let stamps = [&self.stationery].into_iter().chain(&self.fingerprint);
        stamps.filter(|stamp| !stamp.marks.is_empty()).map(|stamp| stamp.at(Point::default())).collect()
    }
}

fn bottom(layout: &Layout) -> Length {
    layout.iter().map(|(tile, origin)| origin.y + tile.size.height).fold(Length::ZERO, Length::max)
}

/// A tile of this `side` at the top of `body`, and perhaps a `second` under it, at a share of that side.
fn column(
    style: &Style,
    body: Rect,
    side: Length,
    needs: &TileNeeds,
    second: Option<(&TileNeeds, f64)>,
) -> Option<Layout> {
    let (mut layout, mut top) = (Layout::new(), body.origin.y);
    for (needs, share) in [(needs, 1.0)].into_iter().chain(second) {
        let tile = Tile::new(style, side * share, needs)?;
        let origin = point((body.size.width - tile.size.width) / 2.0, top);
        top += tile.size.height + gap(style) * 2.0;
        layout.push((tile.into(), origin));
    }
    Some(layout)
}

/// The largest tile that leaves room for a `small` one that can be read.
fn with_small(
    style: &Style,
    body: Rect,
    needs: &TileNeeds,
    small: &TileNeeds,
    is_cropped: bool,
) -> Option<Layout> {
    let mut sides = (20..=100).rev().step_by(2).map(|percent| body.size.width * (f64::from(percent) / 100.0));
    sides.find_map(|side| {
        let layout = [0.4, 0.5, 0.65, 0.8, 1.0]
            .into_iter()
            .find_map(|share| column(style, body, side, needs, Some((small, share))));
        layout.filter(|layout| is_cropped || bottom(layout) <= body.bottom())
    })
}

/// The way to put `count` tiles in `body` that gives the largest.
fn largest(style: &Style, body: Rect, needs: &TileNeeds, count: usize, in_pairs: bool) -> Option<Layout> {
    let can_use = |columns: &usize| {
        count.is_multiple_of(*columns) && (!in_pairs || count == 2 || columns.is_multiple_of(2))
    };
    let make = |side| {
        let tile = Tile::new(style, side, needs)?;
        let size = tile.size;
        Some((Arc::new(tile), size))
    };
    let divisions = (1..=count).filter(can_use).map(|columns| Division { rows: count / columns, columns });
    let fitting = divisions.filter_map(|division| tiled(style, body, division, make));
    let Tiled { tile, origins, .. } =
        fitting.reduce(|best, other| if other.width > best.width { other } else { best })?;
    Some(origins.into_iter().map(|origin| (Arc::clone(&tile), origin)).collect())
}
