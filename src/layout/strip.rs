//! A row of short texts, spread over a width and wrapped if they need it.

use super::text::{Align, Anchor};
use crate::font::{ASCENT, DESCENT, Line};
use crate::page::{Length, TextStyle};

/// The room that one text needs.
#[derive(Clone, Copy, Default)]
pub struct Field {
    width: Length,
    ascent: Length,
    descent: Length,
}

impl Field {
    /// Room for any label that is no wider than `widest`. An empty one takes none.
    pub fn label(widest: &str, style: TextStyle) -> Self {
        Self { width: style.width_of(widest), ascent: style.size * ASCENT, descent: style.size * DESCENT }
    }

    /// Room for any one of `lines`.
    pub fn any_of<'a>(lines: impl IntoIterator<Item = &'a Line>, style: TextStyle) -> Self {
        lines.into_iter().fold(Self::default(), |field, line| Self {
            width: field.width.max(style.size * line.width),
            ascent: field.ascent.max(style.size * line.ascent),
            descent: field.descent.max(style.size * line.descent),
        })
    }
}

pub struct Strip<const N: usize> {
    pub anchors: [Anchor; N],
    pub height: Length,
}

impl<const N: usize> Strip<N> {
    /// Sets `fields` out between `left` and `right`: the first of a line to the left, the last to
    /// the right. `None` if one alone is too wide.
    pub fn new(fields: [Field; N], left: Length, right: Length) -> Option<Self> {
        Self::grouped(fields, &[&Vec::from_iter(0..N)], left, right)
    }

    /// The same, with each of `groups` of fields starting a new line.
    pub fn grouped(fields: [Field; N], groups: &[&[usize]], left: Length, right: Length) -> Option<Self> {
        let gap = fields.iter().fold(Length::ZERO, |gap, field| gap.max(field.ascent));
        let mut strip =
            Self { anchors: [Anchor::new(left, Length::ZERO, Align::Left); N], height: Length::ZERO };
        for group in groups {
            let present: Vec<usize> =
                group.iter().copied().filter(|&at| fields[at].width > Length::ZERO).collect();
            let mut rest = &present[..];
            while !rest.is_empty() {
                let width_of = |count: usize| {
                    rest[..count].iter().map(|&at| fields[at].width + gap).sum::<Length>() - gap
                };
                let count = (1..=rest.len()).take_while(|&count| width_of(count) <= right - left).last()?;
                strip.add_line(&fields, &rest[..count], [left, right], gap);
                rest = &rest[count..];
            }
        }
        Some(strip)
    }

    fn add_line(&mut self, fields: &[Field; N], line: &[usize], [left, right]: [Length; 2], gap: Length) {
        let tallest = |part: fn(&Field) -> Length| {
            line.iter().map(|&at| part(&fields[at])).fold(Length::ZERO, Length::max)
        };
        let baseline = self.height + tallest(|field| field.ascent);
        self.height = baseline + tallest(|field| field.descent);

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

/// No seed is wider than this.
pub const WIDEST_SEED: &str = "Seed W1-0WWW-WWWW-WWWW-WWWW";

/// No serial of an item up to number `last` is wider than this.
pub fn widest_serial(last: u32) -> String {
    format!("WWWW-{last:04}")
}
