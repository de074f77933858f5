//! Where the tickets of a panel go.

use super::Packing;
use super::captions::Captions;
use crate::Result;
use crate::layout::{RuledGrid, Style, does_not_fit};
use crate::page::{Colour, Length, Rect, mm, pt};

/// A cell's height over its width: on a cropped page, and at the most.
const CROPPED_CELL: f64 = 0.62;
const TALLEST_CELL: f64 = 1.5;
/// A code of 25 squares grows by this for each pixel that a square has at 150 dpi. Readers miss
/// some codes whose squares are not whole pixels, or are only three.
const QR_STEP: Length = pt(12.0);

pub struct TicketSlot {
    /// Of the ticket with its captions.
    pub top: Length,
    pub bottom: Length,
    pub cells: RuledGrid,
    pub qr: Option<Rect>,
    /// Halfway to the next ticket.
    pub cut: Length,
}

/// Shares out the room from `top` to `bottom`. On a cropped page, the tickets take what they need.
pub fn slots(
    style: &Style,
    captions: &Captions,
    packing: Packing,
    top: Length,
    bottom: Length,
) -> Result<Vec<TicketSlot>> {
    let Packing { shape, down, is_cropped, .. } = packing;
    let (rows, columns) = (usize::from(shape.rows), usize::from(shape.columns));
    let scissors = style.gap(3.4).max(mm(3.6) * style.ease);
    let (border, whole) = (style.border(Colour::BLACK).width, style.area.width);
    let least_steps = if style.ease > 0.5 { 4.0 } else { 3.0 };
    let (side, quiet) = (QR_STEP * (style.gap(16.0) / QR_STEP).round().clamp(least_steps, 6.0), mm(2.0));
    let width = if style.look.printing.qr { whole - side - quiet * 1.5 } else { whole };
    let (cell, captions_height) = (width / columns as f64, captions.above + captions.below);

    let least = if style.look.printing.qr { side + quiet * 2.0 } else { Length::ZERO };
    let pitch = match is_cropped {
        true => {
            let for_digits = pt(style.template().min_digit_size.get()) * 1.15;
            (cell * CROPPED_CELL).max(for_digits).times(rows).max(least) + captions_height + scissors
        }
        false => (bottom - top + scissors) / down as f64,
    };
    let height = (pitch - scissors - captions_height).min((cell * TALLEST_CELL).times(rows));
    if height + pt(0.01) < least {
        return Err(does_not_fit("a code beside each ticket"));
    }
    let slot = |index: usize| {
        let cut = top + pitch.times(index + 1) - scissors / 2.0;
        let top = top + pitch.times(index) + (pitch - scissors - captions_height - height) / 2.0;
        let grid = Rect::new(Length::ZERO, top + captions.above, width, height);
        let qr = Rect::new(whole - side - quiet * 0.25, grid.origin.y + (height - side) / 2.0, side, side);
        let cells = RuledGrid::new(grid.inset(border / 2.0), rows, columns).rounded(style.radius());
        TicketSlot {
            top,
            bottom: grid.bottom() + captions.below,
            cells,
            qr: style.look.printing.qr.then_some(qr),
            cut,
        }
    };
    Ok((0..down).map(slot).collect())
}
