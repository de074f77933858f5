//! What every record shows of a game: its calls, and the tickets that won.

use crate::Result;
use crate::bingo::{Calls, DOT, Deal, NamesByTicket};
use crate::english::joined;
use crate::paper::layout::{
    Align, Anchor, Field, RULE, Report, RuledGrid, SHADE, WIDEST_LONG_SEED, WIDEST_SEED, does_not_fit,
    line_height,
};
use crate::paper::page::{Colour, Length, Mark, Rect, Stroke, TextStyle, point, pt};
use crate::play::{Award, Entrant};
use crate::print::bingo::{ItemLook, ItemStamps, legend};

pub struct PlayedGame<'a> {
    pub deal: Deal,
    pub calls: &'a Calls,
    /// Of those who hold winning tickets.
    pub names: &'a NamesByTicket,
}

impl<'a> PlayedGame<'a> {
    pub fn calls(&self, report: &mut Report<'a>) -> Result<()> {
        let look = report.style.look;
        report.heading(&look.language.calls_in_order)?;
        calls(report, self.calls)?;
        if let Some(deck) = self.calls.deck() {
            let names = joined(self.calls.numbers().iter().map(|&number| deck.name(number)), DOT);
            report.gap(2.0);
            report.paragraph(&look.fonts().printable(&names), report.body())?;
        }
        Ok(())
    }

    /// A prize under its `heading`, with what was `paid`, its rule, and the tickets that won it.
    pub fn award(
        &self,
        report: &mut Report<'a>,
        award: &'a Award,
        heading: &str,
        paid: Option<&str>,
    ) -> Result<()> {
        let look = report.style.look;
        let words = &*look.language;
        if award.call.is_some() {
            report.keep(report.style.gap(if self.deal.shape().is_square() { 100.0 } else { 55.0 }));
        }
        report.heading(&look.fonts().printable(heading))?;
        if let Some(paid) = paid {
            report.paragraph(&look.fonts().printable(paid), report.body().bold())?;
        }
        report.paragraph(&words.for_rule.with(&[("rule", &award.prize.rule_in(words))]), report.body())?;
        report.gap(1.5);
        let mut diagram = legend([&award.prize], words);
        diagram.0.iter_mut().for_each(|entry| entry.title = look.fonts().printable(&entry.title));
        report.bands(diagram.bands(&report.style, report.style.label(), Colour::BLACK)?)?;
        award.call.map_or(Ok(()), |call| self.winners(report, &award.winners, call))
    }

    /// Tickets two abreast, each under its holder's name. The numbers called by `call` are bold and shaded.
    fn winners(&self, report: &mut Report<'a>, entrants: &'a [Entrant], call: u8) -> Result<()> {
        let Some(shape) = entrants.first().map(|entrant| entrant.card.shape()) else { return Ok(()) };
        let (style, look, calls) = (report.style, report.style.look, self.calls);
        let (label, gap) = (style.label(), style.gap(6.0));
        let width = (report.width() - gap) / 2.0;
        let (mut names, mut field) = (Vec::new(), Field::default());
        for entrant in entrants {
            let name = self.names.get(&entrant.serial()).map(|name| look.fonts().printable(name));
            let fitted = name
                .map(|name| style.fit_line("a guest's name", &name, report.body().bold(), width))
                .transpose()?;
            field = fitted.iter().fold(field, |field, (line, text)| field.or(Field::any_of([line], *text)));
            names.push(fitted);
        }
        let (top, heavy) = (field.height() + line_height(label) + pt(1.0), Stroke { width: pt(1.0), ..RULE });
        let (columns, rows) = (f64::from(shape.columns), f64::from(shape.rows));
        let (mut height, mut stamps) = (if shape.is_square() { width * 0.55 } else { width * 0.22 }, None);
        // A room is waiting for the record, so words that cannot be made to fit give way to their numbers.
        if let Some(deck) = calls.deck() {
            let items = ItemLook { deck, pictures: &[], has_captions: false, together: shape.numbers() };
            if let Ok((cell, fitted)) = ItemStamps::in_least_height(
                &style,
                &items,
                (width - heavy.width * 2.0) / columns,
                height / rows,
            ) && cell * rows < style.area.height * 0.6
            {
                (height, stamps) = (cell * rows + heavy.width * 2.0, Some(fitted));
            }
        }
        let area = Rect::new(Length::ZERO, top, width, height).inset(heavy.width);
        let grid = RuledGrid::new(area, shape.rows.into(), shape.columns.into()).rounded(style.radius());
        let digits = TextStyle {
            size: grid.digit_size(if shape.balls < 100 { 2 } else { 3 })
                * if shape.is_square() { 0.7 } else { 0.85 },
            ..label
        };
        let widest_seed = if self.deal.balls().is_some() { WIDEST_SEED } else { WIDEST_LONG_SEED };
        if digits.size < style.min_size()
            || look.field(&format!("WWWW-000000-0 {widest_seed}"), label.bold()).width > width
        {
            return Err(does_not_fit("the winning tickets"));
        }
        report.rows(entrants.len().div_ceil(2), grid.rect.bottom() + gap / 2.0, None, move |row| {
            let mut marks = Vec::new();
            for (across, (entrant, name)) in entrants.iter().zip(&names).skip(2 * row).take(2).enumerate() {
                let left = (width + gap).times(across);
                marks.extend(ticket(
                    grid.moved(point(left, Length::ZERO)),
                    entrant,
                    |ball| calls.position(ball) <= call,
                    digits,
                    stamps.as_ref(),
                ));
                marks.extend(grid.moved(point(left, Length::ZERO)).plain_rules(RULE, heavy));
                let baseline = field.height() + label.size;
                marks.extend(
                    name.iter()
                        .map(|(line, text)| Anchor::new(left, field.ascent, Align::Left).text(line, *text)),
                );
                marks.push(look.label(
                    Anchor::new(left + pt(1.0), baseline, Align::Left),
                    entrant.serial().to_string(),
                    label.bold(),
                ));
                marks.push(look.label(
                    Anchor::new(left + width - pt(1.0), baseline, Align::Right),
                    entrant.seed.to_string(),
                    label,
                ));
            }
            marks
        })
    }
}

fn ticket(
    grid: RuledGrid,
    entrant: &Entrant,
    was_called: impl Fn(u8) -> bool,
    digits: TextStyle,
    stamps: Option<&ItemStamps>,
) -> Vec<Mark> {
    // On a square card, 0 is the free cell.
    let (mut marks, is_called) =
        (Vec::new(), |cell: u8| (cell != 0 || entrant.card.shape().is_square()) && was_called(cell));
    for (row, cells) in entrant.card.rows().enumerate() {
        let called = cells.iter().map(|&cell| if is_called(cell) { cell } else { 0 });
        let others = cells.iter().map(|&cell| if is_called(cell) { 0 } else { cell });
        marks.extend(grid.tints(row, cells, is_called, SHADE));
        match stamps {
            Some(stamps) => marks.extend(stamps.row(grid, row, cells)),
            None => marks.extend([
                grid.numbers(row, &Vec::from_iter(called), digits.bold()),
                grid.numbers(row, &Vec::from_iter(others), digits),
            ]),
        }
    }
    marks
}

fn calls<'a>(report: &mut Report<'a>, calls: &'a Calls) -> Result<()> {
    const ACROSS: usize = 15;
    let (small, large) = (report.style.text(6.5), report.style.text(13.0).bold());
    let (pitch, height) = (
        (report.width() - RULE.width * 2.0) / ACROSS as f64,
        line_height(small) + line_height(large) + pt(3.0),
    );
    let look = report.style.look;
    if look.field(&calls.numbers().iter().fold(99, |most, &own| own.max(most)).to_string(), large).width
        > pitch
    {
        return Err(does_not_fit("the calls"));
    }
    report.rows(calls.numbers().len().div_ceil(ACROSS), height, None, move |row| {
        let mut marks = Vec::new();
        for (index, number) in calls.numbers().iter().enumerate().skip(row * ACROSS).take(ACROSS) {
            let left = RULE.width + pitch.times(index % ACROSS);
            marks.extend([
                Mark::Outline { shape: Rect::new(left, Length::ZERO, pitch, height).into(), stroke: RULE },
                look.label(
                    Anchor::new(left + pt(1.5), small.size * 1.05, Align::Left),
                    (index + 1).to_string(),
                    small,
                ),
                look.label(
                    Anchor::new(left + pitch / 2.0, height - large.size * 0.4, Align::Centre),
                    number.to_string(),
                    large,
                ),
            ]);
        }
        marks
    })
}
