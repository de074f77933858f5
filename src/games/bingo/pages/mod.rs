//! Bingo on paper: tickets for the players, and papers for the organiser.

mod board;
mod captions;
mod cover;
mod header;
mod leaves;
mod pack;
mod record;
mod seed_list;
mod slots;
mod tickets;

pub use pack::Pack;
pub use record::GameRecord;

use super::{CardShape, DOT};
use crate::Result;
use crate::games::{Item, Outline};
use crate::layout::{Design, Look, Painter, Pieces};
use crate::page::Extent;
use crate::template::{Imposition, Order};
use tickets::Tickets;

/// How the cards of sheets are shared out between leaves.
#[derive(Clone, Copy)]
struct Packing {
    shape: CardShape,
    /// Sheets side by side.
    across: usize,
    /// Cards one under another.
    down: usize,
    /// Whether sheets side by side are of different books, which a cut will part.
    is_in_strips: bool,
    /// Whether a leaf is only as tall as its cards need.
    is_cropped: bool,
}

impl Packing {
    fn new(outline: &Outline, look: &Look) -> Self {
        let (shape, books) = (card_shape(outline), outline.books);
        let (on_a_page, on_a_sheet) = (look.template.tickets_per_page.get(), shape.cards_a_sheet.into());
        let mut across = on_a_page.div_ceil(on_a_sheet);
        let mixes_games = books.games() > 1 && look.printing.order == Order::Book && outline.count() > 1;
        let has_several_books = books.size().is_some_and(|size| outline.count() > size as usize);
        // A folded page cannot be cut into strips, so it has one sheet where two would be of different games.
        let is_folded = look.printing.impose == Imposition::Booklet;
        if is_folded && mixes_games {
            across = 1;
        }
        let is_in_strips = across > 1
            && !is_folded
            && look.printing.order == Order::Book
            && (mixes_games || has_several_books);
        Self { shape, across, down: on_a_page.min(on_a_sheet), is_in_strips, is_cropped: false }
    }
}

fn card_shape(outline: &Outline) -> CardShape {
    outline.groups[0].variant.deal().unwrap_or_default().shape()
}

/// One ticket is much wider than it is tall.
pub fn is_wide(look: &Look) -> bool {
    look.template.tickets_per_page.get() == 1
}

pub fn design(outline: &Outline, look: &Look, area: Extent) -> Result<Design<Item>> {
    let packed = |packing: Packing| {
        let (painter, cover) = (Tickets::new(look, area, outline, packing)?, cover::text(outline, look));
        if packing.is_in_strips && look.printing.cover {
            cover.check(look, painter.panel)?;
        }
        let strips = if packing.is_in_strips { packing.across } else { 1 };
        Ok(Design {
            painter: Box::new(painter),
            leaves: leaves::bound(outline, look, packing),
            cover,
            strips,
        })
    };
    let packing = Packing::new(outline, look);
    // Strips with a gutter and a cover each need the most room. Without it, a page has one book.
    packed(packing).or_else(|error| match packing.is_in_strips {
        true => packed(Packing { across: 1, is_in_strips: false, ..packing }),
        false => Err(error),
    })
}

pub fn pieces(outline: &Outline, look: &Look, area: Extent) -> Result<Pieces<Item>> {
    let shape = card_shape(outline);
    let (pieces, downs) = leaves::loose(outline, look, shape);
    let mut painters: Vec<(Extent, Box<dyn Painter<Item>>)> = Vec::new();
    for down in downs {
        let packing = Packing { shape, across: 1, down, is_in_strips: false, is_cropped: true };
        let tickets = Tickets::new(look, area, outline, packing)?;
        painters.push((tickets.panel, Box::new(tickets)));
    }
    Ok(Pieces::new(&look.printing, pieces, painters))
}

/// "Game 3 · Green".
fn game_name(look: &Look, game: u32) -> String {
    [look.language.game.of(game), look.colour(Some(game)).name].join(DOT)
}

/// Each game's turn in the list of colours. A game that is alone has none, and takes the accent.
fn turns(outline: &Outline) -> impl Iterator<Item = Option<u32>> + use<> {
    let games = outline.books.games();
    (1..=games).map(move |game| (games > 1).then_some(game))
}
