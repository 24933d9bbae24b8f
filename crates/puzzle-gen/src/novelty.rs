//! Keeps repeats out of a batch.

use std::collections::HashSet;

use crate::GenerateError;
use crate::attempt::Find;
use crate::fingerprint::exact_fingerprint;
use crate::plan::is_tiny;

/// After this many repeats in a row, there is taken to be nothing else.
const PATIENCE: u32 = 5_000;

#[derive(Default)]
pub(crate) struct Novelty {
    classes: HashSet<u64>,
    puzzles: HashSet<u64>,
    allows_disguises: bool,
    repeats: u32,
}

impl Novelty {
    /// Whether a puzzle is new. Disguises of earlier ones count as new once nothing else turns up.
    pub(crate) fn admits(&mut self, find: &Find) -> Result<bool, GenerateError> {
        let may_run_out = is_tiny(find.puzzle.shape());
        let is_new = (self.classes.insert(find.fingerprint) || self.allows_disguises)
            && (!may_run_out || self.puzzles.insert(exact_fingerprint(find.puzzle.values())));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats == PATIENCE {
            if self.allows_disguises || !may_run_out {
                return Err(GenerateError::NoMore);
            }
            (self.allows_disguises, self.repeats) = (true, 0);
        }
        Ok(is_new)
    }
}
