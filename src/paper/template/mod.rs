//! The look of the pages. The files under `templates/` explain each key.

mod millimetres;
mod options;
mod palette;
mod symbols;

pub use millimetres::Millimetres;
pub use options::{Imposition, Order, PrintOptions, Solutions, is_usual};
pub use palette::NamedColour;
pub use symbols::Symbols;

use serde::{Deserialize, Serialize};

use super::page::Paper;
use crate::input::{Within, keys_of, limits, read_settings_over};
use crate::{Error, Result};

/// The name, purpose and text of each built-in template. The first gives the defaults.
pub const BUILT_IN_TEMPLATES: [(&str, &str, &str); 6] = [
    ("classic", "six black grids a page", include_str!("../../../templates/classic.toml")),
    ("colour", "coloured lines and tinted blanks", include_str!("../../../templates/colour.toml")),
    (
        "large-print",
        "three tickets or one sudoku a page",
        include_str!("../../../templates/large-print.toml"),
    ),
    ("compact", "twelve tickets or six sudoku a page", include_str!("../../../templates/compact.toml")),
    ("paperback", "the inside of a sudoku book, to sell", include_str!("../../../templates/paperback.toml")),
    ("worksheet", "sudoku with a name line and the rules", include_str!("../../../templates/worksheet.toml")),
];

pub type TypeSize = Within<6, 200>;
pub type LineWidth = Within<0, 6>;
pub type Percent = Within<0, 100>;

/// A template with every key resolved. Run records hold one, so a new key needs a serde default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Template {
    pub paper: Paper,
    pub margin: Millimetres,
    pub gutter: Millimetres,

    pub title: String,
    pub subtitle: String,
    pub footer: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub price: String,
    pub bingo_rules: String,
    pub sudoku_rules: String,

    pub title_size: TypeSize,
    pub subtitle_size: TypeSize,
    pub label_size: TypeSize,
    pub min_text_size: TypeSize,

    pub accent: NamedColour,
    pub colours: Vec<NamedColour>,
    pub mono: bool,
    pub blank_tint: Percent,
    pub band_tint: Percent,
    pub game_tint: Percent,
    pub border_width: LineWidth,
    pub line_width: LineWidth,

    pub tickets_per_page: TicketsPerPage,
    pub digit_size: TypeSize,
    pub min_digit_size: TypeSize,
    pub cut_lines: bool,

    pub puzzles_per_page: PuzzlesPerPage,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub two_sided: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub hide_codes: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub bare: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub symbols: Symbols,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub candidates: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub solving_time: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub name_line: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub rules_on_sheet: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub book: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub author: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub copyright: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub introduction: String,
}

impl Template {
    /// Reads a template that needs only the keys in which it differs from `classic`.
    pub fn read(text: &str) -> Result<Self> {
        let template: Self = read_settings_over(BUILT_IN_TEMPLATES[0].2, text)?;
        template.check()?;
        Ok(template)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("color", "colour");
        let (.., text) = BUILT_IN_TEMPLATES.iter().find(|(own, ..)| *own == name)?;
        Some(Self::read(text).expect("a test reads every built-in template"))
    }

    /// Reads a template for a top-up of an `earlier` run, if there is one. The keys that it has
    /// count, even where they say what `classic` does.
    pub fn read_over(text: &str, earlier: Option<&Self>) -> Result<Self> {
        let (template, keys) = (Self::read(text)?, keys_of(text));
        Ok(match earlier {
            Some(earlier) => template.for_event_of(earlier, |key| keys.iter().any(|own| own == key)),
            None => template,
        })
    }

    /// The same for a built-in template, which says nothing of the event. Its accent replaces only
    /// one that came from a built-in template too.
    pub fn built_in_over(self, earlier: Option<&Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        let mut built_in = BUILT_IN_TEMPLATES.iter().filter_map(|(name, ..)| Self::built_in(name));
        let was_chosen = earlier.colours.first() == Some(&earlier.accent)
            || built_in.all(|own| own.accent != earlier.accent);
        self.for_event_of(earlier, |key| key == "accent" && !was_chosen)
    }

    /// Takes the words, paper, binding and inks from the `earlier` run, but for the keys that it `has`.
    fn for_event_of(self, earlier: &Self, has: impl Fn(&str) -> bool) -> Self {
        let from = |key: &str| if has(key) { &self } else { earlier };
        // A run that was no book had none of these texts to keep.
        let text = |key: &str, of: fn(&Self) -> &String| {
            of(if of(earlier).is_empty() { &self } else { from(key) }).clone()
        };
        Self {
            price: text("price", |own| &own.price),
            author: text("author", |own| &own.author),
            copyright: text("copyright", |own| &own.copyright),
            introduction: text("introduction", |own| &own.introduction),
            title: from("title").title.clone(),
            subtitle: from("subtitle").subtitle.clone(),
            footer: from("footer").footer.clone(),
            bingo_rules: from("bingo-rules").bingo_rules.clone(),
            sudoku_rules: from("sudoku-rules").sudoku_rules.clone(),
            paper: from("paper").paper,
            gutter: from("gutter").gutter,
            mono: from("mono").mono,
            accent: from("accent").accent.clone(),
            colours: from("colours").colours.clone(),
            ..self.clone()
        }
    }

    pub fn check(&self) -> Result<()> {
        for (what, text) in [
            ("title", &self.title),
            ("subtitle", &self.subtitle),
            ("footer", &self.footer),
            ("author", &self.author),
            ("price", &self.price),
        ] {
            limits::check_chars(what, text, limits::TEXT_CHARS)?;
        }
        for (what, text) in [
            ("bingo-rules", &self.bingo_rules),
            ("sudoku-rules", &self.sudoku_rules),
            ("copyright", &self.copyright),
        ] {
            limits::check_chars(&format!("text of {what}"), text, limits::RULES_CHARS)?;
        }
        limits::check_chars("introduction", &self.introduction, limits::INTRODUCTION_CHARS)?;
        if self.colours.is_empty() {
            return Err(Error::input("the list of colours is empty")
                .with_hint("give at least one, such as colours = [\"red\"]"));
        }
        Ok(())
    }
}

impl Default for Template {
    fn default() -> Self {
        Self::read("").expect("a test reads every built-in template")
    }
}

/// Only square cards may be 9.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TicketsPerPage(u8);

impl TicketsPerPage {
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for TicketsPerPage {
    type Error = Error;

    fn try_from(count: u8) -> Result<Self> {
        match count {
            1..=4 | 6 | 9 | 12 => Ok(Self(count)),
            _ => Err(Error::input(format!("a page holds 1, 2, 3, 4, 6 or 12 tickets, not {count}"))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzlesPerPage(u8);

impl PuzzlesPerPage {
    /// The number asked for; `None` if the layout is to choose.
    pub fn fixed(self) -> Option<usize> {
        (self.0 > 0).then_some(self.0.into())
    }
}

impl TryFrom<u8> for PuzzlesPerPage {
    type Error = Error;

    fn try_from(count: u8) -> Result<Self> {
        match count {
            0 | 1 | 2 | 4 | 6 => Ok(Self(count)),
            _ => Err(Error::input(format!("a page holds 1, 2, 4 or 6 puzzles, not {count}"))),
        }
    }
}
