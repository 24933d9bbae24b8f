//! Recognise, read and write Sudoku puzzle files.
