//! Everything that a front can ask for. A front only gathers a request and shows the answer.
//!
//! An operation takes a [`World`] and a plain request, and returns plain data with its warnings.
//! Nothing here prints, names a flag or touches a file by itself. `make` and `reprint` write their
//! pages as they go, and a `Night` its log. The others only answer, and the front may then have the answer written.

mod accounts;
mod check;
mod deck;
mod evidence;
mod files;
mod forecast;
mod holdings;

mod job;
mod look;
mod look_up;
mod make;
mod night;
mod output;
mod reprint;
mod round;
mod solve;
#[cfg(test)]
pub mod tests;
mod verify;
mod warning;
mod winners;
mod wording;
mod world;

pub use accounts::{AccountsRequest, accounts};
pub use check::{Bar, CheckRequest, Checked, Claim, Claimed, JudgedTicket, check};
pub use deck::{DeckRequest, DeckSource};
pub use evidence::{EvidenceRequest, Printings, describe_proofs};
pub use files::{Stem, TableFile, folder_of, hidden, is_archival, page_number_in, safe_name};
pub use forecast::{Forecast, ForecastRequest, Supposed, forecast};
pub use holdings::{Holdings, JoinRequest, holdings, join};
pub use job::Job;
pub use look::{AssetRequest, LookRequest, PuzzleLookRequest, TemplateSource, read_programme};
pub use look_up::{LookUpRequest, look_up};
pub use make::{
    GuestsRequest, Made, MadeBatch, MakeRequest, PaperPreview, Preview, Start, forecast_run, make, preview,
};
pub use night::{
    Answer, Awarded, BoardPrize, CalledBall, ClosedRound, Hall, HallBoard, HallScreen, HallVerdict,
    Instruction, LogRequest, LoggedRounds, NextRound, Night, NightRequest, PaidTo, RaffleDraw, Ruling,
    VerifiedLog, VerifiedRaffle, VerifiedRound, WaitingClaims, Witnesses, check_logged,
};
pub use output::{DrawnPage, FileRole, OutputRequest, PrintAdvice, Target, WrittenFile};
#[cfg(any(test, fuzzing))]
pub use output::{Press, listed_items};
pub use reprint::{Portion, ReprintRequest, Reprinted, reprint};
pub use round::{Billed, CallsRequest, CallsSource, RoundFacts, RoundRequest, SalesRequest};
pub use solve::{Help, PuzzleSource, ShownStep, SolveOutput, SolveRequest, Solved, solve};
pub use verify::{Verified, VerifiedList, VerifyRequest, verify};
pub use warning::{Warned, Warning};
pub use winners::{Winners, night_winners, winners};
pub use wording::{Fact, Headline, MarkedCard, Tone, fact_of};
pub use world::{
    Keeping, LogFile, Memo, PathKind, Progress, Readers, STREAM, Stage, StagedFile, Staging, World,
};
