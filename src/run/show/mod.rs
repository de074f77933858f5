//! What a printed seed stands for, and what seed lists say of it or of a serial.

mod torn;
mod write;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::archive::{Entry, Items};
use super::deck::DeckFiles;
use super::evidence::{Evidence, EvidenceRequest};
use super::files::StoredPrinting;
use super::task::Task;
use super::{DeckSource, Warned, World};
use crate::bingo::CardShape;
use crate::diagnostic::Diagnostic;
use crate::english::{grouped, joined, listed};
use crate::language::Language;
use crate::print::Item;
use crate::run::evidence::GuestTickets;
use crate::seed::{Citation, Fingerprint, Imprint, PrintedSeed, TypedSerial};
use crate::{Error, Result};
use torn::Remains;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShowRequest {
    /// A printed seed, or a ticket's code; or, with lists, a serial or what is left of a torn ticket.
    pub text: String,
    /// Those that can still be read on a torn ticket.
    pub numbers: Option<String>,
    pub evidence: EvidenceRequest,
    /// The words or pictures of a card; by default those in the run record.
    pub deck: Option<DeckSource>,
}

#[derive(Debug, Default)]
pub struct Found {
    /// As it was printed, if that is known.
    pub item: Option<Item>,
    /// If just one of its tickets was asked for.
    pub ticket: Option<u8>,
    /// What is to be said of it, each in a sentence.
    pub remarks: Vec<Diagnostic>,
    /// Whether it was found, with nothing against it.
    pub is_sound: bool,
    /// Its run and that run's fingerprint, if its list is sound.
    run: Option<(Imprint, Fingerprint)>,
    /// The files that this rests on.
    inputs: Vec<PathBuf>,
    /// That of its run, whose look it takes. It holds the run seed.
    printing: Option<StoredPrinting>,
    deck: Option<DeckFiles>,
    /// How many games its batch has.
    games: u32,
}

pub fn show(world: &dyn World, request: &ShowRequest) -> Warned<Found> {
    Task::run(world, |task| {
        let wanted = request.wanted()?;
        if let (Wanted::Cited(cited), true) = (&wanted, request.evidence.is_empty())
            && let Some(seed) = cited.seed()
        {
            let ticket = cited.serial().and_then(|serial| serial.ticket);
            let item = Item::from_seed(seed)?;
            if let Some(ticket) = ticket.filter(|&ticket| {
                item.game().has_cards() && usize::from(ticket) > item.edition().rows_an_item()
            }) {
                return Err(Error::input(format!("the sheet of {seed} has no card {ticket}"))
                    .with_hint("give the seed alone"));
            }
            let found = Found { item: Some(item), ticket, is_sound: true, ..Found::default() };
            return found.with_deck(task, request, []);
        }
        let evidence = Evidence::gather(task, &request.evidence, Items::Keep)?;
        let guests = GuestTickets::gather(world, &evidence)?;
        evidence.doubts().into_iter().for_each(|doubt| task.warn(doubt));
        let found = match wanted {
            Wanted::Cited(cited) => search(cited, &evidence)?,
            Wanted::Torn(remains) => {
                let numbers = remains.numbers(task, &evidence, request.deck.as_ref())?;
                search_by_remains(remains.fitting(&numbers, &evidence, &guests), &evidence)?
            }
        };
        let inputs = [request.evidence.files(), evidence.record_files(world)].concat();
        let found = Found { inputs, ..found.placed(&evidence, &guests) };
        found.with_deck(task, request, evidence.every_printing())
    })
}

enum Wanted {
    Cited(Citation),
    Torn(Remains),
}

impl ShowRequest {
    fn wanted(&self) -> Result<Wanted> {
        let (cited, has_lists) = (self.text.parse::<Citation>(), !self.evidence.is_empty());
        if has_lists
            && (cited.is_err() || self.numbers.is_some())
            && let Some(remains) = Remains::read(&self.text, self.numbers.as_deref())
        {
            return Ok(Wanted::Torn(remains));
        }
        match cited {
            _ if self.numbers.is_some() => {
                Err(Error::input("numbers are looked for in a seed list, alone or with part of a seed")
                    .with_hint(
                        "give some numbers and a list; with a serial or a whole seed, leave the numbers out",
                    ))
            }
            Ok(cited) => Ok(Wanted::Cited(cited)),
            // Without a list only a seed will do, so that is what to explain.
            Err(error) if !has_lists => Err(self.text.parse::<PrintedSeed>().err().unwrap_or(error)),
            Err(error) => Err(error),
        }
    }
}

impl Found {
    fn with_deck<'a>(
        mut self,
        task: &mut Task,
        request: &ShowRequest,
        printings: impl IntoIterator<Item = &'a StoredPrinting>,
    ) -> Result<Self> {
        if let Some(deal) = self.item.as_ref().and_then(|item| item.edition().deal()) {
            self.deck = DeckFiles::of_cards(task, deal, request.deck.as_ref(), printings)?;
            let by_number = Diagnostic::new(
                "Its words or pictures stand here by number",
                "<--list, --words or --pictures gives them|>",
            );
            self.remarks.extend((deal.balls().is_none() && self.deck.is_none()).then_some(by_number));
        }
        self.inputs.extend(self.deck.iter().flat_map(DeckFiles::picture_paths));
        self.inputs.extend(request.deck.as_ref().map(|source| source.path().into()));
        Ok(self)
    }

    /// This with what its run says of it: its guests, games and look.
    fn placed(mut self, evidence: &Evidence, guests: &GuestTickets) -> Self {
        let Some((item, sheet)) = self.item.clone().and_then(|item| item.serial.map(|serial| (item, serial)))
        else {
            return self;
        };
        let numbers = (1..=item.rows() as u8).filter(|&own| self.ticket.is_none_or(|wanted| wanted == own));
        for ticket in Vec::from_iter(numbers.filter_map(|number| item.ticket_serial(number))) {
            if let Some(name) = guests.names.get(&ticket) {
                self.remarks.push(Diagnostic::without_hint(format!("{ticket} is for {name}")));
            } else if guests.is_spare(ticket) {
                self.remarks.push(Diagnostic::without_hint(format!("{ticket} was NEVER PRINTED")));
                if self.ticket.is_some() {
                    return Self { item: None, is_sound: false, ..self };
                }
            }
        }
        let of_batch = evidence.entries().filter(|entry| entry.serial.batch == sheet.batch);
        let games = of_batch.map(|entry| entry.listed.placing.game).fold(item.placing.game, u32::max);
        let has_it = |stored: &&StoredPrinting| stored.printing.run.label().contains(sheet);
        Self { printing: evidence.printings().into_iter().find(has_it).cloned(), games, ..self }
    }
}

fn search_by_remains(fitting: Vec<TypedSerial>, evidence: &Evidence) -> Result<Found> {
    const NAMED: usize = 12;
    let mut found =
        if let [only] = fitting[..] { search(Citation::Serial(only), evidence)? } else { Found::default() };
    let (named, more) =
        (joined(fitting.iter().take(NAMED), ", "), if fitting.len() > NAMED { ", ..." } else { "" });
    let remark = match fitting.len() {
        0 => "NOT LISTED: nothing in the list fits what is left of it".into(),
        1 => format!("Only {named} fits what is left of it"),
        count => format!(
            "NOT SETTLED: {} fit, so give more of its numbers or its seed: {named}{more}",
            grouped(count)
        ),
    };
    found.remarks.insert(0, Diagnostic::without_hint(remark));
    Ok(found)
}

fn search(wanted: Citation, evidence: &Evidence) -> Result<Found> {
    let find = |is_it: &dyn Fn(&Entry) -> bool| {
        evidence
            .runs()
            .find_map(|(_, run, _, proof)| Some((run, proof, run.entries.iter().find(|own| is_it(own))?)))
    };
    let (hit, ticket) = match wanted {
        Citation::Seed(seed) => (find(&|entry| entry.listed.seed == seed), None),
        Citation::Serial(typed) | Citation::Both(typed, _) => {
            let serial = typed.resolve(evidence.entries().map(|entry| entry.serial))?;
            let has_row = |entry: &Entry| typed.ticket.is_none_or(|ticket| entry.has_ticket(ticket));
            (find(&|entry| Some(entry.serial) == serial && has_row(entry)), typed.ticket)
        }
    };
    let Some((run, proof, entry)) = hit else { return not_found(wanted, evidence) };

    if let (Citation::Both(_, seed), Some(printed)) = (wanted, evidence.printed_as(entry.serial))
        && printed.seed != Some(seed)
    {
        return not_found(wanted, evidence);
    }
    let shape = entry.listed.content.card_shape();
    let ticket = ticket.and_then(|number| shape?.suffix(number));
    let (serial, seed, placing) = (entry.serial, entry.listed.seed, entry.listed.placing);
    let rows = entry.rows().filter(|(_, row)| ticket.is_none() || row.ticket() == ticket);
    let line = rows.map(|(line, _)| line).min().unwrap_or_default();
    let noun = shape.filter(|shape| shape.cards_a_sheet == 1).map_or(entry.game().noun(), CardShape::noun);
    let placing =
        placing.caption().map(|caption| format!(" ({})", caption.to_lowercase())).unwrap_or_default();
    let place = format!("{} has {noun} {serial}{placing} at line {line}, with seed {seed}", proof.list);
    let mut remarks = vec![Diagnostic::without_hint(place)];

    let asked_for =
        entry.listed.rows().map(|row| row.ticket()).filter(|&own| ticket.is_none() || own == ticket);
    let mut problems: Vec<String> = asked_for.filter_map(|ticket| evidence.against(serial, ticket)).collect();
    problems.dedup();
    let is_sound = problems.is_empty();
    remarks
        .extend(problems.into_iter().map(|problem| Diagnostic::without_hint(format!("ALTERED: {problem}"))));
    remarks.push(Diagnostic::without_hint(format!("Run {}", proof.describe(Language::english()))));

    // Only what was printed is drawn, and never a sheet in place of the seed that was asked for.
    let printed = evidence.printed_as(serial).cloned();
    let item = printed.filter(|item| wanted.serial().is_some() || item.seed == Some(seed));
    if item.is_some() && !is_sound {
        remarks.push(Diagnostic::without_hint(
            "The drawing is what its seed or the run record gives, not what the list says",
        ));
    }
    let run = evidence.is_sound().then(|| (run.imprint(), proof.fingerprint));
    Ok(Found { item, ticket, remarks, is_sound, run, ..Found::default() })
}

fn not_found(wanted: Citation, evidence: &Evidence) -> Result<Found> {
    let lists = &evidence.lists;
    let not_listed = |wanted: String| {
        format!("NOT LISTED: {wanted} is not in {}", listed(lists.iter().map(|list| &list.name), "or"))
    };
    let (item, remark) = match wanted {
        Citation::Seed(seed) => (Some(Item::from_seed(seed)?), not_listed(format!("seed {seed}"))),
        Citation::Both(typed, seed) => (None, not_listed(format!("{typed} with seed {seed}"))),
        Citation::Serial(typed) => {
            let mut problems = lists.iter().flat_map(|list| &list.audit.problems);
            match problems.find(|problem| problem.serial.is_some_and(|row| typed.could_be(row))) {
                Some(problem) => (None, format!("ALTERED: {problem}")),
                None => (None, not_listed(typed.to_string())),
            }
        }
    };
    Ok(Found { item, remarks: vec![Diagnostic::without_hint(remark)], ..Found::default() })
}
