//! Tables and calls, as people save and type them.

mod calls;
mod tables;
mod word_calls;
