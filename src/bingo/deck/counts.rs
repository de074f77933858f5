//! All that a deal must know of a deck.

use serde::{Deserialize, Serialize};

use crate::english::counted;
use crate::input::limits;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeckCounts {
    Words(u8),
    Pictures(u8),
    /// Words for each column, and then zeros.
    ByColumn([u8; 5]),
}

impl DeckCounts {
    /// `in_columns` is empty, or adds up to `total`.
    pub fn new(total: usize, are_pictures: bool, in_columns: &[usize]) -> Result<Self> {
        check_total(total, if are_pictures { "picture" } else { "word" })?;
        if in_columns.is_empty() {
            return Ok(if are_pictures { Self::Pictures(total as u8) } else { Self::Words(total as u8) });
        }
        if !(3..=5).contains(&in_columns.len()) {
            return Err(Error::input(format!("the list has {}", counted(in_columns.len(), "column")))
                .with_hint("give a table with 3, 4 or 5 columns, each under its heading"));
        }
        in_columns.iter().enumerate().try_for_each(|(at, &count)| check_column(at, count))?;
        if are_pictures || in_columns.iter().sum::<usize>() != total {
            return Err(Error::input("the columns do not add up to the words"));
        }
        Ok(Self::ByColumn(std::array::from_fn(|at| in_columns.get(at).map_or(0, |&count| count as u8))))
    }

    /// For counts that were read from a seed or a record.
    pub fn check(self) -> Result<()> {
        let mut columns = self.columns().into_iter().flatten().enumerate();
        columns.try_for_each(|(at, &count)| check_column(at, count.into()))?;
        check_total(self.total().into(), self.noun())
    }

    pub fn total(self) -> u8 {
        match self {
            Self::Words(count) | Self::Pictures(count) => count,
            Self::ByColumn(counts) => counts.iter().sum(),
        }
    }

    /// `None` unless each column has a list of its own.
    pub fn columns(&self) -> Option<&[u8]> {
        let Self::ByColumn(counts) = self else { return None };
        Some(&counts[..counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1)])
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Words(_) | Self::ByColumn(_) => "word",
            Self::Pictures(_) => "picture",
        }
    }
}

fn check_total(total: usize, noun: &str) -> Result<()> {
    if total > limits::DECK_ITEMS {
        return Err(Error::limit(format!(
            "there are {}; the limit is {}",
            counted(total, noun),
            limits::DECK_ITEMS
        ))
        .with_hint("use fewer: with more, a game takes hours"));
    }
    Ok(())
}

fn check_column(at: usize, count: usize) -> Result<()> {
    if !(1..=limits::COLUMN_ITEMS).contains(&count) {
        let (words, limit) = (counted(count, "word"), limits::COLUMN_ITEMS);
        return Err(Error::limit(format!("column {} has {words}; it may have 1 to {limit}", at + 1))
            .with_hint("give each column its own words, under its heading"));
    }
    Ok(())
}
