//! The cover of a book, or of a whole run.

use std::sync::Arc;

use super::frame::{WIDEST_FINGERPRINT, fitted};
use super::leaf::{Leaf, Painter};
use super::strip::{Field, Strip};
use super::style::{Style, does_not_fit};
use super::sudoku::level_name;
use super::text::{Align, Anchor, line_height};
use super::{Look, Outline};
use crate::font::{ASCENT, Line};
use crate::language::{counted, span};
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stamp, Stroke, TextStyle, point, pt};
use crate::run::{Game, Item};
use crate::seed::Fingerprint;
use crate::{ErrorKind, Result};

pub struct Cover {
    stationery: Arc<Stamp>,
    book: Option<(Anchor, TextStyle)>,
    /// For bingo, where each book has its own range.
    serials: Option<(Anchor, TextStyle)>,
    fingerprint: (Anchor, TextStyle),
}

impl Cover {
    /// The largest cover that fits.
    pub fn new(look: &Look, area: Extent, outline: &Outline) -> Result<Self> {
        let style = Style::new(look, area);
        let mut refusal = does_not_fit("the cover");
        for zoom in [1.0, 0.85, 0.7, 0.55, 0.4, 0.25] {
            match Column::new(&style, zoom).cover(outline) {
                Err(error) if error.kind() == ErrorKind::Layout => refusal = error,
                done => return done,
            }
        }
        Err(refusal)
    }
}

impl Painter for Cover {
    fn draw(&self, leaf: Leaf, _: usize, items: &[Item]) -> Vec<Mark> {
        let (first, last) = (&items[leaf.first], &items[leaf.first + leaf.count - 1]);
        let book = first.placing.book.map(|book| format!("Book {book}"));
        let serials = first.serial.zip(last.serial).map(|(first, last)| span(first, last));
        let labels = [self.book.zip(book), self.serials.zip(serials)].into_iter().flatten();
        let labels = labels.map(|((anchor, style), text)| anchor.label(text, style));
        [self.stationery.at(Point::default())].into_iter().chain(labels).collect()
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        let mut marks = self.stationery.marks.clone();
        marks.push(self.fingerprint.0.label(format!("List {fingerprint}"), self.fingerprint.1));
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

    fn cover(mut self, outline: &Outline) -> Result<Cover> {
        let (style, template) = (self.style, self.style.template());
        let size = |points: f64| style.text(points * self.zoom);
        let (title, subtitle, body) = (size(44.0).bold(), size(18.0), size(12.5));
        let (book, serials) = (size(32.0).bold(), size(15.0));

        if let Some(logo) = &style.look.logo {
            let size = fitted(
                logo,
                Extent { width: self.inner.size.width * 0.7, height: style.gap(50.0 * self.zoom) },
            );
            let origin = point(self.middle() - size.width / 2.0, self.y);
            self.marks.push(Mark::Image { rect: Rect { origin, size }, logo: Arc::clone(logo) });
            self.y += size.height + self.gap(8.0);
        }
        self.paragraph("the cover's title", &style.look.title(outline.game), title, 0.75)?;
        self.y += self.gap(2.0);
        self.paragraph("the cover's subtitle", &template.subtitle, subtitle, 0.85)?;
        self.y += self.gap(11.0);

        let last_book = outline.books.place(outline.last_number()).book;
        let book = last_book.map(|last| self.slot(&format!("Book {last}"), book)).transpose()?;
        let widest_range = format!("{0} to {0}", outline.widest_serial());
        let serials = (outline.game == Game::Bingo).then(|| self.slot(&widest_range, serials)).transpose()?;
        self.contents(outline, body)?;

        let rules = if outline.game == Game::Bingo { &template.bingo_rules } else { &template.sudoku_rules };
        if !rules.trim().is_empty() {
            self.y += self.gap(11.0);
            self.paragraph(
                "the cover's rules",
                "How to play",
                serials.map_or(body, |(_, style)| style).bold(),
                1.0,
            )?;
            self.y += self.gap(1.5);
            self.paragraph("the cover's rules", rules, body, 1.0)?;
        }
        if !outline.prizes.is_empty() {
            self.y += self.gap(3.0);
            self.paragraph(
                "the cover's prizes",
                &format!("Prizes: {}", outline.prizes.join(", ")),
                body,
                1.0,
            )?;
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
            Mark::Outline { rect: whole.inset(pt(1.0)), stroke: border },
            Mark::Outline { rect: whole.inset(pt(4.5)), stroke: Stroke { width: pt(0.5), ..border } },
        ];
        marks.extend(upper.into_iter().map(|mark| mark.moved(up)));
        marks.extend(self.marks.into_iter().map(|mark| mark.moved(down)));
        let raised = |(anchor, style): (Anchor, TextStyle)| (anchor.moved(up), style);
        Ok(Cover {
            stationery: Stamp::new(style.area, marks),
            book: book.map(raised),
            serials: serials.map(raised),
            fingerprint: (fingerprint.0.moved(down), fingerprint.1),
        })
    }

    /// The levels of a sudoku book, or the games of a bingo book.
    fn contents(&mut self, outline: &Outline, body: TextStyle) -> Result<()> {
        for group in &outline.groups {
            if let (Some((_, level)), Some(span)) = (group.sudoku, group.span) {
                let text =
                    format!("{}: {}, {}", level_name(level), counted(group.count, "puzzle"), span.describe());
                self.paragraph("the cover's list of levels", &text, body, 0.85)?;
                self.y += self.gap(1.5);
            }
        }
        let games = outline.books.games();
        if games > 1 {
            self.y += self.gap(9.0);
            let colours: Vec<_> = (1..=games).map(|game| self.style.look.colour(Some(game)).colour).collect();
            let name = |game| self.style.shape("a colour's name", &self.style.look.game_name(game), body);
            let names = (1..=games).map(name).collect::<Result<Vec<Line>>>()?;
            self.swatches(&names, &colours, body)?;
        }
        Ok(())
    }

    fn swatches(&mut self, names: &[Line], colours: &[Colour], body: TextStyle) -> Result<()> {
        let widest = names.iter().map(|name| name.width).fold(0.0, f64::max);
        let (pitch, gap) = (body.size * (widest + 3.0), body.size * 1.5);
        let most = (((self.inner.size.width + gap) / pitch) as usize).min(names.len());
        let rows = names.len().div_ceil(most.max(1));
        let columns = names.len().div_ceil(rows);
        let row = Strip::new([Field::any_of(names, body)], body.size * 1.5, self.inner.size.width);
        let row = row.ok_or_else(|| does_not_fit("the cover's list of games"))?;
        let left = self.middle() - (pitch.times(columns) - gap) / 2.0;
        for (index, (name, &colour)) in names.iter().zip(colours).enumerate() {
            let at = point(
                left + pitch.times(index % columns),
                self.y + (row.height * 1.4).times(index / columns),
            );
            let anchor = row.anchors[0].moved(at);
            self.marks.push(Mark::Fill {
                rect: Rect::new(at.x, anchor.at.y - body.size * 0.86, body.size, body.size),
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
    fn slot(&mut self, widest: &str, style: TextStyle) -> Result<(Anchor, TextStyle)> {
        if style.width_of(widest) > self.inner.size.width {
            return Err(does_not_fit("the cover's serials and fingerprint"));
        }
        let anchor = Anchor::new(self.middle(), self.y + style.size * ASCENT, Align::Centre);
        self.y += line_height(style);
        Ok((anchor, style))
    }
}
