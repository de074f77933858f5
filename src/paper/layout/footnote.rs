//! The caption under a grid.

use super::strip::Field;
use super::text::{Align, Anchor};
use super::{Look, Style};
use crate::paper::page::{Length, Mark, Point, TextStyle};

/// It shrinks to fit, and then a seed breaks before its last two groups.
pub struct Footnote {
    style: TextStyle,
    line: Field,
    is_broken: bool,
}

impl Footnote {
    /// `None` if `widest` cannot be made to fit in `width`.
    pub fn new(style: &Style, widest: &str, width: Length) -> Option<Self> {
        let (look, label) = (style.look, style.label());
        if widest.is_empty() {
            return Some(Self { style: label, line: Field::default(), is_broken: false });
        }
        let share = (width / look.field(widest, label).width * 0.99).min(1.0);
        let style = label.sized((label.size * share).max(style.min_size()));
        let choices =
            [false, true].map(|is_broken| Self { style, line: look.field(widest, style), is_broken });
        choices.into_iter().find(|note| note.lines(widest).all(|line| look.field(line, style).width <= width))
    }

    pub fn height(&self) -> Length {
        self.line.height().times(1 + usize::from(self.is_broken))
    }

    fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let at =
            text.rmatch_indices('-').nth(1).filter(|_| self.is_broken).map_or(text.len(), |(at, _)| at + 1);
        [&text[..at], &text[at..]].into_iter().filter(|line| !line.is_empty())
    }

    /// `at` is the top right corner.
    pub fn labels(&self, look: &Look, text: &str, at: Point) -> Vec<Mark> {
        let baseline = |line: usize| at.y + self.line.ascent + self.line.height().times(line);
        let label = |(line, text): (usize, &str)| {
            look.label(Anchor::new(at.x, baseline(line), Align::Right), text, self.style)
        };
        self.lines(text).enumerate().map(label).collect()
    }
}
