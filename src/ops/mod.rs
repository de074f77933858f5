//! A run from start to end.

mod job;
pub mod press;

pub use job::Job;
