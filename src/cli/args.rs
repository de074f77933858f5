//! Flags that mean the same in every command that has them.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;

use crate::export::Format;
use crate::input::{Word, whole_number};
use crate::language::{hex, quoted};
use crate::ops::text::TextOptions;
use crate::seed::{PrintedSeed, RunSeed};
use crate::template::Solutions;
use crate::{Error, Result};

/// What `--solutions` means without a value.
pub const BARE_SOLUTIONS: &str = "together";

/// Parses one of a type's words. Use it with `ignore_case`.
pub fn word<T: Word + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.word())).try_map(|text| T::from_word(&text))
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

fn run_seed(text: &str) -> Result<RunSeed> {
    match text.parse::<PrintedSeed>() {
        Ok(seed) if seed.to_string().eq_ignore_ascii_case(text.trim()) => {
            Err(Error::input(format!("{seed} is the printed seed of one sheet or puzzle, not a run seed"))
                .with_hint(format!("to draw it again, run: gridpress show {seed}")))
        }
        _ => text.parse(),
    }
}

#[derive(Args)]
#[command(next_help_heading = "Seeds and top-ups")]
pub struct SeedArgs {
    /// The run seed: any text, to be kept secret [default: 128 random bits]
    #[arg(long, value_name = "TEXT", value_parser = run_seed)]
    seed: Option<RunSeed>,
    /// The number of the first sheet or puzzle [default: 1]
    #[arg(long, value_name = "N", value_parser = positive)]
    pub start: Option<u32>,
    /// Go on from an earlier run, with its seed, options, look and count
    #[arg(long = "continue", value_name = "RUN.toml", conflicts_with_all = ["seed", "start"])]
    pub earlier: Option<PathBuf>,
}

impl SeedArgs {
    pub fn seed(&self) -> Result<RunSeed> {
        if let Some(seed) = &self.seed {
            return Ok(seed.clone());
        }
        let mut bytes = [0; 16];
        rand::rngs::SysRng.try_fill_bytes(&mut bytes).map_err(|error| {
            Error::input(format!("the system gave no random numbers: {error}")).with_hint("pass --seed")
        })?;
        hex(&bytes).parse()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to write [default: by the extension of --output]
    #[arg(long, value_parser = word::<Format>(), ignore_case = true)]
    pub format: Option<Format>,
    /// Replace existing files. An old seed list and run record are kept under new names
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct DrawingArgs {
    /// Spaces beside each cell in text formats
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub padding: usize,
    /// Show printed seeds, as a PDF does by default
    #[arg(long, overrides_with = "hide_seed")]
    show_seed: bool,
    /// Leave printed seeds out, as text does by default
    #[arg(long, overrides_with = "show_seed")]
    hide_seed: bool,
}

impl DrawingArgs {
    pub fn show_seed(&self) -> Option<bool> {
        (self.show_seed || self.hide_seed).then_some(self.show_seed)
    }

    pub fn text_options(&self, format: Format, solutions: Option<Solutions>) -> Result<TextOptions> {
        // A table always has a column for solutions.
        let solutions = solutions.filter(|_| !format.is_table()).unwrap_or(Solutions::None);
        Ok(TextOptions { show_seed: self.show_seed, solutions, ..TextOptions::new(format, self.padding)? })
    }
}
