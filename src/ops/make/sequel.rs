//! Where the pattern and the dates of a series of puzzles have got to.

use std::path::Path;

use crate::Result;
use crate::archive::{Medium, RunRecord};
use crate::games::Part;
use crate::games::sudoku::Sequence;
use crate::ops::files::is_replaced;
use crate::ops::issued::Issued;
use crate::ops::warning::{Task, Warning};
use crate::run::Run;
use crate::seed::{PrintedSeed, Span};
use crate::template::{Solutions, Symbols};

/// The last run of a series that has a record.
pub struct Latest {
    run: Run,
    sequence: Sequence,
    symbols: Symbols,
    /// How many puzzles were printed after it, of which only a note tells.
    missed: u32,
}

impl Latest {
    /// Of the `earlier` run and all that was `issued` after it. A run that is `redone` gives up its place.
    pub fn of(earlier: &RunRecord, issued: &[Issued], redone: Option<&Path>) -> Self {
        let issued = Vec::from_iter(issued.iter().filter(|own| own.medium == Medium::Pages));
        let shape = |run: &Run| run.edition().recipe().map(|recipe| (recipe.grid_kind(), recipe.symmetry()));
        let records = issued.iter().filter_map(|own| Some((&*own.source, own.recorded.as_ref()?)));
        let series = Vec::from_iter(records.filter(|(_, own)| shape(&own.run) == shape(&earlier.run)));
        // A plain run does not say how many came before it, but its numbers tell.
        let progress = |own: &RunRecord| {
            (
                own.sequence.before,
                own.run.label().spans().iter().map(|span| u64::from(span.last)).sum::<u64>(),
            )
        };
        let redone =
            series.iter().find(|&&(path, _)| Some(path) == redone).map(|(_, own)| own.sequence.before);
        let standing = series.iter().filter(|(path, own)| {
            !is_replaced(path) && redone.is_none_or(|before| own.sequence.before < before)
        });
        let last =
            standing.map(|&(_, own)| own).chain([earlier]).max_by_key(|own| progress(own)).unwrap_or(earlier);

        let all = series.iter().map(|&(_, own)| own).chain([earlier]);
        let recorded = Vec::from_iter(all.flat_map(|own| own.run.label().spans().to_vec()));
        let is_later = |span: &Span| {
            let last = recorded.iter().filter(|own| own.batch == span.batch).map(|own| own.last).max();
            redone.is_none() && last.is_some_and(|last| span.first > last)
        };
        let noted = issued.iter().filter(|own| own.recorded.is_none()).map(|own| own.run.spans());
        let later = noted.filter(|spans| spans.iter().any(is_later)).flatten();
        let missed = later.fold(0, |sum: u32, span| sum.saturating_add(span.last - span.first + 1));
        let symbols = last.template.symbols.clone();
        Self { run: last.run.clone(), sequence: last.sequence.clone(), symbols, missed }
    }

    /// For the run that comes next.
    pub fn sequel(&self) -> Sequence {
        self.sequence.after((self.run.count() as u32).saturating_add(self.missed))
    }

    /// Tells the `next` run, which has these `solutions`, of the puzzle before its first.
    pub fn hand_over(self, task: &mut Task, solutions: Option<Solutions>, next: &mut Sequence) -> Result<()> {
        let has_previous = solutions == Some(Solutions::Previous);
        if has_previous {
            (next.previous, next.before) = (self.last_seed()?, self.sequel().before);
            next.previous_symbols = next.previous.map(|_| self.symbols).unwrap_or_default();
        }
        if self.missed > 0 && (has_previous || next.first_date.is_some()) {
            task.warn(Warning::SeriesGap { puzzles: self.missed as usize, has_previous });
        }
        Ok(())
    }

    /// The seed of the puzzle that was printed last, unless that is not known.
    fn last_seed(&self) -> Result<Option<PrintedSeed>> {
        let last = self.sequence.indices(&self.run.outline().groups).pop().filter(|_| self.missed == 0);
        let Some(serial) = last.and_then(|index| self.run.serials().nth(index)) else { return Ok(None) };
        let Some(edition) = self.run.edition_of(serial.batch) else { return Ok(None) };
        let (part, mut seed) = (Part { edition, start: serial.number, count: 1 }, None);
        Run::new(self.run.seed().clone(), vec![part], self.run.books())?.generate(|items| {
            seed = items.last().map_or(seed, |item| item.seed);
            Ok(())
        })?;
        Ok(seed)
    }
}
