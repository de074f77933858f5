//! Reads a list of words: one a line, a table with clues, or a list for each column.

use std::collections::{HashMap, HashSet};

use super::{Deck, DeckColumn, DeckItem};
use crate::english::quoted;
use crate::error::Cause;
use crate::input::{cells_of, csv_reader, headings_of, is_blank, separator_in, tidy, unframed};
use crate::{Error, Result};

/// A title may stand above the headings.
const LINES_TO_HEADINGS: usize = 5;

const WORD: &[&str] =
    &["word", "words", "item", "items", "term", "answer", "mot", "parola", "palabra", "wort", "शब्द"];
const CLUE: &[&str] = &[
    "clue",
    "clues",
    "definition",
    "question",
    "hint",
    "meaning",
    "description",
    "translation",
    "sum",
    "problem",
    "définition",
    "indice",
    "indizio",
    "pista",
    "hinweis",
    "संकेत",
];

#[derive(Clone, Copy, PartialEq)]
pub enum WordsLayout {
    /// Commas and quotes are part of a word, unless headings make the text a table.
    Text,
    /// A spreadsheet has saved it, and so has put its own quotes around some cells.
    Spreadsheet,
    ByColumn,
}

#[derive(Default)]
pub struct WordList {
    pub deck: Deck,
    /// A title or a heading.
    pub passed_over: Vec<String>,
    /// The headings of the columns that are neither words nor clues.
    pub unused_columns: Vec<String>,
    /// One of the words, if so many have a comma or semicolon that it was likely meant to part them.
    pub with_separator: Option<String>,
    /// Those that stood again, and were left out there.
    pub dropped: Vec<String>,
    /// Those that differ from an earlier one only in capitals, and were kept.
    pub lookalikes: Vec<String>,
    /// Of each word, among the items.
    places: HashMap<String, usize>,
}

/// With its number.
type WordLine<'a> = (usize, &'a str);

pub fn read_words(text: &str, layout: WordsLayout) -> Result<WordList> {
    if text.starts_with("{\\rtf") {
        return Err(Error::input("it is rich text")
            .with_hint("save it as plain text; in TextEdit, choose Format, Make Plain Text"));
    }
    let text = &unframed(text)?;
    let is_nothing = |c: char| is_blank(c) || layout != WordsLayout::Text && ",;\"".contains(c);
    let lines: Vec<WordLine> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_nothing)).collect();
    let mut list = WordList::default();
    if layout == WordsLayout::ByColumn {
        list.read_columns(text, &lines)?;
    } else if let Some(at) =
        lines.iter().take(LINES_TO_HEADINGS).position(|(_, line)| is_heading(line, layout))
    {
        list.passed_over = lines[..at].iter().map(|(_, line)| tidy(line)).collect();
        list.read_table(text, lines[at])?;
    } else {
        list.read_lines(&lines, layout)?;
        let parted = Vec::from_iter(list.deck.items.iter().filter(|item| item.name.contains([',', ';'])));
        let are_most = parted.len() * 4 >= list.deck.items.len() * 3;
        list.with_separator = parted.first().filter(|_| are_most).map(|item| item.name.clone());
    }
    let mut seen = HashSet::new();
    let again = list.deck.items.iter().filter(|item| !seen.insert(item.name.to_lowercase()));
    list.lookalikes = again.map(|item| item.name.clone()).collect();
    Ok(list)
}

fn is_heading(line: &str, layout: WordsLayout) -> bool {
    let headings = headings_of(line);
    let has = |names: &[&str]| headings.iter().any(|heading| names.contains(&heading.as_str()));
    let is_table =
        layout == WordsLayout::Spreadsheet && headings.iter().filter(|own| !own.is_empty()).count() > 1;
    // A lone line of words with commas between may well have "word" among them.
    has(WORD) && (has(CLUE) || is_table) && headings.len() < 8
}

impl WordList {
    /// Says whether it is new. A word that stands twice keeps both of its clues.
    fn add(&mut self, name: String, clue: Option<String>) -> bool {
        let Some(&first) = self.places.get(&name) else {
            self.places.insert(name.clone(), self.deck.items.len());
            self.deck.items.push(DeckItem { name, clue, ..DeckItem::default() });
            return true;
        };
        match (&mut self.deck.items[first].clue, clue) {
            (Some(own), Some(more)) if !own.split(" / ").any(|known| known == more) => {
                *own += &format!(" / {more}")
            }
            (own @ None, more) => *own = more,
            _ => {}
        }
        self.dropped.push(name);
        false
    }

    fn read_lines(&mut self, lines: &[WordLine], layout: WordsLayout) -> Result<()> {
        let filled = |mut cells: Vec<String>| {
            cells.retain(|cell| !cell.is_empty());
            cells
        };
        let cells = |line: &str| match layout {
            WordsLayout::Text => filled(line.split('\t').map(tidy).collect()),
            _ => filled(spreadsheet_cells(line)),
        };
        let mut names = match lines {
            [(_, only)] if layout == WordsLayout::Text && !only.contains('\t') => {
                filled(only.split(',').map(tidy).collect())
            }
            [(_, only)] => cells(only),
            [(number, first), ..]
                if lines.iter().filter(|(_, line)| cells(line).len() > 1).count() * 10 >= lines.len() * 9 =>
            {
                return Err(Error::input(format!(
                    "line {number} has several columns, and there are no headings: {}",
                    quoted(first)
                ))
                .because(Cause::WordsInColumns));
            }
            _ => lines
                .iter()
                .map(|(_, line)| {
                    <[String; 1]>::try_from(cells(line)).map_or_else(|_| tidy(line), |[only]| only)
                })
                .collect(),
        };
        if layout == WordsLayout::Spreadsheet
            && names.first().is_some_and(|first| WORD.contains(&first.to_lowercase().as_str()))
        {
            self.passed_over.push(names.remove(0));
        }
        for name in names {
            self.add(name, None);
        }
        Ok(())
    }

    fn read_table(&mut self, text: &str, heading: WordLine) -> Result<()> {
        let headings = headings_of(heading.1);
        let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
        let is_unused = |&(at, ref name): &(usize, String)| {
            ![column(WORD), column(CLUE)].contains(&Some(at)) && !name.is_empty()
        };
        let names = cells_of(heading.1, separator_in(heading.1)).into_iter().enumerate();
        self.unused_columns = names.filter(is_unused).map(|(_, name)| name).collect();
        for (line, cells) in rows_under(text, heading)? {
            let cell = |column: Option<usize>| cells.get(column?).filter(|cell| !cell.is_empty()).cloned();
            let missing = || {
                Error::input(format!("line {line}: the word is missing"))
                    .with_hint("fill it in, or delete the row")
            };
            self.add(cell(column(WORD)).ok_or_else(missing)?, cell(column(CLUE)));
        }
        Ok(())
    }

    fn read_columns(&mut self, text: &str, lines: &[WordLine]) -> Result<()> {
        let Some(&heading) = lines.first() else { return Ok(()) };
        let rows = rows_under(text, heading)?;
        for (at, heading) in cells_of(heading.1, separator_in(heading.1)).into_iter().enumerate() {
            let names = Vec::from_iter(
                rows.iter().filter_map(|(_, cells)| cells.get(at)).filter(|cell| !cell.is_empty()),
            );
            if !heading.is_empty() || !names.is_empty() {
                let count = names.into_iter().filter(|&name| self.add(name.clone(), None)).count();
                self.deck.columns.push(DeckColumn { heading, count });
            }
        }
        Ok(())
    }
}

/// A quote that no spreadsheet would have written so is the word's own.
fn spreadsheet_cells(line: &str) -> Vec<String> {
    let whole = line.trim_matches(is_blank).trim_end_matches([',', ';']);
    let inner = whole.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
        Some(inner) => vec![tidy(&inner.replace("\"\"", "\""))],
        None if cells_of(line, separator_in(line)).len() > 1 => cells_of(line, separator_in(line)),
        None => vec![tidy(line)],
    }
}

/// The cells of each row that has any, with its line.
fn rows_under(text: &str, (first, heading): WordLine) -> Result<Vec<(usize, Vec<String>)>> {
    let (separator, mut rows) = (separator_in(heading).unwrap_or(b','), Vec::new());
    let (width, body) =
        (cells_of(heading, Some(separator)).len(), String::from_iter(text.split_inclusive('\n').skip(first)));
    for record in csv_reader(&body, separator).into_records() {
        let record =
            record.map_err(|error| Error::input(error.to_string()).with_hint("save it again as CSV"))?;
        let line = first + record.position().map_or(0, |position| position.line() as usize);
        // A quote that is never closed swallows the rows after it.
        let swallows = |cell: &str| cell.lines().skip(1).any(|more| more.as_bytes().contains(&separator));
        let cells: Vec<String> = record.iter().map(tidy).collect();
        if record.iter().any(swallows) || cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(Error::input(format!("line {line} does not fit the headings")).with_hint(
                "keep a cell on one line; put it between \"quotes\" if it has a comma, and write its own quotes twice",
            ));
        }
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push((line, cells));
        }
    }
    Ok(rows)
}
