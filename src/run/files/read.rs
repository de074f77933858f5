//! Reads a file, and names it in every error.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::name_of;
use crate::bingo::{BUILT_IN_PRIZES, BuiltInSet, CardShape, HOLDERS, NamesByTicket, PrizeSet, read_holders};
use crate::english::{listed, quoted};
use crate::input::table::{Heading, Table, TableKind};
use crate::input::{self, limits};
use crate::run::archive::SeedList;
use crate::run::{STREAM, World};
use crate::{Error, Result};

/// How the log of every night starts.
pub const LOG_START: &[u8] = br#"{"event":"night""#;

pub fn read_with<T>(
    world: &dyn World,
    path: &Path,
    parse: impl FnOnce(&mut dyn Read) -> Result<T>,
) -> Result<T> {
    let mut file =
        world.open(path).map_err(|error| Error::from(error).at(format!("cannot read {}", path.display())))?;
    parse(&mut file).map_err(|error| error.at(name_of(path)))
}

pub fn read_bytes(world: &dyn World, path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    read_with(world, path, |file| input::read_bytes(file, megabytes))
}

/// Reads a small text file with `parse`.
pub fn read_settings<T>(world: &dyn World, path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    read_with(world, path, |file| parse(&input::read_text(file, limits::SETTINGS_MB)?))
}

/// The same for a file that gridpress wrote, in which U+FFFD is a character like any other.
pub fn read_own_file<T>(world: &dyn World, path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    read_with(world, path, |file| parse(&input::read_exact_text(file, limits::GUESTS_MB)?))
}

/// A table, and the roles that the user has given to its columns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableFile {
    pub path: PathBuf,
    pub headings: Vec<Heading>,
}

impl TableFile {
    /// It is not checked yet.
    pub fn open(&self, world: &dyn World, kind: &'static TableKind) -> Result<Table> {
        read_with(world, &self.path, |file| Table::read(file, kind, &self.headings))
    }

    pub fn read<T>(
        &self,
        world: &dyn World,
        kind: &'static TableKind,
        parse: impl FnOnce(&Table) -> Result<T>,
    ) -> Result<T> {
        let table = self.open(world, kind)?;
        table.check().and_then(|()| parse(&table)).map_err(|error| error.at(name_of(&self.path)))
    }
}

pub fn read_list(world: &dyn World, path: &Path) -> Result<SeedList> {
    read_with(world, path, |file| SeedList::read(file))
}

/// The built-in thing of this name, which is one of `names`, or else the one in this file.
pub fn built_in_or_file<T>(
    world: &dyn World,
    what: &str,
    name: &Path,
    names: &[&str],
    built_in: impl Fn(&str) -> Option<T>,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    match name.to_str().and_then(built_in) {
        Some(found) => Ok(found),
        None if world.has(name) || name == Path::new(STREAM) => read_settings(world, name, parse),
        None => Err(Error::input(format!(
            "{} is neither a built-in {what} nor a file",
            quoted(&name.to_string_lossy())
        ))
        .with_hint(format!("choose {}, or check the file's name", listed(names, "or")))),
    }
}

/// The file of this name, or else the built-in set.
pub fn read_prize_set(world: &dyn World, name: &Path, shape: CardShape) -> Result<PrizeSet> {
    let read = |text: &str| PrizeSet::read(text, shape);
    match name.to_str().and_then(BuiltInSet::named) {
        Some(set) if !world.has_file(name) => read(set.text),
        _ => built_in_or_file(world, "prize set", name, &BUILT_IN_PRIZES.map(|set| set.name), |_| None, read),
    }
}

/// Who holds each ticket, by a run's table of guests. `None` if there is no such file, or it is of another kind.
pub fn read_holders_at(world: &dyn World, path: &Path) -> Result<Option<NamesByTicket>> {
    match world.has_file(path) {
        true => read_with(world, path, |file| read_holders(&Table::read(file, &HOLDERS, &[])?)),
        false => Ok(None),
    }
}

/// Whether a file that starts with this `text` is sure to be a log, or what is left of one.
pub fn starts_a_log(text: &[u8]) -> bool {
    [LOG_START, br#""previous":""#].iter().any(|mark| memchr::memmem::find(text, mark).is_some())
}
