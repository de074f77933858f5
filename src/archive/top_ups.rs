//! `NAME.top-ups.toml`: a note of every top-up of a run, wherever its own files went.

use serde::{Deserialize, Serialize};

use crate::input::read_exact_settings;
use crate::seed::RunLabel;
use crate::{Error, Result};

const FORMAT: u32 = 1;

const PREAMBLE: &str = "\
# The top-ups of the gridpress run of this name. The next one starts after those that made pages,
# so keep this file beside the run record.

";

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TopUpNotes {
    format: u32,
    /// Other folders with runs of the same batch, from this file's folder and with `/` between names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub folders: Vec<String>,
    #[serde(default, rename = "top-up", skip_serializing_if = "Vec::is_empty")]
    pub top_ups: Vec<TopUpNote>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopUpNote {
    pub run: RunLabel,
    pub made: Medium,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Medium {
    Pages,
    Text,
}

impl Default for TopUpNotes {
    fn default() -> Self {
        Self { format: FORMAT, folders: Vec::new(), top_ups: Vec::new() }
    }
}

impl TopUpNotes {
    pub fn read(text: &str) -> Result<Self> {
        let notes: Self = read_exact_settings(text)?;
        if notes.format != FORMAT {
            return Err(Error::input(format!(
                "it has format version {}, and this release reads {FORMAT}",
                notes.format
            ))
            .with_hint("install a newer gridpress"));
        }
        Ok(notes)
    }

    pub fn to_toml(&self) -> Result<String> {
        Ok(PREAMBLE.to_owned() + &toml::to_string(self).map_err(|error| Error::input(error.to_string()))?)
    }
}
