//! Draws a grid of numbers with characters.

use unicode_width::UnicodeWidthStr;

use super::{GridParts, parts};
use crate::input::limits;
use crate::paper::export::Format;
use crate::{Error, Result};

pub struct NumberGrid {
    pub columns: usize,
    /// Heavy lines go around each box of so many cells.
    pub box_height: usize,
    pub box_width: usize,
    /// Of the highest number that a cell could hold. If that is 1, the numbers from 10 on are letters.
    pub digits: usize,
    /// Row by row, with 0 for a blank.
    pub cells: Vec<u8>,
    pub words: Option<GridWords>,
    pub parts: Option<GridParts>,
}

/// What a drawing shows in place of the numbers. A grid that has these has no blanks.
pub struct GridWords {
    /// One for each column, or none.
    pub headings: Vec<String>,
    pub cells: Vec<String>,
    /// What a one-liner has for 0.
    pub zero: &'static str,
}

/// In a box, longer words go on over further lines.
const WORDS_WIDTH: usize = 13;

#[derive(Clone, Copy)]
pub struct Drawing {
    format: Format,
    padding: usize,
}

/// What is put around the cells that are not blank.
pub struct Marking<'a> {
    /// It is given the number, and a line of its text.
    pub show: &'a dyn Fn(u8, &str) -> String,
    /// The columns of a terminal that this adds.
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
            return Err(Error::limit(message)
                .advising("choose a smaller <--padding|padding>")
                .about("padding"));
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
        match (&grid.parts, self.format) {
            (Some(own), Format::Lines) => parts::draw(grid, own, &parts::LINES, self.padding),
            (Some(own), Format::Double) => parts::draw(grid, own, &parts::DOUBLE, self.padding),
            _ => self.draw_marked(grid, Marking { show: &|_, text| text.into(), width: 0 }),
        }
    }

    pub fn draw_marked(self, grid: &NumberGrid, marking: Marking) -> String {
        let style = match self.format {
            Format::Plain => None,
            Format::Double => Some(&DOUBLE),
            _ => Some(&LINES),
        };
        let (texts, text_width) =
            grid.texts(if style.is_some() { WORDS_WIDTH - marking.width } else { usize::MAX });
        let (side, width) = (" ".repeat(self.padding), text_width + marking.width);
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

        let mut text = String::new();
        if let Some(GridWords { headings, .. }) = grid.words.as_ref().filter(|_| style.is_some())
            && !headings.is_empty()
        {
            let centred = headings.iter().map(|heading| centred(heading, width + 2 * self.padding));
            text += grid.line([' '; 5], centred.collect()).trim_end();
            text.push('\n');
        }
        text += &rule(|style| style.top);
        for (row, (numbers, texts)) in
            grid.cells.chunks(grid.columns).zip(texts.chunks(grid.columns)).enumerate()
        {
            if row > 0 {
                text += if row % grid.box_height == 0 { &heavy } else { &light };
            }
            text += &spacer;
            for line in 0..texts.iter().map(Vec::len).max().unwrap_or(0).max(1) {
                let padded = |(&number, lines): (&u8, &Vec<String>)| match lines.get(line) {
                    None => [side.as_str(), &blank, &side].concat(),
                    Some(own) => [side.as_str(), &(marking.show)(number, own), &side].concat(),
                };
                let cells: Vec<String> = numbers.iter().zip(texts).map(padded).collect();
                text += &match style {
                    Some(style) => grid.line(style.cells, cells),
                    // With nothing between them, 11 and 23 would read as one number.
                    None => cells.join(if self.padding == 0 && width > 1 { " " } else { "" }) + "\n",
                };
            }
            text += &spacer;
        }
        text + &rule(|style| style.bottom)
    }
}

fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2))
}

/// Lines of up to `width`, broken at spaces. A longer word has a line to itself.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(last) if last.width() + 1 + word.width() <= width => *last += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

impl NumberGrid {
    /// The lines of each cell, of which a blank has none; and the width that they all have.
    fn texts(&self, wrap_at: usize) -> (Vec<Vec<String>>, usize) {
        let Some(GridWords { headings, cells, .. }) = &self.words else {
            let lines = |&number: &u8| {
                Vec::from_iter((number != 0).then(|| {
                    self.letter(number)
                        .map_or_else(|| format!("{number:digits$}", digits = self.digits), String::from)
                }))
            };
            return (self.cells.iter().map(lines).collect(), self.digits);
        };
        let cells: Vec<Vec<String>> = cells.iter().map(|text| wrapped(text, wrap_at)).collect();
        let width =
            cells.iter().flatten().chain(headings).map(|line| line.width()).fold(self.digits, usize::max);
        (cells.iter().map(|lines| lines.iter().map(|line| centred(line, width)).collect()).collect(), width)
    }

    fn letter(&self, number: u8) -> Option<char> {
        (self.digits == 1 && number >= 10).then(|| char::from(b'A' + number - 10))
    }

    fn one_line(&self) -> String {
        let (mut line, mut digits) = (String::with_capacity(3 * self.cells.len()), itoa::Buffer::new());
        for (index, &number) in self.cells.iter().enumerate() {
            if index > 0 && self.digits > 1 {
                line.push(' ');
            }
            match self.letter(number) {
                Some(letter) => line.push(letter),
                None if number == 0 => line += self.words.as_ref().map_or(".", |words| words.zero),
                None => line += digits.format(number),
            }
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
