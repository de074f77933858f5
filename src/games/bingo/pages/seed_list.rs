//! The seed list on paper.

use crate::Result;
use crate::games::Item;
use crate::games::bingo::CardShape;
use crate::games::bingo::card::numbers_in;
use crate::layout::{Align, Anchor, RULE, Report, RuledGrid, does_not_fit, line_height};
use crate::page::{Colour, Length, Mark, Rect, Stroke, point, pt};

/// There are `count` of the `sheets`, which are needed only once pages are drawn.
pub fn seed_list<'a>(
    report: &mut Report<'a>,
    shape: CardShape,
    count: usize,
    sheets: &'a [Item],
) -> Result<()> {
    let (look, cards, rows) = (report.style.look, shape.cards_a_sheet, shape.rows);
    let words = &look.language;
    report.chapter(&words.seed_list, None)?;
    report.paragraph(&words.seed_list_note.of(cards), report.body())?;
    report.gap(2.0);
    let (text, width) = (report.style.label(), report.width());
    let (line, pitch) = (line_height(text), width / f64::from(cards));
    let area = Rect::new(Length::ZERO, line * 1.4, pitch * 0.88, line * f64::from(rows));
    let ticket = RuledGrid::new(area, rows.into(), shape.numbers_a_row());
    if ticket.cell_width() < look.field("00 ", text).width {
        return Err(does_not_fit("the seed list"));
    }
    report.rows(count, line * (f64::from(rows) + 1.9), None, move |row| {
        let item = &sheets[row];
        let (Some(sheet), Some(serial), Some(seed)) = (item.content.sheet(), item.serial, item.seed) else {
            return Vec::new();
        };
        let at = |x: Length, align| Anchor::new(x, line, align);
        let mut marks = vec![
            look.label(at(pt(1.0), Align::Left), serial.to_string(), text.bold()),
            look.label(at(pitch, Align::Left), seed.to_string(), text),
        ];
        if let Some(book) = item.placing.book {
            let placing = format!("{}, {}", words.book.of(book), words.game.of(item.placing.game));
            marks.push(look.label(at(width - pitch * 0.12, Align::Right), placing, text));
        }
        for (index, card) in sheet.cards().enumerate() {
            let cells = ticket.moved(point(pitch.times(index) + RULE.width, Length::ZERO));
            marks.push(Mark::Outline {
                shape: cells.rect.into(),
                stroke: Stroke { colour: Colour::BLACK.tint(45.0), ..RULE },
            });
            for (row, numbers) in card.rows().enumerate() {
                marks.push(cells.numbers(row, &Vec::from_iter(numbers_in(numbers)), text));
            }
        }
        marks
    })
}
