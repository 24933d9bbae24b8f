//! `rate`, `explain`, `hint` and `filter` agree with each other and with the solution.

use std::collections::BTreeSet;

use grid::{Cell, Digit};
use reference_solver::{parse, solutions};
use serde_json::Value;
use sudoku_game::{Board, Game, Move, Store};

use crate::support::{PUZZLE, sample_text, sudoku};

fn collection() -> String {
    sample_text("easy.txt") + &sample_text("hard.txt")
}

pub fn objects(args: &[&str], input: &str) -> Vec<Value> {
    let run = sudoku(&[args, &["--format", "json"]].concat(), input);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout.lines().map(|line| line.parse().unwrap()).collect()
}

/// The places and values of a list of `{"row","col","value"}`.
pub fn candidates(list: &Value) -> impl Iterator<Item = (usize, u8)> {
    list.as_array().unwrap().iter().map(|candidate| {
        let [row, column, value] =
            ["row", "col", "value"].map(|key| candidate[key].as_u64().unwrap());
        ((row as usize - 1) * 9 + column as usize - 1, value as u8)
    })
}

#[test]
fn the_steps_of_explain_lead_to_the_solution_and_never_rule_it_out() {
    let input = collection();
    let steps = objects(&["explain"], &input);
    let paths: Vec<_> = steps.chunk_by(|a, b| a["puzzle"] == b["puzzle"]).collect();
    assert_eq!(paths.len(), 40);
    for (puzzle, path) in input.lines().zip(paths) {
        let mut grid = parse(puzzle);
        let solution = solutions(&grid, 1).remove(0);
        for step in path {
            assert!(candidates(&step["eliminations"]).all(|(at, value)| solution[at] != value));
            candidates(&step["placements"]).for_each(|(at, value)| grid[at] = value);
        }
        assert_eq!(grid, solution, "{puzzle}");
    }
}

#[test]
fn a_hint_is_the_first_step_and_gives_it_away_only_at_depth_3() {
    let first = objects(&["explain"], PUZZLE).remove(0);
    assert_eq!(objects(&["hint"], PUZZLE), std::slice::from_ref(&first));
    let [name, place] =
        ["1", "2"].map(|depth| objects(&["hint", "--depth", depth], PUZZLE).remove(0));
    for hint in [&name, &place] {
        assert_eq!((&hint["technique"], &hint["placements"]), (&first["technique"], &Value::Null));
    }
    assert!(place["text"].as_str().unwrap().len() > name["text"].as_str().unwrap().len());
}

#[test]
fn filter_keeps_what_rate_describes() {
    let input = collection();
    let ratings = objects(&["rate"], &input);
    let agrees = |args: &[&str], passes: &dyn Fn(&Value) -> bool| {
        let passing = ratings.iter().filter(|rated| passes(rated));
        let expected: String =
            passing.map(|r| format!("{}\n", r["puzzle"].as_str().unwrap())).collect();
        assert!(!expected.is_empty() && expected != input, "{args:?} tests nothing");
        assert_eq!(sudoku(&[&["filter"], args].concat(), &input).stdout, expected, "{args:?}");
    };
    for level in ["easy", "hard", "expert", "extreme"] {
        agrees(&["--level", level], &|rated| rated["level"] == level);
    }
    let rating = |rated: &Value| rated["rating"].as_f64().unwrap();
    agrees(&["--rating", "3.4..4.5"], &|rated| (3.4..=4.5).contains(&rating(rated)));
    agrees(&["--rating", "4..", "--level", "hard"], &|rated| (4.0..=4.4).contains(&rating(rated)));
    agrees(&["--technique", "xy-wing"], &|rated| rated["technique"] == "xy-wing");
    let clues = |rated: &Value| rated["puzzle"].as_str().unwrap().replace('.', "").len();
    agrees(&["--clues", "..25"], &|rated| clues(rated) <= 25);
}

#[test]
fn ratings_come_in_order_on_any_number_of_threads() {
    let input = collection();
    let [one, many] = ["1", "5"].map(|threads| sudoku(&["rate", "--threads", threads], &input));
    assert_eq!(one, many);
    assert!(one.stdout.lines().collect::<BTreeSet<_>>().len() > 15);
}

#[test]
fn distinct_keeps_the_first_of_equivalent_puzzles() {
    let originals = collection();
    let equivalent = |puzzle: &str| {
        let cells = parse(puzzle);
        // Transposed, with the bands rotated and the digits reversed.
        let moved = (0..81).map(|at| cells[at % 9 * 9 + (at / 9 + 3) % 9]);
        reference_solver::line(&moved.map(|value| (10 - value) % 10).collect::<Vec<_>>()) + "\n"
    };
    let shuffled: String = originals.lines().map(equivalent).collect();
    let input = [originals.as_str(), &shuffled, &originals].concat();
    for threads in ["1", "6"] {
        assert_eq!(
            sudoku(&["filter", "--distinct", "--threads", threads], &input).stdout,
            originals
        );
    }
}

#[test]
fn a_hint_on_a_save_of_the_game_follows_its_moves_and_notes() {
    let folder = tempfile::tempdir().unwrap();
    let mut slot = Store::new(folder.path()).new_slot();
    let path = folder.path().join(format!("games/{}.json", slot.name()));
    let hint = || sudoku(&["hint", path.to_str().unwrap()], "");
    let mut game = Game::new(Board::new(PUZZLE.parse().unwrap()), None).unwrap();
    let (corner, nine) = (Cell::new(0, 0), Digit::new(9).unwrap());

    for (action, words) in [
        (Move::Place(corner, nine), "9 in r1c1 is wrong"),
        (Move::ToggleNote(corner, nine), "lack 1"),
    ] {
        game.play(&action);
        slot.save(&game).unwrap();
        assert!(hint().stdout.contains(words), "{:?}", hint());
        game.undo();
    }
    slot.save(&game).unwrap();
    assert_eq!(hint(), sudoku(&["hint", PUZZLE], ""));

    let damaged = std::fs::read_to_string(&path).unwrap().replace("r1c1", "r0c0");
    std::fs::write(&path, &damaged).unwrap();
    assert_eq!((hint().code, std::fs::read_to_string(&path).unwrap()), (2, damaged));
}
