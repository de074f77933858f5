//! The header and footer of a page to play on.

use std::sync::Arc;

use super::strip::{Field, Strip};
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor};
use crate::Result;
use crate::font::ASCENT;
use crate::page::{Extent, Length, Mark, Rect, Stamp, TextStyle, point};
use crate::seed::Fingerprint;

pub const WIDEST_FINGERPRINT: &str = "List dddd dddd dddd dddd dddd dddd dddd dddd";

/// What a game wants room for.
pub struct Needs<'a> {
    pub title: &'a str,
    /// At the top right, beside the title.
    pub corner: Extent,
    /// A line of help in the footer; may be empty.
    pub note: &'a str,
    /// The widest page number; may be empty.
    pub page_number: &'a str,
    pub fingerprint: bool,
}

pub struct Frame {
    /// Picture, title, subtitle and footer.
    pub marks: Vec<Mark>,
    /// What is left between them.
    pub body: Rect,
    pub page_number: Anchor,
    fingerprint: Anchor,
    label: TextStyle,
    area: Extent,
}

impl Frame {
    pub fn new(style: &Style, needs: &Needs) -> Result<Self> {
        let (area, label) = (style.area, style.label());
        let (mut marks, header_height) = header(style, needs)?;

        let texts = [("the footer", style.template().footer.as_str()), ("the footer's note", needs.note)];
        let mut blocks = Vec::new();
        for (what, text) in texts {
            blocks.push(style.fit(what, text, label, area.width, 0.9)?);
        }
        blocks.retain(|block| !block.lines.is_empty());
        // The last text shares the line of the page number and fingerprint, if it is one line.
        let inline = blocks.pop_if(|block| block.lines.len() == 1);
        let fields = [
            inline.as_ref().map_or_else(Field::default, |block| Field::any_of(&block.lines, block.style)),
            Field::label(needs.page_number, label.bold()),
            Field::label(if needs.fingerprint { WIDEST_FINGERPRINT } else { "" }, label),
        ];
        let strip =
            Strip::new(fields, Length::ZERO, area.width).ok_or_else(|| does_not_fit("the fingerprint"))?;

        let footer_top = area.height - strip.height - blocks.iter().map(|block| block.height()).sum();
        let mut top = footer_top;
        for block in blocks {
            marks.extend(block.marks(Length::ZERO, top, Align::Left));
            top += block.height();
        }
        let [text, page_number, fingerprint] =
            strip.anchors.map(|anchor| anchor.moved(point(Length::ZERO, top)));
        if let Some(block) = inline {
            marks.push(text.text(&block.lines[0], block.style));
        }

        let (top, bottom) = (header_height + style.gap(2.0), footer_top - style.gap(2.0));
        if bottom <= top {
            return Err(does_not_fit("the title, subtitle and footer"));
        }
        let body = Rect::new(Length::ZERO, top, area.width, bottom - top);
        Ok(Self { marks, body, page_number, fingerprint, label, area })
    }

    pub fn fingerprint(&self, fingerprint: Fingerprint) -> Arc<Stamp> {
        Stamp::new(self.area, vec![self.fingerprint.label(format!("List {fingerprint}"), self.label)])
    }
}

/// The header's marks and height.
fn header(style: &Style, needs: &Needs) -> Result<(Vec<Mark>, Length)> {
    let mut marks = Vec::new();
    let (mut left, mut height) = (Length::ZERO, needs.corner.height);
    if let Some(logo) = &style.look.logo {
        let room = Extent { width: style.area.width * 0.22, height: style.title().size * 2.0 };
        let size = logo.fitted(room);
        let top = (room.height - size.height).min(style.title().size * (1.0 - ASCENT)) / 2.0;
        marks.push(Mark::Image { rect: Rect { origin: point(left, top), size }, picture: Arc::clone(logo) });
        (left, height) = (size.width + style.gap(3.5), height.max(top + size.height));
    }
    let width = style.area.width - left - needs.corner.width - style.gap(4.0);
    let title = style.fit("the title", needs.title, style.title(), width, 0.62)?;
    let subtitle = style.fit("the subtitle", &style.template().subtitle, style.subtitle(), width, 0.85)?;
    // A title that has shrunk keeps the baseline of the corner beside it.
    let top =
        if title.lines.len() == 1 { (style.title().size - title.style.size) * ASCENT } else { Length::ZERO };
    marks.extend(title.marks(left, top, Align::Left));
    marks.extend(subtitle.marks(left, top + title.height(), Align::Left));
    Ok((marks, height.max(top + title.height() + subtitle.height())))
}
