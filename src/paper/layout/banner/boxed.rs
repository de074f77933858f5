//! A plain banner: a box, with its text to the left.

use super::BannerText;
use super::badge::Badge;
use crate::Result;
use crate::paper::layout::{Align, Band, Style, tint};
use crate::paper::page::{Colour, Extent, Length, Mark, Point, Rect, Shape, point};

/// What goes down into a second row, of the whole width. The rest stands in the first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum SecondRow {
    Nothing,
    Details,
    /// The subtitle and adverts too.
    AllButTheTitle,
}

pub struct Boxed {
    badge: Option<Badge>,
    /// Each is centred in the height of its row.
    first: Vec<Band>,
    second: Vec<Band>,
    first_height: Length,
    second_height: Length,
    /// How many lines its texts take beyond one each.
    wraps: usize,
}

impl Boxed {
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
        let badge =
            text.badge.as_ref().map(|lines| Badge::new(style, lines, colour, style.ease)).transpose()?;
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

        let beside = text.corner.height.max(badge.as_ref().map_or(Length::ZERO, |badge| badge.lines.height));
        let second_height = if Band::tallest(&second) > Length::ZERO {
            Band::tallest(&second) + pad * 1.5
        } else {
            Length::ZERO
        };
        Ok(Self {
            first_height: Band::tallest(&first).max(beside) + pad * 2.0,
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
            let (tab, stroke) = (Rect { size, ..whole }, style.line(colour));
            marks.push(match badge.fill {
                Some(colour) => Mark::Fill { shape: shape.part(tab), colour },
                None => Mark::Rule {
                    from: point(tab.right(), tab.origin.y),
                    to: point(tab.right(), tab.bottom()),
                    stroke,
                },
            });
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
