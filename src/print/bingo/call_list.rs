//! Every word or picture with its number and its clue, for a caller to read from and tick off.

use std::sync::Arc;

use crate::Result;
use crate::bingo::Deck;
use crate::english::quoted;
use crate::paper::layout::{Align, Anchor, RULE, Report, line_height};
use crate::paper::page::{Colour, Extent, Length, Mark, Picture, Rect, Shape, Stroke, mm, point, pt};

pub fn call_list(report: &mut Report, deck: &Deck, pictures: &[Arc<Picture>]) -> Result<()> {
    let (style, look, body, whole) = (report.style, report.style.look, report.body(), report.width());
    report.chapter(&look.language.call_list, None)?;
    let (pad, tick) = (body.size * 0.35, body.size * 1.1);
    let number_end = tick + look.field(" 000", body).width;
    let thumbnail =
        if pictures.is_empty() { Extent::default() } else { Extent { width: mm(18.0), height: mm(13.0) } };
    let left = number_end + body.size + thumbnail.width * 1.15;
    let has_clues = deck.items.iter().any(|item| item.clue.is_some());
    let clue_left = if has_clues { left + (whole - left) * 0.33 } else { whole };

    for (index, item) in deck.items.iter().enumerate() {
        let what = format!("the clue for {}", quoted(&item.name));
        let name = style.prose(
            &what,
            &look.fonts().printable(&item.name),
            body.bold(),
            clue_left - left - body.size,
        )?;
        let clue = style.prose(&what, item.clue.as_deref().unwrap_or_default(), body, whole - clue_left)?;
        let height =
            name.height().max(clue.height()).max(thumbnail.height).max(line_height(body)) + pad * 2.0;
        let (middle, light) = (height / 2.0, Stroke { colour: Colour::BLACK.tint(40.0), ..RULE });
        let mut marks = vec![
            Mark::Outline {
                shape: Shape::rounded(Rect::new(RULE.width, middle - tick / 2.0, tick, tick), pt(2.0)),
                stroke: light,
            },
            look.label(
                Anchor::new(number_end, middle + body.size * 0.32, Align::Right),
                (index + 1).to_string(),
                body,
            ),
            Mark::Rule { from: point(Length::ZERO, height), to: point(whole, height), stroke: light },
        ];
        if let Some(picture) = pictures.get(index) {
            let size = picture.fitted(thumbnail);
            let origin = point(
                number_end + body.size + (thumbnail.width - size.width) / 2.0,
                middle - size.height / 2.0,
            );
            marks.push(Mark::Image { rect: Rect { origin, size }, picture: Arc::clone(picture) });
        }
        marks.extend(name.marks(left, middle - name.height() / 2.0, Align::Left));
        marks.extend(clue.marks(clue_left, middle - clue.height() / 2.0, Align::Left));
        report.block(height + RULE.width, marks)?;
    }
    Ok(())
}
