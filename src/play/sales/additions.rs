//! What a table of sales adds to a log, which may have taken it in before, or have the same sales from the host.
//!
//! People regroup and edit rows, so the two are compared ticket by ticket: each is a story of sales and returns.

use std::collections::{BTreeMap, HashMap};

use super::catalogue::TicketId;
use super::{Catalogue, Sale, SerialRanges};
use crate::{Error, Result};

/// How far on in a ticket's story a row is looked for.
const ROWS_AHEAD: usize = 100;

pub struct Additions {
    /// Pinned, and cut down to the tickets that they are new for.
    pub rows: Vec<Sale>,
    /// Whether they do more than return what is out already.
    pub changes_play: bool,
    /// Those that an earlier table sold, or named the buyer of, and this one does not.
    pub unmentioned: Option<SerialRanges>,
}

/// The rows that name one ticket, each with its place in its ledger.
type Story<'a> = Vec<(usize, &'a Sale)>;

impl Additions {
    pub fn new(logged: &[Sale], given: &[Sale], catalogue: &Catalogue) -> Result<Self> {
        let (by_log, by_table, nothing) =
            (stories(logged, catalogue)?, stories(given, catalogue)?, Story::new());
        let (mut new, mut disputed, mut changes_play) =
            (BTreeMap::<usize, Vec<TicketId>>::new(), Vec::new(), false);
        for (&ticket, told) in &by_table {
            let known = by_log.get(&ticket).unwrap_or(&nothing);
            let (rows, last, ends_returned) =
                (new_in(told, known), known.last(), told[told.len() - 1].1.is_return);
            // What the host has typed since overrules an old row, but another table does not.
            if rows.is_empty()
                && last.is_some_and(|(_, last)| !last.is_typed && last.is_return != ends_returned)
            {
                disputed.push(ticket);
            }
            let is_in_play = last.map_or(logged.is_empty(), |(_, last)| !last.is_return);
            changes_play |= !rows.is_empty() && (is_in_play || !ends_returned);
            rows.into_iter().for_each(|row| new.entry(row).or_default().push(ticket));
        }
        let ranges = |tickets: Vec<TicketId>| (!tickets.is_empty()).then(|| catalogue.ranges_of(tickets));
        if let Some(tickets) = ranges(disputed) {
            return Err(Error::input(format!(
                "the sales and the log disagree on whether {tickets} is returned"
            ))
            .with_hint("leave the old rows as they were, and add one at the foot that sells or returns it"));
        }
        let cut_down = |(index, tickets): (usize, Vec<TicketId>)| {
            let row = &given[index];
            let is_whole = tickets.len() == catalogue.tickets_in_sale(row, &mut 0)?.len();
            Ok(Sale {
                goods: if is_whole {
                    catalogue.pinned(&row.goods)?
                } else {
                    catalogue.rest_of(&row.goods, tickets)
                },
                ..row.clone()
            })
        };
        let lacking = by_log.iter().filter(|(ticket, known)| {
            !given.is_empty() && lacks(by_table.get(ticket).unwrap_or(&nothing), known)
        });
        Ok(Self {
            rows: new.into_iter().map(cut_down).collect::<Result<_>>()?,
            changes_play,
            unmentioned: ranges(lacking.map(|(&ticket, _)| ticket).collect()),
        })
    }
}

fn stories<'a>(ledger: &'a [Sale], catalogue: &Catalogue) -> Result<HashMap<TicketId, Story<'a>>> {
    let (mut stories, mut named) = (HashMap::<TicketId, Story>::new(), 0);
    for (index, row) in ledger.iter().enumerate() {
        for ticket in catalogue.tickets_in_sale(row, &mut named)? {
            stories.entry(ticket).or_default().push((index, row));
        }
    }
    Ok(stories)
}

/// Where the sales start that stand at the end of a `story`.
fn since_its_return(story: &Story) -> usize {
    story.iter().rposition(|(_, row)| row.is_return).map_or(0, |at| at + 1)
}

/// The places of the rows that a table has `told` of a ticket, and that are not `known` in that order.
fn new_in(told: &Story, known: &Story) -> Vec<usize> {
    let (mut new, mut next, mut has_a_new_return, standing) = (Vec::new(), 0, false, since_its_return(known));
    for &(index, row) in told {
        let is_it = |(_, own): &(usize, &Sale)| {
            own.is_return == row.is_return && (row.is_return || !own.is_at_odds_with(row))
        };
        let Some(skipped) =
            known[next..].iter().take(ROWS_AHEAD).position(is_it).filter(|_| !has_a_new_return)
        else {
            has_a_new_return |= row.is_return;
            new.push(index);
            continue;
        };
        next += skipped + 1;
        if row.is_return {
            // Whatever came before it is over.
            new.clear();
        } else if next > standing && says_more(row, &known[standing..]) {
            new.push(index);
        }
    }
    new
}

/// Whether a sale names someone whom the `standing` ones do not, or they were only assumed.
fn says_more(row: &Sale, standing: &[(usize, &Sale)]) -> bool {
    let real = || standing.iter().map(|(_, own)| own).filter(|own| !own.is_assumed);
    real().next().is_none()
        || row.name.is_some() && real().all(|own| own.name.is_none())
        || row.seller.is_some() && real().all(|own| own.seller.is_none())
}

/// Whether an earlier table's sale or buyer of a ticket stands, and is not `told` any more.
fn lacks(told: &Story, known: &Story) -> bool {
    let is_silent = |row: &Sale| {
        told.is_empty()
            || row.name.is_some() && told.iter().all(|(_, own)| own.name.is_none() && !own.is_return)
    };
    known[since_its_return(known)..].iter().any(|(_, row)| !row.is_typed && !row.is_assumed && is_silent(row))
}
