//! The cover of a book, or of a whole run.

use std::sync::Arc;

use super::frame::WIDEST_FINGERPRINT;
use super::leaf::Leaf;
use super::strip::{Field, Strip, widest_serial};
use super::style::{Look, Style, does_not_fit};
use super::text::{Align, Anchor, line_height};
use crate::english::span;
use crate::font::{ASCENT, Line};
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stamp, Stroke, TextStyle, point, pt};
use crate::seed::{Books, Fingerprint, Span};
use crate::{ErrorKind, Result};

/// What a cover says, from the top down. Any part but the title may be empty.
pub struct CoverText {
    pub title: String,
    pub numbering: Option<Numbering>,
    /// A line for each kind of thing inside.
    pub contents: Vec<String>,
    pub swatches: Vec<Swatch>,
    pub rules: String,
    pub prizes: Vec<String>,
}

/// Lets each cover name its own book and serials.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// Of all the items.
    pub span: Span,
    pub books: Books,
}

pub struct Swatch {
    pub name: String,
    pub colour: Colour,
}

pub struct Cover {
    stationery: Arc<Stamp>,
    numbering: Option<Numbering>,
    book: Option<LabelSlot>,
    serials: Option<LabelSlot>,
    fingerprint: LabelSlot,
}

/// Room for a label that is not yet known.
#[derive(Clone, Copy)]
struct LabelSlot {
    anchor: Anchor,
    style: TextStyle,
}

impl LabelSlot {
    fn moved(self, by: Point) -> Self {
        Self { anchor: self.anchor.moved(by), ..self }
    }

    fn label(self, text: String) -> Mark {
        self.anchor.label(text, self.style)
    }
}

impl Cover {
    /// The largest cover that fits.
    pub fn new(look: &Look, area: Extent, text: &CoverText) -> Result<Self> {
        let style = Style::new(look, area);
        let mut refusal = does_not_fit("the cover");
        for zoom in [1.0, 0.85, 0.7, 0.55, 0.4, 0.25] {
            match Column::new(&style, zoom).cover(text) {
                Err(error) if error.kind() == ErrorKind::Layout => refusal = error,
                done => return done,
            }
        }
        Err(refusal)
    }

    pub fn draw(&self, leaf: Leaf) -> Vec<Mark> {
        let mut marks = vec![self.stationery.at(Point::default())];
        let Some(Numbering { span: all, books }) = self.numbering else { return marks };
        let first = all.first + leaf.first as u32;
        if let (Some(slot), Some(book)) = (self.book, books.place(first).book) {
            marks.push(slot.label(format!("Book {book}")));
        }
        if let Some(slot) = self.serials {
            marks.push(slot.label(span(all.serial(first), all.serial(first + leaf.count as u32 - 1))));
        }
        marks
    }

    pub fn sign(&mut self, fingerprint: Fingerprint) {
        let mut marks = self.stationery.marks.clone();
        marks.push(self.fingerprint.label(format!("List {fingerprint}")));
        self.stationery = Stamp::new(self.stationery.size, marks);
    }
}

/// Centred things, one under another.
struct Column<'a> {
    style: &'a Style<'a>,
    zoom: f64,
    inner: Rect,
    marks: Vec<Mark>,
    y: Length,
}

impl<'a> Column<'a> {
    fn new(style: &'a Style<'a>, zoom: f64) -> Self {
        let inner =
            Rect { origin: Point::default(), size: style.area }.inset(style.gap(14.0 * zoom) + pt(6.0));
        Self { style, zoom, inner, marks: Vec::new(), y: Length::ZERO }
    }

    fn cover(mut self, text: &CoverText) -> Result<Cover> {
        let (style, template) = (self.style, self.style.template());
        let size = |points: f64| style.text(points * self.zoom);
        let (title, subtitle, body) = (size(44.0).bold(), size(18.0), size(12.5));
        let (book, serials) = (size(32.0).bold(), size(15.0));

        if let Some(logo) = &style.look.logo {
            let size = logo
                .fitted(Extent { width: self.inner.size.width * 0.7, height: style.gap(50.0 * self.zoom) });
            let origin = point(self.middle() - size.width / 2.0, self.y);
            self.marks.push(Mark::Image { rect: Rect { origin, size }, picture: Arc::clone(logo) });
            self.y += size.height + self.gap(8.0);
        }
        self.paragraph("the cover's title", &text.title, title, 0.75)?;
        self.y += self.gap(2.0);
        self.paragraph("the cover's subtitle", &template.subtitle, subtitle, 0.85)?;
        self.y += self.gap(11.0);

        let (mut book_slot, mut serials_slot) = (None, None);
        if let Some(Numbering { span, books }) = text.numbering {
            if let Some(last) = books.place(span.last).book {
                book_slot = Some(self.slot(&format!("Book {last}"), book)?);
            }
            serials_slot = Some(self.slot(&format!("{0} to {0}", widest_serial(span.last)), serials)?);
        }
        for line in &text.contents {
            self.paragraph("the cover's list of levels", line, body, 0.85)?;
            self.y += self.gap(1.5);
        }
        if !text.swatches.is_empty() {
            self.y += self.gap(9.0);
            self.swatches(&text.swatches, body)?;
        }

        let rules = &text.rules;
        if !rules.trim().is_empty() {
            self.y += self.gap(11.0);
            self.paragraph(
                "the cover's rules",
                "How to play",
                serials_slot.map_or(body, |slot| slot.style).bold(),
                1.0,
            )?;
            self.y += self.gap(1.5);
            self.paragraph("the cover's rules", rules, body, 1.0)?;
        }
        if !text.prizes.is_empty() {
            self.y += self.gap(3.0);
            self.paragraph("the cover's prizes", &format!("Prizes: {}", text.prizes.join(", ")), body, 1.0)?;
        }
        let (upper, upper_height) = (std::mem::take(&mut self.marks), std::mem::take(&mut self.y));

        self.name_line(body);
        self.paragraph("the cover's footer", &template.footer, style.label(), 0.9)?;
        let fingerprint = self.slot(WIDEST_FINGERPRINT, style.label())?;

        let spare = self.inner.size.height - upper_height - self.y;
        if spare < Length::ZERO {
            return Err(does_not_fit("all that goes on the cover"));
        }
        let (up, down) = (
            point(Length::ZERO, self.inner.origin.y + spare * 0.45),
            point(Length::ZERO, self.inner.bottom() - self.y),
        );
        let border = Stroke::solid(pt(2.0), style.look.colour(None).colour);
        let whole = Rect { origin: Point::default(), size: style.area };
        let mut marks = vec![
            Mark::Outline { shape: whole.inset(pt(1.0)).into(), stroke: border },
            Mark::Outline { shape: whole.inset(pt(4.5)).into(), stroke: Stroke { width: pt(0.5), ..border } },
        ];
        marks.extend(upper.into_iter().map(|mark| mark.moved(up)));
        marks.extend(self.marks.into_iter().map(|mark| mark.moved(down)));
        Ok(Cover {
            stationery: Stamp::new(style.area, marks),
            numbering: text.numbering,
            book: book_slot.map(|slot| slot.moved(up)),
            serials: serials_slot.map(|slot| slot.moved(up)),
            fingerprint: fingerprint.moved(down),
        })
    }

    fn swatches(&mut self, swatches: &[Swatch], body: TextStyle) -> Result<()> {
        let name = |swatch: &Swatch| self.style.shape("a colour's name", &swatch.name, body);
        let names = &swatches.iter().map(name).collect::<Result<Vec<Line>>>()?;
        let widest = names.iter().map(|name| name.width).fold(0.0, f64::max);
        let (pitch, gap) = (body.size * (widest + 3.0), body.size * 1.5);
        let most = (((self.inner.size.width + gap) / pitch) as usize).min(names.len());
        let rows = names.len().div_ceil(most.max(1));
        let columns = names.len().div_ceil(rows);
        let row = Strip::new([Field::any_of(names, body)], body.size * 1.5, self.inner.size.width);
        let row = row.ok_or_else(|| does_not_fit("the cover's list of games"))?;
        let left = self.middle() - (pitch.times(columns) - gap) / 2.0;
        for (index, (name, &Swatch { colour, .. })) in names.iter().zip(swatches).enumerate() {
            let at = point(
                left + pitch.times(index % columns),
                self.y + (row.height * 1.4).times(index / columns),
            );
            let anchor = row.anchors[0].moved(at);
            self.marks.push(Mark::Fill {
                shape: Rect::new(at.x, anchor.at.y - body.size * 0.86, body.size, body.size).into(),
                colour,
            });
            self.marks.push(anchor.text(name, body));
        }
        self.y += (row.height * 1.4).times(rows);
        Ok(())
    }

    fn name_line(&mut self, body: TextStyle) {
        let baseline = self.y + self.gap(10.0) + body.size;
        self.marks
            .push(Anchor::new(self.inner.origin.x, baseline, Align::Left).label("Name".into(), body.bold()));
        let from = point(self.inner.origin.x + body.bold().width_of("Name  "), baseline);
        let stroke = Stroke::solid(pt(0.6), Colour::BLACK);
        self.marks.push(Mark::Rule { from, to: point(self.inner.right(), baseline), stroke });
        self.y = baseline + body.size / 2.0 + self.gap(8.0);
    }

    fn middle(&self) -> Length {
        self.style.area.width / 2.0
    }

    fn gap(&self, millimetres: f64) -> Length {
        self.style.gap(millimetres * self.zoom)
    }

    fn paragraph(&mut self, what: &str, text: &str, style: TextStyle, shrink: f64) -> Result<()> {
        let block = self.style.fit(what, text, style, self.inner.size.width, shrink)?;
        self.marks.extend(block.marks(self.middle(), self.y, Align::Centre));
        self.y += block.height();
        Ok(())
    }

    /// A line for a label that differs between covers.
    fn slot(&mut self, widest: &str, style: TextStyle) -> Result<LabelSlot> {
        if style.width_of(widest) > self.inner.size.width {
            return Err(does_not_fit("the cover's serials and fingerprint"));
        }
        let anchor = Anchor::new(self.middle(), self.y + style.size * ASCENT, Align::Centre);
        self.y += line_height(style);
        Ok(LabelSlot { anchor, style })
    }
}
