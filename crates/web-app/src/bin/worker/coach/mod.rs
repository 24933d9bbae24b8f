//! The Solve and Learn screens. Each function takes a position as the text that a link holds.

mod exercise;
mod shown;
mod verdict;
mod walk;
