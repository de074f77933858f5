//! Recognises the numbers that count the calls, where no header names them.

use super::lines::{CallWord, WordKind};

/// A column that runs 1, 2, 3 over this many lines counts the calls.
pub const LINES_TO_TELL: usize = 3;

/// Whether `numbers` go 1, 2, 3 and so on. `None` is a word that is no number.
pub fn run_from_one(numbers: impl IntoIterator<Item = Option<u32>>) -> bool {
    (1..).zip(numbers).all(|(count, number)| number == Some(count))
}

/// `1. 45 2. 12 3. 7` as a row for each call, however it is broken into lines.
pub fn in_pairs(rows: &[Vec<CallWord>]) -> Option<Vec<Vec<CallWord>>> {
    let pairs: Vec<Vec<CallWord>> = rows.concat().chunks(2).map(<[CallWord]>::to_vec).collect();
    let is_marked = |pair: &Vec<CallWord>| matches!(&pair[..], [count, call] if count.kind != WordKind::Number && call.kind == WordKind::Number);
    (pairs.iter().all(is_marked) && CountSide::Left.counts_exactly(&pairs)).then_some(pairs)
}

/// Whether a number is written as a count. A full stop may also end a line, or follow every call.
pub fn has_marked_counts(rows: &[Vec<CallWord>]) -> bool {
    let is_before_a_call =
        |pair: &[CallWord]| pair[0].kind == WordKind::Dotted && pair[1].kind == WordKind::Number;
    rows.iter().any(|row| {
        row.iter().any(|word| word.kind == WordKind::Ordinal) || row.windows(2).any(is_before_a_call)
    })
}

/// The calls if the counts run across the page: in the line above them, or before each on one line.
pub fn counted_across(rows: &[Vec<CallWord>]) -> Option<Vec<CallWord>> {
    let counts = |words: Vec<&CallWord>| {
        words.len() >= LINES_TO_TELL && run_from_one(words.iter().map(|word| word.number))
    };
    match rows {
        [above, below] if above.len() >= below.len() && counts(above.iter().collect()) => Some(below.clone()),
        [only] if counts(only.iter().step_by(2).collect()) => {
            Some(only.iter().skip(1).step_by(2).cloned().collect())
        }
        // A table that was pasted a cell to a line.
        [_, _, ..] if rows.iter().all(|row| row.len() == 1) => counted_across(&[rows.concat()]),
        _ => None,
    }
}

/// The end of each line at which its count stands.
#[derive(Clone, Copy, PartialEq)]
pub enum CountSide {
    Left,
    Right,
}

impl CountSide {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    fn counts(self, rows: &[Vec<CallWord>]) -> Vec<u32> {
        let ends = rows.iter().filter_map(|row| if self == Self::Left { row.first() } else { row.last() });
        ends.filter_map(|word| word.number).collect()
    }

    /// Whether each line has one call, and they are numbered from 1: down the page or, with the
    /// newest first, up it. Lines numbered in advance may wait at the end.
    pub fn counts_exactly(self, rows: &[Vec<CallWord>]) -> bool {
        let (filled, waiting) = rows.split_at(rows.iter().take_while(|row| row.len() == 2).count());
        let (counts, last) = (self.counts(rows), rows.len() as u32);
        let runs_up =
            waiting.is_empty() && rows.len() >= LINES_TO_TELL && counts.iter().copied().eq((1..=last).rev());
        !filled.is_empty()
            && waiting.iter().all(|row| row.len() == 1)
            && (counts.into_iter().eq(1..=last) || runs_up)
    }

    /// Whether it looks like a count that has a gap, starts elsewhere, or was sorted out of order.
    pub fn may_count(self, rows: &[Vec<CallWord>]) -> bool {
        let wide: Vec<Vec<CallWord>> = rows.iter().filter(|row| row.len() > 1).cloned().collect();
        rows.len() >= LINES_TO_TELL
            && wide.len() > 1
            && [rows, &wide].into_iter().any(|rows| looks_like_counts(self.counts(rows)))
    }

    /// The number at the other end of each line that has two, in the order of the counts.
    pub fn calls(self, rows: &[Vec<CallWord>]) -> Vec<CallWord> {
        let mut pairs: Vec<(&CallWord, &CallWord)> = Vec::new();
        for row in rows {
            if let [first, .., last] = &row[..] {
                pairs.push(if self == Self::Left { (first, last) } else { (last, first) });
            }
        }
        pairs.sort_by_key(|(count, _)| count.number);
        pairs.into_iter().map(|(_, call)| call.clone()).collect()
    }
}

fn looks_like_counts(mut counts: Vec<u32>) -> bool {
    let steps = counts.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    if counts.starts_with(&[1, 2]) || steps >= 2 && 2 * steps >= counts.len() - 1 {
        return true;
    }
    counts.sort_unstable();
    counts.len() >= LINES_TO_TELL && run_from_one(counts.into_iter().map(Some))
}
