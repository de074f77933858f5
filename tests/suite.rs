//! The command and the public API, tested from outside. One binary, so that it links once.

mod architecture;
mod bingo;
mod books;
mod calls;
mod claims;
mod docs;
mod evidence;
#[cfg(unix)]
mod faults;
mod files;
mod forgery;
mod formats;
mod job;
mod pdf;
mod reprint;
mod seeds;
mod solve;
mod sudoku;
mod support;
mod templates;
mod usage;
mod verify;
