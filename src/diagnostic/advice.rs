//! Advice is written once, where it is given, and each front shows it in its own terms.
//!
//! In it, `<book-size>` is a setting: `--book-size` for the command, and "the book size" elsewhere.
//! `<add -o FILE|write it to a file>` has the command's words before the bar, and everyone else's after it.

/// Who is told.
#[derive(Clone, Copy, PartialEq)]
pub enum Front {
    Command,
    /// The page, or a caller of the library.
    Plain,
}

/// Words that each front has its own form of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    for_command: String,
    plain: String,
}

impl Advice {
    /// For text that may be a user's own.
    pub fn literal(text: String) -> Self {
        Self { for_command: text.clone(), plain: text }
    }

    pub fn new(text: &str) -> Self {
        let Some((before, (name, after))) =
            text.split_once('<').and_then(|(before, rest)| Some((before, rest.split_once('>')?)))
        else {
            return Self::literal(text.into());
        };
        let (flag, words, after) =
            (format!("--{name}"), format!("the {}", name.replace('-', " ")), Self::new(after));
        let (for_command, plain) = name.split_once('|').unwrap_or((&flag, &words));
        Self {
            for_command: [before, for_command, &after.for_command].concat(),
            plain: [before, plain, &after.plain].concat(),
        }
    }

    pub fn shown(&self, front: Front) -> &str {
        if front == Front::Command { &self.for_command } else { &self.plain }
    }
}
