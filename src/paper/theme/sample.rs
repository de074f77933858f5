//! A small picture of a theme, to choose it by.

use std::sync::Arc;

use super::{Motif, Theme};
use crate::paper::page::{Extent, Inks, Mark, Pages, Rect, mm};

pub struct Sample<'a>(pub &'a Theme);

impl Pages for Sample<'_> {
    fn size(&self) -> Extent {
        Extent { width: mm(42.0), height: mm(32.0) }
    }

    fn count(&self) -> usize {
        1
    }

    fn page(&self, _: usize) -> Vec<Mark> {
        let Self(theme) = self;
        let at = |[x, y, width, height]: [f64; 4], art| Mark::Art {
            rect: Rect::new(mm(x), mm(y), mm(width), mm(height)),
            art,
        };
        let garland = theme.garland_art(4.0, Inks::All).map(|art| at([1.0, 1.5, 40.0, 10.0], Arc::new(art)));
        let motif = |(motif, x): (Option<&Motif>, f64)| match motif? {
            Motif::Emoji(emoji) => Some(at([x, 13.5, 17.0, 17.0], emoji.art(Inks::All))),
            Motif::File(_) => None,
        };
        let motifs = [(theme.motifs.first(), 3.0), (theme.motifs.last(), 22.0)];
        garland.into_iter().chain(motifs.into_iter().filter_map(motif)).collect()
    }
}
