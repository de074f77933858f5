//! The name of a page's game, on a block of its colour.

use crate::Result;
use crate::paper::layout::{Align, Band, Style, does_not_fit};
use crate::paper::page::{Colour, Length};

pub struct Badge {
    pub width: Length,
    pub lines: Band,
    /// `None` in black ink, where a block would tell nothing.
    pub fill: Option<Colour>,
}

impl Badge {
    /// `bulk` is from 0 to 1.
    pub fn new(style: &Style, [large, small]: &[String; 2], colour: Colour, bulk: f64) -> Result<Self> {
        let fill = (!style.template().mono).then_some(colour);
        let ink = fill.map_or(Colour::BLACK, Colour::contrasting);
        let size = (style.title().size * (0.6 + 0.9 * bulk)).max(style.min_size());
        let (large_style, small_style) =
            (style.title().coloured(ink).sized(size), style.subtitle().bold().coloured(ink));
        let least = style.look.field(large, large_style.sized(style.min_size())).width * 1.2;
        let width = (style.area.width * (0.2 + 0.07 * bulk)).max(least);
        if width > style.area.width * 0.6 {
            return Err(does_not_fit("the game's name"));
        }
        let mut blocks = vec![style.fit("the game's name", large, large_style, width * 0.86, 0.0)?];
        // Where room is short, it is enough that each ticket names the colour.
        if style.ease > 0.0 {
            blocks.push(style.fit("a colour's name", small, small_style, width * 0.9, 0.6)?);
        }
        Ok(Self { width, lines: Band::text(&blocks, width / 2.0, Align::Centre), fill })
    }
}
