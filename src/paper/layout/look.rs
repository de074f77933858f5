//! Everything about pages that is not their content.

use std::fmt::Display;
use std::sync::Arc;

use super::strip::Field;
use super::text::{Align, Anchor};
use crate::language::Language;
use crate::paper::font::{Fonts, Label, OwnFont};
use crate::paper::page::{Colour, Inks, Length, Mark, Picture, TextStyle, mm, point};
use crate::paper::template::{NamedColour, PrintOptions, Template};

#[derive(Clone, Default)]
pub struct Look {
    pub template: Template,
    pub options: PrintOptions,
    pub language: Arc<Language>,
    pub font: Option<OwnFont>,
    pub logo: Option<Arc<Picture>>,
}

impl Look {
    /// The look of papers for the organiser's desk, to which players' type sizes do not apply.
    pub fn for_reports(&self) -> Self {
        let Template { paper, margin, title, colours, mono, .. } = self.template.clone();
        Self {
            template: Template { paper, margin, title, colours, mono, ..Template::default() },
            ..self.clone()
        }
    }

    /// The colour whose `turn` it is, counted from 1, or else the accent.
    pub fn colour(&self, turn: Option<u32>) -> NamedColour {
        let Template { accent, colours, mono, .. } = &self.template;
        let named = turn.map_or(accent, |turn| &colours[(turn as usize - 1) % colours.len()]);
        let colour = if *mono { Colour::BLACK } else { named.colour };
        NamedColour { name: self.language.colours.translate(&named.name), colour }
    }

    pub fn fonts(&self) -> Fonts<'_> {
        Fonts { own: self.font.as_ref(), display: None, inks: self.inks() }
    }

    pub fn inks(&self) -> Inks {
        if self.template.mono { Inks::BlackOnly } else { Inks::All }
    }

    /// Around a page that is cropped to what it shows.
    pub fn cropped_margin(&self) -> Length {
        mm(if self.template.bare { 1.0 } else { 5.0 })
    }

    pub fn is_large_print(&self) -> bool {
        self.template.is_large_print()
    }

    /// A template's `rules`, or the language's `own` if they are just the built-in `english` ones.
    pub fn rules(rules: &str, english: &str, own: &str) -> String {
        if rules.split_whitespace().eq(english.split_whitespace()) && own != english { own } else { rules }
            .into()
    }

    /// A short text of our own. It is shaped only if it must be, as a run may have millions.
    pub fn label(&self, anchor: Anchor, text: impl Into<String>, style: TextStyle) -> Mark {
        match Label::new(text.into()) {
            Ok(text) => {
                Mark::Label { at: anchor.start(|| style.size * text.width(style.weight)), text, style }
            }
            Err(text) => anchor.text(&self.fonts().line(&text, style.weight), style),
        }
    }

    /// The room for a label that is no larger than `widest`. An empty one takes none.
    pub fn field(&self, widest: &str, style: TextStyle) -> Field {
        match Label::new(widest.into()) {
            Ok(text) => Field::plain(style.size * text.width(style.weight), style),
            Err(text) => Field::any_of([&self.fonts().line(&text, style.weight)], style),
        }
    }

    /// The heading of its pages: the template's, or else the one that the language has under this `name`.
    pub fn title_or(&self, name: &str) -> String {
        match self.template.title.trim() {
            "" => self.language.titles.translate(name),
            title => title.to_owned(),
        }
    }

    /// "Seed B1-…", ending at `end`. The code is never shaped, so that a file can be searched for it.
    pub fn coded(&self, end: Anchor, word: &str, code: impl Display, style: TextStyle) -> Vec<Mark> {
        let end = Anchor { align: Align::Right, ..end };
        if Label::new(word.into()).is_ok() {
            return vec![self.label(end, format!("{word} {code}").trim_start(), style)];
        }
        let back = point(self.field(&format!(" {code}"), style).width * -1.0, Length::ZERO);
        vec![self.label(end.moved(back), word, style), self.label(end, code.to_string(), style)]
    }

    /// The room for that, with a code that is no wider than `widest`.
    pub fn coded_field(&self, word: &str, widest: &str, style: TextStyle) -> Field {
        let word = self.field(word, style);
        Field { width: word.width + self.field(&format!(" {widest}"), style).width, ..word }
    }
}
