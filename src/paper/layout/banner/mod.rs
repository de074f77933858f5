//! The band at the head of a page to play on.

mod badge;
mod boxed;
mod open;

use std::sync::Arc;

use super::Style;
use crate::Result;
use crate::paper::page::{Colour, Extent, Length, Mark, Picture, Point};
use boxed::Boxed;
use open::Open;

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
    /// Whether it has no box even on a plain page.
    pub is_open: bool,
}

pub enum Banner {
    Boxed(Boxed),
    Open(Open),
}

impl Banner {
    pub fn new(style: &Style, text: &BannerText, colour: Colour) -> Result<Self> {
        match text.is_open || style.decor > 0.0 {
            true => Open::new(style, text, colour).map(Self::Open),
            false => Boxed::new(style, text, colour).map(Self::Boxed),
        }
    }

    pub fn height(&self) -> Length {
        match self {
            Self::Boxed(own) => own.height(),
            Self::Open(own) => own.band.height,
        }
    }

    /// The top right of a corner of `size`, in a banner that is drawn with `height`.
    pub fn corner(&self, style: &Style, size: Extent, height: Length) -> Point {
        match self {
            Self::Boxed(own) => own.corner(style, size, height),
            Self::Open(own) => own.corner,
        }
    }

    /// `height` is its own, or more.
    pub fn marks(&self, style: &Style, colour: Colour, height: Length) -> Vec<Mark> {
        match self {
            Self::Boxed(own) => own.marks(style, colour, height),
            Self::Open(own) => own.band.marks.clone(),
        }
    }
}
