//! The columns that a seed list has for sudoku.
//!
//! The bytes of a CSV line are what the fingerprint is taken over: they may never change.

use serde::ser::SerializeMap;

use super::{Grid, Level, Puzzle, Recipe, RulesJson, RulesText, Variant};
use crate::input::Keyword;
use crate::seed::PrintedSeed;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    level: Option<Level>,
    pub givens: Grid,
    solution: Grid,
}

impl ListedPuzzle {
    pub const COLUMNS: [&str; 3] = ["level", "puzzle", "solution"];
    pub const VARIANT_COLUMNS: [&str; 6] = ["level", "puzzle", "solution", "variant", "regions", "cages"];

    pub fn of(puzzle: &Puzzle) -> Self {
        Self { level: puzzle.level(), givens: *puzzle.givens(), solution: *puzzle.solution() }
    }

    pub fn read_row<'a>(seed: PrintedSeed, has_rules: bool, cell: impl Fn(usize) -> &'a str) -> Result<Self> {
        let is_solved = cell(0).eq_ignore_ascii_case(Level::label(None));
        let level = if is_solved { None } else { Some(Level::from_word(cell(0))?) };
        let grid =
            |column: usize| Grid::from_cells(cell(column)).map_err(|error| error.at(Self::COLUMNS[column]));
        let (mut givens, mut solution) = (grid(1)?, grid(2)?);
        // Where a classic list has columns of these names, they are its owner's.
        let rules = has_rules.then(|| RulesText::from_cells([3, 4, 5].map(|column| cell(column).into())));
        match (rules.and_then(RulesText::if_meant), Recipe::of_kind(seed.kind()).map(Recipe::variant)) {
            (Some(rules), _) => (givens, solution) = (givens.ruled_by(&rules)?, solution.ruled_by(&rules)?),
            (None, None | Some(Variant::Classic)) => {}
            (None, Some(variant)) => {
                return Err(Error::input(format!(
                    "its seed is of the variant {variant}, which needs the columns variant, regions and cages"
                )));
            }
        }
        Ok(Self { level, givens, solution })
    }

    pub fn write_csv(&self, out: &mut Vec<u8>) {
        let cells = [Level::label(self.level), &self.givens.slashed(), &self.solution.slashed()];
        out.extend_from_slice(cells.join(",").as_bytes());
        if let Some(rules) = self.givens.rules_text() {
            out.extend_from_slice(format!(",{}", rules.cells().join(",")).as_bytes());
        }
    }

    pub fn write_json<M: SerializeMap>(&self, out: &mut M) -> Result<(), M::Error> {
        let cells = [Level::label(self.level), &self.givens.unbroken(), &self.solution.unbroken()];
        Self::COLUMNS.iter().zip(cells).try_for_each(|(name, cell)| out.serialize_entry(name, cell))?;
        let Some(RulesJson { variant, regions, cages }) = self.givens.rules_json() else { return Ok(()) };
        out.serialize_entry("variant", &variant)?;
        out.serialize_entry("regions", &regions)?;
        out.serialize_entry("cages", &cages)
    }
}
