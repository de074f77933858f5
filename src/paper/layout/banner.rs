//! The band at the head of a page to play on.

use std::sync::Arc;

use super::Band;
use super::style::{Style, does_not_fit, tint};
use super::text::{Align, Block};
use crate::Result;
use crate::paper::page::{Colour, Extent, Length, Mark, Picture, Point, Rect, Shape, point};

#[derive(Default)]
pub struct BannerText {
    /// A large line and a small one, on a block of the page's colour.
    pub badge: Option<[String; 2]>,
    pub title: String,
    /// Under the title and subtitle.
    pub details: Vec<String>,
    pub adverts: Vec<Arc<Picture>>,
    /// Left free at the right.
    pub corner: Extent,
}

/// What goes down into a second row, of the whole width. The rest stands in the first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum SecondRow {
    Nothing,
    Details,
    /// The subtitle and adverts too.
    AllButTheTitle,
}

pub struct Banner {
    badge: Option<Badge>,
    /// Each is centred in the height of its row.
    first: Vec<Band>,
    second: Vec<Band>,
    first_height: Length,
    second_height: Length,
    /// How many lines its texts take beyond one each.
    wraps: usize,
}

struct Badge {
    width: Length,
    lines: Band,
}

impl Banner {
    pub fn new(style: &Style, text: &BannerText, colour: Colour) -> Result<Self> {
        // A line that wraps reads badly, so it counts for more than its height.
        let cost = |banner: &Self| banner.height() + style.subtitle().size.times(banner.wraps) * style.ease;
        let mut best = Self::arranged(style, text, colour, SecondRow::Nothing);
        for lowered in [SecondRow::Details, SecondRow::AllButTheTitle] {
            if let Ok(other) = Self::arranged(style, text, colour, lowered)
                && !best.as_ref().is_ok_and(|best| cost(best) <= cost(&other))
            {
                best = Ok(other);
            }
        }
        best
    }

    pub fn height(&self) -> Length {
        self.first_height + self.second_height
    }

    fn padding(style: &Style) -> Length {
        // With no ease at all there is no border to keep clear of.
        let clearance = style.border(Colour::BLACK).width * 1.5;
        if style.ease > 0.0 { (style.gap(2.0) * style.ease).max(clearance) } else { Length::ZERO }
    }

    /// The top right of a corner of `size`, in a banner that is drawn with `height`.
    pub fn corner(&self, style: &Style, size: Extent, height: Length) -> Point {
        point(
            style.area.width - Self::padding(style) * 1.5,
            (height - self.second_height - size.height) / 2.0,
        )
    }

    fn arranged(style: &Style, text: &BannerText, colour: Colour, lowered: SecondRow) -> Result<Self> {
        let (pad, whole) = (Self::padding(style), style.area.width);
        let gap = (pad * 1.5).max(style.gap(2.0));
        let badge = text.badge.as_ref().map(|lines| Badge::new(style, lines, colour)).transpose()?;
        let mut left = badge.as_ref().map_or(pad * 1.5, |badge| badge.width + gap);
        let mut right = whole - pad * 1.5 - text.corner.width - gap;
        let picture_height = style.title().size * 2.0 + pad;

        let (mut first, mut second) = (Vec::new(), Vec::new());
        if let Some(logo) = &style.look.logo {
            let room =
                Extent { width: whole * if badge.is_some() { 0.14 } else { 0.2 }, height: picture_height };
            let (part, width) = Band::pictures(std::slice::from_ref(logo), room);
            first.push(part.moved(left));
            left += width + gap;
        }
        let (lower_left, mut lower_right) = (pad * 1.5, whole - pad * 1.5);
        if !text.adverts.is_empty() {
            let room = Extent {
                width: whole * 0.24,
                height: picture_height.times(text.adverts.len().div_ceil(3).min(3)),
            };
            let (part, width) = Band::pictures(&text.adverts, room);
            let (row, edge) = if lowered == SecondRow::AllButTheTitle {
                (&mut second, &mut lower_right)
            } else {
                (&mut first, &mut right)
            };
            row.push(part.moved(*edge - width));
            *edge = *edge - width - gap;
        }

        let (mut upper, mut lower) =
            (vec![style.fit("the title", &text.title, style.title(), right - left, 0.62)?], Vec::new());
        let subtitle = ("the subtitle", std::slice::from_ref(&style.template().subtitle), style.subtitle());
        let details = ("the programme", &text.details[..], style.subtitle().bold());
        for ((what, texts, wanted), goes_down_with) in
            [(subtitle, SecondRow::AllButTheTitle), (details, SecondRow::Details)]
        {
            match lowered >= goes_down_with {
                true => lower.extend(style.fit_alike(what, texts, wanted, lower_right - lower_left)?),
                false => upper.extend(style.fit_alike(what, texts, wanted, right - left)?),
            }
        }
        first.push(Band::text(&upper, left, Align::Left));
        second.push(Band::text(&lower, lower_left, Align::Left));
        let wraps = upper.iter().chain(&lower).map(|block| block.lines.len().saturating_sub(1)).sum();

        let tallest =
            |parts: &[Band]| parts.iter().fold(Length::ZERO, |tallest, part| tallest.max(part.height));
        let beside = text.corner.height.max(badge.as_ref().map_or(Length::ZERO, |badge| badge.lines.height));
        let second_height =
            if tallest(&second) > Length::ZERO { tallest(&second) + pad * 1.5 } else { Length::ZERO };
        Ok(Self {
            first_height: tallest(&first).max(beside) + pad * 2.0,
            second_height,
            badge,
            first,
            second,
            wraps,
        })
    }

    /// `height` is its own, or more.
    pub fn marks(&self, style: &Style, colour: Colour, height: Length) -> Vec<Mark> {
        let (border, first_height) = (style.border(colour), height - self.second_height);
        let whole = Rect::new(Length::ZERO, Length::ZERO, style.area.width, height).inset(border.width / 2.0);
        let shape = Shape::rounded(whole, style.radius() * style.ease);
        let mut marks = Vec::new();
        let ground = tint(colour, style.template().band_tint.get());
        marks.extend(ground.map(|colour| Mark::Fill { shape, colour }));
        if let Some(badge) = &self.badge {
            let size = Extent {
                width: badge.width - whole.origin.x,
                height: whole.size.height - self.second_height,
            };
            marks.push(Mark::Fill { shape: shape.part(Rect { size, ..whole }), colour });
            marks.extend(badge.lines.centred(Length::ZERO, first_height));
        }
        let parts = self.first.iter().flat_map(|part| part.centred(Length::ZERO, first_height));
        for mark in
            parts.chain(self.second.iter().flat_map(|part| part.centred(first_height, self.second_height)))
        {
            if let (Mark::Image { rect, .. }, Some(_)) = (&mark, ground) {
                let card = rect.inset(Self::padding(style) * -0.4);
                marks.push(Mark::Fill {
                    shape: Shape::rounded(card, Self::padding(style) * 0.6),
                    colour: Colour::WHITE,
                });
            }
            marks.push(mark);
        }
        if style.ease > 0.0 && self.second_height > Length::ZERO {
            let (stroke, y) = (style.line(colour), first_height - border.width / 2.0);
            marks.push(Mark::Rule { from: point(whole.origin.x, y), to: point(whole.right(), y), stroke });
        }
        if style.ease > 0.0 {
            marks.push(Mark::Outline { shape, stroke: border });
        }
        marks
    }
}

impl Badge {
    fn new(style: &Style, [large, small]: &[String; 2], colour: Colour) -> Result<Self> {
        let (ink, share) = (colour.contrasting(), 0.2 + 0.07 * style.ease);
        let mut large_style =
            style.title().coloured(ink).sized(style.title().size * (0.6 + 0.9 * style.ease));
        large_style.size = large_style.size.max(style.min_size());
        let small_style = style.subtitle().bold().coloured(ink);
        let least = style.look.field(large, large_style.sized(style.min_size())).width * 1.2;
        let width = (style.area.width * share).max(least);
        if width > style.area.width * 0.6 {
            return Err(does_not_fit("the game's name"));
        }
        let mut blocks = vec![style.fit("the game's name", large, large_style, width * 0.86, 0.0)?];
        // Where room is short, it is enough that each ticket names the colour.
        if style.ease > 0.0 {
            blocks.push(style.fit("a colour's name", small, small_style, width * 0.9, 0.6)?);
        }
        Ok(Self { width, lines: Band::text(&blocks, width / 2.0, Align::Centre) })
    }
}

impl Band {
    fn text(blocks: &[Block], x: Length, align: Align) -> Self {
        let (mut marks, mut height) = (Vec::new(), Length::ZERO);
        for block in blocks {
            marks.extend(block.marks(x, height, align));
            height += block.height();
        }
        Self { marks, height }
    }

    /// As large as they can be in a grid within `room`, and the width that they take.
    fn pictures(pictures: &[Arc<Picture>], room: Extent) -> (Self, Length) {
        let cell_for = |columns: usize| Extent {
            width: room.width / columns as f64,
            height: room.height / pictures.len().div_ceil(columns) as f64,
        };
        let height_with = |&columns: &usize| {
            pictures.iter().map(|own| own.fitted(cell_for(columns)).height).sum::<Length>()
        };
        let columns =
            (1..=pictures.len()).max_by(|a, b| height_with(a).to_pt().total_cmp(&height_with(b).to_pt()));
        let (columns, share) = (columns.unwrap_or(1), if pictures.len() > 1 { 0.9 } else { 1.0 });
        let sizes: Vec<Extent> = pictures.iter().map(|picture| picture.fitted(cell_for(columns))).collect();
        let across = sizes.iter().fold(Length::ZERO, |widest, size| widest.max(size.width));
        let down = sizes.iter().fold(Length::ZERO, |tallest, size| tallest.max(size.height));
        let mut marks = Vec::new();
        for (index, (picture, size)) in pictures.iter().zip(sizes).enumerate() {
            let (width, height) = (size.width * share, size.height * share);
            let x = across.times(index % columns) + (across - width) / 2.0;
            let y = down.times(index / columns) + (down - height) / 2.0;
            marks.push(Mark::Image { rect: Rect::new(x, y, width, height), picture: Arc::clone(picture) });
        }
        (Self { marks, height: down.times(pictures.len().div_ceil(columns)) }, across.times(columns))
    }

    fn moved(self, right: Length) -> Self {
        Self {
            marks: self.marks.into_iter().map(|mark| mark.moved(point(right, Length::ZERO))).collect(),
            ..self
        }
    }

    fn centred(&self, top: Length, height: Length) -> impl Iterator<Item = Mark> {
        let by = point(Length::ZERO, top + (height - self.height) / 2.0);
        self.marks.iter().map(move |mark| mark.clone().moved(by))
    }
}
