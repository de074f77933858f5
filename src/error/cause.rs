//! The failures whose way out depends on the front: a flag to add, or a field to change.

use super::{Remedy, Setting};

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    // What to make
    EmptyRunSeed,
    BatchExhausted,
    GameCount,
    BookSize,
    UnevenBook {
        even_size: u32,
    },
    MidBook {
        next_start: u32,
    },
    BooksWithoutSize,
    TooFewColours {
        colours: usize,
        games: usize,
    },
    AmountWithGuests,
    TooFewItems {
        more: u8,
        grid: Option<u8>,
    },
    NotForThisGame(Setting),
    WordsInColumns,
    TooFewGames {
        needed: u32,
    },
    LevelTwice {
        level: &'static str,
    },
    DiffersFromEarlier(Setting),
    TopUpOfOtherGame {
        game: &'static str,
    },
    NumbersUsed {
        next_start: u32,
    },
    PrintedAgain,

    // How it looks
    TooManyPages,
    NoRoom,
    TooManyOnAPage,
    WordTooLong,
    BoundInGameOrder,
    StubWithoutCover,
    StubWithoutBooks,
    NoGlyph,
    UnusableFont,
    NoSuchFace,
    FaceWithoutFont,
    LostAttachment(Setting),
    Padding,
    Date,
    NoSolution,

    // Files that are read, and claims
    BadValueInFile,
    PrizeCount,
    DamagedList,
    RunNotGiven {
        records: Vec<String>,
    },
    PrintingsNotGiven,
    TermsUnknown,
    NoClaims,
    GameNotGiven {
        games: Vec<u32>,
    },
    NoSuchGame {
        games: Vec<u32>,
    },
    RoundNotGiven {
        rounds: Vec<u32>,
    },
    RoundWithoutProgramme,
    ProgrammesDiffer,
    BadVoid,
    /// Each reading gives a column a role.
    ColumnUnclear(Vec<(String, &'static str)>),
    /// With an example of some.
    NoHeadings(&'static str),
    CallsSorted,
    CallsUnclear,
    WordOrNumber,
    DeckUnknown,
    PrizesDiffer,
    ForgottenList,
    OnTheNight(Remedy),

    // Where it goes
    Cancelled,
    UnknownExtension,
    PdfOnScreen,
    DpiWithoutPng,
    TooManyPixels,
    SeveralFiles,
    PackWithoutPdf,
    PagesWithoutPdf,
    GuestsWithoutPages,
    SplitWithoutPages,
    SecondFile(Setting),
    OwnInput,
    RunsOwnFile,
    FileExists,
}

impl Cause {
    /// Advice in no front's terms, which is what the library's callers get.
    pub fn hint(&self) -> &'static str {
        match self {
            Self::EmptyRunSeed => "give some text as the run seed",
            Self::BatchExhausted => "make fewer, or start a new batch with another run seed",
            Self::GameCount => "choose another number of games",
            Self::BookSize => "choose another size of book",
            Self::UnevenBook { .. } => "make the size of a book a multiple of the number of games",
            Self::MidBook { .. } => "start at the first sheet of a book",
            Self::BooksWithoutSize => "give the size of a book, or the number of games",
            Self::TooFewColours { .. } => "give one for each game",
            Self::TooFewItems { .. } => "add more, or use a smaller grid",
            Self::NotForThisGame(_) => "leave it out",
            Self::WordsInColumns => {
                "put the headings word and clue above them, or give each column of the card a list"
            }
            Self::WordOrNumber => "say whether the calls are words or numbers",
            Self::DeckUnknown => {
                "put the run record beside the list, give the words or pictures, or call by number"
            }
            Self::LevelTwice { .. } => "name each level once",
            Self::DiffersFromEarlier(_) => "leave it as it was, or start a new batch",
            Self::TopUpOfOtherGame { .. } => "continue it as that game",
            Self::TooManyPages => "print it in several runs, or make only the seed list",
            Self::NoRoom => "use larger paper, less text, a smaller gutter, or another template",
            Self::TooManyOnAPage => "put fewer on a page, or use larger paper or another template",
            Self::WordTooLong => {
                "shorten it, put fewer cards on a page, or use a smaller grid or larger paper"
            }
            Self::BoundInGameOrder => "print book by book, or without covers and booklets",
            Self::NoGlyph => "leave it out, or use a font that has it",
            Self::FaceWithoutFont => "choose the font too",
            Self::NoSuchFace => "choose one of those, by its name or its number from 1",
            Self::UnusableFont => "try another font",
            Self::LostAttachment(_) => "put the original back, or choose the file to use",
            Self::Padding => "choose a smaller padding",
            Self::Date => "give the date in seconds since 1970",
            Self::NoSolution => "do not ask for solutions",
            Self::BadValueInFile => "the built-in files explain every key",
            Self::PrizeCount => "start from a built-in prize set",
            Self::DamagedList => "use the original, or rebuild it from the run record",
            Self::RunNotGiven { .. } => "give the run record",
            Self::PrintingsNotGiven => "say which printings are in play, or what was sold",
            Self::TermsUnknown => "give the run record too, or name the prize",
            Self::NumbersUsed { .. } => "leave the start out, to go on after all that was printed",
            Self::PrintedAgain => "top that run up or reprint it, or use another run seed",
            Self::NoClaims => "to see a puzzle's solution, look its serial up in the list",
            Self::GameNotGiven { .. } | Self::NoSuchGame { .. } => "say which is being played",
            Self::PrizesDiffer => "choose the prize set that is being played for",
            Self::CallsUnclear => {
                "look for a line that is missing or out of place, or say whether it is a list or a table"
            }
            Self::ColumnUnclear(_) | Self::NoHeadings(_) => "say what each column is for",
            Self::CallsSorted => "give them in calling order, or say that they came in this order",
            Self::BadVoid => "use commas and no ranges: 8-4,12 is ticket 4 of sheet 8, and all of sheet 12",
            Self::ForgottenList => "give every list of the game",
            Self::OnTheNight(remedy) => remedy.hint(),
            Self::AmountWithGuests => "give only the guests, and top the run up for any further tickets",
            Self::GuestsWithoutPages => "make a PDF or images",
            Self::StubWithoutCover => "give the books covers, or leave the stub out",
            Self::StubWithoutBooks => "make books, or leave the stub out",
            Self::SplitWithoutPages => "write tickets or puzzles as a PDF, SVG or PNG file",
            Self::RoundWithoutProgramme => "give the game, or the programme",
            Self::ProgrammesDiffer => "choose the programme that is being played",
            Self::TooFewGames { .. } => "print more games, or change the page",
            Self::RoundNotGiven { .. } => "say which is being played",
            Self::Cancelled => "no file was changed",
            Self::UnknownExtension => {
                "end the name in .pdf, .svg, .png, .txt, .csv or .json, or choose a format"
            }
            Self::PdfOnScreen => "write it to a file, or choose a text format",
            Self::DpiWithoutPng => "make a PNG, or leave the resolution out",
            Self::TooManyPixels => "choose a lower resolution, or make an SVG",
            Self::PackWithoutPdf => "make a PDF",
            Self::PagesWithoutPdf => "choose by serial in other formats",
            Self::SecondFile(_) | Self::SeveralFiles => "write it to a file",
            Self::OwnInput => "choose another name",
            Self::RunsOwnFile => "choose another name; a whole reprint also makes the run's other PDFs again",
            Self::FileExists => "choose another name, or allow it to be replaced",
        }
    }
}
