//! Puzzles of the kinds that have tripped other solvers.

use reference_solver::{is_solution, parse};

use crate::support::{EMPTY, PUZZLE, SOLUTION, sudoku};

/// Asserts what `solve`, `count`, `check` and `rate` make of a puzzle with no solution, and gives the
/// message.
fn has_no_solution(puzzle: &str) -> String {
    let runs = ["solve", "count", "check", "rate"].map(|name| sudoku(&[name, puzzle], ""));
    let printed = runs.each_ref().map(|run| (run.code, run.stdout.as_str()));
    assert_eq!(printed, [(1, "none\n"), (1, "0\n"), (1, "none\n"), (1, "none\n")], "{puzzle}");
    runs[0].stderr.clone()
}

fn has_several_solutions(puzzle: &str, count: &str) {
    let solved = sudoku(&["solve", puzzle], "");
    let solution = solved.stdout.strip_suffix("\tmultiple\n").unwrap();
    assert!(solved.code == 0 && is_solution(&parse(puzzle), &parse(solution)));
    assert_eq!(sudoku(&["count", puzzle], "").stdout.trim_end(), count);
    for subcommand in ["check", "rate", "explain", "hint"] {
        let run = sudoku(&[subcommand, puzzle], "");
        assert_eq!((run.code, run.stdout.as_str()), (1, "multiple\n"), "{subcommand}");
    }
}

#[test]
fn clashing_givens_are_named_and_not_solved() {
    let message = has_no_solution(&format!(".37...3{}", &PUZZLE[7..]));
    assert!(message.contains("r1c2 and r1c7"), "{message}");
}

#[test]
fn a_clash_in_a_nearly_empty_grid_of_any_size_ends_at_once() {
    for size in [4, 6, 8, 9, 12, 16, 25] {
        let message = has_no_solution(&format!("11{}", ".".repeat(size * size - 2)));
        assert!(message.contains("r1c1 and r1c2"), "{message}");
    }
}

#[test]
fn no_solution_is_found_out_even_where_no_givens_clash() {
    has_no_solution(&format!("8{}", &PUZZLE[1..]));
    has_no_solution(
        "12..........12..........12.21..........21..........21............2..1.....1..2...",
    );
    // By Peter Norvig.
    has_no_solution(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    );
}

#[test]
fn a_second_solution_is_noticed() {
    has_several_solutions(
        ".3759.824.8243.759495287613859724361761359482243168975974612538318975246526843197",
        "2",
    );
}

#[test]
fn millions_of_solutions_do_not_stall_the_proof() {
    // By Peter Norvig.
    has_several_solutions(
        ".....6....59.....82....8....45........3........6..3.54...325..6..................",
        "1000000+",
    );
    has_several_solutions(EMPTY, "1000000+");
}

#[test]
fn a_puzzle_built_against_row_by_row_search_is_solved() {
    // From Wikipedia.
    let puzzle =
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let run = sudoku(&["solve", puzzle], "");
    assert!(run.code == 0 && is_solution(&parse(puzzle), &parse(run.stdout.trim_end())));
}

#[test]
fn the_last_line_needs_no_line_end() {
    for end in ["", "\n", "\r\n", "\r"] {
        let run = sudoku(&["solve"], &format!("{PUZZLE}\n{PUZZLE}{end}"));
        assert_eq!((run.code, run.stdout), (0, format!("{SOLUTION}\n{SOLUTION}\n")), "{end:?}");
    }
}

#[test]
fn empty_input_ends_every_subcommand_with_an_error() {
    for subcommand in ["solve", "count", "check", "convert", "rate", "filter", "explain", "hint"] {
        let run = sudoku(&[subcommand], "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{subcommand}");
        assert!(run.stderr.starts_with("stdin: "), "{}", run.stderr);
    }
}
