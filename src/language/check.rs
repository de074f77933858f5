//! Checks a language's file against the English one, which has every key and every place for a value.

use std::collections::BTreeSet;

use toml::{Table, Value};

use super::phrase::{PLURAL_FORMS, places};
use crate::english::{nearest, quoted};
use crate::input::{BAD_VALUE, limits};
use crate::{Error, Result};

pub fn check(own: &Table, english: &Table) -> Result<()> {
    for (key, value) in own {
        let model = english.get(key).ok_or_else(|| unknown(key, english.keys().map(String::as_str)))?;
        check_value(value, model).map_err(|error| error.at(format!("in {key}")))?;
    }
    Ok(())
}

fn check_value(value: &Value, model: &Value) -> Result<()> {
    match (value, model, model.get("other").and_then(Value::as_str)) {
        (Value::String(text), Value::String(model), _) => check_text(text, model, &["reading"]),
        (Value::String(text), _, Some(model)) => check_text(text, model, &[]),
        (Value::Table(forms), _, Some(model)) => check_forms(forms, model),
        (Value::Table(names), Value::Table(model), None) => check(names, model),
        (_, Value::Table(_), None) => Err(wrong("this must be a table of names")),
        _ => Err(wrong("this must be a text between quotes")),
    }
}

fn check_forms(forms: &Table, model: &str) -> Result<()> {
    for (form, text) in forms {
        if !PLURAL_FORMS.contains(&form.as_str()) {
            return Err(unknown(form, PLURAL_FORMS));
        }
        let text = text.as_str().ok_or_else(|| wrong("a plural form must be a text between quotes"))?;
        // A form for one count may spell that count out.
        check_text(text, model, if form == "other" { &[] } else { &["n"] })?;
    }
    if forms.contains_key("other") { Ok(()) } else { Err(wrong("the plural form 'other' is missing")) }
}

fn check_text(text: &str, model: &str, optional: &[&str]) -> Result<()> {
    limits::check_chars("text", text, limits::RULES_CHARS)?;
    let (own, wanted) = (BTreeSet::from_iter(places(text)), BTreeSet::from_iter(places(model)));
    if let Some(strange) = own.difference(&wanted).next() {
        return Err(wrong(&format!("no value goes in {{{strange}}}; the English is {}", quoted(model))));
    }
    match wanted.difference(&own).find(|name| !optional.contains(name)) {
        Some(missing) => Err(wrong(&format!("{{{missing}}} is missing; the English is {}", quoted(model)))),
        None => Ok(()),
    }
}

fn unknown<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    Error::input(format!("unknown key {}", quoted(key)))
        .with_hint(format!("did you mean '{}'?", nearest(key, known).unwrap_or_default()))
}

fn wrong(why: &str) -> Error {
    Error::input(why).advising(BAD_VALUE)
}

/// Every text of a table that has been checked, with its key.
pub fn texts(table: &Table) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    for (key, value) in table {
        match value {
            Value::Table(inner) => {
                found.extend(texts(inner).into_iter().map(|(_, text)| (key.as_str(), text)))
            }
            other => found.extend(other.as_str().map(|text| (key.as_str(), text))),
        }
    }
    found
}
