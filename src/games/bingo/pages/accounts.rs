//! The accounts of an event, on one page to sign.

use super::record::{facts, sign};
use super::table::RecordTable;
use crate::Result;
use crate::games::Game;
use crate::layout::{Look, Report};
use crate::page::Pages;

/// All of it is worded already, so a terminal can show it too.
pub struct AccountsPage {
    pub facts: Vec<(String, String)>,
    /// The profit, and the numbers that were printed and sold.
    pub summary: [RecordTable; 2],
    /// Each seller, expense and other income.
    pub details: [RecordTable; 3],
    pub footer: String,
}

impl AccountsPage {
    /// `look` comes from [`Look::for_reports`]. Details that have no room above the signatures come after them.
    pub fn lay_out<'a>(&self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let mut shown = self.details.len();
        loop {
            let (mut report, (above, after)) = (self.begin(look)?, self.details.split_at(shown));
            above.iter().try_for_each(|table| table.lay_out(&mut report))?;
            sign(&mut report, &look.language.accounts_statement, &look.language.treasurer)?;
            if report.count() == 1 || shown == 0 {
                after.iter().try_for_each(|table| table.lay_out(&mut report))?;
                return Ok(report);
            }
            shown -= 1;
        }
    }

    fn begin<'a>(&self, look: &'a Look) -> Result<Report<'a>> {
        let mut report = Report::new(look, look.title_or(Game::Bingo.name()), self.footer.clone(), None)?;
        report.chapter(&look.language.accounts, None)?;
        facts(&mut report, &self.facts)?;
        self.summary.iter().try_for_each(|table| table.lay_out(&mut report))?;
        Ok(report)
    }
}
