//! A theme on a page: its garland, motifs and colours, and how much room they get.

use std::sync::Arc;

use super::style::tint;
use super::{Band, Style};
use crate::Result;
use crate::paper::page::{Colour, Extent, Length, Mark, Point, Rect, TextStyle, mm, point, pt};
use crate::paper::theme::Motif;

/// The steps by which decoration gives way.
const DECORS: [f64; 6] = [1.0, 0.85, 0.7, 0.55, 0.4, 0.2];
const LEAST_FOR_TRIM: f64 = 0.85;
const LEAST_FOR_A_GARLAND: f64 = 0.4;

impl Style<'_> {
    /// What `build` makes with the most decoration at which it `is_as_good` as with none. A crowded page has none.
    pub fn decorated<T>(
        &self,
        build: impl Fn(&Self) -> Result<T>,
        is_as_good: impl Fn(&T, &T) -> bool,
    ) -> Result<T> {
        let plain = build(self)?;
        let decors = DECORS.into_iter().filter(|_| self.look.theme.is_some() && self.ease == 1.0);
        let mut built = decors.filter_map(|decor| build(&self.with_decor(decor)).ok());
        Ok(built.find(|own| is_as_good(own, &plain)).unwrap_or(plain))
    }

    /// The size of an ornament, from its `least` to its `most` in millimetres at the width of A4.
    pub fn ornament(&self, least: f64, most: f64) -> Length {
        mm(least + (most - least) * self.decor) * (self.area.width / mm(190.0)).sqrt()
    }

    /// Type of that size.
    pub fn display_text(&self, least: f64, most: f64, colour: Colour) -> TextStyle {
        let size = pt(self.ornament(least, most).to_pt().round()).max(self.min_size());
        self.title().sized(size).coloured(self.look.display_colour(colour))
    }

    /// With the gap under it.
    pub fn garland(&self) -> Band {
        let (width, theme) = (self.area.width, self.look.theme_or_plain());
        let height = self.ornament(3.0, 20.0).min(width / 4.0);
        let art =
            (self.decor >= LEAST_FOR_A_GARLAND).then(|| theme.garland_art(width / height, self.look.inks()));
        art.flatten().map_or_else(Band::default, |art| Band {
            height: height * 1.08,
            marks: vec![Mark::Art {
                rect: Rect::new(Length::ZERO, Length::ZERO, width, height),
                art: art.into(),
            }],
        })
    }

    /// A row of small motifs that reads the same both ways, with the gap above it.
    pub fn trim(&self) -> Band {
        let (motifs, side) = (&self.look.theme_or_plain().trim, self.ornament(0.0, 9.5));
        if motifs.is_empty() || self.decor < LEAST_FOR_TRIM {
            return Band::default();
        }
        let count = (self.area.width / (side * 3.0)) as usize | 1;
        let place = |at: usize| {
            let turn = at.abs_diff(count / 2);
            let centre = point(self.area.width * ((at as f64 + 0.5) / count as f64), side * 0.7);
            self.motif(
                &motifs[turn % motifs.len()],
                centre,
                if turn.is_multiple_of(2) { side } else { side * 0.7 },
            )
        };
        Band { height: side * 1.2, marks: (0..count).filter_map(place).collect() }
    }

    /// The theme's motifs, at this distance to the left and right of the `centre`.
    pub fn flanking_motifs(&self, centre: Point, distance: Length, side: Length) -> Vec<Mark> {
        let motifs = &self.look.theme_or_plain().motifs;
        let place = |(motif, way): (Option<&Motif>, f64)| {
            self.motif(motif?, centre + point(distance * way, Length::ZERO), side)
        };
        [(motifs.first(), -1.0), (motifs.last(), 1.0)].into_iter().filter_map(place).collect()
    }

    /// Within a square of this `side`.
    pub fn motif(&self, motif: &Motif, centre: Point, side: Length) -> Option<Mark> {
        let around =
            |size: Extent| Rect { origin: centre + point(size.width / -2.0, size.height / -2.0), size };
        let square = Extent { width: side, height: side };
        Some(match motif {
            Motif::Emoji(emoji) => Mark::Art { rect: around(square), art: emoji.art(self.look.inks()) },
            Motif::File(name) => {
                let files = self.look.theme_or_plain().files();
                let picture = self.look.motifs.get(files.iter().position(|own| own == name)?)?;
                Mark::Image { rect: around(picture.fitted(square)), picture: Arc::clone(picture) }
            }
        })
    }

    /// What the theme puts under a ticket whose lines are of this `colour`.
    pub fn ground(&self, colour: Colour) -> Option<Colour> {
        let (theme, inks) = (self.look.theme.as_ref()?, self.look.inks());
        if colour == theme.lines.in_inks(inks) {
            Some(theme.ground.tint(14.0).in_inks(inks))
        } else {
            tint(colour, 8.0)
        }
    }
}
