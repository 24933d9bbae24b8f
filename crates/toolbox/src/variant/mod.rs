//! The questions about a [`Variant`](rules::Variant). One that is a classic puzzle takes the classic
//! search.

mod candidates;
mod check;
mod conflict;
mod generate;
mod part;
mod repair;
mod revise;
mod search;
mod solve;
mod spare;

pub use candidates::VariantCandidates;
pub use check::{CheckedVariant, Detail};
pub use generate::{GeneratedVariant, NewVariants};
pub use part::Part;
pub use revise::RevisedVariant;
pub(crate) use search::grid_of;
