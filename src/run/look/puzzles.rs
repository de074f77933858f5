//! The part of a look that only sudoku has.

use serde::{Deserialize, Serialize};

use super::LookRequest;
use crate::paper::template::{Imposition, Solutions, Symbols, Template};
use crate::run::Target;
use crate::run::task::Task;

/// Each is a key of the template, which says what it does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleLookRequest {
    pub symbols: Option<Symbols>,
    pub candidates: Option<bool>,
    pub solving_time: Option<bool>,
    pub two_sided: Option<bool>,
    pub hide_codes: Option<bool>,
    pub bare: Option<bool>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub introduction: Option<String>,
}

impl PuzzleLookRequest {
    pub(super) fn over(&self, template: Template) -> Template {
        let own = self.clone();
        Template {
            symbols: own.symbols.unwrap_or(template.symbols),
            candidates: own.candidates.unwrap_or(template.candidates),
            solving_time: own.solving_time.unwrap_or(template.solving_time),
            two_sided: own.two_sided.unwrap_or(template.two_sided),
            hide_codes: own.hide_codes.unwrap_or(template.hide_codes),
            bare: own.bare.unwrap_or(template.bare),
            author: own.author.unwrap_or(template.author),
            copyright: own.copyright.unwrap_or(template.copyright),
            introduction: own.introduction.unwrap_or(template.introduction),
            ..template
        }
    }

    /// Whether it changes what stands in a grid, which text cannot show.
    pub(super) fn changes_the_cells(&self) -> bool {
        self.candidates == Some(true) || self.symbols.as_ref().is_some_and(|own| *own != Symbols::Digits)
    }
}

impl LookRequest {
    /// Warns of what was asked for, and has no place in the sudoku that are made.
    pub(super) fn warn_of_unused(&self, task: &mut Task, template: &Template, target: &Target) {
        let (own, has_text) =
            (&self.puzzles, |text: &Option<String>| text.iter().any(|text| !text.is_empty()));
        let time = ("solving time", own.solving_time == Some(true));
        if !target.has_pages() {
            task.warn_of_unused("text", &[time]);
        } else if template.bare {
            let asked = [
                ("title", has_text(&self.title)),
                ("subtitle", has_text(&self.subtitle)),
                ("footer", has_text(&self.footer)),
                ("logo", self.assets.logo.is_some()),
                ("seed", self.show_seed == Some(true)),
                ("cover", self.cover == Some(true)),
                ("imposition", self.impose.is_some_and(|own| own != Imposition::None)),
                time,
            ];
            task.warn_of_unused("a bare grid", &asked);
        }
        if template.book {
            let previous = ("last puzzle's solution", self.solutions == Some(Solutions::Previous));
            task.warn_of_unused("a book with no next issue", &[previous]);
        }
        if !template.book || template.bare || !target.has_pages() {
            let texts =
                [("author", &own.author), ("copyright", &own.copyright), ("introduction", &own.introduction)];
            task.warn_of_unused(
                "anything but a paperback",
                &texts.map(|(name, text)| (name, has_text(text))),
            );
        }
    }
}
