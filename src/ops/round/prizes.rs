//! Which prizes a round is played for.

use super::RoundRequest;
use crate::error::Cause;
use crate::games::bingo::PrizeSet;
use crate::ops::files::{StoredRecord, read_prize_set};
use crate::ops::{Warning, World};
use crate::{Error, Result};

/// The set asked for, or else the one on which the `records` agree, or else the default.
pub fn choose(
    world: &dyn World,
    request: &RoundRequest,
    records: &[&StoredRecord],
    doubts: &mut Vec<Warning>,
) -> Result<PrizeSet> {
    if let Some(name) = &request.prize_set {
        return narrowed(&read_prize_set(world, name)?, request, doubts);
    }
    let mut recorded: Vec<_> =
        records.iter().filter_map(|stored| Some((stored.record.prizes.as_ref()?, &stored.path))).collect();
    // The order in which lists are given must not show in the result.
    recorded.sort_by_key(|&(set, path)| (&set.name, path));
    let Some(&(set, path)) = recorded.first() else {
        let assumed = narrowed(&PrizeSet::default(), request, doubts)?;
        doubts.push(Warning::PrizesAssumed { name: assumed.name.clone() });
        return Ok(assumed);
    };
    let chosen = narrowed(set, request, doubts);
    for &(other, other_path) in &recorded[1..] {
        let rival = narrowed(other, request, &mut Vec::new());
        if chosen.as_ref().ok().map(|set| &set.prizes) != rival.as_ref().ok().map(|set| &set.prizes) {
            let (first, second) = (path.display(), other_path.display());
            return Err(Error::input(format!(
                "the runs have different prizes: '{}' in {first}, and '{}' in {second}",
                set.label(),
                other.label()
            ))
            .because(Cause::PrizesDiffer));
        }
    }
    chosen
}

/// `set` under its honest name, with just the prize asked for if there is one.
fn narrowed(set: &PrizeSet, request: &RoundRequest, doubts: &mut Vec<Warning>) -> Result<PrizeSet> {
    if set.is_changed_built_in() {
        doubts.push(Warning::PrizesChanged { name: set.name.clone() });
    }
    let labelled = PrizeSet { name: set.label(), prizes: set.prizes.clone() };
    match &request.prize {
        Some(name) => labelled.find(name),
        None => Ok(labelled),
    }
}
