//! What names a ticket: its serial, game, seed and guest. Sheets get cut apart, so each has its own.

use super::slots::TicketSlot;
use super::{deal_of, game_name, turns};
use crate::Result;
use crate::bingo::{DOT, Seating};
use crate::english::quoted;
use crate::paper::font::Line;
use crate::paper::layout::{
    Align, Anchor, Field, Look, Strip, Style, WIDEST_LONG_SEED, WIDEST_SEED, does_not_fit,
};
use crate::paper::page::{Colour, Length, Mark, Stroke, TextStyle, point, pt};
use crate::print::Outline;

/// A 90-ball ticket has one line above it with the serial, a *tag* that names the event and the game,
/// and the seed. A square card is narrower, and has its seed below. With a guest's name above it, or on a
/// card of words a line to write a name on, the serial goes below too.
pub struct Captions {
    pub above: Length,
    pub below: Length,
    pub serial: Caption,
    pub seed: Caption,
    pub seed_style: TextStyle,
    /// Empty in large print, where a line has no room to spare.
    pub seed_word: String,
    pub tag: Caption,
    pub name: Caption,
    /// For each game; none if there is no room.
    pub tags: Vec<(Line, TextStyle)>,
    /// For each guest.
    pub names: Vec<(Line, TextStyle)>,
    /// From the top left of the ticket's slot.
    pub name_line: Vec<Mark>,
}

#[derive(Clone, Copy)]
pub enum Caption {
    /// From the top of the slot.
    Above(Anchor),
    /// From its bottom.
    Below(Anchor),
}

impl Caption {
    pub fn in_slot(self, slot: &TicketSlot) -> Anchor {
        match self {
            Self::Above(anchor) => anchor.moved(slot.corner),
            Self::Below(anchor) => anchor.moved(point(slot.corner.x, slot.bottom)),
        }
    }
}

impl Captions {
    /// For a ticket as wide as the area of `style`.
    pub fn new(style: &Style, outline: &Outline) -> Result<Self> {
        let (look, deal, label) = (style.look, deal_of(outline), style.label());
        let [left, right] = edges(style);
        let last = outline.last_serials().next().map(|last| deal.shape().serial(last, 1));
        let serial = look
            .field(&last.map_or_else(|| look.language.ticket.of(1), |last| last.to_string()), style.serial());
        let (seed, seed_word, seed_style) = seed_field(style, outline);
        let strip = |fields| {
            Strip::new(fields, left, right).ok_or_else(|| does_not_fit("a ticket's serial, game and seed"))
        };

        let is_serial_above = outline.event.seating.is_none() && deal.balls().is_some();
        let is_seed_above = is_serial_above && !deal.shape().is_square();
        let only_if = |is_there: bool, field: Field| if is_there { field } else { Field::default() };
        let lower =
            strip([only_if(!is_serial_above, serial), Field::default(), only_if(!is_seed_above, seed)])?;
        let [lower_serial, _, lower_seed] = lower
            .anchors
            .map(|anchor| Caption::Below(anchor.moved(point(Length::ZERO, lower.height * -1.0))));
        let mut captions = Self {
            above: Length::ZERO,
            below: lower.height + if deal.shape().is_square() { pt(2.0) * style.ease } else { Length::ZERO },
            serial: lower_serial,
            seed: lower_seed,
            seed_style,
            seed_word,
            tag: lower_serial,
            name: lower_serial,
            tags: Vec::new(),
            names: Vec::new(),
            name_line: Vec::new(),
        };
        match &outline.event.seating {
            Some(seating) => captions.add_names(style, outline, seating)?,
            None if !is_serial_above => captions.add_name_line(style, outline)?,
            None => {
                let seed = only_if(is_seed_above, seed);
                // The longest tag that keeps to the fewest lines.
                let mut best: Option<(Strip<3>, Vec<(Line, TextStyle)>)> = None;
                for tags in tag_choices(
                    style,
                    outline,
                    style.aside(),
                    right - left - serial.width - seed.width - label.size * 3.0,
                )? {
                    if let Ok(strip) = strip([serial, field_of(&tags), seed])
                        && best.as_ref().is_none_or(|(best, _)| strip.lines < best.lines)
                    {
                        best = Some((strip, tags));
                    }
                }
                let (upper, tags) = best.ok_or_else(|| does_not_fit("a ticket's serial, game and seed"))?;
                let [serial, tag, seed] = upper.anchors.map(Caption::Above);
                let seed = if is_seed_above { seed } else { lower_seed };
                captions = Self { above: upper.height, serial, tag, seed, tags, ..captions };
            }
        }
        Ok(captions)
    }

    fn add_names(&mut self, style: &Style, outline: &Outline, seating: &Seating) -> Result<()> {
        let [left, right] = edges(style);
        let (whole, wanted) = (right - left, style.serial().sized(style.serial().size * 1.15));
        let mut lines = Vec::new();
        for guest in seating.guests() {
            lines.push(style.shape(&format!("the name {}", quoted(&guest.name)), &guest.name, wanted)?);
        }
        let choices = tag_choices(style, outline, style.subtitle().bold(), whole * 0.5)?;
        let widest_name = Field::any_of(&lines, wanted).width;
        let leaves_room =
            |tags: &&Vec<(Line, TextStyle)>| field_of(tags).width + wanted.size + widest_name * 0.75 <= whole;
        self.tags = coloured(
            choices.iter().find(leaves_room).or(choices.last()).cloned().unwrap_or_default(),
            style,
            outline,
        );

        let room = whole - field_of(&self.tags).width - wanted.size;
        let shrunk = |line: Line| {
            let size = pt((room.to_pt() / line.width * 10.0).floor() / 10.0).min(wanted.size);
            (line, wanted.sized(size))
        };
        self.names = lines.into_iter().map(shrunk).collect();
        if let Some(index) = self.names.iter().position(|(_, own)| own.size < style.min_size()) {
            return Err(does_not_fit(format!("the name {}", quoted(&seating.guests()[index].name))));
        }
        let upper = Strip::new([field_of(&self.names), field_of(&self.tags)], left, right)
            .ok_or_else(|| does_not_fit("the guests' names"))?;
        ([self.name, self.tag], self.above) = (upper.anchors.map(Caption::Above), upper.height);
        Ok(())
    }

    /// The tag is as large as half the width allows, as it may be the page's only title.
    fn add_name_line(&mut self, style: &Style, outline: &Outline) -> Result<()> {
        let ([left, right], word, small) = (edges(style), &style.look.language.name, style.label());
        let (room, least) = ((right - left) * 0.55, style.label().bold());
        let choices = tag_choices(style, outline, least, room)?;
        let tags = choices
            .iter()
            .find(|tags| field_of(tags).width <= room)
            .or(choices.last())
            .cloned()
            .unwrap_or_default();
        let size = (least.size * (room / field_of(&tags).width))
            .min(style.title().size * (0.5 + 0.4 * style.ease))
            .max(least.size);
        let size = pt((size.to_pt() * 10.0).floor() / 10.0).max(style.min_size());
        self.tags =
            coloured(tags.into_iter().map(|(line, text)| (line, text.sized(size))).collect(), style, outline);

        let (tag, caption) = (field_of(&self.tags), style.look.field(word, small));
        let baseline = tag.ascent.max(caption.ascent).max(style.gap(5.0) * style.ease);
        (self.tag, self.above) = (
            Caption::Above(Anchor::new(left, baseline, Align::Left)),
            baseline + tag.or(caption).descent + pt(2.0),
        );
        let start = (left + tag.width + small.size * 1.5).max(right - style.gap(70.0));
        let from = point(start + caption.width + small.size * 0.5, baseline);
        if from.x + small.size * 4.0 < right {
            let stroke = Stroke::solid(pt(0.5), Colour::BLACK);
            let rule = Mark::Rule { from, to: point(right, baseline), stroke };
            self.name_line =
                vec![style.look.label(Anchor::new(start, baseline, Align::Left), word, small), rule];
        }
        if left + tag.width > right { Err(does_not_fit("a card's game")) } else { Ok(()) }
    }
}

fn edges(style: &Style) -> [Length; 2] {
    let inset = style.label().size * 0.3;
    [inset, style.area.width - inset]
}

/// The room for the seed, the word before it, and its style. On a narrow card the word goes, and then it shrinks.
fn seed_field(style: &Style, outline: &Outline) -> (Field, String, TextStyle) {
    let (look, label, [left, right]) = (style.look, style.label(), edges(style));
    if !look.options.show_seed {
        return (Field::default(), String::new(), label);
    }
    let is_long = outline.edition().kind().more_options.is_some();
    let widest = if is_long { WIDEST_LONG_SEED } else { WIDEST_SEED };
    let field = |word: &str, text: TextStyle| (look.coded_field(word, widest, text), word.to_owned(), text);
    let bare = field("", label).0.width;
    let shrunk = label.sized((label.size * ((right - left) / bare * 0.99).min(1.0)).max(style.min_size()));
    Some(field(seed_word(look), label))
        .filter(|(own, ..)| own.width <= right - left)
        .unwrap_or_else(|| field("", shrunk))
}

/// Each in the colour of its game.
fn coloured(mut tags: Vec<(Line, TextStyle)>, style: &Style, outline: &Outline) -> Vec<(Line, TextStyle)> {
    for ((_, own), turn) in tags.iter_mut().zip(turns(outline)) {
        own.colour = style.look.colour(turn).colour.readable();
    }
    tags
}

fn seed_word(look: &Look) -> &str {
    if look.is_large_print() { "" } else { &look.language.seed }
}

fn field_of(lines: &[(Line, TextStyle)]) -> Field {
    lines.iter().map(|(line, style)| Field::any_of([line], *style)).fold(Field::default(), Field::or)
}

/// A tag for each game, in ever shorter forms. The title is there only if it fits in `room`, and a game is always named.
fn tag_choices(
    style: &Style,
    outline: &Outline,
    text: TextStyle,
    room: Length,
) -> Result<Vec<Vec<(Line, TextStyle)>>> {
    let (look, title) = (style.look, outline.title(style.look));
    let title_line = style.shape("the title", &title, text)?;
    let each = |tag: &dyn Fn(u32) -> String| -> Result<Vec<(Line, TextStyle)>> {
        turns(outline)
            .flatten()
            .map(|game| Ok((style.shape("a colour's name", &tag(game), text)?, text)))
            .collect()
    };
    let mut choices = match outline.books.games() {
        1 => vec![vec![(title_line, text)], Vec::new()],
        _ => vec![
            each(&|game| [title.clone(), game_name(look, game)].join(DOT))?,
            each(&|game| game_name(look, game))?,
            each(&|game| look.language.game.of(game))?,
        ],
    };
    if look.is_large_print() || field_of(&choices[0]).width > room {
        choices.remove(0);
    }
    Ok(choices)
}
