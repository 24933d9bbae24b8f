//! Lay out Sudoku puzzles on pages, as PDF and SVG.
