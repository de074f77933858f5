//! The panel at the top of a cover: logo, title, subtitle and price.

use std::sync::Arc;

use super::CoverText;
use crate::Result;
use crate::paper::layout::Style;
use crate::paper::layout::text::{Align, Block};
use crate::paper::page::{Colour, Extent, Length, Mark, Rect, Shape, point};

pub struct Masthead<'a> {
    style: &'a Style<'a>,
    colour: Colour,
    pad: Length,
    title: Block,
    subtitle: Block,
    /// With the size of its tag, at the bottom right.
    price: Option<(Block, Extent)>,
    /// The white card that the logo stands on, at the top right.
    card: Option<Extent>,
    /// How far down the text must start, to pass under that.
    text_from: Length,
    pub least_height: Length,
}

impl<'a> Masthead<'a> {
    pub fn new(
        style: &'a Style<'a>,
        zoom: f64,
        CoverText { title, colour, price, .. }: &CoverText,
    ) -> Result<Self> {
        let colour = *colour;
        let (whole, pad) = (style.area.width, style.gap(12.0 * zoom));
        let ink = if colour == Colour::BLACK { colour } else { colour.contrasting() };
        let card = style.look.logo.as_ref().map(|logo| {
            let Extent { width, height } =
                logo.fitted(Extent { width: whole * 0.3, height: style.gap(30.0 * zoom) });
            Extent { width: width + pad * 0.5, height: height + pad * 0.5 }
        });
        let text = |beside: Length| -> Result<(Block, Block)> {
            let (width, size) =
                (whole - pad * 2.0 - beside, |points: f64| style.text(points * zoom).coloured(ink));
            let subtitle = &style.template().subtitle;
            Ok((
                style.headline("the cover's title", title, size(48.0).bold(), width)?,
                style.fit("the cover's subtitle", subtitle, size(17.0), width, 0.85)?,
            ))
        };
        let (mut blocks, mut text_from) = (text(Length::ZERO)?, Length::ZERO);
        if let Some(card) = card {
            match text(card.width + pad * 0.3) {
                Ok(beside)
                    if beside.0.style.size >= blocks.0.style.size * 0.8 && beside.0.lines.len() <= 3 =>
                {
                    blocks = beside
                }
                _ => text_from = card.height,
            }
        }
        let (title, subtitle) = blocks;
        let tag = || -> Result<(Block, Extent)> {
            let block = style.fit(
                "the price",
                price,
                style.text(26.0 * zoom).bold().coloured(colour.readable()),
                whole * 0.5,
                0.5,
            )?;
            let width =
                block.lines.iter().map(|line| block.style.size * line.width).fold(Length::ZERO, Length::max);
            let size = Extent { width: width + pad, height: block.height() + pad * 0.3 };
            Ok((block, size))
        };
        let price = (!price.is_empty()).then(tag).transpose()?;
        let mut masthead =
            Self { style, colour, pad, title, subtitle, price, card, text_from, least_height: Length::ZERO };
        let tallest = (text_from + masthead.text_height()).max(card.unwrap_or_default().height);
        masthead.least_height = tallest + pad * 2.0 + masthead.tag_height();
        Ok(masthead)
    }

    fn tag_height(&self) -> Length {
        self.price.as_ref().map_or(Length::ZERO, |(_, size)| size.height)
    }

    fn text_height(&self) -> Length {
        let gap = if self.subtitle.lines.is_empty() { Length::ZERO } else { self.pad * 0.6 };
        self.title.height() + gap + self.subtitle.height()
    }

    /// `height` is its least, or more.
    pub fn marks(&self, height: Length) -> Vec<Mark> {
        let (style, pad) = (self.style, self.pad);
        let whole = Rect::new(Length::ZERO, Length::ZERO, style.area.width, height);
        let radius = (style.radius() * 2.0).min(pad);
        let fill = Some(self.colour).filter(|&colour| colour != Colour::BLACK);
        let mut marks = vec![style.panel(whole, radius, fill, self.colour)];
        if let (Some(size), Some(logo)) = (self.card, &style.look.logo) {
            let card = Rect { origin: point(whole.right() - pad * 0.8 - size.width, pad * 0.8), size };
            marks.push(Mark::Fill { shape: Shape::rounded(card, pad * 0.35), colour: Colour::WHITE });
            marks.push(Mark::Image { rect: card.inset(pad * 0.25), picture: Arc::clone(logo) });
        }
        if let &Some((ref price, size)) = &self.price {
            let tag = Rect {
                origin: point(whole.right() - pad * 0.8 - size.width, height - pad * 0.8 - size.height),
                size,
            };
            marks.push(style.panel(tag, pad * 0.35, fill.and(Some(Colour::WHITE)), self.colour));
            marks.extend(price.centred_in(tag));
        }
        let top = ((height - self.tag_height() - self.text_height()) / 2.0).max(pad + self.text_from);
        marks.extend(self.title.marks(pad, top, Align::Left));
        marks.extend(self.subtitle.marks(
            pad,
            top + self.text_height() - self.subtitle.height(),
            Align::Left,
        ));
        marks
    }
}
