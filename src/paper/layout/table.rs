//! A ruled table to fill in by hand.

use super::report::{RULE, SHADE};
use super::style::{Style, does_not_fit};
use super::text::{Align, Anchor};
use crate::Result;
use crate::paper::page::{Length, Mark, Rect, TextStyle, mm};

pub struct Table {
    edges: Vec<Length>,
    head: Vec<Mark>,
    pub text: TextStyle,
    pub height: Length,
}

impl Table {
    /// `columns` are headings with their shares of the width. A heading that needs more gets it.
    pub fn new(style: &Style, columns: &[(&str, f64)]) -> Result<Self> {
        let (text, whole) = (style.text(9.0), style.area.width - RULE.width * 2.0);
        let least = |heading: &str| style.look.field(heading, text.bold()).width + text.size;
        let total: f64 = columns.iter().map(|(_, share)| share).sum();
        let wanted = columns.iter().map(|&(heading, share)| (whole * (share / total)).max(least(heading)));
        let wanted: Vec<Length> = wanted.collect();
        let mut edges = vec![RULE.width];
        for &width in &wanted {
            edges.push(edges[edges.len() - 1] + width * (whole / wanted.iter().copied().sum::<Length>()));
        }
        let table =
            Self { edges, text, height: style.gap(8.0).max(mm(5.5)).max(text.size * 1.7), head: Vec::new() };
        let band = Rect::new(table.edges[0], Length::ZERO, whole, table.height);
        let mut head = [vec![Mark::Fill { shape: band.into(), colour: SHADE }], table.cells()].concat();
        for (column, (heading, _)) in columns.iter().enumerate() {
            head.push(table.fitted(style, column, heading, text.bold())?);
        }
        Ok(Self { head, ..table })
    }

    pub fn head(&self) -> Option<(Length, Vec<Mark>)> {
        Some((self.height, self.head.clone()))
    }

    fn room(&self, column: usize) -> Length {
        self.edges[column + 1] - self.edges[column] - self.text.size * 0.8
    }

    /// `text` in a cell, shrunk or cut short if it must be.
    pub fn fitted(&self, style: &Style, column: usize, text: &str, wanted: TextStyle) -> Result<Mark> {
        let (line, fitting) = style.fit_line("the report's tables", text, wanted, self.room(column))?;
        Ok(self.anchor(column).text(&line, fitting))
    }

    /// Refuses a column that has no room for its `widest` label.
    pub fn check(&self, style: &Style, column: usize, widest: &str) -> Result<()> {
        let fits = style.look.field(widest, self.text.bold()).width <= self.room(column);
        if fits { Ok(()) } else { Err(does_not_fit("the report's tables")) }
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
