//! Reads a table of sales, or plain lines of serials.

use super::{Goods, Sale};
use crate::english::{grouped, listed, quoted};
use crate::games::bingo::guests::{FIRST_NAME, LINES_TO_HEADINGS, NAME, SURNAME, unguarded};
use crate::input::{
    csv_reader, filled_lines, headings_of, limits, separator_in, tidy, unframed, western_digit,
    without_decimals,
};
use crate::{Error, Result};

const SERIAL: &[&str] = &["serial", "serials", "ticket", "card"];
const SHEET: &[&str] = &["sheet", "sheets"];
const BOOK: &[&str] = &["book", "books"];
const BUYER: &[&str] = &["buyer", "sold to", "customer", "player"];
const SELLER: &[&str] = &[
    "seller",
    "sellers",
    "sold by",
    "seller name",
    "vendeur",
    "venditore",
    "vendedor",
    "verkäufer",
    "विक्रेता",
];
/// Columns that say whether a row was sold, and those that say whether it was not.
const SOLD: &[&str] = &["sold", "status"];
const RETURNED: &[&str] = &["returned", "unsold", "void", "refunded", "cancelled"];
const YES: &[&str] = &["yes", "y", "x", "true", "✓", "✔"];
const NO: &[&str] = &["", "no", "n", "false", "0", "-"];

#[derive(Default)]
pub struct SalesTable {
    /// At least one. Each has its line as its origin.
    pub sold: Vec<Sale>,
    /// What gave no sale, though it was not empty: a title or a total.
    pub passed_over: Vec<String>,
    /// The headings of columns that were not read.
    pub unused_columns: Vec<String>,
}

pub fn read_sales(text: &str) -> Result<SalesTable> {
    let text = &unframed(text)?;
    let lines = filled_lines(text);
    if lines.len() > limits::SALES {
        let limit = grouped(limits::SALES);
        return Err(Error::limit(format!("the table has more than {limit} rows"))
            .with_hint("give ranges, such as 1-80"));
    }
    let heads = |&(_, line): &(usize, &str)| !SalesColumns::new(line).goods.is_empty();
    let table = match lines.iter().take(LINES_TO_HEADINGS).position(heads) {
        Some(at) => SalesColumns::new(lines[at].1).read(text, lines[at].0, &lines[..at])?,
        None => plain(&lines)?,
    };
    // No sales would mean that everything was sold.
    if table.sold.is_empty() {
        return Err(Error::input("it has no sales")
            .with_hint("give a row for each serial, sheet or book that was sold"));
    }
    Ok(table)
}

fn plain(lines: &[(usize, &str)]) -> Result<SalesTable> {
    let sale = |&(line, text): &(usize, &str)| {
        let goods = serials(&figures(&text.replace('"', ""))).map_err(|error| {
            error
                .at(format!("line {line}"))
                .with_hint("start with headings: serial, sheet or book, and name and seller if you have them")
        })?;
        Ok(Sale { origin: Some(format!("line {line}")), ..goods.into() })
    };
    Ok(SalesTable { sold: lines.iter().map(sale).collect::<Result<_>>()?, ..SalesTable::default() })
}

type ReadGoods = fn(&str) -> Result<Goods>;

fn serials(cell: &str) -> Result<Goods> {
    cell.parse().map(Goods::Serials)
}

/// In western digits.
fn figures(cell: &str) -> String {
    cell.chars().map(western_digit).collect()
}

fn is_a_total(cells: &[String]) -> bool {
    cells.iter().any(|cell| ["total", "totals"].contains(&cell.to_lowercase().trim_end_matches(':')))
}

/// Where each thing stands in a row.
struct SalesColumns {
    separator: Option<u8>,
    headings: Vec<String>,
    goods: Vec<(usize, ReadGoods)>,
    name: Vec<usize>,
    seller: Option<usize>,
    sold: Option<usize>,
    returned: Option<usize>,
}

impl SalesColumns {
    fn new(line: &str) -> Self {
        let headings = headings_of(line);
        let is_one_of = |heading: &str, names: &[&str]| {
            let mut bare = ["", " number", " numbers", " no", " no.", " #"]
                .into_iter()
                .filter_map(|end| heading.strip_suffix(end));
            bare.any(|bare| names.contains(&bare))
        };
        let column = |names: &[&str]| headings.iter().position(|heading| is_one_of(heading, names));
        let readers: [(&[&str], ReadGoods); 3] = [
            (SERIAL, serials),
            (SHEET, |cell| without_decimals(cell).parse().map(Goods::Sheets)),
            (BOOK, |cell| without_decimals(cell).parse().map(Goods::Books)),
        ];
        Self {
            separator: separator_in(line),
            goods: readers.into_iter().filter_map(|(names, read)| Some((column(names)?, read))).collect(),
            name: [column(FIRST_NAME), column(NAME).or(column(BUYER)), column(SURNAME)]
                .into_iter()
                .flatten()
                .collect(),
            seller: column(SELLER),
            sold: column(SOLD),
            returned: column(RETURNED),
            headings,
        }
    }

    /// The rows of `text` after its `headings_line`, which has the lines `above` it.
    fn read(&self, text: &str, headings_line: usize, above: &[(usize, &str)]) -> Result<SalesTable> {
        if self.headings.iter().any(|heading| heading == "seed") {
            return Err(Error::input(
                "this is a seed list, which has every ticket whether it was sold or not",
            )
            .with_hint("give a table of just the serials, sheets or books that were sold"));
        }
        let mut table = SalesTable {
            passed_over: above.iter().map(|(_, line)| tidy(line)).collect(),
            unused_columns: self.unused(),
            sold: Vec::new(),
        };
        let body: String = text.split_inclusive('\n').skip(headings_line).collect();
        // A quote that is never closed takes the rows after it into its cell.
        let has_an_open_quote = body.matches('"').count() % 2 == 1;
        // Under a lone heading, a cell is the whole line.
        for record in csv_reader(&body, self.separator.unwrap_or(b'\t')).into_records() {
            let record =
                record.map_err(|error| Error::input(error.to_string()).with_hint("save it again as CSV"))?;
            let origin = format!(
                "line {}",
                headings_line + record.position().map_or(0, |position| position.line() as usize)
            );
            let mut cells = Vec::from_iter(record.iter().map(tidy));
            let has_run_on = record
                .iter()
                .enumerate()
                .any(|(at, cell)| cell.contains('\n') && (self.is_used(at) || has_an_open_quote));
            if has_run_on || cells.iter().skip(self.headings.len()).any(|cell| !cell.is_empty()) {
                return Err(Error::input(format!("{origin} does not fit the headings")).with_hint(
                    "keep a row on one line, and put a cell between \"quotes\" if it has a comma",
                ));
            }
            cells.resize(self.headings.len(), String::new());
            if is_a_total(&cells) {
                table.passed_over.push(tidy(&cells.join(" ")));
            } else if cells.iter().any(|cell| !cell.is_empty()) {
                let sale = self.sale(&cells).map_err(|error| error.at(&origin))?;
                table.sold.extend(sale.map(|sale| Sale { origin: Some(origin), ..sale }));
            }
        }
        Ok(table)
    }

    fn is_used(&self, column: usize) -> bool {
        self.goods.iter().any(|&(own, _)| own == column)
            || self.name.contains(&column)
            || [self.seller, self.sold, self.returned].contains(&Some(column))
    }

    fn unused(&self) -> Vec<String> {
        let unused = self
            .headings
            .iter()
            .enumerate()
            .filter(|&(at, heading)| !self.is_used(at) && !heading.is_empty());
        unused.map(|(_, heading)| heading.clone()).collect()
    }

    /// `None` if the row says that it was not sold.
    fn sale(&self, cells: &[String]) -> Result<Option<Sale>> {
        let says = |column: Option<usize>| column.map(|at| self.is_ticked(at, &cells[at])).transpose();
        if says(self.sold)? == Some(false) || says(self.returned)? == Some(true) {
            return Ok(None);
        }
        let filled = Vec::from_iter(self.goods.iter().filter(|&&(at, _)| !cells[at].is_empty()));
        let goods = match filled[..] {
            [&(at, read)] => read(&figures(&cells[at]))?,
            [] => {
                return Err(Error::input("it names no serial, sheet or book")
                    .with_hint("fill it in, or delete the row"));
            }
            _ => {
                let headings = listed(filled.iter().map(|&&(at, _)| quoted(&self.headings[at])), "and");
                return Err(Error::input(format!("it fills {headings}, so it is not clear what was sold"))
                    .with_hint("fill one of them in each row; a ticket's serial is like 17-3"));
            }
        };
        let person = |text: &str| Some(unguarded(&tidy(text)).to_owned()).filter(|text| !text.is_empty());
        let name = Vec::from_iter(self.name.iter().map(|&at| cells[at].as_str())).join(" ");
        Ok(Some(Sale {
            name: person(&name),
            seller: self.seller.and_then(|at| person(&cells[at])),
            ..goods.into()
        }))
    }

    /// A count, as in a ledger, does not say which were sold.
    fn is_ticked(&self, column: usize, cell: &str) -> Result<bool> {
        let (word, is_of_sales) = (cell.to_lowercase(), Some(column) == self.sold);
        match word.as_str() {
            word if YES.contains(&word) => Ok(true),
            word if NO.contains(&word) => Ok(false),
            "sold" | "paid" => Ok(is_of_sales),
            word if RETURNED.contains(&word) => Ok(!is_of_sales),
            _ => Err(Error::input(format!(
                "{} under {} is neither yes nor no",
                quoted(cell),
                quoted(&self.headings[column])
            ))
            .with_hint("write yes or no there, or take the column out and keep just what was sold")),
        }
    }
}
