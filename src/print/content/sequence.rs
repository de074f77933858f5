//! The order in which puzzles stand on pages, and their dates. A seed list keeps to the order of the serials.
//!
//! A puzzle's *place* is where it stands in that order, counted from 0.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::english::joined;
use crate::paper::template::{Symbols, is_usual};
use crate::print::{Group, Item};
use crate::seed::PrintedSeed;
use crate::sudoku::{Day, Interval, Level};
use crate::{Error, Result};

/// A run record holds it, unless it is the default: level by level, in the order of the serials.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Sequence {
    /// Levels that take turns, each for as long as it has puzzles left.
    #[serde(skip_serializing_if = "is_usual")]
    pub cycle: Vec<Level>,
    #[serde(skip_serializing_if = "is_usual")]
    pub rising: bool,
    /// Once they are rated, the numbers of each level's puzzles from the quickest to the slowest. A reprint
    /// goes by this, and so keeps its order whatever becomes of the model.
    #[serde(skip_serializing_if = "is_usual")]
    pub ranking: String,
    pub first_date: Option<Day>,
    #[serde(skip_serializing_if = "is_usual")]
    pub every: Interval,
    /// How many puzzles the runs that this goes on from have had.
    #[serde(skip_serializing_if = "is_usual")]
    pub before: u32,
    /// The last of those, if its solution is printed with the first of these.
    pub previous: Option<PrintedSeed>,
    /// What that one was written in.
    #[serde(skip_serializing_if = "is_usual")]
    pub previous_symbols: Symbols,
}

/// Which puzzle of which group stands at a place, each counted from 0.
#[derive(Clone, Copy)]
pub struct Turn {
    pub group: usize,
    pub rank: usize,
}

impl Sequence {
    /// Refuses one that is not for these `groups`.
    pub fn check(&self, groups: &[Group]) -> Result<()> {
        let count: usize = groups.iter().map(|group| group.count).sum();
        if self.first_date.is_some() && self.date_at(count.saturating_sub(1)).is_none() {
            return Err(Error::limit("the dates go past the year 9999")
                .with_hint("make fewer puzzles, or start earlier"));
        }
        if !self.ranking.is_empty() && self.ranked(groups).is_none() {
            return Err(Error::input("the record was altered: its ranking does not have each puzzle once")
                .with_hint("use a copy of the record that has not been edited"));
        }
        Ok(())
    }

    pub fn date_at(&self, place: usize) -> Option<Day> {
        self.first_date?.after(place, self.every)
    }

    /// The date in figures.
    pub fn date_label(&self, place: usize) -> Option<String> {
        Some(self.date_at(place)?.label(self.every))
    }

    /// The same from another first `date`. A pattern of whole weeks keeps its weekdays.
    pub fn moved_to(mut self, date: Day) -> Self {
        let turns = self.cycle.len();
        let is_weekly = self.every == Interval::Day && turns > 0 && turns.is_multiple_of(7);
        if let Some(usual) = self.first_date.filter(|_| is_weekly) {
            self.cycle.rotate_left(date.days_since(usual).rem_euclid(turns as i64) as usize);
        }
        Self { first_date: Some(date), ..self }
    }

    /// For a run that follows `count` puzzles after the start of this one's.
    pub fn after(&self, count: u32) -> Self {
        let mut cycle = self.cycle.clone();
        cycle.rotate_left((count as usize).checked_rem(self.cycle.len()).unwrap_or(0));
        let (first_date, before) = (self.date_at(count as usize), self.before.saturating_add(count));
        Self { cycle, first_date, before, rising: self.rising, every: self.every, ..Self::default() }
    }

    /// Whether any puzzle may be out of the order of the serials.
    pub fn reorders(&self) -> bool {
        self.rising || !self.cycle.is_empty()
    }

    /// One for each place.
    pub fn turns(&self, groups: &[Group]) -> Vec<Turn> {
        let group_of = |&level: &Level| groups.iter().position(|group| group.level() == Some(level));
        let (mut turns, mut taken) = (Vec::new(), vec![0; groups.len()]);
        let mut waiting = Vec::from_iter(self.cycle.iter().filter_map(group_of));
        while !waiting.is_empty() {
            waiting.retain(|&group| {
                let has_more = taken[group] < groups[group].count;
                if has_more {
                    turns.push(Turn { group, rank: taken[group] });
                    taken[group] += 1;
                }
                has_more
            });
        }
        for (group, own) in groups.iter().enumerate() {
            turns.extend((taken[group]..own.count).map(|rank| Turn { group, rank }));
        }
        turns
    }

    /// For each place, the index of its puzzle in the order of the serials.
    pub fn indices(&self, groups: &[Group]) -> Vec<usize> {
        let (starts, ranked) = (starts(groups), self.ranked(groups));
        let index = |Turn { group, rank }| {
            ranked.as_ref().map_or(starts[group] + rank, |own| own[starts[group] + rank])
        };
        self.turns(groups).into_iter().map(index).collect()
    }

    /// Puts a run's `items` in their places. Puzzles that are to rise are rated first, unless they have their ranking.
    pub fn arrange(&mut self, groups: &[Group], items: Vec<Item>) -> Vec<Item> {
        if self.rising && self.ranking.is_empty() {
            self.rank(groups, &items);
        }
        if self.reorders() {
            self.indices(groups).into_iter().map(|index| items[index].clone()).collect()
        } else {
            items
        }
    }

    fn rank(&mut self, groups: &[Group], items: &[Item]) {
        let rated =
            |item: &Item| Some((item.content.puzzle()?.solving_time().minutes(), item.serial?.number));
        for (group, start) in groups.iter().zip(starts(groups)) {
            let mut times: Vec<(f64, u32)> =
                items[start..][..group.count].par_iter().filter_map(rated).collect();
            times.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.ranking
                .extend(times.chunks(20).map(|line| joined(line.iter().map(|own| own.1), " ") + "\n"));
        }
    }

    /// The ranking as indices; `None` unless it has each puzzle once.
    fn ranked(&self, groups: &[Group]) -> Option<Vec<usize>> {
        let (mut numbers, mut ranked) = (self.ranking.split_whitespace(), Vec::new());
        for group in groups {
            let (start, mut is_seen) = (ranked.len(), vec![false; group.count]);
            for _ in 0..group.count {
                let offset = numbers.next()?.parse::<u32>().ok()?.checked_sub(group.span?.first)? as usize;
                if std::mem::replace(is_seen.get_mut(offset)?, true) {
                    return None;
                }
                ranked.push(start + offset);
            }
        }
        numbers.next().is_none().then_some(ranked)
    }
}

/// The index of each group's first puzzle.
fn starts(groups: &[Group]) -> Vec<usize> {
    groups.iter().scan(0, |next, group| Some(std::mem::replace(next, *next + group.count))).collect()
}
