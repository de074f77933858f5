//! Pages of bingo tickets. A *panel* holds one sheet, or half of one, under its own header.

use std::sync::Arc;

use super::Packing;
use super::captions::{Captions, Corner};
use crate::games::{Item, Outline};
use crate::layout::{
    Anchor, Frame, Leaf, Look, Needs, Painter, Role, RuledGrid, Strip, Style, cut_line, does_not_fit, tint,
};
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stamp, TextStyle, mm, point, pt};
use crate::seed::Fingerprint;
use crate::{Error, Result};

/// Between two sheets side by side, with the cut line in the middle.
const PANEL_GAP: Length = mm(7.0);

pub struct Tickets {
    frame: Frame,
    panel: Extent,
    /// For each game.
    stationery: Vec<Stationery>,
    fingerprint: Option<Arc<Stamp>>,
    corner: Corner,
    slots: Vec<TicketSlot>,
    digits: TextStyle,
    label: TextStyle,
    show_seed: bool,
    has_cut_lines: bool,
}

/// What is the same on every panel of one game.
struct Stationery {
    marks: Arc<Stamp>,
    blank_tint: Option<Colour>,
}

/// Where the parts of one ticket go.
struct TicketSlot {
    band: Rect,
    serial: Anchor,
    game: Anchor,
    title: Anchor,
    seed: Anchor,
    cells: RuledGrid,
}

impl Tickets {
    pub(super) fn new(look: &Look, area: Extent, outline: &Outline, packing: Packing) -> Result<Self> {
        let template = &look.template;
        let across = packing.across;
        let panel = Extent { width: (area.width - PANEL_GAP.times(across - 1)) / across as f64, ..area };
        let style = Style::new(look, panel);
        let corner = Corner::new(&style, outline);
        let needs = Needs {
            title: &outline.title(look),
            corner: corner.size,
            note: "",
            page_number: "",
            fingerprint: outline.has_serials(),
        };
        let frame = Frame::new(&style, &needs)?;
        let captions = Captions::new(&style, outline)?;
        let slots = slots(&style, frame.body, &captions.strip, packing);

        let least = pt(template.min_digit_size.get()).max(style.min_size());
        let cells = slots[0].cells;
        let size = cells.digit_size(2).min(pt(template.digit_size.get())).max(least);
        if cells.tightest_digit_size() < least {
            return Err(too_small(cells.tightest_digit_size(), least));
        }
        let stationery = (1..=outline.books.games()).map(|game| {
            let game = (outline.books.games() > 1).then_some(game);
            let marks = [frame.marks.clone(), fixed_marks(&style, &corner, &captions, &slots, game)].concat();
            let blank_tint = tint(look.colour(game).colour, template.blank_tint.get());
            Stationery { marks: Stamp::new(panel, marks), blank_tint }
        });
        Ok(Self {
            stationery: stationery.collect(),
            digits: TextStyle { size, ..style.title() },
            label: style.label(),
            fingerprint: None,
            show_seed: look.printing.show_seed,
            has_cut_lines: template.cut_lines,
            frame,
            panel,
            corner,
            slots,
        })
    }

    fn draw_panel(&self, item: &Item, from: usize, at: Point, marks: &mut Vec<Mark>) {
        let Some(sheet) = item.content.sheet() else { return };
        let stationery = &self.stationery[(item.placing.game as usize - 1) % self.stationery.len()];
        let tickets = || self.slots.iter().zip(sheet.cards().skip(from));
        if let Some(colour) = stationery.blank_tint {
            for (slot, card) in tickets() {
                for (row, cells) in card.rows().enumerate() {
                    marks.extend(slot.cells.moved(at).tints(row, cells, |cell| cell == 0, colour));
                }
            }
        }
        marks.push(stationery.marks.at(at));
        if let Some(stamp) = &self.fingerprint {
            marks.push(stamp.at(at));
        }
        self.corner.draw(item, at, marks);
        for (number, slot) in (from as u8 + 1..).zip(&self.slots) {
            let name = item.ticket_name(number);
            let name = if item.serial.is_some() { name } else { format!("Ticket {name}") };
            marks.push(slot.serial.moved(at).label(name, self.label.bold()));
        }
        if let Some(seed) = item.seed.filter(|_| self.show_seed) {
            let text = format!("Seed {seed}");
            marks.extend(self.slots.iter().map(|slot| slot.seed.moved(at).label(text.clone(), self.label)));
        }
        for (slot, card) in tickets() {
            for (row, cells) in card.rows().enumerate() {
                marks.push(slot.cells.moved(at).numbers(row, cells, self.digits));
            }
        }
    }
}

impl Painter<Item> for Tickets {
    fn draw(&self, leaf: Leaf, _: usize, items: &[Item]) -> Vec<Mark> {
        let from = if let Role::Play { from } = leaf.role { from } else { 0 };
        let mut marks = Vec::with_capacity(36 * leaf.count);
        for (across, index) in leaf.indices().enumerate() {
            let left = (self.panel.width + PANEL_GAP).times(across);
            if across > 0 && self.has_cut_lines {
                let x = left - PANEL_GAP / 2.0;
                marks.push(Mark::Rule {
                    from: point(x, Length::ZERO),
                    to: point(x, self.panel.height),
                    stroke: cut_line(),
                });
            }
            self.draw_panel(&items[index], from, point(left, Length::ZERO), &mut marks);
        }
        marks
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = Some(self.frame.fingerprint(fingerprint));
    }
}

fn too_small(size: Length, least: Length) -> Error {
    let (size, least) = (size.to_pt().max(0.0), least.to_pt());
    does_not_fit(format!("the tickets: their numbers would be {size} pt, and the template needs {least} pt"))
}

/// Shares `body` out between the tickets of a panel.
fn slots(style: &Style, body: Rect, strip: &Strip<4>, packing: Packing) -> Vec<TicketSlot> {
    let Packing { shape, down: count, .. } = packing;
    let (gap, border) = (style.gap(3.4), style.border(Colour::BLACK).width);
    let height = (body.size.height - gap.times(count - 1)) / count as f64;
    let band_height = strip.height + style.label().size * 0.2;
    let slot = |index: usize| {
        let top = body.origin.y + (height + gap).times(index);
        let inside = point(Length::ZERO, top + style.label().size * 0.1);
        let [serial, game, title, seed] = strip.anchors.map(|anchor| anchor.moved(inside));
        let grid = Rect::new(Length::ZERO, top + band_height, body.size.width, height - band_height);
        let cells = RuledGrid {
            rect: grid.inset(border / 2.0),
            rows: shape.rows.into(),
            columns: shape.columns.into(),
        };
        TicketSlot {
            band: Rect::new(Length::ZERO, top, body.size.width, band_height),
            serial,
            game,
            title,
            seed,
            cells,
        }
    };
    (0..count).map(slot).collect()
}

/// What is the same on every panel of `game`, apart from the frame.
fn fixed_marks(
    style: &Style,
    corner: &Corner,
    captions: &Captions,
    slots: &[TicketSlot],
    game: Option<u32>,
) -> Vec<Mark> {
    let (template, colour) = (style.template(), style.look.colour(game).colour);
    let band = tint(colour, template.band_tint.get().max(game.map_or(0.0, |_| template.game_tint.get())));
    let mut marks = game.map(|game| corner.badge(game, band, style.border(colour))).unwrap_or_default();
    for (index, slot) in slots.iter().enumerate() {
        if index > 0 && template.cut_lines {
            let y = slot.band.origin.y - style.gap(1.5);
            marks.push(Mark::Rule {
                from: point(Length::ZERO, y),
                to: point(slot.band.right(), y),
                stroke: cut_line(),
            });
        }
        if let Some(colour) = band {
            marks.push(Mark::Fill { shape: slot.band.into(), colour });
        }
        marks.extend(slot.cells.plain_rules(style.line(colour), style.border(colour)));
        marks.push(slot.title.text(&captions.title, captions.title_style));
        if let Some(game) = game {
            marks.push(slot.game.text(&captions.games[game as usize - 1], style.label().bold()));
        }
    }
    marks
}
