//! A template turned into sizes and colours for one size of page.

use super::Look;
use crate::diagnostic::Cause;
use crate::paper::font::Weight;
use crate::paper::page::{Colour, Extent, Length, Mark, Rect, Shape, Stroke, TextStyle, mm, pt};
use crate::paper::template::Template;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub look: &'a Look,
    /// What is drawn in.
    pub area: Extent,
    /// Type grows and shrinks with the page, but by less than the page does.
    scale: f64,
    /// How much room is spent on looks, from 1 down to 0 for none.
    pub ease: f64,
    /// How much room is spent on the theme, likewise.
    pub decor: f64,
    /// Whether users' text is set in the theme's font.
    pub(super) is_display: bool,
}

impl<'a> Style<'a> {
    pub fn new(look: &'a Look, area: Extent) -> Self {
        let of_a4 = (area.width / mm(190.0)).min(area.height / mm(277.0));
        Self { look, area, scale: of_a4.max(0.0).sqrt(), ease: 1.0, decor: 0.0, is_display: false }
    }

    pub fn with_ease(self, ease: f64) -> Self {
        Self { ease, ..self }
    }

    pub fn with_decor(self, decor: f64) -> Self {
        Self { decor, ..self }
    }

    pub fn in_display(self) -> Self {
        Self { is_display: true, ..self }
    }

    /// The same type sizes, for a part of the area.
    pub fn narrowed(self, width: Length) -> Self {
        Self { area: Extent { width, ..self.area }, ..self }
    }

    /// What `build` makes with the most ease at which it has room.
    pub fn roomiest<T>(self, build: impl Fn(&Self) -> Result<T>) -> Result<T> {
        for ease in [1.0, 0.6, 0.3] {
            match build(&self.with_ease(ease)) {
                Err(error) if matches!(error.cause(), Some(Cause::NoRoom | Cause::TooManyOnAPage)) => {}
                done => return done,
            }
        }
        build(&self.with_ease(0.0))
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

    /// For a ticket's seed and the fingerprint. No player reads those, so they stay small in large print.
    pub fn code(&self) -> TextStyle {
        let label = self.label();
        if self.look.is_large_print() { label.sized(label.size.min(pt(8.0))) } else { label }
    }

    /// For what is there only in case it is needed.
    pub fn aside(&self) -> TextStyle {
        self.label().coloured(if self.look.is_large_print() {
            Colour::BLACK
        } else {
            Colour::BLACK.tint(70.0)
        })
    }

    /// A player must read it out in a dim hall, so it stays at 11 points on a small page too, if there is room.
    pub fn serial(&self) -> TextStyle {
        let (least, wanted) =
            (self.label().size, self.size(self.template().label_size.get() + 4.5).max(pt(11.0)));
        let size = least + (wanted - least) * (self.ease * 2.0).min(1.0);
        self.label().bold().sized(size)
    }

    /// Of a rounded corner.
    pub fn radius(&self) -> Length {
        mm(2.2 * self.scale)
    }

    pub fn border(&self, colour: Colour) -> Stroke {
        Stroke::solid(pt(self.template().border_width.get() * self.scale), colour.deepened())
    }

    pub fn line(&self, colour: Colour) -> Stroke {
        Stroke::solid(pt(self.template().line_width.get()), colour.deepened())
    }

    /// `rect` in its `fill`; or if it has none, with a border of this `colour` just inside it.
    pub fn panel(&self, rect: Rect, radius: Length, fill: Option<Colour>, colour: Colour) -> Mark {
        let stroke = self.border(colour);
        match fill {
            Some(colour) => Mark::Fill { shape: Shape::rounded(rect, radius), colour },
            None => Mark::Outline { shape: Shape::rounded(rect.inset(stroke.width / 2.0), radius), stroke },
        }
    }
}

pub fn cut_line() -> Stroke {
    Stroke::solid(pt(0.4), Colour::BLACK.tint(55.0)).dashed()
}

/// `colour` at `percent`, or `None` for none. At one strength, black would drown the text and yellow vanish.
pub fn tint(colour: Colour, percent: f64) -> Option<Colour> {
    let strength =
        if colour == Colour::BLACK { 0.5 } else { 1.0 + 2.5 * (colour.lightness() - 0.3).max(0.0) };
    (percent > 0.0).then(|| colour.tint((percent * strength).min(100.0)))
}

pub fn does_not_fit(what: impl std::fmt::Display) -> Error {
    Error::layout(format!("there is no room on the page for {what}"))
        .advising(
            "use larger paper, less text, a smaller <--gutter|gutter>, or another <--template|template>",
        )
        .because(Cause::NoRoom)
}
