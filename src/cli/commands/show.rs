//! `gridpress show`.

use std::path::PathBuf;

use anyhow::Result;

use super::sudoku::PuzzlePageArgs;
use crate::Error;
use crate::archive::{Entry, Purpose};
use crate::cli::args::{DrawingArgs, OutputArgs};
use crate::cli::console::{self, Console};
use crate::cli::files::AuditedList;
use crate::cli::look::LookArgs;
use crate::cli::output::Target;
use crate::cli::{Exit, produce};
use crate::export::Format;
use crate::games::{Game, Item};
use crate::language::listed;
use crate::ops::press::OutputPart;
use crate::ops::text::{TextOptions, TextWriter};
use crate::seed::{Fingerprint, PrintedSeed, RunLabel, TypedSerial};
use crate::template::Solutions;

pub const EXAMPLES: &str = "Examples:
  gridpress show B1-00T6-CY3D-F3KZ-Y3V5
  gridpress show S1-99Y7-VMYN-TBSQ-EMYT --solutions
  gridpress show 17-3 --list fete.seeds.csv";

#[derive(clap::Args)]
pub struct ShowArgs {
    /// A printed seed; or, with --list, a serial
    #[arg(value_name = "SEED", required = true)]
    words: Vec<String>,
    /// A seed list to look it up in. Repeat it for top-ups
    #[arg(long, value_name = "FILE")]
    list: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    pages: PuzzlePageArgs,
    #[command(flatten)]
    look: LookArgs,
}

enum Wanted {
    Seed(PrintedSeed),
    Serial(TypedSerial),
}

/// What is to be shown, and what the lists say of it.
#[derive(Default)]
struct Found {
    item: Option<Item>,
    run: Option<(RunLabel, Fingerprint)>,
    remarks: Vec<String>,
    is_sound: bool,
}

pub fn run(args: &ShowArgs, console: Console) -> Result<Exit> {
    let wanted = args.wanted()?;
    let found = match wanted {
        Wanted::Seed(seed) if args.list.is_empty() => {
            Found { item: Some(Item::from_seed(seed)?), is_sound: true, ..Found::default() }
        }
        _ => look_up(&wanted, &args.list)?,
    };
    let seed = found.item.and_then(|item| item.seed).map(|seed| seed.to_string());
    let target = Target::new(&args.output, None, || seed.unwrap_or_default().into())?;
    target.spare(args.list.iter().chain(args.look.files()))?;
    let is_for_a_person = target.format.is_none();
    for remark in &found.remarks {
        match found.is_sound {
            _ if is_for_a_person => console::print(&format!("{}\n", console::harmless(remark)))?,
            true => console.say(remark),
            false => console::warn(remark),
        }
    }
    let Some(item) = found.item else { return Ok(Exit::No) };
    if item.game() == Game::Bingo && args.pages.solutions.is_some_and(|place| place != Solutions::None) {
        return Err(Error::input("a bingo sheet has no solution").with_hint("leave out --solutions").into());
    }

    let (label, fingerprint) = found.run.unzip();
    if target.is_pdf() {
        let mut look = args.look.resolve(None)?.look;
        args.pages.apply(&mut look, Solutions::None);
        look.printing.show_seed = args.drawing.show_seed().unwrap_or(true);
        produce::loose_pdf(&[item], &look, fingerprint.filter(|_| found.is_sound), &target, console)?;
    } else {
        let ticket = if let Wanted::Serial(serial) = wanted { serial.ticket } else { None };
        let options = TextOptions {
            ticket,
            ..args.drawing.text_options(target.format.unwrap_or(Format::Lines), args.pages.solutions)?
        };
        write_text(&item, label.map(|label| label.to_string()).unwrap_or_default(), options, &target)?;
    }
    Ok(Exit::of(found.is_sound))
}

fn write_text(item: &Item, run: String, options: TextOptions, target: &Target) -> Result<()> {
    let mut delivery = target.begin()?;
    if options.solutions == Solutions::Separate {
        produce::write_text_solutions(&[*item], options, &mut delivery)?;
    }
    delivery.write(OutputPart::Main, |out| {
        let mut writer = TextWriter::new(out, options, item.game(), run)?;
        writer.write(item)?;
        writer.finish()
    })?;
    delivery.finish()
}

impl ShowArgs {
    fn wanted(&self) -> Result<Wanted> {
        let text = self.words.join(" ");
        // The word is printed before each seed, and gets copied with it.
        let text =
            text.get(..5).filter(|word| word.eq_ignore_ascii_case("seed ")).map_or(&text[..], |_| &text[5..]);
        let is_short = text.chars().filter(char::is_ascii_alphanumeric).count() <= 12;
        match (text.parse(), text.parse()) {
            (Ok(seed), _) => Ok(Wanted::Seed(seed)),
            (Err(_), Ok(serial)) if self.list.is_empty() => {
                Err(Error::input(format!("{serial} is a serial, which needs a seed list"))
                    .with_hint("add --list FILE, or give the seed that is printed beside the serial")
                    .into())
            }
            (Err(_), Ok(serial)) => Ok(Wanted::Serial(serial)),
            (Err(as_seed), Err(as_serial)) => {
                Err(if is_short && !self.list.is_empty() { as_serial } else { as_seed }.into())
            }
        }
    }
}

fn look_up(wanted: &Wanted, paths: &[PathBuf]) -> Result<Found> {
    let lists = AuditedList::read_all(paths, Purpose::Claim)?;
    let entries = || {
        lists.iter().flat_map(|list| {
            let runs = list.list.runs.iter().zip(&list.audit.fingerprints);
            runs.flat_map(move |(run, &fingerprint)| {
                run.entries.iter().map(move |entry| (list, run, fingerprint, entry))
            })
        })
    };
    let (hit, absent) = match *wanted {
        Wanted::Seed(seed) => {
            (entries().find(|(.., entry)| entry.listed.seed == seed), format!("seed {seed}"))
        }
        Wanted::Serial(typed) => {
            let serial = typed.resolve(entries().map(|(.., entry)| entry.serial))?;
            let has_row = |entry: &Entry| {
                typed.ticket.is_none() || entry.rows().any(|(_, row)| row.ticket() == typed.ticket)
            };
            (entries().find(|(.., entry)| Some(entry.serial) == serial && has_row(entry)), typed.to_string())
        }
    };
    let Some((list, run, fingerprint, entry)) = hit else {
        let item = if let Wanted::Seed(seed) = *wanted { Some(Item::from_seed(seed)?) } else { None };
        let is_wanted = |row: TypedSerial| matches!(*wanted, Wanted::Serial(typed) if typed.could_be(row));
        let mut problems = lists.iter().flat_map(|list| &list.audit.problems);
        if let Some(problem) = problems.find(|problem| problem.serial.is_some_and(is_wanted)) {
            return Ok(Found { remarks: vec![format!("ALTERED: {problem}")], ..Found::default() });
        }
        let names = listed(lists.iter().map(|list| &list.name), "or");
        return Ok(Found {
            item,
            remarks: vec![format!("NOT LISTED: {absent} is not in {names}")],
            ..Found::default()
        });
    };
    let ticket = if let Wanted::Serial(typed) = wanted { typed.ticket } else { None };
    let rows = entry.rows().filter(|(_, row)| ticket.is_none() || row.ticket() == ticket);
    let line = rows.map(|(line, _)| line).min().unwrap_or_default();
    let placing = entry
        .listed
        .placing
        .caption()
        .map(|caption| format!(" ({})", caption.to_lowercase()))
        .unwrap_or_default();
    let (noun, serial, seed) = (entry.game().noun(), entry.serial, entry.listed.seed);
    let mut remarks =
        vec![format!("{} has {noun} {serial}{placing} at line {line}, with seed {seed}", list.name)];
    let problems =
        list.audit.problems.iter().filter(|problem| problem.serial.is_some_and(|row| row.names(serial)));
    remarks.extend(problems.map(|problem| format!("ALTERED: {problem}")));
    let rival = entries().find(|(.., other)| {
        other.serial == serial && (other.listed.seed, other.listed.placing) != (seed, entry.listed.placing)
    });
    remarks.extend(rival.map(|(list, ..)| format!("ALTERED: {} gives {serial} differently", list.name)));
    let is_sound = remarks.len() == 1;
    let run = Some((run.label.clone(), fingerprint)).filter(|_| list.audit.problems.is_empty());
    Ok(Found { item: entry.item().ok(), run, is_sound, remarks })
}
