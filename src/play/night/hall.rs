//! The screen in the hall, in the run's language and colours. No secret, no name and nothing of who is near is in it.

use serde::Serialize;

use super::answer::CalledBall;
use super::played::PlayedRound;
use super::prize::RoundPrize;
use super::{Night, Raffle, Ruling};
use crate::bingo::{Balls, DOT, Sha};
use crate::english::joined;
use crate::paper::layout::Look;
use crate::play::MarkedCard;
use crate::play::report::Sources;
use crate::print::Game;
use crate::print::bingo::game_name;
use crate::run::task::Task;
use crate::run::{Fact, LookRequest, Warned, World, fact_of};

pub struct Hall {
    look: Look,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HallScreen {
    pub title: String,
    /// The code of its language.
    pub language: String,
    pub welcome: String,
    /// Every ball, by its number.
    pub balls: Vec<HallBall>,
    /// How many stand in a row of the board; `None` for words and pictures, which have no board.
    pub across: Option<usize>,
    /// The last, open or not.
    pub round: Option<HallRound>,
    /// While one is open.
    pub raffle: Option<HallRaffle>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HallRaffle {
    pub heading: String,
    pub seal: String,
    pub seal_note: String,
    pub mix_note: String,
    pub words: Option<String>,
    /// Each book or sheet that has a prize, with that.
    pub winners: Vec<Fact>,
    /// Once any has been drawn.
    pub head: Option<Fact>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HallBall {
    pub number: u8,
    /// The letter or colour that is said before it.
    pub column: Option<String>,
    /// What the hall is told: the number or the word, or only the word's clue if it has one.
    pub told: String,
    /// As the run record names it.
    pub picture: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HallRound {
    pub heading: String,
    /// The game's, and one that can be read on it.
    pub colour: String,
    pub ink: String,
    pub thanks: Option<String>,
    pub is_open: bool,
    pub playing_for: Option<String>,
    pub seal: String,
    pub seal_note: String,
    /// `None` for balls from a cage.
    pub mix_note: Option<String>,
    pub words: Option<String>,
    pub numbers: Vec<u8>,
    /// "Call 24".
    pub call: String,
    /// Each prize that was given, with its tickets.
    pub winners: Vec<Fact>,
    /// Once the round is over.
    pub head: Option<Fact>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HallVerdict {
    pub is_upheld: bool,
    pub answer: String,
    pub detail: String,
    pub card: Option<MarkedCard>,
}

impl Hall {
    /// Of `request`, the title and language apply. By default they are those of the night's first run.
    pub fn new(world: &dyn World, night: &Night, request: &LookRequest) -> Warned<Self> {
        Task::run(world, |task| {
            let evidence = night.evening.lists.latest().map(|tickets| &tickets.evidence);
            Ok(Self { look: Sources::new(world, Vec::new(), evidence).look(task, request)? })
        })
    }

    pub fn screen(&self, night: &Night) -> HallScreen {
        let (history, words) = (night.history(), &self.look.language);
        let ball = |number: u8| {
            let CalledBall { column, item, clue, .. } = night.ball(number);
            HallBall {
                number,
                column: column
                    .map(|name| if name.len() == 1 { name.into() } else { words.colours.translate(name) }),
                told: clue.or(item).unwrap_or(number.to_string()),
                picture: history
                    .deck
                    .as_ref()
                    .and_then(|deck| deck.items[usize::from(number) - 1].path.clone()),
            }
        };
        HallScreen {
            title: self.look.title_or(Game::Bingo.name()),
            language: words.code.clone(),
            welcome: words.hall_welcome.clone(),
            balls: (1..=history.deal.shape().balls).map(ball).collect(),
            across: history.deal.balls().map(Balls::across),
            round: history.rounds.last().map(|round| self.round(round, history.games())),
            raffle: history.open_raffle().map(|raffle| self.raffle(raffle, history.head)),
        }
    }

    fn raffle(&self, raffle: &Raffle, head: Sha) -> HallRaffle {
        let (words, winners) =
            (&self.look.language, raffle.winners.iter().filter(|own| own.unclaimed.is_none()));
        HallRaffle {
            heading: words.raffle.clone(),
            seal: raffle.draw.seal().to_string(),
            seal_note: words.hall_seal_by_hand.clone(),
            mix_note: words.hall_mix_raffle.clone(),
            words: raffle.words.clone(),
            winners: winners
                .map(|own| (raffle.label(&own.drawn, words), own.drawn.prize.clone().unwrap_or_default()))
                .collect(),
            head: raffle.secret().map(|_| fact_of(&words.head, head)),
        }
    }

    fn round(&self, round: &PlayedRound, games: u32) -> HallRound {
        let (plan, words) = (&round.terms.plan, &self.look.language);
        let turn = Some(plan.game).filter(|_| games > 1);
        let number = (turn != Some(plan.round)).then(|| words.round.of(plan.round));
        let heading = [number, turn.map(|game| game_name(&self.look, game)), plan.name.clone()];
        let (colour, label) = (self.look.colour(turn).colour, |own: &RoundPrize| {
            own.reward.after(own.prize.title_in(words), words)
        });
        HallRound {
            heading: joined(heading.into_iter().flatten(), DOT),
            colour: colour.to_string(),
            ink: colour.contrasting().to_string(),
            thanks: plan.sponsor.as_ref().map(|sponsor| words.thanks.with(&[("sponsor", sponsor)])),
            is_open: round.close.is_none(),
            playing_for: round.open_prizes().first().map(|&place| label(&round.prizes[place])),
            seal: round.draw.seal().to_string(),
            seal_note: if round.is_manual { &words.hall_seal_by_hand } else { &words.hall_seal }.clone(),
            mix_note: (!round.is_manual).then(|| words.hall_mix.clone()),
            words: round.words.clone(),
            numbers: round.calls.clone(),
            call: words.call_number.of(round.count()),
            winners: round
                .prizes
                .iter()
                .filter(|own| !own.payees().is_empty())
                .map(|own| (label(own), joined(own.payees().iter().map(|payee| payee.serial), ", ")))
                .collect(),
            head: round.close.as_ref().map(|close| fact_of(&words.head, close.head)),
        }
    }

    pub fn verdict(&self, night: &Night, ruling: &Ruling) -> HallVerdict {
        let (checked, claim, words) = (&ruling.checked, ruling.decisive_claim(), &self.look.language);
        let (prize, ticket) = (&checked.round.stakes.prizes[ruling.decisive], claim.best());
        // Which ticket of a losing sheet is the nearest is for the host alone.
        let is_shown = checked.is_upheld || claim.tickets.len() == 1;
        let outcome =
            words.pair(prize.title_in(words), ruling.note.verdict.outcome(night.is_strict(), words));
        let name = if is_shown { Some(&ticket.name) } else { (!ruling.is_by_name).then_some(&claim.name) };
        HallVerdict {
            is_upheld: checked.is_upheld,
            answer: if checked.is_upheld { &words.hall_yes } else { &words.hall_no }.clone(),
            detail: joined(name.into_iter().chain([&outcome]), DOT),
            card: ticket.marked(&checked.round).filter(|_| is_shown),
        }
    }
}
