//! The command and the public API, tested from outside. One binary, so that it links once.

mod architecture;
mod bingo;
mod books;
mod calls;
mod cards;
mod claims;
mod docs;
mod evidence;
#[cfg(unix)]
mod faults;
mod files;
mod fonts;
mod forecast;
mod forgery;
mod formats;
mod guests;
mod images;
mod job;
mod languages;
mod look;
mod night;
mod night_crashes;
mod night_proof;
mod night_record;
mod patterns;
mod pdf;
mod picture_cards;
mod pictures;
mod programme;
mod reprint;
mod sales;
mod seeds;
mod shop;
mod solve;
mod sudoku;
mod support;
#[cfg(target_os = "linux")]
mod system_faults;
mod templates;
mod top_ups;
mod torn;
mod usage;
mod verify;
mod word_calls;
mod words;
