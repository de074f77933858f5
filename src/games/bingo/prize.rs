//! One prize, and how a file writes it.

use serde::{Deserialize, Serialize};

use super::{CardShape, Pattern};
use crate::english::{capitalised, quoted};
use crate::language::Language;

/// A prize that has passed its checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenPrize", into = "WrittenPrize")]
pub struct Prize {
    name: String,
    title: Option<String>,
    place: Option<u8>,
    pattern: Pattern,
}

impl Prize {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn title(&self) -> String {
        self.title_in(Language::english())
    }

    /// A title that the user gave is never translated.
    pub fn title_in(&self, words: &Language) -> String {
        let title = self.title.as_deref().or(words.prize_titles.get(&self.name));
        title.map_or_else(|| capitalised(&self.name.replace(['-', '_'], " ")), String::from)
    }

    /// 1 for the first call that completes the pattern on some ticket, 2 for the next, and so on.
    pub fn place(&self) -> usize {
        self.place.unwrap_or(1).into()
    }

    /// What wins it, in words.
    pub fn rule(&self) -> String {
        self.rule_in(Language::english())
    }

    pub fn rule_in(&self, words: &Language) -> String {
        let pattern = self.pattern.describe(CardShape::NINETY, words);
        match self.place() {
            1 => pattern,
            place => words.in_place.with(&[("rule", &pattern), ("n", &place)]),
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    pub fn is_named(&self, typed: &str) -> bool {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        plain(&self.name) == plain(typed)
    }
}

/// The keys of a `[[prize]]` table. Exactly one of those after `place` gives the pattern.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "struct Definition")]
struct WrittenPrize {
    name: String,
    title: Option<String>,
    place: Option<u8>,
    any_numbers: Option<u8>,
    any_rows: Option<u8>,
    rows: Option<Vec<u8>>,
    columns: Option<Vec<u8>>,
    positions: Option<Vec<[u8; 2]>>,
    ranks: Option<Vec<u8>>,
}

impl TryFrom<WrittenPrize> for Prize {
    type Error = String;

    fn try_from(written: WrittenPrize) -> Result<Self, String> {
        let WrittenPrize { name, title, place, any_numbers, any_rows, rows, columns, positions, ranks } =
            written;
        let refuse = |why: &str| Err(format!("prize {} {why}", quoted(&name)));
        if !is_safe_name(&name) {
            return refuse("needs a name of up to 40 letters, digits and hyphens, a letter first");
        }
        if title.as_ref().is_some_and(|title| title.chars().count() > 60) {
            return refuse("has a title of more than 60 characters");
        }
        if place.is_some_and(|place| !(1..=9).contains(&place)) {
            return refuse("needs a place from 1 to 9");
        }
        let keys = [
            any_numbers.map(Pattern::AnyNumbers),
            any_rows.map(Pattern::AnyRows),
            rows.map(Pattern::Rows),
            columns.map(Pattern::Columns),
            positions.map(Pattern::Positions),
            ranks.map(Pattern::Ranks),
        ];
        let mut given = keys.into_iter().flatten();
        let (Some(pattern), None) = (given.next(), given.next()) else {
            return refuse("needs just one of any-numbers, any-rows, rows, columns, positions, ranks");
        };
        match pattern.check(CardShape::NINETY) {
            Ok(()) => Ok(Self { name, title, place, pattern }),
            Err(rule) => refuse(&format!("needs {rule}")),
        }
    }
}

impl From<Prize> for WrittenPrize {
    fn from(Prize { name, title, place, pattern }: Prize) -> Self {
        let mut written = Self { name, title, place, ..Self::default() };
        match pattern {
            Pattern::AnyNumbers(count) => written.any_numbers = Some(count),
            Pattern::AnyRows(count) => written.any_rows = Some(count),
            Pattern::Rows(rows) => written.rows = Some(rows),
            Pattern::Columns(columns) => written.columns = Some(columns),
            Pattern::Positions(positions) => written.positions = Some(positions),
            Pattern::Ranks(ranks) => written.ranks = Some(ranks),
        }
        written
    }
}

/// A name goes into CSV cells, where one that starts with = or looks like a date is changed.
fn is_safe_name(name: &str) -> bool {
    let is_name_part = |c: char| c.is_alphanumeric() || !c.is_ascii() || " -_".contains(c);
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| is_name_part(c) && !c.is_control())
        && name.chars().count() <= 40
}
