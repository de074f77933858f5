//! Recognises calls that were sorted or copied off a board, and so cannot say who was first.

use crate::bingo::{Balls, Deck};

/// Fewer calls are in order too often by chance. Eight are once in 20,000 games, and follow some board once in 200 or less.
const FEWEST: usize = 8;

pub fn look_sorted(calls: &[u8], balls: Option<Balls>, deck: Option<&Deck>) -> bool {
    let by =
        |key: &dyn Fn(u8) -> (u8, u8)| is_in_order(&Vec::from_iter(calls.iter().map(|&number| key(number))));
    let name = |number: u8| deck.map_or(number.to_string(), |deck| deck.name(number).to_lowercase());
    let letters = Vec::from_iter(calls.iter().filter_map(|&number| balls?.named_column(number)));
    // The board may have been copied before the last few were called.
    let start = &calls[..calls.len() - calls.len() / 4];
    calls.len() >= FEWEST
        && (is_in_order(calls)
            || start.len() > FEWEST && is_in_order(start)
            || is_in_order(&Vec::from_iter(calls.iter().map(|&number| name(number))))
            // Down the columns of a board that has so many in a row.
            || [9, 10, 15, 20].iter().any(|width| by(&|number| ((number - 1) % width, number)))
            // Row by row, each in any order.
            || balls == Some(Balls::Ninety) && [0, 1].iter().any(|first| by(&|number| ((number - first) / 10, 0)))
            || !letters.is_empty() && letters.is_sorted()
|| letters.starts_with(&[0, 1, 2, 3, 4]))
}

fn is_in_order<T: PartialOrd>(keys: &[T]) -> bool {
    keys.is_sorted() || keys.iter().rev().is_sorted()
}
