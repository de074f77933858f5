//! Which tickets are spoken of: the records and lists that are given, and which of their printings are in play.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::AuditedList;
use crate::english::{counted, joined};
use crate::input::serde_as_text;
use crate::run::World;
use crate::run::files::{RECORD_SUFFIX, RecordFile, files_in, is_replaced};
use crate::seed::{Fingerprint, RunLabel, Selection};
use crate::{Error, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EvidenceRequest {
    /// Run records, which need no lists.
    pub runs: Vec<PathBuf>,
    /// Seed lists. Without `runs`, each finds its record in its folder.
    pub lists: Vec<PathBuf>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub printings: Option<Printings>,
    /// From the foot of printed pages.
    pub fingerprints: Vec<Fingerprint>,
}

/// Which printings of a run, by their numbers from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Printings {
    All,
    These(Selection),
}

/// Where some tickets are read from.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// Those of the record at `path`. With none, it is a seed list.
    pub printings: Vec<RunLabel>,
}

impl Source {
    pub fn list(path: &Path) -> Self {
        Self { path: path.into(), printings: Vec::new() }
    }
}

impl EvidenceRequest {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.lists.is_empty()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        [&self.runs[..], &self.lists].concat()
    }

    /// Where sales say what was sold, they decide between all the printings.
    pub fn with_sales(&self, has_sales: bool) -> Self {
        Self { printings: self.printings.clone().or(has_sales.then_some(Printings::All)), ..self.clone() }
    }

    /// The printings of `stored` to add to the `lists`, and the error for whoever must know which are in play, if nothing says.
    pub(super) fn choose(
        &self,
        stored: &RecordFile,
        lists: &[AuditedList],
    ) -> Result<(Vec<Source>, Option<Error>)> {
        let labels = Vec::from_iter(stored.record.labels());
        let list_of =
            |label: &RunLabel| lists.iter().find(|list| list.list.runs.iter().any(|run| run.label == *label));
        if let Some(Printings::These(numbers)) = &self.printings {
            numbers
                .check_up_to(labels.len() as u32, "printing")
                .map_err(|error| error.in_setting("--printing|the printings"))?;
        }
        let mut further = Vec::new();
        for (number, label) in (1..).zip(&labels) {
            let is_chosen = match &self.printings {
                Some(Printings::These(numbers)) => numbers.holds(number),
                Some(Printings::All) => true,
                None => !self.runs.is_empty() || list_of(label).is_some(),
            };
            match list_of(label) {
                None if is_chosen => {
                    further.push(Source { path: stored.path.clone(), printings: vec![label.clone()] })
                }
                Some(list) if !is_chosen => {
                    let message = format!("{} is of printing {number}, which is not one of those", list.name);
                    return Err(Error::input(message)
                        .with_hint("give the record in its place")
                        .in_setting("--printing|the printings"));
                }
                None | Some(_) => {}
            }
        }
        let is_settled = self.printings.is_some()
            || labels.len() == 1
            || labels.iter().all(|label| list_of(label).is_some());
        let unsettled = || {
            let each = (1..).zip(&labels).map(|(number, label)| format!("{number} is {}", label.describe()));
            let (record, count) = (stored.path.display(), counted(labels.len(), "printing"));
            Error::input(format!(
                "{record} has {count}, and nothing says which are in play: {}",
                joined(each, "; ")
            ))
            .advising("<add --printing all, or their numbers such as --printing 1|say which printings are in play>; or give the sales")
        };
        Ok((further, (!is_settled).then(unsettled)))
    }
}

/// For a request with neither a record nor a list. It names the records that are at hand.
pub fn run_not_given(world: &dyn World) -> Error {
    let mut records = files_in(world, Path::new("."), RECORD_SUFFIX);
    records.retain(|path| !is_replaced(path));
    let records = Vec::from_iter(records.iter().map(|path| path.display().to_string()));
    let at_hand = if records.is_empty() {
        String::new()
    } else {
        format!("; this folder has {}", joined(&records, ", "))
    };
    let record = if let [only] = &records[..] { only } else { "with the run's NAME.run.toml" };
    Error::input(format!("no run record or seed list was given{at_hand}"))
        .advising(format!("<add --run {record}|give the run record>"))
}

impl FromStr for Printings {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        text.parse()
            .map(Self::These)
            .map_err(|error: Error| error.with_hint("give 'all', or numbers such as 1,2"))
    }
}

serde_as_text!(Printings);

impl fmt::Display for Printings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::These(numbers) => numbers.fmt(f),
        }
    }
}
