//! Small diagrams of the cells that win, side by side, each with its name.

use super::{Align, Band, RuledGrid, Style, does_not_fit};
use crate::Result;
use crate::paper::page::{Colour, Length, Mark, Rect, Shape, Stroke, TextStyle, point, pt};

#[derive(Default)]
pub struct Legend(pub Vec<LegendEntry>);

pub struct LegendEntry {
    /// Row by row.
    pub is_marked: Vec<Vec<bool>>,
    pub title: String,
    /// Under the title. It may be empty.
    pub note: String,
}

const WHAT: &str = "the diagrams of the prizes";

impl Legend {
    /// A band for each row of entries. A diagram grows with the `text`.
    pub fn bands(&self, style: &Style, text: TextStyle, colour: Colour) -> Result<Vec<Band>> {
        let (side, gap, whole) = ((text.size * 4.0).min(pt(44.0)), text.size * 0.6, style.area.width);
        let most = (whole / (side + gap + text.size * 6.8)) as usize;
        if most == 0 && !self.0.is_empty() {
            return Err(does_not_fit(WHAT));
        }
        let abreast = self.0.len().div_ceil(self.0.len().div_ceil(most.max(1)).max(1)).max(1);
        let pitch = (whole / abreast as f64).min(side + gap + text.size * 14.0);
        let band = |entries: &[LegendEntry]| -> Result<Band> {
            let mut band = Band::default();
            for (index, entry) in entries.iter().enumerate() {
                let (left, room) = (pitch.times(index), pitch - side - gap * 1.5);
                let title = style.fit(WHAT, &entry.title, text.bold(), room, 1.0)?;
                let note = style.fit(WHAT, &entry.note, text.coloured(style.aside().colour), room, 0.85)?;
                let top = ((side - title.height() - note.height()) / 2.0).max(Length::ZERO);
                band.marks.extend(
                    entry.diagram(side, colour).into_iter().map(|mark| mark.moved(point(left, Length::ZERO))),
                );
                band.marks.extend(title.marks(left + side + gap, top, Align::Left));
                band.marks.extend(note.marks(left + side + gap, top + title.height(), Align::Left));
                band.height = band.height.max(side.max(title.height() + note.height()) + gap);
            }
            Ok(band)
        };
        self.0.chunks(abreast).map(band).collect()
    }
}

impl LegendEntry {
    /// A dot in each cell that is marked, within a square of this `side`.
    fn diagram(&self, side: Length, colour: Colour) -> Vec<Mark> {
        let (rows, columns) = (self.is_marked.len(), self.is_marked[0].len());
        let (light, heavy) =
            (Stroke::solid(pt(0.3), Colour::BLACK.tint(45.0)), Stroke::solid(pt(0.7), colour.deepened()));
        let height = side * (rows as f64 / columns as f64);
        let rect = Rect::new(Length::ZERO, (side - height) / 2.0, side, height).inset(heavy.width / 2.0);
        let grid = RuledGrid::new(rect, rows, columns);
        let mut marks = grid.plain_rules(light, heavy);
        for (row, cells) in self.is_marked.iter().enumerate() {
            for (column, _) in cells.iter().enumerate().filter(|&(_, &is_marked)| is_marked) {
                let dot = grid.block(row, column, 1, 1).inset(grid.cell_width() * 0.13);
                marks.push(Mark::Fill { shape: Shape::rounded(dot, side), colour: colour.deepened() });
            }
        }
        marks
    }
}
