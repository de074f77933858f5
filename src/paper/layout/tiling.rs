//! Divides a page between equal tiles.

use super::Style;
use crate::paper::page::{Extent, Length, Point, Rect, point, pt};

#[derive(Clone, Copy)]
pub struct Division {
    pub rows: usize,
    pub columns: usize,
}

/// One tile, and each place on the page where it goes.
pub struct Tiled<T> {
    pub tile: T,
    pub width: Length,
    pub origins: Vec<Point>,
}

/// The largest tiles that fit in `body`. `make` gives a tile of a width, with the room that it takes,
/// or `None` if that is too narrow.
pub fn tiled<T>(
    style: &Style,
    body: Rect,
    Division { rows, columns }: Division,
    make: impl Fn(Length) -> Option<(T, Extent)>,
) -> Option<Tiled<T>> {
    let (across, down) = (style.gap(if rows * columns > 6 { 6.0 } else { 9.0 }), style.gap(4.0));
    let width = (body.size.width - across.times(columns - 1)) / columns as f64;
    let height = (body.size.height - down.times(rows - 1)) / rows as f64;
    let mut side = width.min(height);
    let (tile, size) = loop {
        // A narrower tile may wrap its captions, and so be taller again.
        let (tile, size) = make(side)?;
        if size.height <= height {
            break (tile, size);
        }
        side = side - (size.height - height) - pt(0.01);
    };
    // Spare room is shared out, but not so that the tiles drift apart.
    let spare = (height - size.height).min(size.height * 0.2);
    let pitch = width.min(side * 1.2) + across;
    let origin = |index: usize| {
        let x = (body.size.width - pitch.times(columns - 1) - side) / 2.0 + pitch.times(index % columns);
        body.origin + point(x, (size.height + spare + down).times(index / columns) + spare / 2.0)
    };
    Some(Tiled { tile, width: side, origins: (0..rows * columns).map(origin).collect() })
}
