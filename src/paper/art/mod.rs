//! Drawings as plain data, and the built-in emoji.

mod emoji;
mod pen;

pub use emoji::{emoji, has_emoji};
pub use pen::{At, Pen};

use tiny_skia::{Path, Transform};

use super::colour::Colour;

/// Shapes in a box of this size, with `y` downwards. A PDF holds each drawing once.
pub struct Art {
    pub width: f32,
    pub height: f32,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

/// An opaque shape, filled by the non-zero rule.
pub struct Layer {
    pub colour: Colour,
    pub path: Path,
}

impl Art {
    /// Its layers, stretched to the box at `[left, top]` of this `[width, height]`.
    pub fn placed(&self, [left, top]: [f32; 2], [width, height]: [f32; 2]) -> impl Iterator<Item = Layer> {
        let by = Transform::from_translate(left, top).pre_scale(width / self.width, height / self.height);
        self.layers
            .iter()
            .filter_map(move |own| Some(Layer { path: own.path.clone().transform(by)?, ..*own }))
    }
}
