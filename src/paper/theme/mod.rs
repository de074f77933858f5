//! The decoration of pages. `templates/themes/fete.toml` explains each key.

mod garland;
mod motif;
mod sample;

pub use garland::Garland;
pub use motif::{Emoji, Motif};
pub use sample::Sample;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::font::DisplayFont;
use crate::Result;
use crate::input::{Few, read_settings};

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../templates/themes/", $name, ".toml")))),*] };
}

/// The name and text of each built-in theme. The first explains the keys.
pub const BUILT_IN_THEMES: [(&str, &str); 12] = built_in![
    "fete",
    "christmas",
    "diwali",
    "halloween",
    "spring",
    "birthday",
    "baby",
    "wedding",
    "music",
    "school",
    "new-year",
    "lanterns"
];

/// A run record holds it whole, so a reprint does not depend on the built-in files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    pub font: DisplayFont,
    pub heading: Colour,
    pub subheading: Colour,
    pub lines: Colour,
    pub ground: Colour,
    pub garland: Garland,
    pub palette: Few<Colour, 1, 12>,
    pub charms: Few<Emoji, 1, 6>,
    pub motifs: Few<Motif, 0, 2>,
    pub trim: Few<Motif, 0, 6>,
    pub free: Few<Motif, 0, 1>,
}

impl Theme {
    pub fn read(text: &str) -> Result<Self> {
        read_settings(text)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace(' ', "-").replace('ê', "e");
        let (_, text) = BUILT_IN_THEMES.iter().find(|(own, _)| *own == name)?;
        Some(Self::read(text).expect("a test reads every built-in theme"))
    }

    /// That of a cover that is given none.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Theme> = LazyLock::new(Theme::default);
        &PLAIN
    }

    /// The name of each picture's file, once.
    pub fn files(&self) -> Vec<&str> {
        let mut files = Vec::new();
        for motif in self.motifs.iter().chain(&*self.trim).chain(&*self.free) {
            if let Motif::File(name) = motif
                && !files.contains(&name.as_str())
            {
                files.push(name);
            }
        }
        files
    }
}

impl Default for Theme {
    fn default() -> Self {
        let [navy, grey, yellow] = [[0x1e, 0x3a, 0x8a], [0x4b, 0x55, 0x63], [0xf0, 0xcc, 0x00]].map(Colour);
        let palette =
            ["red", "blue", "green", "yellow", "purple", "orange"].map(|name| name.parse().unwrap_or(navy));
        Self {
            font: DisplayFont::Poster,
            heading: navy,
            subheading: grey,
            lines: navy,
            ground: yellow,
            garland: Garland::Bunting,
            palette: palette.into(),
            charms: [Emoji::star()].into(),
            motifs: [].into(),
            trim: [].into(),
            free: [].into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::with_values_of;

    #[test]
    fn a_printed_copy_of_a_theme_and_its_form_in_a_record_are_the_same_theme() {
        for (name, text) in BUILT_IN_THEMES {
            let theme = Theme::built_in(name).unwrap();
            assert_eq!(Theme::read(&with_values_of(BUILT_IN_THEMES[0].1, text)).unwrap(), theme);
            assert_eq!(Theme::read(&toml::to_string(&theme).unwrap()).unwrap(), theme);
        }
    }
}
