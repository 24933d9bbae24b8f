//! Why a puzzle does not have exactly one solution.
