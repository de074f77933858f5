//! Seeds and serials: what makes a page reproducible.
//!
//! One secret [`RunSeed`] gives each sheet or puzzle its own [`PrintedSeed`]. The printed seed
//! alone decides the content, in this release and every later one. `docs/seeds.md` defines every
//! byte, and nothing here may change for a released version.

mod books;
mod citation;
pub(crate) mod fingerprint;
mod fragment;
mod label;
mod printed;
mod run;
mod selection;
mod serial;
mod stream;

pub(crate) use books::{Books, Placing};
pub(crate) use citation::Citation;
pub(crate) use fingerprint::{Fingerprint, Fingerprinter, TermsHash};
pub(crate) use fragment::SeedFragment;
pub(crate) use label::{Imprint, RunLabel, Span};
pub use printed::PrintedSeed;
pub(crate) use printed::{LONG_LETTER, SeedKind};
pub(crate) use run::BatchKey;
pub use run::RunSeed;
pub(crate) use selection::{KnownSerials, Selection, Sheets};
pub(crate) use serial::{Batch, Serial, TypedSerial};
pub(crate) use stream::Stream;

/// Equal for two tickets or puzzles exactly when one batch may not hold both.
pub(crate) type RepeatKey = u128;
