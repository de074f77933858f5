//! Flags that mean the same in every command that has them. Each group fills its part of a request.

mod cards;
mod evidence;
mod look;
mod output;
mod puzzles;
mod round;
mod run;
mod sales;
mod tables;
mod values;

pub use cards::{CardArgs, DeckArgs};
pub use evidence::{EvidenceArgs, cited};
pub use look::{AssetArgs, BindingArgs, LookArgs, PackArgs, ReportArgs, TicketArgs};
pub use output::{DrawingArgs, OutputArgs, allow_only};
pub use puzzles::{PuzzleArgs, PuzzlePageArgs};
pub use round::{CallsArgs, RoundArgs};
pub use run::RunArgs;
pub use sales::SalesArgs;
pub use tables::TableArgs;
pub use values::{
    BARE_SOLUTIONS, per_page, positive, seconds, switch, tickets_per_page, with_bare_solutions_filled_in,
    word,
};
