//! What counts as a repeat among classic puzzles.

use crate::GenerateError;
use crate::attempt::Find;
use crate::fingerprint::exact_fingerprint;
use crate::plan::is_tiny;

/// After this many repeats in a row, there is taken to be nothing else.
const PATIENCE: usize = 5_000;

pub(crate) type Seen = seeded::Distinct<u64>;

/// Whether no equivalent puzzle came before. In a tiny grid those run out, and then any other
/// puzzle counts as new.
pub(crate) fn is_new(seen: &mut Seen, find: &Find) -> Result<bool, GenerateError> {
    let exact = is_tiny(find.puzzle.shape()).then(|| exact_fingerprint(find.puzzle.values()));
    seen.admits(find.fingerprint, exact, PATIENCE).map_err(|_| GenerateError::NoMore)
}
