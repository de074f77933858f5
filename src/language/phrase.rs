//! Texts with places for values.

use std::collections::BTreeMap;
use std::fmt::Display;

use icu_plurals::PluralCategory;
use serde::Deserialize;

/// Each by the name that stands for it between braces.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Phrase(String);

impl Phrase {
    /// For a phrase whose one value is `{n}`.
    pub fn of(&self, number: impl Display) -> String {
        self.with(&[("n", &number)])
    }

    /// A value is never searched for places, so it may hold braces.
    pub fn with(&self, values: Values) -> String {
        let mut pieces = self.0.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some((_, value)) = values.iter().find(|(own, _)| *own == name) {
                text += &value.to_string();
            }
            text += after;
        }
        text
    }
}

/// The names of the places in `text`. A brace that is not closed gives an empty one.
pub(super) fn places(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').map_or("", |(name, _)| name))
}

pub(super) const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A phrase that depends on a count.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Counted {
    Always(Phrase),
    Forms {
        other: Phrase,
        #[serde(flatten)]
        special: BTreeMap<String, Phrase>,
    },
}

impl Default for Counted {
    fn default() -> Self {
        Self::Always(Phrase::default())
    }
}

impl Counted {
    pub(super) fn form(&self, category: PluralCategory) -> &Phrase {
        let name = match category {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        };
        match self {
            Self::Always(phrase) => phrase,
            Self::Forms { other, special } => special.get(name).unwrap_or(other),
        }
    }
}

/// Printed names for built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Glossary(BTreeMap<String, String>);

impl Glossary {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(&name.to_lowercase().replace([' ', '_'], "-")).map(String::as_str)
    }

    /// A name that is not built in is the user's own, and stays as it is.
    pub fn translate(&self, name: &str) -> String {
        self.get(name).unwrap_or(name).into()
    }
}
