//! The cover of a book, or of a whole run.

mod column;
mod masthead;

use std::sync::Arc;

use super::footer::{Footer, FooterText};
use super::schedule::Schedule;
use super::style::{Style, does_not_fit};
use super::{Legend, Look};
use crate::paper::font::Weight;
use crate::paper::page::{Extent, Length, Mark, Point, Stamp, point};
use crate::seed::{Books, Fingerprint, Span};
use crate::{ErrorKind, Result};
use column::{Column, Slot, SlotKind};
use masthead::Masthead;

/// What a cover says, from the top down. Any part but the title may be empty.
pub struct CoverText {
    pub title: String,
    pub token: Token,
    /// With what it is the price of.
    pub price: String,
    pub numbering: Option<Numbering>,
    pub schedule: Schedule,
    /// A line for each kind of thing inside, or for the prizes.
    pub contents: Vec<String>,
    pub legend: Legend,
    pub rules: String,
    pub has_fingerprint: bool,
}

/// What a game is played with. A row of them stands under the title.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Ball,
    /// A ball, in a game that has no numbers.
    Star,
    Tile,
}

impl CoverText {
    /// Refuses a cover that does not fit in `area`.
    pub fn check(&self, look: &Look, area: Extent) -> Result<()> {
        Cover::new(look, area, self).map(drop)
    }
}

/// Lets each cover name its own book and serials.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// Of all the items.
    pub span: Span,
    pub books: Books,
}

pub struct Cover {
    look: Look,
    stationery: Arc<Stamp>,
    numbering: Option<Numbering>,
    slots: Vec<Slot>,
    footer: Footer,
}

impl Cover {
    /// The largest cover that fits.
    pub fn new(look: &Look, area: Extent, text: &CoverText) -> Result<Self> {
        let mut refusal = does_not_fit("the cover");
        // A cover with no table of prizes has little on it, and would look bare.
        let largest = if text.schedule.columns.len() > 1 { 1.0 } else { 1.3 };
        for zoom in
            [1.3_f64, 1.15, 1.0, 0.9, 0.8, 0.7, 0.55, 0.4, 0.25].into_iter().filter(|&zoom| zoom <= largest)
        {
            let style = Style::new(look, area).with_ease((zoom * zoom).min(1.0));
            match Self::zoomed(&style, zoom, text) {
                Err(error) if error.kind() == ErrorKind::Layout => refusal = error,
                done => return done,
            }
        }
        Err(refusal)
    }

    fn zoomed(style: &Style, zoom: f64, text: &CoverText) -> Result<Self> {
        let (look, area) = (style.look, style.area);
        let masthead = Masthead::new(style, zoom, text)?;
        let last_book = text.numbering.and_then(|Numbering { span, books }| books.place(span.last).book);
        let mut body = Column::new(style, zoom);
        body.contents(text, last_book)?;

        let (mut name, mut stub) = (Column::new(style, zoom), Column::new(style, zoom));
        match last_book.filter(|_| look.options.raffle_stub) {
            Some(last) => stub.raffle_stub(last)?,
            None => name.name_line()?,
        }
        let widest = text.numbering.map(|Numbering { span, .. }| span.serial(span.last).to_string());
        let serials =
            widest.map(|widest| look.language.span(widest.clone(), widest + " ")).unwrap_or_default();
        let footer_text =
            FooterText { number: &serials, has_fingerprint: text.has_fingerprint, ..FooterText::default() };
        let footer = Footer::new(style, &footer_text)?.lowered(area.height - stub.height);

        let spare =
            area.height - masthead.least_height() - body.height - name.height - footer.height - stub.height;
        if spare < Length::ZERO {
            return Err(does_not_fit("all that goes on the cover"));
        }
        let head_height = (masthead.least_height() + spare * 0.85)
            .min(masthead.least_height().max((area.height * 0.56).min(area.width * 1.25)));
        let (mut marks, mut slots) =
            ([masthead.marks(head_height), footer.marks.clone()].concat(), Vec::new());
        slots.push(Slot { kind: SlotKind::Serials, anchor: footer.number, style: footer.label.bold() });
        let stub_top = area.height - stub.height;
        for (top, column) in
            [(head_height, body), (stub_top - footer.height - name.height, name), (stub_top, stub)]
        {
            let by = point(Length::ZERO, top);
            marks.extend(column.marks.into_iter().map(|mark| mark.moved(by)));
            slots.extend(column.slots.into_iter().map(|slot| Slot { anchor: slot.anchor.moved(by), ..slot }));
        }
        Ok(Self {
            look: look.clone(),
            stationery: Stamp::new(area, marks),
            numbering: text.numbering,
            slots,
            footer,
        })
    }

    /// The cover, at `at`, of the book that starts with the item at `index`.
    pub fn draw(&self, index: usize, at: Point) -> Vec<Mark> {
        let mut marks = vec![self.stationery.at(at)];
        let Some(Numbering { span, books }) = self.numbering else { return marks };
        let first = span.first + index as u32;
        let last = books.size().map_or(span.last, |size| span.last.min(first + size - 1));
        let book = books.place(first).book.unwrap_or_default();
        for slot in &self.slots {
            let (anchor, words) = (slot.anchor.moved(at), &self.look.language);
            let displayed =
                |text: String| anchor.text(&self.look.figure_fonts().line(&text, Weight::Bold), slot.style);
            marks.push(match slot.kind {
                SlotKind::Book => displayed(words.book.of(book)),
                SlotKind::Raffle => displayed(format!("{} {book}", words.raffle)),
                SlotKind::Serials => {
                    self.look.label(anchor, words.span(span.serial(first), span.serial(last)), slot.style)
                }
            });
        }
        marks
    }

    pub fn sign(&mut self, fingerprint: Fingerprint) {
        let marks =
            [self.stationery.marks.clone(), self.footer.fingerprint(&self.look, fingerprint)].concat();
        self.stationery = Stamp::new(self.stationery.size, marks);
    }
}
