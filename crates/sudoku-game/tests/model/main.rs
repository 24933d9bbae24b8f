//! The game model and its saves.

mod clashes;
mod imported;
mod moves;
mod saves;
mod variant_saves;

use grid::{Cell, Digit, Puzzle};
use sudoku_game::{Board, Game, Move, Status};

const GIVENS: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";

fn new_game() -> Game {
    let givens: Puzzle = GIVENS.parse().unwrap();
    let solution = reference_solver::solutions(givens.values(), 1).remove(0);
    Game::new(Board::new(givens), Puzzle::from_values(solution).ok()).unwrap()
}

/// A cell as players count, from 1.
fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn place(row: usize, column: usize, value: u8) -> Move {
    Move::Place(cell(row, column), digit(value))
}

fn win(game: &mut Game) {
    for (cell, digit) in game.solution().unwrap().clone().givens() {
        game.play(&Move::Place(cell, digit));
    }
    assert_eq!(game.status(), Status::Won);
}
