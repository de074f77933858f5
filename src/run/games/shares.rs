//! How many puzzles each level gets.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::english::{counted, grouped, quoted};
use crate::input::{Keyword, whole_number};
use crate::sudoku::Level;
use crate::{Error, Result};

/// Parsed from `easy` or `easy:40`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelShare {
    pub level: Level,
    /// Without one, it has an equal part of what the others leave.
    pub count: Option<u32>,
}

impl From<Level> for LevelShare {
    fn from(level: Level) -> Self {
        Self { level, count: None }
    }
}

impl FromStr for LevelShare {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((level, count)) = text.split_once([':', '=']) else {
            return Ok(Level::from_word(text)?.into());
        };
        let count = whole_number(count.trim()).filter(|&count| count > 0).ok_or_else(|| {
            Error::input(format!("{} is not a number of puzzles", quoted(count)))
                .with_hint("give each level a count from 1 up, like easy:20,hard:80")
        })?;
        Ok(Self { level: Level::from_word(level)?, count: Some(count) })
    }
}

/// Fills in the `counts` that are not given, so that all come to the `total`, with any remainder going to the first.
/// If no count is given, the total is by default the `usual` one.
pub fn share_out(counts: &[Option<u32>], total: Option<u32>, usual: u32) -> Result<Vec<u32>> {
    let given: u64 = counts.iter().flatten().copied().map(u64::from).sum();
    let open = counts.iter().filter(|count| count.is_none()).count() as u32;
    let refuse = |message: String| {
        Err(Error::input(message)
            .with_hint("give every level its count and no total, or a total that leaves some for the rest"))
    };
    let rest = match total {
        _ if given == 0 => total.unwrap_or(usual),
        None if open == 0 => 0,
        None => return refuse("some levels have a count and some have none".into()),
        Some(total)
            if given + u64::from(open) > u64::from(total) || open == 0 && given != u64::from(total) =>
        {
            let others = if open == 0 {
                String::new()
            } else {
                format!(", with {} to come", counted(open, "more level"))
            };
            return refuse(format!(
                "the total is {}, but the levels' counts add up to {}{others}",
                grouped(total),
                grouped(given)
            ));
        }
        Some(total) => total - given as u32,
    };
    let mut parts = (0..open).map(|index| rest / open + u32::from(index < rest % open));
    Ok(counts.iter().filter_map(|count| count.or_else(|| parts.next())).collect())
}
