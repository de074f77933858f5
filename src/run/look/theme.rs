//! A theme with its pictures, by its name, from a user's file or from a run record.

use std::path::Path;
use std::sync::Arc;

use super::assets::{Asset, AssetRequest, AssetSource};
use crate::Result;
use crate::paper::page::{Inks, Picture};
use crate::paper::theme::{BUILT_IN_THEMES, Theme};
use crate::run::World;
use crate::run::files::{StoredPrinting, built_in_or_file};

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
                let theme = built_in_or_file(world, "theme", name, &names, Theme::built_in, Theme::read)
                    .map_err(|error| error.about("theme"))?;
                let beside = |file| AssetSource::given(&name.parent().unwrap_or(Path::new("")).join(file));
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
