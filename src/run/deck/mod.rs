//! A deck with its files: from a list of words, a folder of pictures, or a run record.

mod pictures;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::World;
use super::files::{StoredPrinting, TableFile, folder_of, has_suffix, locate, noted_path};
use super::look::AssetSource;
use super::task::Task;
use crate::bingo::{Deal, Deck, SAVED_WORDS, TYPED_WORDS, WORD_COLUMNS, WordList, as_called, read_words};
use crate::diagnostic::Diagnostic;
use crate::english::{counted, quoted, some_of};
use crate::input::table::{Table, TableKind};
use crate::input::tidy;
use crate::{Error, Result};

/// Whatever is `None` is as in the run that is continued.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckRequest {
    pub source: Option<DeckSource>,
    /// The text of the free cell.
    pub free: Option<String>,
    /// Whether each picture has its name under it.
    pub captions: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DeckSource {
    /// A file with a word a line, or a table of words and clues.
    Words(TableFile),
    /// A table with a list under the heading of each column.
    ByColumn(TableFile),
    /// A folder.
    Pictures(PathBuf),
}

#[derive(Clone, Debug)]
pub struct DeckFiles {
    pub deck: Arc<Deck>,
    /// One for each item, or none.
    pictures: Vec<AssetSource>,
}

impl DeckRequest {
    /// The deck that is given, or else the `earlier` run's. It keeps that run's free cell and captions.
    pub(super) fn find(
        &self,
        task: &mut Task,
        earlier: Option<&StoredPrinting>,
        dealt: Option<Deal>,
    ) -> Result<Option<DeckFiles>> {
        let files = match (&self.source, earlier) {
            (Some(source), _) => Some(
                source
                    .read(task, dealt.or(earlier.and_then(|stored| stored.printing.run.edition().deal())))?,
            ),
            (None, Some(stored)) => DeckFiles::recorded(task.world, stored)?,
            (None, None) => None,
        };
        let old = earlier.and_then(|stored| stored.printing.deck.as_deref());
        let dress = |mut files: DeckFiles| {
            let deck = Arc::make_mut(&mut files.deck);
            deck.free = self.free.as_deref().map(tidy).or(old.and_then(|old| old.free.clone()));
            deck.captions = self.captions.or(old.map(|old| old.captions)).unwrap_or(false);
            files
        };
        Ok(files.map(dress))
    }

    /// Refuses what cards of this `deal` have no place for.
    pub(super) fn check(&self, deal: Deal, deck: Option<&Deck>) -> Result<()> {
        if self.free.is_some() && (deck.is_none() || deal.shape().free_cell.is_none()) {
            return Err(deal.has_no("--free or --no-free|the free cell"));
        }
        if self.captions == Some(true) && !deck.is_some_and(Deck::has_pictures) {
            return Err(deal.has_no("captions"));
        }
        Ok(())
    }
}

impl DeckSource {
    pub fn path(&self) -> &Path {
        match self {
            Self::Words(file) | Self::ByColumn(file) => &file.path,
            Self::Pictures(folder) => folder,
        }
    }

    /// `None` for pictures.
    pub fn table(&self) -> Option<(&TableFile, &'static TableKind)> {
        let is_saved = [".csv", ".tsv", ".xlsx", ".ods"].iter().any(|suffix| has_suffix(self.path(), suffix));
        match self {
            Self::Words(file) => Some((file, if is_saved { &SAVED_WORDS } else { &TYPED_WORDS })),
            Self::ByColumn(file) => Some((file, &WORD_COLUMNS)),
            Self::Pictures(_) => None,
        }
    }

    /// Cards that were `dealt` already may have two words that are now taken for one, and keep both.
    pub fn read(&self, task: &mut Task, dealt: Option<Deal>) -> Result<DeckFiles> {
        let files = match self.table() {
            None => pictures::find(task, self.path())?,
            Some((file, kind)) => file.read(task.world, kind, |table| {
                let as_written = dealt.and_then(|deal| {
                    read_words(table, str::to_owned).ok().filter(|list| is_dealt(&list.deck, deal))
                });
                let WordList { deck, dropped, .. } =
                    as_written.map_or_else(|| read_words(table, as_called), Ok)?;
                warn_of_words(task, &file.path, table, &deck, dropped);
                Ok(DeckFiles { deck: deck.into(), pictures: Vec::new() })
            })?,
        };
        files.deck.counts().map_err(|error| error.at(self.path().display()))?;
        Ok(files)
    }
}

fn is_dealt(deck: &Deck, deal: Deal) -> bool {
    deck.counts().ok() == deal.deck_counts() && deal.deck_hash().is_none_or(|hash| hash == deck.hash())
}

fn warn_of_words(task: &mut Task, file: &Path, table: &Table, deck: &Deck, dropped: Vec<String>) {
    let (source, names) = (file.display(), || deck.items.iter().map(|item| item.name.clone()));
    let titles = Vec::from_iter(table.titles.iter().map(|row| row.text.clone()));
    if !titles.is_empty() {
        task.note(format!(
            "these lines of {source} are taken for titles, and are on no card: {}",
            some_of(&titles)
        ));
    }
    let parted = Vec::from_iter(names().filter(|name| name.contains([',', ';'])));
    if let Some(word) = parted.first().filter(|_| table.is_lines && parted.len() * 4 >= deck.items.len() * 3)
    {
        let word = quoted(word);
        task.note(format!("each line of {source} is taken for one word, such as {word}. Give a word a line, or start with the headings word,clue"));
    }
    warn_of_duplicates(task, file, &dropped);
    let mut seen = HashSet::new();
    let again = Vec::from_iter(names().filter(|name| !seen.insert(name.to_lowercase())));
    if !again.is_empty() {
        task.note(format!(
            "these differ from other words only in capitals, and both are kept: {}",
            some_of(&again)
        ));
    }
}

fn warn_of_duplicates(task: &mut Task, source: &Path, names: &[String]) {
    if !names.is_empty() {
        task.note(format!(
            "dropped {} from {}: {}",
            counted(names.len(), "duplicate"),
            source.display(),
            some_of(names)
        ));
    }
}

impl DeckFiles {
    /// It is refused if the record was altered.
    pub fn recorded(world: &dyn World, stored: &StoredPrinting) -> Result<Option<Self>> {
        let deck = stored.printing.true_deck().map_err(|error| error.at(stored.path.display()))?;
        let source = |path: &String, sha256: &Option<String>| AssetSource {
            path: locate(world, folder_of(&stored.path), path),
            recorded_hash: sha256.clone(),
        };
        Ok(deck.map(|deck| Self {
            pictures: deck
                .items
                .iter()
                .filter_map(|item| Some(source(item.path.as_ref()?, &item.sha256)))
                .collect(),
            deck,
        }))
    }

    /// The deck for cards of `deal`: the one `given`, or else that of any of the `records` that has it unaltered.
    pub fn of_cards<'a>(
        task: &mut Task,
        deal: Deal,
        given: Option<&DeckSource>,
        printings: impl IntoIterator<Item = &'a StoredPrinting>,
    ) -> Result<Option<Self>> {
        let is_theirs = |stored: &&StoredPrinting| matches!(stored.printing.true_deck(), Ok(Some(deck)) if Some(deck.hash()) == deal.deck_hash());
        let request = DeckRequest { source: given.cloned(), ..DeckRequest::default() };
        let files = request.find(task, printings.into_iter().find(is_theirs), Some(deal))?;
        if let (Some(files), Some(source)) = (&files, given) {
            files.confirm(deal, source)?;
            if deal.deck_hash().is_none() {
                task.warn(Diagnostic::new(
                    format!(
                        "a seed does not tell whether {} is what its card was made with",
                        source.path().display()
                    ),
                    "add <run> to prove it",
                ));
            }
        }
        Ok(files)
    }

    /// Refuses a deck from `source` that cards of `deal` were not made with.
    pub fn confirm(&self, deal: Deal, source: &DeckSource) -> Result<()> {
        let Some(counts) = deal.deck_counts() else {
            return Err(deal.has_no("--words or --pictures|the list of words or pictures"));
        };
        if !is_dealt(&self.deck, deal) {
            let (source, noun) = (source.path().display(), counts.noun());
            return Err(Error::input(format!(
                "{source} does not have the {noun}s that the cards were made with"
            ))
            .with_hint(format!("give the same {noun}s, with the same spelling and in the same order")));
        }
        Ok(())
    }

    pub fn picture_paths(&self) -> Vec<PathBuf> {
        self.pictures.iter().map(|source| source.path.clone()).collect()
    }

    /// The deck as a run record in `folder` holds it.
    pub fn noted(&self, world: &dyn World, folder: &Path) -> Result<Arc<Deck>> {
        let mut deck = Deck::clone(&self.deck);
        for (item, source) in deck.items.iter_mut().zip(&self.pictures) {
            item.path = Some(noted_path(world, folder, &source.path)?);
        }
        Ok(deck.into())
    }
}
