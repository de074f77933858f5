//! An operation under way, and the warnings that it gathers.

use super::World;
use crate::Result;
use crate::diagnostic::Diagnostic;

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
