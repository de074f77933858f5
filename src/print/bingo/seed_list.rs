//! The seed list on paper.

use crate::Result;
use crate::bingo::{Deal, numbers_in};
use crate::paper::layout::{Align, Anchor, RULE, Report, RuledGrid, Supply, does_not_fit, line_height};
use crate::paper::page::{Colour, Length, Mark, Rect, Stroke, point, pt};
use crate::print::Item;

/// There are `count` of the `sheets`, which are needed only once pages are drawn.
pub fn seed_list<'a>(
    report: &mut Report<'a>,
    deal: Deal,
    count: usize,
    sheets: Supply<'a, Item>,
) -> Result<()> {
    let shape = deal.shape();
    let (look, cards, rows) = (report.style.look, shape.cards_a_sheet, shape.rows);
    let words = &look.language;
    report.chapter(&words.seed_list, None)?;
    let note = match deal.balls() {
        None => format!("{} {}", words.card_list_note, words.item_list_note),
        Some(_) if shape.is_square() => words.card_list_note.clone(),
        Some(_) => words.seed_list_note.of(cards),
    };
    report.paragraph(&note, report.body())?;
    report.gap(2.0);
    let (text, width) = (report.style.label(), report.width());
    let line = line_height(text);
    // Tickets stand side by side. A square card takes a line, on which its rows do.
    let (abreast, lines, lines_a_box) =
        if shape.is_square() { (rows, cards, 1) } else { (cards, rows, rows) };
    let pitch = width / f64::from(abreast);
    let area = Rect::new(Length::ZERO, line * 1.4, pitch * 0.88, line * f64::from(lines_a_box));
    let ticket = RuledGrid::new(area, lines_a_box.into(), shape.numbers_a_row());
    if ticket.cell_width() < look.field(&format!("{} ", shape.balls), text).width {
        return Err(does_not_fit("the seed list"));
    }
    report.rows(count, line * (f64::from(lines) + 1.9), None, move |row| {
        let Some(item) = sheets.get(row) else { return Vec::new() };
        let (Some(sheet), Some(serial), Some(seed)) = (item.content.sheet(), item.serial, item.seed) else {
            return Vec::new();
        };
        let at = |x: Length, align| Anchor::new(x, line, align);
        let mut marks = vec![
            look.label(at(pt(1.0), Align::Left), serial.to_string(), text.bold()),
            look.label(at(pitch.min(width / 6.0), Align::Left), seed.to_string(), text),
        ];
        if let Some(book) = item.placing.book {
            let placing = format!("{}, {}", words.book.of(book), words.game.of(item.placing.game));
            marks.push(look.label(at(width - pitch * 0.12, Align::Right), placing, text));
        }
        for (index, card) in sheet.cards().enumerate() {
            for (row, numbers) in card.rows().enumerate() {
                let (cells, own_row) = match shape.is_square() {
                    true => (ticket.moved(point(pitch.times(row) + RULE.width, line.times(index))), 0),
                    false => (ticket.moved(point(pitch.times(index) + RULE.width, Length::ZERO)), row),
                };
                let stroke = Stroke { colour: Colour::BLACK.tint(45.0), ..RULE };
                marks.extend((own_row == 0).then(|| Mark::Outline { shape: cells.rect.into(), stroke }));
                let numbers =
                    if shape.is_square() { numbers.into() } else { Vec::from_iter(numbers_in(numbers)) };
                marks.push(cells.numbers(own_row, &numbers, text));
            }
        }
        marks
    })
}
