//! Print-ready bingo and sudoku, reproducible from their printed seeds.
//!
//! The `gridpress` command makes bingo of 90, 75, 80 or 30 balls, of words and of pictures, and sudoku from 4x4
//! to 16x16 with its variants. It also calls the night, judges claims and keeps the accounts. This library is the
//! part that other programs can use: [`seed`], 90-ball sheets in [`bingo`], every kind of [`sudoku`], and [`Job`].
//!
//! One secret [`RunSeed`](seed::RunSeed) gives every sheet or puzzle of a run its own
//! [`PrintedSeed`](seed::PrintedSeed), which is printed on it. That seed alone gives the same
//! [`Sheet`](bingo::Sheet) or [`Puzzle`](sudoku::Puzzle) again, on any platform and in any later
//! release. A [`Job`] renders a run as a PDF, as an image, as text or as its seed list, and returns the
//! [`Fingerprint`] that ties the list to the pages.
//!
//! ```
//! use gridpress::bingo::{Columns, Sheet};
//! use gridpress::{Format, Job};
//!
//! let mut job = Job::bingo("a long secret phrase".parse()?, Columns::OneToNine, 20);
//! job.title = Some("Winter Charity Bingo".into());
//! let mut pdf = Vec::new();
//! let fingerprint = job.render(&mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF"));
//!
//! // The same job as CSV is the seed list for those pages.
//! job.format = Format::Csv;
//! let mut list = Vec::new();
//! assert_eq!(job.render(&mut list)?, fingerprint);
//!
//! // A printed seed needs nothing else to give its sheet again.
//! let list = String::from_utf8(list)?;
//! let first_row: Vec<&str> = list.lines().nth(1).unwrap().split(',').collect();
//! let top = Sheet::from_seed(first_row[1].parse()?)?.tickets()[0].rows()[0];
//! assert_eq!(top.map(|number| number.to_string()).join(" "), first_row[4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A batch goes up to number 1,000,000 (less for small sudoku), a PDF up to 100,000 pages, and a
//! title up to 200 characters. Books, logos, claims and the safe writing of files belong to the
//! `gridpress` command.
//!
//! The command is behind the default feature `cli`. Without it the library needs no file system,
//! terminal or entropy, and builds for `wasm32-unknown-unknown`. The feature `web` is the engine of the
//! browser page, and no part of the API.

#![cfg_attr(
    not(all(feature = "cli", feature = "web")),
    allow(dead_code, unused_imports, reason = "only a front calls most operations, and neither calls all")
)]

pub mod bingo;
pub mod seed;
pub mod sudoku;

#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
mod english;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod input;
mod language;
mod paper;
mod play;
mod print;
mod run;
#[cfg(any(test, feature = "web"))]
mod web;

pub use diagnostic::{Error, ErrorKind, Result};
pub use paper::export::Format;

pub use paper::page::Paper;
pub use run::Job;
pub use seed::fingerprint::Fingerprint;

/// The binary's entry point, and no part of the API. The commands live in the library only so
/// that layout, PDF and archive types need not be public.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
