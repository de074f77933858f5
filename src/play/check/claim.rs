//! Judges the tickets that a claim names.

use crate::bingo::is_same_name;
use crate::english::quoted;
use crate::input::limits;
use crate::play::round::Round;
use crate::play::{Entrant, Race, Standing, Verdict};
use crate::run::evidence::Evidence;
use crate::seed::{Batch, PrintedSeed, Serial, TypedSerial};
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub struct Claim {
    /// What was claimed, as fully as it is known.
    pub name: String,
    /// One, or all those of a sheet or a person. Never empty.
    pub tickets: Vec<JudgedTicket>,
}

#[derive(Clone, Debug)]
pub struct JudgedTicket {
    pub name: String,
    /// As it was printed, if that is known.
    pub entrant: Option<Entrant>,
    /// The guest whose name is on it, or else its buyer.
    pub holder: Option<String>,
    pub seller: Option<String>,
    pub bar: Option<Bar>,
    /// One for each prize, unless it is barred.
    pub standings: Vec<Standing>,
    /// Whether its numbers complete a prize, barred or not; or may, as its row was altered.
    may_be_meant: bool,
}

/// Why a ticket can win nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Bar {
    Altered {
        fault: String,
    },
    Unsold,
    /// Its place on its sheet was left empty.
    NeverPrinted,
    /// On a night, for the rest of its round.
    Out,
    /// It was given with this seed, which is not its own.
    OtherSeed {
        seed: PrintedSeed,
    },
    WrongGame {
        own: u32,
        played: u32,
    },
    NotListed,
    OtherBatch {
        batch: Batch,
    },
}

impl Bar {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Altered { .. } => Verdict::Altered,
            Self::Unsold | Self::NeverPrinted => Verdict::Unsold,
            Self::Out => Verdict::Out,
            Self::WrongGame { .. } => Verdict::WrongGame,
            Self::NotListed | Self::OtherSeed { .. } => Verdict::NotListed,
            Self::OtherBatch { .. } => Verdict::OtherBatch,
        }
    }
}

impl Claim {
    /// A `seed` that is given must be the sheet's.
    pub(super) fn judge(typed: TypedSerial, seed: Option<PrintedSeed>, round: &Round) -> Result<Self> {
        let (evidence, facts) = (&round.tickets.evidence, &round.facts);
        let Some(sheet) = typed.resolve(named_sheets(evidence))? else {
            return Ok(Self::barred(typed.to_string(), why_absent(typed, evidence)));
        };
        let printed = evidence.printed_as(sheet);
        if let Some(seed) = seed.filter(|&seed| printed.is_some_and(|item| item.seed != Some(seed))) {
            return Ok(Self::barred(typed.to_string(), Bar::OtherSeed { seed }));
        }
        let races = Race::all(&facts.stakes.prizes, &round.entrants, &facts.calls);
        let dealt = Vec::from_iter(printed.into_iter().flat_map(Entrant::all_of));
        let shape = evidence.shape_of(sheet).unwrap_or(facts.deal.shape());
        let numbers = (1..=shape.cards_a_sheet).filter(|&number| typed.names_ticket(sheet, number));
        let judged = |number: u8| {
            let entrant = dealt.iter().find(|entrant| entrant.number == number).copied();
            let bar = bar(sheet, shape.suffix(number), entrant.as_ref(), round);
            JudgedTicket::new(sheet, shape.suffix(number), entrant, bar, round, &races)
        };
        let tickets: Vec<JudgedTicket> = numbers.map(judged).collect();
        let name = |ticket| TypedSerial { ticket, ..sheet.into() }.to_string();
        if tickets.is_empty() {
            return Ok(Self::barred(name(typed.ticket), Bar::NotListed));
        }
        Ok(Self { name: name(typed.ticket.and_then(|number| shape.suffix(number))), tickets })
    }

    /// For every ticket in play of the one guest or buyer who has the `typed` name, or a name with those words.
    pub(super) fn of_holder(typed: &str, round: &Round) -> Result<Self> {
        let (facts, name) = (&round.facts, round.facts.holders.find_name(typed, &round.entrants)?);
        let races = Race::all(&facts.stakes.prizes, &round.entrants, &facts.calls);
        let is_held = |entrant: &&Entrant| {
            facts.holders.name_on(entrant.serial()).is_some_and(|own| is_same_name(own, name))
        };
        let judged = |&entrant: &Entrant| {
            JudgedTicket::new(entrant.sheet, entrant.serial().ticket, Some(entrant), None, round, &races)
        };
        let held = Vec::from_iter(round.entrants.iter().filter(is_held));
        if held.len() > limits::TICKETS_EACH as usize {
            let message = format!(
                "{} has more than the limit of {} tickets for one claim",
                quoted(name),
                limits::TICKETS_EACH
            );
            return Err(Error::limit(message).with_hint("give the serial on the ticket"));
        }
        Ok(Self { name: name.into(), tickets: held.into_iter().map(judged).collect() })
    }

    pub(super) fn barred(name: String, bar: Bar) -> Self {
        let ticket = JudgedTicket {
            name: name.clone(),
            entrant: None,
            holder: None,
            seller: None,
            bar: Some(bar),
            standings: Vec::new(),
            may_be_meant: true,
        };
        Self { name, tickets: vec![ticket] }
    }

    /// As if only the prize at `index` had been judged.
    pub fn for_prize(&self, index: usize) -> Self {
        let narrowed = |ticket: &JudgedTicket| JudgedTicket {
            standings: Vec::from_iter(ticket.standings.get(index).cloned()),
            name: ticket.name.clone(),
            holder: ticket.holder.clone(),
            seller: ticket.seller.clone(),
            bar: ticket.bar.clone(),
            ..*ticket
        };
        Self { name: self.name.clone(), tickets: self.tickets.iter().map(narrowed).collect() }
    }

    /// Those of its tickets that nothing bars.
    pub fn in_play(&self) -> impl Iterator<Item = Entrant> {
        self.tickets.iter().filter(|ticket| ticket.bar.is_none()).filter_map(|ticket| ticket.entrant)
    }

    /// The ticket that decides the claim.
    pub fn best(&self) -> &JudgedTicket {
        self.tickets.iter().min_by_key(|ticket| ticket.merit()).unwrap_or(&self.tickets[0])
    }
}

/// Every sheet that a row names, whether or not the rest of the row can be read.
fn named_sheets(evidence: &Evidence) -> impl Iterator<Item = Serial> {
    let damaged = evidence.lists.iter().flat_map(|list| &list.list.damaged).filter_map(|row| row.serial);
    let damaged = damaged.filter_map(|row| Some(Serial { batch: row.batch?, number: row.number }));
    evidence.entries().map(|entry| entry.serial).chain(damaged)
}

fn why_absent(typed: TypedSerial, evidence: &Evidence) -> Bar {
    match typed.batch {
        Some(batch) if evidence.entries().all(|entry| entry.serial.batch != batch) => {
            Bar::OtherBatch { batch }
        }
        _ => Bar::NotListed,
    }
}

/// Orders tickets from the best to the worst, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_surely_not_meant: bool,
    verdict: Option<Verdict>,
    winning_call: Option<u8>,
    numbers_needed: Option<usize>,
}

impl JudgedTicket {
    fn new(
        sheet: Serial,
        suffix: Option<u8>,
        entrant: Option<Entrant>,
        bar: Option<Bar>,
        round: &Round,
        races: &[Race],
    ) -> Self {
        let serial = TypedSerial { ticket: suffix, ..sheet.into() };
        let mut may_be_meant = matches!(bar, Some(Bar::Altered { .. }));
        let mut standings = Vec::new();
        if let Some(entrant) = &entrant {
            let (prizes, calls) = (&round.facts.stakes.prizes, &round.facts.calls);
            may_be_meant |= prizes.iter().any(|prize| prize.completed_on(&entrant.card, calls).is_some());
            if bar.is_none() {
                standings = match calls.is_sorted {
                    true => {
                        prizes.iter().map(|prize| Standing::alone(prize, entrant, calls, false)).collect()
                    }
                    false => races.iter().map(|race| race.standing(entrant)).collect(),
                };
            }
        }
        let holder = round.facts.holders.name_on(serial).map(String::from);
        let seller = round.facts.holders.sold.seller_of(serial).map(String::from);
        Self { name: serial.to_string(), entrant, holder, seller, bar, standings, may_be_meant }
    }

    pub(super) fn unlisted(name: String, entrant: Entrant, standings: Vec<Standing>) -> Self {
        let may_be_meant = standings.iter().any(Standing::is_complete);
        Self { name, entrant: Some(entrant), holder: None, seller: None, bar: None, standings, may_be_meant }
    }

    /// The best that it has for any prize.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.bar {
            Some(bar) => Some(bar.verdict()),
            None => self.standings.iter().map(|standing| standing.verdict).min(),
        }
    }

    fn merit(&self) -> Merit {
        let standing = self.standings.first();
        Merit {
            is_surely_not_meant: !self.may_be_meant,
            verdict: self.verdict(),
            winning_call: standing.and_then(Standing::winning_call),
            numbers_needed: standing.map(|standing| standing.missing.count),
        }
    }
}

/// The first thing, if any, that keeps a ticket of `sheet` out of the game. Its serial ends in `suffix`.
fn bar(sheet: Serial, suffix: Option<u8>, entrant: Option<&Entrant>, round: &Round) -> Option<Bar> {
    let evidence = &round.tickets.evidence;
    if let Some(fault) = evidence.against(sheet, suffix) {
        return Some(Bar::Altered { fault });
    }
    if entrant.is_none() && evidence.printed_as(sheet).is_some() {
        return Some(Bar::NeverPrinted);
    }
    let has_row =
        evidence.entries().any(|entry| entry.serial == sheet && entry.has_ticket(suffix.unwrap_or(1)));
    let Some(entrant) = entrant.filter(|_| has_row) else { return Some(Bar::NotListed) };
    if entrant.placing.game != round.facts.game {
        return Some(Bar::WrongGame { own: entrant.placing.game, played: round.facts.game });
    }
    if round.facts.holders.guests.is_spare(entrant.serial()) {
        return Some(Bar::NeverPrinted);
    }
    if !round.facts.holders.sold.has(sheet, entrant.number) {
        return Some(Bar::Unsold);
    }
    None
}
