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

// What is advised in several places.
pub const BAD_VALUE: &str =
    "<`gridpress template` lists the built-in files, which explain every key|put that right, and try again>";
pub const BAD_VOID: &str =
    "voids take commas and no ranges: 8-4,12 is ticket 4 of sheet 8, and all of sheet 12";
pub const DAMAGED_LIST: &str = "use the original, or <rebuild it: gridpress reprint NAME.run.toml --format csv|reprint the seed list from its run>";
pub const DECK_UNKNOWN: &str = "put the run record, unchanged, beside the list, <add --words or --pictures|give the words or pictures>, or call by number< with --calls-as numbers|>";
pub const NO_CLAIMS: &str =
    "to see a puzzle's solution, <use `gridpress show SERIAL --run FILE --solutions`|look up its seed>";
pub const NO_SPLIT: &str = "<leave out --split, or use it for tickets or puzzles with -o NAME.pdf, .svg or .png|split only the pages of tickets or puzzles>";
pub const TO_A_FILE: &str = "<add -o FILE|write it to a file>";
pub const CHECK: &str = "judge a claim first<, as in `check 17-3`|>";
pub const DRAW: &str = "<type `draw` for the next ball; a claim is like `17-3` or `check 17`|draw the next ball, or check a claim>";
pub const END: &str = "<type `end` or `abandon REASON`|end the round> first";
pub const FIND_THE_LIST: &str = "<put the run record and its lists back as they were, or beside the log, or name the record too|add the night's seed lists and run records, as they were made>";
pub const LEAVE_THE_RULES: &str = "<give --log alone to go on, or name|go on without it, or begin> a new log";
pub const REOPEN: &str =
    "<`reopen PRIZE NOTE` takes that back, and the record shows it|reopen the prize first>";
pub const SAY_WHAT_IS_PLAYED: &str = "check the log's name; a new night needs <`gridpress call` with --run FILE, --balls N or --words FILE|the run, or the balls or words>";
pub const START_WITH_LISTS: &str = "to judge claims, begin a new log with <--run FILE|the run>";
pub const TYPE_THE_BALL: &str = "type the ball from the cage<, such as `47`, or `call WORD`|>";
pub const WHOLE_LOG: &str = "use a copy that has not been changed, or keep this one and begin a new log";
