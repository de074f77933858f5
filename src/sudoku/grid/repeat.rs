//! Two puzzles repeat each other if they have the same givens, regions and cages.

use sha2::{Digest, Sha256};

use crate::seed::RepeatKey;
use crate::sudoku::Grid;

impl Grid {
    /// A grid has more than 128 bits, but no two that share this many of a SHA-256 will be found.
    pub(crate) fn repeat_key(&self) -> RepeatKey {
        let digest = Sha256::new_with_prefix(self.digits())
            .chain_update(self.rules_text().unwrap_or_default().to_string())
            .finalize();
        RepeatKey::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}
