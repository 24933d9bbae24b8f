//! The puzzles of an order.

use std::collections::{BTreeMap, HashSet};
use std::iter::FusedIterator;
use std::num::{NonZeroU32, NonZeroUsize};

use puzzle_gen::GenerateError;
use serde::Serialize;
use techniques::Level;

use super::{AnyRequest, Order, OrderError};
use crate::{Fingerprint, Generated, GeneratedVariant, NewPuzzles, NewVariants, Toolbox};

/// After this many relatives in a row, a mix of levels is taken to have used up the grids.
const PATIENCE: usize = 5_000;

/// The microseconds that a unit of the classic generator's work stands for.
const CLASSIC_UNIT: u64 = 16;

/// A new puzzle of either kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Made {
    /// A classic puzzle.
    Classic(Generated),
    /// A variant.
    Variant(GeneratedVariant),
}

/// Why an order gives no more puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MakeError {
    /// The search for one puzzle used up its budget; more effort may find it. The text says what was
    /// missing.
    #[error("{0}")]
    OverBudget(String),
    /// The search has shown that there is no such puzzle. The text says why.
    #[error("{0}")]
    Impossible(String),
    /// The search finds only repeats or relatives of the puzzles that it has given.
    #[error("{}", GenerateError::NoMore)]
    NoMore,
    /// The timeout of the [`Stop`](crate::Stop) ran out.
    #[error("{}", GenerateError::TimedOut)]
    TimedOut,
    /// The flag or the callback of the [`Stop`](crate::Stop) said so.
    #[error("{}", GenerateError::Cancelled)]
    Cancelled,
}

/// The iterator of [`Toolbox::make`]. It goes on until it gives an error.
#[derive(Debug)]
#[must_use = "it searches only when it is asked for a puzzle"]
pub struct OrderedPuzzles {
    streams: BTreeMap<Option<Level>, Stream>,
    /// The level whose turn it is comes first.
    turns: Vec<Option<Level>>,
    /// Only of a mix.
    solutions: HashSet<Fingerprint>,
    has_failed: bool,
}

#[derive(Debug)]
enum Stream {
    Classic(Box<NewPuzzles>),
    Variant(Box<NewVariants>),
}

impl Toolbox {
    /// The puzzles that a seed gives for an order, unless it is known that there are none. The
    /// [`Stop`](crate::Stop) and the [threads](Self::set_threads) that are set now hold for each.
    ///
    /// With one level or none, they are those of [`generate`](Self::generate) or
    /// [`generate_variants`](Self::generate_variants). Several levels take turns, and no two of
    /// their puzzles share a solution. Separate orders with one seed do not promise that.
    ///
    /// ```
    /// use toolbox::{Level, Made, Order, Toolbox};
    ///
    /// let (mut toolbox, mut order) = (Toolbox::new(), Order::default());
    /// order.levels = vec![Level::Easy, Level::Hard];
    /// for (made, level) in toolbox.make(&order, 7)?.zip(order.levels.repeat(2)) {
    ///     let Made::Classic(new) = made? else { unreachable!() };
    ///     assert_eq!(toolbox.rate(&new.puzzle)?.level, level);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn make(&self, order: &Order, seed: u64) -> Result<OrderedPuzzles, OrderError> {
        let (turns, mut streams) = (order.turns(), BTreeMap::new());
        let is_mix = turns.iter().any(|&level| level != turns[0]);
        let threads = self.threads.unwrap_or(NonZeroUsize::MIN);
        let effort = order.effort.unwrap_or(NonZeroU32::MIN);
        for &level in &turns {
            // One seed would give every level the same grids.
            let own = |level| Fingerprint::of(format!("{seed};{level}").as_bytes()).number();
            let seed = level.filter(|_| is_mix).map_or(seed, own);
            let stream = match order.request(level)? {
                AnyRequest::Classic(request) => {
                    let puzzles = self.generate(&request, seed)?;
                    Stream::Classic(puzzles.threads(threads).effort(effort).into())
                }
                AnyRequest::Variant(request) => {
                    let puzzles = self.generate_variants(&request, seed)?;
                    Stream::Variant(puzzles.threads(threads).effort(effort).into())
                }
            };
            streams.insert(level, stream);
        }
        Ok(OrderedPuzzles { streams, turns, solutions: HashSet::new(), has_failed: false })
    }
}

impl OrderedPuzzles {
    /// The work that the puzzles so far took, in units of very roughly a microsecond of one core. It
    /// is the same on every machine and number of threads.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        let work = |stream: &Stream| match stream {
            Stream::Classic(puzzles) => puzzles.work() * CLASSIC_UNIT,
            Stream::Variant(puzzles) => puzzles.work(),
        };
        self.streams.values().map(work).sum()
    }

    fn find(&mut self) -> Result<Made, MakeError> {
        let is_mix = self.streams.len() > 1;
        let stream = self.streams.get_mut(&self.turns[0]).expect("each level has a stream");
        self.turns.rotate_left(1);
        for _ in 0..PATIENCE {
            let made = stream.find()?;
            if !is_mix || self.solutions.insert(made.fingerprint_of_solution()) {
                return Ok(made);
            }
        }
        Err(MakeError::NoMore)
    }
}

impl Iterator for OrderedPuzzles {
    type Item = Result<Made, MakeError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.find())?;
        self.has_failed = next.is_err();
        Some(next)
    }
}

impl FusedIterator for OrderedPuzzles {}

impl Stream {
    fn find(&mut self) -> Result<Made, MakeError> {
        use variant_gen::GenerateError as VariantError;
        match self {
            Self::Classic(puzzles) => match puzzles.next() {
                Some(Ok(new)) => Ok(Made::Classic(new)),
                Some(Err(GenerateError::NoMore)) | None => Err(MakeError::NoMore),
                Some(Err(GenerateError::TimedOut)) => Err(MakeError::TimedOut),
                Some(Err(GenerateError::Cancelled)) => Err(MakeError::Cancelled),
                Some(Err(error)) => Err(MakeError::OverBudget(error.to_string())),
            },
            Self::Variant(puzzles) => match puzzles.next() {
                Some(Ok(new)) => Ok(Made::Variant(new)),
                Some(Err(VariantError::NoMore)) | None => Err(MakeError::NoMore),
                Some(Err(VariantError::TimedOut)) => Err(MakeError::TimedOut),
                Some(Err(VariantError::Cancelled)) => Err(MakeError::Cancelled),
                Some(Err(error @ VariantError::OverBudget { .. })) => {
                    Err(MakeError::OverBudget(error.to_string()))
                }
                Some(Err(error)) => Err(MakeError::Impossible(error.to_string())),
            },
        }
    }
}

impl Made {
    fn fingerprint_of_solution(&self) -> Fingerprint {
        match self {
            Self::Classic(new) => Fingerprint::of(new.solution.values()),
            Self::Variant(new) => Fingerprint::of(&new.solution.values()),
        }
    }
}
