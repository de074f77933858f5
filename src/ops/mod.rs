//! A run from start to end.

mod job;
pub mod press;
#[cfg(test)]
mod tests;
pub mod text;

pub use job::Job;
