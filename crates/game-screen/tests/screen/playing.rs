use std::time::Duration;

use game_screen::{Input, Key, Unplayable, game_from};
use grid::{Puzzle, Shape};
use reference_solver::Random;
use sudoku_game::Board;

use crate::{GIVENS, NEARLY_DONE, Player, board, folder, start_on};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn the_clock_runs_only_while_the_board_is_on_show() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.tick(2 * SECOND).sees("0:02");
    for key in ["p", "m", "?", "o", "s"] {
        player.keys(key).tick(SECOND).keys(key).sees("0:02");
    }
    player.resize(30, 10).tick(SECOND).keys("1").resize(80, 24).sees("0:02").sees("r1c1 is empty");
    player.tick(SECOND).sees("0:03");
}

#[test]
fn a_night_with_the_lid_shut_is_not_playing_time() {
    Player::on(&folder(), GIVENS).tick(8 * 3600 * SECOND).sees("0:05");
}

#[test]
fn a_pause_hides_the_digits_and_takes_no_moves() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    let text = player.keys("p1").sees("Paused").text();
    assert!(!text.contains('7'), "{text}");
    assert_eq!(player.saved().moves_played(), 0);
}

#[test]
fn a_clash_is_marked_at_both_ends_and_the_count_left_goes_down() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.sees("left 6 5 5 7 7 6 6 6 6").keys("7").sees("left 6 5 5 7 7 6 5 6 6");
    player.sees("┃  7! │  3  │  7! ┃").sees("7 is already in row 1.");
}

#[test]
fn a_wrong_digit_shows_only_when_checked_and_b_goes_back_to_before_it() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.keys("1c").sees("Every digit so far is").keys("\t9\t5");
    assert!(!player.text().contains("9× "));
    player.keys("c").sees("2 wrong digits").sees("┃  9× │  5× │");
    player.keys("b").sees("Went back 2 moves").sees("r1c4 is empty");
    assert_eq!(player.saved().board().entries().count(), 1);
    player.keys("rr").sees("r1c5 holds 5");
}

#[test]
fn going_back_erases_wrong_digits_that_came_with_the_puzzle() {
    let entries: Puzzle = format!("9{}", ".".repeat(80)).parse().unwrap();
    let start = start_on(Board::begun(GIVENS.parse().unwrap(), Some(&entries), None));
    let folder = folder();
    let mut player = Player::open(folder.path(), start);
    assert_eq!(player.keys("b").saved().board(), &board(GIVENS));
}

#[test]
fn the_menu_turns_automatic_notes_on_and_clashes_and_the_timer_off() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.keys("3").sees("3!").sees("0:00");
    player.keys("mkkklklklm").keys("u").sees("r1c1 notes 1 8 9").keys("3");
    assert!(!player.text().contains("3!") && !player.text().contains("0:00"), "{}", player.text());
}

#[test]
fn a_restart_can_be_undone() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    let before = player.keys("1f").saved();
    assert_eq!(player.keys("m").click("Restart").saved().board(), &board(GIVENS));
    assert_eq!(player.keys("u").saved().board(), before.board());
}

#[test]
fn with_the_limit_the_sixth_mistake_ends_the_game_and_undo_revives_it() {
    let folder = folder();
    let mut player = Player::on(&folder, GIVENS);
    player.keys("mjjl").sees("5 allowed").keys("m").sees("Mistakes 0 of 5");
    player.keys("89898").sees("Mistakes 5 of 5").sees("8×");
    player.keys("9").sees("Game over").keys("1").sees("9×");
    player.keys("u").sees("r1c1 holds 8").keys("91").sees("r1c1 holds 1");
}

#[test]
fn a_faster_win_is_a_new_best_and_a_win_with_help_is_kept_apart() {
    let folder = folder();
    let win = |puzzle: &str, seconds: u32, keys: &str, verdict: &str| {
        let mut player = Player::on(&folder, puzzle);
        player.waits_for("easy").tick(seconds * SECOND).keys(keys).sees(verdict);
        player
    };
    win(NEARLY_DONE, 4, "1l2", "Your first best time.");
    win("..43431221343421", 5, "1l2", "Best: 0:04");
    win("..34432121433412", 3, "1l2", "A new best");
    win("..43342121344312", 1, "1cl2", "1 hint")
        .keys("s")
        .sees("easy         4 of 4      0:03        0:01");
}

#[test]
fn a_puzzle_that_was_won_before_sets_no_best_time() {
    let folder = folder();
    let mut player = Player::on(&folder, NEARLY_DONE);
    player.waits_for("easy").tick(4 * SECOND).keys("1l2").sees("Your first best time.");
    player.keys("z").tick(SECOND).keys("1l2").sees("A replay sets no best time.");
    for keys in ["1l2", "1cl2"] {
        player = Player::on(&folder, NEARLY_DONE);
        player.waits_for("easy").tick(SECOND).keys(keys).sees("A replay sets no best time.");
    }
    player.keys("s").sees("easy         4 of 4      0:04           –");
}

#[test]
fn capitals_are_digits_only_on_grids_that_have_them() {
    let folder = folder();
    Player::on(&folder, GIVENS).keys("J").sees("r2c1 is given");
    let puzzle = Puzzle::from_values(Random::new(1).unique_puzzle(16, 250)).unwrap();
    let mut player = Player::open(folder.path(), start_on(Board::new(puzzle)));
    player.keys("a").sees("Hold Shift to write A").keys("C").sees("holds C");
}

#[test]
fn a_pasted_puzzle_starts_a_game_and_a_bad_one_leaves_the_game_alone() {
    let folder = folder();
    let mut player = Player::on(&folder, NEARLY_DONE);
    player.resize(120, 24).give(Input::Paste("11..............".into())).waits_for("cannot be won");
    player.give(Input::Paste("dear \x1b[31m reader".into())).waits_for("pasted text").sees("4×4");
    assert!(!player.text().contains('\x1b'));
    let rows: Vec<&str> = (0..9).map(|row| &GIVENS[9 * row..][..9]).collect();
    player.give(Input::Paste(rows.join("\r"))).waits_for("9×9 easy");
}

#[test]
fn only_a_puzzle_that_can_be_won_makes_a_game() {
    let refusal = |line: &str| game_from(board(line)).err();
    assert!(matches!(refusal("11.............."), Some(Unplayable::Clash(_))));
    assert_eq!(refusal(&GIVENS.replacen('.', "8", 1)), Some(Unplayable::NoSolution));
    assert_eq!(refusal("1234341221434321"), Some(Unplayable::Solved));
    assert_eq!(refusal("................"), None);
}

#[test]
fn no_input_at_any_size_of_grid_or_window_breaks_the_screen() {
    let mut random = Random::new(2);
    let keys: Vec<char> = "hjkl123AP\t\r\r\x1b\x1bnxfwurcbztttpmos?".chars().collect();
    for shape in Shape::ALL {
        let folder = folder();
        let mut values = random.grid(shape.size());
        random.order(values.len()).into_iter().take(3 * shape.size()).for_each(|at| values[at] = 0);
        let board = Board::new(Puzzle::from_values(values).unwrap());
        let mut player = Player::open(folder.path(), start_on(board));
        for _ in 0..200 {
            let limit = [4, 30, 130][random.below(3)];
            let (x, y) = (random.below(limit) as u16, random.below(limit / 2) as u16);
            match random.below(10) {
                0 => player.resize(x, y),
                1 => player.resize(40 + x, 10 + y),
                2 => player.give(Input::Click(x, y)),
                3 => player.give(Input::RightClick(x, y)),
                4 => player.give(Input::Key(Key::PageDown)).tick(SECOND),
                _ => player.keys(&keys[random.below(keys.len())].to_string()),
            };
        }
        player.resize(80, 24).keys("\x1b\x1b\x1b?").sees("Keys").keys("q");
        assert!(player.screen.is_closed());
        player.screen.close().unwrap();
        assert!(player.store.games().iter().all(|saved| !saved.in_use));
        assert!(player.store.take_notices().is_empty());
    }
}
