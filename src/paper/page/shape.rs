//! A rectangle whose corners may be rounded.

use super::{Length, Point, Rect, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    /// Clockwise from the top left.
    pub radii: [Length; 4],
}

/// A corner as a cubic Bézier curve: its start, two control points and end. A straight line joins it to the next.
pub type Bend = [Point; 4];

impl Shape {
    pub fn rounded(rect: Rect, radius: Length) -> Self {
        Self { rect, radii: [radius.min(rect.size.width.min(rect.size.height) / 2.0); 4] }
    }

    pub fn circle(centre: Point, radius: Length) -> Self {
        Self::rounded(Rect { origin: centre, size: Default::default() }.inset(radius * -1.0), radius)
    }

    /// `rect`, which lies within this, with whichever rounded corners of this it reaches.
    pub fn part(self, rect: Rect) -> Self {
        let (own, others) = (corners(self.rect), corners(rect));
        let is_shared = |a: Point, b: Point| (a.x - b.x).to_pt().abs() + (a.y - b.y).to_pt().abs() < 0.01;
        let radius = |at: usize| if is_shared(own[at], others[at]) { self.radii[at] } else { Length::ZERO };
        Self { rect, radii: std::array::from_fn(radius) }
    }

    pub fn is_square_cornered(self) -> bool {
        self.radii == [Length::ZERO; 4]
    }

    /// Clockwise from the top left.
    pub fn bends(self) -> [Bend; 4] {
        /// How far from the corner a control point lies, in radii, for the curve to pass for a quarter circle.
        const CONTROL: f64 = 0.4477;
        /// Along the side that leaves each corner.
        const ONWARDS: [[f64; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
        std::array::from_fn(|at| {
            let (corner, radius) = (corners(self.rect)[at], self.radii[at]);
            let along =
                |[x, y]: [f64; 2], share: f64| corner + point(radius * (x * share), radius * (y * share));
            let (before, after) = (ONWARDS[(at + 3) % 4], ONWARDS[at]);
            [along(before, -1.0), along(before, -CONTROL), along(after, CONTROL), along(after, 1.0)]
        })
    }
}

fn corners(rect: Rect) -> [Point; 4] {
    let (left, top, right, bottom) = (rect.origin.x, rect.origin.y, rect.right(), rect.bottom());
    [point(left, top), point(right, top), point(right, bottom), point(left, bottom)]
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self { rect, radii: [Length::ZERO; 4] }
    }
}
