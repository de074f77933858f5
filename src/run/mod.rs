//! Making a run, keeping it, and coming back to it.
//!
//! An operation takes a [`World`] and a plain request, and returns plain data with its warnings.
//! Nothing here or in `play` prints or touches a file by itself. `make` and `reprint` write their
//! pages as they go. The others only answer, and the front may then have the answer written.

pub mod archive;
pub mod deck;
pub mod evidence;
pub mod facts;
pub mod files;
pub mod games;
mod items;
mod job;
pub mod look;
pub mod make;
pub mod output;
pub mod reprint;
pub mod show;
pub mod solve;
pub mod task;
#[cfg(test)]
pub mod tests;
pub mod verify;
pub mod world;

pub use deck::{DeckRequest, DeckSource};
pub use evidence::{EvidenceRequest, Printings, describe_proofs};
pub use facts::{Fact, Headline, Tone, fact_of};
pub use files::{Stem, TableFile, folder_of, hidden, is_archival, page_number_in, safe_name};
pub use items::Run;
pub use job::Job;
pub use look::{AssetRequest, LookRequest, TemplateSource, read_programme};
pub use make::{
    GuestsRequest, Made, MadeBatch, MakeRequest, PaperPreview, Preview, PrizePreview, Start, make, preview,
    preview_prizes,
};
pub use output::{DrawnPage, FileRole, OutputRequest, PrintAdvice, Target, WrittenFile};
pub use reprint::{Portion, ReprintRequest, Reprinted, reprint};
pub use show::{ShowRequest, show};
pub use solve::{Help, PuzzleSource, ShownStep, SolveOutput, SolveRequest, Solved, solve};
pub use task::Warned;
pub use verify::VerifiedList;
pub use world::{
    Keeping, LogFile, Memo, PathKind, Progress, Readers, STREAM, Stage, StagedFile, Staging, World,
};
