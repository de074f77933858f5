//! The columns that a seed list has for bingo.
//!
//! The bytes of a CSV line are what the fingerprint is taken over: they may never change.

mod ninety;
mod placing;
mod square;

pub use ninety::ListedSheet;
pub use square::ListedCards;

/// Appends the `separator` and the `number`. A list has millions, so each is one short copy.
fn write_number(separator: u8, number: u8, out: &mut Vec<u8>) {
    let digit = |place: u8| b'0' + number / place % 10;
    match number {
        0..10 => out.extend_from_slice(&[separator, digit(1)]),
        10..100 => out.extend_from_slice(&[separator, digit(10), digit(1)]),
        100.. => out.extend_from_slice(&[separator, digit(100), digit(10), digit(1)]),
    }
}
