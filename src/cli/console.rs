//! What a person sees: results on standard output; summaries, progress and errors on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use clap::error::{ContextKind, ErrorKind};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Exit, advice};
use crate::Error;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Shorter work than this gets no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct Console {
    quiet: bool,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet }
    }

    /// A line of the summary.
    pub fn say(self, line: &str) {
        if !self.quiet {
            to_stderr(format_args!("{}", harmless(line)));
        }
    }

    pub fn fact(self, name: &str, value: impl std::fmt::Display) {
        self.say(&fact(name, value));
    }

    /// A function to tell of progress towards `total`. Its bar goes when it is dropped.
    pub fn progress(self, doing: &'static str, total: usize) -> impl FnMut(usize) + use<> {
        let is_wanted = !self.quiet && io::stderr().is_terminal();
        let (start, mut done, mut bar) = (Instant::now(), 0, None);
        move |more| {
            done += more as u64;
            if is_wanted && start.elapsed() > PATIENCE {
                bar.get_or_insert_with(|| progress_bar(doing, total)).set_position(done);
            }
        }
    }
}

fn progress_bar(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len}, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(total as u64).with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear)
}

/// A name and its value, lined up with others.
pub fn fact(name: &str, value: impl std::fmt::Display) -> String {
    format!("  {name:<12} {}", harmless(&value.to_string()))
}

/// Shown even with `--quiet`.
pub fn warn(message: &str) {
    to_stderr(format_args!("{DOUBTFUL}warning:{DOUBTFUL:#} {}", harmless(message)));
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
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::from(error).at("cannot write the result").into())
        }
        _ => Ok(()),
    }
}

/// `text` with anything that could steer a terminal or start a new line spelt out.
pub fn harmless(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if steers(symbol) { safe.extend(symbol.escape_default()) } else { safe.push(symbol) }
    }
    safe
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
    let links =
        failure.chain().map(|link| link.downcast_ref().map_or_else(|| link.to_string(), advice::message));
    error(&Vec::from_iter(links).join(": "), &ours.and_then(advice::hint).unwrap_or_else(|| hint.into()));
    Exit::Failed
}

/// One of clap's errors in our form.
pub fn usage_error(mistake: &clap::Error) -> Error {
    let text = mistake.render().to_string();
    let mut paragraphs =
        text.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    let message = paragraphs.next().unwrap_or_default();
    let tip = paragraphs.find_map(|paragraph| paragraph.strip_prefix("tip: ").map(str::to_owned));

    let ours = std::error::Error::source(mistake).and_then(|cause| cause.downcast_ref::<Error>());
    let flag = mistake.get(ContextKind::InvalidArg).map(ToString::to_string);
    let message = match ours.zip(flag.filter(|_| mistake.kind() == ErrorKind::ValueValidation)) {
        Some((cause, flag)) => format!("{}: {cause}", flag.split(' ').next().unwrap_or_default()),
        None => message.trim_start_matches("error: ").to_owned(),
    };
    let hint = ours.and_then(advice::hint).or(tip);
    Error::input(message)
        .with_hint(hint.unwrap_or_else(|| "add --help to see examples and every flag".into()))
}
