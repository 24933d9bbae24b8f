//! Keeps repeats out of a run of results.

use std::collections::HashSet;
use std::hash::Hash;

/// The fingerprints of what a run has given.
///
/// Each result belongs to a class, such as the puzzles with one solution. A run gives one result of
/// each class. When no new class turns up, it goes on with results that are new themselves.
#[derive(Clone, Debug, Default)]
pub struct Distinct<K> {
    classes: HashSet<K>,
    results: HashSet<K>,
    repeats: usize,
    is_out_of_classes: bool,
}

/// A run finds nothing but repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exhausted;

impl<K: Eq + Hash> Distinct<K> {
    /// Says whether a result is new, and remembers it.
    ///
    /// `patience` repeats in a row mean that there is nothing new. Where classes are too many to run
    /// out, pass `None` for the `result`: that saves memory, and the run ends with the classes.
    pub fn admits(
        &mut self,
        class: K,
        result: Option<K>,
        patience: usize,
    ) -> Result<bool, Exhausted> {
        let may_go_on = result.is_some() && !self.is_out_of_classes;
        let is_new = (self.classes.insert(class) || self.is_out_of_classes)
            && result.is_none_or(|result| self.results.insert(result));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats >= patience {
            self.repeats = 0;
            if !may_go_on {
                return Err(Exhausted);
            }
            self.is_out_of_classes = true;
        }
        Ok(is_new)
    }

    /// How many results it has admitted, of those that came with a fingerprint of their own.
    pub fn count(&self) -> usize {
        self.results.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_takes_new_classes_then_new_results_then_ends() {
        let mut seen = Distinct::default();
        let answers = [1, 2, 3, 4, 4, 1].map(|result| seen.admits(0, Some(result), 2));
        assert_eq!(answers, [Ok(true), Ok(false), Ok(false), Ok(true), Ok(false), Err(Exhausted)]);
        assert_eq!(seen.count(), 2);
    }

    #[test]
    fn without_results_a_run_ends_with_the_classes() {
        let mut seen = Distinct::default();
        let answers = [0, 0, 1, 1, 0].map(|class| seen.admits(class, None, 2));
        assert_eq!(answers, [Ok(true), Ok(false), Ok(true), Ok(false), Err(Exhausted)]);
    }
}
