//! What came of one round: who was paid, who finished first and was not, and all that happened between the balls.

use std::rc::Rc;

use crate::Result;
use crate::bingo::{Calls, DOT};
use crate::english::joined;
use crate::language::Language;
use crate::play::log::{ClaimNote, Payout, Step};
use crate::play::night::{Evening, History, PlayedRound, Referee, RoundPrize};
use crate::play::report::{PrizeRecord, RecordRow, RecordTable, RoundRecord};
use crate::play::round::Holders;
use crate::play::winners::owned;
use crate::play::{Award, Awarded, Entrant, Race};
use crate::seed::TypedSerial;

pub struct RoundResult<'a> {
    pub history: &'a History,
    pub played: &'a PlayedRound,
    pub calls: Calls,
    pub holders: Holders,
    pub prizes: Vec<PrizeResult<'a>>,
}

pub struct PrizeResult<'a> {
    pub own: &'a RoundPrize,
    /// `None` if it was not given.
    pub awarded: Option<Awarded>,
    /// If it was taken back and not given again, an award to no one that comes after the earlier ones.
    pub taken_back: Option<Awarded>,
    paid: Vec<Entrant>,
    /// The call on which its place was first earned, and the tickets that earned it then but were not paid.
    passed_over: Option<(u8, Vec<TypedSerial>)>,
}

impl<'a> RoundResult<'a> {
    pub fn new(evening: &'a Evening, played: &'a PlayedRound) -> Result<Self> {
        let (history, calls) = (&evening.history, evening.history.calls_of(played));
        if history.prize_set.is_none() {
            return Ok(Self { history, played, calls, holders: Holders::default(), prizes: Vec::new() });
        }
        let (holders, entrants) = if evening.lacks_its_lists() {
            let names =
                played.prizes.iter().filter_map(RoundPrize::payout).flat_map(|payout| payout.names.clone());
            (Holders::of_log(names.collect(), history.sales_of(played)), Rc::default())
        } else {
            let Referee { holders, entrants, .. } = evening.referee_of(played)?;
            (holders, entrants)
        };
        let prizes = (0..played.prizes.len())
            .map(|place| PrizeResult::new(played, place, &entrants, &holders, &calls))
            .collect();
        Ok(Self { history, played, calls, holders, prizes })
    }

    /// "Round 2", or "Round 2, start 2".
    pub fn name(&self, words: &Language) -> String {
        let (round, attempt) = (words.round.of(self.played.number()), self.played.terms.attempt);
        if attempt == 1 { round } else { words.started_again.with(&[("round", &round), ("n", &attempt)]) }
    }

    pub fn turn(&self) -> Option<u32> {
        (self.history.games() > 1).then_some(self.played.terms.plan.game)
    }

    /// What keeps it from being a whole round with a proved draw.
    pub fn flags(&self, words: &Language) -> Vec<String> {
        let flags = [
            self.played.abandoned().map(|reason| words.abandoned.with(&[("reason", &reason)])),
            self.played.close.is_none().then(|| words.still_open.clone()),
            self.played.is_unproved().then(|| words.draw_unproved.clone()),
        ];
        flags.into_iter().flatten().collect()
    }

    pub fn record(&self, words: &Language) -> RoundRecord {
        let plan = &self.played.terms.plan;
        let heading = [self.name(words)]
            .into_iter()
            .chain(self.turn().map(|game| words.game.of(game)))
            .chain(plan.name.clone());

        let rows = self.played.steps.iter().filter_map(|(call, step)| {
            let (event, details) = self.incident(step, words)?;
            Some(RecordRow { number: Some((*call).into()), ..RecordRow::of([event.clone(), details]) })
        });
        let winners =
            self.prizes.iter().flat_map(|prize| &prize.awarded).flat_map(|awarded| &awarded.winners);
        RoundRecord {
            heading: joined(heading, DOT),
            turn: self.turn(),
            facts: self.facts(words),
            calls: self.calls.clone(),
            diary: RecordTable::new(&words.diary, &[&words.event, &words.details], &[], rows.collect()),
            prizes: self.prizes.iter().map(|prize| self.prize_record(prize, words)).collect(),
            names: winners.filter_map(|winner| Some((winner.serial, winner.name.clone()?))).collect(),
        }
    }

    fn facts(&self, words: &Language) -> Vec<(String, String)> {
        let played = self.played;
        let mut facts = Vec::from_iter(self.flags(words).into_iter().map(|flag| (&words.warning, flag)));
        facts.extend(played.terms.plan.sponsor.clone().map(|sponsor| (&words.sponsor, sponsor)));
        facts.extend(
            played.started.as_ref().map(|time| (&words.started, time.replace('T', " ").replace('Z', " UTC"))),
        );
        if self.history.prize_set.is_some() {
            facts.push((&words.sales, self.holders.describe_sales(words)));
            facts.push((&words.in_play, self.history.deal.shape().count_in(words, played.terms.tickets)));
        }
        facts.extend(played.is_manual.then(|| (&words.draw, words.draw_by_hand.clone())));
        facts.push((&words.seal, played.draw.seal().grouped()));
        facts.extend(played.words.clone().map(|mix| (&words.rooms_words, mix)));
        facts.extend(played.secret().map(|secret| (&words.secret, secret.grouped())));
        facts.push((&words.stakes, played.draw.stakes.grouped()));
        facts.extend(played.close.as_ref().map(|close| (&words.head, close.head.grouped())));
        owned(facts)
    }

    /// "KTRW-0017-3 (Asha Rao)".
    fn with_holder(&self, ticket: TypedSerial) -> String {
        self.holders.name_on(ticket).map_or(ticket.to_string(), |name| format!("{ticket} ({name})"))
    }

    fn incident<'w>(&self, step: &Step, words: &'w Language) -> Option<(&'w String, String)> {
        let title = |name: &str| {
            self.played
                .find(name)
                .map_or(name.into(), |place| self.played.prizes[place].prize.title_in(words))
        };
        let noted = |what: String, note: &Option<String>| {
            note.as_ref().map_or(what.clone(), |note| words.pair(&what, note))
        };
        Some(match step {
            Step::Undo { number, note, .. } => (&words.taken_back, noted(self.calls.name_of(*number), note)),
            Step::Check(ClaimNote { serial, prize, verdict, .. }) => {
                let ticket = serial.parse().map_or(serial.clone(), |ticket| self.with_holder(ticket));
                (
                    &words.claim,
                    words.pair(
                        [ticket, title(prize)].join(DOT),
                        verdict.outcome(self.history.opening.strict, words),
                    ),
                )
            }
            Step::Award(payout) => (
                &words.paid,
                words.pair(
                    title(&payout.prize),
                    joined(payout.winners.iter().map(|payee| payee.serial), ", "),
                ),
            ),
            &Step::Tick { serial, ticked } => {
                (if ticked { &words.ticked } else { &words.unticked }, self.with_holder(serial))
            }
            Step::Out { serials } => (&words.put_out, joined(serials, ", ")),
            Step::In { serials } => (&words.put_back, joined(serials, ", ")),
            Step::Skip { prize } => (&words.skipped, title(prize)),
            Step::Reopen { prize, note } => (&words.reopened, noted(title(prize), note)),
            Step::Note { text } => (&words.note, text.clone()),
            _ => return None,
        })
    }

    fn prize_record(
        &self,
        PrizeResult { own, awarded, paid, passed_over, .. }: &PrizeResult,
        words: &Language,
    ) -> PrizeRecord {
        let last_call = own.settled_on().unwrap_or(self.calls.count());
        let unpaid = if own.payees().is_empty() { &words.not_given } else { &words.given_earlier };
        let award = Award {
            prize: own.prize.clone(),
            call: awarded.as_ref().map(|_| last_call),
            winners: paid.clone(),
        };
        let mut lines = Vec::new();
        if let Some((first_call, tickets)) = passed_over {
            let has_called = |ticket: &TypedSerial| {
                let mut claims =
                    self.played.claims().filter(|(call, _)| (*first_call..=last_call).contains(call));
                claims.any(|(_, note)| note.names(*ticket))
            };
            let (called, silent): (Vec<_>, Vec<_>) = tickets.iter().copied().partition(has_called);
            for (phrase, tickets) in [(&words.did_not_call, silent), (&words.called_unpaid, called)] {
                let list = joined(tickets.into_iter().map(|ticket| self.with_holder(ticket)), ", ");
                lines.extend(
                    (!list.is_empty()).then(|| phrase.with(&[("call", first_call), ("list", &list)])),
                );
            }
        }
        PrizeRecord {
            heading: award
                .heading_for(own.payees().len(), &self.calls, words)
                .unwrap_or_else(|| words.pair(own.prize.title_in(words), unpaid)),
            paid: awarded.as_ref().map(|awarded| awarded.describe(words)).filter(|paid| !paid.is_empty()),
            award,
            passed_over: lines,
        }
    }
}

impl<'a> PrizeResult<'a> {
    fn new(
        played: &'a PlayedRound,
        place: usize,
        entrants: &[Entrant],
        holders: &Holders,
        calls: &Calls,
    ) -> Self {
        let own = &played.prizes[place];
        // While a prize can still be claimed, the record must not tell anyone to.
        let last_call =
            own.settled_on().or(played.close.as_ref().filter(|_| own.fate.is_none()).map(|_| calls.count()));
        let first = Race::new(&own.prize, entrants, calls).award();
        let is_unpaid = |&ticket: &TypedSerial| {
            !played.other_places(place).chain([own]).any(|prize| prize.was_paid_to(ticket))
        };
        let last_award =
            |payout: &Payout| Awarded::new(own, payout, holders).after(own, &own.paid_before, holders);
        let unpaid = first.winners.iter().map(Entrant::serial).filter(is_unpaid).collect();
        Self {
            own,
            awarded: own.payout().map(last_award),
            taken_back: own.payout().is_none().then(|| last_award(&Payout::default())),
            paid: own
                .payout()
                .iter()
                .flat_map(|payout| &payout.winners)
                .filter_map(|payee| entrants.iter().find(|own| own.serial() == payee.serial))
                .copied()
                .collect(),
            passed_over: first.call.filter(|&call| Some(call) <= last_call).map(|call| (call, unpaid)),
        }
    }
}
