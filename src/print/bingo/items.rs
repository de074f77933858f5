//! The words or pictures of a deck, each fitted to a cell once for all the cards that have it.

use std::sync::Arc;

use crate::Result;
use crate::bingo::Deck;
use crate::english::quoted;
use crate::paper::layout::{Block, RuledGrid, Style, line_height};
use crate::paper::page::{Colour, Extent, Length, Mark, Picture, Rect, Stamp, TextStyle, point, pt};

/// A stamp for each item of a deck.
pub struct ItemStamps {
    stamps: Vec<Arc<Stamp>>,
    /// Of most of the words; `None` for pictures.
    pub word_size: Option<Length>,
}

pub struct ItemLook<'a> {
    pub deck: &'a Deck,
    /// One for each item; or none, and then their names stand for them.
    pub pictures: &'a [Arc<Picture>],
    pub has_captions: bool,
    /// How many are seen together. Fewer than half of so many are smaller than the rest.
    pub together: usize,
}

impl ItemStamps {
    /// For cards, where a name that no font has is refused.
    pub fn new(style: &Style, look: &ItemLook, cell: Extent) -> Result<Self> {
        let names = Vec::from_iter(look.deck.items.iter().map(|item| item.name.clone()));
        Self::with_names(style, look, cell, &names)
    }

    /// For the organiser's papers, where such a name is spelt out. The cells are of this `width`, and
    /// `height` tall, or taller if the longest word needs it.
    pub fn in_least_height(
        style: &Style,
        look: &ItemLook,
        width: Length,
        mut height: Length,
    ) -> Result<(Length, Self)> {
        let names =
            Vec::from_iter(look.deck.items.iter().map(|item| style.look.fonts().printable(&item.name)));
        loop {
            match Self::with_names(style, look, Extent { width, height }, &names) {
                Err(_) if height < style.area.height * 0.4 => height = height * 1.4,
                stamps => return Ok((height, stamps?)),
            }
        }
    }

    fn with_names(style: &Style, look: &ItemLook, cell: Extent, names: &[String]) -> Result<Self> {
        let inner = inside_cell(style, Rect { origin: Default::default(), size: cell });
        let stamp = |marks: Vec<Mark>| Stamp::new(cell, marks);
        if look.pictures.is_empty() {
            let blocks = at_one_size(style, names, word_style(style, cell), inner.size, look.together)?;
            let word_size = blocks.iter().map(|block| block.style.size).reduce(Length::max);
            return Ok(Self {
                stamps: blocks.iter().map(|block| stamp(block.centred_in(inner))).collect(),
                word_size,
            });
        }
        if !look.has_captions {
            return Ok(Self {
                stamps: look.pictures.iter().map(|picture| stamp(vec![centred(picture, inner)])).collect(),
                word_size: None,
            });
        }
        let text = style.label().bold().sized((cell.height * 0.13).min(pt(14.0)).max(style.min_size()));
        let room = Extent { height: (inner.size.height * 0.5).max(line_height(text)), ..inner.size };
        let captioned = |(picture, block): (&Arc<Picture>, Block)| {
            let (Rect { origin, size }, below) = (inner, block.height());
            let above =
                Rect::new(origin.x, origin.y, size.width, (size.height - below - pt(1.0)).max(pt(1.0)));
            let caption = block.centred_in(Rect::new(origin.x, inner.bottom() - below, size.width, below));
            stamp([vec![centred(picture, above)], caption].concat())
        };
        Ok(Self {
            stamps: look
                .pictures
                .iter()
                .zip(at_one_size(style, names, text, room, look.together)?)
                .map(captioned)
                .collect(),
            word_size: None,
        })
    }

    /// The `cells` of one `row` of a card, but for the free one.
    pub fn row(&self, grid: RuledGrid, row: usize, cells: &[u8]) -> impl Iterator<Item = Mark> {
        let filled = cells.iter().enumerate().filter(|&(_, &number)| number != 0);
        filled.map(move |(column, &number)| self.place(number, grid.block(row, column, 1, 1)))
    }

    /// Item `number`, from 1, in `cell`.
    pub fn place(&self, number: u8, cell: Rect) -> Mark {
        self.stamps[usize::from(number) - 1].at(cell.origin)
    }
}

/// What is left of `cell` clear of its lines.
pub fn inside_cell(style: &Style, cell: Rect) -> Rect {
    let clearance = style.border(Colour::BLACK).width / 2.0 + pt(0.6);
    let Rect { origin, size } = cell.inset((cell.size.width.min(cell.size.height) * 0.055).max(clearance));
    let more = size.width * 0.025 * style.ease;
    Rect::new(origin.x + more, origin.y, size.width - more * 2.0, size.height)
}

/// The largest that a word may be in a `cell`.
pub fn word_style(style: &Style, cell: Extent) -> TextStyle {
    let size = (cell.height * 0.5).min(cell.width * 0.4).min(pt(style.template().digit_size.get()));
    style.label().bold().sized(size.max(style.min_size()))
}

/// The longest few are as large as they can be, and all the others are of one size.
fn at_one_size(
    style: &Style,
    names: &[String],
    largest: TextStyle,
    room: Extent,
    together: usize,
) -> Result<Vec<Block>> {
    let all = |text: TextStyle| -> Result<Vec<Block>> {
        names
            .iter()
            .map(|name| style.fit_box(&format!("the word {}", quoted(name)), name, text, room))
            .collect()
    };
    let mut sizes: Vec<Length> = all(largest)?.iter().map(|block| block.style.size).collect();
    sizes.sort_by(|a, b| a.to_pt().total_cmp(&b.to_pt()));
    let mut smaller = (names.len() / 6).min((together - 1) / 3);
    let least = sizes[smaller] * 0.7;
    // Sizes that are nearly the same look like a fault, so those that are just below set the size for all.
    while smaller > 0 && sizes[smaller - 1] >= (sizes[smaller] * 0.82).max(least) {
        smaller -= 1;
    }
    all(largest.sized(sizes[smaller]))
}

fn centred(picture: &Arc<Picture>, room: Rect) -> Mark {
    let size = picture.fitted(room.size);
    let origin =
        room.origin + point((room.size.width - size.width) / 2.0, (room.size.height - size.height) / 2.0);
    Mark::Image { rect: Rect { origin, size }, picture: Arc::clone(picture) }
}
