//! Who was paid on a night, by its log.

mod round;
mod summary;
mod table;

use std::rc::Rc;

use crate::Result;
use crate::bingo::Sha;
use crate::diagnostic::Diagnostic;
use crate::language::Language;
use crate::play::LoggedRounds;
use crate::play::night::{Evening, History, PlayedRound, Raffle};
use crate::play::report::NightRecord;
use crate::play::report::sources::{Sources, write_pages};
use crate::play::sales::SoldTickets;
use crate::run::evidence::{Proof, unproved};
use crate::run::files::name_of;
use crate::run::task::Task;
use crate::run::{LookRequest, OutputRequest, Target, Warned, World, WrittenFile};
use round::RoundResult;

pub struct NightWinners {
    evening: Evening,
    request: LoggedRounds,
    /// Any doubt about the lists. A report must show these.
    pub doubts: Vec<Diagnostic>,
    sources: Sources,
}

pub fn night_winners(world: &dyn World, request: &LoggedRounds) -> Warned<NightWinners> {
    Task::run(world, |task| {
        let evening = Evening::read(task, &request.files)?;
        let rounds = rounds_of(request, &evening.history)?;
        if let (Some(name), Some(first)) = (&request.prize, rounds.first())
            && rounds.iter().all(|round| round.find(name).is_err())
        {
            evening.history.needs_tickets().and(first.find(name))?;
        }
        let (tickets, lists) =
            (evening.lists.latest(), evening.lists.sources.iter().map(|source| source.path.clone()));
        let files = lists.chain([request.files.log.clone()]).collect();
        let sources = Sources::new(world, files, tickets.map(|tickets| &tickets.evidence));
        let alone =
            evening.history.lists.iter().flat_map(|list| {
                list.runs.iter().map(|own| unproved(&name_of(&request.files.log), &own.run))
            });
        let doubts = tickets.map_or_else(|| alone.collect(), |tickets| tickets.doubts.clone());
        Ok(NightWinners { evening, request: request.clone(), doubts, sources })
    })
}

/// A night may have had only a raffle.
fn rounds_of<'a>(request: &LoggedRounds, history: &'a History) -> Result<Vec<&'a PlayedRound>> {
    let has_a_raffle =
        request.is_whole_night() && history.raffles.iter().any(|raffle| !raffle.winners.is_empty());
    if has_a_raffle && history.rounds.is_empty() { Ok(Vec::new()) } else { request.of(history) }
}

impl NightWinners {
    pub fn target(&self, world: &dyn World, output: &OutputRequest, look: &LookRequest) -> Result<Target> {
        let stem = match (self.request.round, self.request.game) {
            (Some(round), _) => format!("winners-round-{round}"),
            (None, Some(game)) => format!("winners-game-{game}"),
            (None, None) => "winners-night".into(),
        };
        self.sources.target(world, output, look, stem)
    }

    /// It has every prize of its rounds, or its totals would be false. `doubts` are this one's, in the front's words.
    pub fn record(&self, words: &Language, doubts: &[String]) -> Result<NightRecord> {
        let (history, results) = (&self.evening.history, self.results()?);
        let heading = match (self.request.round, self.request.game) {
            (Some(round), _) => words.round_record.of(round),
            (None, Some(game)) => words.record.of(game),
            (None, None) => words.night_record.clone(),
        };
        let (sold, raffles) = (self.sold_at_last(&results)?, self.raffles());
        let of_raffles = raffles.iter().filter_map(|raffle| summary::proof_of_a_raffle(raffle, words));
        Ok(NightRecord {
            heading,
            deal: history.deal,
            payouts: summary::payouts(&results, raffles, words),
            remarks: summary::remarks(history, &results, raffles, doubts, words),
            sellers: summary::sellers(&sold, &results, words),
            proofs: [summary::proof(history, self.proofs(), words)].into_iter().chain(of_raffles).collect(),
            head: self.head()?,
            rounds: results.iter().map(|result| result.record(words)).collect(),
        })
    }

    /// Of `request`, the title, paper, language and font apply.
    pub fn write_record(
        &self,
        world: &dyn World,
        target: &Target,
        request: &LookRequest,
        doubts: &[String],
    ) -> Warned<Option<WrittenFile>> {
        Task::run(world, |task| {
            let look = self.sources.look(task, request)?;
            let record = self.record(&look.language, doubts)?;
            write_pages(task, target, &look, &record.heading, record.lay_out(&look)?)
        })
    }

    /// As JSON if that is the target's format, and else as CSV.
    pub fn write_table(&self, world: &dyn World, target: &Target, doubts: &[String]) -> Warned<()> {
        target.write_table(world, |out| self.write_json(doubts, out), |out| self.write_csv(out))
    }

    fn results(&self) -> Result<Vec<RoundResult<'_>>> {
        let result = |round| RoundResult::new(&self.evening, round);
        rounds_of(&self.request, &self.evening.history)?.into_iter().map(result).collect()
    }

    fn proofs(&self) -> &[Proof] {
        self.evening.lists.latest().map_or(&[], |tickets| &tickets.evidence.proofs)
    }

    /// They are of no round.
    fn raffles(&self) -> &[Raffle] {
        if self.request.is_whole_night() { &self.evening.history.raffles } else { &[] }
    }

    /// For the whole night the log's own, and for some rounds the one that was shown when the last of them closed.
    fn head(&self) -> Result<Sha> {
        let (history, rounds) = (&self.evening.history, rounds_of(&self.request, &self.evening.history)?);
        let close =
            rounds.last().and_then(|round| round.close.as_ref()).filter(|_| !self.request.is_whole_night());
        Ok(close.map_or(history.head, |close| close.head))
    }

    /// The sales at the same point.
    fn sold_at_last(&self, results: &[RoundResult]) -> Result<Rc<SoldTickets>> {
        match self.evening.lists.latest() {
            Some(tickets) if self.request.is_whole_night() => {
                Ok(tickets.holders(self.evening.history.sales_now())?.sold)
            }
            _ => Ok(results.last().map(|result| Rc::clone(&result.holders.sold)).unwrap_or_default()),
        }
    }
}
