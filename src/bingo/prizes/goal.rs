//! What a card must do to win a prize, and when it has.

use std::collections::BTreeSet;

use crate::bingo::calls::NEVER;
use crate::bingo::card::CardCells;
use crate::bingo::shape::MOST_CELLS;
use crate::bingo::{Calls, Card};

/// A bit for each of a card's [`places`](Card::places).
pub type Places = u32;

/// So many of the `groups` must each have enough of their numbers called.
#[derive(Clone, Debug)]
pub struct Goal {
    pub groups: Groups,
    pub groups_needed: u8,
    /// `None` for all of them. Otherwise one group is needed.
    pub numbers_needed: Option<u8>,
}

#[derive(Clone, Debug)]
pub enum Groups {
    /// The same on every card. None is empty, or has the free cell.
    Fixed(Vec<Places>),
    /// One group, of the numbers in these columns, counted from 1.
    InColumns(Vec<u8>),
    /// One group, of these numbers by size, counted from 1.
    OfRanks(Vec<u8>),
}

/// One way to win a prize, to draw.
pub struct Diagram {
    /// Row by row.
    pub is_marked: Vec<Vec<bool>>,
    /// How many ways there are, this being one.
    pub ways: usize,
}

/// What a card still needs for a prize: any `count` of `numbers`.
#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    pub count: usize,
    pub numbers: Vec<u8>,
}

/// The call on which something happens: in one game, or in each of several at once.
pub trait Moment: Copy {
    const START: Self;
    const NEVER: Self;
    fn earlier(self, other: Self) -> Self;
    fn later(self, other: Self) -> Self;
}

impl Moment for u8 {
    const START: Self = 0;
    const NEVER: Self = NEVER;

    fn earlier(self, other: Self) -> Self {
        self.min(other)
    }

    fn later(self, other: Self) -> Self {
        self.max(other)
    }
}

/// A goal on one card.
pub struct Needs<'a> {
    goal: &'a Goal,
    places: CardCells,
    /// The one group, unless the groups are the same on every card.
    own_group: Places,
}

impl Goal {
    /// The sets of places that meet it, if those are the same on every card.
    pub fn ways(&self) -> Option<BTreeSet<Places>> {
        match (&self.groups, self.numbers_needed) {
            (Groups::Fixed(groups), None) => Some(unions(groups, self.groups_needed).into_iter().collect()),
            _ => None,
        }
    }

    /// For a `card` whose `places` are at hand.
    pub fn on(&self, card: &Card, places: CardCells) -> Needs<'_> {
        let own_group = match &self.groups {
            Groups::Fixed(_) => 0,
            Groups::InColumns(columns) => in_columns(card, columns),
            Groups::OfRanks(ranks) => of_ranks(&places, ranks),
        };
        Needs { goal: self, places, own_group }
    }
}

impl Needs<'_> {
    fn groups(&self) -> &[Places] {
        match &self.goal.groups {
            Groups::Fixed(groups) => groups,
            Groups::InColumns(_) | Groups::OfRanks(_) => std::slice::from_ref(&self.own_group),
        }
    }

    /// When they are met, given when each number is called.
    pub fn met_at<T: Moment>(&self, moment_of: impl Fn(u8) -> T) -> T {
        let of_group = |&group: &Places| {
            let moments = self.numbers(group).map(&moment_of);
            match self.goal.numbers_needed {
                Some(count) => nth_earliest(moments, count),
                None => moments.fold(T::START, T::later),
            }
        };
        nth_earliest(self.groups().iter().map(of_group), self.goal.groups_needed)
    }

    /// The shortest way to meet them.
    pub fn missing(&self, calls: &Calls) -> Missing {
        let is_uncalled = |&place: &usize| !calls.has(self.places[place]);
        let uncalled: Places = (0..MOST_CELLS).filter(is_uncalled).map(|place| 1 << place).sum();
        let lacks = |way: Places| match self.goal.numbers_needed {
            Some(count) => usize::from(count).saturating_sub((way & !uncalled).count_ones() as usize),
            None => (way & uncalled).count_ones() as usize,
        };
        let ways = unions(self.groups(), self.goal.groups_needed);
        let best = ways.into_iter().min_by_key(|&way| lacks(way)).unwrap_or_default();
        let mut numbers = Vec::from_iter(self.numbers(best & uncalled));
        numbers.sort_unstable();
        Missing { count: lacks(best), numbers }
    }

    fn numbers(&self, mut group: Places) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let number = *self.places.get(group.trailing_zeros() as usize)?;
            group &= group - 1;
            Some(number)
        })
    }
}

/// The places of the numbers in these `columns`. Like the next, it never branches on a number, which would be mispredicted.
fn in_columns(card: &Card, columns: &[u8]) -> Places {
    let (wanted, mut place, mut group) = (bits_of(columns), 0, 0);
    for row in card.rows() {
        for (column, &cell) in (1..).zip(row) {
            group |= (wanted >> column & Places::from(cell != 0)) << place;
            place += u32::from(cell != 0 || card.shape().is_square());
        }
    }
    group
}

/// The places of the numbers of these `ranks` by size.
fn of_ranks(places: &CardCells, ranks: &[u8]) -> Places {
    let (wanted, mut rank_at) = (bits_of(ranks), [0_u8; MOST_CELLS]);
    for &number in places {
        for (rank, &own) in rank_at.iter_mut().zip(places) {
            *rank += u8::from(number != 0) & u8::from(number <= own);
        }
    }
    rank_at.iter().enumerate().map(|(place, &rank)| (wanted >> rank & 1) << place).sum()
}

fn bits_of(numbers: &[u8]) -> u32 {
    numbers.iter().fold(0, |bits, &number| bits | 1_u32.checked_shl(number.into()).unwrap_or(0))
}

/// The places of each choice of `count` of the `groups`.
pub fn unions(groups: &[Places], count: u8) -> Vec<Places> {
    if count == 0 {
        return vec![0];
    }
    let with_later = |(at, &group): (usize, &Places)| {
        unions(&groups[at + 1..], count - 1).into_iter().map(move |rest| group | rest)
    };
    groups.iter().enumerate().flat_map(with_later).collect()
}

/// Counted from 1. It never branches on a moment, as one may stand for several games.
fn nth_earliest<T: Moment>(moments: impl Iterator<Item = T>, n: u8) -> T {
    if n == 1 {
        return moments.fold(T::NEVER, T::earlier);
    }
    let earliest = &mut [T::NEVER; MOST_CELLS][..n.into()];
    for mut moment in moments {
        for kept in earliest.iter_mut() {
            (*kept, moment) = (kept.earlier(moment), kept.later(moment));
        }
    }
    earliest[earliest.len() - 1]
}
