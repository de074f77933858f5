//! The words that get printed, from `assets/languages/` or a user's file. The words of lists, JSON
//! and fingerprints are not among them, and never change.

mod check;
mod phrase;
mod words;

pub use words::Language;

use std::fmt::Display;
use std::sync::LazyLock;

use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRuleType, PluralRules};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::english::{grouped, joined, quoted};
use crate::input::read_settings;
use crate::input::table::plain_words;
use crate::{Error, Result};
use phrase::{Counted, Values};

/// The code, name and file of each built-in language. The first has the last word on any key.
pub const BUILT_IN_LANGUAGES: [(&str, &str, &str); 6] = [
    ("en", "English", include_str!("../../assets/languages/en.toml")),
    ("fr", "French", include_str!("../../assets/languages/fr.toml")),
    ("it", "Italian", include_str!("../../assets/languages/it.toml")),
    ("es", "Spanish", include_str!("../../assets/languages/es.toml")),
    ("de", "German", include_str!("../../assets/languages/de.toml")),
    ("hi", "Hindi", include_str!("../../assets/languages/hi.toml")),
];

/// A language as a run record holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum LanguageSource {
    BuiltIn(String),
    /// What a user's file said.
    Own(Table),
}

impl Default for LanguageSource {
    fn default() -> Self {
        Self::BuiltIn(BUILT_IN_LANGUAGES[0].0.into())
    }
}

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
            Language::from_source(LanguageSource::default()).expect("a test reads every built-in language")
        });
        &ENGLISH
    }

    /// By its code, with or without a country, or by its English name.
    pub fn built_in(name: &str) -> Option<Self> {
        let (code, ..) = find_built_in(name)?;
        Some(
            Self::from_source(LanguageSource::BuiltIn(code.into()))
                .expect("a test reads every built-in language"),
        )
    }

    pub fn read(text: &str) -> Result<Self> {
        Self::from_source(LanguageSource::Own(read_settings(text)?))
    }

    pub fn from_source(source: LanguageSource) -> Result<Self> {
        let table = match &source {
            LanguageSource::BuiltIn(code) => built_in_table(code).ok_or_else(|| {
                Error::input(format!("there is no language {}", quoted(code)))
                    .with_hint("install a newer gridpress")
            })?,
            LanguageSource::Own(own) => {
                let english = built_in_table(BUILT_IN_LANGUAGES[0].0).unwrap_or_default();
                check::check(own, &english)?;
                let base = own.get("code").and_then(Value::as_str).and_then(built_in_table);
                laid_over(base.unwrap_or(english), own.clone())
            }
        };
        let language = Self::from_table(source, table)?;
        if language.code.parse::<Locale>().is_err() {
            return Err(Error::input(format!("{} is not a language's code", quoted(&language.code)))
                .with_hint("give one such as pl, cy or pt-BR"));
        }
        Ok(language)
    }

    /// Each text of a user's file, with its key.
    pub fn own_texts(&self) -> Vec<(&str, &str)> {
        match &self.source {
            LanguageSource::BuiltIn(_) => Vec::new(),
            LanguageSource::Own(own) => check::texts(own),
        }
    }

    /// The keys that a user's file leaves to be printed in English, though that is not its language.
    pub fn untranslated(&self) -> Vec<String> {
        let (LanguageSource::Own(own), None) = (&self.source, find_built_in(&self.code)) else {
            return Vec::new();
        };
        let english = built_in_table(BUILT_IN_LANGUAGES[0].0).unwrap_or_default();
        english.into_iter().map(|(key, _)| key).filter(|key| !own.contains_key(key)).collect()
    }

    /// The form of `phrase` that suits `count`, with that as its `{n}`.
    pub fn count(&self, phrase: &Counted, count: usize) -> String {
        self.count_with(phrase, count, &[])
    }

    pub fn count_with(&self, phrase: &Counted, count: usize, others: Values) -> String {
        let number = grouped(count).replace(',', &self.thousands);
        let form = phrase.form(self.category(PluralRuleType::Cardinal, count));
        form.with(&[&[("n", &number as &dyn Display)], others].concat())
    }

    /// "1st", "2nd", "11th".
    pub fn nth(&self, number: u8) -> String {
        self.ordinal.form(self.category(PluralRuleType::Ordinal, number.into())).of(number)
    }

    fn category(&self, kind: PluralRuleType, count: usize) -> PluralCategory {
        let rules = self
            .code
            .parse::<Locale>()
            .ok()
            .and_then(|own| PluralRules::try_new(own.into(), kind.into()).ok());
        rules.map_or(PluralCategory::Other, |rules| rules.category_for(count))
    }

    /// "3 to 7", or "3" when both ends are the same.
    pub fn span<T: Display + PartialEq>(&self, first: T, last: T) -> String {
        if first == last { first.to_string() } else { self.range.with(&[("first", &first), ("last", &last)]) }
    }

    /// "a, b and c".
    pub fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        match &Vec::from_iter(items)[..] {
            [rest @ .., last] if !rest.is_empty() => {
                self.and.with(&[("list", &joined(rest, ", ")), ("last", last)])
            }
            few => joined(few, ""),
        }
    }

    /// "Prizes: line, full house".
    pub fn pair(&self, name: impl Display, value: impl Display) -> String {
        self.named.with(&[("name", &name), ("value", &value)])
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english().clone()
    }
}

fn find_built_in(name: &str) -> Option<(&'static str, &'static str, &'static str)> {
    let code = name.parse::<Locale>().ok().map(|locale| locale.id.language);
    // fr.toml and fr-own are files, but fr-BE is French.
    let code = code.filter(|_| name.len() <= "fr-BE".len());
    let is_it = |&(own, english, _): &(&str, &str, &str)| {
        code.is_some_and(|code| code.as_str() == own) || english.eq_ignore_ascii_case(name)
    };
    BUILT_IN_LANGUAGES.into_iter().find(is_it)
}

fn built_in_table(code: &str) -> Option<Table> {
    read_settings(find_built_in(code)?.2).ok()
}

/// `base` with the keys of `own`. A table of names is merged, but plural forms are replaced together.
fn laid_over(mut base: Table, own: Table) -> Table {
    for (key, value) in own {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(names)), Value::Table(own)) if !names.contains_key("other") => {
                names.extend(own)
            }
            (_, value) => drop(base.insert(key, value)),
        }
    }
    base
}

/// From 1, the one month that starts so in any built-in language. At least three letters are needed.
pub fn month_named(word: &str) -> Option<u8> {
    static MONTHS: LazyLock<Vec<(String, u8)>> = LazyLock::new(|| {
        let names = |words: Language| {
            (1..=12).map(move |month| {
                let name = words.months.translate(&time::Month::December.nth_next(month).to_string());
                (plain_words(&name).concat(), month)
            })
        };
        BUILT_IN_LANGUAGES.iter().filter_map(|own| Language::built_in(own.0)).flat_map(names).collect()
    });
    let word = Some(plain_words(word).concat()).filter(|word| word.len() > 2)?;
    let mut months = MONTHS.iter().filter(|(name, _)| name.starts_with(&word)).map(|&(_, month)| month);
    months.next().filter(|&first| months.all(|other| other == first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_language_is_whole_and_passes_the_checks_for_a_users_file() {
        let keys = |language: &Language| {
            let LanguageSource::Own(table) = &language.source else { panic!() };
            let names =
                table.values().filter(|value| value.get("other").is_none()).filter_map(Value::as_table);
            Vec::from_iter(table.keys().chain(names.flat_map(Table::keys)).cloned())
        };
        let english = Language::read(BUILT_IN_LANGUAGES[0].2).unwrap();
        for (code, _, text) in BUILT_IN_LANGUAGES {
            let own = Language::read(text).unwrap();
            assert_eq!(keys(&own), keys(&english), "{code}");
            assert_eq!(Language::built_in(code).unwrap().code, code);
        }
    }

    #[test]
    fn counts_take_their_languages_plural_forms() {
        let tickets =
            |language: &Language| [0, 1, 2, 5, 1022].map(|count| language.count(&language.tickets, count));
        assert_eq!(
            tickets(Language::english()),
            ["0 tickets", "1 ticket", "2 tickets", "5 tickets", "1,022 tickets"]
        );
        assert_eq!(
            tickets(&Language::built_in("FR-be").unwrap())[..3],
            ["0 carton", "1 carton", "2 cartons"]
        );
        let polish = "code = 'pl'\nthousands = ' '\ntickets = { one = 'jeden los', few = '{n} losy', other = '{n} losów' }";
        let polish = Language::read(polish).unwrap();
        assert_eq!(tickets(&polish), ["0 losów", "jeden los", "2 losy", "5 losów", "1 022 losy"]);
        assert_eq!(
            [1, 2, 3, 4, 11].map(|number| Language::english().nth(number)),
            ["1st", "2nd", "3rd", "4th", "11th"]
        );
    }

    #[test]
    fn a_value_is_never_taken_for_a_place() {
        assert_eq!(Language::english().pair("{value}", "{name}"), "{value}: {name}");
    }
}
