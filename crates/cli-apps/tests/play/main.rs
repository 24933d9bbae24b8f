//! `sudoku play`, driven through a pseudo-terminal.
#![cfg(unix)]

mod terminal;
mod variants;

use std::fs;

use insta::assert_snapshot;
use predicates::str::contains;
use tempfile::{TempDir, tempdir};
use terminal::{SUDOKU, Terminal, command, play};

const PUZZLE: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";

/// The puzzle in an 80×24 window, once it has been rated.
fn start() -> (TempDir, Terminal) {
    let data = tempdir().unwrap();
    let mut game = Terminal::open(play(data.path(), &[PUZZLE]));
    game.wait_for("9×9 easy");
    (data, game)
}

/// The middle of a cell in that window. Rows and columns count from 1.
fn place_of(row: u16, column: u16) -> (u16, u16) {
    (6 * column - 1, 2 * row + 1)
}

fn look(screen: &vt100::Screen, (x, y): (u16, u16)) -> &vt100::Cell {
    screen.cell(y, x).unwrap()
}

#[test]
fn a_whole_game_ends_in_a_win_and_a_best_time() {
    let (data, mut game) = start();
    assert_snapshot!("start", game.frame());

    let givens = reference_solver::parse(PUZZLE);
    let solution = reference_solver::solutions(&givens, 1).remove(0);
    for (_, digit) in givens.iter().zip(solution).filter(|&(&given, _)| given == 0) {
        game.keys(&format!("{digit}\t"));
    }
    assert_snapshot!("won", game.wait_for("Solved in").frame());
    assert_snapshot!("best_times", game.keys("s").wait_for("Best times").frame());
    assert!(game.keys("q").wait_for_clean_end().success());
    assert_eq!(fs::read_dir(data.path().join("games")).unwrap().count(), 0);
}

#[test]
fn notes_need_no_shift_and_all_come_back_when_a_wrong_digit_is_undone() {
    let (_data, mut game) = start();
    let noted = game.keys("n89nf").wait_for("15679").frame();
    assert_snapshot!("notes", noted);
    assert_snapshot!("notes_tidied", game.keys("9").wait_for("r1c1 holds 9").frame());
    assert_eq!(game.keys("u").wait_for("r1c1 notes").frame(), noted);
}

#[test]
fn a_hint_deepens_on_the_board_and_is_applied() {
    let (_data, mut game) = start();
    let ground =
        |game: &Terminal, row, column| look(game.screen(), place_of(row, column)).bgcolor();
    game.keys("t").wait_for("Hint 1 of 3").wait_for("Hidden single");
    assert_eq!(ground(&game, 3, 3), ground(&game, 9, 1), "nothing is pointed out yet");
    game.keys("t").wait_for("Hint 2 of 3").wait_for("box 1");
    assert_ne!(ground(&game, 3, 3), ground(&game, 9, 1));
    assert_snapshot!("hint", game.keys("t").wait_for("Hint 3 of 3").frame());
    assert_snapshot!("hint_applied", game.keys("\r").wait_for("r2c3 holds 2").frame());
}

#[test]
fn practice_opens_where_the_technique_is_the_hint_and_resumes_there() {
    for (name, title) in [("pointing", "Pointing"), ("jellyfish", "Jellyfish")] {
        let data = tempdir().unwrap();
        let mut game = Terminal::open(play(data.path(), &["--practice", name]));
        game.wait_for(&format!("Practice: {title}")).wait_for("Find the move").wait_for(" notes ");
        drop(game);
        let mut game = Terminal::open(play(data.path(), &[]));
        game.wait_for("Practice").keys("t\r").wait_for(&format!("{title}: "));
    }
}

#[test]
fn a_chain_is_shown_in_two_colours_with_their_meaning() {
    let data = tempdir().unwrap();
    let mut game = Terminal::open(play(data.path(), &["--practice", "xy-chain", "--seed", "1"]));
    game.resize(140, 42).wait_for("Practice").keys("ttt").wait_for("and these are true");
    let notes_like = |legend| {
        let ground = look(game.screen(), game.find(legend)).bgcolor();
        let places = (0..game.find("Hint 3").0).flat_map(|x| (0..42).map(move |y| (x, y)));
        places.filter(|&place| look(game.screen(), place).bgcolor() == ground).count()
    };
    // Each cell of the chain has one false note and one true.
    let [off, on] = ["these notes are false", "and these are true"].map(notes_like);
    assert!(off == on && on >= 3, "{off} and {on} in\n{}", game.frame());
}

#[test]
fn practice_that_cannot_be_had_is_refused_with_the_reason() {
    let data = tempdir().unwrap();
    let mut game = Terminal::open(play(data.path(), &["--practice", "x-wing", "--size", "4"]));
    assert_eq!(game.wait_for_clean_end().exit_code(), 2);
    game.wait_for("there is no 4×4 puzzle");
}

#[test]
fn the_mouse_picks_cells_digits_notes_and_keys() {
    let (_data, mut game) = start();
    let (one, pad) = game.find("1 2 3 4 5 6 7 8 9");
    game.click(0, place_of(5, 3)).wait_for("r5c3 is empty");
    game.click(0, (one, pad)).wait_for("r5c3 holds 1");
    game.click(0, place_of(9, 9)).click(2, (one + 12, pad)).click(2, (one + 14, pad));
    assert_snapshot!("mouse", game.wait_for("r9c9 notes 7 8").frame());
    let quit = game.find("quit");
    assert!(game.click(0, quit).wait_for_clean_end().success());
}

#[test]
fn the_board_follows_the_window() {
    let (_data, mut game) = start();
    let before = game.keys("1f").wait_for("15679").frame();
    assert_snapshot!("large", game.resize(120, 42).wait_for("┗━┛").frame());
    assert_snapshot!("too_small", game.resize(50, 12).wait_for("this is 50×12").frame());
    assert_eq!(game.resize(80, 24).wait_for("15679").frame(), before);
}

#[test]
fn the_end_of_a_long_burst_of_input_is_not_held_back() {
    let (_data, mut game) = start();
    game.keys(&format!("{}1", "\x1b[C\x1b[D".repeat(200))).wait_for("r1c1 holds 1");
}

#[test]
fn the_menu_and_the_keys_fit_the_window() {
    let (_data, mut game) = start();
    assert_snapshot!("menu", game.keys("m").wait_for("Today's puzzle").frame());
    assert_snapshot!("keys", game.keys("?").wait_for("Keys").frame());
}

#[test]
fn a_game_resumes_after_kill_9_with_its_history() {
    let (data, mut game) = start();
    let before = game.keys("1jjn49nl9").wait_for("r3c2 holds 9").frame();
    drop(game);
    let mut game = Terminal::open(play(data.path(), &[]));
    assert_eq!(game.wait_for("r3c2 holds 9").frame(), before);
    game.keys("uu").wait_for("r3c1 notes 4");
}

#[test]
fn a_save_from_elsewhere_goes_on_with_its_history_and_is_taken_in_once() {
    let (elsewhere, mut game) = start();
    game.keys("1jj9").wait_for("r3c1 holds 9");
    drop(game);
    let files = fs::read_dir(elsewhere.path().join("games")).unwrap().map(|it| it.unwrap().path());
    let save = { files }.find(|path| path.extension().unwrap() == "json").unwrap();
    let data = tempdir().unwrap();
    let open = || Terminal::open(play(data.path(), &[save.to_str().unwrap()]));
    open().wait_for("r3c1 holds 9").keys("uu").wait_for("r1c1 is empty");
    open().wait_for("Back to your").keys("r").wait_for("r1c1 holds 1");
}

#[test]
fn two_windows_play_two_games_and_both_are_kept() {
    let (data, mut first) = start();
    let mut second = Terminal::open(play(data.path(), &[]));
    second.wait_for("Your last game is open").wait_for("Seed").keys("5").wait_for("holds 5");
    first.keys("1").wait_for("r1c1 holds 1");
    drop((first, second));
    let mut game = Terminal::open(play(data.path(), &[]));
    game.wait_for("r1c1 holds 1").keys("o\r").wait_for("holds 5");
}

#[test]
fn arrows_move_the_cursor_even_when_their_bytes_come_apart() {
    let (_data, mut game) = start();
    game.keys("n\x1b[B\x1b[B\x1bOC").wait_for("r3c2").wait_for("Writing notes");
    // The program has read Esc alone once the notes mode is off.
    game.keys("\x1b").wait_for("Writing digits").keys("[C").wait_for("r3c3 is empty");
    game.keys("[<0;6;6Mj").wait_for("r3c1").keys("u").wait_for("Nothing to undo");
}

#[test]
fn an_odd_or_unfinished_sequence_stops_no_key() {
    let (_data, mut game) = start();
    // Shift with Delete, as rxvt sends it.
    game.keys("1").wait_for("r1c1 holds 1").keys("\x1b[3$").wait_for("r1c1 is empty");
    game.keys("\x1b[2$\x1b[1;\x1b[B").wait_for("r2c1");
    for unfinished in ["\x1b[", "\x1b[1;", "\x1bO", "\x1b[M", "\x1b]11;rgb:", "\x1b[200~12"] {
        let (_data, mut game) = start();
        assert!(game.keys(unfinished).keys("\x03").wait_for_clean_end().success());
    }
}

#[test]
fn a_stopped_game_gives_the_terminal_back_and_takes_it_again() {
    if !test_helper::have_program("ps") {
        return;
    }
    let (_data, mut game) = start();
    let frame = game.keys("1").wait_for("r1c1 holds 1").frame();
    let raw = game.modes();
    game.signal("TSTP").wait_for_first_modes();
    game.signal("CONT").wait_for("r1c1 holds 1");
    assert_eq!((game.frame(), game.modes()), (frame, raw));
    assert!(game.screen().alternate_screen() && game.screen().bracketed_paste());
    game.click(0, place_of(5, 5)).wait_for("r5c5");

    // As `kill` does it in a shell.
    game.signal("TSTP").wait_for_first_modes();
    assert!(game.signal("TERM").signal("CONT").wait_for_clean_end().signal().is_some());
}

#[test]
fn wide_characters_in_a_message_do_not_shift_the_grid() {
    let data = tempdir().unwrap();
    let blocked = data.path().join("数独のセーブデータを置く場所はここです");
    fs::write(&blocked, "").unwrap();
    let mut game = Terminal::open(play(&blocked, &[PUZZLE]));
    game.wait_for("Not saved!").wait_for("数").keys("1").wait_for("┃  1  │");
    for row in 1..=9 {
        let edges = [2, 56].map(|x| look(game.screen(), (x, place_of(row, 1).1)).contents());
        assert_eq!(edges, ["┃"; 2]);
    }
    assert_eq!(game.keys("q").wait_for_clean_end().exit_code(), 2);
    game.wait_for("the game is not saved");
}

#[test]
fn the_cursors_houses_and_digit_are_highlighted() {
    let (_data, mut game) = start();
    game.keys("l").wait_for("r1c2");
    let ground = |(row, column)| look(game.screen(), place_of(row, column)).bgcolor();
    let [cursor, peer, twin, plain] = [(1, 2), (1, 5), (4, 7), (5, 5)].map(ground);
    assert_eq!([(8, 2), (3, 3)].map(ground), [peer; 2]);
    assert!(cursor != peer && peer != twin && twin != plain && plain != peer);
}

#[test]
fn the_terminals_answer_about_its_background_sets_the_theme_and_types_nothing() {
    let (_data, mut game) = start();
    let has_ground = |index| {
        move |screen: &vt100::Screen| look(screen, (0, 0)).bgcolor() == vt100::Color::Idx(index)
    };
    game.keys("\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\").wait_until("white", has_ground(231));
    game.keys("\x1b]11;rgb:1c/1f/2b\x07").wait_until("black", has_ground(234));
    game.keys("u").wait_for("Nothing to undo");
}

#[test]
fn with_no_color_everything_is_told_without_colour() {
    let data = tempdir().unwrap();
    let mut command = play(data.path(), &[PUZZLE]);
    command.env("NO_COLOR", "1");
    let mut game = Terminal::open(command);
    assert_snapshot!("no_color", game.wait_for("9×9 easy").keys("7").wait_for("holds 7").frame());
    for place in (0..80).flat_map(|x| (0..24).map(move |y| (x, y))) {
        let cell = look(game.screen(), place);
        assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
    }
    assert!(look(game.screen(), place_of(1, 1)).inverse());
    assert!(look(game.screen(), place_of(1, 2)).bold());
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    assert!(start().1.keys("\x03").wait_for_clean_end().success());
    for signal in ["TERM", "HUP", "INT"] {
        let (_data, mut game) = start();
        assert!(game.screen().alternate_screen());
        assert!(game.signal(signal).wait_for_clean_end().signal().is_some(), "{signal}");
    }
}

#[test]
fn a_puzzle_can_be_pasted_or_piped_in() {
    let (data, mut game) = start();
    game.keys("\x1b[200~..34341221434321\r\x1b[201~").wait_for("4×4");
    let script = format!("echo {PUZZLE} | \"$0\" play");
    let mut piped = Terminal::open(command(data.path(), &["sh", "-c", &script, SUDOKU]));
    assert!(
        piped
            .wait_for("9×9")
            .keys("1")
            .wait_for("holds 1")
            .keys("q")
            .wait_for_clean_end()
            .success()
    );
}

#[test]
fn a_puzzle_that_cannot_be_won_is_refused_with_the_reason() {
    let data = tempdir().unwrap();
    let mut game = Terminal::open(play(data.path(), &["11.............."]));
    assert_eq!(game.wait_for_clean_end().exit_code(), 1);
    game.wait_for("r1c1 and r1c2");
}

#[test]
fn without_a_terminal_it_points_to_the_game_at_the_prompt() {
    let data = tempdir().unwrap();
    let mut sudoku = assert_cmd::Command::new(SUDOKU);
    let run = sudoku.arg("play").env("SUDOKU_DATA_DIR", data.path()).assert();
    run.code(2).stdout("").stderr(contains("sudoku-game"));

    let mut game =
        Terminal::open(command(data.path(), &["sh", "-c", "\"$0\" play </dev/null", SUDOKU]));
    assert_eq!(game.wait_for_clean_end().exit_code(), 2);
    game.wait_for("sudoku-game");
}
