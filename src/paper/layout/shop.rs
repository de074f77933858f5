//! What a print shop wants around a page: paper to bleed into, and marks to cut by.

use crate::paper::page::{Colour, Extent, Length, Mark, Point, Rect, Stroke, Trim, mm, point, pt};
use crate::paper::template::PrintOptions;

const MARK_LENGTH: Length = mm(5.0);
/// Between a mark and the page, so that a cut that is a little out shows none.
const LEAST_OFFSET: Length = mm(3.0);

/// A finished page, on the paper that it is printed on.
#[derive(Clone, Copy)]
pub struct Shop {
    finished: Rect,
    bleed: Length,
    has_marks: bool,
}

impl Shop {
    pub fn new(options: &PrintOptions, size: Extent) -> Self {
        let (bleed, has_marks) = (options.bleed.length(), options.crop_marks);
        let border = if has_marks { bleed.max(LEAST_OFFSET) + MARK_LENGTH + mm(1.0) } else { bleed };
        Self { finished: Rect { origin: point(border, border), size }, bleed, has_marks }
    }

    /// Where the finished page starts.
    pub fn origin(self) -> Point {
        self.finished.origin
    }

    pub fn size(self) -> Extent {
        self.finished.inset(self.origin().x * -1.0).size
    }

    pub fn trim(self) -> Option<Trim> {
        let trim = Trim { finished: self.finished, bleed: self.finished.inset(self.bleed * -1.0) };
        (self.origin().x > Length::ZERO).then_some(trim)
    }

    /// Marks for the page's edges, and for the cuts that part it into so many `strips` side by side.
    pub fn marks(self, strips: usize) -> Vec<Mark> {
        if !self.has_marks {
            return Vec::new();
        }
        let (page, stroke) = (self.finished, Stroke::solid(pt(0.25), Colour::BLACK));
        let inner = page.inset(self.bleed.max(LEAST_OFFSET) * -1.0);
        let outer = inner.inset(MARK_LENGTH * -1.0);
        let mut ends = Vec::new();
        for x in (0..=strips).map(|cut| page.origin.x + page.size.width * (cut as f64 / strips as f64)) {
            ends.push([point(x, outer.origin.y), point(x, inner.origin.y)]);
            ends.push([point(x, inner.bottom()), point(x, outer.bottom())]);
        }
        for y in [page.origin.y, page.bottom()] {
            ends.push([point(outer.origin.x, y), point(inner.origin.x, y)]);
            ends.push([point(inner.right(), y), point(outer.right(), y)]);
        }
        ends.into_iter().map(|[from, to]| Mark::Rule { from, to, stroke }).collect()
    }
}
