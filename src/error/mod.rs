//! The one error type of the library.

mod cause;
mod remedy;
mod setting;

pub use cause::Cause;
pub use remedy::Remedy;
pub use setting::Setting;

use std::{fmt, io};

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
    trail: Vec<Spot>,
    message: String,
    hint: Option<String>,
    cause: Option<Cause>,
    io_kind: Option<io::ErrorKind>,
}

#[derive(Debug)]
enum Spot {
    /// A file, a line or a part of a page.
    Named(String),
    Setting(Setting),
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
        self.0.hint.as_deref().or(self.cause().map(Cause::hint))
    }

    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Failure { kind, trail: Vec::new(), message, hint: None, cause: None, io_kind: None }))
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

    /// Gives advice that is right in any front.
    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        (self.0.hint, self.0.cause) = (Some(hint.into()), None);
        self
    }

    /// Gives a cause whose way out each front must put in its own terms.
    pub(crate) fn because(mut self, cause: Cause) -> Self {
        (self.0.hint, self.0.cause) = (None, Some(cause));
        self
    }

    /// The same for a refusal on the night.
    pub(crate) fn remedied_by(self, remedy: Remedy) -> Self {
        self.because(Cause::OnTheNight(remedy))
    }

    /// Says where it went wrong: in a file, on a line or in a part of a page.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.trail.insert(0, Spot::Named(place.to_string()));
        self
    }

    /// Says which setting of the request is at fault.
    pub(crate) fn in_setting(mut self, setting: Setting) -> Self {
        self.0.trail.insert(0, Spot::Setting(setting));
        self
    }

    pub(crate) fn cause(&self) -> Option<&Cause> {
        self.0.cause.as_ref()
    }

    /// The setting that it was said to be in.
    pub(crate) fn setting(&self) -> Option<Setting> {
        self.0
            .trail
            .iter()
            .find_map(|spot| if let Spot::Setting(setting) = spot { Some(*setting) } else { None })
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The one line, with a front's own names for settings.
    pub(crate) fn worded(&self, name_of: fn(Setting) -> &'static str) -> String {
        let trail = self.0.trail.iter().map(|spot| match spot {
            Spot::Named(name) => name.as_str(),
            Spot::Setting(setting) => name_of(*setting),
        });
        Vec::from_iter(trail.chain([self.0.message.as_str()])).join(": ")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::name))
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
