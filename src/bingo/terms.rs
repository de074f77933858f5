//! A printing's terms: all but its tickets that decides who is paid.
//!
//! Their hash is in the seed list, so the text that it is taken over may never change. `docs/seeds.md` defines it.

use serde_json::{Value, json};

use super::{PrizeSet, Programme, Reward, ScheduledRound, Seating};
use crate::Result;
use crate::input::without_nulls;
use crate::seed::{Books, Span, TermsHash};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// `None` in a game without prizes.
    pub prizes: Option<PrizeSet>,
    pub programme: Option<Programme>,
    pub seating: Option<Seating>,
    /// How many tickets at the end of the last sheet were not asked for.
    pub left_out: u8,
}

/// The tickets that were never printed: so many at the end of each sheet from `first_sheet` on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftOut {
    tickets: u8,
    first_sheet: u32,
}

impl LeftOut {
    pub fn on_any_sheet(tickets: u8) -> Self {
        Self { tickets, first_sheet: 0 }
    }

    pub fn on(self, sheet: u32) -> u8 {
        if sheet >= self.first_sheet { self.tickets } else { 0 }
    }

    pub fn count(self, span: Span) -> usize {
        (self.first_sheet.max(span.first)..=span.last).count() * usize::from(self.tickets)
    }
}

impl Terms {
    /// The rounds of the programme, if there is one.
    pub fn schedule(&self, books: Books) -> Result<Vec<ScheduledRound>> {
        match (&self.programme, &self.prizes) {
            (Some(programme), Some(set)) => programme.schedule(books.games(), set),
            _ => Ok(Vec::new()),
        }
    }

    /// Guests leave seats over on the last sheet of every game.
    pub fn left_out_of(&self, span: Span, books: Books) -> LeftOut {
        let (tickets, sheets) = self
            .seating
            .as_ref()
            .map_or((self.left_out, 1), |seating| (seating.empty_seats(), books.games()));
        if tickets == 0 {
            LeftOut::default()
        } else {
            LeftOut { tickets, first_sheet: span.last + 1 - sheets }
        }
    }

    /// Whether they come to no more than a built-in prize set, so that there is nothing to cover.
    pub fn are_none(&self) -> bool {
        self.prizes.as_ref().is_none_or(PrizeSet::is_built_in)
            && self.programme.is_none()
            && self.seating.is_none()
            && self.left_out == 0
    }

    pub fn hash(&self, books: Books) -> Result<Option<TermsHash>> {
        if self.are_none() {
            return Ok(None);
        }
        let round = |scheduled: &ScheduledRound| {
            let prize = |(rule, reward): &(_, Reward)| json!({ "award": reward.award, "money": reward.money, "rule": rule });
            let prizes = Value::from_iter(scheduled.prizes.iter().map(prize));
            json!({ "game": scheduled.game, "name": scheduled.name, "prizes": prizes, "sponsor": scheduled.sponsor })
        };
        let mut terms = without_nulls(json!({
            "guests": self.seating.as_ref().map_or(&[][..], Seating::guests),
            "left-out": self.left_out,
            "prizes": self.prizes,
            "rounds": Value::from_iter(self.schedule(books)?.iter().map(round)),
        }));
        terms.sort_all_objects();
        Ok(Some(TermsHash::of(&terms.to_string())))
    }

    /// Whether both are played for the same prizes, whoever holds their tickets.
    pub fn has_the_prizes_of(&self, other: &Self) -> bool {
        let programme = |terms: &Self| terms.programme.as_ref().map(Programme::without_adverts);
        self.prizes == other.prizes && programme(self) == programme(other)
    }

    /// Whether both pay the same prizes to the same guests.
    pub fn pays_as(&self, other: &Self) -> bool {
        self.has_the_prizes_of(other) && self.seating == other.seating
    }
}
