//! A night's log: JSON Lines, each with the hash of the one before. `docs/seeds.md` defines it.

mod read;
mod step;

pub use read::{ReadLine, ReadLog, looks_like_a_log};
pub use step::{
    ClaimNote, Drawn, LoggedList, LoggedPrize, LoggedRun, NightTerms, Payee, Payout, RoundPlan, RoundTerms,
    Step,
};

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use crate::Result;
use crate::bingo::Sha;
use crate::paper::export::text::harmless_json;

pub const WHOLE_LOG: &str = "use a copy that has not been changed, or keep this one and begin a new log";

pub const LOG_FORMAT: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct LogLine {
    #[serde(flatten)]
    pub step: Step,
    /// In UTC, by the host's own clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    /// The first line has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Sha>,
}

impl LogLine {
    /// `now` is in seconds since 1970.
    pub fn new(step: Step, now: Option<i64>, previous: Option<Sha>) -> Self {
        Self { step, time: now.and_then(written), previous }
    }

    /// Whether it has a time, and that is after so many `seconds` since 1970.
    pub fn is_after(&self, seconds: i64) -> bool {
        self.time > written(seconds)
    }

    /// Without its line end.
    pub fn text(&self) -> Result<String> {
        Ok(harmless_json(&serde_json::to_string(self).map_err(std::io::Error::from)?))
    }
}

fn written(seconds: i64) -> Option<String> {
    let time = OffsetDateTime::from_unix_timestamp(seconds).ok()?;
    let (month, day, (hour, minute, second)) = (u8::from(time.month()), time.day(), time.to_hms());
    Some(format!("{:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", time.year()))
}
