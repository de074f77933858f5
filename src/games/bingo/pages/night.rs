//! The record of a night: a summary to sign, and then a chapter for each round.

use super::played::PlayedGame;
use super::record::{facts, sign};
use crate::Result;
use crate::games::Game;
use crate::games::bingo::{Award, Calls, Deal, NamesByTicket, Sha};
use crate::layout::{Look, Report, Schedule, ScheduleColumn, ScheduleRow, line_height};
use crate::page::{Colour, Pages};

const PLAIN_CHIP: Colour = Colour([90; 3]);

/// All of it is worded already, so a terminal can show it too.
pub struct NightRecord {
    pub heading: String,
    pub deal: Deal,
    pub facts: Vec<(String, String)>,
    pub tables: Vec<RecordTable>,
    pub head: Sha,
    pub rounds: Vec<RoundRecord>,
}

pub struct RoundRecord {
    pub heading: String,
    /// That of its game's colour.
    pub turn: Option<u32>,
    pub facts: Vec<(String, String)>,
    pub calls: Calls,
    pub diary: RecordTable,
    pub prizes: Vec<PrizeRecord>,
    pub names: NamesByTicket,
}

pub struct PrizeRecord {
    /// With those who were paid, and the call that they were paid on.
    pub award: Award,
    pub heading: String,
    pub paid: Option<String>,
    /// Who finished first, and was not paid.
    pub passed_over: Vec<String>,
}

pub struct RecordTable {
    pub heading: String,
    pub columns: Vec<String>,
    pub rows: Vec<RecordRow>,
}

pub struct RecordRow {
    /// Of a round or a call. A row without one is a total, or needs none.
    pub number: Option<u32>,
    /// That of the number's colour.
    pub turn: Option<u32>,
    pub cells: Vec<String>,
}

impl NightRecord {
    /// `look` comes from [`Look::for_reports`].
    pub fn lay_out<'a>(&'a self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let (words, head) = (&*look.language, self.head.grouped());
        // Its first half ties each page to the one that is signed, and is enough to verify a log by.
        let mut report = Report::new(
            look,
            look.title_or(Game::Bingo.name()),
            words.pair(&words.head, &head[..head.len() / 2]),
            None,
        )?;
        report.chapter(&self.heading, None)?;
        facts(&mut report, &self.facts)?;
        // The signatures stand under the payouts, and any other table after them.
        self.tables.iter().take(1).try_for_each(|table| table.lay_out(&mut report))?;
        report.keep(report.style.gap(26.0) + line_height(report.body()) * 5.5);
        report.heading(&words.head)?;
        report.paragraph(&head, report.style.text(11.0).bold())?;
        sign(&mut report, &words.night_statement)?;
        self.tables.iter().skip(1).try_for_each(|table| table.lay_out(&mut report))?;
        self.rounds.iter().try_for_each(|round| round.lay_out(&mut report, self.deal))?;
        Ok(report)
    }
}

impl RoundRecord {
    fn lay_out<'a>(&'a self, report: &mut Report<'a>, deal: Deal) -> Result<()> {
        let (look, game) = (report.style.look, PlayedGame { deal, calls: &self.calls, names: &self.names });
        report.chapter(&look.fonts.printable(&self.heading), Some(look.colour(self.turn).colour))?;
        facts(report, &self.facts)?;
        if self.calls.count() > 0 {
            game.calls(report)?;
        }
        for PrizeRecord { award, heading, paid, passed_over } in &self.prizes {
            game.award(report, award, heading, paid.as_deref())?;
            passed_over
                .iter()
                .try_for_each(|line| report.paragraph(&look.fonts.printable(line), report.body()))?;
        }
        self.diary.lay_out(report)
    }
}

impl RecordTable {
    /// Without the columns that have nothing in them.
    pub fn trimmed(mut self) -> Self {
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row.cells[column].is_empty()) {
                self.columns.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.cells.remove(column)));
            }
        }
        self
    }

    fn lay_out(&self, report: &mut Report) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let look = report.style.look;
        let row = |row: &RecordRow| ScheduleRow {
            number: row.number,
            colour: row.turn.map_or(PLAIN_CHIP, |turn| look.colour(Some(turn)).colour),
            cells: row.cells.iter().map(|cell| look.fonts.printable(cell)).collect(),
            picture: None,
        };
        let column = |(index, heading): (usize, &String)| ScheduleColumn {
            heading: heading.clone(),
            is_bold: index == 0,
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
