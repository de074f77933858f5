//! What a person should know, though it stops nothing. Each front adds the way out in its own terms.

use std::path::PathBuf;

use serde::Serialize;

use super::World;
use crate::Result;
use crate::seed::{RunLabel, TypedSerial};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "warning", rename_all = "kebab-case")]
pub enum Warning {
    /// One that is worded where it is raised, as no front has anything to add.
    Plain {
        text: String,
    },
    /// A run record could not be read.
    PassedOver {
        why: String,
    },
    NoneLeftFor {
        count: usize,
        kinds: Vec<&'static str>,
    },
    /// A top-up's template has emptied this `key`.
    WordsLost {
        key: &'static str,
        was: String,
    },
    /// A run was cut off while it replaced the files of this `stem`, and now the rest have been put in place.
    Finished {
        stem: PathBuf,
    },
    Kept {
        path: PathBuf,
        kept_as: PathBuf,
    },
    /// A file of an earlier run's pages stands beside this run's, and so many `others`.
    Leftover {
        path: PathBuf,
        others: usize,
    },
    SharedColour {
        games: [u32; 2],
        name: String,
    },
    ShortBook {
        sheets: u32,
        size: u32,
    },
    /// No face was chosen from a collection, so the first is used.
    FirstFace {
        font: PathBuf,
        faces: Vec<String>,
    },
    /// These words or pictures stood more than once, and count once.
    Duplicates {
        source: PathBuf,
        names: Vec<String>,
    },
    /// Cards hold so much of the deck that most of them fill up together. With `more` they would not.
    ShortDeck {
        noun: &'static str,
        count: u8,
        on_a_card: usize,
        more: usize,
    },
    /// A seed tells only how many words or pictures there were, so nothing shows that these are they.
    DeckUnproved {
        source: PathBuf,
    },
    /// A page has only the cards of one game of one book, which are fewer than were asked for.
    FewerOnAPage {
        cards: usize,
    },
    /// These were asked for, but there is no place for them in what is made, which they are unused `by`.
    Unused {
        what: Vec<&'static str>,
        by: &'static str,
    },
    /// Files that are split have no covers, and are not imposed.
    SplitIsUnbound,
    /// These printed games are in no round of the programme.
    GamesNotBilled {
        games: Vec<u32>,
    },
    /// A book has one raffle stub, but the tickets of several guests.
    SharedStubs,
    ListDoesNotVerify {
        list: String,
        problems: usize,
        first: String,
    },
    Unproved {
        list: String,
        run: RunLabel,
    },
    /// No record names the prizes, so the set of this `name` is used.
    PrizesAssumed {
        name: String,
    },
    /// 1.0.0 printed these to fill a sheet, and were not asked for.
    SpareTickets {
        tickets: Vec<TypedSerial>,
    },
    /// The last `line` of a log was cut short. `call` moves it to the file that it is `kept_in`.
    TornLine {
        log: PathBuf,
        line: usize,
        kept_in: Option<PathBuf>,
    },
    /// A round is started again, and these prizes were given before it was abandoned.
    PaidBefore {
        fates: Vec<String>,
    },
    /// The night names its sales, and none is of this `list` yet.
    TopUpUnsold {
        list: PathBuf,
    },
    /// The night began with sales that a request no longer has. They stand.
    SalesKept,
}

impl<T: Into<String>> From<T> for Warning {
    fn from(text: T) -> Self {
        Self::Plain { text: text.into() }
    }
}

/// What came of an operation. Its warnings stand even if it went on to fail.
#[must_use]
pub struct Warned<T> {
    pub result: Result<T>,
    pub warnings: Vec<Warning>,
}

/// An operation under way.
pub struct Task<'a> {
    pub world: &'a dyn World,
    warnings: Vec<Warning>,
}

impl<'a> Task<'a> {
    pub fn run<T>(world: &'a dyn World, work: impl FnOnce(&mut Self) -> Result<T>) -> Warned<T> {
        let mut task = Self { world, warnings: Vec::new() };
        let result = work(&mut task);
        Warned { result, warnings: task.warnings }
    }

    /// Each of those that are `asked` is a name, and whether it was asked for.
    pub fn warn_of_unused(&mut self, by: &'static str, asked: &[(&'static str, bool)]) {
        let what = Vec::from_iter(asked.iter().filter(|own| own.1).map(|own| own.0));
        if !what.is_empty() {
            self.warn(Warning::Unused { what, by });
        }
    }

    pub fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
