//! Two puzzles repeat each other if they have the same givens.

use sha2::{Digest, Sha256};

use super::Grid;
use crate::games::RepeatKey;

impl Grid {
    /// A grid has more than 128 bits, but no two that share this many of a SHA-256 will be found.
    pub(crate) fn repeat_key(&self) -> RepeatKey {
        let digest = Sha256::digest(self.digits());
        RepeatKey::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}
