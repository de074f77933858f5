//! Text and pictures one under another, over as many pages as they take.

use crate::Result;
use crate::paper::layout::{Align, Anchor, Block, Style, does_not_fit};
use crate::paper::page::{Extent, Length, Mark, TextStyle, point};

/// Between lines of running text, in ems.
const LEADING: f64 = 0.22;

pub struct Flow<'a> {
    style: &'a Style<'a>,
    room: Extent,
    pages: Vec<Vec<Mark>>,
    pub y: Length,
}

impl<'a> Flow<'a> {
    pub fn new(style: &'a Style, room: Extent) -> Self {
        Self { style, room, pages: vec![Vec::new()], y: Length::ZERO }
    }

    pub fn height_of(block: &Block) -> Length {
        block.height() + (block.style.size * LEADING).times(block.lines.len())
    }

    pub fn gap(&mut self, millimetres: f64) {
        self.y += self.style.gap(millimetres) * self.style.ease.max(0.3);
    }

    /// Marks that stay together.
    pub fn add(&mut self, height: Length, marks: Vec<Mark>) -> Result<()> {
        if height > self.room.height {
            return Err(does_not_fit("the opening pages of the book"));
        }
        if self.y + height > self.room.height {
            self.pages.push(Vec::new());
            self.y = Length::ZERO;
        }
        let (by, last) = (point(Length::ZERO, self.y), self.pages.len() - 1);
        self.pages[last].extend(marks.into_iter().map(|mark| mark.moved(by)));
        self.y += height;
        Ok(())
    }

    /// Lines that may go on to the next page.
    pub fn prose(&mut self, what: &str, text: &str, style: TextStyle, align: Align) -> Result<()> {
        let x = if align == Align::Centre { self.room.width / 2.0 } else { Length::ZERO };
        for line in self.style.prose(what, text, style, self.room.width)?.lines {
            let marks = vec![Anchor::new(x, style.size * line.ascent, align).text(&line, style)];
            self.add(style.size * (line.ascent + line.descent + LEADING), marks)?;
        }
        Ok(())
    }

    pub fn centred(&mut self, block: &Block) -> Result<()> {
        self.add(block.height(), block.marks(self.room.width / 2.0, Length::ZERO, Align::Centre))
    }

    /// Its marks from `x` and `top`, with the leading of running text.
    pub fn spaced(block: &Block, x: Length, mut top: Length) -> Vec<Mark> {
        let mut marks = Vec::new();
        for line in &block.lines {
            marks.push(
                Anchor::new(x, top + block.style.size * line.ascent, Align::Left).text(line, block.style),
            );
            top += block.style.size * (line.ascent + line.descent + LEADING);
        }
        marks
    }

    pub fn pages(self) -> Vec<Vec<Mark>> {
        self.pages
    }

    /// Its one page, with this `share` of the spare height above it.
    pub fn page(self, what: &str, share: f64) -> Result<Vec<Mark>> {
        let by = point(Length::ZERO, (self.room.height - self.y).max(Length::ZERO) * share);
        let [marks] = <[_; 1]>::try_from(self.pages).map_err(|_| does_not_fit(what))?;
        Ok(marks.into_iter().map(|mark| mark.moved(by)).collect())
    }
}
