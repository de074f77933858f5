//! A template turned into sizes and colours for one size of page.

use std::sync::Arc;

use crate::Error;
use crate::error::Cause;
use crate::font::{Fonts, Weight};
use crate::page::{Colour, Extent, Length, Picture, Stroke, TextStyle, mm, pt};
use crate::template::{NamedColour, Printing, Template};

/// Everything about pages that is not their content.
#[derive(Clone, Default)]
pub struct Look {
    pub template: Template,
    pub printing: Printing,
    pub fonts: Fonts,
    pub logo: Option<Arc<Picture>>,
}

impl Look {
    /// The look of papers for the organiser's desk, to which players' type sizes do not apply.
    pub fn for_reports(&self) -> Self {
        let Template { paper, margin, title, colours, .. } = self.template.clone();
        Self { template: Template { paper, margin, title, colours, ..Template::default() }, ..self.clone() }
    }

    /// The colour whose `turn` it is, counted from 1, or else the accent.
    pub fn colour(&self, turn: Option<u32>) -> NamedColour {
        let Template { accent, colours, mono, .. } = &self.template;
        let named = turn.map_or(accent, |turn| &colours[(turn as usize - 1) % colours.len()]);
        NamedColour { name: named.name.clone(), colour: if *mono { Colour::BLACK } else { named.colour } }
    }
}

pub struct Style<'a> {
    pub look: &'a Look,
    /// What is drawn in.
    pub area: Extent,
    /// Type grows and shrinks with the page, but by less than the page does.
    scale: f64,
}

impl<'a> Style<'a> {
    pub fn new(look: &'a Look, area: Extent) -> Self {
        let of_a4 = (area.width / mm(190.0)).min(area.height / mm(277.0));
        Self { look, area, scale: of_a4.max(0.0).sqrt() }
    }

    pub fn template(&self) -> &'a Template {
        &self.look.template
    }

    pub fn min_size(&self) -> Length {
        pt(self.template().min_text_size.get())
    }

    /// A type size given in points for A4, to a tenth of a point.
    pub fn size(&self, points: f64) -> Length {
        pt((points * self.scale * 10.0).round() / 10.0).max(self.min_size())
    }

    /// A gap given in millimetres for A4.
    pub fn gap(&self, millimetres: f64) -> Length {
        mm(millimetres * self.scale * self.scale)
    }

    pub fn text(&self, points: f64) -> TextStyle {
        TextStyle { weight: Weight::Regular, size: self.size(points), colour: Colour::BLACK }
    }

    pub fn title(&self) -> TextStyle {
        self.text(self.template().title_size.get()).bold()
    }

    pub fn subtitle(&self) -> TextStyle {
        self.text(self.template().subtitle_size.get())
    }

    pub fn label(&self) -> TextStyle {
        self.text(self.template().label_size.get())
    }

    pub fn border(&self, colour: Colour) -> Stroke {
        Stroke::solid(pt(self.template().border_width.get() * self.scale), colour)
    }

    pub fn line(&self, colour: Colour) -> Stroke {
        Stroke::solid(pt(self.template().line_width.get()), colour)
    }
}

pub fn cut_line() -> Stroke {
    Stroke { width: pt(0.4), colour: Colour::BLACK.tint(55.0), dashed: true }
}

/// `colour` at `percent`, or `None` for none. Black at a colour's strength would drown the text.
pub fn tint(colour: Colour, percent: f64) -> Option<Colour> {
    (percent > 0.0).then(|| colour.tint(if colour == Colour::BLACK { percent / 2.0 } else { percent }))
}

pub fn does_not_fit(what: impl std::fmt::Display) -> Error {
    Error::layout(format!("there is no room on the page for {what}")).because(Cause::NoRoom)
}
