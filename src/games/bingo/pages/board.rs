//! A caller's board for one round, with its log of prizes.

use crate::Result;
use crate::games::bingo::{Billing, Prize};
use crate::layout::{Align, Anchor, RULE, Report, RuledGrid, Table, does_not_fit, line_height};
use crate::page::{Colour, Length, Mark, Rect, Shape, Stroke, pt};

const ACROSS: usize = 10;

/// Fills the rest of the page. A long log goes on over the next.
pub fn board(
    report: &mut Report,
    balls: usize,
    colour: Colour,
    prizes: &[Prize],
    billing: Option<&Billing>,
) -> Result<()> {
    let (style, words) = (report.style, &report.style.look.language);
    report.paragraph(&words.board_note, report.body())?;
    report.gap(2.0);
    let table = Table::new(
        &style,
        &[
            (&words.prize, if billing.is_some() { 4.2 } else { 2.4 }),
            (&words.call, 0.9),
            (&words.number, 1.35),
            (&words.winning_serials, 3.2),
            (&words.paid, 1.3),
            (&words.signed, 1.9),
        ],
    )?;
    let log_height =
        style.gap(7.5) + line_height(report.heading_style()) * 1.3 + table.height.times(prizes.len() + 1);
    let height = report.room() - if log_height < report.room() * 0.55 { log_height } else { pt(1.0) };
    balls_grid(report, balls, colour, height)?;

    report.heading(&words.payouts)?;
    let mut titles = Vec::new();
    for prize in prizes {
        let (title, reward) = (prize.title_in(words), billing.and_then(|billing| billing.reward(prize)));
        titles.push(table.fitted(
            &style,
            0,
            &reward.map_or(title.clone(), |reward| reward.after(title, words)),
            table.text,
        )?);
    }
    report.rows(titles.len(), table.height, table.head(), move |row| {
        [table.cells(), vec![titles[row].clone()]].concat()
    })
}

/// Each ball has a box for the call that it came on: under it, or in a low cell beside it.
fn balls_grid(report: &mut Report, balls: usize, colour: Colour, height: Length) -> Result<()> {
    let (style, heavy) = (report.style, report.style.border(colour));
    let rect = Rect::new(Length::ZERO, Length::ZERO, report.width(), height).inset(heavy.width);
    let cells = RuledGrid::new(rect, balls.div_ceil(ACROSS), ACROSS).rounded(style.radius());
    let (across, down) = (cells.cell_width(), cells.cell_height());
    let is_tall = down > across * 0.8;
    let size = if is_tall { (down * 0.4).min(across * 0.5) } else { (down * 0.7).min(across * 0.36) };
    let text = style.label().bold().sized(pt(size.to_pt().floor()));
    if text.size < style.min_size() {
        return Err(does_not_fit("the caller's board"));
    }
    let mut marks = cells.plain_rules(style.line(colour), heavy);
    for index in 0..balls {
        let corner = cells.block(index / ACROSS, index % ACROSS, 1, 1).origin;
        let (number, [left, top, width, height]) = match is_tall {
            true => (
                Anchor::new(across * 0.5, down * 0.26 + text.size * 0.35, Align::Centre),
                [0.16, 0.54, 0.68, 0.37],
            ),
            false => (
                Anchor::new(across * 0.26, down * 0.5 + text.size * 0.35, Align::Centre),
                [0.52, 0.16, 0.41, 0.68],
            ),
        };
        let shape = Shape::rounded(
            Rect::new(corner.x + across * left, corner.y + down * top, across * width, down * height),
            pt(2.0),
        );
        marks.push(style.look.label(number.moved(corner), (index + 1).to_string(), text));
        marks.push(Mark::Outline { shape, stroke: Stroke { colour: Colour::BLACK.tint(40.0), ..RULE } });
    }
    report.block(height, marks)
}
