//! The tinted cells of tickets. A row has one of 126 patterns, so each is a form that pages only name.

use super::file::{hundredths, nearest};
use super::labels::{push_colour, push_operand};
use crate::paper::page::{Blanks, Length, MOST_IN_A_ROW, pt};

/// In cells, with room to spare, so that no viewer clips an edge.
pub const ROW_BOUNDS: [f32; 4] = [-1.0, -1.0, MOST_IN_A_ROW as f32 + 1.0, 2.0];

pub fn push_row_name(code: &mut String, row: u16) {
    code.push('B');
    *code += itoa::Buffer::new().format(row);
}

/// The operators of its form, which takes its colour from the page.
pub fn row_operators(row: u16) -> String {
    let rectangle = |[column, length]: [usize; 2]| format!("{column} 0 {length} 1 re ");
    Blanks::stretches(row).map(rectangle).collect::<String>() + "f"
}

/// The operators for a page of this `height`. They count in cells and from ticket to ticket, which compresses well.
pub fn operators(all: &[Blanks], height: Length) -> String {
    let mut code = String::with_capacity(all.len() * 96);
    for alike in all.chunk_by(|a, b| (a.rect.size, a.colour) == (b.rect.size, b.colour)) {
        let (cell, mut at) = (alike[0].cell(), alike[0].rect.origin);
        code += "q ";
        push_colour(&mut code, alike[0].colour);
        for length in [cell.width, Length::ZERO, Length::ZERO, cell.height * -1.0, at.x, height - at.y] {
            push_operand(&mut code, hundredths(length.to_pt()));
        }
        code += "cm";
        let [width, height] =
            [cell.width, cell.height].map(|side| pt(f64::from(hundredths(side.to_pt())) / 100.0));
        let (mut step, mut rows_below) = (([0.0; 2], String::new()), 0.0);
        for blanks in alike {
            let to = blanks.rect.origin;
            let [across, down] = [(to.x - at.x) / width, (to.y - at.y) / height - rows_below]
                .map(|cells| nearest(cells * 1e4) as f32 / 1e4);
            // Writing a fraction is slow, and most tickets are as far from the last as that was from the one before.
            if step.0 != [across, down] {
                step = ([across, down], format!("1 0 0 1 {across} {down} cm"));
            }
            for (index, row) in blanks.rows.into_iter().enumerate() {
                code += if index == 0 { &step.1 } else { "1 0 0 1 0 1 cm" };
                code.push('/');
                push_row_name(&mut code, row);
                code += " Do ";
            }
            (at, rows_below) = (to, blanks.rows.len() as f64 - 1.0);
        }
        code += "Q\n";
    }
    code
}
