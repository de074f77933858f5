//! What each warning says. A front may add the way out, in its own terms.

use crate::english::{counted, joined, listed, quoted};
use crate::ops::Warning;

impl Warning {
    pub fn describe(&self) -> String {
        match self {
            Self::Plain { text } => text.clone(),
            Self::PassedOver { why } => format!("passing over {why}"),
            Self::NoneLeftFor { count, kinds } => {
                format!("a count of {count} leaves none for {}", listed(kinds, "or"))
            }
            Self::WordsLost { key, was } => {
                format!("the template empties the {key}, which was {}", quoted(was))
            }
            Self::Finished { stem } => {
                format!(
                    "a run was stopped while it replaced the files named {}; \
             the rest of its files are now in place",
                    stem.display()
                )
            }
            Self::Kept { path, kept_as } => {
                format!("the old {} is kept as {}", path.display(), kept_as.display())
            }
            Self::Leftover { path, others: 0 } => format!("{} is left from an earlier run", path.display()),
            Self::Leftover { path, others } => {
                format!("{} and {others} more are left from an earlier run", path.display())
            }
            Self::SharedColour { games: [earlier, later], name } => format!(
                "games {earlier} and {later} are both {}. Call games by number, \
             or name a colour for each",
                quoted(name)
            ),
            Self::ShortBook { sheets, size } => {
                format!("the last book has only {sheets} of its {size} sheets")
            }
            Self::FirstFace { font, .. } => {
                format!("{} has several faces, and the first is used", font.display())
            }
            Self::Duplicates { source, names } => {
                format!(
                    "dropped {} from {}: {}",
                    counted(names.len(), "duplicate"),
                    source.display(),
                    some_of(names)
                )
            }
            Self::ShortDeck { noun, count, on_a_card, .. } => format!(
                "the list is short: each card has {on_a_card} of the {}, \
             so many players or all will finish a whole card together",
                counted(count, noun)
            ),
            Self::DeckUnproved { source } => {
                format!("a seed does not tell whether {} is what its card was made with", source.display())
            }
            Self::FewerOnAPage { cards } => {
                format!("a page has just {}, as no page mixes books or games", counted(cards, "card"))
            }
            Self::Unused { what, by } => format!("there is no place for the {} in {by}", listed(what, "or")),
            Self::SplitIsUnbound => "files that are split have no covers, and are not imposed".into(),
            Self::GamesNotBilled { games } => {
                format!(
                    "the programme says nothing of game {}, which is printed and may be played for any prize",
                    listed(games, "or")
                )
            }
            Self::SharedStubs => "guests share books, and a book has one raffle stub".into(),
            Self::ListDoesNotVerify { list, problems, first } => format!(
                "{list} does not verify, so this result may be wrong; it has {}, starting with: {first}",
                counted(problems, "problem")
            ),
            Self::Unproved { list, run } => format!(
                "{list} holds run {run}, for which there is no run record, \
             so whole sheets could have been replaced"
            ),
            Self::PrizesAssumed { name } => {
                format!("no run record names the prizes, so they are taken from the set '{name}'")
            }
            Self::SpareTickets { .. } => {
                "spare tickets are in play, which were printed only to fill a sheet".into()
            }
            Self::TornLine { log, line, kept_in } => {
                let fate = kept_in
                    .as_ref()
                    .map_or("is passed over".into(), |file| format!("is set aside in {}", file.display()));
                format!(
                    "line {line}, the last of {}, is torn, as by a crash, and {fate}; \
             a ball is shown only once its line is whole",
                    log.display()
                )
            }
            Self::PaidBefore { fates } => {
                format!("before this round was abandoned, {}; that stays in the record", joined(fates, "; "))
            }
            Self::TopUpUnsold { list } => {
                format!("the tickets of {} are in play only once they are sold", list.display())
            }
            Self::SalesKept => "the night began with sales that are not among these, and they stand".into(),
        }
    }
}

pub fn some_of(texts: &[String]) -> String {
    const NAMED: usize = 6;
    let more = if texts.len() > NAMED { ", ..." } else { "" };
    joined(texts.iter().take(NAMED).map(|text| quoted(text)), ", ") + more
}
