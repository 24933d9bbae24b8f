use grid::Puzzle;
use reference_solver::Random;
use sudoku_game::Board;

use crate::{GIVENS, Player, folder, start_on};

/// No single is left in it.
const NEEDS_NOTES: &str =
    "3..824517471953628...617439.14.98..5...5.194295.47.18......5.94....4..5..4..89...";

#[test]
fn hints_alone_finish_a_game_and_never_lead_astray() {
    let mut puzzles: Vec<Puzzle> = vec![NEEDS_NOTES.parse().unwrap()];
    for (size, clues) in [(4, 5), (6, 12), (12, 120)] {
        puzzles.push(Puzzle::from_values(Random::new(3).unique_puzzle(size, clues)).unwrap());
    }
    let mut removals = 0;
    for puzzle in puzzles {
        let solution = reference_solver::solutions(puzzle.values(), 1).remove(0);
        let solution = Puzzle::from_values(solution).unwrap();
        let folder = folder();
        let mut player = Player::open(folder.path(), start_on(Board::new(puzzle)));
        let mut steps = 0;
        while !player.keys("ttt").waits_for("Hint 3 of 3").keys("\r").text().contains("Solved") {
            let (game, text) = (player.saved(), player.text());
            let board = game.board();
            steps += 1;
            removals += usize::from(text.contains("removed"));
            assert_eq!(game.moves_played(), steps, "a hint changed nothing\n{text}");
            for (cell, digit) in solution.givens() {
                let is_placed = board.digits().get(cell) == Some(digit);
                assert!(is_placed || board.candidates(cell).contains(digit), "{cell}\n{text}");
            }
        }
    }
    assert!(removals > 0);
}

#[test]
fn a_wrong_digit_is_the_first_hint_and_is_given_away_by_degrees() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.keys("9jjt").waits_for("A wrong digit");
    assert!(!player.text().contains("box 1"));
    player.keys("t").sees("Look in box 1.").keys("t").sees("r1c1 is not 9.");
    assert_eq!(player.keys("\r").saved().board().entries().count(), 0);
}

#[test]
fn full_notes_that_lack_the_right_digit_are_mended_first() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    assert_eq!(player.keys("fn1").saved_notes(1, 1), "89");
    player.keys("t").waits_for("A missing note").keys("\r");
    assert_eq!(player.saved_notes(1, 1), "189");
}

#[test]
fn a_few_loose_notes_do_not_stand_in_the_way_of_a_single() {
    Player::on(&folder(), GIVENS).keys("n89t").waits_for("Hint 1 of 3").sees("Hidden single");
}

#[test]
fn a_hint_builds_on_what_the_notes_have_ruled_out() {
    let folder = folder();
    let mut player = Player::on(&folder, NEEDS_NOTES);
    let mut first_hint = |keys| player.keys(keys).waits_for("Hint 1 of 3").text();
    assert!(!first_hint("t").contains("single"));
    // The solution has 6 in r1c2, the first empty cell.
    assert!(first_hint("n6t").contains("single"));
}

#[test]
fn a_move_drops_the_hint_that_was_asked_for_before_it() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.keys("t").sees("Looking for a step").keys("1\r").sees("r1c1 holds 1");
    assert!(!player.text().contains("Looking"));
    assert_eq!(player.saved().moves_played(), 1);
}
