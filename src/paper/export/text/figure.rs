//! A grid with the words that go with it.

use std::io::Write;

use super::{Drawing, NumberGrid};
use crate::Result;

/// A drawing has all the words on a line above it. A one-liner has the name, the cells and the notes.
pub struct Figure {
    pub name: Option<String>,
    pub detail: Option<String>,
    /// What it can be found again by, such as its seed. They are shown only on request.
    pub notes: Vec<String>,
    /// What it cannot be played without. A drawing has it on a line of its own, and a one-liner after the cells.
    pub rules: Option<String>,
    pub grid: NumberGrid,
}

/// Writes figures one after another.
pub struct FigureWriter {
    drawing: Drawing,
    has_drawn: bool,
}

impl FigureWriter {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, has_drawn: false }
    }

    /// Writes `figure` and its `companion`, whose cells a one-liner takes onto the same line.
    pub fn write(&mut self, out: &mut impl Write, figure: Figure, companion: Option<Figure>) -> Result<()> {
        let Figure { name, detail, notes, rules, grid } = figure;
        let cells = self.drawing.draw(&grid);
        if self.drawing.is_one_line() {
            let more_cells = companion.map(|companion| self.drawing.draw(&companion.grid));
            let fields = [name, Some(cells), more_cells, rules].into_iter().flatten().chain(notes);
            return Ok(writeln!(out, "{}", Vec::from_iter(fields).join(" "))?);
        }
        if std::mem::replace(&mut self.has_drawn, true) {
            writeln!(out)?;
        }
        let caption = Vec::from_iter([name, detail].into_iter().flatten().chain(notes));
        if !caption.is_empty() {
            writeln!(out, "{}", caption.join("  "))?;
        }
        rules.iter().try_for_each(|rules| writeln!(out, "{rules}"))?;
        out.write_all(cells.as_bytes())?;
        match companion {
            Some(companion) => self.write(out, companion, None),
            None => Ok(()),
        }
    }
}
