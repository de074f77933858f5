//! A laid-out page as plain data: a size and a few kinds of positioned mark.

#[cfg(test)]
pub mod inspect;
mod length;
mod paper;
mod picture;
mod qr;
pub mod screen;
mod shape;

pub use super::colour::{Colour, Inks};
pub use length::{Extent, Length, Point, Rect, inches, millimetres, mm, point, pt};
pub use paper::Paper;
pub use picture::{Picture, Pixels};
pub use qr::Qr;
pub use shape::{Bend, Shape};

use std::sync::Arc;

use super::art::Art;
use super::font::{Label, Line, Weight};

/// The cells that one [`Mark::Numbers`] has room for. A page has many, so they are not on the heap.
pub const MOST_IN_A_ROW: usize = 9;

/// Pages that are laid out one at a time, on any thread, so that no one holds them all.
pub trait Pages: Send + Sync {
    /// The size of every page.
    fn size(&self) -> Extent;
    fn count(&self) -> usize;
    fn page(&self, index: usize) -> Vec<Mark>;
    /// `None` if the page is not cut from larger paper.
    fn trim(&self) -> Option<Trim> {
        None
    }

    /// Titles for a viewer's side panel, each with the index of its page.
    fn bookmarks(&self) -> Vec<(String, usize)> {
        Vec::new()
    }

    /// The same as cards to tap, if they were planned for that.
    fn screen(&self) -> Option<screen::Screen> {
        None
    }
}

/// Where a print shop cuts a page, and how far its paper must reach beyond that.
#[derive(Clone, Copy)]
pub struct Trim {
    pub finished: Rect,
    pub bleed: Rect,
}

#[derive(Clone)]
pub enum Mark {
    Rule {
        from: Point,
        to: Point,
        stroke: Stroke,
    },
    Outline {
        shape: Shape,
        stroke: Stroke,
    },
    Fill {
        shape: Shape,
        colour: Colour,
    },
    /// Any closed outline, filled.
    Solid {
        bends: Vec<Bend>,
        colour: Colour,
    },
    /// A shaped line in any script. `at` starts its baseline.
    Text {
        at: Point,
        line: Line,
        size: Length,
        colour: Colour,
    },
    /// Unshaped, so that it costs next to nothing.
    Label {
        at: Point,
        text: Label,
        style: TextStyle,
    },
    /// Numbers centred in a row of cells `pitch` wide, where 0 is a blank. `at` is on the
    /// baseline, at the row's left edge.
    Numbers {
        at: Point,
        pitch: Length,
        cells: [u8; MOST_IN_A_ROW],
        style: TextStyle,
    },
    Image {
        rect: Rect,
        picture: Arc<Picture>,
    },
    Qr {
        rect: Rect,
        code: Arc<Qr>,
    },
    /// A drawing, stretched to `rect`.
    Art {
        rect: Rect,
        art: Arc<Art>,
    },
    Blanks(Blanks),
    Stamp {
        at: Point,
        stamp: Arc<Stamp>,
    },
}

/// The tinted cells of a ticket, which lie under all else. They differ from page to page, so they are one mark.
#[derive(Clone, Copy)]
pub struct Blanks {
    pub rect: Rect,
    /// A bit for each blank cell, the lowest for the first column.
    pub rows: [u16; 3],
    pub colour: Colour,
}

impl Blanks {
    /// The first column and the length of each stretch of them in a `row`.
    pub fn stretches(mut row: u16) -> impl Iterator<Item = [usize; 2]> {
        std::iter::from_fn(move || {
            let start = (row != 0).then(|| row.trailing_zeros())?;
            let length = (row >> start).trailing_ones();
            row &= u16::MAX << (start + length);
            Some([start as usize, length as usize])
        })
    }

    pub fn cell(&self) -> Extent {
        let Extent { width, height } = self.rect.size;
        Extent { width: width / MOST_IN_A_ROW as f64, height: height / self.rows.len() as f64 }
    }
}

/// Marks that many pages share, and that a PDF holds once. A stamp holds no stamps.
pub struct Stamp {
    pub size: Extent,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: Length,
    pub colour: Colour,
    /// A dash, and the gap after it.
    pub dashes: Option<[Length; 2]>,
}

impl Stroke {
    pub const fn solid(width: Length, colour: Colour) -> Self {
        Self { width, colour, dashes: None }
    }

    /// With the usual dashes.
    pub fn dashed(self) -> Self {
        Self { dashes: Some([pt(3.0), pt(2.5)]), ..self }
    }

    /// In points, to a thousandth. A solid line has none.
    pub fn dash_pattern(self) -> Vec<f32> {
        self.dashes.iter().flatten().map(|length| (length.to_pt() * 1000.0).round() as f32 / 1000.0).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub weight: Weight,
    pub size: Length,
    pub colour: Colour,
}

impl TextStyle {
    pub fn sized(self, size: Length) -> Self {
        Self { size, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }
}

impl Mark {
    pub fn moved(mut self, by: Point) -> Self {
        match &mut self {
            Self::Rule { from, to, .. } => (*from, *to) = (*from + by, *to + by),
            Self::Outline { shape: Shape { rect, .. }, .. }
            | Self::Fill { shape: Shape { rect, .. }, .. }
            | Self::Image { rect, .. }
            | Self::Art { rect, .. }
            | Self::Blanks(Blanks { rect, .. })
            | Self::Qr { rect, .. } => {
                rect.origin = rect.origin + by;
            }
            Self::Solid { bends, .. } => bends.as_flattened_mut().iter_mut().for_each(|at| *at = *at + by),
            Self::Text { at, .. }
            | Self::Label { at, .. }
            | Self::Numbers { at, .. }
            | Self::Stamp { at, .. } => *at = *at + by,
        }
        self
    }
}

impl Stamp {
    pub fn new(size: Extent, marks: Vec<Mark>) -> Arc<Self> {
        Arc::new(Self { size, marks })
    }

    pub fn at(self: &Arc<Self>, at: Point) -> Mark {
        Mark::Stamp { at, stamp: Arc::clone(self) }
    }
}
