//! Finds the true seeds of a few items without making all those before them.
//!
//! A list may name any number up to a million, and checking it must cost no more than its size.

use rayon::prelude::*;

use super::Run;
use super::series::Series;
use crate::Result;
use crate::print::{Edition, Item};
use crate::seed::{Batch, PrintedSeed, Span};

/// Up to this number a batch is simply made again. That covers all the 4x4 grids, whose last few
/// pass over hundreds of repeats.
const ALWAYS_REPLAYED: u32 = 300;
/// Past that, no item passes over more repeats than this, unless by a chance of one in a billion.
const MOST_REPEATS: usize = 30;

/// A batch that can have no more items than this has many repeats among its first.
const SMALL_BATCH: u32 = 2_000;

/// An item's number, and the seed that someone gives for it.
#[derive(Clone, Copy)]
pub struct Seeded {
    pub number: u32,
    pub seed: PrintedSeed,
}

impl Run {
    /// The edition of this run that makes `batch`.
    pub fn edition_of(&self, batch: Batch) -> Option<Edition> {
        self.parts.iter().find(|part| self.span(part).batch == batch).map(|part| part.edition)
    }

    /// The item at `index`, at a cost that does not grow with the run. Past the first few hundred of a
    /// small batch, and anywhere in a large one, it is not checked for a repeat, which would be passed over.
    pub fn glimpse(&self, mut index: usize) -> Option<Item> {
        let part = self
            .parts
            .iter()
            .find(|part| index.checked_sub(part.count as usize).inspect(|&rest| index = rest).is_none())?;
        let (number, span) = (part.start + index as u32, self.span(part));
        let is_replayed = part.edition.last_number() <= SMALL_BATCH && number <= ALWAYS_REPLAYED;
        let last = if is_replayed { number } else { 0 };
        let mut series =
            Series::new(part.edition.batch_key(&self.seed), part.edition, Span { first: 1, last, ..span });
        let made =
            if is_replayed { series.next_chunk().ok()??.pop()? } else { series.make(number, 0).ok()? };
        Some(self.item(span, made))
    }

    /// The seed that this run's seed gives for each of `claims` on a batch of `edition`.
    ///
    /// That is an item's first candidate unless it repeats an earlier item. Only a replay can tell,
    /// so one is made just for a claim to a later candidate, which takes the run seed to make.
    pub fn true_seeds(&self, edition: Edition, claims: &[Seeded]) -> Result<Vec<PrintedSeed>> {
        let key = edition.batch_key(&self.seed);
        let up_to = |last: u32| Series::new(key, edition, Span { batch: key.batch(), first: 1, last });
        let series = up_to(0);
        let first_look = |claim: &Seeded| -> Result<(PrintedSeed, bool)> {
            let first = series.make(claim.number, 0)?;
            let may_be_later =
                first.seed != claim.seed && edition.can_repeat() && claim.number <= edition.last_number();
            let needs_replay =
                may_be_later && (claim.number <= ALWAYS_REPLAYED || follows(&series, first.attempt, claim)?);
            Ok((first.seed, needs_replay))
        };
        let (mut seeds, needs_replay): (Vec<_>, Vec<_>) =
            claims.par_iter().map(first_look).collect::<Result<Vec<_>>>()?.into_iter().unzip();

        let doubtful = claims.iter().zip(needs_replay).filter(|&(_, needs_replay)| needs_replay);
        let (mut replay, mut replayed) =
            (up_to(doubtful.map(|(claim, _)| claim.number).max().unwrap_or(0)), Vec::new());
        while let Some(made) = replay.next_chunk()? {
            replayed.extend(made.iter().map(|made| made.seed));
        }
        for (claim, seed) in claims.iter().zip(&mut seeds) {
            *seed = replayed.get(claim.number as usize - 1).copied().unwrap_or(*seed);
        }
        Ok(seeds)
    }
}

/// Whether `claim` is to one of the few candidates after `attempt`.
fn follows(series: &Series, mut attempt: u32, claim: &Seeded) -> Result<bool> {
    for _ in 0..MOST_REPEATS {
        let next = series.make(claim.number, attempt + 1)?;
        if next.seed == claim.seed {
            return Ok(true);
        }
        attempt = next.attempt;
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::Part;
    use crate::seed::Books;
    use crate::sudoku::{Level, Recipe, Size, Symmetry};

    #[test]
    fn it_agrees_with_the_whole_run_where_repeats_are_common() {
        let easy = Recipe::puzzle(Size::Four, Level::Easy, Symmetry::Mirror).unwrap();
        for (recipe, count) in [(Recipe::solved(Size::Four), 288), (easy, 2000)] {
            let edition = Edition::Sudoku(recipe);
            let run =
                Run::new("sample".parse().unwrap(), vec![Part { edition, start: 1, count }], Books::NONE)
                    .unwrap();
            let mut seeds = Vec::new();
            run.generate(|items| {
                seeds.extend(items.iter().map(|item| item.seed.unwrap()));
                Ok(())
            })
            .unwrap();
            for (index, &seed) in seeds.iter().enumerate().take(ALWAYS_REPLAYED as usize).step_by(41) {
                assert_eq!(run.glimpse(index).unwrap().seed, Some(seed));
            }
            let claims: Vec<Seeded> =
                (1..).zip(&seeds).map(|(number, &seed)| Seeded { number, seed }).collect();
            assert_eq!(run.true_seeds(edition, &claims).unwrap(), seeds);

            // The candidate after the true one is what a holder of the run seed could offer instead.
            let key = run.seed.key(edition.kind());
            let series = Series::new(key, edition, Span { batch: key.batch(), first: 1, last: 0 });
            let attempt =
                (0..).find(|&attempt| key.candidate(count, attempt) == seeds[count as usize - 1]).unwrap();
            let later = Seeded { number: count, seed: series.make(count, attempt + 1).unwrap().seed };
            assert_eq!(run.true_seeds(edition, &[later]).unwrap(), [seeds[count as usize - 1]]);
        }
    }
}
