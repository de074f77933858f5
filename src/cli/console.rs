//! What a person sees: results on standard output; summaries, progress and errors on standard error.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use clap::error::{ContextKind, ErrorKind};

use super::disk::Computer;
use super::exit::Exit;
use super::progress::ProgressDisplay;
use crate::Error;
use crate::diagnostic::{Diagnostic, Front};
use crate::english::harmless;
use crate::run::{Fact, Headline, Tone, Warned, World};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub struct Console {
    quiet: bool,
    computer: Computer,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        let progress = ProgressDisplay::new(!quiet && io::stderr().is_terminal());
        Self { quiet, computer: Computer { progress: progress.into() } }
    }

    /// What operations run in.
    pub fn world(&self) -> &dyn World {
        &self.computer
    }

    /// Shows an operation's warnings, and gives what came of it.
    pub fn heed<T>(&self, Warned { result, warnings }: Warned<T>) -> crate::Result<T> {
        self.computer.progress.borrow_mut().clear();
        warnings.iter().for_each(warn_of);
        result
    }

    /// The same for the writing of an answer, whose exit code a closed pipe must not change.
    pub fn heed_output<T: Default>(&self, outcome: Warned<T>) -> crate::Result<T> {
        match self.heed(outcome) {
            Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => Ok(T::default()),
            result => result,
        }
    }

    /// A line of the summary.
    pub fn say(&self, line: &str) {
        if !self.quiet {
            to_stderr(format_args!("{}", harmless(line)));
        }
    }

    pub fn fact(&self, name: &str, value: impl std::fmt::Display) {
        self.say(&fact(name, value));
    }
}

/// A name and its value, lined up with others.
pub fn fact(name: &str, value: impl std::fmt::Display) -> String {
    format!("  {name:<12} {}", harmless(&value.to_string()))
}

pub fn facts(facts: Vec<Fact>) -> impl Iterator<Item = String> {
    facts.into_iter().map(|(name, value)| fact(&harmless(&name), value))
}

pub fn styled(headline: &Headline) -> String {
    let style = match headline.tone {
        Tone::Good => GOOD,
        Tone::Doubtful => DOUBTFUL,
        Tone::Bad => BAD,
    };
    format!("{style}{}{style:#}", harmless(&headline.to_string()))
}

/// Shown even with `--quiet`.
pub fn warn(message: &str) {
    to_stderr(format_args!("{DOUBTFUL}warning:{DOUBTFUL:#} {}", harmless(message)));
}

pub fn warn_of(warning: &Diagnostic) {
    warn(&warning.worded(Front::Command));
}

pub fn error(message: &str, hint: &str) {
    to_stderr(format_args!("{BAD}error:{BAD:#} {}", harmless(message)));
    to_stderr(format_args!("hint: {}", harmless(hint)));
}

fn to_stderr(line: std::fmt::Arguments) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Prints a result, in colour on a terminal only. A closed pipe does not change the verdict.
pub fn print(text: &str) -> anyhow::Result<()> {
    match write(text) {
        Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// The same where a closed pipe ends the work, as no one would see what came next.
pub fn show(text: &str) -> anyhow::Result<()> {
    Ok(write(text)?)
}

fn write(text: &str) -> crate::Result<()> {
    // Taking colour out is slow, and a plain text has none.
    let is_plain =
        text.bytes().fold(true, |is_plain, byte| is_plain & (byte == b'\n' || (b' '..=b'~').contains(&byte)));
    let out: &mut dyn Write =
        if is_plain { &mut io::stdout().lock() } else { &mut anstream::stdout().lock() };
    out.write_all(text.as_bytes())
        .and_then(|()| out.flush())
        .map_err(|error| Error::from(error).at("cannot write the result"))
}

/// Reports a failure as one line and a hint.
pub fn fail(failure: &anyhow::Error) -> Exit {
    let ours = failure.downcast_ref::<Error>();
    let io_kind = ours.and_then(Error::io_kind).or_else(|| failure.downcast_ref().map(io::Error::kind));
    let hint = match io_kind {
        Some(io::ErrorKind::BrokenPipe) => return Exit::Yes,
        Some(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            "check the name, and that its folder exists"
        }
        Some(io::ErrorKind::IsADirectory) => "give the name of a file",
        Some(io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge | io::ErrorKind::QuotaExceeded) => {
            "free some space, or write to another disk; no older file was changed"
        }
        Some(_) => "check that you may use that folder, and that no other program has the file open",
        None => "`gridpress --help` shows how to start",
    };
    let links = failure.chain().map(|link| {
        link.downcast_ref()
            .map_or_else(|| link.to_string(), |own: &Error| own.diagnostic().message(Front::Command))
    });
    error(
        &Vec::from_iter(links).join(": "),
        ours.and_then(|own| own.diagnostic().hint(Front::Command)).unwrap_or(hint),
    );
    Exit::Failed
}

/// One of clap's errors in our form.
pub fn usage_error(mistake: &clap::Error, suggestion: Option<String>) -> Error {
    let text = mistake.render().to_string();
    let message = Vec::from_iter(text.split("\n\n").next().unwrap_or_default().split_whitespace()).join(" ");

    let ours = std::error::Error::source(mistake).and_then(|cause| cause.downcast_ref::<Error>());
    let flag = mistake.get(ContextKind::InvalidArg).map(ToString::to_string);
    let message = match ours.zip(flag.filter(|_| mistake.kind() == ErrorKind::ValueValidation)) {
        Some((cause, flag)) => format!("{}: {cause}", flag.split(' ').next().unwrap_or_default()),
        None => message.trim_start_matches("error: ").to_owned(),
    };
    let hint = ours.and_then(|own| own.diagnostic().hint(Front::Command)).map(String::from).or(suggestion);
    Error::input(message)
        .with_hint(hint.unwrap_or_else(|| "add --help to see examples and every flag".into()))
}
