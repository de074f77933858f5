//! A table whose rows may each have a number in a ring of colour, as games and calls do.

use std::sync::Arc;

use super::Band;
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor, Block};
use crate::Result;
use crate::paper::font::CAP_HEIGHT;
use crate::paper::page::{
    Colour, Extent, Length, Mark, Picture, Point, Rect, Shape, Stroke, TextStyle, point, pt,
};

#[derive(Default)]
pub struct Schedule {
    pub heading: String,
    pub columns: Vec<ScheduleColumn>,
    pub rows: Vec<ScheduleRow>,
    /// Whether spare width goes to the last column, and not to all alike.
    pub is_packed: bool,
}

#[derive(Clone)]
pub struct ScheduleColumn {
    pub heading: String,
    pub is_bold: bool,
    /// Whether it stands to the right.
    pub is_figure: bool,
}

#[derive(Clone)]
pub struct ScheduleRow {
    /// A row without one has no chip.
    pub number: Option<u32>,
    pub colour: Colour,
    /// One for each column.
    pub cells: Vec<String>,
    pub picture: Option<Arc<Picture>>,
    /// Whether it is all bold.
    pub is_total: bool,
}

const WHAT: &str = "the table of games";

impl Schedule {
    /// The headings, if there are any, and each row. A table of just names has several games abreast.
    /// One that is too wide is refused, unless it `may_break_words`.
    pub fn bands(&self, style: &Style, body: TextStyle, may_break_words: bool) -> Result<Vec<Band>> {
        let (whole, indent) = (style.area.width, self.indent(body));
        let mut natural = self.widest(style, body, |text| vec![text])?;
        if let [name] = natural[..]
            && self.rows.iter().all(|row| row.picture.is_none())
        {
            let most = ((whole / (indent + name + body.size * 2.0)) as usize).max(1);
            let abreast = most.min(self.rows.len().div_ceil(4).max(self.rows.len().min(3)));
            let pitch = whole / abreast as f64;
            let together = |rows: &[ScheduleRow]| -> Result<Band> {
                let mut band = Band::default();
                for (index, row) in rows.iter().enumerate() {
                    let own = self.row(style, body, row, &[pitch - indent], Length::ZERO)?;
                    let by = point(pitch.times(index), Length::ZERO);
                    band.marks.extend(own.marks.into_iter().map(|mark| mark.moved(by)));
                    band.height = band.height.max(own.height);
                }
                Ok(band.ruled(whole))
            };
            return self.rows.chunks(abreast).map(together).collect();
        }

        let has_pictures = self.rows.iter().any(|row| row.picture.is_some());
        let for_pictures = if has_pictures { (body.size * 5.5).min(whole * 0.15) } else { Length::ZERO };
        let room = whole - indent - for_pictures - body.size.times(natural.len());
        let mut least = self.widest(style, body, |text| text.split(' ').collect())?;
        if least.iter().copied().sum::<Length>() > room {
            if !may_break_words {
                return Err(does_not_fit(WHAT));
            }
            least.fill(Length::ZERO);
        }
        if self.is_packed
            && let [others @ .., last] = &mut natural[..]
        {
            *last = (*last).max(room - others.iter().copied().sum());
        }
        let widths: Vec<Length> =
            shared_out(&least, &natural, room).into_iter().map(|width| width + body.size).collect();
        let mut bands = vec![self.headings(style, body, &widths)?];
        for row in &self.rows {
            let mut widths = widths.clone();
            if let (Some(last), None) = (widths.last_mut(), &row.picture) {
                *last += for_pictures;
            }
            bands.push(self.row(style, body, row, &widths, for_pictures)?.ruled(whole));
        }
        Ok(bands)
    }

    fn has_chips(&self) -> bool {
        self.rows.iter().any(|row| row.number.is_some())
    }

    fn indent(&self, body: TextStyle) -> Length {
        if self.has_chips() { body.size * 2.7 } else { Length::ZERO }
    }

    fn heading_style(style: &Style, body: TextStyle) -> TextStyle {
        style.aside().bold().sized((body.size * 0.72).max(style.min_size()))
    }

    /// For each column, the widest of the `parts` of its texts.
    fn widest(&self, style: &Style, body: TextStyle, parts: fn(&str) -> Vec<&str>) -> Result<Vec<Length>> {
        let mut widths = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let (heading, mut widest) = (column.heading.to_uppercase(), Length::ZERO);
            let cells = self.rows.iter().map(|row| (&row.cells[index], column.style(row, body)));
            for (cell, text) in cells.chain([(&heading, Self::heading_style(style, body))]) {
                for part in parts(cell) {
                    widest = widest.max(text.size * style.shape(WHAT, part, text)?.width);
                }
            }
            widths.push(widest + pt(0.5));
        }
        Ok(widths)
    }

    fn headings(&self, style: &Style, body: TextStyle, widths: &[Length]) -> Result<Band> {
        let (mut left, mut band) = (self.indent(body), Band::default());
        for (column, &width) in self.columns.iter().zip(widths) {
            let heading = column.heading.to_uppercase();
            let block =
                style.fit(WHAT, &heading, Self::heading_style(style, body), width - body.size, 1.0)?;
            band.marks.extend(column.marks(&block, point(left, Length::ZERO), width, body));
            (left, band.height) = (left + width, band.height.max(block.height() + body.size * 0.5));
        }
        Ok(band.ruled(style.area.width))
    }

    /// Each of `widths` includes the gap after it.
    fn row(
        &self,
        style: &Style,
        body: TextStyle,
        row: &ScheduleRow,
        widths: &[Length],
        for_picture: Length,
    ) -> Result<Band> {
        let cells = row.cells.iter().zip(&self.columns).zip(widths);
        let blocks = cells.map(|((cell, column), &width)| {
            style.prose(WHAT, cell, column.style(row, body), width - body.size)
        });
        let blocks = blocks.collect::<Result<Vec<Block>>>()?;
        let (chip, pad) =
            (body.size * if self.has_chips() { 1.9 } else { 1.5 }, body.size * (0.15 + 0.25 * style.ease));
        let height = blocks.iter().map(Block::height).fold(chip, Length::max) + pad * 2.0;

        let mut marks = Vec::new();
        if let Some(number) = row.number.map(|number| number.to_string()) {
            let (centre, inner) = (point(chip / 2.0, height / 2.0), chip * 0.39);
            let width = style.look.field(&number, body.bold()).width;
            let ink = body.bold().sized((body.size * (inner * 1.5 / width).min(0.95)).max(style.min_size()));
            if style.look.field(&number, ink).width > inner * 2.0 {
                return Err(does_not_fit(WHAT));
            }
            let middle = Anchor::new(centre.x, centre.y + ink.size * (CAP_HEIGHT / 2.0), Align::Centre);
            marks = vec![
                Mark::Fill {
                    shape: Shape::circle(centre, chip / 2.0),
                    colour: if row.colour == Colour::BLACK { row.colour.tint(35.0) } else { row.colour },
                },
                Mark::Fill { shape: Shape::circle(centre, inner), colour: Colour::WHITE },
                style.look.label(middle, number, ink),
            ];
        }
        let mut left = self.indent(body);
        for ((block, column), &width) in blocks.iter().zip(&self.columns).zip(widths) {
            marks.extend(column.marks(block, point(left, (height - block.height()) / 2.0), width, body));
            left += width;
        }
        if let Some(picture) = &row.picture {
            let size = picture.fitted(Extent { width: for_picture, height: chip + pad });
            let origin = point(style.area.width - size.width, (height - size.height) / 2.0);
            marks.push(Mark::Image { rect: Rect { origin, size }, picture: Arc::clone(picture) });
        }
        Ok(Band { height, marks })
    }
}

impl ScheduleColumn {
    fn style(&self, row: &ScheduleRow, body: TextStyle) -> TextStyle {
        if self.is_bold || row.is_total { body.bold() } else { body }
    }

    /// `width` includes the gap after it.
    fn marks(&self, block: &Block, at: Point, width: Length, body: TextStyle) -> Vec<Mark> {
        match self.is_figure {
            true => block.marks(at.x + width - body.size, at.y, Align::Right),
            false => block.marks(at.x, at.y, Align::Left),
        }
    }
}

impl Band {
    fn ruled(mut self, width: Length) -> Self {
        let (stroke, y) = (Stroke::solid(pt(0.5), Colour::BLACK.tint(30.0)), self.height + pt(0.25));
        self.marks.push(Mark::Rule { from: point(Length::ZERO, y), to: point(width, y), stroke });
        Self { height: y + pt(0.25), ..self }
    }
}

/// Widths that add up to `whole`. Each has its `least`, and the rest goes first to those that need little more.
fn shared_out(least: &[Length], natural: &[Length], whole: Length) -> Vec<Length> {
    let need = |column: usize| natural[column] - least[column];
    let mut order: Vec<usize> = (0..natural.len()).collect();
    order.sort_by(|&a, &b| need(a).to_pt().total_cmp(&need(b).to_pt()));
    let (mut widths, mut left) = (least.to_vec(), whole - least.iter().copied().sum());
    for (done, &column) in order.iter().enumerate() {
        let more = need(column).min(left / (natural.len() - done) as f64);
        (widths[column], left) = (widths[column] + more, left - more);
    }
    widths.into_iter().map(|width| width + left / natural.len() as f64).collect()
}
