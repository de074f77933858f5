//! The accounts of an event, on one page to sign.

use super::game::{facts, sign};
use super::table::RecordTable;
use crate::Result;
use crate::paper::layout::{Look, Report};
use crate::paper::page::Pages;
use crate::print::Game;

const DETAILS: usize = 2;

/// All of it is worded already, so a terminal can show it too.
pub struct AccountsPage {
    pub facts: Vec<(String, String)>,
    /// The profit, and the numbers that were printed and sold.
    pub summary: [RecordTable; 2],
    pub sellers: RecordTable,
    /// Each expense, and all other income.
    pub items: [RecordTable; 2],
    pub footer: String,
}

impl AccountsPage {
    /// `look` comes from [`Look::for_reports`]. What has no room above the signatures comes after them: first the items, and then the sellers.
    pub fn lay_out<'a>(&self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let detail = |index: usize, report: &mut Report| match index {
            0 => self.sellers.lay_out(report),
            _ => RecordTable::lay_out_pair(&self.items, report),
        };
        let mut above = DETAILS;
        loop {
            let mut report = self.begin(look)?;
            (0..above).try_for_each(|index| detail(index, &mut report))?;
            sign(&mut report, &look.language.accounts_statement, &look.language.treasurer)?;
            if report.count() == 1 || above == 0 {
                (above..DETAILS).try_for_each(|index| detail(index, &mut report))?;
                return Ok(report);
            }
            above -= 1;
        }
    }

    fn begin<'a>(&self, look: &'a Look) -> Result<Report<'a>> {
        let mut report = Report::new(look, look.title_or(Game::Bingo.name()), self.footer.clone(), None)?;
        report.chapter(&look.language.accounts, None)?;
        facts(&mut report, &self.facts)?;
        RecordTable::lay_out_pair(&self.summary, &mut report)?;
        Ok(report)
    }
}
