//! Bingo on paper: tickets for the players, and papers for the organiser.

mod captions;
mod pack;
mod record;
mod tickets;

pub use pack::Pack;
pub use record::GameRecord;

use super::CardShape;
use crate::Result;
use crate::games::{Item, Outline};
use crate::layout::{CoverText, Design, Leaf, Leaves, Look, Numbering, Role, Swatch};
use crate::page::Extent;
use crate::template::Order;
use tickets::Tickets;

/// How the cards of sheets are shared out between leaves.
#[derive(Clone, Copy)]
struct Packing {
    shape: CardShape,
    /// Sheets side by side.
    across: usize,
    /// Cards one under another.
    down: usize,
}

pub fn design(outline: &Outline, look: &Look, area: Extent) -> Result<Design<Item>> {
    let shape = outline.groups[0].variant.deal().unwrap_or_default().shape();
    let (on_a_page, on_a_sheet) = (look.template.tickets_per_page.get(), shape.cards_a_sheet.into());
    let packing = Packing { shape, across: on_a_page.div_ceil(on_a_sheet), down: on_a_page.min(on_a_sheet) };
    let painter = Box::new(Tickets::new(look, area, outline, packing)?);
    Ok(Design { painter, leaves: leaves(outline, look, packing), cover: cover(outline, look) })
}

/// "Game 3 · Green".
fn game_name(look: &Look, game: u32) -> String {
    format!("Game {game} · {}", look.colour(Some(game)).name)
}

fn cover(outline: &Outline, look: &Look) -> CoverText {
    let books = outline.books;
    let swatch = |game| Swatch { name: game_name(look, game), colour: look.colour(Some(game)).colour };
    CoverText {
        title: outline.title(look),
        numbering: outline.groups[0].span.map(|span| Numbering { span, books }),
        contents: Vec::new(),
        swatches: if books.games() > 1 { (1..=books.games()).map(swatch).collect() } else { Vec::new() },
        rules: look.template.bingo_rules.clone(),
        prizes: outline.prizes.clone(),
    }
}

fn leaves(outline: &Outline, look: &Look, packing: Packing) -> Leaves {
    let (count, Packing { shape, across, down }) = (outline.count(), packing);
    let tickets = move |first, count, step| {
        let sheets = Leaf::series(Role::Play { from: 0 }, first, count, step, across);
        sheets.flat_map(move |leaf| {
            (0..shape.cards_a_sheet.into())
                .step_by(down)
                .map(move |from| Leaf { role: Role::Play { from }, ..leaf })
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
        let cover: &[Leaf] = if look.printing.cover { &[Leaf::cover(first, count)] } else { &[] };
        leaves.add_book(bookmark, cover.iter().copied().chain(tickets(first, count, 1)));
    }
    leaves
}
