//! Human solving steps for Sudoku, their explanations and the difficulty rating.
