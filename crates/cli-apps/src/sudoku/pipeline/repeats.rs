//! Leaves out the puzzles that repeat an earlier one, in the order of the input.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use toolbox::Fingerprint;

use crate::messages::{self, Place};

/// What a puzzle may not share with an earlier one that was printed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Keys {
    /// Of its canonical form.
    pub form: Option<Fingerprint>,
    pub solution: Option<Fingerprint>,
}

/// A part of a report's text that is left out if an earlier one had one of its keys.
pub struct Keyed {
    pub keys: Keys,
    pub part: Range<usize>,
    /// Only if repeats are to be named.
    pub origin: Option<Arc<Origin>>,
}

/// A puzzle as a message shows it.
pub struct Origin {
    pub place: Place,
    pub puzzle: String,
}

/// The keys of the puzzles that were printed.
#[derive(Default)]
pub struct Printed {
    forms: Seen,
    solutions: Seen,
}

/// A run fills one of the two. The set takes less memory.
#[derive(Default)]
struct Seen {
    nameless: HashSet<Fingerprint>,
    named: HashMap<Fingerprint, Arc<Origin>>,
}

impl Printed {
    /// Takes the repeats out of `text`, and remembers the others.
    pub fn drop_repeats(&mut self, parts: impl Iterator<Item = Keyed>, text: &mut Vec<u8>) {
        let (mut kept, mut read) = (0, 0);
        for Keyed { part, .. } in parts.filter(|keyed| !self.admits(keyed)) {
            text.copy_within(read..part.start, kept);
            (kept, read) = (kept + part.start - read, part.end);
        }
        text.drain(kept..read);
    }

    fn admits(&mut self, Keyed { keys, origin, .. }: &Keyed) -> bool {
        let tests = [
            (&mut self.forms, keys.form, "repeats"),
            (&mut self.solutions, keys.solution, "has the solution of"),
        ];
        for (seen, key, verb) in &tests {
            let Some(key) = key else { continue };
            if let Some((new, old)) = origin.as_ref().zip(seen.named.get(key)) {
                let (place, puzzle) = (&new.place, &new.puzzle);
                messages::say(format_args!(
                    "{place}: {puzzle} {verb} {}: {}",
                    old.place, old.puzzle
                ));
                return false;
            }
            if seen.nameless.contains(key) {
                return false;
            }
        }
        for (seen, key, _) in tests {
            match origin {
                Some(origin) => seen.named.extend(key.map(|key| (key, origin.clone()))),
                None => seen.nameless.extend(key),
            }
        }
        true
    }
}
