//! The record of a night: who was paid what, to sign; and then its proof, with a chapter for each round.

use super::game::{facts, sign};
use super::played::PlayedGame;
use super::table::RecordTable;
use crate::Result;
use crate::bingo::{Calls, Deal, NamesByTicket, Sha};
use crate::paper::layout::{Look, Report, line_height};
use crate::paper::page::Pages;
use crate::play::Award;
use crate::print::Game;

/// All of it is worded already, so a terminal can show it too.
pub struct NightRecord {
    pub heading: String,
    pub deal: Deal,
    pub payouts: RecordTable,
    /// Warnings and notes, to be read before signing.
    pub remarks: Vec<(String, String)>,
    pub head: Sha,
    pub sellers: RecordTable,
    /// That of the tickets and rules, and then of each raffle, under their headings.
    pub proofs: Vec<(String, Vec<(String, String)>)>,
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
        self.payouts.lay_out(&mut report)?;
        report.gap(4.0);
        facts(&mut report, &self.remarks)?;
        report.keep(report.style.gap(26.0) + line_height(report.body()) * 5.5);
        report.heading(&words.head)?;
        report.paragraph(&head, report.style.text(11.0).bold())?;
        sign(&mut report, &words.night_statement, &words.caller)?;
        self.sellers.lay_out(&mut report)?;
        for (heading, proof) in &self.proofs {
            report.heading(heading)?;
            facts(&mut report, proof)?;
        }
        self.rounds.iter().try_for_each(|round| round.lay_out(&mut report, self.deal))?;
        Ok(report)
    }
}

impl RoundRecord {
    fn lay_out<'a>(&'a self, report: &mut Report<'a>, deal: Deal) -> Result<()> {
        let (look, game) = (report.style.look, PlayedGame { deal, calls: &self.calls, names: &self.names });
        report.chapter(&look.fonts().printable(&self.heading), Some(look.colour(self.turn).colour))?;
        facts(report, &self.facts)?;
        if self.calls.count() > 0 {
            game.calls(report)?;
        }
        for PrizeRecord { award, heading, paid, passed_over } in &self.prizes {
            game.award(report, award, heading, paid.as_deref())?;
            passed_over
                .iter()
                .try_for_each(|line| report.paragraph(&look.fonts().printable(line), report.body()))?;
        }
        self.diary.lay_out(report)
    }
}
