//! The foot of a page: the organiser's line, a note, a number and the fingerprint.

use super::Look;
use super::strip::{Field, Strip, WIDEST_FINGERPRINT};
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor};
use crate::Result;
use crate::paper::page::{Length, Mark, TextStyle, point};
use crate::seed::Fingerprint;

/// What a page wants room for. Either text may be empty.
#[derive(Clone, Copy, Default)]
pub struct FooterText<'a> {
    /// A line of help.
    pub note: &'a str,
    /// The widest of what differs from page to page.
    pub number: &'a str,
    pub has_fingerprint: bool,
    /// The edge that the number keeps to. By default it stands between the others.
    pub number_at: Option<Align>,
}

pub struct Footer {
    pub height: Length,
    pub marks: Vec<Mark>,
    /// It is bold.
    pub number: Anchor,
    /// `None` if it has none.
    fingerprint: Option<Anchor>,
    /// Empty if it stands on a line of its own.
    word: String,
    pub label: TextStyle,
    code: TextStyle,
}

impl Footer {
    /// It starts at the top of the area, until it is [`lowered`](Self::lowered).
    pub fn new(style: &Style, text: &FooterText) -> Result<Self> {
        let (look, width, label, mut code) = (style.look, style.area.width, style.label(), style.code());
        let mut word = if text.has_fingerprint { look.language.fingerprint.as_str() } else { "" };
        let needed = look.coded_field(word, WIDEST_FINGERPRINT, code).width;
        if needed > width {
            code.size = (code.size * (width / needed * 0.99)).max(style.min_size().min(code.size));
        }
        let mut texts = vec![
            ("the footer", if style.template().bare { "" } else { style.template().footer.as_str() }),
            ("the footer's note", text.note),
        ];
        if look.coded_field(word, WIDEST_FINGERPRINT, code).width > width {
            texts.push(("the footer", std::mem::take(&mut word)));
        }
        let mut blocks = Vec::new();
        for (what, text) in texts {
            blocks.push(style.fit(what, text, label, width, 0.9)?);
        }
        blocks.retain(|block| !block.lines.is_empty());
        // The last text shares the line of the number and fingerprint, if it is one line.
        let inline = blocks.pop_if(|block| block.lines.len() == 1);
        let fields = [
            inline.as_ref().map_or_else(Field::default, |block| Field::any_of(&block.lines, block.style)),
            look.field(text.number, label.bold()),
            if text.has_fingerprint {
                look.coded_field(word, WIDEST_FINGERPRINT, code)
            } else {
                Field::default()
            },
        ];
        // Where each of those stands in the line.
        let places = match text.number_at {
            Some(Align::Left) => [1, 0, 2],
            Some(Align::Right) => [0, 2, 1],
            Some(Align::Centre) | None => [0, 1, 2],
        };
        let strip = Strip::new(places.map(|at| fields[at]), Length::ZERO, width)
            .ok_or_else(|| does_not_fit("the fingerprint"))?;

        let (mut marks, mut top) = (Vec::new(), Length::ZERO);
        for block in blocks {
            marks.extend(block.marks(Length::ZERO, top, Align::Left));
            top += block.height();
        }
        let [start, number, fingerprint] = places.map(|at| strip.anchors[at].moved(point(Length::ZERO, top)));
        let fingerprint = text.has_fingerprint.then(|| fingerprint.at_end_of(fields[2].width));
        marks.extend(inline.map(|block| start.text(&block.lines[0], block.style)));
        Ok(Self { height: top + strip.height, marks, number, fingerprint, word: word.into(), label, code })
    }

    /// This with its bottom edge at `bottom`.
    pub fn lowered(self, bottom: Length) -> Self {
        let by = point(Length::ZERO, bottom - self.height);
        let marks = self.marks.into_iter().map(|mark| mark.moved(by)).collect();
        Self {
            marks,
            number: self.number.moved(by),
            fingerprint: self.fingerprint.map(|at| at.moved(by)),
            ..self
        }
    }

    pub fn fingerprint(&self, look: &Look, fingerprint: Fingerprint) -> Vec<Mark> {
        self.fingerprint.map(|at| look.coded(at, &self.word, fingerprint, self.code)).unwrap_or_default()
    }
}
