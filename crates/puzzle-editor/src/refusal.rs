//! Why something cannot be drawn, read or written.

use rules::RuleError;

/// Why something cannot be drawn, read or written, as a sentence for the setter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    /// Makes a sentence of a clause.
    pub(crate) fn new(clause: impl AsRef<str>) -> Self {
        let mut letters = clause.as_ref().chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        Self(first.into_iter().chain(letters).chain(['.']).collect())
    }
}

pub(crate) fn require(holds: bool, why: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Refusal::new(why)) }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<variant_io::Error> for Refusal {
    fn from(error: variant_io::Error) -> Self {
        Self::new(error.to_string())
    }
}
