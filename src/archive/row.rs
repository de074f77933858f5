//! One row of a seed list, and how it is written.
//!
//! No value can hold a comma, a quote or users' text, so none is ever quoted. The bytes of a CSV
//! line are also what the fingerprint is taken over: they may never change.

use serde::Serialize;

use crate::games::sudoku::{Grid, Level};
use crate::language::joined;
use crate::run::{Content, Game, Item};
use crate::seed::{Placing, PrintedSeed, Serial, TypedSerial};

pub type Rows = [[u8; 5]; 3];

pub const ROW_NAMES: [&str; 3] = ["top", "middle", "bottom"];

pub fn column_names(game: Game) -> &'static [&'static str] {
    match game {
        Game::Bingo => &["serial", "seed", "book", "game", "top", "middle", "bottom", "run"],
        Game::Sudoku => &["serial", "seed", "level", "puzzle", "solution", "run"],
    }
}

pub fn csv_header(game: Game) -> String {
    column_names(game).join(",") + "\n"
}

/// What a list says of one ticket or puzzle, which need not be true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListRow {
    pub seed: PrintedSeed,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Ticket { ticket: u8, placing: Placing, rows: Rows },
    Puzzle { level: Option<Level>, givens: Grid, solution: Grid },
}

impl ListRow {
    /// The six rows of a sheet or the one of a puzzle; none if the item has no seed.
    pub fn all_of(item: &Item) -> impl Iterator<Item = Self> + '_ {
        let count = if let Content::Sheet(_) = item.content { 6 } else { 1 };
        (1..=count).filter_map(|ticket| Self::of(item, ticket))
    }

    /// The row for `ticket` of a sheet. A puzzle has only one.
    pub fn of(item: &Item, ticket: u8) -> Option<Self> {
        let body = match &item.content {
            Content::Sheet(sheet) => {
                let rows = sheet.tickets().get(usize::from(ticket).checked_sub(1)?)?.rows();
                Body::Ticket { ticket, placing: item.placing, rows }
            }
            Content::Puzzle(puzzle) => {
                Body::Puzzle { level: puzzle.level(), givens: *puzzle.givens(), solution: *puzzle.solution() }
            }
        };
        Some(Self { seed: item.seed?, body })
    }

    pub fn ticket(&self) -> Option<u8> {
        match self.body {
            Body::Ticket { ticket, .. } => Some(ticket),
            Body::Puzzle { .. } => None,
        }
    }

    pub fn serial_in(&self, item: Serial) -> TypedSerial {
        TypedSerial { ticket: self.ticket(), ..item.into() }
    }

    fn write_serial(&self, serial: Option<Serial>, out: &mut Vec<u8>) {
        if let Some(serial) = serial {
            serial.write_to(out);
            out.extend(self.ticket().map(|_| b'-'));
        }
        out.extend(self.ticket().map(|ticket| b'0' + ticket));
    }

    pub fn write_csv(&self, serial: Option<Serial>, run: &str, out: &mut Vec<u8>) {
        let mut number = itoa::Buffer::new();
        self.write_serial(serial, out);
        out.push(b',');
        out.extend_from_slice(&self.seed.printed());
        out.push(b',');
        match &self.body {
            Body::Ticket { placing, rows, .. } => {
                out.extend_from_slice(placing.book.map_or("", |book| number.format(book)).as_bytes());
                out.push(b',');
                out.extend_from_slice(number.format(placing.game).as_bytes());
                for row in rows {
                    for (separator, value) in b",    ".iter().zip(row) {
                        match value / 10 {
                            0 => out.extend_from_slice(&[*separator, b'0' + value]),
                            tens => out.extend_from_slice(&[*separator, b'0' + tens, b'0' + value % 10]),
                        }
                    }
                }
            }
            Body::Puzzle { level, givens, solution } => {
                let cells = [Level::label(*level), &givens.slashed(), &solution.slashed()];
                out.extend_from_slice(cells.join(",").as_bytes());
            }
        }
        out.push(b',');
        out.extend_from_slice(run.as_bytes());
        out.push(b'\n');
    }

    /// The row as a JSON object has it. An empty cell is `null`.
    pub fn to_json(self, serial: Option<Serial>, run: &str) -> impl Serialize {
        let mut name = Vec::new();
        self.write_serial(serial, &mut name);
        let fields = match self.body {
            Body::Ticket { placing: Placing { book, game }, rows: [top, middle, bottom], .. } => {
                JsonFields::Ticket { book, game, top, middle, bottom }
            }
            Body::Puzzle { level, givens, solution } => JsonFields::Puzzle {
                level: Level::label(level),
                puzzle: givens.to_string(),
                solution: solution.to_string(),
            },
        };
        JsonRow {
            serial: String::from_utf8(name).ok().filter(|name| !name.is_empty()),
            seed: self.seed.to_string(),
            fields,
            run: (!run.is_empty()).then_some(run),
        }
    }

    /// The first thing in which this row differs from the `right` one, which `source` gives.
    pub fn difference(&self, right: &Self, source: &str) -> Option<String> {
        if self == right {
            return None;
        }
        let mut pairs = self.described().into_iter().zip(right.described());
        let ((name, listed), (other_name, true_value)) = pairs.find(|(a, b)| a != b)?;
        Some(match name == other_name {
            true => format!("{name} is '{listed}', but {source} gives '{true_value}'"),
            false => format!("{source} is of the other game"),
        })
    }

    fn described(&self) -> Vec<(&'static str, String)> {
        let mut cells = vec![("seed", self.seed.to_string())];
        match &self.body {
            Body::Ticket { placing, rows, .. } => {
                cells.push(("book", placing.book.map(|book| book.to_string()).unwrap_or_default()));
                cells.push(("game", placing.game.to_string()));
                cells.extend(ROW_NAMES.into_iter().zip(rows.map(|row| joined(row, " "))));
            }
            Body::Puzzle { level, givens, solution } => cells.extend([
                ("level", Level::label(*level).to_owned()),
                ("puzzle", givens.slashed()),
                ("solution", solution.slashed()),
            ]),
        }
        cells
    }
}

#[derive(Serialize)]
struct JsonRow<'a> {
    serial: Option<String>,
    seed: String,
    #[serde(flatten)]
    fields: JsonFields,
    run: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonFields {
    Ticket { book: Option<u32>, game: u32, top: [u8; 5], middle: [u8; 5], bottom: [u8; 5] },
    Puzzle { level: &'static str, puzzle: String, solution: String },
}
