//! Marks that stay together.

use std::sync::Arc;

use super::text::{Align, Block};
use crate::paper::page::{Extent, Length, Mark, Picture, Rect, point};

/// Its marks are measured from its own top.
#[derive(Clone, Default)]
pub struct Band {
    pub height: Length,
    pub marks: Vec<Mark>,
}

impl Band {
    pub fn gap(height: Length) -> Self {
        Self { height, marks: Vec::new() }
    }

    /// `bands` one under another.
    pub fn stacked(bands: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for band in bands {
            all.marks.extend(band.at(Length::ZERO, all.height));
            all.height += band.height;
        }
        all
    }

    /// `bands` beside one another, each centred in the height of the tallest.
    pub fn abreast(bands: &[Self]) -> Self {
        let height = Self::tallest(bands);
        Self { height, marks: bands.iter().flat_map(|band| band.centred(Length::ZERO, height)).collect() }
    }

    pub fn tallest(bands: &[Self]) -> Length {
        bands.iter().fold(Length::ZERO, |tallest, band| tallest.max(band.height))
    }

    /// Its marks, with its top left there.
    pub fn at(&self, left: Length, top: Length) -> impl Iterator<Item = Mark> + use<'_> {
        self.marks.iter().map(move |mark| mark.clone().moved(point(left, top)))
    }

    pub fn text(blocks: &[Block], x: Length, align: Align) -> Self {
        let (mut marks, mut height) = (Vec::new(), Length::ZERO);
        for block in blocks {
            marks.extend(block.marks(x, height, align));
            height += block.height();
        }
        Self { marks, height }
    }

    /// As large as they can be in a grid within `room`, and the width that they take.
    pub fn pictures(pictures: &[Arc<Picture>], room: Extent) -> (Self, Length) {
        let cell_for = |columns: usize| Extent {
            width: room.width / columns as f64,
            height: room.height / pictures.len().div_ceil(columns) as f64,
        };
        let height_with = |&columns: &usize| {
            pictures.iter().map(|own| own.fitted(cell_for(columns)).height).sum::<Length>()
        };
        let columns =
            (1..=pictures.len()).max_by(|a, b| height_with(a).to_pt().total_cmp(&height_with(b).to_pt()));
        let (columns, share) = (columns.unwrap_or(1), if pictures.len() > 1 { 0.9 } else { 1.0 });
        let sizes: Vec<Extent> = pictures.iter().map(|picture| picture.fitted(cell_for(columns))).collect();
        let across = sizes.iter().fold(Length::ZERO, |widest, size| widest.max(size.width));
        let down = sizes.iter().fold(Length::ZERO, |tallest, size| tallest.max(size.height));
        let mut marks = Vec::new();
        for (index, (picture, size)) in pictures.iter().zip(sizes).enumerate() {
            let (width, height) = (size.width * share, size.height * share);
            let x = across.times(index % columns) + (across - width) / 2.0;
            let y = down.times(index / columns) + (down - height) / 2.0;
            marks.push(Mark::Image { rect: Rect::new(x, y, width, height), picture: Arc::clone(picture) });
        }
        (Self { marks, height: down.times(pictures.len().div_ceil(columns)) }, across.times(columns))
    }

    pub fn moved(self, right: Length) -> Self {
        Self { marks: self.at(right, Length::ZERO).collect(), ..self }
    }

    pub fn centred(&self, top: Length, height: Length) -> impl Iterator<Item = Mark> {
        self.at(Length::ZERO, top + (height - self.height) / 2.0)
    }
}
