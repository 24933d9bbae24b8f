//! The ways in which a generator ends.

use techniques::Rating;

/// Why a [`Generator`](crate::Generator) gives no more puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search for one puzzle used up its [budget](crate::Generator::effort).
    #[error(
        "the search reached its budget after {tried} candidates{}",
        nearest.map_or(String::new(), |rating| format!(", of which the nearest rated {rating}"))
    )]
    #[non_exhaustive]
    OverBudget {
        /// The puzzles that were tried since the last one that fitted.
        tried: u64,
        /// The highest rating among them that fell short, if ratings were asked for.
        nearest: Option<Rating>,
    },
    /// The search finds only puzzles that it has given already, as happens with 4×4.
    #[error("the search finds only repeats, so there seem to be no more such puzzles")]
    NoMore,
    /// The search for one puzzle outlasted the [timeout](crate::Generator::timeout).
    #[error("the time ran out")]
    TimedOut,
    /// The [cancel flag](crate::Generator::cancel_flag) was set.
    #[error("the search was cancelled")]
    Cancelled,
}

/// The cancel flag was set.
pub(crate) struct Cancelled;

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
