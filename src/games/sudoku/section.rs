//! A `[[sudoku]]` table of a run record. There is one for each level.

use serde::{Deserialize, Serialize};

use super::{Level, Recipe, Size, Symmetry, Technique};
use crate::Result;
use crate::games::{Edition, Part};
use crate::input::Word;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Sudoku")]
pub struct SudokuSection {
    start: u32,
    count: u32,
    size: usize,
    level: String,
    symmetry: String,
    needs: Option<String>,
}

impl SudokuSection {
    pub fn new(&Part { start, count, .. }: &Part, recipe: Recipe) -> Self {
        let (level, symmetry) = (Level::label(recipe.level()).into(), recipe.symmetry().word().into());
        let needs = recipe.needs().map(|technique| technique.word().into());
        Self { start, count, size: recipe.size().side(), level, symmetry, needs }
    }

    pub fn part(&self) -> Result<Part> {
        let size = Size::from_word(&self.size.to_string())?;
        let recipe = match self.level.as_str() {
            level if level == Level::label(None) => Recipe::solved(size),
            level => Recipe::puzzle(size, Level::from_word(level)?, Symmetry::from_word(&self.symmetry)?)?,
        };
        let recipe =
            self.needs.as_ref().map_or(Ok(recipe), |word| recipe.needing(Technique::from_word(word)?))?;
        Ok(Part { edition: Edition::Sudoku(recipe), start: self.start, count: self.count })
    }
}
