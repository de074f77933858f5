//! A table of a record or of the accounts. It is worded already, so a terminal can show it too.

use crate::Result;
use crate::layout::{Report, Schedule, ScheduleColumn, ScheduleRow};
use crate::page::Colour;

const PLAIN_CHIP: Colour = Colour([90; 3]);

pub struct RecordTable {
    pub heading: String,
    /// Each one's heading, and whether it has figures.
    pub columns: Vec<(String, bool)>,
    pub rows: Vec<RecordRow>,
}

#[derive(Default)]
pub struct RecordRow {
    /// Of a round or a call.
    pub number: Option<u32>,
    /// That of the number's colour.
    pub turn: Option<u32>,
    pub cells: Vec<String>,
    pub is_total: bool,
}

impl RecordRow {
    pub fn of(cells: impl IntoIterator<Item = String>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }

    pub fn total(cells: impl IntoIterator<Item = String>) -> Self {
        Self { is_total: true, ..Self::of(cells) }
    }
}

impl RecordTable {
    /// Its columns are those of `texts` and then those of `figures`, less any that have nothing in them.
    pub fn new(heading: &str, texts: &[&str], figures: &[&str], mut rows: Vec<RecordRow>) -> Self {
        let mut columns = Vec::from_iter(
            texts.iter().map(|&own| (own.into(), false)).chain(figures.iter().map(|&own| (own.into(), true))),
        );
        for column in (0..columns.len()).rev() {
            if rows.iter().all(|row| row.cells[column].is_empty()) {
                columns.remove(column);
                rows.iter_mut().for_each(|row| drop(row.cells.remove(column)));
            }
        }
        Self { heading: heading.into(), columns, rows }
    }

    pub(super) fn lay_out(&self, report: &mut Report) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let look = report.style.look;
        let row = |row: &RecordRow| ScheduleRow {
            number: row.number,
            colour: row.turn.map_or(PLAIN_CHIP, |turn| look.colour(Some(turn)).colour),
            cells: row.cells.iter().map(|cell| look.fonts.printable(cell)).collect(),
            picture: None,
            is_total: row.is_total,
        };
        let has_figures = self.columns.iter().any(|column| column.1);
        let column = |(index, (heading, is_figure)): (usize, &(String, bool))| ScheduleColumn {
            heading: heading.clone(),
            is_bold: index == 0 && !has_figures,
            is_figure: *is_figure,
        };
        let table = Schedule {
            columns: self.columns.iter().enumerate().map(column).collect(),
            rows: self.rows.iter().map(row).collect(),
            is_packed: self.columns.len() == 2,
            ..Schedule::default()
        };
        report.heading(&self.heading)?;
        report.bands(table.bands(&report.style.with_ease(0.0), report.style.text(9.5), true)?)
    }
}
