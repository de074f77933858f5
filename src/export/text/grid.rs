//! Draws a grid of numbers with characters.

use crate::error::Cause;
use crate::export::Format;
use crate::input::limits;
use crate::{Error, Result};

pub struct NumberGrid {
    pub columns: usize,
    /// Heavy lines go around each box of so many cells.
    pub box_height: usize,
    pub box_width: usize,
    /// Of the highest number that a cell could hold.
    pub digits: usize,
    /// Row by row, with 0 for a blank.
    pub cells: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Drawing {
    format: Format,
    padding: usize,
}

/// How numbers are shown instead of plainly.
pub struct Marking<'a> {
    pub show: &'a dyn Fn(u8) -> String,
    /// The columns of a terminal that each then takes.
    pub width: usize,
}

/// The characters of one line: left end, fill, light crossing, heavy crossing, right end.
type Strokes = [char; 5];

struct BoxStyle {
    top: Strokes,
    cells: Strokes,
    light: Strokes,
    heavy: Strokes,
    bottom: Strokes,
}

const LINES: BoxStyle = BoxStyle {
    top: ['┏', '━', '┯', '┳', '┓'],
    cells: ['┃', ' ', '│', '┃', '┃'],
    light: ['┠', '─', '┼', '╂', '┨'],
    heavy: ['┣', '━', '┿', '╋', '┫'],
    bottom: ['┗', '━', '┷', '┻', '┛'],
};

const DOUBLE: BoxStyle = BoxStyle {
    top: ['╔', '═', '╤', '╦', '╗'],
    cells: ['║', ' ', '│', '║', '║'],
    light: ['╟', '─', '┼', '╫', '╢'],
    heavy: ['╠', '═', '╪', '╬', '╣'],
    bottom: ['╚', '═', '╧', '╩', '╝'],
};

impl Drawing {
    pub fn new(format: Format, padding: usize) -> Result<Self> {
        if padding > limits::PADDING {
            let message = format!("a padding of {padding} is past the limit of {}", limits::PADDING);
            return Err(Error::limit(message).because(Cause::Padding));
        }
        Ok(Self { format, padding })
    }

    pub fn format(self) -> Format {
        self.format
    }

    pub fn is_one_line(self) -> bool {
        self.format == Format::Oneliner
    }

    /// A one-liner has no line end; the other formats end each line.
    pub fn draw(self, grid: &NumberGrid) -> String {
        if self.is_one_line() {
            return grid.one_line();
        }
        let width = grid.digits;
        self.draw_marked(grid, Marking { show: &|number| format!("{number:width$}"), width })
    }

    pub fn draw_marked(self, grid: &NumberGrid, Marking { show, width }: Marking) -> String {
        let style = match self.format {
            Format::Plain => None,
            Format::Double => Some(&DOUBLE),
            _ => Some(&LINES),
        };
        let side = " ".repeat(self.padding);
        let blank = format!("{:>width$}", if style.is_some() { " " } else { "." });
        let rule = |strokes: fn(&BoxStyle) -> Strokes| {
            style.map(strokes).map_or_else(String::new, |strokes| {
                let fill = strokes[1].to_string().repeat(width + 2 * self.padding);
                grid.line(strokes, vec![fill; grid.columns])
            })
        };
        let spacer = if style.is_some() { rule(|style| style.cells) } else { "\n".into() };
        let spacer = spacer.repeat(self.padding / 2);
        let (light, heavy) = (rule(|style| style.light), rule(|style| style.heavy));

        let mut text = rule(|style| style.top);
        for (row, numbers) in grid.cells.chunks(grid.columns).enumerate() {
            if row > 0 {
                text += if row % grid.box_height == 0 { &heavy } else { &light };
            }
            let padded = |&number: &u8| match number {
                0 => [side.as_str(), &blank, &side].concat(),
                _ => [side.as_str(), &show(number), &side].concat(),
            };
            let cells: Vec<String> = numbers.iter().map(padded).collect();
            text += &spacer;
            text += &match style {
                Some(style) => grid.line(style.cells, cells),
                // With nothing between them, 11 and 23 would read as one number.
                None => cells.join(if self.padding == 0 && width > 1 { " " } else { "" }) + "\n",
            };
            text += &spacer;
        }
        text + &rule(|style| style.bottom)
    }
}

impl NumberGrid {
    fn one_line(&self) -> String {
        let (mut line, mut digits) = (String::with_capacity(3 * self.cells.len()), itoa::Buffer::new());
        for (index, &number) in self.cells.iter().enumerate() {
            if index > 0 && self.digits > 1 {
                line.push(' ');
            }
            line += if number == 0 { "." } else { digits.format(number) };
        }
        line
    }

    fn line(&self, [left, _, light, heavy, right]: Strokes, cells: Vec<String>) -> String {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            line.push(match column {
                0 => left,
                _ if column % self.box_width == 0 => heavy,
                _ => light,
            });
            line += cell;
        }
        line.extend([right, '\n']);
        line
    }
}
