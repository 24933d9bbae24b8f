//! The full-screen Sudoku game: keys in, frames out.
