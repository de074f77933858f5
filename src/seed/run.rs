//! The run seed, and what is derived from it.

use std::str::FromStr;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Batch, PrintedSeed, SeedKind};
use crate::input::{from_text, limits};
use crate::{Error, Result};

/// The secret text that a whole run is derived from. It is never printed on a page.
///
/// Parsing trims it and normalises it to NFC, so it means the same however it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunSeed(String);

impl RunSeed {
    /// The trimmed and normalised text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Refuses one that a person has mistaken for a run seed. A front words the `way_out`.
    pub(crate) fn refuse_printed(&self, way_out: impl FnOnce(PrintedSeed) -> String) -> Result<()> {
        match self.0.parse::<PrintedSeed>() {
            Ok(seed) if seed.to_string().eq_ignore_ascii_case(&self.0) => Err(Error::input(format!(
                "{seed} is the printed seed of one sheet or puzzle, not a run seed"
            ))
            .with_hint(way_out(seed))),
            _ => Ok(()),
        }
    }

    pub(crate) fn key(&self, kind: SeedKind) -> BatchKey {
        let hash = Sha256::new()
            .chain_update(b"gridpress run 1\n")
            .chain_update(&kind.symbols()[..2])
            .chain_update(b"\n")
            .chain_update(&self.0);
        BatchKey { kind, key: hash.finalize().into() }
    }
}

impl<'de> Deserialize<'de> for RunSeed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text(deserializer)
    }
}

impl FromStr for RunSeed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.trim().nfc().collect();
        limits::check_chars("run seed", &text, limits::RUN_SEED_CHARS)?;
        if text.is_empty() {
            return Err(Error::input("the run seed is empty")
                .advising("give some text, or leave <seed> out for a random one")
                .about("seed"));
        }
        Ok(Self(text))
    }
}

/// A run seed bound to one kind of content: the source of a batch's name and printed seeds.
#[derive(Clone, Copy)]
pub(crate) struct BatchKey {
    kind: SeedKind,
    key: [u8; 32],
}

impl BatchKey {
    /// The key for content that also depends on `more`, which the seed's kind does not tell.
    pub fn bound_to(self, more: &str) -> Self {
        Self { key: Sha256::new_with_prefix(self.key).chain_update(more).finalize().into(), ..self }
    }

    pub fn batch(&self) -> Batch {
        // The step is coprime to the number of names, so options never share one under a run seed.
        const STEP: u64 = 98_887;
        let base = self.derive(&[b"batch"]) % Batch::NAMES;
        Batch::from_index(base + STEP * u64::from(self.kind.option_code()))
    }

    /// The seed that item `number` tries on its `attempt`, counted from 0.
    pub fn candidate(&self, number: u32, attempt: u32) -> PrintedSeed {
        let random = self.derive(&[&self.kind.symbols(), &number.to_be_bytes(), &attempt.to_be_bytes()]);
        PrintedSeed::new(self.kind, random)
    }

    fn derive(&self, parts: &[&[u8]]) -> u64 {
        let hash = parts.iter().fold(Sha256::new_with_prefix(self.key), Sha256::chain_update);
        let digest = hash.finalize();
        u64::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}
