//! The classroom backtracker.
