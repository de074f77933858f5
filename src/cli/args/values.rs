//! Parsers for the values of flags.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::english::quoted;
use crate::input::{Keyword, Within, whole_number};
use crate::paper::export::Dpi;
use crate::paper::template::{PuzzlesPerPage, TicketsPerPage};
use crate::seed::RunSeed;
use crate::{Error, Result};

/// What `--solutions` means without a value.
pub const BARE_SOLUTIONS: &str = "together";

/// Parses one of a type's words. Use it with `ignore_case`.
pub fn word<T: Keyword + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.word())).try_map(|text| T::from_word(&text))
}

/// What a flag and its opposite come to; `None` if neither was given.
pub fn switch(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}

/// Parses a count or a number from 1. The limit that applies is named later.
pub fn positive(text: &str) -> Result<u32> {
    match whole_number(text.trim()) {
        Some(number) if number > 0 => Ok(number),
        None if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Error::limit(format!("{} is far past the limit of 1,000,000", quoted(text)))
                .with_hint("ask for fewer"))
        }
        _ => Err(Error::input(format!("{} is not a whole number from 1 up", quoted(text)))
            .with_hint("use digits only, such as 100")),
    }
}

/// Keeps a bare `--solutions` from taking the seed, serial, puzzle or file after it for its value.
/// Letters alone are left to it, so that a misspelt value is still called that.
pub fn with_bare_solutions_filled_in(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_a_word = |text: &OsString| text.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    for next in 1..words.iter().position(|word| word == "--").unwrap_or(words.len()) {
        if words[next - 1] == "--solutions" && !is_a_word(&words[next]) {
            words[next - 1] = format!("--solutions={BARE_SOLUTIONS}").into();
        }
    }
    words
}

pub fn run_seed(text: &str) -> Result<RunSeed> {
    let seed: RunSeed = text.parse()?;
    seed.refuse_printed(|printed| format!("to draw it again, run: gridpress show {printed}")).map(|()| seed)
}

pub fn seconds(text: &str) -> Result<Within<1, 3600>> {
    let number = text.trim().replace(',', ".").parse::<f64>();
    let number = number.map_err(|_| Error::input(format!("{} is not a number of seconds", quoted(text))));
    number.and_then(Within::try_from).map_err(|error| error.with_hint("give a number such as 8 or 12.5"))
}

pub fn dpi(text: &str) -> Result<Dpi> {
    positive(text)?.try_into()
}

pub fn per_page(text: &str) -> Result<PuzzlesPerPage> {
    let count = text.trim().parse::<u8>().ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| Error::input(format!("a page cannot hold {} puzzles", quoted(text))));
    count.and_then(PuzzlesPerPage::try_from).map_err(|error| error.with_hint("choose 1, 2, 4 or 6"))
}

pub fn tickets_per_page(text: &str) -> Result<TicketsPerPage> {
    let count = text
        .trim()
        .parse::<u8>()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| Error::input(format!("a page cannot hold {} tickets", quoted(text))));
    count
        .and_then(TicketsPerPage::try_from)
        .map_err(|error| error.with_hint("choose 1, 2, 3, 4, 6 or 12; square cards may also be 9"))
}
