//! What hangs across the top of a page. Each is drawn 100 high, and repeats to fill its width.

use serde::{Deserialize, Serialize};

use super::Theme;
use crate::paper::art::{Art, At, Pen};
use crate::paper::colour::{Colour, Inks};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Garland {
    None,
    Bunting,
    Lights,
    Marigolds,
    Hanging,
    Vine,
    Confetti,
    Bars,
    Pencils,
}

const HEIGHT: f32 = 100.0;
const WOOD: Colour = Colour([0xf3, 0xd9, 0xb1]);

impl Theme {
    /// Its garland, so many times as wide as it is high. That must be 2 or more.
    pub fn garland_art(&self, aspect: f64, inks: Inks) -> Option<Art> {
        let draw = match self.garland {
            Garland::None => return None,
            Garland::Bunting => Self::bunting,
            Garland::Lights => Self::lights,
            Garland::Marigolds => Self::marigolds,
            Garland::Hanging => Self::hanging,
            Garland::Vine => Self::vine,
            Garland::Confetti => Self::confetti,
            Garland::Bars => Self::bars,
            Garland::Pencils => Self::pencils,
        };
        let width = (HEIGHT * aspect as f32).round();
        let mut pen = Pen::new(width, HEIGHT, inks);
        draw(self, &mut pen, width);
        Some(pen.art)
    }

    /// The palette's colours in turn.
    pub fn colour(&self, turn: usize) -> Colour {
        self.palette[turn % self.palette.len()]
    }

    fn charm(&self, pen: &mut Pen, turn: usize, centre: At, side: f32) {
        pen.picture(&self.charms[turn % self.charms.len()].art(pen.inks), centre, side);
    }

    /// Strings of about this `span`, with a thing to `hang` on them about every `pitch`. Its `y` points away from the string.
    fn strung(&self, pen: &mut Pen, [span, sag, pitch]: [f32; 3], hang: impl Fn(&mut Pen, usize)) {
        let mut turn = 0;
        for (_, middle, span) in parts(pen.art.width, span) {
            let left = middle - span / 2.0;
            for (_, x, _) in parts(span, pitch) {
                let share = x / span;
                let (y, slope) = (4.0 * sag * share * (1.0 - share), 4.0 * sag * (1.0 - 2.0 * share) / span);
                hang(pen.turn([left + x, 3.0 + y], [1.0, slope]), turn);
                turn += 1;
            }
            pen.at([left, 3.0]).swag(self.subheading, span, sag, 2.2);
        }
    }

    fn bunting(&self, pen: &mut Pen, width: f32) {
        self.strung(pen, [900.0, (width / 16.0).min(34.0), 72.0], |pen, turn| {
            pen.polygon(self.colour(turn), &[[-28.0, 0.0], [28.0, 0.0], [0.0, 60.0]]);
        });
    }

    fn lights(&self, pen: &mut Pen, _: f32) {
        self.strung(pen, [300.0, 36.0, 78.0], |pen, turn| {
            pen.oval(self.colour(turn), [0.0, 34.0], [14.0, 23.0]).oval(
                Colour::WHITE,
                [-5.0, 30.0],
                [2.5, 7.0],
            );
            pen.bar(self.subheading, [-6.5, 0.0], [6.5, 14.0]);
        });
    }

    fn marigolds(&self, pen: &mut Pen, width: f32) {
        let flower = |pen: &mut Pen, turn: usize, centre: At, radius: f32| {
            pen.dot(self.colour(turn), centre, radius).dot(self.colour(turn + 1), centre, radius * 0.3);
        };
        for (turn, x, _) in parts(width, 115.0) {
            let count = 3 - turn % 2;
            pen.turn([x, 19.0 + 16.0 * count as f32], [0.0, 1.0]).leaf(self.subheading, 31.0, 15.0);
            (0..count).for_each(|at| flower(pen.at([x, 29.0]), at + 2, [0.0, 16.0 * at as f32], 8.5));
        }
        parts(width, 23.0)
            .for_each(|(turn, x, pitch)| flower(pen.at([x, 13.0]), turn, [0.0; 2], pitch / 2.0));
    }

    fn hanging(&self, pen: &mut Pen, width: f32) {
        pen.bar(self.subheading, [0.0, 0.0], [width, 2.0]);
        for (turn, x, pitch) in parts(width - 40.0, 104.0) {
            let (drop, side) = if turn % 2 == 0 { (66.0, 66.0) } else { (40.0, 50.0) };
            pen.at([x + 20.0, 0.0]).bar(self.subheading, [-0.8, 0.0], [0.8, drop - side * 0.3]);
            self.charm(pen, turn, [0.0, drop], side);
            if turn > 0 {
                pen.bar(self.subheading, [pitch / -2.0 - 0.8, 0.0], [pitch / -2.0 + 0.8, 14.0]);
                pen.dot(self.colour(turn), [pitch / -2.0, 18.0], 5.0);
            }
        }
    }

    fn vine(&self, pen: &mut Pen, width: f32) {
        for (turn, middle, span) in parts(width, 170.0) {
            let (left, sag) = (middle - span / 2.0, if turn % 2 == 0 { 13.0 } else { -13.0 });
            pen.at([left, 50.0]).swag(self.subheading, span, sag, 2.4);
            // The leaves grow towards the flower, from both sides.
            for (at, share) in [0.04, 0.16, 0.84, 0.96].into_iter().enumerate() {
                let on_stem = [left + span * share, 50.0 + 4.0 * sag * share * (1.0 - share)];
                for side in [-0.9, 0.9] {
                    pen.turn(on_stem, [0.5 - share, side * 0.4]).leaf(self.colour(at), 32.0, 13.0);
                }
            }
            self.charm(pen.at([middle, 50.0 + sag]), turn, [0.0; 2], 68.0);
        }
    }

    fn confetti(&self, pen: &mut Pen, width: f32) {
        for (turn, x, _) in parts(width - 30.0, 15.0) {
            let (colour, lean) = (self.colour(turn), [scatter(turn * 3) - 0.5, scatter(turn * 7) - 0.4]);
            pen.turn([x + 15.0, 13.0 + 74.0 * scatter(turn)], lean);
            match turn % 7 {
                0 | 3 => pen.dot(colour, [0.0; 2], 6.5),
                1 | 5 => pen.bar(colour, [-10.0, -4.0], [10.0, 4.0]),
                2 => pen.polygon(colour, &[[-8.0, 6.0], [8.0, 6.0], [0.0, -9.0]]),
                4 => pen.dot(colour, [0.0; 2], 4.0),
                _ => pen.bar(colour, [-8.0, -2.0], [8.0, 2.0]).bar(colour, [-2.0, -8.0], [2.0, 8.0]),
            };
        }
    }

    fn bars(&self, pen: &mut Pen, width: f32) {
        for (turn, x, _) in parts(width, 22.0) {
            let swell = 1.0 - (turn % 14).abs_diff(7) as f32 / 8.0;
            let (half, colour) = (2.0 + 40.0 * swell * (0.45 + 0.55 * scatter(turn)), self.colour(turn));
            pen.at([x, 50.0]).bar(colour, [-4.5, -half], [4.5, half]);
            pen.dot(colour, [0.0, -half], 4.5).dot(colour, [0.0, half], 4.5);
        }
    }

    fn pencils(&self, pen: &mut Pen, width: f32) {
        for (turn, x, _) in parts(width, 42.0) {
            let (end, colour) = (18.0 + 52.0 * scatter(turn), self.colour(turn));
            pen.at([x, end]).polygon(WOOD, &[[-11.0, -1.0], [11.0, -1.0], [0.0, 28.0]]);
            pen.polygon(colour, &[[-4.2, 17.0], [4.2, 17.0], [0.0, 28.0]]);
            pen.bar(colour, [-11.0, -end], [11.0, 0.0]).bar(colour.tint(60.0), [-3.5, -end], [3.5, 0.0]);
        }
    }
}

/// `width` in an odd number of parts that are each about `pitch` wide: the number, the middle and the width of each.
fn parts(width: f32, pitch: f32) -> impl Iterator<Item = (usize, f32, f32)> {
    let count = (width / pitch) as usize | 1;
    let pitch = width / count as f32;
    (0..count).map(move |turn| (turn, pitch * (turn as f32 + 0.5), pitch))
}

/// From 0 to 1. Steps of the golden ratio look random, and keep neighbours apart.
fn scatter(turn: usize) -> f32 {
    (turn as f32 * 0.618_034 + 0.3).fract()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paper::theme::BUILT_IN_THEMES;

    #[test]
    fn every_garland_keeps_to_its_box_at_any_width() {
        for (name, _) in BUILT_IN_THEMES {
            let theme = Theme::built_in(name).unwrap();
            for aspect in (20..400).step_by(3).map(|tenths| f64::from(tenths) / 10.0) {
                let art = theme.garland_art(aspect, Inks::All).unwrap();
                for ink in art.layers.iter().map(|layer| layer.path.compute_tight_bounds().unwrap()) {
                    let beyond =
                        [-ink.left(), -ink.top(), ink.right() - art.width, ink.bottom() - art.height];
                    assert!(beyond.iter().all(|&by| by < 0.01), "{name} at {aspect}: {beyond:?}");
                }
            }
        }
    }
}
