//! What names a ticket: its serial, game, seed and guest. Sheets get cut apart, so each has its own.

use super::{game_name, turns};
use crate::Result;
use crate::english::quoted;
use crate::font::Line;
use crate::games::Outline;
use crate::games::bingo::DOT;
use crate::layout::{Anchor, Field, Look, Strip, Style, WIDEST_SEED, does_not_fit};
use crate::page::{Length, Point, TextStyle, point, pt};

/// Without guests, one line above the ticket has the serial, a *tag* that names the event and the
/// game, and the seed. With guests, the name and the tag are above it, and the rest below.
pub struct Captions {
    pub above: Length,
    pub below: Length,
    /// These two are measured from the top of the line that they are on.
    pub serial: Anchor,
    pub seed: Anchor,
    /// Empty in large print, where a line has no room to spare.
    pub seed_word: String,
    pub tag: Anchor,
    pub name: Anchor,
    /// For each game; none if there is no room.
    pub tags: Vec<(Line, TextStyle)>,
    /// For each guest.
    pub names: Vec<(Line, TextStyle)>,
}

impl Captions {
    pub fn new(style: &Style, outline: &Outline) -> Result<Self> {
        let (look, words, label) = (style.look, &style.look.language, style.label());
        let (left, right) = (label.size * 0.3, style.area.width - label.size * 0.3);
        let serial = outline
            .last_serials()
            .next()
            .map_or_else(|| words.ticket.of(1), |last| last.ticket(1).to_string());
        let serial = look.field(&serial, style.serial());
        let seed = if look.printing.show_seed {
            look.coded_field(seed_word(look), WIDEST_SEED, label)
        } else {
            Field::default()
        };
        let codes = |tag: Field| Strip::new([serial, tag, seed], left, right);
        let no_room = || does_not_fit("a ticket's serial, game and seed");

        if outline.event.seating.is_some() {
            return Self::with_names(
                style,
                outline,
                codes(Field::default()).ok_or_else(no_room)?,
                [left, right],
            );
        }
        // The longest tag that keeps to the fewest lines.
        let mut best: Option<(Strip<3>, Vec<(Line, TextStyle)>)> = None;
        for tags in tag_choices(
            style,
            outline,
            style.aside(),
            right - left - serial.width - seed.width - label.size * 3.0,
        )? {
            if let Some(strip) = codes(field_of(&tags))
                && best.as_ref().is_none_or(|(best, _)| strip.lines < best.lines)
            {
                best = Some((strip, tags));
            }
        }
        let (Strip { anchors: [serial, tag, seed], height, .. }, tags) = best.ok_or_else(no_room)?;
        Ok(Self {
            above: height,
            below: Length::ZERO,
            serial,
            seed,
            seed_word: seed_word(look).into(),
            tag,
            name: serial,
            tags,
            names: Vec::new(),
        })
    }

    fn with_names(
        style: &Style,
        outline: &Outline,
        codes: Strip<3>,
        [left, right]: [Length; 2],
    ) -> Result<Self> {
        let (whole, wanted) = (right - left, style.serial().sized(style.serial().size * 1.15));
        let mut lines = Vec::new();
        for guest in outline.event.seating.iter().flat_map(|seating| seating.guests()) {
            lines.push(style.shape(&format!("the name {}", quoted(&guest.name)), &guest.name, wanted)?);
        }
        let tag_style = style.subtitle().bold();
        let choices = tag_choices(style, outline, tag_style, whole * 0.5)?;
        let widest_name = Field::any_of(&lines, wanted).width;
        let leaves_room =
            |tags: &&Vec<(Line, TextStyle)>| field_of(tags).width + wanted.size + widest_name * 0.75 <= whole;
        let mut tags = choices.iter().find(leaves_room).or(choices.last()).cloned().unwrap_or_default();
        for ((_, own), turn) in tags.iter_mut().zip(turns(outline)) {
            own.colour = style.look.colour(turn).colour.readable();
        }

        let room = whole - field_of(&tags).width - wanted.size;
        let shrunk = |line: Line| {
            let size = pt((room.to_pt() / line.width * 10.0).floor() / 10.0).min(wanted.size);
            (line, wanted.sized(size))
        };
        let names: Vec<(Line, TextStyle)> = lines.into_iter().map(shrunk).collect();
        if let Some(index) = names.iter().position(|(_, own)| own.size < style.min_size()) {
            let guests = outline.event.seating.as_ref().map_or(&[][..], |seating| seating.guests());
            return Err(does_not_fit(format!("the name {}", quoted(&guests[index].name))));
        }
        let top = Strip::new([field_of(&names), field_of(&tags)], left, right)
            .ok_or_else(|| does_not_fit("the guests' names"))?;
        let ([name, tag], [serial, _, seed]) = (top.anchors, codes.anchors);
        Ok(Self {
            above: top.height,
            below: codes.height,
            serial,
            seed,
            seed_word: seed_word(style.look).into(),
            tag,
            name,
            tags,
            names,
        })
    }

    /// Where the line with the serial starts, for a ticket from `top` to `bottom`.
    pub fn codes_at(&self, top: Length, bottom: Length) -> Point {
        point(Length::ZERO, if self.names.is_empty() { top } else { bottom - self.below })
    }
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
