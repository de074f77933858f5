//! Version 1 of the deal, after Mark Henderson's method. Printed seeds freeze every draw here:
//! see `docs/seeds.md`.

use super::Columns;
use crate::bingo::card::CardCells;
use crate::seed::Stream;

/// The most numbers that a ticket may hold of one column, in each of the four passes.
const CAPS: [u8; 4] = [2, 2, 2, 3];

pub fn deal_tickets(stream: &mut Stream, columns: Columns) -> [CardCells; 6] {
    let hands = loop {
        if let Some(hands) = deal(stream, columns) {
            break hands;
        }
    };
    let firsts = std::array::from_fn(|column| *columns.numbers(column).start());
    hands.map(|hand| hand.place(stream, &firsts))
}

/// Shares the 90 numbers out. About one deal in 2,000 reaches a dead end and gives `None`.
fn deal(stream: &mut Stream, columns: Columns) -> Option<[Hand; 6]> {
    let mut hands = [Hand::default(); 6];
    let mut piles: [Pile; 9] = std::array::from_fn(|column| Pile::new(stream, columns.numbers(column).len()));
    for (column, pile) in piles.iter_mut().enumerate() {
        for hand in &mut hands {
            hand.take(column, pile);
        }
    }
    if columns == Columns::OneToNine {
        hands[stream.below(6)].take(8, &mut piles[8]);
    }
    for cap in CAPS {
        for (column, pile) in piles.iter_mut().enumerate().filter(|(_, pile)| !pile.is_empty()) {
            let takers = those(&hands, |hand| (hand.total < 15) & (hand.counts[column] < cap));
            if takers != 0 {
                hands[stream.pick(takers)].take(column, pile);
            }
        }
    }
    piles.iter().all(Pile::is_empty).then_some(hands)
}

/// A bit for each of `items` that passes `test`.
fn those<T>(items: &[T], test: impl Fn(&T) -> bool) -> u16 {
    items.iter().enumerate().fold(0, |bits, (at, item)| bits | u16::from(test(item)) << at)
}

/// One column's numbers, counted from its first, shuffled and dealt from the front.
struct Pile {
    numbers: [u8; 11],
    dealt: usize,
    size: usize,
}

impl Pile {
    fn new(stream: &mut Stream, size: usize) -> Self {
        let mut numbers = std::array::from_fn(|at| at as u8);
        stream.shuffle(&mut numbers[..size]);
        Self { numbers, dealt: 0, size }
    }

    fn is_empty(&self) -> bool {
        self.dealt == self.size
    }
}

/// A ticket's numbers before they have rows.
#[derive(Clone, Copy, Default)]
struct Hand {
    /// For each column, a bit for each number that the hand holds. The lowest is for the column's first.
    numbers: [u16; 9],
    counts: [u8; 9],
    total: u8,
}

impl Hand {
    fn take(&mut self, column: usize, pile: &mut Pile) {
        self.numbers[column] |= 1 << pile.numbers[pile.dealt];
        pile.dealt += 1;
        self.counts[column] += 1;
        self.total += 1;
    }

    /// `firsts` has the first number of each column.
    fn place(mut self, stream: &mut Stream, firsts: &[u8; 9]) -> CardCells {
        let mut cells = CardCells::default();
        for (row, rows_left) in [3, 2, 1].into_iter().enumerate() {
            let mut chosen = those(&self.counts, |&count| count == rows_left);
            let stocked = those(&self.counts, |&count| count > 0);
            for _ in chosen.count_ones()..5 {
                chosen |= 1 << stream.pick(stocked & !chosen);
            }
            for _ in 0..5 {
                let column = chosen.trailing_zeros() as usize;
                chosen &= chosen - 1;
                cells[9 * row + column] = firsts[column] + self.give_lowest(column);
            }
        }
        cells
    }

    fn give_lowest(&mut self, column: usize) -> u8 {
        let lowest = self.numbers[column].trailing_zeros() as u8;
        self.numbers[column] ^= 1 << lowest;
        self.counts[column] -= 1;
        lowest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::Deal;
    use crate::seed::{PrintedSeed, RunSeed};

    #[test]
    fn a_dead_end_deals_again_from_the_same_stream() {
        let seed: PrintedSeed = "B1-00KZ-NJHT-J3SG-YHH4".parse().unwrap();
        let mut stream = Stream::new(seed);
        assert!(deal(&mut stream, Columns::OneToNine).is_none());
        assert_eq!(
            deal_tickets(&mut stream, Columns::OneToNine),
            deal_tickets(&mut Stream::new(seed), Columns::OneToNine)
        );
    }

    #[test]
    fn dead_ends_are_about_as_rare_as_the_docs_say() {
        let key = "dead ends".parse::<RunSeed>().unwrap().key(Deal::default().kind());
        let is_stuck = |seed: &PrintedSeed| deal(&mut Stream::new(*seed), Columns::OneToNine).is_none();
        let stuck: Vec<_> = (1..=100_000).map(|number| key.candidate(number, 0)).filter(is_stuck).collect();
        assert!((25..=100).contains(&stuck.len()), "{}", stuck.len());
    }
}
