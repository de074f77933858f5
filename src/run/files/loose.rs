//! The one reader of runs as 1.0.0 stored them: a record for each printing, and `NAME.top-ups.toml` with a note of each top-up.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::names::TOP_UPS_SUFFIX;
use super::records::LyingRecord;
use super::{
    RecordFile, Stem, files_in, folder_of, is_replaced, is_same_file, locate, noted_path, read_own_file,
};
use crate::bingo::Terms;
use crate::input::{Keyword, read_exact_settings};
use crate::print::{Edition, Part, Sequence};
use crate::run::World;
use crate::run::archive::{Printing, RunRecord};
use crate::run::items::Run;
use crate::seed::{RunLabel, Span};
use crate::sudoku::{Level, Recipe};
use crate::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Notes {
    format: u32,
    /// Others with printings of the run, from the folder of the notes.
    #[serde(default)]
    folders: Vec<String>,
    #[serde(default, rename = "top-up")]
    top_ups: Vec<Note>,
}

#[derive(Deserialize)]
struct Note {
    run: RunLabel,
    /// "pages" or "text".
    made: String,
}

/// The whole run that the loose record `own` is a printing of. The `neighbours` are the records in its folder.
pub fn gather(world: &dyn World, own: &LyingRecord, neighbours: &[LyingRecord]) -> Result<RecordFile> {
    let is_kin = |other: &&LyingRecord| other.record.seed() == own.record.seed() && !is_replaced(&other.path);
    let mut waiting = Vec::from_iter(neighbours.iter().filter(is_kin).cloned());
    let (mut folders, mut members) = (vec![folder_of(&own.path).to_owned()], vec![own.clone()]);
    let (mut notes, mut files) = (Vec::<Note>::new(), Vec::new());
    let mut done = 0;
    while let Some(member) = members.get(done) {
        done += 1;
        for (path, found) in notes_of(world, member, &files)? {
            for folder in found.folders.iter().map(|other| locate(world, folder_of(&path), other)) {
                if world.has(&folder) && !folders.iter().any(|seen| world.are_one(seen, &folder)) {
                    waiting.extend(LyingRecord::all_in(world, &folder).0.iter().filter(is_kin).cloned());
                    folders.push(folder);
                }
            }
            notes.extend(found.top_ups);
            files.push(path);
        }
        // A later top-up has written them all back as one.
        if let Some(whole) = waiting.iter().find(|other| !other.is_loose && other.has_printing_of(own)) {
            return Ok(RecordFile {
                path: whole.path.clone(),
                record: whole.record.clone(),
                loose_files: vec![own.path.clone()],
            });
        }
        // Of two with the same tickets, the one with notes is the one that was continued.
        waiting.sort_by_key(|other| !world.has(&Stem::of_any(&other.path).with(TOP_UPS_SUFFIX)));
        while let Some(at) = waiting.iter().position(|other| belongs(world, other, &members, &notes)) {
            members.push(waiting.remove(at));
        }
    }
    // The first printing is the one that no note tells of, and then the one with the lowest numbers.
    let turn = |member: &LyingRecord| {
        let (first, label) = (member.record.first(), member.label());
        let lowest = first.run.parts().iter().map(|part| part.start).min();
        (notes.iter().any(|note| note.run == label), first.sequence.before, lowest)
    };
    members.sort_by_key(turn);
    let path = members[0].path.clone();
    let mut record = RunRecord {
        printings: members.iter().map(|member| moved(world, member, folder_of(&path))).collect(),
    };
    for note in &notes {
        if !record.has(&note.run) {
            record.printings.extend(from_note(&record, note));
        }
    }
    if record.first().run.game().has_cards() {
        record.printings[1..].sort_by_key(|printing| printing.run.parts()[0].start);
    }
    files.extend(members.into_iter().map(|member| member.path));
    Ok(RecordFile { path, record, loose_files: files })
}

/// The notes in the folder of `member` that are its own or that tell of it, but for those that are `known`.
fn notes_of(world: &dyn World, member: &LyingRecord, known: &[PathBuf]) -> Result<Vec<(PathBuf, Notes)>> {
    let (own, mut found) = (Stem::of_any(&member.path).with(TOP_UPS_SUFFIX), Vec::new());
    let read = |text: &str| match read_exact_settings::<Notes>(text)? {
        notes if notes.format == 1 => Ok(notes),
        _ => Err(Error::input("it has a format that no release wrote")),
    };
    for path in files_in(world, folder_of(&member.path), TOP_UPS_SUFFIX) {
        if known.iter().any(|known| is_same_file(world, known, &path)) {
            continue;
        }
        let is_own = is_same_file(world, &own, &path);
        match read_own_file(world, &path, read) {
            Ok(notes)
                if is_own || notes.top_ups.iter().any(|note| member.record.shares_a_batch(&note.run)) =>
            {
                found.push((path, notes))
            }
            Err(error) if is_own => {
                return Err(
                    error.with_hint("it tells which tickets were printed, so put back a copy that is whole")
                );
            }
            Ok(_) | Err(_) => {}
        }
    }
    Ok(found)
}

/// Whether `other` is a further printing of the run of these `members`, and not a rival with the same tickets.
fn belongs(world: &dyn World, other: &LyingRecord, members: &[LyingRecord], notes: &[Note]) -> bool {
    let (label, mut labels) = (other.label(), members.iter().map(LyingRecord::label));
    let its_notes = Stem::of_any(&other.path).with(TOP_UPS_SUFFIX);
    let is_noted = notes.iter().any(|note| note.run == label)
        || read_own_file(world, &its_notes, read_exact_settings::<Notes>)
            .is_ok_and(|theirs| labels.clone().any(|own| theirs.top_ups.iter().any(|note| note.run == own)));
    let is_sequel = labels.clone().any(|own| own.shares_a_batch(&label))
        && labels.clone().all(|own| own.overlap(&label).is_none());
    other.is_loose && (is_noted || is_sequel) && labels.all(|own| own != label)
}

/// The printing of `member`, as a record in `folder` has it.
fn moved(world: &dyn World, member: &LyingRecord, folder: &Path) -> Printing {
    let (mut printing, home) = (member.record.first().clone(), folder_of(&member.path));
    if !world.are_one(home, folder) {
        for path in printing.paths() {
            if let Ok(noted) = noted_path(world, folder, &locate(world, home, path)) {
                *path = noted;
            }
        }
    }
    printing
}

/// A note tells only the numbers. The rest is as in the printing before. `None` if its batch is not of this run.
fn from_note(record: &RunRecord, note: &Note) -> Option<Printing> {
    let (first, last) = (record.first(), record.printings.iter().max_by_key(|own| own.sequence.before)?);
    let of_level = |&level: &Level| {
        let recipe = first.run.edition().recipe()?;
        let other = Recipe::variant_puzzle(recipe.variant(), recipe.size(), level, recipe.symmetry()).ok()?;
        Some(Edition::Sudoku(other))
    };
    let known = record.printings.iter().flat_map(|own| own.run.parts()).map(|part| part.edition);
    let editions = Vec::from_iter(known.chain(Level::ALL.iter().filter_map(of_level)));
    let part = |span: &Span| {
        let edition =
            *editions.iter().find(|edition| edition.batch_key(record.seed()).batch() == span.batch)?;
        Some(Part { edition, start: span.first, count: span.count() as u32 })
    };
    let parts = note.run.spans().iter().map(part).collect::<Option<_>>()?;
    let run = Run::new(record.seed().clone(), parts, first.run.books()).ok()?;
    let sequel = last.sequel();
    let goes_on =
        note.made == "pages" && !run.game().has_cards() && sequel.check(&run.outline().groups).is_ok();
    let terms = Terms { seating: None, ..first.terms.clone() };
    Some(Printing {
        run,
        fingerprint: None,
        has_uncovered_terms: !terms.are_none(),
        terms,
        spare_tickets: 0,
        sequence: if goes_on { sequel } else { Sequence::default() },
        ..first.clone()
    })
}
