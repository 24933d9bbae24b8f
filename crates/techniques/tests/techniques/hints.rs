//! Hints for a game in progress.

use grid::{Cell, Digit, DigitSet, Puzzle};
use techniques::{Analyst, Candidate, Depth, Mistake, Picture, Position, Step, Technique};

use crate::solution;

const GIVENS: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";

fn digits(symbols: &str) -> DigitSet {
    symbols.chars().filter_map(Digit::from_symbol).collect()
}

fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::new(row - 1, column - 1), digit: Digit::new(digit).unwrap() }
}

/// The game with some entries, and pencil marks in r1c1, whose digit is 1.
fn game(entries: &[Candidate], marks: &str) -> Result<Position, Mistake> {
    let givens: Puzzle = GIVENS.parse().unwrap();
    let mut entered = Puzzle::empty(givens.shape());
    entries.iter().for_each(|entry| entered.set(entry.cell, Some(entry.digit)));
    let marks = |cell| if cell == Cell::new(0, 0) { digits(marks) } else { DigitSet::EMPTY };
    Position::in_progress(&givens, &entered, marks, &solution(&givens))
}

fn hint(position: &Position) -> Step {
    Analyst::new().next_step(position).unwrap().unwrap()
}

#[test]
fn a_wrong_entry_comes_before_wrong_marks() {
    let mistake = game(&[at(9, 9, 3)], "89").unwrap_err();
    assert_eq!(mistake, Mistake::WrongEntry(at(9, 9, 3)));
    assert_eq!(mistake.to_string(), "The 3 in r9c9 is wrong. Take it out first.");
}

#[test]
fn marks_that_lack_the_right_digit_are_a_mistake() {
    let mistake = game(&[], "89").unwrap_err();
    assert_eq!(mistake, Mistake::MissingMark(at(1, 1, 1)));
    assert!(mistake.describe(Depth::Whole).contains("r1c1 lack 1"));
    assert!(!mistake.describe(Depth::Place).contains("lack 1"));
}

#[test]
fn marks_narrow_a_cell_but_never_widen_it() {
    let candidates = |marks| game(&[], marks).unwrap().candidates(Cell::new(0, 0));
    assert_eq!(["", "19", "137"].map(candidates), ["189", "19", "1"].map(digits));
}

#[test]
fn marks_left_under_an_entry_do_not_count() {
    let position = game(&[at(1, 1, 1)], "89").unwrap();
    assert_eq!(position.digits().get(Cell::new(0, 0)), Digit::new(1));
    assert!(!position.candidates(Cell::new(1, 1)).contains(Digit::new(1).unwrap()));
}

#[test]
fn a_hint_moves_on_once_the_player_has_taken_it() {
    let first = hint(&game(&[], "").unwrap());
    assert_ne!(hint(&game(first.placements(), "").unwrap()).placements(), first.placements());
}

#[test]
fn each_depth_gives_more_away() {
    let step = hint(&game(&[], "").unwrap());
    assert_eq!(step.technique(), Technique::HiddenSingle);
    let (house, cell) = (step.houses()[0].to_string(), step.placements()[0].cell.to_string());
    let told = [Depth::Name, Depth::Place, Depth::Whole].map(|depth| {
        let text = step.describe(depth);
        [text.contains(&house), text.contains(&cell)]
    });
    assert_eq!(told, [[false, false], [true, false], [true, true]]);
}

#[test]
fn colour_adds_only_escape_codes_to_a_picture() {
    let position = game(&[], "").unwrap();
    let step = hint(&position);
    let picture = Picture::new(&position).marking(&step);
    let coloured = picture.coloured(true).to_string();
    let mut parts = coloured.split('\x1b');
    let start = parts.next().unwrap().to_owned();
    let stripped = parts.fold(start, |text, part| text + part.split_once('m').unwrap().1);
    assert_ne!(coloured, stripped);
    assert_eq!(stripped, picture.to_string());
}
