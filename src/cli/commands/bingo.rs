//! `gridpress bingo`.

use std::path::PathBuf;

use anyhow::Result;

use crate::Error;
use crate::cli::args::{positive, word};
use crate::cli::console::{self, Console};
use crate::cli::produce::{self, RunArgs};
use crate::cli::top_up::Origin;
use crate::cli::{Exit, files};
use crate::games::bingo::{Columns, Deal, PrizeSet};
use crate::games::{Game, Part, Variant};
use crate::language::{capitalised, counted, quoted, span};
use crate::layout::Look;
use crate::run::Run;
use crate::seed::Books;
use crate::template::Order;

pub const EXAMPLES: &str = "Examples:
  gridpress bingo --sheets 100 --title \"Winter Charity Bingo\" -o fete.pdf
  gridpress bingo --continue fete.run.toml --sheets 20 -o more.pdf
  gridpress bingo --books 100 --games 6 --cover --organiser-pack -o night.pdf
  gridpress bingo --format lines";

#[derive(clap::Args)]
#[command(next_help_heading = "What to make")]
pub struct BingoArgs {
    /// How many sheets of six tickets [default: 1]
    #[arg(short = 'n', long, visible_alias = "count", value_name = "N", value_parser = positive, group = "amount")]
    sheets: Option<u32>,
    /// Enough sheets for this many tickets
    #[arg(long, value_name = "N", value_parser = positive, group = "amount")]
    tickets: Option<u32>,
    /// This many books. Needs --book-size or --games
    #[arg(long, value_name = "N", value_parser = positive, group = "amount")]
    books: Option<u32>,
    /// Sheets in a book [default: one for each game]
    #[arg(long, value_name = "N", value_parser = positive)]
    book_size: Option<u32>,
    /// Sheets cycle through this many games, each with its colour
    #[arg(long, value_name = "N", value_parser = positive)]
    games: Option<u32>,
    /// What the first column holds; the last then has 80-90 or 81-90 [default: 1-9]
    #[arg(long, value_parser = word::<Columns>())]
    columns: Option<Columns>,
    /// The prizes to record for check and winners: uk, tambola or a file [default: uk]
    #[arg(long, value_name = "NAME|FILE")]
    prize_set: Option<PathBuf>,
    /// Also write NAME.organiser.pdf: summary, sales ledger, caller's boards and seed list
    #[arg(long, alias = "organizer-pack")]
    organiser_pack: bool,
    #[command(flatten)]
    shared: RunArgs,
    /// Print book by book, or game by game for coloured paper [default: book]
    #[arg(long, value_parser = word::<Order>(), ignore_case = true, help_heading = "Binding")]
    order: Option<Order>,
}

/// `name` is the command as typed: bingo, tambola or housie.
pub fn run(args: &BingoArgs, name: &str, console: Console) -> Result<Exit> {
    let origin = Origin::new(&args.shared.seed, &args.shared.output, Game::Bingo)?;
    let run = args.plan(&origin)?;
    let (target, mut dressing) = args.shared.resolve(&run, origin.earlier.as_ref())?;
    target.spare(&args.prize_set)?;
    let prizes = match (&args.prize_set, &origin.earlier) {
        (Some(set), _) => Some(files::prize_set(set)?),
        (None, Some(earlier)) => earlier.record.prizes.clone(),
        (None, None) => PrizeSet::built_in(name),
    };
    let look = &mut dressing.look;
    look.printing.order = args.order.unwrap_or(look.printing.order);
    look.printing.organiser_pack |= args.organiser_pack;
    if look.template.title.trim().is_empty() {
        look.template.title = capitalised(name);
    }
    let (colours, games) = (args.shared.look.colours.len(), run.books().games() as usize);
    if (1..games).contains(&colours) {
        return Err(Error::input(format!(
            "--colours gives {} for {games} games",
            counted(colours, "colour")
        ))
        .with_hint("give one for each game")
        .into());
    }

    match target.text_format() {
        None => {
            produce::new_pdf(&run, &dressing, Some(prizes.unwrap_or_default()), &target, console)?;
            warn_of_a_shared_colour(&dressing.look, run.books().games());
        }
        Some(_) if args.organiser_pack => {
            return Err(Error::input("--organiser-pack goes only with a PDF")
                .with_hint("add -o FILE.pdf")
                .into());
        }
        Some(format) => {
            produce::new_text(&run, args.shared.drawing.text_options(format, None)?, &target, console)?
        }
    }
    args.remark_on_the_end(&run, console);
    Ok(Exit::Yes)
}

/// A caller announces a game by its colour, so two with one name would have players mark the wrong page.
fn warn_of_a_shared_colour(look: &Look, games: u32) {
    let name = |game: u32| look.colour(Some(game)).name;
    let mut pairs = (2..=games).flat_map(|later| (1..later).map(move |earlier| (earlier, later)));
    if let Some((earlier, later)) = pairs.find(|&(a, b)| name(a).to_lowercase() == name(b).to_lowercase()) {
        console::warn(&format!(
            "games {earlier} and {later} are both {}. Call games by number, or name a colour for each, \
             as in --colours red,Mint=#9fc",
            quoted(&name(later))
        ));
    }
}

impl BingoArgs {
    fn plan(&self, origin: &Origin) -> Result<Run> {
        let earlier = origin.earlier_run();
        let variant = Origin::inherit(
            "--columns",
            self.columns.map(|columns| Variant::Bingo(Deal { columns })),
            earlier.map(|run| run.parts()[0].variant),
        )?;
        let variant = variant.unwrap_or(Variant::Bingo(Deal::default()));
        let size =
            Origin::inherit("--book-size", self.book_size.map(Some), earlier.map(|run| run.books().size()))?;
        let games = Origin::inherit("--games", self.games, earlier.map(|run| run.books().games()))?;
        let size = size.flatten().or(games.filter(|_| self.books.is_some() && earlier.is_none()));
        let books = Books::new(size, games.unwrap_or(1))?;

        let count = match (self.books, books.size()) {
            (Some(count), Some(size)) => count.saturating_mul(size),
            (Some(_), None) => {
                return Err(Error::input("--books needs to know how many sheets make a book")
                    .with_hint("add --book-size N, or --games N for one sheet of each game")
                    .into());
            }
            (None, _) => {
                let enough = self.tickets.map(|tickets| tickets.div_ceil(6));
                self.sheets.or(enough).or(earlier.map(|run| run.count() as u32)).unwrap_or(1)
            }
        };
        let start =
            if earlier.is_some() { books.next_start(origin.start(variant)) } else { origin.start(variant) };
        Ok(Run::new(origin.seed.clone(), vec![Part { variant, start, count }], books)?)
    }

    /// Names spare tickets and a short last book.
    fn remark_on_the_end(&self, run: &Run, console: Console) {
        let whole = run.span(&run.parts()[0]);
        if let Some(used) = self.tickets.map(|tickets| (tickets % 6) as u8).filter(|&used| used > 0) {
            let last = whole.serial(whole.last);
            console.say(&format!(
                "Spare: {}, {}.",
                counted(6 - used, "ticket"),
                span(last.ticket(used + 1), last.ticket(6))
            ));
        }
        if let Some(size) = run.books().size().filter(|&size| !whole.last.is_multiple_of(size)) {
            console::warn(&format!(
                "the last book has only {} of its {size} sheets; --books N makes whole ones",
                whole.last % size
            ));
        }
    }
}
