//! What a column is for, by its heading or because the user says so.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Table;
use crate::input::limits;

/// The role of a column that the user has set aside.
pub const IGNORE: &str = "ignore";

/// A heading with one of these words says nothing of who is in play, or for how many tickets.
const HARMLESS: &str = "date day time timestamp when at by phone telephone tel mobile cell email mail address \
    postcode zip note notes comment comments remark remarks nickname clue caller winner prize price cost amount cash \
    table seat row room age year class team id ref reference vegetarian vegan diet dietary meal allergies member";

/// What one kind of table is made of.
pub struct TableKind {
    /// Plain lines have the first.
    pub roles: &'static [Role],
    pub megabytes: u64,
    pub most_rows: usize,
    /// Whether a line with no headings above it stands just as it was typed, with its quotes.
    pub is_typed: bool,
    /// Gives the roles that only the cells can tell.
    pub arrange: fn(&mut Table),
}

impl TableKind {
    pub const fn new(roles: &'static [Role], megabytes: u64) -> Self {
        Self { roles, megabytes, most_rows: limits::TABLE_ROWS, is_typed: false, arrange: |_| {} }
    }
}

pub struct Role {
    pub name: &'static str,
    /// With `|` between them. `*` stands for any words around the one that follows it.
    headings: &'static str,
    /// Whether its heading is enough to make a row the headings.
    is_key: bool,
    pub(super) may_repeat: bool,
}

impl Role {
    pub const fn one(name: &'static str, headings: &'static str) -> Self {
        Self { name, headings, is_key: false, may_repeat: false }
    }

    pub const fn key(name: &'static str, headings: &'static str) -> Self {
        Self { is_key: true, ..Self::one(name, headings) }
    }

    pub const fn several(name: &'static str, headings: &'static str) -> Self {
        Self { may_repeat: true, ..Self::one(name, headings) }
    }
}

/// A role that the user gives to a column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heading {
    /// Its heading, or its place, as in "column 2".
    pub column: String,
    pub role: String,
}

/// In lower case, and without accents or punctuation.
pub fn plain_words(text: &str) -> Vec<String> {
    let mut letters = text.to_lowercase();
    if !letters.is_ascii() {
        letters = letters.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
    }
    letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// From 1, the place of a plain `word` in a `list` that has spaces between its own.
pub fn place_in(list: &str, word: &str) -> Option<u32> {
    list.contains(word)
        .then(|| (1..).zip(list.split(' ')).find(|&(_, own)| own == word))?
        .map(|(place, _)| place)
}

/// Whether `text` has any of such a list of `words`.
pub fn has_word(text: &str, words: &str) -> bool {
    plain_words(text).iter().any(|own| place_in(words, own).is_some())
}

pub fn is_harmless(heading: &str) -> bool {
    has_word(heading, HARMLESS)
}

/// What is left of a heading whatever its case, spaces, punctuation or brackets. Every spelling of "number" is "no".
pub fn plain_heading(heading: &str) -> String {
    let mut words = plain_words(&heading.replace("(s)", "s").replace(['#', '№'], " no ").replace('°', "o"));
    words.retain(|word| !["of", "optional", "required"].contains(&word.as_str()));
    for word in words.iter_mut().filter(|word| ["nos", "nr", "num"].contains(&word.as_str())) {
        *word = "no".into();
    }
    let plain = words.concat().replace("numbers", "no").replace("number", "no");
    plain.strip_suffix("yesno").or(plain.strip_suffix("yn")).unwrap_or(&plain).into()
}

/// The headings that one kind of table knows, and those that the user has added.
pub(super) struct Vocabulary {
    pub kind: &'static TableKind,
    usual: HashMap<String, &'static Role>,
    /// By plain heading. Those for other kinds of table are left out.
    pub given: Vec<(String, &'static str)>,
}

impl Vocabulary {
    pub fn new(kind: &'static TableKind, given: &[Heading]) -> Self {
        let usual = kind
            .roles
            .iter()
            .flat_map(|role| role.headings.split('|').map(move |own| (plain_heading(own), role)));
        let names = || kind.roles.iter().map(|role| role.name).chain([IGNORE]);
        let given = given
            .iter()
            .filter_map(|own| Some((plain_heading(&own.column), names().find(|&name| name == own.role)?)));
        Self { kind, usual: usual.filter(|own| !own.0.is_empty()).collect(), given: given.collect() }
    }

    pub fn given_role(&self, heading: &str) -> Option<&'static str> {
        let plain = plain_heading(heading);
        self.given.iter().rfind(|own| own.0 == plain && !heading.is_empty()).map(|own| own.1)
    }

    pub fn usual_role(&self, heading: &str) -> Option<&'static Role> {
        let has_its_word = |role: &&Role| {
            role.headings
                .split('|')
                .filter_map(|own| own.strip_prefix('*'))
                .any(|word| has_word(heading, word))
                && !is_harmless(heading)
                && !has_word(heading, "raffle paid drink drinks food")
        };
        self.usual.get(&plain_heading(heading)).copied().or(self.kind.roles.iter().find(has_its_word))
    }

    /// How many of a row's `cells` are known as headings, or 0 if that is too few to make it the headings.
    pub fn score(&self, cells: &[String]) -> usize {
        let (mut keys, mut roles, mut harmless) = (0, 0, 0);
        for cell in cells.iter().take(limits::TABLE_COLUMNS).filter(|cell| !cell.is_empty()) {
            match (self.given_role(cell), self.usual_role(cell)) {
                (Some(_), _) => (keys, roles) = (keys + 2, roles + 1),
                (None, Some(role)) => (keys, roles) = (keys + usize::from(role.is_key), roles + 1),
                (None, None) => harmless += usize::from(is_harmless(cell)),
            }
        }
        // A typed line may well have a comma, and a heading's word beside it.
        let is_enough = if self.kind.is_typed {
            keys > 1 || keys == 1 && roles + harmless > 1
        } else {
            keys > 0 || roles > 1
        };
        if is_enough { roles } else { 0 }
    }
}
