//! The answers agree with the reference solver, however they are worked out.

use reference_solver::{count, is_solution, line, parse};
use solver::Engine;

use crate::support::{assorted, sudoku, text_of};

#[test]
fn solve_agrees_with_the_reference_solver() {
    let puzzles = assorted(1500);
    let run = sudoku(&["solve"], &text_of(&puzzles));
    assert_eq!((run.code, run.stdout.lines().count()), (1, puzzles.len()));
    let mut kinds = [0; 3];
    for (puzzle, answer) in puzzles.iter().zip(run.stdout.lines()) {
        let solutions = count(puzzle, 2);
        kinds[solutions as usize] += 1;
        let solution = match solutions {
            0 => {
                assert_eq!(answer, "none", "{}", line(puzzle));
                continue;
            }
            1 => answer,
            _ => answer.strip_suffix("\tmultiple").unwrap_or_else(|| panic!("{}", line(puzzle))),
        };
        assert!(is_solution(puzzle, &parse(solution)), "{}: {answer}", line(puzzle));
    }
    assert!(kinds.iter().all(|&kind| kind > 50), "{kinds:?}");
}

#[test]
fn any_gives_a_bare_solution_wherever_there_is_one() {
    let puzzles = assorted(300);
    let run = sudoku(&["solve", "--any"], &text_of(&puzzles));
    assert_eq!(run.stdout.lines().count(), puzzles.len());
    for (puzzle, answer) in puzzles.iter().zip(run.stdout.lines()) {
        match count(puzzle, 1) {
            0 => assert_eq!(answer, "none"),
            _ => assert!(is_solution(puzzle, &parse(answer)), "{}: {answer}", line(puzzle)),
        }
    }
}

#[test]
fn count_agrees_with_the_reference_solver_and_marks_the_limit() {
    let puzzles = assorted(400);
    let expect = |puzzle: &Vec<u8>| match count(puzzle, 6) {
        6 => "6+\n".to_owned(),
        fewer => format!("{fewer}\n"),
    };
    let run = sudoku(&["count", "--limit", "6"], &text_of(&puzzles));
    assert_eq!(run.stdout, puzzles.iter().map(expect).collect::<String>());
    assert!(run.stdout.contains("6+") && run.stdout.contains("5\n"));
}

#[test]
fn engines_and_thread_counts_print_the_same() {
    let input = text_of(&assorted(1200));
    let subcommands: [&[&str]; 3] =
        [&["solve"], &["count", "--limit", "20"], &["check", "--format", "csv"]];
    for subcommand in subcommands {
        let with = |options: &[&str]| sudoku(&[subcommand, options].concat(), &input);
        let expected = with(&["--threads", "1"]);
        for threads in ["2", "7"] {
            assert!(with(&["--threads", threads]) == expected, "{subcommand:?}, {threads} threads");
        }
        for engine in Engine::ALL.iter().filter(|engine| engine.is_supported()) {
            assert!(with(&["--engine", engine.name()]) == expected, "{subcommand:?} on {engine}");
        }
    }
}

#[test]
fn an_engine_that_the_cpu_lacks_is_refused() {
    let lacking = Engine::ALL.iter().find(|engine| !engine.is_supported()).unwrap();
    let run = sudoku(&["solve", "--engine", lacking.name()], "");
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains(&format!("cannot run the {lacking} engine")), "{}", run.stderr);
}

#[test]
fn every_format_of_solve_holds_the_same_answers() {
    let input = text_of(&assorted(200));
    let [lines, csv, json] =
        ["line", "csv", "json"].map(|format| sudoku(&["solve", "--format", format], &input).stdout);
    let rows = input.lines().zip(lines.lines()).zip(csv.lines().skip(1).zip(json.lines()));
    assert_eq!(rows.clone().count(), 200);
    for ((puzzle, answer), (row, object)) in rows {
        let (solution, status) = match answer.split_once('\t') {
            Some((solution, word)) => (Some(solution), word),
            None if answer == "none" => (None, answer),
            None => (Some(answer), "unique"),
        };
        assert_eq!(row, format!("{puzzle},{},{status}", solution.unwrap_or_default()));
        let expected =
            serde_json::json!({"puzzle": puzzle, "solution": solution, "status": status});
        assert_eq!(object.parse::<serde_json::Value>().unwrap(), expected);
    }
}

#[test]
fn what_convert_writes_reads_back() {
    let mut puzzles = assorted(120);
    let mixed = text_of(&puzzles);
    puzzles.retain(|puzzle| puzzle.len() == 81);
    let (classic, one) = (text_of(&puzzles), text_of(&puzzles[..1]));
    let cases = [
        (&["line", "grid", "csv", "json", "sdk", "ss"][..], &mixed),
        (&["opensudoku"], &classic),
        (&["game", "solver"], &one),
    ];
    for (formats, input) in cases {
        for format in formats {
            let written = sudoku(&["convert", "--to", format], input);
            assert_eq!((written.code, written.stderr.as_str()), (0, ""), "{format}");
            assert_eq!(&sudoku(&["convert"], &written.stdout).stdout, input, "{format}");
        }
    }
}
