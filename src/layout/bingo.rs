//! Pages of bingo tickets. A *panel* holds one sheet, or half of one, under its own header.

use std::sync::Arc;

use super::captions::{Captions, Corner};
use super::frame::{Frame, Needs};
use super::grid::RuledGrid;
use super::leaf::{Leaf, Leaves, Painter, Role};
use super::strip::Strip;
use super::style::{Style, cut_line, does_not_fit, tint};
use super::text::Anchor;
use super::{Look, Outline};
use crate::page::{Colour, Extent, Length, Mark, Point, Rect, Stamp, TextStyle, mm, point, pt};
use crate::run::{Content, Game, Item};
use crate::seed::Fingerprint;
use crate::template::Order;
use crate::{Error, Result};

/// Between two sheets side by side, with the cut line in the middle.
const PANEL_GAP: Length = mm(7.0);

pub fn leaves(outline: &Outline, look: &Look) -> Leaves {
    let (count, per_page) = (outline.count(), look.template.tickets_per_page);
    let (across, down) = (per_page.sheets_across(), per_page.tickets_down());

    let tickets = move |first, count, step| {
        let sheets = Leaf::series(Role::Tickets { from: 0 }, first, count, step, across);
        sheets.flat_map(move |leaf| {
            (0..6).step_by(down).map(move |from| Leaf { role: Role::Tickets { from }, ..leaf })
        })
    };
    let mut leaves = Leaves::default();
    if look.printing.order == Order::Game {
        let games = outline.books.games() as usize;
        for game in 0..games.min(count) {
            leaves.start_stack();
            leaves.add_book(
                Some(format!("Game {}", game + 1)),
                tickets(game, (count - game).div_ceil(games), games),
            );
        }
        return leaves;
    }
    leaves.start_stack();
    let book_size = outline.books.size().map_or(count, |size| size as usize);
    let start = outline.groups[0].span.map_or(1, |span| span.first);
    for first in (0..count).step_by(book_size) {
        let count = book_size.min(count - first);
        let bookmark = outline.books.place(start + first as u32).book.map(|book| format!("Book {book}"));
        let cover = look.printing.cover.then(|| Leaf::cover(first, count));
        leaves.add_book(bookmark, cover.into_iter().chain(tickets(first, count, 1)));
    }
    leaves
}

pub struct Tickets {
    frame: Frame,
    panel: Extent,
    /// The fixed marks of a panel and the tint of its blanks, for each game.
    stationery: Vec<(Arc<Stamp>, Option<Colour>)>,
    fingerprint: Option<Arc<Stamp>>,
    corner: Corner,
    slots: Vec<TicketSlot>,
    digits: TextStyle,
    label: TextStyle,
    show_seed: bool,
    has_cut_lines: bool,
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
    pub fn new(look: &Look, area: Extent, outline: &Outline) -> Result<Self> {
        let template = &look.template;
        let across = template.tickets_per_page.sheets_across();
        let panel = Extent { width: (area.width - PANEL_GAP.times(across - 1)) / across as f64, ..area };
        let style = Style::new(look, panel);
        let corner = Corner::new(&style, outline);
        let needs = Needs {
            game: Game::Bingo,
            corner: corner.size,
            note: "",
            page_number: "",
            fingerprint: outline.has_serials(),
        };
        let frame = Frame::new(&style, &needs)?;
        let captions = Captions::new(&style, outline)?;
        let slots = slots(&style, frame.body, &captions.strip);

        let least = pt(template.min_digit_size.get()).max(style.min_size());
        let cells = slots[0].cells;
        let size = cells.digit_size(2).min(pt(template.digit_size.get())).max(least);
        if cells.tightest_digit_size() < least {
            return Err(too_small(cells.tightest_digit_size(), least));
        }
        let stationery = (1..=outline.books.games()).map(|game| {
            let game = (outline.books.games() > 1).then_some(game);
            let marks = [frame.marks.clone(), fixed_marks(&style, &corner, &captions, &slots, game)].concat();
            (Stamp::new(panel, marks), tint(look.colour(game).colour, template.blank_tint.get()))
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
        let Content::Sheet(sheet) = &item.content else { return };
        let (stationery, blank_tint) =
            &self.stationery[(item.placing.game as usize - 1) % self.stationery.len()];
        let tickets = || self.slots.iter().zip(&sheet.tickets()[from..]);
        if let Some(colour) = blank_tint {
            for (slot, ticket) in tickets() {
                for (row, cells) in ticket.cells().iter().enumerate() {
                    marks.extend(slot.cells.moved(at).tints(row, cells.map(|cell| cell.is_none()), *colour));
                }
            }
        }
        marks.push(stationery.at(at));
        marks.extend(self.fingerprint.as_ref().map(|stamp| stamp.at(at)));
        marks.extend(self.corner.labels(item).map(|mark| mark.moved(at)));
        for (number, slot) in (from as u8 + 1..).zip(&self.slots) {
            let name = item.ticket_name(number);
            let name = if item.serial.is_some() { name } else { format!("Ticket {name}") };
            marks.push(slot.serial.moved(at).label(name, self.label.bold()));
        }
        if let Some(seed) = item.seed.filter(|_| self.show_seed) {
            let text = format!("Seed {seed}");
            marks.extend(self.slots.iter().map(|slot| slot.seed.moved(at).label(text.clone(), self.label)));
        }
        for (slot, ticket) in tickets() {
            for (row, cells) in ticket.cells().iter().enumerate() {
                marks.push(slot.cells.moved(at).numbers(
                    row,
                    cells.map(|cell| cell.unwrap_or(0)),
                    self.digits,
                ));
            }
        }
    }
}

impl Painter for Tickets {
    fn draw(&self, leaf: Leaf, _: usize, items: &[Item]) -> Vec<Mark> {
        let from = if let Role::Tickets { from } = leaf.role { from } else { 0 };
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
fn slots(style: &Style, body: Rect, strip: &Strip<4>) -> Vec<TicketSlot> {
    let count = style.template().tickets_per_page.tickets_down();
    let (gap, border) = (style.gap(3.4), style.border(Colour::BLACK).width);
    let height = (body.size.height - gap.times(count - 1)) / count as f64;
    let band_height = strip.height + style.label().size * 0.2;
    let slot = |index: usize| {
        let top = body.origin.y + (height + gap).times(index);
        let inside = point(Length::ZERO, top + style.label().size * 0.1);
        let [serial, game, title, seed] = strip.anchors.map(|anchor| anchor.moved(inside));
        let grid = Rect::new(Length::ZERO, top + band_height, body.size.width, height - band_height);
        let cells = RuledGrid { rect: grid.inset(border / 2.0), rows: 3, columns: 9 };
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
        marks.extend(band.map(|colour| Mark::Fill { rect: slot.band, colour }));
        marks.extend(slot.cells.rules([3, 9], style.line(colour), style.border(colour)));
        marks.push(slot.title.text(&captions.title.0, captions.title.1));
        marks.extend(
            game.map(|game| slot.game.text(&captions.games[game as usize - 1], style.label().bold())),
        );
    }
    marks
}
