//! Tells what was made, and what to do with it.

use super::console::{self, Console};
use crate::Result;
use crate::english::{counted, grouped, listed, quoted, span};
use crate::ops::{FileRole, Made, PrintAdvice, Warned, Warning, WrittenFile};
use crate::template::{Imposition, Order};

pub fn made(mut outcome: Warned<Made>, console: &Console) -> Result<()> {
    // These two are about the paper, so they stand where a long summary cannot hide them.
    let short_book = outcome.warnings.pop_if(|warning| matches!(warning, Warning::ShortBook { .. }));
    let shared_colour = outcome.warnings.pop_if(|warning| matches!(warning, Warning::SharedColour { .. }));
    let made = console.heed(outcome)?;

    let count = counted(made.count, made.noun);
    console.say(&match made.tickets {
        Some(tickets) => format!("Made {count}, with {}.", counted(tickets, made.ticket_noun)),
        None => format!("Made {count}."),
    });
    files(&made.files, console);
    if let Some(archive) = &made.archive {
        console.fact("Seed list", archive.seed_list.display());
        console.fact("Run record", archive.run_record.display());
    }
    if let (Some(guests), Some(path)) =
        (made.guests, made.archive.as_ref().and_then(|archive| archive.guests.as_ref()))
    {
        console.fact("Guests", format!("{} ({})", path.display(), counted(guests, "guest")));
    }
    if let Some(deck) = &made.deck {
        let headings = listed(deck.columns.iter().map(|column| quoted(&column.heading)), "and");
        let under =
            if deck.columns.is_empty() { String::new() } else { format!(", under the headings {headings}") };
        console.fact(
            if deck.has_pictures() { "Pictures" } else { "Words" },
            format!("{}{under}", deck.items.len()),
        );
    }
    if let Some(rounds) = made.rounds {
        console.fact(
            "Programme",
            format!("{} on {}", counted(rounds, "round"), counted(made.games, "printed game")),
        );
    }
    for batch in &made.batches {
        let detail = match (batch.books, &batch.detail) {
            (Some((first, last)), _) => {
                format!(" (book{} {})", if first == last { "" } else { "s" }, span(first, last))
            }
            (None, Some(detail)) => format!(" ({detail})"),
            (None, None) => String::new(),
        };
        console.fact("Serials", batch.serials.describe() + &detail);
    }
    console.fact("Run seed", made.run_seed.as_str());
    console.fact("Fingerprint", made.fingerprint);

    if let Some(advice) = made.advice {
        advise(advice, console);
    }
    if made.lacks_paper_list {
        console.say("The pack leaves out the seed list, which is long; --pack-seed-list puts it in.");
    }
    if let Some(warning) = &shared_colour {
        console::warn_of(warning);
    }
    if let (Some(first), Some(last)) = (made.spare_tickets.first(), made.spare_tickets.last()) {
        console.say(&format!(
            "Spare: {}, {}.",
            counted(made.spare_tickets.len(), made.ticket_noun),
            span(first, last)
        ));
    }
    if let Some(warning) = &short_book {
        console::warn_of(warning);
    }
    Ok(())
}

pub fn files(files: &[WrittenFile], console: &Console) {
    for file @ WrittenFile { role, pages, .. } in files {
        let name = match role {
            FileRole::Main if pages.is_some() => "Pages",
            FileRole::Main => "File",
            FileRole::Solutions => "Solutions",
            FileRole::OrganiserPack => "Pack",
        };
        match pages {
            Some(pages) => console.fact(name, format!("{} ({})", names(file), counted(pages, "page"))),
            None => console.fact(name, names(file)),
        }
    }
}

pub fn names(WrittenFile { path, files, .. }: &WrittenFile) -> String {
    match files {
        1 => path.display().to_string(),
        _ => format!("{} and {} more", path.display(), grouped(files - 1)),
    }
}

/// How to set the printer, and what to do with the paper.
pub fn advise(PrintAdvice { printing, has_strips }: PrintAdvice, console: &Console) {
    console.say(match printing.impose {
        Imposition::None => "Print at 100% (actual size).",
        Imposition::Booklet => {
            "Print at 100% on both sides, with duplex set to flip on the SHORT edge. Then fold and staple each booklet."
        }
        Imposition::CutStack => "Print at 100% on one side. Cut the stack down the middle, and put the left pile on the right one.",
    });
    if has_strips {
        console.say("Each page has two books side by side: cut it down the middle.");
    }
    if printing.order == Order::Game {
        console.say("Pages come game by game, and the PDF's bookmarks show where to change the paper.");
    }
}
