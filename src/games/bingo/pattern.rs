//! Which numbers of a card win a prize.

use serde::Serialize;

use std::collections::BTreeSet;

use super::calls::NEVER;
use super::card::numbers_in;
use super::shape::MOST_CELLS;
use super::{Calls, Card, CardShape};
use crate::english::joined;
use crate::language::Language;

/// Everything is counted from 1, from the top and from the left.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// Any so many of the card's numbers.
    AnyNumbers(u8),
    /// Any so many whole rows.
    AnyRows(u8),
    Rows(Vec<u8>),
    Columns(Vec<u8>),
    /// Numbers by their row, and by which of that row's numbers they are.
    Positions(Vec<[u8; 2]>),
    /// Numbers by size, where 1 is the card's lowest.
    Ranks(Vec<u8>),
}

/// What a card still needs for a pattern: any `count` of `numbers`.
#[derive(Debug, PartialEq, Serialize)]
pub struct Missing {
    pub count: usize,
    pub numbers: Vec<u8>,
}

impl Pattern {
    /// Fails with the rule that it breaks, if it asks for something that such a card lacks.
    pub fn check(&self, shape: CardShape) -> Result<(), String> {
        let (rows, columns) = (usize::from(shape.rows), usize::from(shape.columns));
        let are_within = |values: &[u8], last: usize| {
            !values.is_empty() && values.iter().all(|&value| (1..=last).contains(&value.into()))
        };
        let check = |key: &str, values: &[u8], last: usize| {
            if are_within(values, last) { Ok(()) } else { Err(format!("{key} from 1 to {last}")) }
        };
        match self {
            Self::AnyNumbers(count) => check("any-numbers", &[*count], shape.numbers()),
            Self::AnyRows(count) => check("any-rows", &[*count], rows),
            Self::Rows(chosen) => check("rows", chosen, rows),
            Self::Columns(chosen) => check("columns", chosen, columns),
            Self::Ranks(chosen) => check("ranks", chosen, shape.numbers()),
            Self::Positions(chosen) => {
                let across = shape.numbers_a_row();
                let is_on_card =
                    |&[row, place]: &[u8; 2]| are_within(&[row], rows) && are_within(&[place], across);
                if chosen.is_empty() || !chosen.iter().all(is_on_card) {
                    return Err(format!("positions like [row 1 to {rows}, number 1 to {across}]"));
                }
                Ok(())
            }
        }
    }

    pub fn describe(&self, shape: CardShape, words: &Language) -> String {
        let numbered = |phrase, chosen: &[u8]| {
            let chosen = BTreeSet::from_iter(chosen);
            words.count_with(phrase, chosen.len(), &[("list", &words.list(&chosen))])
        };
        let placed = |phrase, places: BTreeSet<u8>, row: u8| {
            let list = words.list(places.iter().map(|&place| words.nth(place)));
            words.count_with(phrase, places.len(), &[("list", &list), ("row", &row)])
        };
        match self {
            Self::AnyNumbers(count) => words.count(&words.any_numbers, (*count).into()),
            Self::AnyRows(count) => words.count(&words.any_rows, (*count).into()),
            Self::Rows(rows) if (1..=shape.rows).all(|row| rows.contains(&row)) => {
                words.all_numbers.of(shape.numbers())
            }
            Self::Rows(rows) => numbered(&words.in_rows, rows),
            Self::Columns(columns) => numbered(&words.in_columns, columns),
            Self::Ranks(ranks) => placed(&words.by_size, ranks.iter().copied().collect(), 0),
            Self::Positions(positions) => {
                let rows = BTreeSet::from_iter(positions.iter().map(|&[row, _]| row));
                let in_row = |row: u8| {
                    positions.iter().filter(|[own, _]| *own == row).map(|&[_, place]| place).collect()
                };
                joined(rows.into_iter().map(|row| placed(&words.by_position, in_row(row), row)), "; ")
            }
        }
    }

    /// The call that completes this on `card`, counted from 1.
    pub fn completed_on(&self, card: &Card, calls: &Calls) -> Option<u8> {
        let call_of = |number: u8| calls.position(number);
        let last_call = |cells: &[u8]| cells.iter().copied().map(call_of).fold(0, u8::max);
        let call = match self {
            Self::AnyNumbers(count) => nth_earliest(numbers_in(card.cells()).map(call_of), *count),
            Self::AnyRows(count) => nth_earliest(card.rows().map(last_call), *count),
            Self::Rows(rows) => {
                let wanted = (1..).zip(card.rows()).filter(|(row, _)| rows.contains(row));
                wanted.map(|(_, cells)| last_call(cells)).fold(0, u8::max)
            }
            Self::Columns(_) | Self::Positions(_) | Self::Ranks(_) => last_call(&self.wanted(card)),
        };
        (call != NEVER).then_some(call)
    }

    /// The shortest way for `card` to complete this.
    pub fn missing(&self, card: &Card, calls: &Calls) -> Missing {
        let uncalled = |cells: &[u8]| Vec::from_iter(numbers_in(cells).filter(|&number| !calls.has(number)));
        let (mut numbers, spare) = match self {
            Self::AnyNumbers(count) => (uncalled(card.cells()), card.shape().numbers() - usize::from(*count)),
            Self::AnyRows(count) => {
                let mut rows: Vec<Vec<u8>> = card.rows().map(uncalled).collect();
                rows.sort_by_key(Vec::len);
                (rows[..usize::from(*count)].concat(), 0)
            }
            Self::Rows(_) | Self::Columns(_) | Self::Positions(_) | Self::Ranks(_) => {
                (uncalled(&self.wanted(card)), 0)
            }
        };
        numbers.sort_unstable();
        Missing { count: numbers.len().saturating_sub(spare), numbers }
    }

    /// The card's cells, with those that play no part in this blanked.
    fn wanted(&self, card: &Card) -> [u8; MOST_CELLS] {
        let mut wanted = [0; MOST_CELLS];
        let width = usize::from(card.shape().columns);
        for (row, (cells, wanted)) in (1..).zip(card.rows().zip(wanted.chunks_mut(width))) {
            for (index, &number) in cells.iter().enumerate() {
                let place = || numbers_in(&cells[..=index]).count() as u8;
                let rank = || numbers_in(card.cells()).filter(|&other| other <= number).count() as u8;
                let is_wanted = match self {
                    Self::AnyNumbers(_) | Self::AnyRows(_) => true,
                    Self::Rows(rows) => rows.contains(&row),
                    Self::Columns(columns) => columns.contains(&(index as u8 + 1)),
                    Self::Positions(positions) => positions.contains(&[row, place()]),
                    Self::Ranks(ranks) => ranks.contains(&rank()),
                };
                wanted[index] = if is_wanted { number } else { 0 };
            }
        }
        wanted
    }
}

/// The `n`th lowest of `calls`, counted from 1.
fn nth_earliest(calls: impl Iterator<Item = u8>, n: u8) -> u8 {
    let (mut all, mut count) = ([0; MOST_CELLS], 0);
    for call in calls {
        all[count] = call;
        count += 1;
    }
    *all[..count].select_nth_unstable(usize::from(n) - 1).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_follow_the_shape_of_the_card() {
        let shape = CardShape {
            rows: 3,
            columns: 3,
            blanks_a_row: 0,
            free_cell: Some([1, 1]),
            balls: 30,
            cards_a_sheet: 1,
        };
        let mut cells = [0; MOST_CELLS];
        cells[..9].copy_from_slice(&[1, 11, 21, 2, 0, 22, 3, 13, 23]);
        let (card, calls) = (Card::new(shape, cells), Calls::read("2 11 22 13 30", shape, None).unwrap());

        assert_eq!(Pattern::AnyRows(1).completed_on(&card, &calls), Some(3));
        assert_eq!(Pattern::Columns(vec![2]).completed_on(&card, &calls), Some(4));
        assert_eq!(Pattern::Rows(vec![1]).completed_on(&card, &calls), None);
        assert_eq!(
            Pattern::AnyNumbers(5).missing(&card, &calls),
            Missing { count: 1, numbers: vec![1, 3, 21, 23] }
        );
        assert_eq!(Pattern::AnyNumbers(9).check(shape), Err("any-numbers from 1 to 8".into()));
        assert_eq!(
            Calls::read("31", shape, None).unwrap_err().to_string(),
            "call 1 is '31', not a number from 1 to 30"
        );
    }
}
