//! Reads TOML settings, with errors that give the line and the nearest right name.

use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use toml::de::DeTable;
use toml::{Table, Value};

use super::decode::not_utf8;
use crate::english::{nearest, quoted};
use crate::{Error, Result};

pub const BAD_VALUE: &str =
    "<`gridpress template` lists the built-in files, which explain every key|put that right, and try again>";

pub fn read_settings<T: DeserializeOwned>(text: &str) -> Result<T> {
    check_encoding(text)?;
    read_exact_settings(text)
}

/// For text that is known to have been decoded without loss.
pub fn read_exact_settings<T: DeserializeOwned>(text: &str) -> Result<T> {
    let syntax = "a line is `key = value`, with text between straight quotes: \"like this\"";
    let at_its_line = |error: &toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start).min(text.len());
        let index = text.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count();
        let explained = explain(error, text.lines().nth(index).unwrap_or_default().trim());
        if error.message().starts_with("missing field") {
            explained
        } else {
            explained.at(format!("line {}", index + 1))
        }
    };
    let table = DeTable::parse(text).map_err(|error| at_its_line(&error).with_hint(syntax))?;
    T::deserialize(toml::Deserializer::from(table)).map_err(|error| at_its_line(&error))
}

/// Reads `KEY=VALUE`. A text needs no quotes, and a list no brackets.
pub fn read_setting<T: DeserializeOwned>(text: &str) -> Result<T> {
    let (key, value) = text.split_once('=').ok_or_else(|| {
        Error::input(format!("{} has no value", quoted(text))).with_hint("write KEY=VALUE, such as margin=15")
    })?;
    let read = |value: Value| Table::from_iter([(key.trim().to_owned(), value)]).try_into::<T>();
    let (plain, list) = (Value::from(value), Value::from(Vec::from_iter(value.split(',').map(str::trim))));
    let first = read(value.trim().parse().unwrap_or(plain.clone()));
    first.or_else(|error| read(plain).or_else(|_| read(list)).map_err(|_| explain(&error, text)))
}

/// The `text` of some settings, comments and all, with the first line of the `changes` and the values that they have for its keys.
pub fn with_values_of(text: &str, changes: &str) -> String {
    let [table, changed] =
        [text, changes].map(|own| DeTable::parse(own).map(|own| own.into_inner()).unwrap_or_default());
    let mut spans =
        Vec::from_iter(changed.iter().filter_map(|(key, new)| Some((table.get(key)?.span(), new.span()))));
    spans.sort_by_key(|(old, _)| old.start);
    let mut whole = text.to_owned();
    spans.into_iter().rev().for_each(|(old, new)| whole.replace_range(old, &changes[new]));
    whole.replacen(text.lines().next().unwrap_or_default(), changes.lines().next().unwrap_or_default(), 1)
}

/// A guess at a legacy encoding could print a wrong letter, so only comments may hold one.
fn check_encoding(text: &str) -> Result<()> {
    let damaged = |line: &str| !line.trim_start().starts_with('#') && line.contains('\u{fffd}');
    match text.lines().position(damaged) {
        Some(index) => Err(not_utf8(index + 1)),
        None => Ok(()),
    }
}

fn explain(error: &toml::de::Error, line: &str) -> Error {
    let message = error.message().trim().replace('\n', "; ");
    // serde reports names only in its message: the wrong one, then the right ones, in backticks.
    let mut names = message.split('`').skip(1).step_by(2);
    match names.next() {
        Some(key) if message.starts_with("missing field") => {
            Error::input(format!("the key {} is missing", quoted(key)))
                .with_hint("add it, or start again from a whole copy of the file")
        }
        Some(key) if message.starts_with("unknown field") => {
            let guess = nearest(key, names).unwrap_or_default();
            Error::input(format!("unknown key {}", quoted(key))).with_hint(format!("did you mean '{guess}'?"))
        }
        _ => Error::input(format!("{message}, in {}", quoted(line))).advising(BAD_VALUE),
    }
}

/// Lets results hold a type as the text that people read for it.
macro_rules! serialize_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(test)]
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                "string".into()
            }

            fn inline(config: &ts_rs::Config) -> String {
                <Self as ts_rs::TS>::name(config)
            }
        }
    };
}

/// The same, and lets files and requests hold it as the text that people type.
macro_rules! serde_as_text {
    ($type:ty) => {
        crate::input::serialize_as_text!($type);

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                crate::input::from_text(deserializer)
            }
        }
    };
}

pub(crate) use {serde_as_text, serialize_as_text};

/// Parses a string of a file or a request. serde has room for one line, so that includes the hint.
pub fn from_text<'de, T: FromStr<Err = Error>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(|error: Error| match error.hint() {
        Some(hint) => D::Error::custom(format!("{error} ({hint})")),
        None => D::Error::custom(error),
    })
}

/// A list of `LEAST` to `MOST` things.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Few<T, const LEAST: usize, const MOST: usize>(Vec<T>);

impl<T, const LEAST: usize, const MOST: usize> TryFrom<Vec<T>> for Few<T, LEAST, MOST> {
    type Error = Error;

    fn try_from(list: Vec<T>) -> Result<Self> {
        match (LEAST..=MOST).contains(&list.len()) {
            true => Ok(Self(list)),
            false => {
                Err(Error::input(format!("this list takes from {LEAST} to {MOST}, and has {}", list.len())))
            }
        }
    }
}

impl<T, const COUNT: usize, const LEAST: usize, const MOST: usize> From<[T; COUNT]> for Few<T, LEAST, MOST> {
    fn from(list: [T; COUNT]) -> Self {
        const { assert!(LEAST <= COUNT && COUNT <= MOST) };
        Self(list.into())
    }
}

impl<T, const LEAST: usize, const MOST: usize> std::ops::Deref for Few<T, LEAST, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// A number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const LOW: u16, const HIGH: u16>(f64);

impl<const LOW: u16, const HIGH: u16> Within<LOW, HIGH> {
    pub fn get(self) -> f64 {
        self.0
    }
}

#[cfg(test)]
impl<const LOW: u16, const HIGH: u16> ts_rs::TS for Within<LOW, HIGH> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        f64::name(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        f64::name(config)
    }
}

impl<const LOW: u16, const HIGH: u16> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = Error;

    fn try_from(value: f64) -> Result<Self> {
        if (f64::from(LOW)..=f64::from(HIGH)).contains(&value) {
            Ok(Self(value))
        } else {
            Err(Error::input(format!("{value:?} is not between {LOW} and {HIGH}")))
        }
    }
}

/// `value` as TOML would have it, where a key with no value is left out.
pub fn without_nulls(value: serde_json::Value) -> serde_json::Value {
    match value {
        serde_json::Value::Object(keys) => keys
            .into_iter()
            .filter(|(_, own)| !own.is_null())
            .map(|(key, own)| (key, without_nulls(own)))
            .collect(),
        serde_json::Value::Array(values) => values.into_iter().map(without_nulls).collect(),
        other => other,
    }
}
