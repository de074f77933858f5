//! The engine's errors and warnings in the page's terms.

use serde::de::value::{Error as ValueError, StrDeserializer};
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

use crate::Error;
use crate::english::{joined, listed, quoted};
use crate::error::{Cause, Remedy, Setting};
use crate::ops::Warning;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    message: String,
    hint: Option<String>,
    /// The one at fault, if that is known.
    field: Option<FormField>,
}

/// Each is read from the keys of a request that hold its value.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FormField {
    Amount,
    BookSize,
    Games,
    Levels,
    Dates,
    Symbols,
    Deck,
    Grid,
    Free,
    Programme,
    Guests,
    Paper,
    Colours,
    Logo,
    Font,
    FontFace,
    #[serde(alias = "tickets_per_page", alias = "puzzles_per_page")]
    PerPage,
    Gutter,
    Bleed,
    Order,
    RaffleStub,
    OrganiserPack,
    Seed,
    Number,
    Dpi,
    Split,
    Padding,
    Portion,
    #[serde(alias = "text")]
    Cited,
    Calls,
    Game,
    Round,
    #[serde(alias = "sale")]
    Sold,
    #[serde(alias = "unvoid")]
    Void,
    Fingerprints,
    Seals,
    Heads,
}

impl Refusal {
    pub fn plain(message: &str) -> Self {
        Self { message: message.into(), hint: None, field: None }
    }

    pub fn of(error: &Error) -> Self {
        Self {
            // The page has a table where a programme's file has these headings.
            message: error.to_string().replace("[[game]] ", "game "),
            hint: error.cause().map(way_out).or(error.hint().map(String::from)),
            field: error.cause().and_then(field_of_cause).or(error.setting().and_then(field_of_setting)),
        }
    }

    /// For what was typed in a field, and is no value of its kind.
    pub fn of_a_value(error: &serde_path_to_error::Error<serde_json::Error>) -> Self {
        let field = |segment: &Segment| match segment {
            Segment::Map { key } | Segment::Enum { variant: key } => {
                FormField::deserialize(StrDeserializer::<ValueError>::new(key)).ok()
            }
            Segment::Seq { .. } | Segment::Unknown => None,
        };
        Self { field: error.path().iter().rev().find_map(field), ..Self::plain(&error.inner().to_string()) }
    }
}

fn field_of_cause(cause: &Cause) -> Option<FormField> {
    Some(match cause {
        Cause::EmptyRunSeed => FormField::Seed,
        Cause::BatchExhausted | Cause::TooManyPages | Cause::AmountWithGuests => FormField::Amount,
        Cause::GameCount | Cause::BooksWithoutSize | Cause::TooFewGames { .. } => FormField::Games,
        Cause::BookSize | Cause::UnevenBook { .. } => FormField::BookSize,
        Cause::MidBook { .. } => FormField::Number,
        Cause::TooFewColours { .. } => FormField::Colours,
        Cause::TooFewItems { .. } | Cause::WordsInColumns | Cause::WordTooLong => FormField::Deck,
        Cause::LevelTwice { .. } => FormField::Levels,
        Cause::BoundInGameOrder => FormField::Order,
        Cause::StubWithoutCover | Cause::StubWithoutBooks => FormField::RaffleStub,
        Cause::UnusableFont => FormField::Font,
        Cause::NoSuchFace | Cause::FaceWithoutFont => FormField::FontFace,
        Cause::Padding => FormField::Padding,
        Cause::GameNotGiven { .. } | Cause::NoSuchGame { .. } => FormField::Game,
        Cause::RoundNotGiven { .. } | Cause::RoundWithoutProgramme => FormField::Round,
        Cause::CallsSorted | Cause::CallsUnclear | Cause::WordOrNumber => FormField::Calls,
        Cause::BadVoid => FormField::Void,
        Cause::TooManyPixels => FormField::Dpi,
        Cause::PackWithoutPdf => FormField::OrganiserPack,
        Cause::GuestsWithoutPages => FormField::Guests,
        Cause::SplitWithoutPages => FormField::Split,
        _ => return None,
    })
}

fn field_of_setting(setting: Setting) -> Option<FormField> {
    Some(match setting {
        Setting::Calls | Setting::CallsForm => FormField::Calls,
        Setting::SoldSheets | Setting::SoldBooks | Setting::SoldTickets => FormField::Sold,
        Setting::Void => FormField::Void,
        Setting::Serials | Setting::Pages | Setting::Books => FormField::Portion,
        Setting::Programme => FormField::Programme,
        Setting::Logo => FormField::Logo,
        Setting::Font => FormField::Font,
        Setting::Grid => FormField::Grid,
        Setting::FreeCell => FormField::Free,
        Setting::Deck | Setting::Pictures => FormField::Deck,
        _ => return None,
    })
}

fn way_out(cause: &Cause) -> String {
    match cause {
        Cause::UnevenBook { even_size } => format!("try {even_size} sheets in a book"),
        Cause::MidBook { next_start } => format!("the next book starts at sheet {next_start}"),
        Cause::TooFewItems { more, grid: None } => format!("add {more} more"),
        Cause::TooFewItems { more, grid: Some(side) } => {
            format!("add {more} more, or choose cards of {side} by {side}")
        }
        Cause::TooFewGames { needed } => format!("make books of {needed} games, or play it on another page"),
        Cause::GameNotGiven { games } | Cause::NoSuchGame { games } => {
            format!("give game {}", listed(games, "or"))
        }
        Cause::RoundNotGiven { rounds } => format!("give round {}", listed(rounds, "or")),
        Cause::ColumnUnclear(_) | Cause::NoHeadings(_) => {
            "say what each column is for, in the menu over it".into()
        }
        Cause::NoGlyph => "leave it out, or choose a font that has it, under Look".into(),
        Cause::TooManyPages => "make fewer, and top the run up from My runs".into(),
        Cause::LostAttachment(_) => "add the original file to this run, in My runs".into(),
        Cause::BadValueInFile => "put that right, and try again".into(),
        Cause::DamagedList => "use the original, or reprint the seed list from My runs".into(),
        Cause::NoClaims => "to see a puzzle's solution, look up its seed".into(),
        Cause::OnTheNight(Remedy::FindTheList) => {
            "add the night's seed lists and run records, as they were made".into()
        }
        _ => cause.hint().into(),
    }
}

pub fn worded(warning: &Warning) -> String {
    warning.describe()
        + &match warning {
            Warning::NoneLeftFor { .. } => "; ask for more puzzles".into(),
            Warning::WordsLost { key, .. } => format!("; type the {key} again to keep it"),
            Warning::ShortBook { .. } => "; count in books to get whole ones".into(),
            Warning::FirstFace { faces, .. } => {
                format!(". It has {}", listed(faces.iter().map(|face| quoted(face)), "and"))
            }
            Warning::ShortDeck { more, .. } => {
                format!(". Add {more} or more, choose smaller cards, or play only for lines")
            }
            Warning::DeckUnproved { .. } => "; add the seed list to prove it".into(),
            Warning::SharedStubs => "; six tickets for each guest gives each a book".into(),
            Warning::Unproved { .. } => {
                "; add the run record, or give the fingerprint from a printed page".into()
            }
            Warning::SpareTickets { tickets } => {
                format!("; if they were not sold, make {} void", joined(tickets, ", "))
            }
            Warning::PaidBefore { .. } => ", so skip what is not to be paid again".into(),
            Warning::TopUpUnsold { .. } => "; add their sales".into(),
            _ => String::new(),
        }
}
