//! Encodes the tinted cells of tickets ahead of printpdf, as labels are, and for the same reason.

use super::file::hundredths;
use super::labels::{push_colour, push_operand};
use crate::paper::page::{Blanks, Length};

/// Adds to the `code` of a page of this `height`. It counts in cells, which compresses well.
pub fn push_blanks(code: &mut String, blanks: &Blanks, height: Length) {
    let (cell, at) = (blanks.cell(), blanks.rect.origin);
    *code += "q ";
    push_colour(code, blanks.colour);
    for length in [cell.width, Length::ZERO, Length::ZERO, cell.height * -1.0, at.x, height - at.y] {
        push_operand(code, hundredths(length.to_pt()));
    }
    *code += "cm ";
    for stretch in blanks.stretches() {
        code.extend(stretch.into_iter().flat_map(|cells| [char::from(b'0' + cells as u8), ' ']));
        *code += "1 re ";
    }
    *code += "f Q\n";
}
