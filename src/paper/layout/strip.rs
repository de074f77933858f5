//! A row of short texts, spread over a width and wrapped if they need it.

use super::text::{Align, Anchor};
use crate::paper::font::{ASCENT, DESCENT, Line};
use crate::paper::page::{Length, TextStyle};

/// The room that one text needs.
#[derive(Clone, Copy, Default)]
pub struct Field {
    pub width: Length,
    pub ascent: Length,
    pub descent: Length,
}

impl Field {
    /// Room for unshaped text.
    pub fn plain(width: Length, style: TextStyle) -> Self {
        Self { width, ascent: style.size * ASCENT, descent: style.size * DESCENT }
    }

    pub fn height(self) -> Length {
        self.ascent + self.descent
    }

    /// For a field that was measured at one point, the room at this `size`.
    pub fn at(self, size: Length) -> Self {
        let [width, ascent, descent] = [self.width, self.ascent, self.descent].map(|own| size * own.to_pt());
        Self { width, ascent, descent }
    }

    /// Room for either.
    pub fn or(self, other: Self) -> Self {
        Self {
            width: self.width.max(other.width),
            ascent: self.ascent.max(other.ascent),
            descent: self.descent.max(other.descent),
        }
    }

    /// Room for any one of `lines`.
    pub fn any_of<'a>(lines: impl IntoIterator<Item = &'a Line>, style: TextStyle) -> Self {
        let size = style.size;
        let field = |line: &Line| Self {
            width: size * line.width,
            ascent: size * line.ascent,
            descent: size * line.descent,
        };
        lines.into_iter().map(field).fold(Self::default(), Self::or)
    }
}

pub struct Strip<const N: usize> {
    pub anchors: [Anchor; N],
    pub height: Length,
    pub lines: usize,
}

impl<const N: usize> Strip<N> {
    /// Sets `fields` out between `left` and `right`: the first of a line to the left, the last to
    /// the right. `None` if one alone is too wide.
    pub fn new(fields: [Field; N], left: Length, right: Length) -> Option<Self> {
        let gap = fields.iter().fold(Length::ZERO, |gap, field| gap.max(field.ascent * 0.8));
        let mut strip = Self {
            anchors: [Anchor::new(left, Length::ZERO, Align::Left); N],
            height: Length::ZERO,
            lines: 0,
        };
        let present: Vec<usize> = (0..N).filter(|&at| fields[at].width > Length::ZERO).collect();
        let mut rest = &present[..];
        while !rest.is_empty() {
            let width_of =
                |count: usize| rest[..count].iter().map(|&at| fields[at].width + gap).sum::<Length>() - gap;
            let count = (1..=rest.len()).take_while(|&count| width_of(count) <= right - left).last()?;
            strip.add_line(&fields, &rest[..count], [left, right], gap);
            rest = &rest[count..];
        }
        Some(strip)
    }

    fn add_line(&mut self, fields: &[Field; N], line: &[usize], [left, right]: [Length; 2], gap: Length) {
        let tallest = |part: fn(&Field) -> Length| {
            line.iter().map(|&at| part(&fields[at])).fold(Length::ZERO, Length::max)
        };
        let baseline = self.height + tallest(|field| field.ascent);
        self.height = baseline + tallest(|field| field.descent);

        self.lines += 1;
        let mut free_from = left;
        for (place, &at) in line.iter().enumerate() {
            let width = fields[at].width;
            let (x, align) = match line[place + 1..] {
                [] if place > 0 || at == N - 1 && N > 1 => (right, Align::Right),
                // As near the middle of the strip as its neighbours allow.
                [last] if place > 0 => {
                    let free_to = right - fields[last].width - gap;
                    (
                        ((left + right) / 2.0).max(free_from + width / 2.0).min(free_to - width / 2.0),
                        Align::Centre,
                    )
                }
                _ => (free_from, Align::Left),
            };
            self.anchors[at] = Anchor::new(x, baseline, align);
            free_from += width + gap;
        }
    }
}

/// No seed is wider than these.
pub const WIDEST_SEED: &str = "W1-0WWW-WWWW-WWWW-WWWW";
pub const WIDEST_LONG_SEED: &str = "W1-WWWW-WWWW-WWWW-WWWW-WWWW";

pub const WIDEST_FINGERPRINT: &str = "dddd dddd dddd dddd dddd dddd dddd dddd";
