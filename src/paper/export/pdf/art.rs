//! Drawings to printpdf operations.

use printpdf::{LinePoint, Op, PaintMode, Polygon, PolygonRing, Pt, WindingOrder};
use tiny_skia::{Path, PathSegment, Point};

use super::file::rounded;
use super::stream::ink;
use crate::paper::art::{Art, Layer};

/// In the drawing's own units, with `y` upwards.
pub fn operations(art: &Art) -> Vec<Op> {
    let fill = |Layer { colour, path }: &Layer| {
        let polygon = Polygon {
            rings: rings(path, art.height),
            mode: PaintMode::Fill,
            winding_order: WindingOrder::NonZero,
        };
        [Op::SetFillColor { col: ink(*colour) }, Op::DrawPolygon { polygon }]
    };
    art.layers.iter().flat_map(fill).collect()
}

fn rings(path: &Path, height: f32) -> Vec<PolygonRing> {
    let (mut rings, mut pen) = (Vec::new(), Point::zero());
    let towards =
        |end: Point, to: Point| Point::from_xy((end.x + 2.0 * to.x) / 3.0, (end.y + 2.0 * to.y) / 3.0);
    let flipped = |at: Point, bezier| {
        let [x, y] = [at.x, height - at.y].map(|value| Pt(rounded(value.into())));
        LinePoint { p: printpdf::Point { x, y }, bezier }
    };
    for segment in path.segments() {
        let (controls, end) = match segment {
            PathSegment::MoveTo(to) => {
                rings.push(PolygonRing { points: Vec::new() });
                (None, to)
            }
            PathSegment::LineTo(to) => (None, to),
            PathSegment::QuadTo(control, to) => (Some([towards(pen, control), towards(to, control)]), to),
            PathSegment::CubicTo(first, second, to) => (Some([first, second]), to),
            PathSegment::Close => continue,
        };
        if let Some(ring) = rings.last_mut() {
            ring.points.extend(controls.into_iter().flatten().map(|at| flipped(at, true)));
            ring.points.push(flipped(end, false));
        }
        pen = end;
    }
    rings
}
