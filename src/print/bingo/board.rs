//! A caller's board for one round, with its log of prizes.

use super::face::ColumnHead;
use super::items::{ItemLook, ItemStamps, inside_cell};
use super::legend::legend;
use crate::Result;
use crate::bingo::{Balls, Deal, Deck, Prize, ScheduledRound};
use crate::paper::layout::{Align, Anchor, RULE, Report, RuledGrid, Table, does_not_fit, line_height};
use crate::paper::page::{Colour, Length, Mark, Rect, Shape, Stroke, mm, point, pt};
use crate::print::Event;

pub struct CallersBoard<'a> {
    pub deal: Deal,
    pub event: &'a Event,
    pub colour: Colour,
    pub prizes: &'a [Prize],
    pub scheduled: Option<&'a ScheduledRound>,
}

impl CallersBoard<'_> {
    /// Fills the rest of the page. A long log goes on over the next.
    pub fn lay_out(&self, report: &mut Report) -> Result<()> {
        let (&Self { prizes, scheduled, colour, .. }, style, words) =
            (self, report.style, &report.style.look.language);
        report.paragraph(
            if self.event.deck.is_some() { &words.word_board_note } else { &words.board_note },
            report.body(),
        )?;
        report.gap(2.0);
        report.bands(legend(prizes, words).bands(&style, style.label(), colour)?)?;
        let table = Table::new(
            &style,
            &[
                (&words.prize, if scheduled.is_some() { 4.2 } else { 2.4 }),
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
        match &self.event.deck {
            Some(deck) => self.items_grid(report, deck, height)?,
            None => self.balls_grid(report, height)?,
        }

        report.heading(&words.payouts)?;
        let mut titles = Vec::new();
        for prize in prizes {
            let (title, reward) =
                (prize.title_in(words), scheduled.and_then(|scheduled| scheduled.reward(prize)));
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
    fn balls_grid(&self, report: &mut Report, height: Length) -> Result<()> {
        let (style, colour, balls) = (report.style, self.colour, usize::from(self.deal.shape().balls));
        let (heads, heavy) = (ColumnHead::all(self.deal, self.event, style.look), style.border(colour));
        let in_a_row = self.deal.balls().map_or(10, Balls::across);
        let (rows, skipped) = (balls.div_ceil(in_a_row), usize::from(!heads.is_empty()));
        let tallest = (report.width() / (in_a_row + skipped) as f64 * 1.9).times(rows);
        let height = if self.deal.shape().is_square() { height.min(tallest) } else { height };
        let rect = Rect::new(Length::ZERO, Length::ZERO, report.width(), height).inset(heavy.width);
        let cells = RuledGrid::new(rect, rows, in_a_row + skipped).rounded(style.radius());
        let (across, down) = (cells.cell_width(), cells.cell_height());
        let is_tall = down > across * 0.8;
        let size = if is_tall { (down * 0.4).min(across * 0.5) } else { (down * 0.7).min(across * 0.36) };
        let text = style.label().bold().sized(pt(size.to_pt().floor()));
        if text.size < style.min_size() {
            return Err(does_not_fit("the caller's board"));
        }
        let mut marks = Vec::new();
        for row in (0..rows).filter(|_| !heads.is_empty()) {
            let (head, cell) = (&heads[row * heads.len() / rows], cells.block(row, 0, 1, 1));
            marks.push(Mark::Fill { shape: cells.border().part(cell), colour: head.ground(colour) });
            let ink = text
                .sized(text.size * if head.name.chars().count() == 1 { 1.3 } else { 0.5 })
                .coloured(head.ground(colour).contrasting());
            marks.extend(
                style
                    .fit_box("the caller's board", &head.name, ink, inside_cell(&style, cell).size)?
                    .centred_in(cell),
            );
        }
        marks.extend(cells.plain_rules(style.line(colour), heavy));
        for index in 0..balls {
            let corner = cells.block(index / in_a_row, skipped + index % in_a_row, 1, 1).origin;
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
            marks.push(box_to_fill(shape));
        }
        report.block(height, marks)
    }

    /// Each item has its number and its box at the right. A long deck goes on over the next page.
    fn items_grid(&self, report: &mut Report, deck: &Deck, room: Length) -> Result<()> {
        let (style, line, count) = (report.style, report.style.line(self.colour), deck.items.len());
        let (look, text) = (style.look, style.label());
        let in_a_row = ((report.width() / mm(36.0)) as usize).max(1);
        let (width, rows) = ((report.width() - line.width * 2.0) / in_a_row as f64, count.div_ceil(in_a_row));
        let (least, side) = (
            if self.event.pictures.is_empty() { mm(13.0) } else { mm(18.0) },
            look.field("000", text).width + pt(6.0),
        );
        let box_top = text.size * 1.4 + pt(2.0);
        let least = least.max(box_top + side * 1.1);
        let items = ItemLook { deck, pictures: &self.event.pictures, has_captions: true, together: count };
        let (height, stamps) = ItemStamps::in_least_height(
            &style,
            &items,
            width - side,
            (room / rows as f64).min(mm(24.0)).max(least),
        )?;
        report.rows(rows, height, None, move |row| {
            let mut marks = Vec::new();
            for (across, index) in (row * in_a_row..count).take(in_a_row).enumerate() {
                let cell = Rect::new(line.width + width.times(across), Length::ZERO, width, height);
                let corner = point(cell.right() - side, box_top);
                let number = Anchor::new(corner.x + side / 2.0 - pt(1.0), text.size + pt(1.5), Align::Centre);
                marks.extend([
                    Mark::Outline { shape: cell.into(), stroke: line },
                    stamps.place(index as u8 + 1, cell),
                    look.label(number, (index + 1).to_string(), text),
                    box_to_fill(Shape::rounded(Rect::new(corner.x, corner.y, side - pt(2.5), side), pt(2.0))),
                ]);
            }
            marks
        })
    }
}

fn box_to_fill(shape: Shape) -> Mark {
    Mark::Outline { shape, stroke: Stroke { colour: Colour::BLACK.tint(40.0), ..RULE } }
}
