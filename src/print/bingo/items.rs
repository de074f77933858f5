//! The words or pictures of a deck, each fitted to a cell once for all the cards that have it.

use std::sync::Arc;

use crate::Result;
use crate::bingo::Deck;
use crate::english::quoted;
use crate::paper::font::{Emoji, Line, emoji_and_caption};
use crate::paper::layout::{Block, RuledGrid, Style, line_height};
use crate::paper::page::{Colour, Extent, Length, Mark, Picture, Rect, Stamp, TextStyle, mm, point, pt};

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
            let mut stamps = Vec::from_iter(blocks.iter().map(|block| stamp(block.centred_in(inner))));
            // In a small or flat cell, an emoji stays beside its word.
            let pictured = emoji_over_captions(style, names, cell, look.together).unwrap_or_default();
            let word_size = blocks.iter().map(|block| block.style.size).reduce(Length::max);
            let word_size = word_size.filter(|_| pictured.len() < names.len());
            for (index, marks) in pictured {
                stamps[index] = stamp(marks);
            }
            return Ok(Self { stamps, word_size });
        }
        let captions = match look.has_captions {
            true => captions(style, names, cell, look.together)?,
            false => vec![(Vec::new(), inner); look.pictures.len()],
        };
        let stamps = look.pictures.iter().zip(captions);
        let stamps = stamps
            .map(|(picture, (caption, above))| stamp([vec![centred(picture, above)], caption].concat()));
        Ok(Self { stamps: stamps.collect(), word_size: None })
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

/// Each of the `names` at the foot of a `cell`, and the room that it leaves for a picture.
fn captions(
    style: &Style,
    names: &[String],
    cell: Extent,
    together: usize,
) -> Result<Vec<(Vec<Mark>, Rect)>> {
    let inner @ Rect { origin, size } = inside_cell(style, Rect { origin: Default::default(), size: cell });
    let text = style.label().bold().sized((cell.height * 0.13).min(pt(22.0)).max(style.min_size()));
    let room = Extent { height: (size.height * 0.5).max(line_height(text)), ..size };
    let placed = |block: Block| {
        let below = block.height();
        let above = Rect::new(origin.x, origin.y, size.width, (size.height - below - pt(1.0)).max(pt(1.0)));
        (block.centred_in(Rect::new(origin.x, inner.bottom() - below, size.width, below)), above)
    };
    Ok(at_one_size(style, names, text, room, together)?.into_iter().map(placed).collect())
}

/// Those of the `names` that start with an emoji, by their index. `None` if any has too little room.
fn emoji_over_captions(
    style: &Style,
    names: &[String],
    cell: Extent,
    together: usize,
) -> Option<Vec<(usize, Vec<Mark>)>> {
    let parted = names.iter().enumerate().filter_map(|(index, name)| Some((index, emoji_and_caption(name)?)));
    let (emoji, words): (Vec<_>, Vec<String>) =
        parted.map(|(index, (emoji, caption))| ((index, emoji), caption.into())).unzip();
    if words.is_empty() || cell.height < cell.width * 0.42 {
        return None;
    }
    let captions = captions(style, &words, cell, together).ok()?;
    let placed = |((index, emoji), (caption, above)): ((usize, &str), (Vec<Mark>, Rect))| {
        let side = above.size.width.min(above.size.height) * 0.92;
        // It is set as text, so that it copies out of a PDF.
        let line = style.shape("a word", emoji, style.label()).ok().filter(|_| side >= mm(5.0))?;
        let line = Line { ascent: Emoji::TOP, descent: Emoji::SIDE - Emoji::TOP, ..line };
        let picture = Block { lines: vec![line], style: style.label().sized(side / Emoji::SIDE) };
        Some((index, [picture.centred_in(above), caption].concat()))
    };
    emoji.into_iter().zip(captions).map(placed).collect()
}

fn centred(picture: &Arc<Picture>, room: Rect) -> Mark {
    let size = picture.fitted(room.size);
    let origin =
        room.origin + point((room.size.width - size.width) / 2.0, (room.size.height - size.height) / 2.0);
    Mark::Image { rect: Rect { origin, size }, picture: Arc::clone(picture) }
}
