//! Measures labels: serials, seeds and our own words, which are Latin-1 and need no shaping.

use std::sync::LazyLock;

use super::{Face, Weight};

/// The height of Noto Sans's capitals and digits.
pub const CAP_HEIGHT: f64 = 0.714;
/// The width of each of its digits, in both weights.
pub const DIGIT_WIDTH: f64 = 0.572;

pub fn label_glyph(code: u8, weight: Weight) -> u16 {
    Face::latin(weight).glyph(code.into()).unwrap_or(0)
}

pub fn label_width(text: &str, weight: Weight) -> f64 {
    static ADVANCES: LazyLock<[[f64; 256]; 2]> = LazyLock::new(|| {
        [Weight::Regular, Weight::Bold].map(|weight| {
            std::array::from_fn(|code| Face::latin(weight).advance(label_glyph(code as u8, weight)))
        })
    });
    debug_assert!(text.chars().all(|symbol| u8::try_from(symbol).is_ok()), "{text} is not Latin-1");
    let advances = &ADVANCES[weight as usize];
    text.chars().map(|symbol| advances[usize::from(symbol as u8)]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_digit_has_the_width_that_centring_assumes() {
        for weight in [Weight::Regular, Weight::Bold] {
            for digit in 0..10 {
                assert_eq!(label_width(&digit.to_string(), weight), DIGIT_WIDTH);
            }
        }
    }
}
