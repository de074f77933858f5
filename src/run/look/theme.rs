//! A theme with its pictures, by its name, from a user's file or from a run record.

use std::path::Path;
use std::sync::Arc;

use super::assets::{Asset, AssetRequest, AssetSource};
use crate::english::quoted;
use crate::paper::page::{Inks, Picture};
use crate::paper::theme::{BUILT_IN_THEMES, Theme};
use crate::run::World;
use crate::run::files::{StoredPrinting, built_in_or_file};
use crate::{Error, Result};

/// The name that asks for no theme.
const NONE: &str = "none";

#[derive(Default)]
pub struct LoadedTheme {
    pub theme: Option<Arc<Theme>>,
    /// One for each of its files.
    pub motifs: Vec<Asset<Arc<Picture>>>,
}

impl AssetRequest {
    pub fn asks_for_a_theme(&self) -> bool {
        self.theme.as_ref().is_some_and(|name| !name.as_os_str().eq_ignore_ascii_case(NONE))
    }

    pub fn theme(
        &self,
        world: &dyn World,
        earlier: Option<&StoredPrinting>,
        inks: Inks,
    ) -> Result<LoadedTheme> {
        let (theme, sources): (_, Vec<AssetSource>) = match (&self.theme, earlier) {
            (Some(name), _) if self.asks_for_a_theme() => {
                let names = [&BUILT_IN_THEMES.map(|(name, _)| name)[..], &[NONE]].concat();
                let folder = name.parent().unwrap_or(Path::new(""));
                let read = |text: &str| {
                    Theme::read(text).and_then(|theme| with_its_files(world, folder, theme, text))
                };
                let theme = built_in_or_file(world, "theme", name, &names, Theme::built_in, read)
                    .map_err(|error| error.about("theme"))?;
                let beside = |file| AssetSource::given(&folder.join(file));
                let sources = theme.files().into_iter().map(beside).collect();
                (Some(Arc::new(theme)), sources)
            }
            (None, Some(stored)) => {
                let recorded = |noted| AssetSource::recorded(world, stored, noted);
                (stored.printing.theme.clone(), stored.printing.motifs.iter().map(recorded).collect())
            }
            _ => return Ok(LoadedTheme::default()),
        };
        let motifs =
            sources.into_iter().map(|source| source.picture(world, "theme's picture", "theme", inks));
        Ok(LoadedTheme { theme, motifs: motifs.collect::<Result<_>>()? })
    }
}

/// Refuses a `theme` that names a picture which is not in its `folder`, with that line of its `text`.
fn with_its_files(world: &dyn World, folder: &Path, theme: Theme, text: &str) -> Result<Theme> {
    let Some(file) = theme.files().into_iter().find(|file| !world.has_file(&folder.join(file))) else {
        return Ok(theme);
    };
    let error = Error::input(format!("there is no picture {}", quoted(file)))
        .with_hint("keep it with the theme's file");
    Err(match text.lines().position(|line| !line.trim_start().starts_with('#') && line.contains(file)) {
        Some(index) => error.at(format!("line {}", index + 1)),
        None => error,
    })
}
