//! The record of one game, to sign and keep: calls, sales, winners and fingerprints.

use crate::Result;
use crate::english::counted;
use crate::games::Game;
use crate::games::bingo::{Award, Calls, Entrant};
use crate::layout::{Align, Anchor, Look, RULE, Report, RuledGrid, SHADE, does_not_fit, line_height};
use crate::page::{Length, Mark, Pages, Rect, Stroke, TextStyle, point, pt};

pub struct GameRecord<'a> {
    pub heading: String,
    /// Names and values: the lists, their fingerprints, the sales, and any warnings.
    pub facts: Vec<(&'static str, String)>,
    pub calls: &'a Calls,
    pub awards: &'a [Award],
}

impl<'a> GameRecord<'a> {
    /// `look` comes from [`Look::for_reports`].
    pub fn lay_out(&self, look: &'a Look) -> Result<impl Pages + use<'a>> {
        let mut report = Report::new(look, Game::Bingo.title(look), self.heading.clone())?;
        report.chapter(&self.heading)?;
        for (name, value) in &self.facts {
            report.fact(name, &look.fonts.printable(value))?;
        }
        report.heading("Calls, in order")?;
        calls(&mut report, self.calls)?;
        for award in self.awards {
            let title = look.fonts.printable(&award.prize.title());
            let rule = format!("For {}.", award.prize.rule());
            let Some(call) = award.call else {
                report.gap(4.0);
                report.paragraph(&format!("{title}: not won"), report.style.text(12.0).bold())?;
                report.paragraph(&rule, report.body())?;
                continue;
            };
            let tickets = counted(award.winners.len(), "ticket");
            report.heading(&format!(
                "{title}: call {call}, number {}, {tickets}",
                self.calls.number_on(call)
            ))?;
            report.paragraph(&rule, report.body())?;
            report.gap(1.5);
            winners(&mut report, &award.winners, self.calls, call)?;
        }
        report.gap(4.0);
        report.keep(report.style.gap(15.0) + line_height(report.body()) * 2.5);
        report.paragraph("The calls above are those that were drawn, in that order.", report.body())?;
        report.signatures(&["Caller", "Witness", "Date"])?;
        Ok(report)
    }
}

fn calls<'a>(report: &mut Report<'a>, calls: &'a Calls) -> Result<()> {
    const ACROSS: usize = 15;
    let (small, large) = (report.style.text(6.5), report.style.text(13.0).bold());
    let (pitch, height) = (
        (report.width() - RULE.width * 2.0) / ACROSS as f64,
        line_height(small) + line_height(large) + pt(2.0),
    );
    if large.width_of("00") > pitch {
        return Err(does_not_fit("the calls"));
    }
    report.rows(calls.numbers().len().div_ceil(ACROSS), height, None, move |row| {
        let mut marks = Vec::new();
        for (index, number) in calls.numbers().iter().enumerate().skip(row * ACROSS).take(ACROSS) {
            let left = RULE.width + pitch.times(index % ACROSS);
            marks.extend([
                Mark::Outline { shape: Rect::new(left, Length::ZERO, pitch, height).into(), stroke: RULE },
                Anchor::new(left + pt(1.5), small.size * 1.05, Align::Left)
                    .label((index + 1).to_string(), small),
                Anchor::new(left + pitch / 2.0, height - large.size * 0.4, Align::Centre)
                    .label(number.to_string(), large),
            ]);
        }
        marks
    })
}

/// Tickets two abreast. The numbers called by `call` are bold and shaded.
fn winners<'a>(report: &mut Report<'a>, entrants: &'a [Entrant], calls: &'a Calls, call: u8) -> Result<()> {
    let Some(shape) = entrants.first().map(|entrant| entrant.card.shape()) else { return Ok(()) };
    let (label, gap) = (report.style.label(), report.style.gap(6.0));
    let (width, top) = ((report.width() - gap) / 2.0, line_height(label) + pt(1.0));
    let heavy = Stroke { width: pt(1.0), ..RULE };
    let grid = RuledGrid {
        rect: Rect::new(Length::ZERO, top, width, width * 0.22).inset(heavy.width),
        rows: shape.rows.into(),
        columns: shape.columns.into(),
    };
    let digits = TextStyle { size: grid.digit_size(2) * 0.85, ..label };
    if digits.size < report.style.min_size()
        || label.bold().width_of("WWWW-000000-0 W1-0WWW-WWWW-WWWW-WWWW") > width
    {
        return Err(does_not_fit("the winning tickets"));
    }
    report.rows(entrants.len().div_ceil(2), grid.rect.bottom() + gap / 2.0, None, move |row| {
        let mut marks = Vec::new();
        for (across, entrant) in entrants.iter().skip(2 * row).take(2).enumerate() {
            let left = (width + gap).times(across);
            let grid = grid.moved(point(left, Length::ZERO));
            let is_called = |cell: u8| cell != 0 && calls.position(cell) <= call;
            for (row, cells) in entrant.card.rows().enumerate() {
                let called = cells.iter().map(|&cell| if is_called(cell) { cell } else { 0 });
                let others = cells.iter().map(|&cell| if is_called(cell) { 0 } else { cell });
                marks.extend(grid.tints(row, cells, is_called, SHADE));
                marks.push(grid.numbers(row, &Vec::from_iter(called), digits.bold()));
                marks.push(grid.numbers(row, &Vec::from_iter(others), digits));
            }
            marks.extend(grid.plain_rules(RULE, heavy));
            marks.push(
                Anchor::new(left + pt(1.0), label.size, Align::Left)
                    .label(entrant.serial().to_string(), label.bold()),
            );
            marks.push(
                Anchor::new(left + width - pt(1.0), label.size, Align::Right)
                    .label(entrant.seed.to_string(), label),
            );
        }
        marks
    })
}
