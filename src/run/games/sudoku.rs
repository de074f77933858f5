//! Which sudoku to make.

use serde::{Deserialize, Serialize};

use super::LevelShare;
use super::plan::{Origin, Plan, inherit};
use super::shares::share_out;
use crate::input::limits;
use crate::paper::template::Solutions;
use crate::print::{Edition, Part, Sequence};
use crate::seed::Books;
use crate::sudoku::{Day, GridKind, Interval, Level, Recipe, Size, Symmetry, Technique, Variant};
use crate::{Error, Result};

/// Whatever is `None` or empty is as in the run that is continued, or else the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SudokuRequest {
    pub count: Option<u32>,
    /// Whether that counts players, who get a page each.
    pub counts_players: bool,
    /// The count is shared out between these, with any remainder going to the first.
    pub levels: Vec<LevelShare>,
    pub size: Option<Size>,
    /// Each has a section, in this order, and an equal part of every level that it comes in.
    pub variants: Vec<Variant>,
    pub symmetry: Option<Symmetry>,
    /// The hardest technique of every puzzle, which decides the level.
    pub needs: Option<Technique>,
    /// Full grids, not puzzles.
    pub solved: bool,
    /// Whether the levels take turns on the pages. One may then be named more than once.
    pub cycle: Option<bool>,
    /// Whether each level goes from its quickest puzzle to its slowest.
    pub rising: Option<bool>,
    /// The date of the first puzzle.
    pub dates: Option<Day>,
    /// Whether to leave out the dates of the run that is continued.
    pub drops_dates: bool,
    pub every: Option<Interval>,
}

/// The recipes of one level, and the count that they share if that is given.
type Helping = (Vec<Recipe>, Option<u32>);

impl SudokuRequest {
    pub fn new(recipe: Recipe, count: u32) -> Self {
        Self {
            count: Some(count),
            levels: recipe.level().map(LevelShare::from).into_iter().collect(),
            size: Some(recipe.size()),
            variants: vec![recipe.variant()],
            symmetry: Some(recipe.symmetry()),
            needs: recipe.needs(),
            solved: recipe.level().is_none(),
            ..Self::default()
        }
    }

    pub fn plan(&self, origin: &Origin) -> Result<Plan> {
        let mut carried = origin.earlier.as_ref().map(|earlier| earlier.sequel.clone()).unwrap_or_default();
        if let Some(date) = self.dates {
            carried = carried.moved_to(date);
        }
        let is_cycle = self.cycle.unwrap_or(!carried.cycle.is_empty()) && !self.solved;
        let variants = self.variants(origin)?;
        self.check_sections(&variants, is_cycle)?;
        let helpings = self.helpings(origin, &variants, if is_cycle { &carried.cycle } else { &[] })?;
        let counts = Vec::from_iter(helpings.iter().map(|&(_, count)| count));
        let each = if self.counts_players { origin.puzzles_each } else { 1 };
        let total = self.count.map(|count| count.saturating_mul(each));
        let counts = share_out(&counts, total, origin.usual_count().max(variants.len() as u32))?;
        let mut portions = share_between_variants(&helpings, &counts);
        portions.sort_by_key(|(recipe, _)| variants.iter().position(|&own| own == recipe.variant()));

        let (mut parts, mut none_left_for) = (Vec::<Part>::new(), Vec::new());
        for (at, &(recipe, count)) in portions.iter().enumerate() {
            let (edition, level) = (Edition::Sudoku(recipe), Level::label(recipe.level()));
            if !is_cycle && portions[..at].iter().any(|earlier| earlier.0 == recipe) {
                let message = format!("the level {level} is named twice");
                return Err(Error::input(message)
                    .advising("name each level once<, or add --cycle for a pattern|>")
                    .about("difficulty"));
            }
            let name =
                if variants.len() > 1 { format!("{level} {}", recipe.variant()) } else { level.into() };
            match parts.iter_mut().find(|part| part.edition == edition) {
                Some(part) => part.count = part.count.saturating_add(count),
                // A count of 0 keeps its first part, to be refused for what it is.
                None if count > 0 || at == 0 && total == Some(0) => {
                    parts.push(Part { edition, start: origin.start(edition), count })
                }
                // A pattern may stop short of a round, if its count is asked for or goes on from a run.
                None if is_cycle && (self.count.is_some() || origin.earlier.is_some()) => {}
                None => none_left_for.extend((!none_left_for.contains(&name)).then_some(name)),
            }
        }
        let cycle = portions.iter().filter(|_| is_cycle).filter_map(|(recipe, _)| recipe.level()).collect();
        Ok(Plan {
            parts,
            sequence: self.sequence(cycle, &carried)?,
            books: Books::NONE,
            usual_title: None,
            usual_prizes: None,
            usual_solutions: Solutions::Back,
            has_solutions: !self.solved,
            left_out: 0,
            players: None,
            none_left_for,
        })
    }

    /// At least one, and each once.
    fn variants(&self, origin: &Origin) -> Result<Vec<Variant>> {
        let mut earlier = Vec::from_iter(earlier_recipes(origin).map(Recipe::variant));
        earlier.dedup();
        if let Some(twice) =
            self.variants.iter().find(|&a| self.variants.iter().filter(|&b| a == b).count() > 1)
        {
            return Err(Error::input(format!("the variant {twice} is named twice"))
                .with_hint("name each variant once")
                .about("variant"));
        }
        let [given, earlier] =
            [self.variants.clone(), earlier].map(|own| Some(own).filter(|own| !own.is_empty()));
        Ok(inherit("variant", given, earlier)?.unwrap_or(vec![Variant::default()]))
    }

    /// Refuses what does not go with a section for each variant.
    fn check_sections(&self, variants: &[Variant], is_cycle: bool) -> Result<()> {
        let (fault, remedy) = match variants {
            [_, _, ..] if is_cycle => {
                ("the levels cannot take turns", "<leave out --cycle|let them go level by level>")
            }
            [_, _, ..] if self.counts_players => {
                ("players would get different ones", "<give -n in place of --players|count puzzles>")
            }
            _ => return Ok(()),
        };
        Err(Error::input(format!("each variant has pages of its own, so {fault}"))
            .advising(format!("choose one variant, or {remedy}"))
            .about("variant"))
    }

    /// At least one. `cycle` is that of the run that is continued, from where it left off.
    fn helpings(&self, origin: &Origin, variants: &[Variant], cycle: &[Level]) -> Result<Vec<Helping>> {
        let earlier = origin.earlier.as_ref().map_or(&[][..], |earlier| &earlier.parts);
        // A killer says nothing of the symmetry of the others.
        let model = earlier_recipes(origin).min_by_key(|recipe| recipe.variant() == Variant::Killer);
        let size = inherit("size", self.size, model.map(Recipe::size))?.unwrap_or_default();
        let kinds = variants.iter().map(|&variant| GridKind { size, variant }.checked());
        let kinds = kinds.collect::<Result<Vec<_>>>()?;
        let symmetry = inherit("symmetry", self.symmetry, model.map(Recipe::symmetry))?;
        let recipe = |kind: GridKind, level: Level| {
            self.needs.map(|technique| kind.check_technique(technique)).transpose()?;
            let is_for_others = kind.variant == Variant::Killer && kinds.len() > 1;
            let symmetry = symmetry.filter(|_| !is_for_others).unwrap_or(kind.symmetries()[0]);
            let recipe = Recipe::variant_puzzle(kind.variant, size, level, symmetry)?;
            self.needs.map_or(Ok(recipe), |technique| recipe.needing(technique))
        };
        let one_of_each = |recipe: &dyn Fn(GridKind) -> Result<Recipe>| {
            Ok(vec![(kinds.iter().copied().map(recipe).collect::<Result<_>>()?, None)])
        };
        // A run of one batch may need a technique, and then its cycle has nothing to add.
        let is_as_earlier = cycle.windows(2).all(|pair| pair[0] == pair[1])
            || self.count.is_none() && is_uneven(earlier, cycle);
        let levels = match (&self.levels[..], self.needs) {
            _ if self.solved => return one_of_each(&Recipe::solved_of),
            ([], Some(technique)) => {
                return one_of_each(&|kind| recipe(kind, technique.level_in(kind.variant)));
            }
            ([], None) if model.is_none() => return one_of_each(&|kind| recipe(kind, kind.default_level())),
            ([], None) if is_as_earlier && self.count.is_some() => {
                return Ok(by_level(earlier_recipes(origin)));
            }
            ([], None) if is_as_earlier => {
                let again = |part: &Part| Some((vec![part.edition.recipe()?], Some(part.count)));
                return Ok(earlier.iter().filter_map(again).collect());
            }
            ([], None) => cycle.iter().map(|&level| level.into()).collect(),
            (levels, _) => levels.to_vec(),
        };
        if levels.len() > limits::CYCLE_LEVELS {
            let message = format!("{} levels are named; the limit is {}", levels.len(), limits::CYCLE_LEVELS);
            return Err(Error::limit(message).with_hint("name one round of the pattern, which then repeats"));
        }
        // A variant goes without a level that it lacks, unless either would be left with nothing.
        let has = |kind: &GridKind, level: Level| kind.levels().contains(&level);
        let goes_without = |kind: &GridKind, level: Level| {
            !has(kind, level)
                && kinds.iter().any(|other| has(other, level))
                && levels.iter().any(|other| has(kind, other.level))
        };
        let helping = |&LevelShare { level, count }: &LevelShare| {
            let takers = kinds.iter().filter(|kind| !goes_without(kind, level));
            Ok((takers.map(|&kind| recipe(kind, level)).collect::<Result<_>>()?, count))
        };
        levels.iter().map(helping).collect()
    }

    fn sequence(&self, cycle: Vec<Level>, carried: &Sequence) -> Result<Sequence> {
        let first_date = self.dates.or(carried.first_date.filter(|_| !self.drops_dates));
        if self.every.is_some() && first_date.is_none() {
            return Err(Error::input("the puzzles have no dates to come every day, week or month")
                .with_hint("give the date of the first"));
        }
        let own = Sequence {
            cycle,
            rising: self.rising.unwrap_or(carried.rising) && !self.solved,
            first_date,
            every: first_date.map_or(Interval::Day, |_| self.every.unwrap_or(carried.every)),
            ..Sequence::default()
        };
        // A plain top-up needs no sequence in its record.
        Ok(if own == Sequence::default() { own } else { Sequence { before: carried.before, ..own } })
    }
}

fn earlier_recipes(origin: &Origin) -> impl Iterator<Item = Recipe> {
    origin.earlier.iter().flat_map(|earlier| &earlier.parts).filter_map(|part| part.edition.recipe())
}

/// With no counts, and in the order in which the levels first come.
fn by_level(recipes: impl Iterator<Item = Recipe>) -> Vec<Helping> {
    let mut helpings = Vec::<Helping>::new();
    for recipe in recipes {
        match helpings.iter_mut().find(|(others, _)| others[0].level() == recipe.level()) {
            Some((others, _)) => others.push(recipe),
            None => helpings.push((vec![recipe], None)),
        }
    }
    helpings
}

/// Each recipe with its part of its level's count. What is left over goes round the variants, so their sections stay alike.
fn share_between_variants(helpings: &[Helping], counts: &[u32]) -> Vec<(Recipe, u32)> {
    let (mut portions, mut next) = (Vec::new(), 0);
    for ((recipes, _), &count) in helpings.iter().zip(counts) {
        let takers = recipes.len();
        let (each, left_over) = (count / takers as u32, count as usize % takers);
        let in_turn = recipes.iter().cycle().skip(next % takers).take(takers).enumerate();
        portions.extend(in_turn.map(|(turn, &recipe)| (recipe, each + u32::from(turn < left_over))));
        next += left_over;
    }
    portions
}

/// Whether the counts of `parts` are further from those of their `cycle` than a part of one round could make them.
fn is_uneven(parts: &[Part], cycle: &[Level]) -> bool {
    let total = parts.iter().map(|part| part.count as usize).sum::<usize>();
    parts.iter().any(|part| {
        let turns = cycle
            .iter()
            .filter(|&&level| part.edition.recipe().and_then(Recipe::level) == Some(level))
            .count();
        !(total / cycle.len() * turns..=total.div_ceil(cycle.len()) * turns).contains(&(part.count as usize))
    })
}
