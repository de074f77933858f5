//! Draws a ticket or a sudoku with characters.

use crate::export::Format;
use crate::games::bingo::Ticket;
use crate::games::sudoku::Grid;
use crate::language::joined;

#[derive(Clone, Copy)]
pub struct Drawing {
    pub format: Format,
    pub padding: usize,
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

/// How numbers are shown instead of plainly, and the columns that each then takes.
pub type Marking<'a> = (&'a dyn Fn(u8) -> String, usize);

/// A one-liner has no line end; the other formats end each line.
pub fn draw_ticket(ticket: &Ticket, drawing: Drawing, marking: Option<Marking>) -> String {
    let cells = ticket.cells();
    if drawing.format == Format::Oneliner {
        let cell = |cell: &Option<u8>| cell.map_or_else(|| ".".into(), |number| number.to_string());
        return joined(cells.as_flattened().iter().map(cell), " ");
    }
    let (show, width) = marking.unwrap_or((&|number| format!("{number:2}"), 2));
    let table = Table { rows: 3, columns: 9, box_height: 3, box_width: 9, cell_width: width };
    table.draw(drawing, |row, column| cells[row][column].map(show))
}

pub fn draw_sudoku(grid: &Grid, drawing: Drawing) -> String {
    if drawing.format == Format::Oneliner {
        return grid.to_string();
    }
    let (side, box_height, box_width) =
        (grid.size().side(), grid.size().box_height(), grid.size().box_width());
    let table = Table { rows: side, columns: side, box_height, box_width, cell_width: 1 };
    table.draw(drawing, |row, column| grid.get(row, column).map(|digit| digit.to_string()))
}

struct Table {
    rows: usize,
    columns: usize,
    box_height: usize,
    box_width: usize,
    cell_width: usize,
}

impl Table {
    fn draw(&self, drawing: Drawing, cell: impl Fn(usize, usize) -> Option<String>) -> String {
        let frame = match drawing.format {
            Format::Plain => None,
            Format::Double => Some(&DOUBLE),
            _ => Some(&LINES),
        };
        let (side, width) = (" ".repeat(drawing.padding), self.cell_width);
        let blank = format!("{:>width$}", if frame.is_some() { " " } else { "." });
        let rule = |strokes: fn(&BoxStyle) -> Strokes| {
            frame.map(strokes).map_or_else(String::new, |strokes| {
                let fill = strokes[1].to_string().repeat(width + 2 * drawing.padding);
                self.line(strokes, vec![fill; self.columns])
            })
        };
        let spacer = if frame.is_some() { rule(|frame| frame.cells) } else { "\n".into() };
        let spacer = spacer.repeat(drawing.padding / 2);
        let (light, heavy) = (rule(|frame| frame.light), rule(|frame| frame.heavy));

        let mut text = rule(|frame| frame.top);
        for row in 0..self.rows {
            if row > 0 {
                text += if row % self.box_height == 0 { &heavy } else { &light };
            }
            let padded = |column| {
                [&side, cell(row, column).as_ref().unwrap_or(&blank), &side].map(String::as_str).concat()
            };
            let cells: Vec<String> = (0..self.columns).map(padded).collect();
            text += &spacer;
            text += &match frame {
                Some(frame) => self.line(frame.cells, cells),
                // With nothing between them, 11 and 23 would read as one number.
                None => cells.join(if drawing.padding == 0 && width > 1 { " " } else { "" }) + "\n",
            };
            text += &spacer;
        }
        text + &rule(|frame| frame.bottom)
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
