//! Why a submission cannot be run.

#[derive(Debug)]
pub(crate) struct Problem {
    pub summary: String,
    /// The compiler's message, safe to show.
    pub detail: String,
    /// Whether it lies with this machine, and not with the student.
    pub is_ours: bool,
}

impl Problem {
    pub fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), detail: String::new(), is_ours: false }
    }

    pub fn ours(summary: impl Into<String>) -> Self {
        Self { is_ours: true, ..Self::new(summary) }
    }
}
