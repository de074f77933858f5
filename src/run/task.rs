//! What a person should know, though it stops nothing.  It is worded where it is raised.

use super::World;
use crate::Result;
use crate::diagnostic::{Advice, Front};
use crate::english::listed;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    message: String,
    advice: Advice,
}

impl Warning {
    /// The [`advice`](crate::diagnostic::advice) follows the `message` as it is, so it starts with its own punctuation.
    pub fn new(message: impl Into<String>, advice: impl AsRef<str>) -> Self {
        Self { message: message.into(), advice: Advice::new(advice.as_ref()) }
    }

    pub fn worded(&self, front: Front) -> String {
        self.message.clone() + self.advice.shown(front)
    }
}

impl<T: Into<String>> From<T> for Warning {
    fn from(message: T) -> Self {
        Self::new(message, "")
    }
}

/// What came of an operation. Its warnings stand even if it went on to fail.
#[must_use]
pub struct Warned<T> {
    pub result: Result<T>,
    pub warnings: Vec<Warning>,
}

/// An operation under way.
pub struct Task<'a> {
    pub world: &'a dyn World,
    warnings: Vec<Warning>,
}

impl<'a> Task<'a> {
    pub fn run<T>(world: &'a dyn World, work: impl FnOnce(&mut Self) -> Result<T>) -> Warned<T> {
        let mut task = Self { world, warnings: Vec::new() };
        let result = work(&mut task);
        Warned { result, warnings: task.warnings }
    }

    /// Each of those that are `asked` is a name, and whether it was asked for.
    pub fn warn_of_unused(&mut self, by: &'static str, asked: &[(&'static str, bool)]) {
        let what = Vec::from_iter(asked.iter().filter(|own| own.1).map(|own| own.0));
        if !what.is_empty() {
            self.warn(format!("there is no place for the {} in {by}", listed(what, "or")));
        }
    }

    pub fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
