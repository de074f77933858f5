//! Pages of bingo tickets. A *panel* holds up to a sheet's worth of them, under its own header.

use std::sync::Arc;

use super::captions::Captions;
use super::header::PanelHeader;
use super::slots::{TicketSlot, slots};
use super::{Packing, turns};
use crate::Result;
use crate::games::bingo::{Card, Event};
use crate::games::{Item, Outline};
use crate::layout::{
    Footer, FooterText, Leaf, Look, Painter, Role, Style, cut_line, does_not_fit, strips, tint,
};
use crate::page::{Colour, Extent, Length, Mark, Point, Qr, Stamp, TextStyle, point, pt};
use crate::seed::Fingerprint;

pub struct Tickets {
    look: Look,
    event: Arc<Event>,
    pub panel: Extent,
    /// From one panel to the one beside it, if there is one.
    panel_step: Option<Length>,
    has_line_between: bool,
    header: PanelHeader,
    footer: Footer,
    captions: Captions,
    slots: Vec<TicketSlot>,
    /// For each game.
    stationery: Vec<Stationery>,
    fingerprint: Option<Arc<Stamp>>,
    digits: TextStyle,
    serial: TextStyle,
    label: TextStyle,
}

/// What is the same on every panel of one game.
struct Stationery {
    /// For a panel of one ticket, of two, and so on.
    stamps: Vec<Arc<Stamp>>,
    blank_tint: Option<Colour>,
}

/// A ticket that is to be printed.
struct Shown<'a> {
    item: &'a Item,
    /// On its sheet, from 1.
    number: u8,
    card: Card,
    guest: Option<usize>,
}

impl Tickets {
    pub(super) fn new(look: &Look, area: Extent, outline: &Outline, packing: Packing) -> Result<Self> {
        let gutter = if packing.is_in_strips { look.template.gutter.length() } else { Length::ZERO };
        let (panel, step) = strips(area, packing.across, gutter);
        let style = Style::new(look, panel);
        let tickets = style.roomiest(|style| Self::styled(style, outline, packing))?;
        let is_guillotined = packing.is_in_strips || look.printing.is_for_a_shop();
        let has_line_between = look.template.cut_lines && !is_guillotined;
        Ok(Self { panel_step: (packing.across > 1).then_some(step), has_line_between, ..tickets })
    }

    fn styled(style: &Style, outline: &Outline, packing: Packing) -> Result<Self> {
        let (look, template, gap) = (style.look, style.template(), style.gap(1.0 + style.ease));
        let may_span = packing.is_cropped && packing.down > 1
            || !usize::from(packing.shape.cards_a_sheet).is_multiple_of(packing.down);
        let header = PanelHeader::new(style, outline, may_span)?;
        let footer = Footer::new(
            style,
            &FooterText { has_fingerprint: outline.has_serials(), ..FooterText::default() },
        )?;
        let captions = Captions::new(style, outline)?;
        let slots =
            slots(style, &captions, packing, header.height + gap, style.area.height - footer.height - gap)?;
        let height = if packing.is_cropped {
            slots[packing.down - 1].bottom + gap + footer.height
        } else {
            style.area.height
        };

        let (cells, least) = (slots[0].cells, pt(template.min_digit_size.get()).max(style.min_size()));
        if cells.tightest_digit_size() < least {
            let (size, least) = (cells.tightest_digit_size().to_pt().max(0.0), least.to_pt());
            return Err(does_not_fit(format!(
                "the tickets: their numbers would be {size} pt, and the template needs {least} pt"
            )));
        }
        let largest = if look.is_large_print() { cells.large_digit_size() } else { cells.digit_size(2) };
        let mut tickets = Self {
            look: look.clone(),
            event: Arc::clone(&outline.event),
            panel: Extent { height, ..style.area },
            panel_step: None,
            has_line_between: false,
            footer: footer.lowered(height),
            stationery: Vec::new(),
            fingerprint: None,
            digits: style.title().sized(largest.min(pt(template.digit_size.get())).max(least)),
            serial: style.serial(),
            label: style.label(),
            header,
            captions,
            slots,
        };
        tickets.stationery =
            turns(outline).enumerate().map(|(game, turn)| tickets.stationery(style, game, turn)).collect();
        Ok(tickets)
    }

    fn stationery(&self, style: &Style, game: usize, turn: Option<u32>) -> Stationery {
        let (template, colour) = (style.template(), style.look.colour(turn).colour);
        let mut marks = [&self.header.games[game].marks[..], &self.footer.marks].concat();
        let mut stamps = Vec::new();
        for (index, slot) in self.slots.iter().enumerate() {
            if index > 0 && template.cut_lines {
                let y = self.slots[index - 1].cut;
                marks.push(Mark::Rule {
                    from: point(Length::ZERO, y),
                    to: point(self.panel.width, y),
                    stroke: cut_line(),
                });
            }
            marks.extend(slot.cells.plain_rules(style.line(colour), style.border(colour)));
            let tag = self.captions.tag.moved(point(Length::ZERO, slot.top));
            marks.extend(self.captions.tags.get(game).map(|(line, text)| tag.text(line, *text)));
            stamps.push(Stamp::new(self.panel, marks.clone()));
        }
        let percent = match (template.blank_tint.get(), turn) {
            (0.0, Some(_)) => template.game_tint.get() / 2.0,
            (percent, _) => percent,
        };
        Stationery { stamps, blank_tint: tint(colour, percent) }
    }

    /// The tickets of `item`, but for any that no guest holds.
    fn shown<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = Shown<'a>> {
        let cards = item.content.sheet().into_iter().flat_map(|sheet| sheet.cards());
        (1..).zip(cards).filter_map(move |(number, card)| {
            let guest = match &self.event.seating {
                Some(seating) => Some(seating.holder(item.serial?, number)?),
                None => None,
            };
            Some(Shown { item, number, card, guest })
        })
    }

    fn draw_panel(&self, tickets: &[Shown], at: Point, marks: &mut Vec<Mark>) {
        let (Some(first), Some(last)) = (tickets.first(), tickets.last()) else { return };
        let game = (first.item.placing.game as usize - 1) % self.stationery.len();
        let (stationery, placed) = (&self.stationery[game], || self.slots.iter().zip(tickets));
        if let Some(colour) = stationery.blank_tint {
            for (slot, ticket) in placed() {
                for (row, cells) in ticket.card.rows().enumerate() {
                    marks.extend(slot.cells.moved(at).tints(row, cells, |cell| cell == 0, colour));
                }
            }
        }
        marks.push(stationery.stamps[tickets.len() - 1].at(at));
        marks.extend(self.fingerprint.as_ref().map(|stamp| stamp.at(at)));
        marks.extend(self.header.number(&self.look, game, [first.item, last.item], at));

        // Text of one style goes together, which keeps a PDF small.
        let codes_at = |slot: &TicketSlot| at + self.captions.codes_at(slot.top, slot.bottom);
        for (slot, Shown { item, number, guest, .. }) in placed() {
            let name = item
                .serial
                .map_or_else(|| self.look.language.ticket.of(number), |_| item.ticket_name(*number));
            marks.push(self.look.label(self.captions.serial.moved(codes_at(slot)), name, self.serial));
            if let Some((line, style)) = guest.map(|guest| &self.captions.names[guest]) {
                marks.push(self.captions.name.moved(at + point(Length::ZERO, slot.top)).text(line, *style));
            }
        }
        for (slot, ticket) in placed() {
            let seed = ticket.item.seed.filter(|_| self.look.printing.show_seed);
            if let Some(seed) = seed {
                marks.extend(self.look.coded(
                    self.captions.seed.moved(codes_at(slot)),
                    &self.captions.seed_word,
                    seed,
                    self.label,
                ));
            }
            if let Some(rect) = slot.qr
                && let Some(code) = ticket.qr(self.look.printing.show_seed)
            {
                marks.push(Mark::Qr { rect, code: Arc::new(code) }.moved(at));
            }
        }
        for (slot, ticket) in placed() {
            for (row, cells) in ticket.card.rows().enumerate() {
                marks.push(slot.cells.moved(at).numbers(row, cells, self.digits));
            }
        }
    }
}

impl Shown<'_> {
    /// `SERIAL SEED`, with whichever of those is printed.
    fn qr(&self, show_seed: bool) -> Option<Qr> {
        let serial = self.item.serial.map(|serial| serial.ticket(self.number).to_string());
        let seed = self.item.seed.filter(|_| show_seed).map(|seed| seed.to_string());
        let text = Vec::from_iter(serial.into_iter().chain(seed)).join(" ");
        Qr::new(&text).filter(|_| !text.is_empty())
    }
}

impl Painter<Item> for Tickets {
    fn draw(&self, leaf: Leaf, _: usize, items: &[Item]) -> Vec<Mark> {
        let (mut marks, Role::Play { from, cards }) = (Vec::with_capacity(36 * leaf.count), leaf.role) else {
            return Vec::new();
        };
        let Some(step) = self.panel_step else {
            let tickets = leaf.indices().flat_map(|index| self.shown(&items[index])).skip(from).take(cards);
            self.draw_panel(&Vec::from_iter(tickets), Point::default(), &mut marks);
            return marks;
        };
        for (across, index) in leaf.indices().enumerate() {
            if across > 0 && self.has_line_between {
                let x = (step.times(across) + step.times(across - 1) + self.panel.width) / 2.0;
                marks.push(Mark::Rule {
                    from: point(x, Length::ZERO),
                    to: point(x, self.panel.height),
                    stroke: cut_line(),
                });
            }
            self.draw_panel(
                &Vec::from_iter(self.shown(&items[index])),
                point(step.times(across), Length::ZERO),
                &mut marks,
            );
        }
        marks
    }

    fn sign(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = Some(Stamp::new(self.panel, self.footer.fingerprint(&self.look, fingerprint)));
    }
}
