//! Sheets and puzzles as text, in every format but PDF.

mod grid;
mod json;

pub use grid::{Drawing, draw_sudoku, draw_ticket};
pub use json::JsonArray;

use std::io::Write;

use crate::archive::{ListRow, csv_header};
use crate::error::Cause;
use crate::export::Format;
use crate::games::bingo::Ticket;
use crate::games::sudoku::{Grid, Level, Puzzle};
use crate::input::limits;
use crate::run::{Content, Game, Item};
use crate::template::Solutions;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub struct TextOptions {
    pub format: Format,
    pub padding: usize,
    pub show_seed: bool,
    /// With [`Solutions::Separate`], a second writer is given the solutions.
    pub solutions: Solutions,
    /// Writes only this ticket of a sheet.
    pub ticket: Option<u8>,
}

impl TextOptions {
    pub fn new(format: Format, padding: usize) -> Result<Self> {
        if padding > limits::PADDING {
            let message = format!("a padding of {padding} is past the limit of {}", limits::PADDING);
            return Err(Error::limit(message).because(Cause::Padding));
        }
        Ok(Self { format, padding, show_seed: false, solutions: Solutions::None, ticket: None })
    }

    pub fn drawing(self) -> Drawing {
        Drawing { format: self.format, padding: self.padding }
    }
}

/// Writes items as they come, and must be finished.
pub struct TextWriter<W> {
    out: W,
    options: TextOptions,
    /// The `run` cell of a table.
    run: String,
    json: JsonArray,
    has_drawn: bool,
    solutions_to_come: Vec<Item>,
}

impl<W: Write> TextWriter<W> {
    pub fn new(mut out: W, options: TextOptions, game: Game, run: String) -> Result<Self> {
        if options.format == Format::Csv {
            out.write_all(csv_header(game).as_bytes())?;
        }
        let json = JsonArray::default();
        Ok(Self { out, options, run, json, has_drawn: false, solutions_to_come: Vec::new() })
    }

    /// Writes items of a run, given the lines of the seed list that were made for them.
    pub fn write_listed(&mut self, items: &[Item], lines: &[u8]) -> Result<()> {
        match self.options.format {
            Format::Csv => Ok(self.out.write_all(lines)?),
            _ => items.iter().try_for_each(|item| self.write(item)),
        }
    }

    pub fn write(&mut self, item: &Item) -> Result<()> {
        let only = self.options.ticket;
        let is_wanted = |ticket: Option<u8>| only.is_none() || only == ticket;
        let mut rows = ListRow::all_of(item).filter(|row| is_wanted(row.ticket()));
        match (self.options.format, &item.content) {
            (Format::Csv, _) => {
                let mut lines = Vec::new();
                rows.for_each(|row| row.write_csv(item.serial, &self.run, &mut lines));
                Ok(self.out.write_all(&lines)?)
            }
            (Format::Json, _) => {
                rows.try_for_each(|row| self.json.push(&mut self.out, &row.to_json(item.serial, &self.run)))
            }
            (_, Content::Sheet(sheet)) => (1..)
                .zip(sheet.tickets())
                .filter(|&(number, _)| is_wanted(Some(number)))
                .try_for_each(|(number, ticket)| self.write_ticket(item, number, ticket)),
            (_, Content::Puzzle(puzzle)) => self.write_puzzle(item, puzzle),
        }
    }

    pub fn write_solution(&mut self, item: &Item) -> Result<()> {
        match &item.content {
            Content::Puzzle(puzzle) if !self.options.format.is_table() => {
                self.write_grid(puzzle.solution(), None, self.caption(item, "solution"))
            }
            _ => self.write(item),
        }
    }

    pub fn finish(mut self) -> Result<()> {
        for item in std::mem::take(&mut self.solutions_to_come) {
            self.write_solution(&item)?;
        }
        if self.options.format == Format::Json {
            self.json.finish(&mut self.out)?;
        }
        Ok(self.out.flush()?)
    }

    fn write_ticket(&mut self, item: &Item, number: u8, ticket: &Ticket) -> Result<()> {
        let name = item.ticket_name(number);
        let seed = item.seed.filter(|_| self.options.show_seed).map(|seed| seed.to_string());
        let cells = draw_ticket(ticket, self.options.drawing(), None);
        if self.options.format == Format::Oneliner {
            return self.write_line([Some(name), Some(cells), seed]);
        }
        self.write_block([Some(name), item.placing.caption(), seed], &cells)
    }

    fn write_puzzle(&mut self, item: &Item, puzzle: &Puzzle) -> Result<()> {
        let solutions = puzzle.level().map_or(Solutions::None, |_| self.options.solutions);
        let caption = self.caption(item, Level::label(puzzle.level()));
        let is_together = solutions == Solutions::Together;
        let on_one_line = is_together && self.options.format == Format::Oneliner;
        self.write_grid(puzzle.givens(), on_one_line.then(|| puzzle.solution()), caption)?;
        if solutions == Solutions::Back {
            self.solutions_to_come.push(*item);
        }
        if is_together && !on_one_line { self.write_solution(item) } else { Ok(()) }
    }

    fn caption(&self, item: &Item, what: &str) -> [Option<String>; 3] {
        if !self.options.show_seed {
            return Default::default();
        }
        [item.serial.map(|s| s.to_string()), Some(what.into()), item.seed.map(|s| s.to_string())]
    }

    fn write_grid(&mut self, grid: &Grid, beside: Option<&Grid>, caption: [Option<String>; 3]) -> Result<()> {
        let cells = draw_sudoku(grid, self.options.drawing());
        if self.options.format == Format::Oneliner {
            return self.write_line([Some(cells), beside.map(Grid::to_string)].into_iter().chain(caption));
        }
        self.write_block(caption, &cells)
    }

    fn write_line(&mut self, fields: impl IntoIterator<Item = Option<String>>) -> Result<()> {
        let fields: Vec<String> = fields.into_iter().flatten().collect();
        Ok(writeln!(self.out, "{}", fields.join(" "))?)
    }

    fn write_block(&mut self, caption: [Option<String>; 3], grid: &str) -> Result<()> {
        if std::mem::replace(&mut self.has_drawn, true) {
            writeln!(self.out)?;
        }
        let caption: Vec<String> = caption.into_iter().flatten().collect();
        if !caption.is_empty() {
            writeln!(self.out, "{}", caption.join("  "))?;
        }
        Ok(self.out.write_all(grid.as_bytes())?)
    }
}
