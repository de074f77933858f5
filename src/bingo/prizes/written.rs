//! Prizes as a file writes them, before it is known which cards they are for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::stencil::Stencil;
use super::{Prize, PrizeSet};
use crate::bingo::CardShape;
use crate::english::quoted;
use crate::input::BAD_VALUE;
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct PrizeSet")]
pub struct WrittenSet {
    #[serde(default = "house_rules")]
    pub(super) name: String,
    #[serde(rename = "prize")]
    prizes: Vec<WrittenPrize>,
}

pub fn house_rules() -> String {
    "house rules".into()
}

impl WrittenSet {
    pub fn for_cards(self, shape: CardShape) -> Result<PrizeSet> {
        let prizes = self.prizes.into_iter().map(|prize| prize.for_cards(shape));
        PrizeSet::new(self.name, prizes.collect::<Result<_>>()?)
    }
}

impl From<PrizeSet> for WrittenSet {
    fn from(PrizeSet { name, prizes }: PrizeSet) -> Self {
        Self { name, prizes: prizes.into_iter().map(WrittenPrize::from).collect() }
    }
}

/// The keys of a `[[prize]]` table. Exactly one of those from `any_numbers` to `pattern` gives the pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "struct Definition")]
pub struct WrittenPrize {
    pub(super) name: String,
    pub(super) title: Option<String>,
    pub(super) place: Option<u8>,
    any_numbers: Option<u8>,
    in_one_row: Option<u8>,
    any_rows: Option<u8>,
    any_lines: Option<u8>,
    rows: Option<Vec<u8>>,
    columns: Option<Vec<u8>>,
    positions: Option<Vec<[u8; 2]>>,
    ranks: Option<Vec<u8>>,
    whole_card: Option<bool>,
    pattern: Option<Vec<String>>,
    turns: Option<bool>,
    anywhere: Option<bool>,
    hard_way: Option<bool>,
}

impl WrittenPrize {
    pub fn for_cards(mut self, shape: CardShape) -> Result<Prize> {
        // A key that is false says nothing, so it must not change a record or the hash of the terms.
        for key in [&mut self.whole_card, &mut self.turns, &mut self.anywhere, &mut self.hard_way] {
            *key = key.filter(|&is_set| is_set);
        }
        let refuse =
            |why: String| Error::input(format!("prize {} {why}", quoted(&self.name))).advising(BAD_VALUE);
        let pattern = self.clone().into_pattern().map_err(|why| refuse(why.into()))?;
        let goal = pattern.goal(shape).map_err(|need| refuse(format!("needs {need}")))?;
        Ok(Prize { written: Arc::new(self), pattern, shape, goal })
    }

    fn into_pattern(self) -> Result<Pattern, &'static str> {
        if !is_safe_name(&self.name) {
            return Err("needs a name of up to 40 letters, digits and hyphens, a letter first");
        }
        if self.title.is_some_and(|title| title.chars().count() > 60) {
            return Err("has a title of more than 60 characters");
        }
        if self.place.is_some_and(|place| !(1..=9).contains(&place)) {
            return Err("needs a place from 1 to 9");
        }
        let [turns, anywhere, hard_way] =
            [self.turns, self.anywhere, self.hard_way].map(|key| key == Some(true));
        if (turns || anywhere) && self.pattern.is_none() {
            return Err("has turns or anywhere, which go only with pattern");
        }
        if hard_way && self.pattern.is_none() && self.any_lines.is_none() {
            return Err("has hard-way, which goes only with pattern or any-lines");
        }
        let keys = [
            self.any_numbers.map(Pattern::AnyNumbers),
            self.in_one_row.map(Pattern::InOneRow),
            self.any_rows.map(Pattern::AnyRows),
            self.any_lines.map(|count| Pattern::AnyLines { count, hard_way }),
            self.rows.map(Pattern::Rows),
            self.columns.map(Pattern::Columns),
            self.positions.map(Pattern::Positions),
            self.ranks.map(Pattern::Ranks),
            (self.whole_card == Some(true)).then_some(Pattern::WholeCard),
            self.pattern.map(|rows| Pattern::Drawn { stencil: Stencil { rows, turns, anywhere }, hard_way }),
        ];
        let mut given = keys.into_iter().flatten();
        match (given.next(), given.next()) {
            (Some(pattern), None) => Ok(pattern),
            _ => Err(
                "needs just one of any-numbers, any-rows, rows, columns, positions, ranks, in-one-row, any-lines, whole-card, pattern",
            ),
        }
    }
}

impl From<Prize> for WrittenPrize {
    fn from(prize: Prize) -> Self {
        Arc::unwrap_or_clone(prize.written)
    }
}

/// A name goes into CSV cells, where one that starts with = or looks like a date is changed.
fn is_safe_name(name: &str) -> bool {
    let is_name_part = |c: char| c.is_alphanumeric() || !c.is_ascii() || " -_".contains(c);
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| is_name_part(c) && !c.is_control())
        && name.chars().count() <= 40
}
