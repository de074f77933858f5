//! Where the pattern and the dates of a series of puzzles have got to.

use crate::Result;
use crate::print::{Part, Sequence};
use crate::run::archive::Printing;
use crate::run::items::Run;
use crate::seed::PrintedSeed;

/// The last of the `printings` in the series of `model`. One that is `redone` gives up its place.
pub fn latest<'a>(printings: &'a [Printing], model: &'a Printing, redone: Option<&Printing>) -> &'a Printing {
    let shape =
        |own: &Printing| own.run.edition().recipe().map(|recipe| (recipe.grid_kind(), recipe.symmetry()));
    let stands = |own: &&Printing| {
        shape(own) == shape(model) && redone.is_none_or(|redone| own.sequence.before < redone.sequence.before)
    };
    // Of equals this takes the last, as a plain run does not say how many came before it.
    [model]
        .into_iter()
        .chain(printings.iter().filter(stands))
        .max_by_key(|own| own.sequence.before)
        .unwrap_or(model)
}

/// Tells the `next` printing of the puzzle before its first, whose solution it shows.
pub fn hand_over(latest: &Printing, next: &mut Sequence) -> Result<()> {
    (next.previous, next.before) = (last_seed(latest)?, latest.sequel().before);
    next.previous_symbols = next.previous.map(|_| latest.template.symbols.clone()).unwrap_or_default();
    Ok(())
}

/// The seed of the puzzle that was printed last. That is not known of puzzles that rise, if their ranking was never noted.
fn last_seed(Printing { run, sequence, .. }: &Printing) -> Result<Option<PrintedSeed>> {
    let last = sequence
        .indices(&run.outline().groups)
        .pop()
        .filter(|_| !sequence.rising || !sequence.ranking.is_empty());
    let Some(serial) = last.and_then(|index| run.serials().nth(index)) else { return Ok(None) };
    let Some(edition) = run.edition_of(serial.batch) else { return Ok(None) };
    let (part, mut seed) = (Part { edition, start: serial.number, count: 1 }, None);
    Run::new(run.seed().clone(), vec![part], run.books())?.generate(|items| {
        seed = items.last().map_or(seed, |item| item.seed);
        Ok(())
    })?;
    Ok(seed)
}
