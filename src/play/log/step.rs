//! What a line of the log says. These names are the file's, and never change.

use serde::ser::Error as _;
use serde::{Deserialize, Serialize, Serializer};

use crate::bingo::{Deck, NamesByTicket, Secret, Sha, WrittenPrize};
use crate::input::without_nulls;
use crate::play::Verdict;
use crate::play::sales::{Goods, Sale, Sales};
use crate::seed::{Fingerprint, RunLabel, TypedSerial};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Step {
    Night(Box<NightTerms>),
    List(LoggedList),
    /// Format 1 has no returns, and calls it `sold`.
    #[serde(alias = "sold")]
    Ledger {
        #[serde(alias = "sold")]
        rows: Vec<Sale>,
    },
    Void {
        serials: Vec<TypedSerial>,
    },
    Unvoid {
        serials: Vec<TypedSerial>,
    },
    Start(Box<RoundTerms>),
    Secret {
        secret: Secret,
        seal: Sha,
    },
    Mix {
        words: String,
    },
    Call {
        call: u8,
        number: u8,
    },
    Undo {
        call: u8,
        number: u8,
        note: Option<String>,
    },
    Check(ClaimNote),
    /// Whether a good claim is to be paid, against what would be usual.
    Tick {
        serial: TypedSerial,
        ticked: bool,
    },
    Out {
        serials: Vec<TypedSerial>,
    },
    In {
        serials: Vec<TypedSerial>,
    },
    Award(Payout),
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
    /// Opens a raffle, whose secret comes next.
    Raffle {
        among: Goods,
    },
    Drawn(Drawn),
    /// The last that was drawn in a raffle gets no prize.
    Unclaimed {
        note: Option<String>,
    },
    Note {
        text: String,
    },
}

/// One line has all of it, so that no crash can leave the lists without their sales.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NightTerms {
    pub format: u32,
    /// Whether the balls come from a cage.
    pub manual: bool,
    pub strict: bool,
    pub balls: u8,
    /// These two give the shape of a card of words or pictures.
    pub rows: u8,
    pub free_cell: bool,
    #[serde(serialize_with = "as_in_toml")]
    pub deck: Option<Deck>,
    /// None, if the night is only called.
    pub lists: Vec<LoggedList>,
    /// Those that were copied from printed pages.
    pub fingerprints: Vec<Fingerprint>,
    pub sales: Sales,
    pub prize_set: String,
    /// For a round that is not in the programme.
    pub prizes: Vec<LoggedPrize>,
    pub programme: Vec<RoundPlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedList {
    /// From the log's folder, with `/` between names.
    pub path: String,
    pub games: u32,
    pub runs: Vec<LoggedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedRun {
    pub run: RunLabel,
    pub fingerprint: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedPrize {
    #[serde(serialize_with = "as_in_toml")]
    pub rule: WrittenPrize,
    pub money: Option<String>,
    pub award: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundPlan {
    pub round: u32,
    pub game: u32,
    pub name: Option<String>,
    pub sponsor: Option<String>,
    pub prizes: Vec<LoggedPrize>,
}

/// All that is fixed when a round is sealed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundTerms {
    /// That whose rules it is played by, which may be later than the night's.
    #[serde(default = "first_format")]
    pub format: u32,
    #[serde(flatten)]
    pub plan: RoundPlan,
    /// From 1. A round that is started again after it was abandoned keeps its number.
    pub attempt: u32,
    pub balls: u8,
    pub runs: Vec<LoggedRun>,
    /// Without their names, which earlier lines have.
    pub sales: Sales,
    /// How many are in play.
    pub tickets: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimNote {
    /// The serial, the seed or both, or the name, as it was given.
    pub claim: String,
    /// The prize that was named with it.
    pub asked: Option<String>,
    /// The ticket or the sheet that this came to.
    pub serial: String,
    /// The one that the verdict is on.
    pub prize: String,
    pub verdict: Verdict,
}

impl ClaimNote {
    /// Whether it is for this `ticket`, or its sheet.
    pub fn names(&self, ticket: TypedSerial) -> bool {
        self.serial.parse::<TypedSerial>().is_ok_and(|claimed| claimed.could_be(ticket))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Payout {
    pub prize: String,
    pub winners: Vec<Payee>,
    /// The money for each winner, unless there is none or it cannot be divided.
    pub each: Option<String>,
    pub remainder: Option<String>,
    /// Those of the winners that are known, so that the log alone says who was paid.
    #[serde(default, skip_serializing_if = "NamesByTicket::is_empty")]
    pub names: NamesByTicket,
    #[serde(default, skip_serializing_if = "NamesByTicket::is_empty")]
    pub sellers: NamesByTicket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Payee {
    pub serial: TypedSerial,
    /// The call that completed its pattern.
    pub call: u8,
}

/// A book or a sheet that has come out of a raffle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    pub batch: String,
    pub number: u32,
    pub prize: Option<String>,
    pub name: Option<String>,
    pub seller: Option<String>,
}

fn first_format() -> u32 {
    1
}

/// For what is also written as TOML, where a key with no value is left out.
fn as_in_toml<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    without_nulls(serde_json::to_value(value).map_err(S::Error::custom)?).serialize(serializer)
}
