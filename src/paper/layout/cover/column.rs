//! The parts of a cover that stand one under another.

use super::CoverText;
use super::masthead::heading_colour;
use crate::Result;
use crate::paper::art::emoji;
use crate::paper::font::Weight;
use crate::paper::layout::{Align, Anchor, Band, Field, Strip, Style, cut_line, does_not_fit};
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
            self.bands(text.legend.bands(self.style, self.text(10.0), heading_colour(self.style))?);
        }
        if !text.rules.trim().is_empty() {
            self.height += self.gap(5.0);
            let (heading, width) = (&self.style.look.language.how_to_play, self.style.area.width);
            let heading = self.style.in_display().prose(
                "the cover's rules",
                heading,
                self.heading_style(15.0),
                width,
            )?;
            self.bands(vec![Band::text(&[heading], Length::ZERO, Align::Left)]);
            self.height += self.gap(1.5);
            self.prose("the cover's rules", &text.rules, self.text(11.5))?;
        }
        self.height += self.gap(4.0);
        Ok(())
    }

    fn bands(&mut self, bands: Vec<Band>) {
        let band = Band::stacked(bands);
        self.marks.extend(band.at(Length::ZERO, self.height));
        self.height += band.height;
    }

    pub fn name_line(&mut self) -> Result<()> {
        self.height += self.gap(6.0);
        self.height =
            self.blanks(&[&self.style.look.language.name], Length::ZERO, self.height, Length::ZERO)?;
        self.height += self.gap(5.0);
        Ok(())
    }

    /// A slip to tear off for a draw, with the book's number, and lines for its owner.
    pub fn raffle_stub(&mut self, last_book: u32) -> Result<()> {
        let (style, look, cut) = (self.style, self.style.look, self.gap(4.0));
        self.marks.push(Mark::Rule {
            from: point(Length::ZERO, cut),
            to: point(style.area.width, cut),
            stroke: cut_line(),
        });

        let (large, side) = (self.heading_style(24.0), self.gap(18.0));
        let field = self.numbered(|number| format!("{} {number}", look.language.raffle), last_book, large);
        let (top, left, captions) =
            (cut * 2.0, side * 1.25, [look.language.name.as_str(), &look.language.phone]);
        let bottom = self.blanks(&captions, left + field.width + self.gap(8.0), top + cut, self.gap(7.0))?;
        self.height = bottom.max(top + side.max(field.height()));

        let middle = (top + self.height) / 2.0;
        let rect = Rect::new(Length::ZERO, middle - side / 2.0, side, side);
        self.marks.extend(emoji("🎟", look.inks()).map(|art| Mark::Art { rect, art }));
        let anchor = Anchor::new(left, middle - field.height() / 2.0 + field.ascent, Align::Left);
        self.slots.push(Slot { kind: SlotKind::Raffle, anchor, style: large });
        Ok(())
    }

    /// The room for the `text` of any number up to the `last`, in a display font, whose digits differ in width.
    fn numbered(&self, text: impl Fn(String) -> String, last: u32, style: TextStyle) -> Field {
        let widest = |digit: u8| text(digit.to_string().repeat(last.to_string().len()));
        let lines = Vec::from_iter(
            (0..10).map(|digit| self.style.look.figure_fonts().line(&widest(digit), Weight::Bold)),
        );
        Field::any_of(&lines, style)
    }

    fn heading_style(&self, points: f64) -> TextStyle {
        // Grey would make small type hard to read.
        let colour = if self.style.template().mono { Colour::BLACK } else { heading_colour(self.style) };
        self.text(points).bold().coloured(colour)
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
        let (look, small, large) = (self.style.look, self.heading_style(19.0), self.heading_style(26.0));
        let line = look.figure_fonts().line(heading, Weight::Bold);
        let book = last_book.map(|last| self.numbered(|number| look.language.book.of(number), last, large));
        let strip = Strip::new(
            [Field::any_of([&line], small), book.unwrap_or_default()],
            Length::ZERO,
            self.style.area.width,
        );
        let strip = strip.ok_or_else(|| does_not_fit("the book's number"))?;
        let [left, right] = strip.anchors.map(|anchor| anchor.moved(point(Length::ZERO, self.height)));
        if !heading.is_empty() {
            self.marks.push(left.text(&line, small));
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
