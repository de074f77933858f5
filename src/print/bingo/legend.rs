//! The diagrams of prizes.

use crate::bingo::{Diagram, Prize};
use crate::language::Language;
use crate::paper::layout::{Legend, LegendEntry};

/// For those of `prizes` that have one.
pub fn legend<'a>(prizes: impl IntoIterator<Item = &'a Prize>, words: &Language) -> Legend {
    let entry = |prize: &Prize| {
        let Diagram { is_marked, ways } = prize.diagram()?;
        let note = if ways > 1 { words.one_way_of.of(ways) } else { String::new() };
        Some(LegendEntry { is_marked, title: prize.title_in(words), note })
    };
    Legend(prizes.into_iter().filter_map(entry).collect())
}
