//! Finds the header of a seed list, which may be under a title or, once the list was sorted, anywhere.

use std::io::BufRead;

use super::cells::{DELIMITERS, Dialect, LineCells, LineTable, has_seed};
use crate::archive::row::column_names;
use crate::english::{listed, quoted};
use crate::error::Cause;
use crate::games::ListForm;
use crate::{Error, Result};

/// The search ends after so many lines that are neither the header nor a row.
const MOST_OTHER_LINES: u32 = 200;

pub struct Opening {
    pub header: Header,
    pub dialect: Dialect,
    /// What was read in the search and is still to be parsed: from the first row, or else the header.
    pub lines: Vec<u8>,
    /// The number of the first of those.
    pub first_line: u32,
}

pub fn find_header(source: &mut impl BufRead) -> Result<Opening> {
    let (mut lines, mut first_line, mut other_lines) = (Vec::new(), 1, 0);
    let mut faulty_header = None;
    for number in 1.. {
        let start = lines.len();
        if other_lines == MOST_OTHER_LINES || source.read_until(b'\n', &mut lines)? == 0 {
            break;
        }
        let line = &lines[start..];
        if has_seed(&String::from_utf8_lossy(line)) {
            continue;
        }
        for dialect in dialects(line) {
            let mut table = LineTable::new(dialect, line);
            let Some((_, cells)) = table.next_line()? else { continue };
            match Header::new(&cells) {
                Ok(header) => return Ok(Opening { header, dialect, lines, first_line }),
                Err(Some(fault)) => faulty_header = faulty_header.or(Some((number, fault))),
                Err(None) => {}
            }
        }
        other_lines += 1;
        // A title may have a stray quote, which would swallow the lines after it.
        if start == 0 {
            (lines, first_line) = (Vec::new(), number + 1);
        }
    }
    Err(match faulty_header {
        Some((number, fault)) => Error::input(format!("this is not a whole seed list: {fault}"))
            .at(format!("line {number}"))
            .because(Cause::DamagedList),
        None => Error::input("this is not a seed list: it has no header with 'serial' and 'seed'")
            .with_hint("a seed list is the NAME.seeds.csv that was written beside the PDF"),
    })
}

/// The ways in which `line` might be parted, the plainest first.
fn dialects(line: &[u8]) -> Vec<Dialect> {
    let present = || DELIMITERS.into_iter().filter(|delimiter| line.contains(delimiter));
    let plain = present().map(|delimiter| Dialect { delimiter, inner_delimiter: None });
    let nested = present().flat_map(|delimiter| {
        present().map(move |inner| Dialect { delimiter, inner_delimiter: Some(inner) })
    });
    plain.chain(nested).collect()
}

pub struct Header {
    pub form: ListForm,
    /// Where each of its columns is.
    pub columns: Vec<usize>,
    /// Where `terms` is or, for rows that are pasted under a header without it, where it would be.
    pub terms: usize,
    pub names_terms: bool,
}

impl Header {
    /// Fails with the cause if the line is a header with something wrong, else with `None`.
    pub fn new(cells: &LineCells) -> Result<Self, Option<String>> {
        let names: Vec<String> = (0..cells.len()).map(|at| cells.get(at).to_lowercase()).collect();
        let count = |name: &str| names.iter().filter(|own| *own == name).count();
        let form = ListForm::of_header(|name| count(name) > 0);
        let wanted = column_names(form);
        if wanted.iter().filter(|name| count(name) > 0).count() < wanted.len() - 2
            && count("serial") * count("seed") == 0
        {
            return Err(None);
        }
        let missing: Vec<_> = wanted.iter().filter(|name| count(name) == 0).map(|n| quoted(n)).collect();
        if !missing.is_empty() {
            return Err(Some(format!("its header has no column {}", listed(missing, "or"))));
        }
        if let Some(name) = wanted.iter().find(|name| count(name) > 1) {
            return Err(Some(format!("its header has two columns named '{name}'")));
        }
        let columns = wanted.iter().filter_map(|name| names.iter().position(|own| own == name));
        let (columns, terms) = (Vec::from_iter(columns), names.iter().position(|name| name == "terms"));
        Ok(Self {
            form,
            terms: terms.unwrap_or(columns[columns.len() - 1] + 1),
            names_terms: terms.is_some(),
            columns,
        })
    }
}
