//! An operation under way, and the warnings that it gathers.

use super::World;
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::english::listed;

/// What came of an operation. Its warnings stand even if it went on to fail.
#[must_use]
pub struct Warned<T> {
    pub result: Result<T>,
    pub warnings: Vec<Diagnostic>,
}

/// An operation under way.
pub struct Task<'a> {
    pub world: &'a dyn World,
    warnings: Vec<Diagnostic>,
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
            self.note(format!("there is no place for the {} in {by}", listed(what, "or")));
        }
    }

    /// Warns of what needs nothing done about it, and so has no hint.
    pub fn note(&mut self, message: impl Into<String>) {
        self.warn(Diagnostic::without_hint(message));
    }

    pub fn warn(&mut self, warning: Diagnostic) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
