//! The one error type of the library.

pub mod advice;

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

/// A failure: one line that names the cause, and often a hint at the way out.
#[derive(Debug)]
pub struct Error(Box<Failure>);

#[derive(Debug)]
struct Failure {
    kind: ErrorKind,
    /// Where it went wrong, from the outside in.
    trail: Vec<Advice>,
    message: String,
    hint: Option<Advice>,
    /// The one that it concerns, by the name of its flag.
    setting: Option<&'static str>,
    cause: Option<Cause>,
    io_kind: Option<io::ErrorKind>,
}

/// The failures that code tells apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoRoom,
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
        self.hint_for(Front::Plain)
    }

    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Failure {
            kind,
            trail: Vec::new(),
            message,
            hint: None,
            setting: None,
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
        (self.0.hint, self.0.cause) = (Some(Advice::literal(hint.into())), None);
        self
    }

    /// Gives a hint that each front shows in [its own terms](advice).
    pub(crate) fn advising(mut self, hint: impl AsRef<str>) -> Self {
        (self.0.hint, self.0.cause) = (Some(Advice::new(hint.as_ref())), None);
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
        self.0.trail.insert(0, Advice::literal(place.to_string()));
        self
    }

    /// Says which `setting` it concerns, so that the page can show it beside that field.
    pub(crate) fn about(mut self, setting: &'static str) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// The same, and its message starts with that setting. This may have a bar, as in [advice].
    pub(crate) fn in_setting(mut self, setting: &'static str) -> Self {
        self.0.trail.insert(0, Advice::new(&format!("<{setting}>")));
        self.about(setting.trim_start_matches('-').split([' ', '|']).next().unwrap_or(setting))
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.0.cause
    }

    pub(crate) fn setting(&self) -> Option<&'static str> {
        self.0.setting
    }

    pub(crate) fn hint_for(&self, front: Front) -> Option<&str> {
        self.0.hint.as_ref().map(|hint| hint.shown(front))
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The one line.
    pub(crate) fn worded(&self, front: Front) -> String {
        Vec::from_iter(self.0.trail.iter().map(|spot| spot.shown(front)).chain([self.0.message.as_str()]))
            .join(": ")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Front::Plain))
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
