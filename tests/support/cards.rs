//! The rules of square cards, written plainly and sharing no code with the product.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Row;
use super::reader::{Page, cell};
use hayro_interpret::kurbo::Rect;

/// Row by row, with 0 for the free cell.
pub type Card = Vec<Vec<u8>>;

pub fn card(row: &Row) -> Card {
    let cell =
        |cell: &str| if cell == "FREE" { 0 } else { cell.parse::<u8>().ok().filter(|&own| own > 0).unwrap() };
    row["card"].split('/').map(|cells| cells.split(' ').map(cell).collect()).collect()
}

#[derive(Clone)]
pub struct Rules {
    /// The numbers that each column may hold.
    pub columns: Vec<RangeInclusive<u8>>,
    pub has_free: bool,
}

impl Rules {
    pub fn of_balls(balls: u8) -> Self {
        match balls {
            75 => Self { columns: vec![1..=15, 16..=30, 31..=45, 46..=60, 61..=75], has_free: true },
            80 => Self { columns: vec![1..=20, 21..=40, 41..=60, 61..=80], has_free: false },
            30 => Self { columns: vec![1..=10, 11..=20, 21..=30], has_free: false },
            _ => panic!("no game has {balls} balls"),
        }
    }

    pub fn of_items(count: u8, side: usize, has_free: bool) -> Self {
        Self { columns: vec![1..=count; side], has_free }
    }

    pub fn is_free(&self, row: usize, column: usize) -> bool {
        self.has_free && [2 * row + 1, 2 * column + 1] == [self.columns.len(); 2]
    }

    /// The first that `card` breaks.
    pub fn broken_by(&self, card: &Card) -> Option<&'static str> {
        let side = self.columns.len();
        if card.len() != side || card.iter().any(|row| row.len() != side) {
            return Some("a card is square");
        }
        if BTreeSet::from_iter(card.concat()).len() != side * side {
            return Some("nothing stands twice");
        }
        let is_right = |row: usize, column: usize| match self.is_free(row, column) {
            true => card[row][column] == 0,
            false => self.columns[column].contains(&card[row][column]),
        };
        let is_sound = (0..side).all(|row| (0..side).all(|column| is_right(row, column)));
        (!is_sound).then_some("a cell is of its column, or the free centre")
    }

    /// How far `cards` are from even, in standard deviations of chi-square: for each cell alone, and
    /// for each with the one under it, which would show any order or bond between them.
    pub fn unevenness(&self, cards: &[Card]) -> f64 {
        let mut worst = 0.0_f64;
        for (column, numbers) in self.columns.iter().enumerate() {
            let (size, first) = (numbers.len(), *numbers.start());
            let rows = Vec::from_iter((0..self.columns.len()).filter(|&row| !self.is_free(row, column)));
            let at = |card: &Card, row: usize| usize::from(card[row][column] - first);
            for &row in &rows {
                worst = worst.max(deviations(cards.iter().map(|card| at(card, row)), size));
            }
            for pair in rows.windows(2) {
                let later = |card: &Card| (at(card, pair[1]) + size - at(card, pair[0])) % size - 1;
                let outcomes = cards.iter().map(|card| at(card, pair[0]) * (size - 1) + later(card));
                worst = worst.max(deviations(outcomes, size * (size - 1)));
            }
        }
        worst
    }
}

/// By the approximation of Wilson and Hilferty.
fn deviations(outcomes: impl Iterator<Item = usize>, kinds: usize) -> f64 {
    let mut counts = vec![0.0; kinds];
    outcomes.for_each(|outcome| counts[outcome] += 1.0);
    let (expected, freedom) = (counts.iter().sum::<f64>() / kinds as f64, (kinds - 1) as f64);
    let chi_square: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
    let variance = 2.0 / (9.0 * freedom);
    ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
}

/// The borders of the cards on a page, row by row. Banners are flatter, and diagrams smaller.
pub fn borders(page: &Page) -> Vec<Rect> {
    page.boxes.iter().copied().filter(|own| own.height() > 80.0).collect()
}

/// The cells within `border`, under the column heads if it has them.
pub fn cells(border: Rect, side: usize, has_heads: bool) -> Vec<Rect> {
    let head = if has_heads { border.height() * 0.62 / (side as f64 + 0.62) } else { 0.0 };
    let grid = Rect { y0: border.y0 + head, ..border };
    (0..side * side).map(|at| cell(grid, [side; 2], at / side, at % side)).collect()
}

#[test]
fn the_checkers_can_fail() {
    let (rules, sound) = (Rules::of_balls(30), vec![vec![1, 11, 21], vec![2, 12, 22], vec![3, 13, 23]]);
    let with = |number: u8| vec![vec![number, 11, 21], sound[1].clone(), sound[2].clone()];
    assert_eq!(rules.broken_by(&sound), None);
    assert_eq!(rules.broken_by(&with(2)), Some("nothing stands twice"));
    assert_eq!(rules.broken_by(&with(14)), Some("a cell is of its column, or the free centre"));
    assert_eq!(rules.broken_by(&sound[..2].to_vec()), Some("a card is square"));

    // Each number is as often in each cell, but the one under it is always the next.
    let stepped =
        |start: u8| (0..3).map(|row| [1, 11, 21].map(|first| first + (start + row) % 10).into()).collect();
    assert!(rules.unevenness(&Vec::from_iter((0..200).map(stepped))) > 10.0);
}
