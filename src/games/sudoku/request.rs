//! Which sudoku to make.

use serde::{Deserialize, Serialize};

use super::{Level, Recipe, Size, Symmetry};
use crate::error::{Cause, Setting};
use crate::games::plan::{Origin, Plan, inherit};
use crate::games::{Part, Variant};
use crate::input::Word;
use crate::seed::Books;
use crate::template::Solutions;
use crate::{Error, Result};

/// Whatever is `None` or empty is as in the run that is continued, or else the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SudokuRequest {
    pub count: Option<u32>,
    /// The count is shared out between these, with any remainder going to the first.
    pub levels: Vec<Level>,
    pub size: Option<Size>,
    pub symmetry: Option<Symmetry>,
    /// Full grids, not puzzles.
    pub solved: bool,
}

impl SudokuRequest {
    pub fn new(recipe: Recipe, count: u32) -> Self {
        Self {
            count: Some(count),
            levels: recipe.level().map(|level| vec![level]).unwrap_or_default(),
            size: Some(recipe.size()),
            symmetry: Some(recipe.symmetry()),
            solved: recipe.level().is_none(),
        }
    }

    pub fn plan(&self, origin: &Origin) -> Result<Plan> {
        let recipes = self.recipes(origin)?;
        let (count, levels) = (self.count.unwrap_or(origin.usual_count()), recipes.len() as u32);
        // A count of 0 keeps its first part, to be refused for what it is.
        let (made, left_out) = recipes.split_at(count.clamp(1, levels) as usize);
        let parts = (0..).zip(made).map(|(index, &recipe)| {
            let variant = Variant::Sudoku(recipe);
            Part {
                variant,
                start: origin.start(variant),
                count: count / levels + u32::from(index < count % levels),
            }
        });
        Ok(Plan {
            parts: parts.collect(),
            books: Books::NONE,
            usual_title: None,
            usual_prizes: None,
            usual_language: None,
            usual_solutions: Solutions::Back,
            has_solutions: !self.solved,
            spare_tickets: 0,
            left_out: left_out.iter().map(|recipe| Level::label(recipe.level())).collect(),
        })
    }

    /// At least one.
    fn recipes(&self, origin: &Origin) -> Result<Vec<Recipe>> {
        let earlier_parts = origin.earlier.as_ref().map_or(&[][..], |earlier| &earlier.parts);
        let earlier: Vec<Recipe> = earlier_parts.iter().filter_map(|part| part.variant.recipe()).collect();
        let first = earlier.first();
        let size = inherit(Setting::Size, self.size, first.map(|recipe| recipe.size()))?.unwrap_or_default();
        let symmetry = inherit(Setting::Symmetry, self.symmetry, first.map(|recipe| recipe.symmetry()))?;
        if self.solved {
            return Ok(vec![Recipe::solved(size)]);
        }
        let levels = match &self.levels[..] {
            [] if first.is_some() => return Ok(earlier),
            [] => &[Recipe::default_level(size)][..],
            levels => levels,
        };
        for (at, level) in levels.iter().enumerate() {
            if levels[..at].contains(level) {
                let cause = Cause::LevelTwice { level: level.word() };
                return Err(Error::input(format!("the level {level} is named twice")).because(cause));
            }
        }
        levels.iter().map(|&level| Recipe::puzzle(size, level, symmetry.unwrap_or_default())).collect()
    }
}
