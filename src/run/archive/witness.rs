//! Compares a list with what run records say was printed. This finds a sheet that was replaced, seed and all.

use std::collections::BTreeMap;

use super::list::ListedRun;
use super::problem::differences;
use super::{Entry, Printing, Problem, generate};
use crate::Result;
use crate::bingo::Deal;
use crate::print::Item;
use crate::run::items::Seeded;
use crate::seed::{Batch, Fingerprint};

const SOURCE: &str = "the run record";

/// What to do with the items that an audit makes on its way.
#[derive(Clone, Copy, PartialEq)]
pub enum Items {
    Keep,
    /// For a million sheets they would take more memory than the list.
    Discard,
}

/// A recorded run, made again beside the rows that name it.
pub struct Rebuilt {
    pub fingerprint: Fingerprint,
    pub items: Vec<Item>,
    pub problems: Vec<Problem>,
    /// Whether the rows are that run and nothing else.
    pub is_exact: bool,
}

/// `printing` is of the run that `listed` names.
pub fn rebuild(listed: &ListedRun, printing: &Printing, keep: Items) -> Result<Rebuilt> {
    let (mut problems, mut kept, mut whole_items) = (Vec::new(), Vec::new(), 0);
    // Both come in serial order, so each item's entries are next, or else missing.
    let mut groups = listed.groups().filter(|group| listed.label.contains(group[0].serial)).peekable();
    let fingerprint = generate(&printing.run, |items, _| {
        for item in items {
            let entries = groups.next_if(|group| Some(group[0].serial) == item.serial).unwrap_or_default();
            for entry in entries {
                problems.extend(differences(entry, item, SOURCE));
            }
            whole_items += usize::from(matches!(entries, [only] if only.rows().count() == item.rows()));
        }
        if keep == Items::Keep {
            kept.extend_from_slice(items);
        }
        Ok(())
    })?;
    let is_exact = problems.is_empty()
        && listed.imprint() == printing.run.imprint()
        && whole_items == printing.run.count()
        && whole_items == listed.entries.len();
    Ok(Rebuilt { fingerprint, items: kept, problems, is_exact })
}

/// For `entries` whose runs have no record of their own. A record of the same batch still knows
/// their seeds, and the books and games of those that it covers, whatever run they claim.
pub fn against_relatives<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    printings: &[&Printing],
) -> Result<Vec<Problem>> {
    let mut batches = BTreeMap::<Batch, Vec<&Entry>>::new();
    for entry in entries {
        batches.entry(entry.serial.batch).or_default().push(entry);
    }
    let mut problems = Vec::new();
    for (batch, entries) in batches {
        let Some((first, edition)) =
            printings.iter().find_map(|printing| Some((printing, printing.run.edition_of(batch)?)))
        else {
            continue;
        };
        let relatives = printings.iter().filter(|printing| printing.run.seed() == first.run.seed());
        let covering: Vec<_> =
            relatives.map(|printing| (printing.run.label(), printing.run.books())).collect();
        let claims: Vec<Seeded> = entries
            .iter()
            .map(|entry| Seeded { number: entry.serial.number, seed: entry.listed.seed })
            .collect();
        for (entry, seed) in entries.into_iter().zip(first.run.true_seeds(edition, &claims)?) {
            let books =
                covering.iter().find(|(label, _)| label.contains(entry.serial)).map(|(_, books)| books);
            let placing = books.map_or(entry.listed.placing, |books| books.place(entry.serial.number));
            let has_its_deck = entry.listed.content.deal().and_then(Deal::deck_hash)
                == edition.deal().and_then(Deal::deck_hash);
            if (seed, placing) != (entry.listed.seed, entry.listed.placing) || !has_its_deck {
                let item = edition
                    .candidate(seed)
                    .map(|content| Item { placing, ..Item::loose(Some(seed), content) });
                problems.extend(item.iter().flat_map(|item| differences(entry, item, SOURCE)));
            }
        }
    }
    Ok(problems)
}
