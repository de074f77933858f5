//! The parts of a cover that stand one under another.

use super::CoverText;
use crate::Result;
use crate::paper::layout::{Align, Anchor, Band, Field, Strip, Style, cut_line, does_not_fit, tint};
use crate::paper::page::{Colour, Length, Mark, Rect, Stroke, TextStyle, point, pt};

/// Room for a label that differs between covers.
pub struct Slot {
    pub kind: SlotKind,
    pub anchor: Anchor,
    pub style: TextStyle,
}

#[derive(Clone, Copy)]
pub enum SlotKind {
    Book,
    Raffle,
    Serials,
}

pub struct Column<'a> {
    style: &'a Style<'a>,
    zoom: f64,
    pub marks: Vec<Mark>,
    pub slots: Vec<Slot>,
    pub height: Length,
}

impl<'a> Column<'a> {
    pub fn new(style: &'a Style<'a>, zoom: f64) -> Self {
        Self { style, zoom, marks: Vec::new(), slots: Vec::new(), height: Length::ZERO }
    }

    /// What is in the book, and how to play it.
    pub fn contents(&mut self, text: &CoverText, last_book: Option<u32>) -> Result<()> {
        self.height += self.gap(7.0);
        self.heading(&text.schedule.heading, last_book)?;
        if !text.schedule.rows.is_empty() {
            self.height += self.gap(3.0);
            self.bands(text.schedule.bands(self.style, self.body(), self.zoom < 0.6)?);
            self.height += self.gap(2.0);
        }
        for line in &text.contents {
            self.height += self.gap(2.0);
            self.prose("the cover's contents", line, self.body())?;
        }
        if !text.legend.0.is_empty() {
            self.height += self.gap(4.0);
            self.bands(text.legend.bands(self.style, self.text(10.0), text.colour)?);
        }
        if !text.rules.trim().is_empty() {
            self.height += self.gap(5.0);
            self.prose("the cover's rules", &self.style.look.language.how_to_play, self.text(13.0).bold())?;
            self.height += self.gap(1.5);
            self.prose("the cover's rules", &text.rules, self.text(11.5))?;
        }
        self.height += self.gap(4.0);
        Ok(())
    }

    fn bands(&mut self, bands: Vec<Band>) {
        for band in bands {
            let by = point(Length::ZERO, self.height);
            self.marks.extend(band.marks.into_iter().map(|mark| mark.moved(by)));
            self.height += band.height;
        }
    }

    pub fn name_line(&mut self) -> Result<()> {
        self.height += self.gap(6.0);
        self.height =
            self.blanks(&[&self.style.look.language.name], Length::ZERO, self.height, Length::ZERO)?;
        self.height += self.gap(5.0);
        Ok(())
    }

    /// A slip to tear off for a draw, with the book's number, and lines for its owner.
    pub fn raffle_stub(&mut self, last_book: u32, colour: Colour) -> Result<()> {
        let (style, look, cut) = (self.style, self.style.look, self.gap(4.0));
        self.marks.push(Mark::Rule {
            from: point(Length::ZERO, cut),
            to: point(style.area.width, cut),
            stroke: cut_line(),
        });

        let (small, large, pad) =
            (self.text(11.0).bold().coloured(colour.readable()), self.text(36.0).bold(), self.gap(3.0));
        let heading = look.language.raffle.to_uppercase();
        let (word, number) = (look.field(&heading, small), look.field(&format!("{last_book:03}"), large));
        let width = (word.or(number).width + pad * 2.0).max(style.area.width * 0.24);
        let rect = Rect::new(Length::ZERO, cut * 2.0, width, word.height() + number.height() + pad * 2.0);
        let fill = tint(colour, 12.0).filter(|_| colour != Colour::BLACK);
        self.marks.push(style.panel(rect, style.radius(), fill, colour));
        let centred = |below: Length| Anchor::new(width / 2.0, rect.origin.y + pad + below, Align::Centre);
        self.marks.push(look.label(centred(word.ascent), heading, small));
        self.slots.push(Slot {
            kind: SlotKind::Raffle,
            anchor: centred(word.height() + number.ascent),
            style: large,
        });

        let captions = [look.language.name.as_str(), &look.language.phone];
        let bottom =
            self.blanks(&captions, width + self.gap(7.0), rect.origin.y + pad * 2.0, self.gap(9.0))?;
        self.height = bottom.max(rect.bottom());
        Ok(())
    }

    /// Lines to write on, each after its caption and `gap` under the last. Returns where they end.
    fn blanks(&mut self, captions: &[&str], left: Length, mut top: Length, gap: Length) -> Result<Length> {
        let (look, body, right) = (self.style.look, self.body(), self.style.area.width);
        let field =
            captions.iter().map(|caption| look.field(caption, body)).fold(Field::default(), Field::or);
        let from = left + field.width + body.size;
        if from + body.size * 3.0 > right {
            return Err(does_not_fit("the cover's lines to write on"));
        }
        for &caption in captions {
            let (y, stroke) = (top + field.ascent, Stroke::solid(pt(0.6), Colour::BLACK));
            self.marks.push(look.label(Anchor::new(left, y, Align::Left), caption, body));
            self.marks.push(Mark::Rule { from: point(from, y), to: point(right, y), stroke });
            top += field.height() + gap;
        }
        Ok(top - gap)
    }

    fn heading(&mut self, heading: &str, last_book: Option<u32>) -> Result<()> {
        let (look, small, large) = (self.style.look, self.text(18.0).bold(), self.text(26.0).bold());
        let book = last_book.map(|last| look.language.book.of(last)).unwrap_or_default();
        let strip = Strip::new(
            [look.field(heading, small), look.field(&book, large)],
            Length::ZERO,
            self.style.area.width,
        );
        let strip = strip.ok_or_else(|| does_not_fit("the book's number"))?;
        let [left, right] = strip.anchors.map(|anchor| anchor.moved(point(Length::ZERO, self.height)));
        if !heading.is_empty() {
            self.marks.push(look.label(left, heading, small));
        }
        self.slots.extend(last_book.map(|_| Slot { kind: SlotKind::Book, anchor: right, style: large }));
        self.height += strip.height;
        Ok(())
    }

    fn prose(&mut self, what: &str, text: &str, style: TextStyle) -> Result<()> {
        let block = self.style.prose(what, text, style, self.style.area.width)?;
        self.marks.extend(block.marks(Length::ZERO, self.height, Align::Left));
        self.height += block.height();
        Ok(())
    }

    fn text(&self, points: f64) -> TextStyle {
        self.style.text(points * self.zoom)
    }

    fn body(&self) -> TextStyle {
        self.text(12.0)
    }

    fn gap(&self, millimetres: f64) -> Length {
        self.style.gap(millimetres * self.zoom)
    }
}
