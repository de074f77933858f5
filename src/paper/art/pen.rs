//! Draws simple shapes. It needs no sines, which could differ from one computer to another.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::{Art, Layer};
use crate::paper::colour::{Colour, Inks};

pub type At = [f32; 2];

pub struct Pen {
    pub art: Art,
    pub inks: Inks,
    /// From the measures of a shape to those of the drawing.
    place: Transform,
}

impl Pen {
    pub fn new(width: f32, height: f32, inks: Inks) -> Self {
        Self { art: Art { width, height, layers: Vec::new() }, inks, place: Transform::identity() }
    }

    /// Shapes are now measured from this point, with their `x` along this direction.
    pub fn turn(&mut self, [x, y]: At, [across, down]: At) -> &mut Self {
        let length = (across * across + down * down).sqrt();
        let (cos, sin) = (across / length, down / length);
        self.place = Transform::from_row(cos, sin, -sin, cos, x, y);
        self
    }

    /// The same, upright.
    pub fn at(&mut self, origin: At) -> &mut Self {
        self.turn(origin, [1.0, 0.0])
    }

    pub fn polygon(&mut self, colour: Colour, corners: &[At]) -> &mut Self {
        let mut path = PathBuilder::new();
        path.move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        self.fill(colour, path.finish())
    }

    pub fn bar(&mut self, colour: Colour, [left, top]: At, [right, bottom]: At) -> &mut Self {
        self.polygon(colour, &[[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn oval(&mut self, colour: Colour, [x, y]: At, [across, down]: At) -> &mut Self {
        self.fill(
            colour,
            Rect::from_ltrb(x - across, y - down, x + across, y + down).and_then(PathBuilder::from_oval),
        )
    }

    pub fn dot(&mut self, colour: Colour, centre: At, radius: f32) -> &mut Self {
        self.oval(colour, centre, [radius; 2])
    }

    /// Pointed at both ends, from the origin along `x`.
    pub fn leaf(&mut self, colour: Colour, length: f32, width: f32) -> &mut Self {
        let mut path = PathBuilder::new();
        path.move_to(0.0, 0.0);
        path.quad_to(length * 0.4, width, length, 0.0);
        path.quad_to(length * 0.4, -width, 0.0, 0.0);
        self.fill(colour, path.finish())
    }

    /// A string from the origin to `span` along `x`, that hangs down by `sag`.
    pub fn swag(&mut self, colour: Colour, span: f32, sag: f32, thickness: f32) -> &mut Self {
        let (mut path, half) = (PathBuilder::new(), thickness / 2.0);
        path.move_to(0.0, -half);
        path.quad_to(span / 2.0, sag * 2.0 - half, span, -half);
        path.line_to(span, half);
        path.quad_to(span / 2.0, sag * 2.0 + half, 0.0, half);
        self.fill(colour, path.finish())
    }

    /// A square drawing, which has its inks already.
    pub fn picture(&mut self, art: &Art, [x, y]: At, side: f32) -> &mut Self {
        let placed = art.placed([x - side / 2.0, y - side / 2.0], [side; 2]);
        self.art
            .layers
            .extend(placed.filter_map(|own| Some(Layer { path: own.path.transform(self.place)?, ..own })));
        self
    }

    fn fill(&mut self, colour: Colour, path: Option<Path>) -> &mut Self {
        let (colour, path) = (colour.in_inks(self.inks), path.and_then(|path| path.transform(self.place)));
        self.art.layers.extend(path.map(|path| Layer { colour, path }));
        self
    }
}
