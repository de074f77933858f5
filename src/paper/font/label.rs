//! Labels: serials, seeds and other short texts that are Latin-1 and need no shaping.

use std::fmt;
use std::sync::LazyLock;

use super::{Face, Weight};

/// The height of Noto Sans's capitals and digits.
pub const CAP_HEIGHT: f64 = 0.714;
/// The width of each of its digits, in both weights.
pub const DIGIT_WIDTH: f64 = 0.572;

pub fn label_glyph(code: u8, weight: Weight) -> u16 {
    Face::latin(weight).glyph(code.into()).unwrap_or(0)
}

/// A text in which every character is a code of one byte, with a glyph of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Label(String);

impl Label {
    /// Gives `text` back if it must be shaped.
    pub fn new(text: String) -> Result<Self, String> {
        let is_code = |symbol: char| matches!(symbol, ' '..='~' | '\u{a0}'..='\u{ac}' | '\u{ae}'..='\u{ff}');
        if text.chars().all(is_code) { Ok(Self(text)) } else { Err(text) }
    }

    pub fn codes(&self) -> impl Iterator<Item = u8> {
        self.0.chars().map(|symbol| symbol as u8)
    }

    pub fn width(&self, weight: Weight) -> f64 {
        static ADVANCES: LazyLock<[[f64; 256]; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                std::array::from_fn(|code| Face::latin(weight).advance(label_glyph(code as u8, weight)))
            })
        });
        self.codes().map(|code| ADVANCES[weight as usize][usize::from(code)]).sum()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_latin_1_is_a_label() {
        assert_eq!(
            ["Fête", "Łódź", "a\nb"].map(|text| Label::new(text.into()).is_ok()),
            [true, false, false]
        );
    }

    #[test]
    fn every_digit_has_the_width_that_centring_assumes() {
        for weight in [Weight::Regular, Weight::Bold] {
            for digit in 0..10 {
                assert_eq!(Label::new(digit.to_string()).unwrap().width(weight), DIGIT_WIDTH);
            }
        }
    }
}
