//! The caption under a grid.

use super::text::{Align, Anchor, line_height};
use crate::font::ASCENT;
use crate::page::{Length, Mark, Point, TextStyle};

/// It shrinks to fit, and then a seed breaks before its last two groups.
pub struct Footnote {
    style: TextStyle,
    is_broken: bool,
}

impl Footnote {
    /// `None` if `widest` cannot be made to fit in `width`.
    pub fn new(widest: &str, label: TextStyle, least: Length, width: Length) -> Option<Self> {
        let size = (label.size * (width / label.width_of(widest) * 0.99).min(1.0)).max(least);
        let choices = [false, true].map(|is_broken| Self { style: TextStyle { size, ..label }, is_broken });
        let fitting = choices
            .into_iter()
            .find(|note| note.lines(widest).all(|line| note.style.width_of(line) <= width));
        fitting.map(|note| {
            if widest.is_empty() {
                Self { style: TextStyle { size: Length::ZERO, ..label }, ..note }
            } else {
                note
            }
        })
    }

    pub fn height(&self) -> Length {
        line_height(self.style).times(1 + usize::from(self.is_broken))
    }

    fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let at =
            text.rmatch_indices('-').nth(1).filter(|_| self.is_broken).map_or(text.len(), |(at, _)| at + 1);
        [&text[..at], &text[at..]].into_iter().filter(|line| !line.is_empty())
    }

    /// `at` is the top right corner.
    pub fn labels(&self, text: &str, at: Point) -> Vec<Mark> {
        let baseline = |line: usize| at.y + self.style.size * ASCENT + line_height(self.style).times(line);
        let label = |(line, text): (usize, &str)| {
            Anchor::new(at.x, baseline(line), Align::Right).label(text.into(), self.style)
        };
        self.lines(text).enumerate().map(label).collect()
    }
}
