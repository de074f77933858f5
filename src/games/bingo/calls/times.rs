//! Holds the order of the calls to the times that stand beside them.

use super::lines::{CallLine, CallWord, WordKind};
use crate::input::whole_number;
use crate::{Error, Result};

/// Refuses a log that is kept newest first. One step back may be midnight, or one o'clock.
pub fn check_order(lines: &[CallLine], calls: &[CallWord]) -> Result<()> {
    let time_of = |call: &CallWord| time(lines.get(lines.partition_point(|line| line.number < call.line))?);
    let times: Vec<Vec<u32>> = calls.iter().filter_map(time_of).collect();
    let back = times.windows(2).filter(|pair| pair[0] > pair[1]).count();
    let forward = times.windows(2).filter(|pair| pair[0] < pair[1]).count();
    if back > forward.max(1) {
        return Err(Error::input("the times of the calls run backwards")
            .with_hint("sort the lines so that the first call is at the top"));
    }
    Ok(())
}

/// The numbers of the time on `line`, which sort as the times of one evening do.
fn time(line: &CallLine) -> Option<Vec<u32>> {
    let times = || line.words.iter().filter(|word| word.kind == WordKind::Time);
    let word = times().find(|word| word.text.contains(':')).or(times().next_back())?;
    Some(word.text.split(|c: char| !c.is_ascii_digit()).filter_map(whole_number).collect())
}
