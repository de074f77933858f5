//! Reads a list of words: one a line, a table with clues, or a list for each column.

use std::collections::HashMap;

use super::{Deck, DeckColumn, DeckItem};
use crate::english::quoted;
use crate::input::table::{IGNORE, Role, Table, TableKind};
use crate::input::{is_dash, limits, tidy};
use crate::{Error, Result};

const ROLES: &[Role] = &[
    Role::key(
        "word",
        "word|words|word list|spelling words|spellings|vocabulary|item|items|term|answer|mot|parola|palabra|wort|शब्द",
    ),
    Role::several(
        "clue",
        "clue|clues|definition|question|hint|meaning|description|translation|sum|problem|indice|indizio|pista|hinweis|संकेत",
    ),
];

/// A spreadsheet has saved it, and so has put its own quotes around some cells.
pub static SAVED_WORDS: TableKind = TableKind::new(ROLES, limits::SETTINGS_MB);
/// Commas and quotes are part of a word, unless headings make the text a table.
pub static TYPED_WORDS: TableKind = TableKind { is_typed: true, ..SAVED_WORDS };
/// Its headings are the user's own, and are printed.
pub static WORD_COLUMNS: TableKind = TableKind { roles: &[], ..SAVED_WORDS };

pub struct WordList {
    pub deck: Deck,
    /// Those that stood again, and were left out there.
    pub dropped: Vec<String>,
    /// Words are one if this gives the same for them.
    key: fn(&str) -> String,
    /// By that key, each word's place among the items.
    places: HashMap<String, usize>,
}

/// What a caller could not tell apart is alike in this: kinds of quote and dash, and what is not seen, as an emoji's skin tone is not.
pub fn as_called(word: &str) -> String {
    let plain = |c: char| match c {
        '‘' | '’' | 'ʼ' | '`' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{fe0f}' => None,
        '\u{1f3fb}'..='\u{1f3ff}' => None,
        c => Some(if is_dash(c) { '-' } else { c }),
    };
    tidy(&String::from_iter(word.chars().filter_map(plain)).replace('…', "...").replace("--", "-"))
}

pub fn read_words(table: &Table, key: fn(&str) -> String) -> Result<WordList> {
    let mut list = WordList { deck: Deck::default(), dropped: Vec::new(), key, places: HashMap::new() };
    if table.kind.roles.is_empty() {
        list.read_columns(table)?;
    } else if table.is_lines {
        lines(table)?.into_iter().try_for_each(|word| list.add(&word, "").map(drop))?;
    } else {
        table.need(&["word"], "what the words are")?;
        for row in &table.rows {
            let word = Some(table.cell(row, "word")).filter(|word| !word.is_empty());
            let word = word.ok_or_else(|| {
                Error::input("the word is missing").with_hint("fill it in, or delete the row")
            });
            word.and_then(|word| list.add(word, table.cell(row, "clue")))
                .map_err(|error| error.at(format!("line {}", row.line)))?;
        }
    }
    Ok(list)
}

fn lines(table: &Table) -> Result<Vec<String>> {
    let is_typed = table.kind.is_typed;
    if !is_typed {
        table.has_a_title(true)?;
    }
    let in_columns = Vec::from_iter(
        table.rows.iter().filter(|row| if is_typed { row.text.contains('\t') } else { row.has_several() }),
    );
    Ok(match &table.rows[..] {
        [only] if is_typed && in_columns.is_empty() => {
            only.text.split(',').map(tidy).filter(|word| !word.is_empty()).collect()
        }
        [only] => only.filled().cloned().collect(),
        [first, ..] if table.headings.is_none() && in_columns.len() * 10 >= table.rows.len() * 9 => {
            let (line, text) = (first.line, quoted(&first.text));
            return Err(Error::input(format!(
                "line {line} has several columns, and they have no headings that are known: {text}"
            ))
            .advising("<start with the headings word,clue; or name a column, as in --heading \"Title=word\"; or add --by-column; or save a word a line as .txt|say what each column is for, in the menu over it>").about("words"));
        }
        rows => rows.iter().map(|row| tidy(&row.text)).collect(),
    })
}

impl WordList {
    /// Says whether it is new. A word that stands twice keeps both of its clues.
    fn add(&mut self, name: &str, clue: &str) -> Result<bool> {
        let count = self.deck.items.len();
        let place = *self.places.entry((self.key)(name)).or_insert(count);
        match place == count {
            true => self.deck.items.push(DeckItem { name: name.into(), ..DeckItem::default() }),
            false => self.dropped.push(name.into()),
        }
        let own = &mut self.deck.items[place].clue;
        if !clue.is_empty() && !own.iter().flat_map(|own| own.split(" / ")).any(|known| known == clue) {
            let joined = own.take().map_or(clue.into(), |own| format!("{own} / {clue}"));
            limits::check_chars("clue", own.insert(joined), limits::CLUE_CHARS)
                .map_err(|error| error.at(quoted(name)))?;
        }
        Ok(place == count)
    }

    fn read_columns(&mut self, table: &Table) -> Result<()> {
        for (at, column) in table.columns.iter().enumerate().filter(|(_, column)| column.role != Some(IGNORE))
        {
            let names =
                Vec::from_iter(table.rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty()));
            if !column.heading.is_empty() || !names.is_empty() {
                let count =
                    names.into_iter().map(|name| self.add(name, "").map(usize::from)).sum::<Result<_>>()?;
                self.deck.columns.push(DeckColumn { heading: column.heading.clone(), count });
            }
        }
        Ok(())
    }
}
