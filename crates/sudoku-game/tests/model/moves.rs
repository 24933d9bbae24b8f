use std::time::Duration;

use grid::{Cell, Puzzle, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_game::{Board, Game, Move, Status, Store};

use crate::{cell, digit, new_game, place, win};

fn all_notes(game: &Game) -> Vec<String> {
    Shape::CLASSIC.cells().map(|cell| game.board().notes(cell).to_string()).collect()
}

fn notes(game: &Game, row: usize, column: usize) -> String {
    game.board().notes(cell(row, column)).to_string()
}

#[test]
fn a_digit_tidies_the_notes_that_see_it() {
    let mut game = new_game();
    game.play(&Move::FillNotes);
    assert_eq!([notes(&game, 1, 1), notes(&game, 3, 1)], ["189", "149"]);
    game.play(&place(1, 1, 9));
    assert_eq!([notes(&game, 1, 1), notes(&game, 3, 1)], ["", "14"]);
}

#[test]
fn the_notes_that_a_wrong_digit_took_come_back_on_undo_and_on_erasing() {
    let mut game = new_game();
    game.play(&Move::FillNotes);
    game.play(&Move::ToggleNote(cell(3, 1), digit(4)));
    let before = all_notes(&game);
    game.play(&place(1, 1, 9));
    game.undo();
    assert_eq!(all_notes(&game), before);
    game.redo();
    game.play(&Move::Erase(cell(1, 1)));
    assert_eq!(all_notes(&game), before);
}

#[test]
fn notes_filled_in_beside_a_wrong_digit_are_whole_once_it_is_erased() {
    let (mut game, mut clean) = (new_game(), new_game());
    for action in [place(1, 1, 9), Move::FillNotes, Move::Erase(cell(1, 1))] {
        game.play(&action);
    }
    clean.play(&Move::FillNotes);
    assert_eq!(all_notes(&game), all_notes(&clean));
}

#[test]
fn filling_in_notes_keeps_those_that_the_player_wrote() {
    let mut game = new_game();
    game.play(&Move::ToggleNote(cell(1, 1), digit(8)));
    game.play(&Move::FillNotes);
    assert_eq!([notes(&game, 1, 1), notes(&game, 3, 1)], ["8", "149"]);
}

#[test]
fn an_elimination_in_a_cell_without_notes_leaves_the_other_candidates() {
    let mut game = new_game();
    game.play(&Move::Deduce { placements: vec![], eliminations: vec![(cell(1, 1), digit(9))] });
    assert_eq!([notes(&game, 1, 1), notes(&game, 3, 1)], ["18", ""]);
}

#[test]
fn what_touches_a_given_or_does_not_fit_is_no_move() {
    let mut game = new_game();
    let covered_note = Move::ToggleNote(cell(1, 1), digit(3));
    for action in [place(1, 2, 5), place(1, 1, 10), place(10, 1, 1), covered_note, Move::Restart] {
        assert!(!game.play(&action), "{action:?}");
    }
    assert_eq!(game, new_game());
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = new_game();
    game.play(&place(1, 1, 8));
    assert_eq!(game.undo(), Some(vec![cell(1, 1)]));
    game.play(&place(3, 1, 4));
    assert_eq!(game.redo(), None);
}

#[test]
fn rewinding_stops_before_the_first_mistake_that_still_stands() {
    let mut game = new_game();
    let right = |row, column| Move::Place(cell(row, column), solution_at(cell(row, column)));
    for action in [place(1, 1, 3), right(1, 1), right(3, 1)] {
        game.play(&action);
    }
    let sound = game.board().clone();
    for action in [place(9, 9, 5), right(5, 1), place(9, 3, 2)] {
        game.play(&action);
    }
    assert_eq!(game.wrong_cells(), [cell(9, 3), cell(9, 9)]);
    assert_eq!((game.rewind(), game.rewind()), (3, 0));
    assert_eq!(game.board(), &sound);
}

fn solution_at(cell: Cell) -> grid::Digit {
    new_game().solution().unwrap().get(cell).unwrap()
}

#[test]
fn the_sixth_mistake_loses_only_with_the_limit_and_undo_does_not_forgive() {
    let mut game = new_game();
    game.set_mistake_limit(true);
    for _ in 0..6 {
        game.undo();
        assert_eq!(game.status(), Status::Playing);
        game.play(&place(1, 1, 3));
    }
    assert_eq!((game.status(), game.mistakes(), game.undo()), (Status::Lost, 6, None));
    game.set_mistake_limit(false);
    win(&mut game);
}

#[test]
fn a_won_game_takes_no_more_moves_or_time() {
    let mut game = new_game();
    game.add_time(Duration::from_secs(3));
    win(&mut game);
    game.add_time(Duration::from_secs(3));
    assert!(!game.play(&Move::Restart));
    assert_eq!((game.undo(), game.elapsed().as_secs()), (None, 3));
}

#[test]
fn without_one_solution_only_clashes_are_wrong_and_any_solution_wins() {
    let mut game = Game::new(Board::new("..34341221434321".parse().unwrap()), None).unwrap();
    game.play(&place(1, 1, 3));
    assert_eq!(game.wrong_cells(), [cell(1, 1)]);
    game.play(&place(1, 1, 1));
    game.play(&place(1, 2, 2));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_solution_of_another_puzzle_is_refused() {
    let other: Puzzle = "1234341221434321".parse().unwrap();
    assert!(Game::new(new_game().board().clone(), Some(other)).is_err());
}

#[test]
fn a_begun_board_keeps_the_entries_and_notes_that_fit() {
    let entries: Puzzle = "44..............".parse().unwrap();
    let notes = [grid::DigitSet::from_bits(0b1_0110); 3];
    let board = Board::begun("1...............".parse().unwrap(), Some(&entries), Some(&notes));
    assert_eq!(board.digits().to_string(), "14..............");
    assert_eq!([3, 4].map(|column| board.notes(cell(1, column)).to_string()), ["23", ""]);
}

fn any_move() -> impl Strategy<Value = Move> {
    (0..16, 1..=10usize, 1..=10usize, 1..=10u8).prop_map(|(kind, row, column, value)| {
        let (cell, digit) = (cell(row, column), digit(value));
        match kind {
            0 => Move::FillNotes,
            1 => Move::ClearNotes,
            2 => Move::Restart,
            3 => Move::ResetNotes(vec![cell]),
            4 => Move::EraseDigits(vec![cell]),
            5 => Move::Deduce { placements: vec![], eliminations: vec![(cell, digit)] },
            6 | 7 => Move::Erase(cell),
            8..12 => Move::ToggleNote(cell, digit),
            _ => Move::Place(cell, digit),
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_redo_revisit_every_board_even_across_a_save(
        moves in prop::collection::vec(any_move(), 0..60),
        undone in 0..20usize,
    ) {
        let mut game = new_game();
        let mut boards = vec![game.board().clone()];
        for action in &moves {
            if game.play(action) {
                boards.push(boards.last().unwrap().after(action));
            }
        }
        (0..undone).for_each(|_| drop(game.undo()));

        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(folder.path());
        store.new_slot().save(&game).unwrap();
        let mut loaded = store.games().remove(0).game;
        prop_assert_eq!(&loaded, &game);

        while loaded.redo().is_some() {}
        for board in boards.iter().rev() {
            prop_assert_eq!(loaded.board(), board);
            loaded.undo();
        }
    }
}
