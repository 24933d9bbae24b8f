//! The questions whose answer is many puzzles.

pub mod generate;
pub mod read;
mod store;
