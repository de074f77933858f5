//! Every limit on what users may ask for. `docs/commands.md` lists them.

use std::ops::RangeInclusive;

use crate::english::grouped;
use crate::{Error, Result};

pub const ITEM_NUMBER: u32 = 1_000_000;
pub const PDF_PAGES: usize = 100_000;
/// Images, or files to send, from one command.
pub const FILES: usize = 10_000;
pub const DPI: RangeInclusive<u32> = 10..=1200;
pub const IMAGE_PIXELS: u64 = 150_000_000;
pub const CARDS_A_SHEET: usize = 6;
/// Words or pictures in a deck, and in one column of it, which one symbol of a seed must count.
pub const DECK_ITEMS: usize = 200;
pub const COLUMN_ITEMS: usize = 31;
/// Characters in one of those words, and in its clue.
pub const WORD_CHARS: usize = 300;
pub const CLUE_CHARS: usize = 300;
/// Levels that take turns: a pattern may be as long as a year.
pub const CYCLE_LEVELS: usize = 366;
/// Puzzles whose steps are drawn by one command.
pub const DRAWN_WALKS: usize = 100;
/// In the search for the solutions of one variant or large sudoku that a user brings.
pub const GUESSES: usize = 20_000;
pub const GAMES: u32 = 100;
pub const PRIZES: usize = 100;
pub const ROUNDS: usize = 100;
/// In one log, with those that were abandoned. It may have as many raffles.
pub const PLAYED_ROUNDS: usize = 500;
pub const RAFFLE_ENTRIES: usize = 1_000_000;
/// Units of money, in any amount or sum of the accounts.
pub const SUM: u64 = 1_000_000_000_000;
pub const GUESTS: usize = 10_000;
/// In a table of guests, sales, words or calls.
pub const TABLE_ROWS: usize = 100_000;
pub const TABLE_COLUMNS: usize = 500;
pub const TABLE_CELLS: usize = 2_000_000;
/// Numbers and ranges in a table of sales, and tickets that sales and returns may name beyond those that there are.
pub const SOLD_RANGES: usize = 1_000_000;
pub const REPEATED_SALES: usize = 2_000_000;
pub const TICKETS_EACH: u32 = 600;
/// Characters in a name, an award or a sponsor.
pub const NAME_CHARS: usize = 80;
pub const PADDING: usize = 100;
/// Characters in a title, a subtitle or a footer.
pub const TEXT_CHARS: usize = 200;
/// Characters in a note, a reason or the room's words.
pub const NOTE_CHARS: usize = 500;
/// Characters in a cover's "How to play".
pub const RULES_CHARS: usize = 1_000;
/// Characters in a book's introduction.
pub const INTRODUCTION_CHARS: usize = 10_000;
pub const RUN_SEED_CHARS: usize = 1_000;
/// Megabytes in a template, a prize set, a programme, a language or a calls file.
pub const SETTINGS_MB: u64 = 1;
/// Megabytes in a table of guests or sales, or in a run record, which may hold one.
pub const GUESTS_MB: u64 = 16;
/// Megabytes in a night's log.
pub const LOG_MB: u64 = 100;
/// Megabytes in a picture, and in a font.
pub const PICTURE_MB: u64 = 30;
pub const FONT_MB: u64 = 100;
/// Megabytes of puzzles for `solve`: a million of them, with their solutions beside them.
pub const PUZZLES_MB: u64 = 300;
/// Megabytes in an .xlsx or .ods file, in the text of its cells, and in what it unpacks to.
pub const WORKBOOK_MB: u64 = 100;
/// What that of a seed list may unpack to, and the filled cells of any: room for 100,000 sheets.
pub const UNPACKED_LIST_MB: u64 = 1_000;
pub const WORKBOOK_CELLS: usize = 6_000_000;
pub const PICTURE_PIXELS: u64 = 50_000_000;
pub const LINE_BYTES: usize = 64 * 1024;

/// Refuses a text of more than `limit` characters.
pub fn check_chars(what: &str, text: &str, limit: usize) -> Result<()> {
    let length = text.chars().count();
    if length > limit {
        let (length, limit) = (grouped(length), grouped(limit));
        return Err(Error::limit(format!("the {what} has {length} characters; the limit is {limit}"))
            .with_hint(format!("shorten the {what}")));
    }
    Ok(())
}

/// Refuses a PDF of too many pages.
pub fn check_pages(pages: usize) -> Result<()> {
    if pages > PDF_PAGES {
        let (pages, limit) = (grouped(pages), grouped(PDF_PAGES));
        return Err(Error::limit(format!("that makes {pages} pages; the limit for a PDF is {limit}"))
            .advising("<print it in several runs with --continue, or use --format csv|print it in several runs, each a top-up of the last>").about("count"));
    }
    Ok(())
}

/// Refuses too many images, or files to send.
pub fn check_files(files: usize) -> Result<()> {
    if files > FILES {
        let (files, limit) = (grouped(files), grouped(FILES));
        return Err(Error::limit(format!("that makes {files} files; the limit is {limit}"))
            .with_hint("make one PDF, or make them in several runs"));
    }
    Ok(())
}
