//! What an error or a warning says. Each is worded where it is raised.

mod advice;

pub use advice::{Advice, Front};

use std::{fmt, io};

use crate::english::listed;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value or a file is malformed, or options contradict each other.
    Input,
    /// A request is past one of the documented limits.
    Limit,
    /// Something does not fit on the page, or no font can draw it.
    Layout,
    /// Reading or writing failed.
    Io,
}

/// What a person is told: an error if it stops the work, and else a warning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnostic {
    /// Where it arose, from the outside in.
    trail: Vec<Advice>,
    message: String,
    hint: Option<Advice>,
    /// The one that it concerns, by the name of its flag.
    setting: Option<&'static str>,
}

impl Diagnostic {
    /// Each front shows the `hint` in its own terms, as [`Advice`].
    pub fn new(message: impl Into<String>, hint: impl AsRef<str>) -> Self {
        Self { hint: Some(Advice::new(hint.as_ref())), ..Self::without_hint(message) }
    }

    pub fn without_hint(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn message(&self, front: Front) -> String {
        Vec::from_iter(self.trail.iter().map(|spot| spot.shown(front)).chain([self.message.as_str()]))
            .join(": ")
    }

    pub fn hint(&self, front: Front) -> Option<&str> {
        self.hint.as_ref().map(|hint| hint.shown(front)).filter(|hint| !hint.is_empty())
    }

    pub fn setting(&self) -> Option<&'static str> {
        self.setting
    }

    /// The message and the hint on one line.
    pub fn worded(&self, front: Front) -> String {
        self.message(front) + &self.hint(front).map(|hint| format!("; {hint}")).unwrap_or_default()
    }
}

/// A failure: one line that names the cause, and often a hint at the way out.
#[derive(Debug)]
pub struct Error(Box<Failure>);

#[derive(Debug)]
struct Failure {
    kind: ErrorKind,
    diagnostic: Diagnostic,
    cause: Option<Cause>,
    io_kind: Option<io::ErrorKind>,
}

/// The failures that code tells apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoRoom,
    NoGlyph,
    TooManyOnAPage,
    LostAttachment,
    StepNotSaved,
}

/// The result of anything in this library that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Advice for the person who reads the message.
    pub fn hint(&self) -> Option<&str> {
        self.0.diagnostic.hint(Front::Plain)
    }

    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Failure {
            kind,
            diagnostic: Diagnostic::without_hint(message),
            cause: None,
            io_kind: None,
        }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn layout(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Layout, message)
    }

    /// Gives a hint that is shown as it is, and so may have a user's text.
    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        (self.0.diagnostic.hint, self.0.cause) = (Some(Advice::literal(hint.into())), None);
        self
    }

    /// Gives a hint that each front shows in its own terms, as [`Advice`].
    pub(crate) fn advising(mut self, hint: impl AsRef<str>) -> Self {
        (self.0.diagnostic.hint, self.0.cause) = (Some(Advice::new(hint.as_ref())), None);
        self
    }

    /// Asks for one of these `numbers`, by the `setting` that is named after what they count.
    pub(crate) fn asking_which(self, setting: &'static str, numbers: impl IntoIterator<Item = u32>) -> Self {
        self.advising(format!("say which is being played: <--|>{setting} {}", listed(numbers, "or")))
            .about(setting)
    }

    pub(crate) fn because(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }

    /// Says where it went wrong: in a file, on a line or in a part of a page.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.diagnostic.trail.insert(0, Advice::literal(place.to_string()));
        self
    }

    /// Says which `setting` it concerns, so that the page can show it beside that field.
    pub(crate) fn about(mut self, setting: &'static str) -> Self {
        self.0.diagnostic.setting = Some(setting);
        self
    }

    /// The same, and its message starts with that setting. This may have a bar, as in [`Advice`].
    pub(crate) fn in_setting(mut self, setting: &'static str) -> Self {
        self.0.diagnostic.trail.insert(0, Advice::new(&format!("<{setting}>")));
        self.about(setting.trim_start_matches('-').split([' ', '|']).next().unwrap_or(setting))
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.0.cause
    }

    pub(crate) fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.diagnostic.message(Front::Plain))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // A reader or writer can only return an `io::Error`, so ours travel inside one.
        error.downcast().unwrap_or_else(|error| {
            let mut ours = Self::new(ErrorKind::Io, error.to_string());
            ours.0.io_kind = Some(error.kind());
            ours
        })
    }
}
