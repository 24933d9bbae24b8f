//! Make me a variant.

use std::iter::FusedIterator;
use std::num::{NonZeroU32, NonZeroUsize};

use rules::{Grid, Variant};
use serde::Serialize;
use techniques::Level;
use variant_gen::{GenerateError, Generator, Made, Refusal, Request};

use crate::{Toolbox, wire};

/// A new variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GeneratedVariant {
    /// The givens and the rules. Only the givens are serialised; `variant-io` writes the whole.
    #[serde(serialize_with = "wire::givens")]
    pub puzzle: Variant,
    /// Its only solution.
    #[serde(serialize_with = "wire::text")]
    pub solution: Grid,
    /// The number of givens.
    pub clues: usize,
    /// The lowest level whose steps solve it.
    #[serde(serialize_with = "wire::text")]
    pub level: Level,
}

/// The iterator of [`Toolbox::generate_variants`]. It goes on until it gives an error.
#[derive(Debug)]
#[must_use = "it searches only when it is asked for a puzzle"]
pub struct NewVariants(Generator);

impl Toolbox {
    /// The variants that a seed gives for a request, unless it is known that there are none.
    ///
    /// The [`Stop`](crate::Stop) that is set now holds for each of them. The search runs on the
    /// calling thread and reads no clock, unless it has a timeout or [more
    /// threads](NewVariants::threads).
    ///
    /// ```
    /// use toolbox::{Kind, Level, Size, Toolbox, VariantRequest};
    ///
    /// let request = VariantRequest::new(Kind::Killer.into(), Size::CLASSIC).level(Level::Hard);
    /// for made in Toolbox::new().generate_variants(&request, 7)?.take(2) {
    ///     assert_eq!(made?.clues, 0);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate_variants(&self, request: &Request, seed: u64) -> Result<NewVariants, Refusal> {
        let mut generator = Generator::new(request, seed)?.timeout(self.stop.timeout);
        if let Some(is_cancelled) = self.stop.cancellation() {
            generator = generator.cancel_when(move || is_cancelled());
        }
        Ok(NewVariants(generator))
    }
}

impl NewVariants {
    /// Searches on this many threads, which does not change the puzzles.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self(self.0.threads(threads))
    }

    /// Multiplies the budget for each puzzle.
    pub fn effort(self, effort: NonZeroU32) -> Self {
        Self(self.0.effort(effort))
    }

    /// The work that the puzzles so far took, in units of about a microsecond of one core. It is the
    /// same on every machine and number of threads.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.0.work()
    }
}

impl Iterator for NewVariants {
    type Item = Result<GeneratedVariant, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.map(|Made { puzzle, solution, level, .. }| {
            let clues = puzzle.givens().filled().count();
            GeneratedVariant { puzzle, solution, clues, level }
        }))
    }
}

impl FusedIterator for NewVariants {}
