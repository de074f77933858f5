//! The record of one game, to sign and keep: calls, sales, winners and fingerprints.

use super::played::PlayedGame;
use crate::Result;
use crate::bingo::{Calls, Deal, NamesByTicket, ScheduledRound};
use crate::paper::layout::{Look, Report, line_height};
use crate::paper::page::Pages;
use crate::play::Award;
use crate::print::Game;

pub struct GameRecord<'a> {
    pub heading: String,
    /// Names and values: the lists, their fingerprints, the sales, and any warnings.
    pub facts: Vec<(String, String)>,
    pub deal: Deal,
    pub calls: &'a Calls,
    pub awards: &'a [Award],
    pub scheduled: Option<&'a ScheduledRound>,
    /// Of those who hold winning tickets.
    pub names: &'a NamesByTicket,
}

impl<'a> GameRecord<'a> {
    /// `look` comes from [`Look::for_reports`].
    pub fn lay_out(&self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let (words, game) =
            (&*look.language, PlayedGame { deal: self.deal, calls: self.calls, names: self.names });
        let mut report = Report::new(look, look.title_or(Game::Bingo.name()), self.heading.clone(), None)?;
        report.chapter(&self.heading, None)?;
        facts(&mut report, &self.facts)?;
        game.calls(&mut report)?;
        for award in self.awards {
            let heading = award
                .heading(self.calls, words)
                .unwrap_or_else(|| words.not_won.with(&[("prize", &award.prize.title_in(words))]));
            let reward = self.scheduled.and_then(|scheduled| scheduled.reward(&award.prize));
            game.award(
                &mut report,
                award,
                &heading,
                reward.map(|reward| reward.for_winners(award.winners.len(), words)).as_deref(),
            )?;
        }
        sign(&mut report, &words.record_statement, &words.caller)?;
        Ok(report)
    }
}

pub fn facts(report: &mut Report, facts: &[(String, String)]) -> Result<()> {
    let fonts = report.style.look.fonts();
    facts.iter().try_for_each(|(name, value)| report.fact(name, &fonts.printable(value)))
}

/// A `statement`, with lines for its `author` and a witness to sign on.
pub fn sign(report: &mut Report, statement: &str, author: &str) -> Result<()> {
    let words = &report.style.look.language;
    report.gap(4.0);
    report.keep(report.style.gap(15.0) + line_height(report.body()) * 3.0);
    report.paragraph(statement, report.body())?;
    report.signatures(&[author, &words.witness, &words.date])
}
