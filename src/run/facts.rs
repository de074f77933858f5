//! Results in the English that every front shows. A front adds only what names its own flags or buttons.

use std::fmt;

use serde::Serialize;

/// A name and its value. One with no name goes on from the last.
pub type Fact = (String, String);

pub fn fact_of(name: &str, value: impl fmt::Display) -> Fact {
    (name.into(), value.to_string())
}

/// The one line that answers a question.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Headline {
    pub tone: Tone,
    /// "YES", "FAILED" and so on; `None` where no such word would be true.
    pub answer: Option<&'static str>,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    Good,
    Doubtful,
    Bad,
}

impl Headline {
    pub fn new(tone: Tone, answer: &'static str, detail: impl Into<String>) -> Self {
        Self { tone, answer: Some(answer), detail: detail.into() }
    }
}

impl fmt::Display for Headline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.answer {
            Some(answer) => write!(f, "{answer}: {}", self.detail),
            None => f.write_str(&self.detail),
        }
    }
}
