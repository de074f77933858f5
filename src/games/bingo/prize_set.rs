//! The prizes of a game, from the sets under `templates/prizes/` or a user's own.

use serde::{Deserialize, Serialize};

use super::Prize;
use crate::english::{listed, nearest, quoted};
use crate::error::Cause;
use crate::input::{limits, read_settings};
use crate::language::Language;
use crate::{Error, Result};

/// The name and text of each built-in set. The first is the default.
pub const BUILT_IN_PRIZES: [(&str, &str); 2] = [
    ("uk", include_str!("../../../templates/prizes/uk.toml")),
    ("tambola", include_str!("../../../templates/prizes/tambola.toml")),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrizeSet {
    #[serde(default = "house_rules")]
    pub name: String,
    #[serde(rename = "prize")]
    pub prizes: Vec<Prize>,
}

fn house_rules() -> String {
    "house rules".into()
}

impl PrizeSet {
    pub fn read(text: &str) -> Result<Self> {
        let set: Self = read_settings(text)?;
        set.check()?;
        Ok(set)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let found = BUILT_IN_PRIZES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, text)| Self::read(text).expect("a test reads every built-in prize set"))
    }

    /// Whether it has the name of a built-in set, but not its prizes.
    pub fn is_changed_built_in(&self) -> bool {
        let plain_name: String = self.name.chars().filter(|c| c.is_alphanumeric()).collect();
        Self::built_in(&plain_name).is_some_and(|built_in| built_in.prizes != self.prizes)
    }

    /// What a report calls it.
    pub fn label(&self, words: &Language) -> String {
        let name =
            if self.name == house_rules() { words.titles.translate(&self.name) } else { self.name.clone() };
        if self.is_changed_built_in() { words.changed_set.with(&[("name", &name)]) } else { name }
    }

    pub fn check(&self) -> Result<()> {
        limits::check_chars("prize set's name", &self.name, limits::TEXT_CHARS)?;
        if !(1..=limits::PRIZES).contains(&self.prizes.len()) {
            let (count, limit) = (self.prizes.len(), limits::PRIZES);
            return Err(Error::limit(format!("the set has {count} prizes; it may have 1 to {limit}"))
                .because(Cause::PrizeCount));
        }
        for (at, prize) in self.prizes.iter().enumerate() {
            if self.prizes[..at].iter().any(|earlier| earlier.is_named(prize.name())) {
                return Err(Error::input(format!("two prizes are named {}", quoted(prize.name())))
                    .with_hint("give each prize a name of its own"));
            }
        }
        Ok(())
    }

    /// The prize called `name` and its set: this one if it has it, else a built-in one.
    pub fn find(&self, name: &str) -> Result<Self> {
        let built_in = BUILT_IN_PRIZES.iter().filter_map(|(set, _)| Self::built_in(set));
        let sets: Vec<Self> = [self.clone()].into_iter().chain(built_in).collect();
        for set in &sets {
            if let Some(prize) = set.prizes.iter().find(|prize| prize.is_named(name)) {
                return Ok(Self { name: set.name.clone(), prizes: vec![prize.clone()] });
            }
        }
        let guess = nearest(name, sets.iter().flat_map(|set| &set.prizes).map(Prize::name));
        let own = listed(self.prizes.iter().map(Prize::name), "and");
        Err(Error::input(format!("there is no prize {}", quoted(name))).with_hint(format!(
            "did you mean '{}'? The set '{}' has {own}",
            guess.unwrap_or_default(),
            self.name
        )))
    }
}

impl Default for PrizeSet {
    fn default() -> Self {
        Self::built_in(BUILT_IN_PRIZES[0].0).expect("the name comes from the same table")
    }
}
