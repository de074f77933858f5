//! The engine's errors in the command line's terms.

use crate::Error;
use crate::english::{counted, listed};
use crate::error::{Cause, Remedy, Setting};

/// The line after `error:`.
pub fn message(error: &Error) -> String {
    match error.cause() {
        Some(Cause::BooksWithoutSize) => "--books needs to know how many sheets make a book".into(),
        Some(Cause::TooFewColours { colours, games }) => {
            format!("--colours gives {} for {games} games", counted(colours, "colour"))
        }
        Some(Cause::LevelTwice { level }) => format!("--difficulty names {level} twice"),
        Some(Cause::DiffersFromEarlier(setting)) => {
            format!("{} differs from the run that is being continued", flag(*setting))
        }
        Some(Cause::GameNotGiven { games }) => {
            format!("the list has {} games, so --game is required", games.len())
        }
        Some(Cause::PackWithoutPdf) => "--organiser-pack goes only with a PDF".into(),
        Some(Cause::SecondFile(setting)) => {
            format!("{} writes a second file, so the first needs a name", flag(*setting))
        }
        _ => error.worded(flag),
    }
}

/// The line after `hint:`.
pub fn hint(error: &Error) -> Option<String> {
    error.cause().map(way_out).or(error.hint().map(str::to_owned))
}

fn way_out(cause: &Cause) -> String {
    match cause {
        Cause::EmptyRunSeed => "give some text, or leave --seed out for a random one".into(),
        Cause::BatchExhausted => "make fewer, or start a new batch with another --seed".into(),
        Cause::GameCount => "choose another number for --games".into(),
        Cause::BookSize => "choose another --book-size".into(),
        Cause::UnevenBook { even_size } => format!("try --book-size {even_size}"),
        Cause::MidBook { next_start } => {
            format!("--start counts sheets, and the next book starts at {next_start}")
        }
        Cause::BooksWithoutSize => "add --book-size N, or --games N for one sheet of each game".into(),
        Cause::TooFewColours { .. } | Cause::Cancelled => cause.hint().into(),
        Cause::LevelTwice { .. } => "name each level once, or add --cycle for a pattern".into(),
        Cause::DiffersFromEarlier(setting) => {
            format!("leave out {}, or start a new batch without --continue", flag(*setting))
        }
        Cause::TooFewItems { more, grid: None } => format!("add {more} more"),
        Cause::TooFewItems { more, grid: Some(side) } => format!("add {more} more, or use --grid {side}"),
        Cause::NotForThisGame(setting) => format!("leave out {}", flag(*setting)),
        Cause::WordsInColumns => {
            "start with the headings word,clue; or name a column, as in --heading \"Title=word\"; or add --by-column; or save a word a line as .txt".into()
        }
        Cause::WordOrNumber => "add --calls-as words or --calls-as numbers".into(),
        Cause::DeckUnknown => "put the run record, unchanged, beside the list, add --words or --pictures, or call by number with --calls-as numbers".into(),
        Cause::TopUpOfOtherGame { game } => format!("use `gridpress {game} --continue`"),
        Cause::TooManyPages => "print it in several runs with --continue, or use --format csv".into(),
        Cause::NoRoom => "use larger paper, less text, a smaller --gutter, or another --template".into(),
        Cause::WordTooLong => "shorten it, or use a smaller --per-page or --grid, or larger paper".into(),
        Cause::TooManyOnAPage => "use a smaller --per-page, larger paper, or another --template".into(),
        Cause::BoundInGameOrder => "leave out --order game, or --cover and --impose booklet".into(),
        Cause::NoGlyph => "leave it out, or pass --font FILE with a font that has it".into(),
        Cause::FaceWithoutFont => "add --font FILE, or leave out --font-face".into(),
        Cause::NoSuchFace => "give --font-face one of those names, or its number from 1".into(),
        Cause::UnusableFont => "try another --font".into(),
        Cause::LostAttachment(Setting::Pictures) => "put the original back, or name the folder that has them with --pictures".into(),
        Cause::LostAttachment(setting) => {
            format!("put the original back, or name the one to use with {} FILE", flag(*setting))
        }
        Cause::Padding => "choose a smaller --padding".into(),
        Cause::Date => "SOURCE_DATE_EPOCH counts seconds since 1970".into(),
        Cause::NoSolution => "leave out --solutions".into(),
        Cause::BadValueInFile => {
            "`gridpress template` lists the built-in files, which explain every key".into()
        }
        Cause::PrizeCount => "`gridpress template uk` prints a set to start from".into(),
        Cause::DamagedList => {
            "use the original, or rebuild it: gridpress reprint NAME.run.toml --format csv".into()
        }
Cause::RunNotGiven { records } => match &records[..] {
[only] => format!("add --run {only}"),
_ => "add --run with the run's NAME.run.toml, or --list with its seed list".into(),
},
Cause::PrintingsNotGiven => "add --printing all, or their numbers such as --printing 1; or give the sales".into(),
Cause::TermsUnknown => "add --run with the record, or name the prize with --prize, or the set with --prize-set".into(),
Cause::NumbersUsed { next_start } => format!("leave out --start, or give --start {next_start}; `gridpress reprint` prints those again"),
Cause::PrintedAgain => "for new tickets use --continue or leave out --seed; for the same ones use `gridpress reprint`, or add --force".into(),
        Cause::NoClaims => {
            "to see a puzzle's solution, use `gridpress show SERIAL --run FILE --solutions`".into()
        }
        Cause::GameNotGiven { games } | Cause::NoSuchGame { games } => {
            format!("say which is being played: --game {}", listed(games, "or"))
        }
        Cause::PrizesDiffer => "say which is being played for, with --prize-set".into(),
        Cause::CallsUnclear => {
            "look for a line that is missing or out of place, or add --calls-as list or --calls-as table"
                .into()
        }
        Cause::ColumnUnclear(readings) => {
// Punctuation does not count in a heading, and a shell would act on some of it.
let flag = |(column, role): &(String, &str)| format!("--heading \"{}={role}\"", column.replace(['"', '$', '`', '!', '\\', '%'], " ").trim());
format!("add {}, whichever is true; or correct the table", listed(readings.iter().map(flag), "or"))
}
Cause::NoHeadings(example) => format!("start with headings such as {example}; or give a column its role, as in --heading \"Who=name\" or --heading \"column 2=name\""),
Cause::CallsSorted => "give them in calling order; add --in-order only if they really came so".into(),
Cause::BadVoid => {
            "voids take commas and no ranges: 8-4,12 is ticket 4 of sheet 8, and all of sheet 12".into()
        }
        Cause::ForgottenList => "pass every list of the game with --list".into(),
Cause::OnTheNight(remedy) => command_for(*remedy).into(),
Cause::AmountWithGuests => {
            "leave out the count: --tickets-each N gives each guest more, and --continue makes further tickets"
                .into()
        }
        Cause::GuestsWithoutPages => "add -o FILE.pdf, or leave out --guests".into(),
        Cause::StubWithoutCover => "leave out --no-cover, or --raffle-stub".into(),
        Cause::StubWithoutBooks => "use --books N with --games or --book-size".into(),
        Cause::SplitWithoutPages => "leave out --split, or use it for tickets or puzzles with -o NAME.pdf, .svg or .png".into(),
        Cause::RoundWithoutProgramme => "use --game, or add --programme FILE".into(),
        Cause::ProgrammesDiffer => "say which is being played, with --programme FILE".into(),
        Cause::TooFewGames { needed } => format!("add --games {needed}, or change the page"),
        Cause::RoundNotGiven { rounds } => format!("say which is being played: --round {}", listed(rounds, "or")),
        Cause::UnknownExtension => {
            "end the name in .pdf, .svg, .png, .txt, .csv or .json, or add --format".into()
        }
        Cause::PdfOnScreen => "use -o FILE.pdf, or a text format such as --format lines".into(),
        Cause::DpiWithoutPng => "add --format png, or leave out --dpi".into(),
        Cause::TooManyPixels => "use a lower --dpi, or --format svg".into(),
        Cause::PackWithoutPdf => "add -o FILE.pdf".into(),
        Cause::PagesWithoutPdf => "use --serials with other formats".into(),
        Cause::SecondFile(_) | Cause::SeveralFiles => "add -o FILE".into(),
        Cause::OwnInput => "choose another name with -o".into(),
        Cause::RunsOwnFile => {
            "choose another name with -o; a whole reprint also makes the run's other PDFs again".into()
        }
        Cause::FileExists => "choose another name with -o, or pass --force to replace it".into(),
    }
}

fn command_for(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::Start => "type `start` to open a round",
        Remedy::ChooseGame => "name the game, as in `start 1`, or type `quit`",
        Remedy::End => "type `end` or `abandon REASON` first",
        Remedy::Draw => "type `draw` for the next ball; a claim is like `17-3` or `check 17`",
        Remedy::TypeTheBall => "type the ball from the cage, such as `47`, or `call WORD`",
        Remedy::Check => "judge a claim first, as in `check 17-3`",
        Remedy::Reopen => "`reopen PRIZE NOTE` takes that back, and the record shows it",
        Remedy::Award => "type `award`, or `draw` to go on without",
        Remedy::NameTheUnit => "type `sold books RANGES` or `sold sheets RANGES`",
        Remedy::Sell => "add sales with `sold`, or name another game, as in `start 2`",
        Remedy::SayWhatIsPlayed => {
            "check the log's name; a new night needs `gridpress call` with --run FILE, --balls N or --words FILE"
        }
        Remedy::StartWithLists => "to judge claims, begin a new log with --run FILE",
        Remedy::LeaveTheRules => "give --log alone to go on, or name a new log",
        Remedy::FindTheList => {
            "put the run record and its lists back as they were, or beside the log, or name the record too"
        }
        Remedy::WholeLog | Remedy::FreeTheDisk => remedy.hint(),
    }
}

fn flag(setting: Setting) -> &'static str {
    match setting {
        Setting::Calls => "--called",
        Setting::CallsForm => "--calls-as",
        Setting::SoldSheets => "--sold-sheets",
        Setting::SoldBooks => "--sold-books",
        Setting::SoldTickets => "--sold-tickets",
        Setting::Void => "--void",
        Setting::Serials => "--serials",
        Setting::Pages => "--pages",
        Setting::Printings => "--printing",
        Setting::PrizeSet => "--prize-set",
        Setting::Books => "--book",
        Setting::Programme => "--programme",
        Setting::Logo => "--logo",
        Setting::Font => "--font",
        Setting::Columns => "--columns",
        Setting::Balls => "--balls",
        Setting::SheetSize => "--sheet-size",
        Setting::Grid => "--grid",
        Setting::FreeCell => "--free or --no-free",
        Setting::Deck => "--words or --pictures",
        Setting::Pictures => "--pictures",
        Setting::Captions => "--captions",
        Setting::BookSize => "--book-size",
        Setting::Games => "--games",
        Setting::Size => "--size",
        Setting::Variant => "--variant",
        Setting::Symmetry => "--symmetry",
        Setting::SeparateSolutions => "--solutions separate",
        Setting::OrganiserPack => "--organiser-pack",
    }
}
