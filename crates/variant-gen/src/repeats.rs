//! What counts as a repeat among variants.

use std::hash::Hash;

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::{GenerateError, Made};

/// So many repeats in a row, and as many again for each ten that were new, mean that there are no
/// others. The last grid of a kind comes up far more often than that.
const PATIENCE: usize = 200;

pub(crate) type Seen = seeded::Distinct<u128>;

/// Whether a puzzle has a new solution or, once there are no more of those, is new itself.
pub(crate) fn is_new(seen: &mut Seen, made: &Made) -> Result<bool, GenerateError> {
    let patience = 1 + PATIENCE + PATIENCE * seen.count() / 10;
    seen.admits(fingerprint(&made.solution), Some(fingerprint(&made.puzzle)), patience)
        .map_err(|_| GenerateError::NoMore)
}

/// It differs between platforms, but is too long for two puzzles ever to share one.
fn fingerprint(value: &impl Hash) -> u128 {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    hasher.finish128().as_u128()
}
