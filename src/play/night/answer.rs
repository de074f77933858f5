//! What the host of a night can ask, and what comes of it. An open round's secret is in none of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::plan::NextRound;
use super::played::PlayedRound;
use super::prize::RoundPrize;
use super::raffle::RaffleDraw;
use super::referee::Ruling;
use crate::bingo::{Deal, Deck, Sha};
use crate::english::joined;
use crate::language::Language;
use crate::play::log::{Payee, Payout};
use crate::play::round::Holders;
use crate::play::sales::{Sale, Void};
use crate::seed::{Citation, TypedSerial};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Instruction {
    Start(NextRound),
    /// A round for one prize. Its `reward` is money, or anything else.
    StartFor {
        game: Option<u32>,
        prize: String,
        reward: Option<String>,
    },
    Mix(String),
    Draw,
    /// The ball or word from the cage, as it was typed.
    Call(String),
    Undo {
        note: Option<String>,
    },
    Check {
        /// A serial, a seed or both, or a guest's or buyer's name.
        cited: String,
        prize: Option<String>,
    },
    /// Says whether a good claim is paid by an award that names no one.
    Tick {
        serial: TypedSerial,
        is_ticked: bool,
    },
    /// For the rest of the round.
    Out(TypedSerial),
    In(TypedSerial),
    /// With no one `named`, to the good claims that were just checked.
    Award {
        named: Vec<Citation>,
        prize: Option<String>,
        #[serde(default)]
        names: Vec<PaidTo>,
    },
    Skip {
        prize: String,
    },
    Reopen {
        prize: String,
        note: Option<String>,
    },
    End,
    Abandon {
        reason: String,
    },
    /// Or returned, if the `sale` says so.
    Sold {
        sale: Sale,
        /// Whether its ranges were given as no more than numbers, which may be of books.
        may_be_books: bool,
    },
    Void(Void),
    Unvoid(Void),
    SealRaffle,
    Raffle {
        prize: Option<String>,
    },
    List(PathBuf),
    Note(String),
    Board,
}

/// The name of one who is paid.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaidTo {
    /// Needed only where several share.
    pub ticket: Option<TypedSerial>,
    pub name: String,
}

/// `docs/commands.md` explains the keys, which scripts read.
#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Answer {
    Start(HallBoard),
    Mix {
        words: String,
        mix: String,
    },
    Call(CalledBall),
    Undo(CalledBall),
    /// A front words this itself.
    #[serde(skip)]
    Check(Box<Ruling>),
    Tick {
        serial: TypedSerial,
        is_ticked: bool,
    },
    Out {
        serials: Vec<TypedSerial>,
    },
    In {
        serials: Vec<TypedSerial>,
    },
    Award(Awarded),
    Skip {
        prize: String,
    },
    Reopen {
        prize: String,
    },
    End(ClosedRound),
    Abandon(ClosedRound),
    Sold {
        sold: String,
        name: Option<String>,
        seller: Option<String>,
        tickets: usize,
    },
    Return {
        returned: String,
        tickets: usize,
    },
    Void {
        serials: Vec<TypedSerial>,
        tickets: usize,
    },
    Unvoid {
        serials: Vec<TypedSerial>,
        tickets: usize,
    },
    /// Of a raffle.
    Seal {
        seal: Sha,
        entries: usize,
        #[serde(skip)]
        is_of_books: bool,
    },
    Raffle(RaffleDraw),
    Unclaimed(RaffleDraw),
    List {
        runs: Vec<String>,
        tickets: usize,
    },
    Note {
        text: String,
    },
    Board {
        /// `None` before the first round.
        #[serde(flatten)]
        board: Option<HallBoard>,
        one_away: Option<usize>,
    },
}

#[derive(Debug, Serialize)]
pub struct CalledBall {
    pub call: u8,
    pub number: u8,
    /// The letter or colour that is said before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Awarded {
    pub prize: String,
    pub title: String,
    pub winners: Vec<PaidTicket>,
    pub money: Option<String>,
    pub each: Option<String>,
    pub remainder: Option<String>,
    pub award: Option<String>,
    /// The earlier awards of the prize, whose money may have been handed over.
    pub paid_before: Vec<Self>,
    /// The good claims that it leaves out.
    pub not_paid: Vec<TypedSerial>,
}

#[derive(Debug, Serialize)]
pub struct PaidTicket {
    pub serial: TypedSerial,
    pub call: u8,
    pub name: Option<String>,
    pub seller: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct ClosedRound {
    pub round: u32,
    pub seal: Sha,
    pub secret: Sha,
    pub stakes: Sha,
    pub head: Sha,
    pub not_given: Vec<String>,
}

/// What the whole hall may see of a round.
#[derive(Debug, Serialize)]
pub struct HallBoard {
    pub round: u32,
    pub attempt: u32,
    pub game: u32,
    pub game_name: Option<String>,
    pub sponsor: Option<String>,
    pub is_open: bool,
    pub seal: Sha,
    pub words: Option<String>,
    /// How many are in play; `None` if the night is only called.
    pub tickets: Option<usize>,
    pub numbers: Vec<u8>,
    pub prizes: Vec<BoardPrize>,
    pub out: Vec<TypedSerial>,
    #[serde(skip)]
    pub deal: Deal,
    #[serde(skip)]
    pub deck: Option<Arc<Deck>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardPrize {
    pub prize: String,
    pub title: String,
    /// Its title, with what the programme gives for it.
    pub label: String,
    pub is_open: bool,
    pub winners: Vec<TypedSerial>,
}

impl HallBoard {
    pub(super) fn new(history: &History, round: &PlayedRound) -> Self {
        let prize = |own: &RoundPrize| BoardPrize {
            prize: own.prize.name().into(),
            title: own.prize.title(),
            label: own.reward.after(own.prize.title(), Language::english()),
            is_open: own.fate.is_none(),
            winners: own.payees().iter().map(|payee| payee.serial).collect(),
        };
        let plan = &round.terms.plan;
        Self {
            round: plan.round,
            attempt: round.terms.attempt,
            game: plan.game,
            game_name: plan.name.clone(),
            sponsor: plan.sponsor.clone(),
            is_open: round.close.is_none(),
            seal: round.draw.seal(),
            words: round.words.clone(),
            tickets: history.prize_set.as_ref().map(|_| round.terms.tickets),
            numbers: round.calls.clone(),
            prizes: round.prizes.iter().map(prize).collect(),
            out: round.out.iter().copied().collect(),
            deal: history.deal,
            deck: history.deck.clone(),
        }
    }

    /// The ball that came on `call`, counted from 1.
    pub fn ball(&self, call: u8) -> CalledBall {
        CalledBall::new(call, self.numbers[usize::from(call) - 1], self.deal, self.deck.as_deref())
    }
}

impl CalledBall {
    pub(super) fn new(call: u8, number: u8, deal: Deal, deck: Option<&Deck>) -> Self {
        let item = deck.map(|deck| &deck.items[usize::from(number) - 1]);
        let column = deal.balls().and_then(|balls| Some(balls.column_names()[balls.named_column(number)?]));
        Self {
            call,
            number,
            column,
            item: item.map(|item| item.name.clone()),
            clue: item.and_then(|item| item.clue.clone()),
        }
    }
}

impl Awarded {
    pub fn new(prize: &RoundPrize, payout: &Payout, holders: &Holders) -> Self {
        let paid = payout.winners.iter().map(|&Payee { serial, call }| PaidTicket {
            serial,
            call,
            name: payout.names.get(&serial).cloned().or(holders.name_on(serial).map(String::from)),
            seller: payout.sellers.get(&serial).cloned().or(holders.sold.seller_of(serial).map(String::from)),
        });
        Self {
            prize: payout.prize.clone(),
            title: prize.prize.title(),
            winners: paid.collect(),
            money: prize.reward.money.clone(),
            each: payout.each.clone(),
            remainder: payout.remainder.clone(),
            award: prize.reward.award.clone(),
            paid_before: Vec::new(),
            not_paid: Vec::new(),
        }
    }

    pub fn has(&self, ticket: TypedSerial) -> bool {
        self.winners.iter().any(|winner| winner.serial == ticket)
    }

    /// The same, coming after these `earlier` awards.
    pub fn after<'a>(
        self,
        prize: &RoundPrize,
        earlier: impl IntoIterator<Item = &'a Payout>,
        holders: &Holders,
    ) -> Self {
        Self {
            paid_before: earlier.into_iter().map(|payout| Self::new(prize, payout, holders)).collect(),
            ..self
        }
    }

    /// The earlier winners whose share it changes or takes away, each with the most that it had.
    pub fn overtaken(&self, words: &Language) -> Vec<(&PaidTicket, String)> {
        let (mut earlier, mut most) = (Vec::from_iter(&self.paid_before), BTreeMap::new());
        earlier.sort_by_key(|award| Reverse(award.winners.len()));
        for award in earlier {
            most.extend(award.winners.iter().map(|old| (old.serial, (old, award.for_one(words)))));
        }
        most.into_values().filter(|(old, had)| !self.has(old.serial) || *had != self.for_one(words)).collect()
    }

    /// "£10: £3.33 each, and £0.01 left over"; empty if the programme names nothing.
    pub fn describe(&self, words: &Language) -> String {
        let is_shared = self.winners.len() > 1;
        let money = self.money.as_ref().map(|money| match (&self.each, &self.remainder) {
            _ if !is_shared => money.clone(),
            (Some(each), None) => words.each.with(&[("money", money), ("each", each)]),
            (Some(each), Some(left)) => {
                words.each_and_left.with(&[("money", money), ("each", each), ("left", left)])
            }
            (None, _) => words.shared.with(&[("money", money)]),
        });
        with_award(money, self.award.clone())
    }

    /// What one of the winners gets.
    pub fn for_one(&self, words: &Language) -> String {
        let shared = |award: &String| {
            if self.winners.len() > 1 { words.shared.with(&[("money", award)]) } else { award.clone() }
        };
        with_award(self.money_for_one(words), self.award.as_ref().map(shared))
    }

    pub fn money_for_one(&self, words: &Language) -> Option<String> {
        self.each.clone().or_else(|| Some(words.shared.with(&[("money", self.money.as_ref()?)])))
    }
}

fn with_award(money: Option<String>, award: Option<String>) -> String {
    joined(money.into_iter().chain(award).filter(|part| !part.trim().is_empty()), " + ")
}
