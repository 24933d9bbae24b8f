//! Makes new puzzles.

mod canonical;
