//! How one ticket stands in the race for one prize.

use serde::{Deserialize, Serialize};

use super::race::Finish;
use super::{Entrant, Race};
use crate::bingo::{Calls, Missing, Prize};
use crate::language::Language;
use crate::seed::TypedSerial;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Wins,
    /// On a night, for a prize that has just been given to another.
    Tied,
    /// Its pattern is whole, and no more is known: it was judged by its seed alone, or on calls that are sorted.
    Complete,
    Late,
    Altered,
    Incomplete,
    Unsold,
    /// On a night, for the rest of its round.
    Out,
    WrongGame,
    NotListed,
    OtherBatch,
}

impl Verdict {
    /// For a pattern that was complete on `call`.
    pub fn of_call(call: u8, calls: &Calls) -> Self {
        if call == calls.count() { Self::Wins } else { Self::Late }
    }

    /// Under `strict` rules, a claim must come before the next ball.
    pub fn is_upheld(self, strict: bool) -> bool {
        matches!(self, Self::Wins | Self::Tied | Self::Complete) || self == Self::Late && !strict
    }

    /// "upheld", "refused, as not sold" and so on.
    pub fn outcome(self, strict: bool, words: &Language) -> &str {
        match self {
            Self::Wins | Self::Complete => &words.claim_upheld,
            Self::Tied => &words.claim_tied,
            Self::Out => &words.claim_out,
            Self::Late if strict => &words.claim_too_late,
            Self::Late => &words.claim_upheld_late,
            Self::Incomplete => &words.claim_not_won,
            Self::Unsold => &words.claim_unsold,
            Self::WrongGame => &words.claim_wrong_game,
            Self::Altered | Self::NotListed | Self::OtherBatch => &words.claim_not_listed,
        }
    }

    /// Whether this holds whatever the prize.
    pub fn is_about_the_ticket(self) -> bool {
        !matches!(self, Self::Wins | Self::Tied | Self::Complete | Self::Late | Self::Incomplete)
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub prize: Prize,
    pub verdict: Verdict,
    /// The call that completed the pattern.
    pub call: Option<u8>,
    /// Which of the calls that completed the pattern on some ticket that was, from 1.
    pub place: Option<usize>,
    /// On a night, why a ticket that has the pattern cannot take this place.
    pub held_back: Option<String>,
    pub missing: Missing,
    pub ties: Vec<Rival>,
    /// Those that finished before it did, or before the last call if it has not.
    pub earlier: Vec<Rival>,
    /// If it has not finished, those that do on the last call.
    pub on_last_call: Vec<Rival>,
}

/// Another ticket that has completed the pattern.
#[derive(Clone, Debug)]
pub struct Rival {
    pub serial: TypedSerial,
    pub call: u8,
}

impl Standing {
    /// Only whether the pattern is whole, which is all that a seed can tell, or calls that are sorted.
    pub fn alone(prize: &Prize, entrant: &Entrant, calls: &Calls, strict: bool) -> Self {
        let alone = Race::new(prize, std::slice::from_ref(entrant), calls).standing(entrant);
        let verdict = match alone.call {
            None => Verdict::Incomplete,
            Some(call) if strict && call < calls.count() => Verdict::Late,
            Some(_) => Verdict::Complete,
        };
        Self { verdict, call: alone.call.filter(|_| !calls.is_sorted), place: None, ..alone }
    }

    /// Whether the ticket has earned the prize, or may have.
    pub fn is_complete(&self) -> bool {
        self.verdict != Verdict::Incomplete
    }

    /// The call on which the ticket earned the prize, in time or not.
    pub fn winning_call(&self) -> Option<u8> {
        self.call.filter(|_| self.verdict != Verdict::Incomplete)
    }
}

impl Race<'_> {
    /// `entrant` is one of those in the race.
    pub fn standing(&self, entrant: &Entrant) -> Standing {
        let prize = self.prize;
        let call = prize.completed_on(&entrant.card, self.calls);
        let index = self.finishes.iter().position(|finish| Some(finish.call) == call);
        let place = index.map(|index| index + 1);
        let verdict = match call {
            None => Verdict::Incomplete,
            // The ticket that came first has not won second place.
            Some(_) if place < Some(prize.place()) => Verdict::Incomplete,
            Some(call) => Verdict::of_call(call, self.calls),
        };

        let before = &self.finishes[..index.unwrap_or(self.finishes.len())];
        // Those who took the places above this prize's are no rivals for it.
        let earlier = before.get(prize.place() - 1..).unwrap_or_default();
        let is_current = earlier.last().is_some_and(|finish| finish.call == self.calls.count());
        let (earlier, on_last_call) = earlier.split_at(earlier.len() - usize::from(is_current));
        let level = index.map_or(&[][..], |index| &self.finishes[index..=index]);
        Standing {
            prize: prize.clone(),
            verdict,
            call,
            place,
            held_back: None,
            missing: prize.missing(&entrant.card, self.calls),
            ties: rivals(level, entrant),
            earlier: rivals(earlier, entrant),
            on_last_call: rivals(on_last_call, entrant),
        }
    }
}

fn rivals(finishes: &[Finish], of: &Entrant) -> Vec<Rival> {
    let (mut rivals, own) =
        (Vec::with_capacity(finishes.iter().map(|own| own.entrants.len()).sum()), of.serial());
    for Finish { call, entrants } in finishes {
        let others = entrants.iter().map(|other| other.serial()).filter(|&serial| serial != own);
        rivals.extend(others.map(|serial| Rival { serial, call: *call }));
    }
    rivals
}
