//! Papers for the organiser: headings, facts and tables that flow over as many pages as they need.

use std::ops::Range;

use super::Look;
use super::document::inside;
use super::strip::{Field, Strip};
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor, line_height};
use crate::Result;
use crate::font::ASCENT;
use crate::input::limits;
use crate::page::{Colour, Extent, Length, Mark, Pages, Point, Rect, Stroke, TextStyle, mm, point, pt};

type DrawRow<'a> = Box<dyn Fn(usize) -> Vec<Mark> + Send + Sync + 'a>;

/// Rows of one height, drawn only when their page is.
struct ReportRows<'a> {
    height: Length,
    draw: DrawRow<'a>,
}

/// Some of the rows at `rows`, from `top` down.
struct Placed {
    rows: usize,
    range: Range<usize>,
    top: Length,
}

pub struct Report<'a> {
    pub style: Style<'a>,
    paper: Extent,
    margin: Length,
    title: String,
    footer: String,
    footer_strip: Strip<2>,
    rows: Vec<ReportRows<'a>>,
    pages: Vec<Vec<Placed>>,
    bookmarks: Vec<(String, usize)>,
    y: Length,
}

pub const RULE: Stroke = Stroke { width: pt(0.5), colour: Colour::BLACK, dashed: false };
pub const SHADE: Colour = Colour([225; 3]);

impl<'a> Report<'a> {
    /// `title` stands under each chapter's heading, and `footer` is a label for every page.
    pub fn new(look: &'a Look, title: String, footer: String) -> Result<Self> {
        let (paper, margin) = (look.template.paper.size(), mm(look.template.margin.get()) + mm(2.0));
        let style = Style::new(look, inside(paper, margin, Length::ZERO)?);
        let fields = [footer.as_str(), "Page 000000 of 000000"].map(|text| Field::label(text, style.label()));
        let footer_strip = Strip::new(fields, pt(1.0), style.area.width)
            .ok_or_else(|| does_not_fit("the report's footer"))?;
        let (rows, bookmarks) = (Vec::new(), Vec::new());
        Ok(Self {
            style,
            paper,
            margin,
            title,
            footer,
            footer_strip,
            rows,
            pages: vec![Vec::new()],
            bookmarks,
            y: Length::ZERO,
        })
    }

    pub fn width(&self) -> Length {
        self.style.area.width
    }

    pub fn body(&self) -> TextStyle {
        self.style.text(10.0)
    }

    fn room(&self) -> Length {
        self.style.area.height - self.footer_strip.height - mm(3.0) - self.y
    }

    /// Starts a new page unless `height` is left on this one.
    pub fn keep(&mut self, height: Length) {
        if height > self.room() && self.y > Length::ZERO {
            self.pages.push(Vec::new());
            self.y = Length::ZERO;
        }
    }

    pub fn gap(&mut self, millimetres: f64) {
        self.y += self.style.gap(millimetres);
    }

    /// Starts a new page under a large heading, which is also a bookmark.
    pub fn chapter(&mut self, heading: &str) -> Result<()> {
        self.keep(self.paper.height);
        self.bookmarks.push((heading.into(), self.pages.len() - 1));
        self.paragraph(heading, self.style.text(18.0).bold())?;
        self.paragraph(&self.title.clone(), self.style.text(12.0))?;
        self.gap(4.0);
        Ok(())
    }

    pub fn heading(&mut self, heading: &str) -> Result<()> {
        self.gap(5.0);
        self.keep(self.style.gap(45.0));
        self.paragraph(heading, self.style.text(12.0).bold())?;
        self.gap(1.5);
        Ok(())
    }

    pub fn paragraph(&mut self, text: &str, style: TextStyle) -> Result<()> {
        self.indented(Length::ZERO, Vec::new(), text, style)
    }

    /// A name on the left, and its value beside it. Without a name, it goes on from the last.
    pub fn fact(&mut self, name: &str, value: &str) -> Result<()> {
        let body = self.body();
        let label = Anchor::new(pt(1.0), body.size * ASCENT, Align::Left).label(name.into(), body.bold());
        self.indented(body.size * 8.5, if name.is_empty() { Vec::new() } else { vec![label] }, value, body)?;
        self.gap(1.0);
        Ok(())
    }

    fn indented(&mut self, indent: Length, mut lead: Vec<Mark>, text: &str, style: TextStyle) -> Result<()> {
        let block = self.style.fit("the report's text", text, style, self.width() - indent, 1.0)?;
        for line in &block.lines {
            let text = Anchor::new(indent, style.size * line.ascent, Align::Left).text(line, style);
            let marks = lead.drain(..).chain([text]).collect();
            self.block(style.size * (line.ascent + line.descent + 0.1), marks)?;
        }
        Ok(())
    }

    /// Lines to write on, side by side, each with its caption under it.
    pub fn signatures(&mut self, captions: &[&str]) -> Result<()> {
        let (label, pitch, line) =
            (self.style.label(), self.width() / captions.len() as f64, self.style.gap(15.0));
        let mut marks = Vec::new();
        for (index, &caption) in captions.iter().enumerate() {
            let left = pitch.times(index);
            if label.width_of(caption) > pitch * 0.9 {
                return Err(does_not_fit("the lines to sign on"));
            }
            marks.push(Mark::Rule {
                from: point(left, line),
                to: point(left + pitch * 0.92, line),
                stroke: RULE,
            });
            marks
                .push(Anchor::new(left, line + line_height(label), Align::Left).label(caption.into(), label));
        }
        self.block(line + line_height(label) * 1.5, marks)
    }

    /// Marks that stay together.
    pub fn block(&mut self, height: Length, marks: Vec<Mark>) -> Result<()> {
        self.rows(1, height, None, move |_| marks.clone())
    }

    /// `count` rows, under a `head` with its height that is repeated on each page.
    pub fn rows(
        &mut self,
        count: usize,
        height: Length,
        head: Option<(Length, Vec<Mark>)>,
        draw: impl Fn(usize) -> Vec<Mark> + Send + Sync + 'a,
    ) -> Result<()> {
        let rows = self.rows.len();
        self.rows.push(ReportRows { height, draw: Box::new(draw) });
        let mut done = 0;
        while done < count {
            self.keep(height + head.as_ref().map_or(Length::ZERO, |head| head.0));
            if let Some((height, marks)) = &head {
                self.block(*height, marks.clone())?;
            }
            let fitting = ((self.room() / height) as usize).min(count - done);
            if fitting == 0 {
                return Err(does_not_fit("a part of the report"));
            }
            limits::check_pages(self.pages.len())?;
            let page = self.pages.len() - 1;
            self.pages[page].push(Placed { rows, range: done..done + fitting, top: self.y });
            (done, self.y) = (done + fitting, self.y + height.times(fitting));
        }
        Ok(())
    }

    /// A ruled table to fill in by hand. `columns` are headings with their shares of the width.
    pub fn table(&self, columns: &[(&str, f64)]) -> Result<Table> {
        let total: f64 = columns.iter().map(|(_, share)| share).sum();
        let mut edges = vec![RULE.width];
        for (_, share) in columns {
            edges.push(edges[edges.len() - 1] + (self.width() - RULE.width * 2.0) * (share / total));
        }
        let table = Table {
            edges,
            text: self.style.text(9.0),
            height: self.style.gap(8.0).max(mm(5.5)),
            head: Vec::new(),
        };
        let whole = Rect::new(table.edges[0], Length::ZERO, self.width() - RULE.width * 2.0, table.height);
        let mut head = vec![Mark::Fill { shape: whole.into(), colour: SHADE }];
        head.extend(table.cells());
        for (column, (heading, _)) in columns.iter().enumerate() {
            table.check(column, heading)?;
            head.push(table.anchor(column).label((*heading).into(), table.text.bold()));
        }
        Ok(Table { head, ..table })
    }
}

pub struct Table {
    edges: Vec<Length>,
    head: Vec<Mark>,
    pub text: TextStyle,
    pub height: Length,
}

impl Table {
    pub fn head(&self) -> Option<(Length, Vec<Mark>)> {
        Some((self.height, self.head.clone()))
    }

    pub fn room(&self, column: usize) -> Length {
        self.edges[column + 1] - self.edges[column] - self.text.size * 0.8
    }

    pub fn check(&self, column: usize, widest: &str) -> Result<()> {
        if self.text.bold().width_of(widest) > self.room(column) {
            Err(does_not_fit("the report's tables"))
        } else {
            Ok(())
        }
    }

    pub fn anchor(&self, column: usize) -> Anchor {
        Anchor::new(
            self.edges[column] + self.text.size * 0.4,
            self.height / 2.0 + self.text.size * 0.35,
            Align::Left,
        )
    }

    /// The boxes of one row.
    pub fn cells(&self) -> Vec<Mark> {
        let cell = |edges: &[Length]| Rect::new(edges[0], Length::ZERO, edges[1] - edges[0], self.height);
        self.edges.windows(2).map(|edges| Mark::Outline { shape: cell(edges).into(), stroke: RULE }).collect()
    }
}

impl Pages for Report<'_> {
    fn size(&self) -> Extent {
        self.paper
    }

    fn count(&self) -> usize {
        self.pages.len()
    }

    fn page(&self, index: usize) -> Vec<Mark> {
        let below = |top: Length| -> Point { point(self.margin, self.margin + top) };
        let mut marks = Vec::new();
        for Placed { rows, range, top } in &self.pages[index] {
            let ReportRows { height, draw } = &self.rows[*rows];
            for (down, row) in range.clone().enumerate() {
                marks.extend(draw(row).into_iter().map(|mark| mark.moved(below(*top + height.times(down)))));
            }
        }
        let foot = below(self.style.area.height - self.footer_strip.height);
        let texts = [self.footer.clone(), format!("Page {} of {}", index + 1, self.pages.len())];
        let anchors = self.footer_strip.anchors.iter();
        marks.extend(
            anchors.zip(texts).map(|(anchor, text)| anchor.moved(foot).label(text, self.style.label())),
        );
        marks
    }

    fn bookmarks(&self) -> Vec<(String, usize)> {
        self.bookmarks.clone()
    }
}
