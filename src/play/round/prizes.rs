//! Which prizes a round is played for.

use serde::Serialize;

use super::RoundRequest;
use super::which::Which;
use crate::bingo::{Deal, Prize, PrizeSet, ScheduledRound};
use crate::diagnostic::Diagnostic;
use crate::english::{listed, quoted};
use crate::language::Language;
use crate::run::World;
use crate::run::files::{StoredPrinting, read_prize_set};
use crate::{Error, Result};

#[derive(Debug)]
pub struct Stakes {
    /// The whole set that the prizes are from.
    pub set: PrizeSet,
    /// Those that are played, in order; or only the one that was asked for.
    pub prizes: Vec<Prize>,
    /// What the programme says of the round.
    pub scheduled: Option<ScheduledRound>,
}

/// The keys that a programme adds to a report in JSON.
#[derive(Clone, Copy, Serialize)]
pub struct ProgrammeKeys<'a> {
    round: u32,
    game_name: Option<&'a str>,
    sponsor: Option<&'a str>,
}

/// From the set asked for, or else the one on which the `printings` agree, or else the default.
/// The last comes with a doubt.
pub fn choose(
    world: &dyn World,
    request: &RoundRequest,
    deal: Deal,
    which: &Which,
    printings: &[&StoredPrinting],
) -> Result<(Stakes, Option<Diagnostic>)> {
    let from = |set: &PrizeSet| Stakes::new(set, request, which);
    if let Some(name) = &request.prize_set {
        return Ok((from(&read_prize_set(world, name, deal.shape())?)?, None));
    }
    let mut recorded: Vec<_> = printings
        .iter()
        .filter_map(|stored| Some((stored.printing.terms.prizes.as_ref()?, &stored.path)))
        .collect();
    // The order in which lists are given must not show in the result.
    recorded.sort_by_key(|&(set, path)| (&set.name, path));
    let Some(&(set, path)) = recorded.first() else {
        let assumed = from(&deal.usual_prizes())?;
        let doubt = Diagnostic::new(
            format!("no run record names the prizes, so they are taken from the set '{}'", assumed.set.name),
            "<--prize-set chooses one|>",
        );
        return Ok((assumed, Some(doubt)));
    };
    let chosen = from(set);
    for &(other, other_path) in &recorded[1..] {
        let rival = from(other);
        if chosen.as_ref().ok().map(|stakes| &stakes.prizes)
            != rival.as_ref().ok().map(|stakes| &stakes.prizes)
        {
            let (first, second) = (path.display(), other_path.display());
            return Err(Error::input(format!(
                "the runs have different prizes: '{}' in {first}, and '{}' in {second}",
                set.label(Language::english()),
                other.label(Language::english())
            ))
            .advising("say which is being played for, with <prize-set>"));
        }
    }
    Ok((chosen?, None))
}

impl Stakes {
    fn new(set: &PrizeSet, request: &RoundRequest, which: &Which) -> Result<Self> {
        let scheduled = match &which.round {
            Some((programme, round)) => {
                Some(programme.schedule(which.games, set)?.remove(*round as usize - 1))
            }
            None => None,
        };
        let played = scheduled.as_ref().map(ScheduledRound::awarded).unwrap_or_default();
        let (set, prizes) = match (&request.prize, played.is_empty()) {
            (None, true) => (set.clone(), set.prizes.clone()),
            (None, false) => (set.clone(), played),
            (Some(name), true) => {
                let (prize, source) = set.find(name)?;
                (source, vec![prize])
            }
            (Some(name), false) => {
                let prize = Prize::pick(&played, name).ok_or_else(|| {
                    Error::input(format!("the programme has no prize {} for this game", quoted(name)))
                        .with_hint(format!(
                            "it is played for {}",
                            listed(played.iter().map(Prize::name), "and")
                        ))
                })?;
                (set.clone(), vec![prize.clone()])
            }
        };
        Ok(Self { set, prizes, scheduled })
    }

    pub fn scheduled(&self) -> Option<ProgrammeKeys<'_>> {
        let ScheduledRound { round, name, sponsor, .. } = self.scheduled.as_ref()?;
        Some(ProgrammeKeys { round: *round, game_name: name.as_deref(), sponsor: sponsor.as_deref() })
    }

    /// What so many `winners` of `prize` get; `None` if the programme does not say.
    pub fn award(&self, prize: &Prize, winners: usize) -> Option<String> {
        let reward = self.scheduled.as_ref()?.reward(prize)?;
        Some(reward.for_winners(winners, Language::english())).filter(|award| !award.is_empty())
    }
}
